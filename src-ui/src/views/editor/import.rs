//! Importing a table from a file or from pasted text, with a preview.

use std::collections::BTreeMap;

use hahmo_api::Bytes;
use hahmo_api::tables::Kind;

use crate::files::read_file;
use crate::prelude::*;
use crate::words::label_or_word;

const MAX_NAMED: usize = 12;

#[derive(Properties, PartialEq)]
pub struct ImportProps {
    pub kind: Kind,
    pub close: Callback<()>,
}

#[component]
pub fn ImportDialog(ImportProps { kind, close }: &ImportProps) -> Html {
    let (pasted, file) = (use_state(String::new), use_state(|| None::<(String, Bytes)>));
    let (mapping, error, busy) = (use_state(BTreeMap::new), use_state(|| None), use_state(|| false));
    let bytes = file.as_ref().map_or_else(|| Bytes(pasted.as_bytes().to_vec()), |(_, bytes)| bytes.clone());
    let given = file.is_some() || !pasted.trim().is_empty();
    let request = ImportTable { kind: *kind, bytes, mapping: (*mapping).clone(), dry_run: true, skip_bad: true };
    let preview = use_reply(given.then(|| request.clone()), 0);
    let start_over = on!([mapping, error] | () | {
        mapping.set(BTreeMap::new());
        error.set(None);
    });
    let choose = on!([file, error, start_over] |chosen: web_sys::File| {
        let (file, error) = (file.clone(), error.clone());
        start_over.emit(());
        spawn_local(async move {
            read_file(&chosen).await.map_or_else(|it| error.set(Some(it)), |bytes| file.set(Some((chosen.name(), bytes))));
        });
    });
    let store = on!([error, busy, close] | () | {
        let (error, busy, close) = (error.clone(), busy.clone(), close.clone());
        busy.set(true);
        submit_undoably(ImportTable { dry_run: false, ..request.clone() }, move |reply| match reply {
            Ok(report) => {
                close.emit(());
                Some(t!("ui-imported", added = report.added.count, changed = report.changed.count))
            }
            Err(refusal) => {
                busy.set(false);
                error.set(Some(refusal));
                None
            }
        });
    });
    let report = preview.value.filter(|_| given);
    let good = report.as_ref().filter(|_| preview.fresh && preview.error.is_none());
    let count = good.map_or(0, |report| report.added.count + report.changed.count);
    let label = if good.is_some_and(|it| it.bad_rows > 0) {
        t!("ui-import-rest", count = count)
    } else {
        t!("ui-import-rows", count = count)
    };
    html! {
        <Dialog wide=true title={format!("{}: {}", t!("ui-import"), named("kinds", *kind))} close={close.clone()}>
            <p class="soft">{ t!("ui-import-help") }</p>
            <div class="row wrap">
                <FileButton label={t!("ui-choose-file")} on={choose} />
                if let Some((name, _)) = &*file {
                    <span class="chip">{ name }<IconButton icon="x" label={t!("ui-remove-name", name = name)} on={set(&file, None)} /></span>
                }
            </div>
            if file.is_none() {
                { field("pasted", t!("ui-or-paste"), html! {
                    <Input id="pasted" typing={Typing::Lines} value={(*pasted).clone()} on={on!([pasted] |text| { start_over.emit(()); pasted.set(text) })} />
                }) }
            }
            { fault("pasted", error.as_ref().or(preview.error.as_ref()).map(sentence)) }
            if given && !preview.fresh { <p class="soft" role="status">{ t!("ui-reading") }</p> }
            { good.map(|report| outcome(report)) }
            if let Some(report) = report.as_ref().filter(|_| preview.error.is_none() || !mapping.is_empty()) { { columns(report, &mapping) } }
            <Button id="import" class="primary sticky" {label} disabled={count == 0 || *busy} on={store} />
        </Dialog>
    }
}

fn columns(report: &ImportReport, mapping: &UseStateHandle<BTreeMap<String, String>>) -> Html {
    let fields: Vec<_> = report.fields.iter().map(|key| option(key, label_or_word("field", key))).collect();
    let column = |column: &ImportColumn| {
        let number = column.number.to_string();
        let title =
            if column.header.is_empty() { t!("ui-column", number = column.number) } else { column.header.clone() };
        let value = mapping.get(&number).or(column.field.as_ref()).cloned().unwrap_or_default();
        let on = on!([mapping]
            | field
            | mapping.set((*mapping).clone().into_iter().chain([(number.clone(), field)]).collect()));
        html! {
            <div class="line">
                <span class="grow"><strong>{ &title }</strong><p class="soft small clamped">{ &column.sample }</p></span>
                <Select label={title} blank={t!("ui-unused")} options={fields.clone()} {value} {on} />
            </div>
        }
    };
    html! { <section class="mapping">{ heading(t!("ui-columns"), Html::default()) }{ for report.columns.iter().map(column) }</section> }
}

fn outcome(report: &ImportReport) -> Html {
    let names = |label: Message, names: &Names| {
        let more = if MAX_NAMED < names.count as usize { ", …" } else { "" };
        html! {
            if names.count > 0 {
                <p><strong>{ say(&label.with("count", names.count)) }{ ": " }</strong><span class="soft">{ names.first[..names.first.len().min(MAX_NAMED)].join(", ") }{ more }</span></p>
            }
        }
    };
    html! {
        <section class="stack" id="preview">
            { heading(t!("ui-preview"), Html::default()) }
            { names(msg!("ui-will-add"), &report.added) }
            { names(msg!("ui-will-change"), &report.changed) }
            { names(msg!("ui-will-keep"), &report.unchanged) }
            if report.bad_rows > 0 { <strong class="accent">{ t!("ui-will-skip", count = report.bad_rows) }</strong> }
            for it in &report.faults { <p class="fault">{ icon("triangle-alert") }<span>{ say(it) }</span></p> }
            for it in &report.warnings { <p class="remark">{ icon("info") }<span>{ say(it) }</span></p> }
        </section>
    }
}
