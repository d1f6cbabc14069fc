//! Importing files or pasted text. Nothing is stored before the last button.

mod given;
mod line;
mod part;
mod verdict;

use std::cell::Cell;

use hahmo_api::Bytes;
use hahmo_api::tables::Kind;

use crate::files::read_file;
use crate::prelude::*;
use given::Given;

/// How many parts show before the user asks for the rest.
const FIRST_PARTS: usize = 30;

#[derive(Properties, PartialEq)]
pub struct ImportProps {
    /// The table that was open.
    pub from: Option<Kind>,
}

fn some(text: &str) -> Option<String> {
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

#[component]
pub fn ImportView(ImportProps { from }: &ImportProps) -> Html {
    let (given, error, shown) = (use_store_value::<Given>(), use_state(|| None), use_state(|| FIRST_PARTS));
    let is_open = use_memo((), |()| Cell::new(true));
    use_effect_with((), {
        let is_open = is_open.clone();
        move |()| move || is_open.set(false)
    });
    let has_text = !given.files.is_empty() || !given.pasted.trim().is_empty();
    let request = ImportTable {
        likely: *from,
        bytes: Bytes(if given.files.is_empty() { given.pasted.clone().into_bytes() } else { Vec::new() }),
        files: given.files.to_vec(),
        name: some(&given.name),
        rulebook: some(&given.rulebook),
        choices: given.choices.clone(),
        spare_other_rulebooks: true,
        dry_run: true,
        skip_bad: true,
        skip_unanswered: true,
        ..ImportTable::default()
    };
    let revision = use_revision(|it| it.rules);
    let preview = use_reply(has_text.then(|| request.clone()), revision);
    let take_files = on!([error] |chosen: Vec<web_sys::File>| {
        let error = error.clone();
        spawn_local(async move {
            let mut files = Vec::new();
            for file in chosen {
                match read_file(&file).await {
                    Ok(bytes) => files.push(ImportFile { name: file.name(), bytes }),
                    Err(refusal) => return error.set(Some(refusal)),
                }
            }
            error.set(None);
            change(|given: &mut Given| *given = Given { files: Rc::new(files), ..Given::default() });
        });
    });
    let (from, weighed_import) = (*from, request.clone());
    let store = on!([error, is_open] | () | {
        let (error, is_open) = (error.clone(), is_open.clone());
        submit_undoably(ImportTable { dry_run: false, ..request.clone() }, move |reply| match reply {
            Ok(report) => {
                change(|given: &mut Given| *given = Given::default());
                // The user may have moved on during a long import.
                if is_open.get() {
                    go(Route::Tables(report.parts.iter().find_map(|part| part.kind).or(from)));
                }
                Some(t!("ui-imported", added = report.added.count, changed = report.changed.count))
            }
            Err(refusal) => {
                error.set(Some(refusal));
                None
            }
        });
    });
    let paste = on!([error] | pasted | {
        error.set(None);
        change(|given: &mut Given| (given.pasted, given.choices) = (pasted, Vec::new()));
    });
    let refusal = error.as_ref().or(preview.error.as_ref()).map(sentence);
    // After a choice that cannot be followed, the last good reading stays, so that the choice can be changed.
    let report = preview.value.filter(|_| has_text && (preview.error.is_none() || !given.choices.is_empty()));
    let files: Vec<_> = given.files.iter().map(|file| file.name.as_str()).collect();
    html! {
        <>
            <div class="toolbar tight">
                { back_link(Route::Tables(from)) }
                <h1>{ t!("ui-import") }</h1>
                <span class="soft grow import-files">{ files.join(", ") }</span>
                if has_text {
                    <IconButton icon="x" label={t!("ui-import-clear")} on={|()| change(|given: &mut Given| *given = Given::default())} />
                    <FileButton class="quiet" label={t!("ui-another-file")} many={take_files.clone()} />
                }
            </div>
            <div class="panes import" aria-busy={(has_text && !preview.fresh).to_string()}>
                <div class="card pane import-read" id="preview">
                    if files.is_empty() {
                        <div class="stack import-paste">
                            if !has_text {
                                <p>{ t!("ui-import-help") }</p>
                                <div class="row"><FileButton class="primary" label={t!("ui-choose-files")} many={take_files} /></div>
                            }
                            { field("pasted", t!("ui-or-paste"), html! { <Input id="pasted" typing={Typing::Lines} value={given.pasted.clone()} on={paste} /> }) }
                        </div>
                    }
                    { fault("pasted", refusal) }
                    if has_text && !preview.fresh && report.is_none() { <p class="soft import-paste" role="status">{ t!("ui-reading") }</p> }
                    if let Some(report) = &report {
                        <div class="import-row caps wide-only"><span class="source">{ t!("ui-your-file") }</span><span class="read">{ t!("ui-what-was-read") }</span></div>
                        for (index, part) in report.parts.iter().enumerate().take(*shown) {
                            <part::Part key={part.number} report={report.clone()} {index} has_files={files.len() > 1} />
                        }
                        if report.parts.len() > *shown {
                            <Button class="quiet" label={t!("ui-show-more", count = report.parts.len() - *shown)} on={set(&shown, *shown + 4 * FIRST_PARTS)} />
                        }
                    }
                </div>
                if let Some(report) = &report { { verdict::verdict(report, &given, weighed_import, preview.fresh && preview.error.is_none(), store) } }
            </div>
        </>
    }
}
