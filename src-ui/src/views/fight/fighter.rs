//! All of one fighter: its conditions, actions and uses, and what can be corrected.

use hahmo_api::{Combatant, Correction, FightAction, Mark, Side, Supply};

use super::actions::{Table, doing, perform};
use super::beside::FighterSheet;
use super::dice::DiceTray;
use super::dock::{card, use_repertoire};
use super::row::Stages;
use super::timing::Conditions;
use crate::creature::supply_line;
use crate::keep::show_to_players;
use crate::prelude::*;
use crate::words::read_optional_whole;

#[derive(Properties, PartialEq)]
pub struct FighterProps {
    pub table: Table,
    pub it: Combatant,
    pub cast: u32,
    pub close: Callback<()>,
}

#[component]
pub fn FighterDialog(FighterProps { table, it, cast, close }: &FighterProps) -> Html {
    let (id, repertoire) = (it.id, use_repertoire(Some(it.id), *cast).unwrap_or_default());
    let mark = |mark| Callback::from(move |on| perform(FightAction::Mark { id, mark, on }));
    let uses = |supply: &Supply| {
        let (resource, of) = (supply.key.clone(), supply.most);
        supply_line(
            supply,
            it.used(&supply.key),
            Callback::from(move |count| perform(FightAction::Use { id, resource: resource.clone(), count, of })),
        )
    };
    // Off its own turn, what it can do then comes first.
    let mut actions: Vec<_> = repertoire.actions.iter().collect();
    actions.sort_by_key(|card| !matches!(card.takes, hahmo_api::Takes::Reaction | hahmo_api::Takes::Legendary));
    let name = it.title();
    let remove = on!([close] | () | {
        let removed = t!("edit-removed", rows = &name);
        close.emit(());
        act_undoably(RunFight::Act(FightAction::Remove { id }), |_| removed);
    });
    let show = on!([close] | () | {
        close.emit(());
        show_to_players(ShowToPlayers::Fighter(id))
    });
    html! {
        <Dialog wide=true title={it.title()} close={close.clone()}>
            <div class="row wrap">
                <Button id="show" icon="monitor" label={t!("ui-show-players")} on={show} />
                <Switch id="hidden" label={t!("ui-hidden-mark")} value={it.hidden} on={mark(Mark::Hidden)} />
                <Switch id="ally" label={t!("ui-with-party")} value={it.ally} on={mark(Mark::Ally)} />
            </div>
            if it.side == Side::Enemy { <Stages it={it.clone()} /> }
            { heading(t!("ui-conditions"), Html::default()) }
            <Conditions table={table.clone()} it={it.clone()} />
            if !actions.is_empty() {
                { heading(t!("ui-actions-dock"), Html::default()) }
                <div class="action-cards all">
                    { for actions.into_iter().map(|own| card(it, &repertoire, own, 0, close)) }
                </div>
            }
            <div>{ for repertoire.supplies.iter().map(uses) }</div>
            { heading(t!("ui-corrections"), Html::default()) }
            { corrections(table, it) }
            <div class="row wrap">
                if it.speed.is_none() {
                    <Button
                        class="quiet"
                        label={t!("ui-share-initiative")}
                        on={doing(FightAction::ShareInitiative { id })}
                    />
                }
                if let Some(saved) = table.face(id).and_then(|face| face.saved) {
                    <Link class="button quiet" to={Route::Saved(saved)}>
                        { icon("pencil") }
                        { t!("ui-edit-in-library") }
                    </Link>
                }
                <Button id="remove" icon="trash-2" class="quiet" label={t!("ui-remove")} on={remove} />
            </div>
            if it.side != Side::Player {
                <details>
                    <summary>{ t!("ui-sheet-and-dice") }</summary>
                    <FighterSheet it={it.clone()} cast={*cast} />
                    <DiceTray />
                </details>
            }
        </Dialog>
    }
}

fn set_initiative(id: u32, initiative: Option<i32>) -> FightAction {
    FightAction::SetInitiative { id, initiative }
}

fn set_armor_class(id: u32, number: Option<i32>) -> FightAction {
    FightAction::Correct { id, correction: Correction::ArmorClass(number) }
}

fn set_temporary(id: u32, number: Option<i32>) -> FightAction {
    FightAction::Correct { id, correction: Correction::Temporary(number.unwrap_or(0).max(0).unsigned_abs()) }
}

fn set_most(id: u32, number: Option<i32>) -> FightAction {
    FightAction::Correct { id, correction: Correction::MaxHitPoints(number) }
}

fn corrections(table: &Table, it: &Combatant) -> Html {
    let (id, face) = (it.id, table.face(it.id));
    let number = |name: &'static str,
                  label,
                  value: Option<i32>,
                  usual: Option<i32>,
                  action: fn(u32, Option<i32>) -> FightAction| {
        let done = move |text: String| match read_optional_whole(&text) {
            Ok(number) => perform(action(id, number)),
            Err(_) => crate::notices::complain(&msg!("ui-whole-numbers").into()),
        };
        let text = |number: Option<i32>| number.map(|number| number.to_string()).unwrap_or_default();
        field(
            name,
            label,
            html! { <Input id={name} typing={Typing::Whole} value={text(value)} placeholder={text(usual)} {done} /> },
        )
    };
    let words = |name: &'static str, label, value: String, usual: String, correction: fn(String) -> Correction| {
        let done = move |text: String| perform(FightAction::Correct { id, correction: correction(text) });
        field(name, label, html! { <Input id={name} {value} placeholder={usual} {done} /> })
    };
    let public = face.filter(|_| !it.ally).map_or(&it.name, |face| &face.public_name);
    let usual_armor_class = face.and_then(|face| face.armor_class);
    let own_public = it.public_name.clone().unwrap_or_default();
    html! {
        <div class="initiatives">
            { number("initiative", t!("initiative"), it.initiative, None, set_initiative) }
            if it.side != Side::Enemy {
                { number("armor-class", t!("ui-short-ac"), it.armor_class, usual_armor_class, set_armor_class) }
                { number("temp", t!("ui-temp-button"), it.temporary_hit_points.try_into().ok(), None, set_temporary) }
            }
            if it.kept.is_none() {
                { number("most", t!("ui-max-hit-points"), it.max_hit_points, None, set_most) }
                { words("own-name", t!("ui-part-name"), it.name.clone(), String::new(), Correction::Name) }
            }
            { words("public-name", t!("ui-public-name"), own_public, public.clone(), Correction::PublicName) }
        </div>
    }
}
