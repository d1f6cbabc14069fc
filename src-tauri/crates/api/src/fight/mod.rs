//! A fight in progress.

mod action;
mod plan;
mod players;
mod repertoire;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specta::Type;

pub use action::*;
pub use plan::*;
pub use players::*;
pub use repertoire::*;

use crate::keyed::keyed_enum;
use crate::{Ability, State};

/// The keys of what comes back at the start of each turn. They begin alike, and are no part of a kept creature's state.
pub const EACH_TURN: &str = "turn.";
pub const REACTION: &str = "turn.reaction";
pub const LEGENDARY: &str = "turn.legendary";
/// So many successes or failures settle it.
pub const DEATH_SAVES: u8 = 3;
pub const MAX_STAGE: i8 = 6;

keyed_enum!(
    /// What sort of creature it is. Whose side it is on is [`Combatant::ally`].
    Side { Character = "character", Enemy = "enemy", Monster = "monster", Player = "player" }
);

keyed_enum!(Stage {
    Attack = "attack",
    Defense = "defense",
    SpecialAttack = "special_attack",
    SpecialDefense = "special_defense",
    Speed = "speed",
    Accuracy = "accuracy",
    Evasion = "evasion",
});

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Fight {
    /// 0 before the first turn.
    pub round: u32,
    /// The id of whoever is acting.
    pub turn: Option<u32>,
    /// In turn order.
    pub combatants: Vec<Combatant>,
    /// Those who have begun their turn this round, in that order. A changed initiative so costs nobody a turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub acted: Vec<u32>,
    /// The keys of the actions that have been taken in this turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub made: Vec<String>,
    /// Saves that are due, the oldest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub prompts: Vec<Prompt>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Combatant {
    pub id: u32,
    pub name: String,
    /// Sets namesakes apart.
    pub number: Option<u32>,
    pub side: Side,
    /// It is on the party's side.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ally: bool,
    /// A Pokémon's is its Speed as it now is.
    pub initiative: Option<i32>,
    pub initiative_bonus: Option<i32>,
    pub hit_points: Option<i32>,
    pub max_hit_points: Option<i32>,
    #[serde(default)]
    pub temporary_hit_points: u32,
    /// Counted where the maximum is not known.
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage_taken: u32,
    /// In place of its sheet's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub armor_class: Option<i32>,
    pub conditions: Vec<String>,
    /// Of those conditions that end by themselves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub timers: Vec<Timer>,
    /// Uses spent, by a resource's key, `slot.3` and `pact.3` for spell slots, or `pp.ember`.
    pub spent: BTreeMap<String, u32>,
    /// One without them is out at 0 hit points.
    #[serde(default, skip_serializing_if = "is_default")]
    pub death_saves: Option<DeathSaves>,
    /// A Pokémon's, before stages and conditions.
    #[serde(default, skip_serializing_if = "is_default")]
    pub speed: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stages: BTreeMap<Stage, i8>,
    /// The players' screen leaves it out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub public_name: Option<String>,
    /// The last rounds in which its turn began and ended. Going back a turn so repeats no effect.
    #[serde(default, skip_serializing_if = "is_default")]
    pub settled: [u32; 2],
    /// The kept creature whose state this is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kept: Option<KeptLink>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct KeptLink {
    /// The identity of its library item.
    pub item: String,
    pub member: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct DeathSaves {
    pub successes: u8,
    pub failures: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Type)]
