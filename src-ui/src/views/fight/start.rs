//! The dock before the first round: initiatives and surprise.

use std::collections::BTreeMap;

use hahmo_api::{Combatant, FightAction};

use super::actions::{Table, doing, perform};
use crate::prelude::*;
use crate::shortcuts;
use crate::words::read_whole;

#[derive(Properties, PartialEq)]
pub struct StartProps {
    pub table: Table,
}

/// It asks only for the initiatives that nobody has rolled.
#[component]
pub fn Start(StartProps { table }: &StartProps) -> Html {
    let (typed, fight) = (use_state(BTreeMap::<u32, String>::new), table.fight());
    let filled = typed.iter().filter(|(id, text)| !text.trim().is_empty() && fight.find(**id).is_some());
    let initiatives: Option<Vec<_>> = filled.map(|(id, text)| Some((*id, read_whole(text).ok()?))).collect();
    let ask = |it: &Combatant| {
        let (id, name) = (it.id, format!("initiative-{}", it.id));
        let on = on!([typed] | text | typed.set((*typed).clone().into_iter().chain([(id, text)]).collect()));
        field(
            &name,
            it.title(),
            html! { <Input id={name.clone()} typing={Typing::Whole} value={typed.get(&id).cloned().unwrap_or_default()} {on} /> },
        )
    };
    let surprised = |ally: bool| {
        fight
            .combatants
            .iter()
            .any(|it| it.ally == ally && table.roster.surprise.as_ref().is_some_and(|key| it.conditions.contains(key)))
    };
    let sides = vec![option("allies", t!("ui-party-surprised")), option("foes", t!("ui-foes-surprised"))];
    let start = on!([initiatives]
        | ()
        | match initiatives.clone() {
            Some(initiatives) => act(RunFight::Act(FightAction::Start { initiatives }), drop),
            None => crate::notices::complain(&msg!("ui-whole-numbers").into()),
        });
    let waiting: Vec<_> = fight.combatants.iter().filter(|it| it.initiative.is_none()).collect();
    let surprised_side = if surprised(true) {
        "allies"
    } else if surprised(false) {
        "foes"
    } else {
        ""
    };
    let surprise =
        |side: String| perform(FightAction::Surprise { allies: (!side.is_empty()).then_some(side == "allies") });
    html! {
        <form class="fight-dock" onsubmit={on_submit(start)}>
            if !waiting.is_empty() {
                <p class="caps gold">{ t!("ui-players-initiatives") }</p>
                <div class="initiatives">{ for waiting.into_iter().map(ask) }</div>
            }
            if fight.combatants.iter().any(|it| it.speed.is_none()) {
                <div class="chips">
                    <Select
                        class="guess"
                        label={t!("ui-surprise")}
                        blank={t!("ui-nobody-surprised")}
                        options={sides}
                        value={surprised_side}
                        on={surprise}
                    />
                    <Button
                        icon="dices"
                        class="quiet small"
                        label={t!("ui-roll-initiative")}
                        on={doing(FightAction::RollInitiative)}
                    />
                </div>
            }
            <div class="dock-buttons">
                <Button
                    id="next"
                    submits=true
                    class="primary"
                    label={t!("ui-start-fight")}
                    keys={shortcuts::NEXT_TURN}
                />
            </div>
        </form>
    }
}
