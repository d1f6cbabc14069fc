//! The fight at the table.

mod actions;
mod aiming;
mod beside;
mod dice;
mod dock;
mod ending;
mod fighter;
mod join;
mod keypad;
mod open;
mod prompt;
mod row;
mod screen;
mod start;
mod target;
mod timing;

use std::hash::{DefaultHasher, Hash, Hasher};

use hahmo_api::{Fight, FightAction};

use crate::browser::{use_phone, use_wake_lock};
use crate::prelude::*;
use actions::{Draft, Table, cancel};
use dice::DiceTray;
use open::Open;

/// It changes when someone joins, leaves or is changed in the library, and not with the order or the wounds.
fn cast_of(fight: &Fight) -> u32 {
    let hash = |it: &hahmo_api::Combatant| {
        let mut hasher = DefaultHasher::new();
        (it.id, &it.name, it.max_hit_points, it.speed).hash(&mut hasher);
        hasher.finish() as u32
    };
    fight.combatants.iter().map(hash).fold(0, u32::wrapping_add)
}

/// Counts the changes that no step of the fight made, as they may have given someone other armour or actions.
#[hook]
fn use_sheet_edits() -> u32 {
    let steps = use_revision(|it| it.fight);
    let others = use_revision(|it| it.library.wrapping_add(it.rules).wrapping_add(it.settings));
    let (seen, edits) = (use_mut_ref(|| (steps, others)), use_mut_ref(|| 0_u32));
    let (earlier_steps, earlier_others) = seen.replace((steps, others));
    if steps == earlier_steps && others != earlier_others {
        *edits.borrow_mut() += 1;
    }
    *edits.borrow()
}

#[component]
pub fn FightView() -> Html {
    use_wake_lock();
    let revision = use_revision(|it| it.fight.wrapping_add(it.library));
    let edits = use_sheet_edits();
    let state = use_reply(Some(RunFight::Show), revision).value;
    let (phone, open, draft) = (use_phone(), use_state(|| None), use_store_value::<Draft>());
    let cast = state.as_ref().map_or(0, |state| cast_of(&state.fight)).wrapping_add(edits);
    let roster = use_reply(state.is_some().then_some(GetRoster {}), cast).value;
    let nobody = use_memo((), |()| hahmo_api::Roster::default());
    let table = Table { state: state.clone().unwrap_or_default(), roster: roster.unwrap_or(nobody) };
    let fight = table.fight();
    // Whoever has left meanwhile is no longer aimed at.
    let plan = draft
        .plan
        .clone()
        .filter(|plan| plan.actor.is_none_or(|id| fight.find(id).is_some()) && !fight.combatants.is_empty());
    let plan = plan.map(|plan| hahmo_api::Plan {
        aims: plan.aims.iter().filter(|aim| fight.find(aim.target).is_some()).cloned().collect(),
        ..plan
    });
    let preview = use_reply(plan.clone().map(|plan| PreviewPlan { plan }), revision);
    // Another action's preview is not shown while this one's is on its way.
    let previewed = use_mut_ref(|| None);
    if preview.fresh && preview.error.is_none() {
        *previewed.borrow_mut() = plan.as_ref().map(|plan| plan.action.clone());
    }
    let outcome = preview
        .value
        .filter(|_| plan.is_some() && *previewed.borrow() == plan.as_ref().map(|plan| plan.action.clone()));
    crate::history::use_layer(plan.is_some(), Callback::from(|()| cancel()));
    use_effect_with((fight.turn, fight.round), {
        let acting = fight.turn.map(|id| fight.title(id));
        move |_| {
            acting.into_iter().for_each(|name| announce(t!("ui-turn-of", name = name)));
            crate::browser::reveal(".fighter.acting");
        }
    });
    let (opener, close) = (bind(&open).reform(Some), set(&open, None));
    let title = match (&plan, fight.round) {
        (Some(_), _) if draft.aiming() == hahmo_api::Aiming::Many => t!("ui-who-is-caught"),
        (_, 0) => t!("ui-fight"),
        (_, round) => t!("ui-round", round = round),
    };
    let dock = match (&plan, fight.prompts.first()) {
        (Some(plan), _) => {
            aiming::panel(&table, &draft, plan, outcome.as_deref(), preview.error.as_ref(), preview.fresh)
        }
        (None, Some(first)) => prompt::panel(&table, first),
        (None, None) => html! { <dock::Dock table={table.clone()} {cast} open={opener.clone()} /> },
    };
    html! {
        <>
            <div class="toolbar tight">
                <h1 class="grow">{ title }</h1>
                if plan.is_none() || !phone {
                    <UndoButtons scope={Scope::Fight} />
                    <IconButton icon="plus" label={t!("ui-add-fighter")} on={set(&open, Some(Open::Join))} />
                }
                <IconButton
                    id="screen"
                    icon="monitor"
                    label={t!("ui-players-screen")}
                    on={set(&open, Some(Open::Screen))}
                />
                { gear() }
            </div>
            if table.state.damaged {
                <div class="scroll">{ damage_notice() }</div>
            } else if fight.combatants.is_empty() {
                <div class="scroll">if state.is_some() { { nobody_here() } }</div>
            } else {
                <div class="fight-panes">
                    <div class="fight-main">
                        <div class="scroll">{ match &plan {
                            Some(plan) => target::list(&table, &draft, plan, outcome.as_deref()),
                            None => row::list(&table, &opener),
                        } }</div>
                        { dock }
                    </div>
                    if !phone { <beside::Beside table={table.clone()} {cast} /> }
                </div>
            }
            if open.is_none() { <DiceTray /> }
            { open.map(|which| dialog(which, &table, cast, close)) }
        </>
    }
}

fn dialog(which: Open, table: &Table, cast: u32, close: Callback<()>) -> Html {
    let (table, find) = (table.clone(), |id| table.fight().find(id).cloned());
    match which {
        Open::Join => html! { <join::JoinDialog {close} /> },
        Open::Screen => html! { <screen::ScreenDialog {close} /> },
        Open::Log => {
            html! { <Dialog title={t!("ui-log")} {close}><beside::Log revision={table.state.revision} /></Dialog> }
        }
        Open::End => html! { <ending::EndDialog {table} {close} /> },
        Open::Fighter(id) => {
            html! { if let Some(it) = find(id) { <fighter::FighterDialog {table} {it} {cast} {close} /> } }
        }
        Open::Keypad(id) => html! { if let Some(it) = find(id) { <keypad::Keypad {table} {it} {close} /> } },
        Open::Sheet(id) => html! {
            if let Some(it) = find(id) {
                <Dialog wide=true title={it.title()} {close}><beside::FighterSheet {it} {cast} /><DiceTray /></Dialog>
            }
        },
    }
}

fn damage_notice() -> Html {
    let clear = |()| act_undoably(RunFight::Act(FightAction::Clear), |_| t!("ui-fight-ended"));
    let end = html! { <Button icon="trash-2" label={t!("ui-end-fight")} on={clear} /> };
    empty_state("triangle-alert", t!("ui-item-damaged"), t!("fight-damaged"), end)
}

fn nobody_here() -> Html {
    let links = html! {
        <div class="row wrap">
            <Link to={Route::Scene} class="button">{ icon("map") }{ t!("ui-scene") }</Link>
            <Link to={Route::Encounter} class="button">{ icon("paw-print") }{ t!("ui-pokemon") }</Link>
            <Link to={Route::Library} class="button">{ icon("library-big") }{ t!("ui-library") }</Link>
            <join::BringParty />
        </div>
    };
    empty_state("swords", t!("ui-table-empty"), t!("ui-table-help"), links)
}
