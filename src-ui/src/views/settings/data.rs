//! Packs, backups and the database check.

use super::pack_import::PackImport;
use super::shared::panel;
use crate::backend::live::Live;
use crate::backend::{in_web_app, in_window};
use crate::files::{export_pack, send_everything};
use crate::prelude::*;
use crate::web_app::{InstallButton, StorageStatus};
use crate::words::date;

#[component]
pub fn DataPage() -> Html {
    let file = use_state(|| None);
    let (exported_at, unexported) =
        *use_selector(|live: &Live| (live.revisions.exported_at, live.revisions.unexported));
    let exported = match exported_at {
        Some(seconds) => t!("ui-last-export", date = date(seconds), count = unexported),
        None => t!("ui-never-exported"),
    };
    let packs = html! {
        <div class="row wrap">
            if !in_window() {
                <Button id="send" icon="share-2" label={t!("ui-send-to-device")} on={|()| send_everything()} />
            }
            <Button icon="download" label={t!("ui-export-everything")} on={|()| export_pack(true)} />
            <Button icon="download" label={t!("ui-export-pack")} on={|()| export_pack(false)} />
            <FileButton label={t!("ui-import-pack")} on={bind(&file).reform(Some)} />
            if let Some(chosen) = (*file).clone() {
                <PackImport file={chosen} close={set(&file, None)} />
            }
        </div>
    };
    html! {
        <>
            { panel(t!("ui-packs"), t!("ui-packs-help"), html! { <>{ packs }<p class="soft small" id="last-export">{ exported }</p></> }) }
            if in_web_app() {
                { panel(t!("ui-on-this-device"), t!("ui-on-this-device-help"), html! { <><StorageStatus /><div class="row"><InstallButton /></div></> }) }
            }
            { panel(t!("ui-backups"), t!("ui-backups-help"), html! { <BackupList /> }) }
            { panel(t!("ui-check"), t!("ui-check-help"), html! { <Check /> }) }
        </>
    }
}

#[component]
fn BackupList() -> Html {
    let (made, restoring) = (use_state(|| 0), use_state(|| None::<BackupInfo>));
    let revision = use_revision(|it| it.rules.wrapping_add(it.settings)).wrapping_add(*made);
    let list = use_reply(Some(Backups::List), revision).value.unwrap_or_default();
    let run = |request: Backups, done: Option<String>| {
        on!([made, restoring] | () | {
            let (made, done) = (made.clone(), done.clone());
            restoring.set(None);
            act(request.clone(), move |_| {
                made.set(*made + 1);
                if let Some(done) = done {
                    toast(done);
                }
            });
        })
    };
    let restore = |backup: &BackupInfo, label| html! { <Button class="small" {label} on={set(&restoring, Some(backup.clone()))} /> };
    html! {
        <>
            if let Some(damage) = &list.damage {
                <div class="remark stack">
                    for line in &damage.account { <p>{ say(line) }</p> }
                    <div class="row wrap">
                        if let Some(backup) = damage.newest_good_backup.as_ref().filter(|_| damage.work_lost) {
                            { restore(backup, t!("ui-restore-newest", date = date(backup.made_at))) }
                        }
                        <Button
                            class="small"
                            label={if damage.work_lost { t!("ui-go-on-without") } else { t!("ui-done") }}
                            on={run(Backups::DismissDamage, None)}
                        />
                    </div>
                </div>
            }
            <div class="row"><Button icon="archive" label={t!("ui-back-up")} on={run(Backups::Create, Some(t!("ui-backed-up")))} /></div>
            <div class="backups">
                for backup in &list.backups {
                    <div class="line">
                        <span class="grow">
                            { date(backup.made_at) }
                            <p class="soft small">{ format!("{} · {}", named("ui-backup", backup.reason), t!("ui-kilobytes", count = backup.kilobytes)) }</p>
                        </span>
                        { restore(backup, t!("ui-restore")) }
                    </div>
                }
            </div>
            if let Some(backup) = &*restoring {
                <Dialog title={t!("ui-restore")} close={set(&restoring, None)}>
                    <p>{ t!("ui-restore-help", date = date(backup.made_at)) }</p>
                    <Button class="primary" label={t!("ui-restore")} on={run(Backups::Restore { id: backup.id.clone() }, Some(t!("backup-restored")))} />
                </Dialog>
            }
        </>
    }
}

#[component]
fn Check() -> Html {
    let report = use_state(|| None::<CheckReport>);
    let check = on!([report] | () | {
        let report = report.clone();
        query(CheckDatabase { rules_only: false, undrawn: Some(Undrawn::Own) }, move |found| report.set(Some(found)));
    });
    html! {
        <>
            <div class="row"><Button icon="stethoscope" label={t!("ui-check")} on={check} /></div>
            <div role="status">
                if let Some(report) = &*report {
                    if *report == CheckReport::default() { <p class="teal row">{ icon("circle-check") }{ t!("check-clean") }</p> }
                    for text in &report.faults { <p class="fault">{ text }</p> }
                    for it in &report.unreadable { <p class="fault">{ say(it) }</p> }
                    for it in &report.problems {
                        <Link to={Route::Row(it.kind, Some(it.key.clone()))} class="line">
                            <span><strong>{ format!("{} {}: ", say(&it.kind.label()), it.key) }</strong>{ say(&it.message) }</span>
                        </Link>
                    }
                }
            </div>
        </>
    }
}
