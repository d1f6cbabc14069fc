//! Any creature, ready to be changed, with its wounds if it is kept.

mod player;
mod rest;
mod state;

pub use player::PlayerForm;
pub use rest::{RestButtons, Rester};
pub use state::supply_line;

use hahmo_api::Creature;

use crate::enemy::{EditableEnemy, EnemyPicture};
use crate::monster::EditableFoe;
use crate::prelude::*;
use crate::sheet::EditableSheet;
use crate::subject::Subject;
use player::PlayerCard;
use state::StatePanel;

pub fn face(creature: Creature) -> Html {
    match creature {
        Creature::Enemy(enemy) => html! { <EnemyPicture enemy={Rc::new(enemy.clone())} /> },
        other => picture(other.portrait().unwrap_or_default(), "thumb", String::new()),
    }
}

#[derive(Properties, PartialEq)]
pub struct CreatureProps {
    pub shown: Rc<Shown>,
    pub subject: Subject,
}

#[component]
pub fn EditableCreature(CreatureProps { shown, subject }: &CreatureProps) -> Html {
    let send = (*use_memo(subject.clone(), Subject::sender)).clone();
    let snapshot = &shown.snapshot;
    let Some(creature) = subject.member.as_ref().map_or(snapshot.alone(), |seed| snapshot.member(seed)) else {
        return Html::default();
    };
    let state = shown.states.get(creature.seed()).cloned().unwrap_or_default();
    let wounds = state.wounds;
    let is_kept = shown.card.is_some() || shown.states.contains_key(creature.seed());
    html! {
        <>
            { match creature {
                Creature::Character(sheet) => html! { <EditableSheet sheet={Rc::new(sheet.clone())} send={send.clone()} {wounds} /> },
                Creature::Enemy(enemy) => html! { <EditableEnemy enemy={Rc::new(enemy.clone())} send={send.clone()} /> },
                Creature::Monster(foe) => html! { <EditableFoe foe={Rc::new(foe.clone())} send={send.clone()} /> },
                Creature::Player(player) => html! { <PlayerCard player={player.clone()} send={send.clone()} /> },
            } }
            if is_kept {
                <StatePanel {state} most={creature.hit_points()} supplies={creature.supplies()} is_pokemon={matches!(creature, Creature::Enemy(_))} {send}>
                    if let Some(card) = shown.card.as_ref().filter(|_| subject.member.is_none()) { <RestButtons all={vec![Rester::from(card)]} /> }
                </StatePanel>
            }
        </>
    }
}
