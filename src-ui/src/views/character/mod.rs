//! The main view: Generate, and the character that it rolled.

mod ahead;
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

use ahead::{Ahead, RollAhead};
use pins::{PinRow, Pinned};
use roll::Rolled;

#[component]
pub fn CharacterView() -> Html {
    let (rolled, phone) = (use_store_value::<Rolled>(), use_phone());
    let ahead = use_store_value::<Ahead>();
    let pinned = *use_selector(|pinned: &Pinned| pinned.0 != Default::default());
    let open = use_state(|| None);
    let edit = use_callback(open.setter(), |edit, open| match edit {
        Edit::Revise(revision) => roll::revise(revision),
        Edit::StepLevel(step) => roll::step_level(step),
        other => open.set(Some(Open::Edit(other))),
    });
    let share = use_callback(open.setter(), |(), open| open.set(Some(Open::Share)));
    let generate = html! {
        <Button id="generate" icon="dices" class="primary" label={t!("ui-generate")} keys={shortcuts::ROLL} on={|()| roll::generate()} />
    };
    let party = html! { <Link to={Route::Party} class="button terse" label={t!("ui-party")}>{ icon("users") }<span class="label">{ t!("ui-party") }</span></Link> };
    let card = |sheet: Rc<Sheet>| {
        html! { <SheetCard {sheet} mode={Mode::Edit(edit.clone())} actions={html! { <Actions share={share.clone()} /> }} /> }
    };
    let shown = match rolled.sheet.clone() {
        Some(sheet) => card(sheet),
        None if rolled.loaded => html! { <Welcome open_code={share.clone()} /> },
        None => Html::default(),
    };
    let pages = [("scroll", shown)].into_iter().chain(ahead.0.clone().map(|sheet| ("scroll ahead", card(sheet))));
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
            <div class="pages">
                for (key, (class, page)) in (rolled.page..).zip(pages) { <div {key} {class}>{ page }</div> }
            </div>
            if phone {
                <div class="dock">
                    if save.is_some() { { previous_roll(&rolled) } }
                    <IconButton icon="pin" class={classes!(pinned.then_some("pinned"))} label={t!("ui-pins")} on={set(&open, Some(Open::Pins))} />
                    if let Some(on) = save { <IconButton icon="bookmark" label={t!("ui-save")} keys={shortcuts::SAVE} {on} /> }
                    { generate }
                </div>
            }
            { dialog }
            <HistoryFollower />
            <RollAhead />
        </>
    }
}

fn previous_roll(rolled: &Rolled) -> Html {
    let (disabled, on) =
        (rolled.place.is_some_and(|it| it.previous.is_none()), |()| roll::step_history(|it| it.previous));
    html! { <IconButton icon="undo-2" label={t!("ui-previous-roll")} keys={shortcuts::UNDO} {disabled} {on} /> }
}

#[derive(Properties, PartialEq)]
struct ActionsProps {
    share: Callback<()>,
}

/// It reads the store itself, so that a sheet's properties stay the same from being drawn ahead to being stored.
#[component]
fn Actions(ActionsProps { share }: &ActionsProps) -> Html {
    let (rolled, phone) = (use_store_value::<Rolled>(), use_phone());
    let snapshot = use_callback((), |(), ()| {
        current::<Rolled>().sheet.as_deref().cloned().map(Snapshot::from).unwrap_or_default()
    });
    let (disabled, on) = (rolled.place.is_none_or(|it| it.next.is_none()), |()| roll::step_history(|it| it.next));
    html! {
        <>
            if !phone { { previous_roll(&rolled) } }
            <IconButton icon="redo-2" label={t!("ui-next-roll")} keys={shortcuts::REDO} {disabled} {on} />
            <IconButton icon="share-2" label={t!("ui-share-code")} on={share.clone()} />
            <Keep {snapshot} can_save={!phone} />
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
