//! A fighter's conditions, with how they end.

use hahmo_api::{Ability, Combatant, FightAction, SaveDc, Side, Timer, Until};

use super::actions::{Table, perform};
use crate::conditions::{ConditionChoices, ConditionTag, ConditionTexts};
use crate::prelude::*;

const ENDINGS: [&str; 4] = ["rounds", "start", "end", "save"];

fn ending(table: &Table, timer: &Timer, bearer: u32) -> String {
    let name = if timer.clock == bearer { String::new() } else { table.fight().title(timer.clock) };
    match timer.until {
        None => String::new(),
        Some(Until::Rounds(count)) => t!("ui-rounds-left", count = count),
        Some(Until::Saved(_)) => t!("ui-save-ends"),
        Some(Until::TurnStarts) if name.is_empty() => t!("ui-to-own-start"),
        Some(Until::TurnEnds) if name.is_empty() => t!("ui-to-own-end"),
        Some(Until::TurnStarts) => t!("ui-to-start", name = name),
        Some(Until::TurnEnds) => t!("ui-to-end", name = name),
    }
}

pub fn tags(table: &Table, it: &Combatant) -> Html {
    let tag = |name: &String| {
        let timer = it.timers.iter().find(|timer| timer.condition == *name);
        let aside = timer.map(|timer| ending(table, timer, it.id)).unwrap_or_default();
        match timer.filter(|timer| !timer.label.is_empty()) {
            Some(timer) => {
                html! { <span class="tag good">{ icon("circle-dot") }{ &timer.label }<small>{ aside }</small></span> }
            }
            None => html! { <ConditionTag name={name.clone()} {aside} /> },
        }
    };
    html! { { for it.conditions.iter().map(tag) } }
}

pub fn abilities() -> Vec<Suggestion> {
    Ability::ALL.iter().map(|ability| option(ability.key(), named("short", *ability))).collect()
}

#[derive(Properties, PartialEq)]
pub struct ConditionsProps {
    pub table: Table,
    pub it: Combatant,
}

/// The ending that is chosen holds for the conditions that are put on after it.
#[component]
pub fn Conditions(ConditionsProps { table, it }: &ConditionsProps) -> Html {
    let (sort, rounds, dc) = (use_state(String::new), use_state(|| "1".to_owned()), use_state(|| "13".to_owned()));
    let (id, ability) = (it.id, use_state(|| Ability::Wis));
    let clock = use_state(|| table.fight().turn.unwrap_or(id));
    let (until, whose) = match sort.as_str() {
        "rounds" => (rounds.trim().parse().ok().filter(|count| *count > 0).map(Until::Rounds), None),
        "start" => (Some(Until::TurnStarts), Some(*clock)),
        "end" => (Some(Until::TurnEnds), Some(*clock)),
        "save" => (dc.trim().parse().ok().map(|dc| Until::Saved(SaveDc { ability: *ability, dc })), None),
        _ => (None, None),
    };
    let is_unreadable = until.is_none() && !sort.is_empty();
    let toggle = move |(name, on)| match on && is_unreadable {
        true => crate::notices::complain(&msg!("ui-whole-numbers").into()),
        false => perform(FightAction::Condition { id, name, on, until, clock: whose }),
    };
    let endings =
        ENDINGS.iter().map(|key| option(key, say(&Message::new(format!("ui-lasts-{key}"))))).collect::<Vec<_>>();
    let fighters = table.fight().combatants.iter().map(|it| option(it.id, it.title())).collect::<Vec<_>>();
    let details = match sort.as_str() {
        "rounds" => html! {
            <Input
                id="rounds"
                class="number"
                label={t!("ui-lasts-rounds")}
                typing={Typing::Whole}
                invalid={is_unreadable}
                value={(*rounds).clone()}
                on={bind(&rounds)}
            />
        },
        "start" | "end" => {
            let on = bind(&clock).reform(move |key: String| key.parse().unwrap_or(id));
            html! { <Select label={t!("ui-whose-turn")} options={fighters} value={clock.to_string()} {on} /> }
        }
        "save" => {
            let on = bind(&ability).reform(|key: String| Ability::from_key(&key).unwrap_or(Ability::Wis));
            html! {
                <>
                    <Select label={t!("ui-saving-throw")} options={abilities()} value={ability.key()} {on} />
                    <Input
                        class="number"
                        label={t!("ui-save-dc")}
                        typing={Typing::Whole}
                        invalid={is_unreadable}
                        value={(*dc).clone()}
                        on={bind(&dc)}
                    />
                </>
            }
        }
        _ => Html::default(),
    };
    html! {
        <>
            <div class="row wrap">
                <Select
                    id="lasts"
                    label={t!("ui-lasts")}
                    blank={t!("ui-lasts-removed")}
                    options={endings}
                    value={(*sort).clone()}
                    on={bind(&sort)}
                />
                { details }
            </div>
            <ConditionChoices held={it.conditions.clone()} is_pokemon={it.side == Side::Enemy} on={toggle} />
            <ConditionTexts held={it.conditions.clone()} />
        </>
    }
}
