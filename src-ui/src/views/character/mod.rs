//! The main view: Generate, and the character that it rolled.

mod roll;

pub use roll::show;

use crate::browser::use_phone;
use crate::keep::{self, Keep};

use crate::pins::{PinRow, Pinned};
use crate::prelude::*;
use crate::profile_switch::{ProfileSwitch, switch_profile};
use crate::share::Share;
use crate::sheet::EditableSheet;
use crate::shortcuts;
use roll::{HistoryFollower, Rolled};

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Share,
    Pins,
}

#[component]
pub fn CharacterView() -> Html {
    let (rolled, phone) = (use_store_value::<Rolled>(), use_phone());

    let pinned = *use_selector(|pinned: &Pinned| pinned.0 != Default::default());
    let open = use_state(|| None);
    let send = use_callback((), |wish, ()| roll::send(wish));
    let busy = use_callback((), |held, ()| change(|rolled: &mut Rolled| rolled.held = held));
    let share = use_callback(open.setter(), |(), open| open.set(Some(Open::Share)));

    let generate = html! {
        <Button id="generate" icon="dices" class="primary" label={t!("ui-generate")} keys={shortcuts::ROLL} on={|()| roll::generate()} />
    };

    let shown = match rolled.sheet.clone() {
        Some(sheet) => {
            let actions = actions(&rolled, sheet.clone(), phone, share);
            html! { <EditableSheet {sheet} {send} {busy} {actions} /> }
        }
        None if rolled.loaded => html! { <Welcome open_code={share.clone()} /> },
        None => Html::default(),
    };
    let dialog = open.map(|which| match which {
        Open::Pins => html! {
            <Dialog title={t!("ui-pins")} close={set(&open, None)}>
                <p class="soft">{ t!("ui-pins-help") }</p>
                <PinRow />
                <ProfileSwitch />
            </Dialog>
        },
        Open::Share => {
            let (code, own_picture) = (
                rolled.sheet.as_ref().map(|it| it.share_code.clone()),
                rolled.sheet.as_ref().is_some_and(|it| it.own_picture),
            );
            html! { <Share {code} {own_picture} open={roll::open_code} close={set(&open, None)} /> }
        }
    });
    let save = rolled.sheet.clone().map(|sheet| Callback::from(move |()| keep::save((*sheet).clone().into())));
    html! {
        <>
            if !phone {
                <div class="toolbar">
                    { generate.clone() }
                    <Link to={Route::Settings(None)} class="button tall">{ icon("sliders-horizontal") }{ t!("ui-settings") }</Link>
                    <PinRow />

                    <ProfileSwitch />
                </div>
            }
            <div class="scroll">{ shown }</div>
            if phone {
                <div class="dock crowded">
                    { gear() }
                    if save.is_some() { { previous_roll(&rolled) } }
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

fn previous_roll(rolled: &Rolled) -> Html {
    let (disabled, on) = (rolled.place().previous.is_none(), |()| roll::step_history(|it| it.previous));
    html! { <IconButton icon="undo-2" label={t!("ui-previous-roll")} keys={shortcuts::UNDO} repeats=true {disabled} {on} /> }
}

fn actions(rolled: &Rolled, sheet: Rc<Sheet>, phone: bool, share: Callback<()>) -> Html {
    let (disabled, on) = (rolled.place().next.is_none(), |()| roll::step_history(|it| it.next));
    html! {
        <>
            if !phone { { previous_roll(rolled) } }
            <IconButton icon="redo-2" label={t!("ui-next-roll")} keys={shortcuts::REDO} repeats=true {disabled} {on} />
            <IconButton icon="share-2" label={t!("ui-share-code")} on={share} />
            <Keep snapshot={move |()| Snapshot::from((*sheet).clone())} can_save={!phone} />
        </>
    }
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
            <crate::web_app::InstallButton />
            <Button icon="share-2" class="quiet" label={t!("ui-open-share-code")} on={open_code.clone()} />
        </div>
    }
}
