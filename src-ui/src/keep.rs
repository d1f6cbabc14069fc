//! What can be done with any roll: save it, send it to the table, copy it and export it.

use hahmo_api::FightAction;

use crate::backend::{in_web_app, in_window};
use crate::browser::is_android;
use crate::clipboard::copy;
use crate::files::save_file;
use crate::notices::{offer, point_to};
use crate::prelude::*;
use crate::subject::Subject;

/// Where there is no second screen, this one is turned round.
pub fn show_to_players(request: ShowToPlayers) {
    act(request, |()| match in_web_app() || (in_window() && is_android()) {
        true => go(Route::Players),
        false => offer(t!("ui-now-shown"), t!("ui-stop-showing"), || act(ShowToPlayers::Dismiss, drop)),
    });
}

pub fn save(snapshot: Snapshot) {
    act(EditLibrary::Save { name: None, snapshot: Box::new(snapshot) }, point_to_kept);
}

fn point_to_kept(id: Option<u32>) {
    point_to(t!("ui-saved-to-library"), id.map_or(Route::Library, Route::Saved));
}

pub fn keep(subject: &Subject) {
    act(EditLibrary::Keep { home: subject.home(), member: subject.member.clone() }, point_to_kept);
}

/// With the standing party, it is the start of a fight.
pub fn bring(subject: &Subject, with_party: bool) {
    act(RunFight::Bring { home: Some(subject.home()), member: subject.member.clone(), with_party }, move |_| {
        match with_party {
            true => go(Route::Fight),
            false => point_to(t!("ui-in-the-fight"), Route::Fight),
        }
    });
}

pub fn send_to_table(snapshot: Snapshot) {
    let count = snapshot.names().count();
    act(RunFight::Act(FightAction::Add(Box::new(snapshot))), move |_| {
        point_to(t!("ui-sent-to-table", count = count), Route::Fight)
    });
}

fn copy_text(snapshot: Snapshot) {
    query(export(snapshot, SheetFormat::Discord), |file| {
        spawn_local(async move { _ = copy(&String::from_utf8_lossy(&file.bytes.0)).await });
    });
}

fn export(snapshot: Snapshot, format: SheetFormat) -> Export {
    Export { profile: None, snapshot, format, language: locale().tag().to_owned(), name: None }
}

#[derive(Properties, PartialEq)]
pub struct KeepProps {
    /// Makes the snapshot when it is needed, as that copies every sheet.
    pub snapshot: Callback<(), Snapshot>,
    /// False for what is in the library already, and where the dock has the button.
    #[prop_or(true)]
    pub can_save: bool,
    /// What the library calls it.
    #[prop_or_default]
    pub name: Option<String>,
    /// Where it is, unless it is the main view's.
    #[prop_or_default]
    pub subject: Option<Subject>,
    /// The subject is a whole encounter, so the party comes along.
    #[prop_or_default]
    pub starts_fight: bool,
}

#[component]
pub fn Keep(KeepProps { snapshot, can_save, name, subject, starts_fight }: &KeepProps) -> Html {
    let exporting = use_state(|| false);
    let with = |action: fn(Snapshot)| on!([snapshot] | () | action(snapshot.emit(())));
    let with_party = *starts_fight;
    let (to_fight, to_library) = match subject {
        Some(subject) => (on!([subject] | () | bring(&subject, with_party)), on!([subject] | () | keep(&subject))),
        None => (with(send_to_table), with(save)),
    };
    let dialog = exporting.then(|| export_dialog(snapshot.emit(()), name.clone(), set(&exporting, false)));
    html! {
        <>
            <Button icon="copy" class="quiet terse" label={t!("ui-copy")} on={with(copy_text)} />
            <Button icon="file-down" class="quiet terse" label={t!("ui-export")} on={set(&exporting, true)} />
            if with_party {
                <Button id="start-fight" icon="swords" label={t!("ui-start-fight")} on={to_fight} />
            } else {
                <Button icon="swords" class="quiet" label={t!("ui-to-table")} on={to_fight} />
            }
            if *can_save {
                <Button icon="bookmark" label={t!("ui-save")} keys={crate::shortcuts::SAVE} on={to_library} />
            }
            { dialog }
        </>
    }
}

pub fn export_dialog(snapshot: Snapshot, name: Option<String>, close: Callback<()>) -> Html {
    let suits = |format: &SheetFormat| *format != SheetFormat::Discord && format.suits(&snapshot);
    let mut formats: Vec<_> = SheetFormat::ALL.iter().copied().filter(suits).collect();
    formats.sort_by_key(|format| (*format != SheetFormat::Pdf, !format.is_picture()));
    let snapshot = Rc::new(snapshot);
    let choose = |format| {
        on!([snapshot, name, close] | _ | {
            close.emit(());
            query(Export { name: name.clone(), ..export((*snapshot).clone(), format) }, save_file);
        })
    };
    let show = on!([snapshot, close] | _ | {
        close.emit(());
        show_to_players(ShowToPlayers::Creature(Box::new((*snapshot).clone())));
    });
    html! {
        <Dialog title={t!("ui-export")} close={close.clone()}>
            <div class="choices">
                if snapshot.alone().is_some() {
                    <button type="button" id="show" onclick={show}><strong>{ t!("ui-show-players") }</strong><span>{ t!("ui-show-help") }</span></button>
                }
                for format in formats {
                    <button type="button" onclick={choose(format)}>
                        <strong>{ named("ui-format", format) }</strong>
                        <span>{ named("ui-format-help", format) }</span>
                    </button>
                }
            </div>
        </Dialog>
    }
}
