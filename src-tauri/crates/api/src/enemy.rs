//! A finished Pokémon enemy.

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
    pub name: Text,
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
