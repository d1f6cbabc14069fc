//! What the actor can do, and the next turn.

use hahmo_api::{Ability, ActionCard, Combatant, Edge, FightAction, Plan, Repertoire, SaveDc, Side, Takes};

use super::actions::{Table, begin, doing, telling, told};
use super::open::{Open, Opener};
use super::start::Start;
use crate::enemy::badge_color;
use crate::prelude::*;
use crate::shortcuts;

const USUAL_AREA: SaveDc = SaveDc { ability: Ability::Dex, dc: 15 };
const MAX_PIPS: u32 = 5;

#[hook]
pub fn use_repertoire(id: Option<u32>, cast: u32) -> Option<Rc<Repertoire>> {
    use_reply(id.map(|id| GetRepertoire { id }), cast).value.filter(|it| Some(it.id) == id)
}

/// What is left of those supplies together, and the most.
pub fn left(it: &Combatant, repertoire: &Repertoire, keys: &[String]) -> (u32, u32) {
    let supplies = repertoire.supplies.iter().filter(|supply| keys.contains(&supply.key));
    supplies.fold((0, 0), |(left, most), supply| {
        (left + supply.most.saturating_sub(it.used(&supply.key)), most + supply.most)
    })
}

/// `made` is how often it has been made in this turn. Holding it starts with advantage.
pub fn card(it: &Combatant, repertoire: &Repertoire, card: &ActionCard, made: usize, then: &Callback<()>) -> Html {
    let (actor, (left, most)) = (Some(it.id), left(it, repertoire, &card.paid_with));
    let start = |edge| {
        on!([card, then] |event: MouseEvent| {
            event.prevent_default();
            then.emit(());
            begin(Plan { actor, edge, ..Plan::default() }, Some(card.clone()));
        })
    };
    let roll = match (card.to_hit, card.save) {
        (Some(bonus), _) => signed(bonus),
        (None, Some(save)) => format!("{} {}", named("short", save.ability), save.dc),
        (None, None) => String::new(),
    };
    html! {
        <button
            type="button"
            class={classes!("action-card", (most > 0 && left == 0).then_some("spent"))}
            title={card.text.clone()}
            onclick={start(None)}
            oncontextmenu={card.to_hit.map(|_| start(Some(Edge::Advantage)))}
        >
            <span class="row">
                <strong class="grow">{ &card.name }</strong>
                if let Some(power) = card.power { <b>{ power }</b> }
                if card.times > 1 { { pips(card.times.saturating_sub(made as u32), card.times) } }
            </span>
            <span class="row small">
                if let Some(badge) = &card.badge {
                    <span class="tag badge" style={format!("background:{}", badge_color(badge))}>{ &*badge.name }</span>
                }
                if !roll.is_empty() { <b class="accent">{ roll }</b> }
                { &card.dice }
                if card.priority != 0 { <b class="gold">{ t!("ui-priority", value = signed(card.priority)) }</b> }
                if !matches!(card.takes, Takes::Attack | Takes::Action) {
                    <span class="soft">{ named("takes", card.takes) }</span>
                }
                if let Some(level) = card.level.filter(|level| *level > 0) {
                    <span class="soft push">{ t!("ui-spell-level", level = level) }</span>
                } else if card.badge.is_some() && most > 0 {
                    <span class="soft push">{ t!("ui-pp", left = left, most = most) }</span>
                } else if most > MAX_PIPS {
                    <span class="soft push">{ format!("{left}/{most}") }</span>
                } else if most > 0 {
                    <span class="push">{ pips(left, most) }</span>
                }
            </span>
        </button>
    }
}

#[derive(Properties, PartialEq)]
pub struct DockProps {
    pub table: Table,
    pub cast: u32,
    pub open: Opener,
}

#[component]
pub fn Dock(DockProps { table, cast, open }: &DockProps) -> Html {
    let fight = table.fight();
    let (actor, repertoire) = (fight.turn.and_then(|id| fight.find(id)), use_repertoire(fight.turn, *cast));
    if fight.round == 0 {
        return html! { <Start table={table.clone()} /> };
    }
    let next = fight.neighbour(true).map(|(place, _)| fight.combatants[place].title()).unwrap_or_default();
    let area = Plan { save: Some(USUAL_AREA), ..Plan::default() };
    let pass = |()| {
        crate::notices::withdraw_offer();
        submit_each_time(RunFight::Act(FightAction::Next), |reply| told(reply).into_iter().for_each(toast))
    };
    html! {
        <section class="fight-dock" aria-label={t!("ui-actions-dock")}>
            { actor.map(|it| turn(table, it, repertoire.as_deref(), open)) }
            <div class="dock-buttons">
                <IconButton
                    icon="chevron-left"
                    repeats=true
                    label={t!("ui-previous-turn")}
                    disabled={fight.neighbour(false).is_none()}
                    on={doing(FightAction::Previous)}
                />
                <Button
                    id="area"
                    class="stacked"
                    icon="circle-dashed"
                    label={t!("ui-area")}
                    on={move |()| begin(area.clone(), None)}
                />
                <Button
                    id="next"
                    class="primary"
                    label={t!("ui-next-turn", name = next)}
                    keys={shortcuts::NEXT_TURN}
                    on={pass}
                />
            </div>
        </section>
    }
}

fn turn(table: &Table, it: &Combatant, repertoire: Option<&Repertoire>, open: &Opener) -> Html {
    let id = it.id;
    let routine = repertoire
        .iter()
        .flat_map(|it| &it.routine)
        .map(|(count, name)| if *count > 1 { format!("{count} × {name}") } else { name.clone() })
        .collect::<Vec<_>>()
        .join(", ");
    let hint = if it.is_dying() {
        t!("ui-death-save")
    } else if it.side == Side::Player {
        t!("ui-players-turn-hint")
    } else {
        routine
    };
    let cards = repertoire.into_iter().flat_map(|all| {
        let on_own_turn =
            all.actions.iter().filter(|card| matches!(card.takes, Takes::Attack | Takes::Action | Takes::Bonus));
        on_own_turn.map(move |own| {
            card(it, all, own, table.fight().made.iter().filter(|key| **key == own.key).count(), &Callback::noop())
        })
    });
    let save = |face| telling(FightAction::DeathSave { id, face, success: None });
    let call = |success| telling(FightAction::DeathSave { id, face: None, success: Some(success) });
    html! {
        <>
            <p class="row">
                <span class="caps gold">{ t!("ui-turn-of", name = it.title()) }</span>
                <span class="soft small push routine">{ hint }</span>
            </p>
            if it.is_dying() {
                <div class="dock-buttons death" role="group" aria-label={t!("ui-death-save")}>
                    <Button class="accent" label="1" on={save(Some(1))} />
                    <Button class="accent" label={t!("ui-failed")} on={call(false)} />
                    <Button class="teal" label={t!("ui-saved-roll")} on={call(true)} />
                    <Button class="teal" label="20" on={save(Some(20))} />
                    <Button id="death-save" icon="dices" label={t!("ui-roll-it")} on={save(None)} />
                </div>
            } else if repertoire.is_none_or(|all| !all.actions.is_empty()) {
                <div class="row strip">
                    <div key={id} class={classes!("action-cards", it.speed.map(|_| "moves"))}>{ for cards }</div>
                    if it.speed.is_none() {
                        <Button
                            class="stacked phone-only"
                            icon="scroll-text"
                            label={t!("ui-sheet")}
                            on={open.reform(move |()| Open::Sheet(id))}
                        />
                    }
                </div>
            }
        </>
    }
}
