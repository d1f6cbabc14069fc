//! A fight in progress.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::commands::Snapshot;
use crate::keyed::keyed_enum;

keyed_enum!(Side { Character = "character", Enemy = "enemy", Monster = "monster", Player = "player" });

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Fight {
    /// 0 before the first turn.
    pub round: u32,
    /// The id of whoever is acting.
    pub turn: Option<u32>,
    /// In turn order.
    pub combatants: Vec<Combatant>,
    /// Those who have begun their turn this round, in that order. A changed initiative so costs nobody a turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub acted: Vec<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Combatant {
    pub id: u32,
    pub name: String,
    /// Sets namesakes apart.
    pub number: Option<u32>,
    pub side: Side,
    /// A Pokémon's is its Speed.
    pub initiative: Option<i32>,
    pub initiative_bonus: Option<i32>,
    pub hit_points: Option<i32>,
    pub max_hit_points: Option<i32>,
    pub conditions: Vec<String>,
    /// Uses spent, by a resource's key, or `slot.3` and `pact.3` for spell slots.
    pub spent: BTreeMap<String, u32>,
    /// The kept creature whose state this is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kept: Option<KeptLink>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct KeptLink {
    /// The identity of its library item.
    pub item: String,
    pub member: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum FightAction {
    Add(Box<Snapshot>),
    Join {
        name: String,
        initiative: Option<i32>,
        hit_points: Option<i32>,
    },
    Damage {
        id: u32,
        amount: u32,
    },
    Heal {
        id: u32,
        amount: u32,
    },
    Condition {
        id: u32,
        name: String,
        on: bool,
    },
    Spend {
        id: u32,
        resource: String,
        used: u32,
    },
    /// Spends that many of the `of` uses that there are, or with a negative count gives them back.
    Use {
        id: u32,
        resource: String,
        count: i32,
        of: u32,
    },
    SetInitiative {
        id: u32,
        initiative: Option<i32>,
    },
    RollInitiative,
    Next,
    Previous,
    Remove {
        id: u32,
    },
    Clear,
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
            initiative: None,
            initiative_bonus: None,
            hit_points,
            max_hit_points: hit_points,
            conditions: Vec::new(),
            spent: BTreeMap::new(),
            kept: None,
        }
    }

    pub fn title(&self) -> String {
        self.number.map_or_else(|| self.name.clone(), |number| format!("{} {number}", self.name))
    }

    pub fn is_down(&self) -> bool {
        self.hit_points == Some(0)
    }
}

impl Fight {
    /// Of a fight that was stored without the list, those up to whoever is acting.
    pub fn have_acted(&self) -> Vec<u32> {
        match self.combatants.iter().position(|it| Some(it.id) == self.turn).filter(|_| self.acted.is_empty()) {
            Some(place) => self.combatants[..=place].iter().map(|it| it.id).collect(),
            None => self.acted.clone(),
        }
    }

    /// The place and round of the next or the previous turn. Fallen enemies are passed over; everyone else still has
    /// death saves to make.
    pub fn neighbour(&self, forward: bool) -> Option<(usize, u32)> {
        let acts = |it: &Combatant| !(matches!(it.side, Side::Enemy | Side::Monster) && it.is_down());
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
