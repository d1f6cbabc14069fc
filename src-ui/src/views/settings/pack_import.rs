//! What a pack would change, before it does.

use crate::files::upload;
use crate::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PackImportProps {
    pub file: web_sys::File,
    pub close: Callback<()>,
}

#[component]
pub fn PackImport(PackImportProps { file, close }: &PackImportProps) -> Html {
    let (parcel, revive, error, busy) =
        (use_state(|| None), use_state(|| false), use_state(|| None), use_state(|| false));
    use_effect_with(file.clone(), {
        let (parcel, error) = (parcel.clone(), error.clone());
        move |file| {
            let file = file.clone();
            spawn_local(async move {
                match upload(&file).await {
                    Ok(id) => parcel.set(Some(id)),
                    Err(refusal) => error.set(Some(refusal)),
                }
            });
        }
    });
    let request = ImportPack { parcel: (*parcel).clone(), revive: *revive, ..ImportPack::default() };
    let preview = use_reply(parcel.is_some().then(|| ImportPack { dry_run: true, ..request.clone() }), 0);
    let report = preview.value.filter(|_| preview.error.is_none());
    let store = on!([error, busy, close] | () | {
        let (error, busy, close) = (error.clone(), busy.clone(), close.clone());
        busy.set(true);
        submit_undoably(request.clone(), move |reply| {
            busy.set(false);
            error.set(reply.as_ref().err().cloned());
            let report = reply.ok()?;
            close.emit(());
            Some(say(&report.message()))
        });
    });
    let trouble = error.as_ref().or(preview.error.as_ref());
    let has_removed = |report: &Rc<PackReport>| report.changes.iter().any(|it| it.outcome == PackOutcome::RemovedHere);
    let is_ready = preview.fresh && !*busy && report.as_ref().is_some_and(|report| report.changes_anything());
    html! {
        <Dialog title={file.name()} close={close.clone()}>
            { fault("pack", trouble.map(sentence)) }
            if trouble.is_none() && (!preview.fresh || *busy) {
                <p class="soft" role="status">{ t!("ui-reading") }</p>
            }
            if let Some(report) = &report {
                { outcomes(report) }
            }
            if *revive || report.as_ref().is_some_and(has_removed) {
                <Switch id="revive" label={t!("ui-revive")} value={*revive} on={bind(&revive)} />
            }
            <Button id="import-pack" class="primary sticky" label={t!("ui-import")} disabled={!is_ready} on={store} />
        </Dialog>
    }
}

fn outcomes(report: &PackReport) -> Html {
    html! {
        <div class="stack" id="preview">
            if !report.changes_anything() { <p>{ say(&report.message()) }</p> }
            for PackChanges { outcome, count, first } in &report.changes {
                <section class="outcome">
                    <strong class={classes!((!outcome.changes_anything()).then_some("soft"))}>
                        { say(&Message::keyed("pack-outcome", *outcome).with("count", *count)) }
                    </strong>
                    <ul>
                        for what in first { <li>{ say(what) }</li> }
                        if first.len() < *count as usize { <li>{ "…" }</li> }
                    </ul>
                </section>
            }
            for warning in &report.warnings {
                <p class="fault">{ icon("triangle-alert") }<span>{ say(warning) }</span></p>
            }
        </div>
    }
}
