//! The actor's sheet and the log. A wide screen has them beside the order.

use hahmo_api::{Combatant, Side};

use super::actions::Table;
use super::dice;
use crate::enemy::EnemyCard;
use crate::monster::StatBlock;
use crate::prelude::*;
use crate::sheet::{Mode, SheetCard};

#[derive(Properties, PartialEq)]
pub struct BesideProps {
    pub table: Table,
    pub cast: u32,
}

#[component]
pub fn Beside(BesideProps { table, cast }: &BesideProps) -> Html {
    let fight = table.fight();
    let has_sheet = |it: &&Combatant| it.side != Side::Player;
    let actor = fight.turn.and_then(|id| fight.find(id)).filter(has_sheet);
    html! {
        <div class="beside">
            if let Some(it) = actor.or_else(|| fight.combatants.iter().find(has_sheet).filter(|_| fight.round == 0)) {
                <div class="beside-sheet" tabindex="0" role="region" aria-label={it.title()}>
                    <FighterSheet key={it.id} it={it.clone()} cast={*cast} />
                </div>
            }
            <section class="card log" tabindex="0" aria-label={t!("ui-log")}>
                { heading(t!("ui-log"), Html::default()) }
                <Log revision={table.state.revision} />
            </section>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct SheetProps {
    pub it: Combatant,
    pub cast: u32,
}

#[component]
pub fn FighterSheet(SheetProps { it, cast }: &SheetProps) -> Html {
    let snapshot = use_reply(Some(OpenCombatant { id: it.id }), *cast).value.unwrap_or_default();
    let roll = use_callback((), |(what, dice), ()| dice::roll(what, dice));
    let wounds = it.max_hit_points.zip(it.hit_points).map_or(0, |(most, now)| most.abs_diff(now));
    html! {
        <>
            for sheet in &snapshot.characters {
                <SheetCard
                    sheet={Rc::new(sheet.clone())}
                    mode={Mode::Play(roll.clone())}
                    {wounds}
                    spent={it.spent.clone()}
                />
            }
            for foe in &snapshot.monsters {
                <StatBlock foe={Rc::new(foe.clone())} roll={roll.clone()} spent={it.spent.clone()} />
            }
            for enemy in &snapshot.enemies { <EnemyCard enemy={Rc::new(enemy.clone())} /> }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct LogProps {
    pub revision: u32,
}

#[component]
pub fn Log(LogProps { revision }: &LogProps) -> Html {
    let steps = use_reply(Some(GetFightLog {}), *revision).value.unwrap_or_default();
    crate::fight_log::steps(&steps)
}