pub struct SaveDc {
    pub ability: Ability,
    pub dc: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Until {
    /// So many more of the clock's turns begin.
    Rounds(u32),
    TurnStarts,
    TurnEnds,
    /// Tried at the end of each of the bearer's turns.
    Saved(SaveDc),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Timer {
    pub condition: String,
    /// The spell that is concentrated on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub label: String,
    pub until: Option<Until>,
    /// Whose turns count.
    pub clock: u32,
    /// It began in the clock's own turn, whose end does not count.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_new: bool,
    /// It ends with that one's concentration.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sustained_by: Option<u32>,
}

/// A save that the game master is asked for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Prompt {
    pub id: u32,
    pub combatant: u32,
    pub condition: String,
    pub save: SaveDc,
    /// Not known of a typed-in player.
    pub bonus: Option<i32>,
    /// The damage that tests concentration. Without it, a success ends the condition.
    pub damage: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct DiceRoll {
    /// Each die's sides and face.
    pub dice: Vec<(u32, u32)>,
    pub bonus: i32,
    pub total: i32,
}

impl Combatant {
    pub fn new(name: String, side: Side, hit_points: Option<i32>) -> Self {
        Self {
            id: 0,
            name,
            number: None,
            side,
            ally: side == Side::Player,
            initiative: None,
            initiative_bonus: None,
            hit_points,
            max_hit_points: hit_points,
            temporary_hit_points: 0,
            damage_taken: 0,
            armor_class: None,
            conditions: Vec::new(),
            timers: Vec::new(),
            spent: BTreeMap::new(),
            death_saves: (side == Side::Player).then(DeathSaves::default),
            speed: None,
            stages: BTreeMap::new(),
            hidden: false,
            public_name: None,
            settled: [0; 2],
            kept: None,
        }
    }

    pub fn title(&self) -> String {
        self.number.map_or_else(|| self.name.clone(), |number| format!("{} {number}", self.name))
    }

    pub fn is_down(&self) -> bool {
        self.hit_points == Some(0)
    }

    pub fn is_dying(&self) -> bool {
        self.is_down() && self.death_saves.is_some_and(|it| it.successes.max(it.failures) < DEATH_SAVES)
    }

    pub fn is_dead(&self) -> bool {
        self.is_down() && self.death_saves.is_some_and(|it| it.failures >= DEATH_SAVES)
    }

    /// It takes no turns.
    pub fn is_out(&self) -> bool {
        self.is_down() && !self.is_dying()
    }

    pub fn is_bloodied(&self) -> bool {
        self.hit_points.zip(self.max_hit_points).is_some_and(|(now, most)| now <= most / 2)
    }

    /// What it keeps of the fight.
    pub fn state(&self) -> State {
        let mut spent = self.spent.clone();
        spent.retain(|key, used| *used > 0 && !key.starts_with(EACH_TURN));
        State {
            wounds: self
                .max_hit_points
                .zip(self.hit_points)
                .map_or(self.damage_taken, |(most, now)| most.abs_diff(now)),
            spent,
            conditions: self.conditions.clone(),
            temporary: self.temporary_hit_points,
        }
    }

    pub fn take_state(&mut self, state: State) {
        self.hit_points = self.max_hit_points.map(|most| state.left_of(most));
        self.damage_taken = if self.max_hit_points.is_some() { 0 } else { state.wounds };
        self.spent.retain(|key, _| key.starts_with(EACH_TURN));
        self.spent.extend(state.spent);
        self.timers.retain(|timer| state.conditions.contains(&timer.condition));
        (self.conditions, self.temporary_hit_points) = (state.conditions, state.temporary);
        if !self.is_down() {
            self.death_saves = self.death_saves.map(|_| DeathSaves::default());
        }
    }

    pub fn used(&self, supply: &str) -> u32 {
        self.spent.get(supply).copied().unwrap_or(0)
    }

    pub fn stage(&self, stage: Stage) -> i8 {
        self.stages.get(&stage).copied().unwrap_or(0)
    }
}

impl Fight {
    pub fn find(&self, id: u32) -> Option<&Combatant> {
        self.combatants.iter().find(|it| it.id == id)
    }

    pub fn title(&self, id: u32) -> String {
        self.find(id).map(Combatant::title).unwrap_or_default()
    }

    /// Of a fight that was stored without the list, those up to whoever is acting.
    pub fn have_acted(&self) -> Vec<u32> {
        match self.combatants.iter().position(|it| Some(it.id) == self.turn).filter(|_| self.acted.is_empty()) {
            Some(place) => self.combatants[..=place].iter().map(|it| it.id).collect(),
            None => self.acted.clone(),
        }
    }

    /// The place and round of the next or the previous turn. The fallen are passed over.
    pub fn neighbour(&self, forward: bool) -> Option<(usize, u32)> {
        let acts = |it: &Combatant| !it.is_out();
        let (all, acted, round) = (&self.combatants, self.have_acted(), self.round);
        if forward {
            let waiting = all.iter().position(|it| acts(it) && !acted.contains(&it.id));
            return waiting
                .map(|place| (place, round.max(1)))
                .or_else(|| Some((all.iter().position(acts)?, round + 1)));
        }
        let earlier = acted.iter().rev().filter(|id| Some(**id) != self.turn);
        let last = earlier.filter_map(|id| all.iter().position(|it| it.id == *id && acts(it))).next();
        last.map(|place| (place, round))
            .or_else(|| Some((all.iter().rposition(acts).filter(|_| round > 1)?, round - 1)))
    }
}
