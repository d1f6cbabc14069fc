//! A finished Pokémon enemy.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::keyed::{keyed_enum, keyed_struct};
use crate::{Entry, Suggestion, Text};

keyed_enum!(Stat {
    Hp = "hp",
    Attack = "attack",
    Defense = "defense",
    SpecialAttack = "special_attack",
    SpecialDefense = "special_defense",
    Speed = "speed",
});

keyed_struct!(PerStat by Stat {
    hp: Hp,
    attack: Attack,
    defense: Defense,
    special_attack: SpecialAttack,
    special_defense: SpecialDefense,
    speed: Speed,
});

keyed_enum!(MoveCategory { Physical = "physical", Special = "special", Status = "status" });

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Enemy {
    pub seed: String,
    pub species: Text,
    /// Its nickname, or else its species' name.
    pub name: Text,
    /// Set once it has a nickname.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub species_name: Option<Text>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub held_item: Option<Entry>,
    pub number: Option<u32>,
    pub level: u32,
    pub boss: bool,
    pub types: Vec<Text>,
    pub base_stats: PerStat<u32>,
    /// The stats at level 1.
    pub start: PerStat<u32>,
    /// How many boosts went to each stat.
    pub boosts: PerStat<u32>,
    /// What one boost adds.
    pub points: PerStat<u32>,
    pub stats: PerStat<u32>,
    pub ability: Option<Entry>,
    pub moves: Vec<Move>,
    /// `types`, ready to display.
    pub badges: Vec<TypeBadge>,
    /// Each attacking type that does not deal plain damage, the most dangerous first.
    pub matchups: Vec<Matchup>,
    pub other_forms: Vec<Suggestion>,
    #[serde(default)]
    pub recipe: EnemyRecipe,
}

/// What decides a Pokémon's next revision, besides what its card shows.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct EnemyRecipe {
    /// Those that differ from the `house` preset. Without them, the profile's hold.
    pub settings: Option<crate::settings::Values>,
    pub locks: BTreeSet<EnemyPart>,
    pub rerolls: BTreeMap<EnemyPart, u32>,
    /// The boosts that were placed by hand. No reroll moves them.
    pub placed: PerStat<u32>,
    /// Keys of moves that a level has offered, and that it has not learnt yet.
    pub on_offer: Vec<String>,
}

keyed_enum!(EnemyPart { Boosts = "boosts", Moves = "moves", Ability = "ability" });

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum EnemyRevision {
    /// The boosts that are due besides `place` are rolled.
    Level {
        level: u32,
        #[serde(default)]
        place: PerStat<u32>,
    },
    /// All of them, by hand.
    Boosts(PerStat<u32>),
    Learn(String),
    Forget(String),
    Ability(String),
    /// An evolution or another form. Boosts and moves stay.
    Species(String),
    /// Each of these three is taken away by an empty text.
    Nickname(String),
    Owner(String),
    Hold(String),
    Reroll(EnemyPart),
    Lock {
        part: EnemyPart,
        on: bool,
    },
}

impl Enemy {
    pub fn species_name(&self) -> &Text {
        self.species_name.as_ref().unwrap_or(&self.name)
    }
}

impl PerStat<u32> {
    pub fn total(&self) -> u32 {
        self.iter().fold(0, |sum, (_, count)| sum.saturating_add(*count))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct TypeBadge {
    pub key: Text,
    pub name: Text,
    /// `#rrggbb`
    pub color: Text,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Matchup {
    pub attacker: TypeBadge,
    pub percent: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Move {
    #[serde(flatten)]
    pub entry: Entry,
    #[serde(rename = "type")]
    pub move_type: Text,
    pub badge: TypeBadge,
    pub category: MoveCategory,
    pub power: Option<u32>,
    pub accuracy: Option<u32>,
}
