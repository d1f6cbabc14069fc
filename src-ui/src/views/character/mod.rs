//! The main view: Generate, and the character that it rolled.

mod dialogs;
mod party;
mod pins;
mod roll;

pub use dialogs::{Open, dialog};
pub use party::PartyView;
pub use pins::pin;
pub use roll::{follow_history, show};

use crate::browser::use_phone;
use crate::keep::{self, Keep};
use crate::later;
use crate::prelude::*;
use crate::sheet::{Edit, Mode, SheetCard};
use crate::shortcuts;
use crate::views::settings::{ProfileSwitch, switch_profile};

use pins::{PinRow, Pinned};
use roll::Rolled;

#[component]
pub fn CharacterView() -> Html {
    let (rolled, phone) = (use_store_value::<Rolled>(), use_phone());
    let pinned = *use_selector(|pinned: &Pinned| pinned.0 != Default::default());
    let open = use_state(|| None);
    let edit = use_callback(open.setter(), |edit, open| match edit {
        Edit::Revise(revision) => roll::revise(revision),
        Edit::StepLevel(step) => roll::step_level(step),
        other => open.set(Some(Open::Edit(other))),
    });
    let place = rolled.sheet.as_ref().map(|sheet| sheet.history).unwrap_or_default();
    let step = |icon, label, id: Option<u32>, keys| {
        html! { <IconButton {icon} {label} {keys} disabled={id.is_none()} on={move |()| roll::open(id)} /> }
    };
    let back = step("undo-2", t!("ui-previous-roll"), place.previous, shortcuts::UNDO);
    let generate = html! {
        <Button id="generate" icon="dices" class="primary" label={t!("ui-generate")} keys={shortcuts::ROLL} on={|()| roll::generate()} />
    };
    let party = html! { <Link to={Route::Party} class="button terse" label={t!("ui-party")}>{ icon("users") }<span class="label">{ t!("ui-party") }</span></Link> };
    let content = match rolled.sheet.clone() {
        Some(sheet) => {
            let actions = html! {
                <>
                    if !phone { { back.clone() } }
                    { step("redo-2", t!("ui-next-roll"), place.next, shortcuts::REDO) }
                    <IconButton icon="share-2" label={t!("ui-share-code")} on={set(&open, Some(Open::Share))} />
                    <Keep snapshot={on!([sheet] |()| Snapshot::from((*sheet).clone()))} can_save={!phone} />
                </>
            };
            html! { <SheetCard {sheet} mode={Mode::Edit(edit)} {actions} /> }
        }
        None if rolled.loaded => html! { <Welcome open_code={set(&open, Some(Open::Share))} /> },
        None => Html::default(),
    };
    let dialog = (*open).clone().map(|which| {
        let (sheet, close) = (rolled.sheet.clone(), set(&open, None));
        later::with(move |later| (later.character_dialog)(which.clone(), sheet.clone(), close.clone()))
    });
    let save = rolled.sheet.clone().map(|sheet| Callback::from(move |()| keep::save((*sheet).clone().into())));
    html! {
        <>
            if !phone {
                <div class="toolbar">
                    { generate.clone() }
                    <Link to={Route::Settings(None)} class="button tall">{ icon("sliders-horizontal") }{ t!("ui-settings") }</Link>
                    <PinRow />
                    { party.clone() }
                    <ProfileSwitch />
                </div>
            }
            <div class="scroll">{ content }</div>
            if phone {
                <div class="dock">
                    if save.is_some() { { back } }
                    <IconButton icon="pin" class={classes!(pinned.then_some("pinned"))} label={t!("ui-pins")} on={set(&open, Some(Open::Pins))} />
                    if let Some(on) = save { <IconButton icon="bookmark" label={t!("ui-save")} keys={shortcuts::SAVE} {on} /> }
                    { generate }
                </div>
            }
            { dialog }
            <HistoryFollower />
        </>
    }
}

/// Apart from the view, which would otherwise draw each roll again when the poll hears of it.
#[component]
fn HistoryFollower() -> Html {
    let revision = use_revision(|it| it.history);
    use_effect_with(revision, |_| spawn_local(follow_history()));
    Html::default()
}

#[derive(Properties, PartialEq)]
struct WelcomeProps {
    open_code: Callback<()>,
}

#[component]
fn Welcome(WelcomeProps { open_code }: &WelcomeProps) -> Html {
    let profile = use_profile();
    html! {
        <div class="empty welcome">
            <img src="logo.svg" alt="" />
            <h1>{ t!("ui-welcome") }</h1>
            <p>{ t!("ui-welcome-help") }</p>
            <div class="choices">
                for it in profile.stored.profiles.iter().cloned() {
                    <button type="button" aria-pressed={it.current.to_string()} onclick={on!([it] |_| switch_profile(it.name.clone()))}>
                        <strong>{ &it.name }if it.current { { icon("circle-check") } }</strong>
                        <span>{ named("preset-help", it.preset) }</span>
                    </button>
                }
            </div>
            <Button icon="share-2" class="quiet" label={t!("ui-open-share-code")} on={open_code.clone()} />
        </div>
    }
}
