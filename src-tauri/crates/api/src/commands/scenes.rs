//! Monsters, encounters, teams and free tables.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Levels, Shown};
use crate::settings::{Preset, Values};
use crate::{Difficulty, Message, Rating, SceneOrder, Suggestion};

/// One monster, stored nowhere.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct RollMonster {
    pub profile: Option<String>,
    pub preset: Option<Preset>,
    pub set: Values,
    pub seed: Option<String>,
    /// Its key or its name.
    pub key: String,
    /// Makes it weaker or stronger.
    pub cr: Option<String>,
}

/// An encounter of monsters.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct RollFoes {
    pub profile: Option<String>,
    pub preset: Option<Preset>,
    pub set: Values,
    pub seed: Option<String>,
    /// Levels, or `CLASS:LEVEL`, with commas between them. By default the standing party.
    pub party: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub terrain: Option<String>,
    #[serde(rename = "type")]
    pub of_type: Option<String>,
    /// Such as `bandit:4` or `4 bandit`. Without a difficulty, nothing is added to these.
    pub with: Vec<String>,
    /// So many trial fights against that party.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trials: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Encounter {
    pub seed: String,
    pub title: String,
    pub situation: String,
    pub budget: u32,
    pub xp: u32,
    pub difficulty: Difficulty,
    pub monsters: Vec<MonsterCount>,
    /// Why it is not as asked, in English.
    pub notes: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trials: Option<super::Trials>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct MonsterCount {
    pub key: String,
    pub name: String,
    pub count: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct RollTrainer {
    pub profile: Option<String>,
    pub preset: Option<Preset>,
    pub set: Values,
    pub seed: Option<String>,
    pub level: Option<Levels>,
    pub count: Option<u32>,
    /// With neither a type, a terrain nor species, a type is drawn.
    #[serde(rename = "type")]
    pub of_type: Option<String>,
    pub terrain: Option<String>,
    /// The team begins with these. The first is its ace.
    pub species: Vec<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct RollTable {
    pub profile: Option<String>,
    pub preset: Option<Preset>,
    pub set: Values,
    pub seed: Option<String>,
    pub table: String,
    /// What formulas call `level`. By default the standing party's.
    pub level: Option<u8>,
    /// What formulas call `town`: from 1, a hamlet, to 4, a city.
    pub town: Option<u8>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct TableRoll {
    pub seed: String,
    pub table: String,
    pub text: String,
}

/// A new scene for its view. It joins that view's history.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct GenerateScene {
    pub order: SceneOrder,
    /// The place in the history of the scene whose locked lines stay.
    #[serde(default)]
    pub previous: Option<u32>,
    /// Of Pokémon: their level is the one at which trials against the party come out so.
    #[serde(default)]
    pub difficulty: Option<Difficulty>,
    /// The party of an encounter that names none, if there is no standing party either.
    #[serde(default)]
    pub else_party: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct SceneOptions {}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct SceneChoices {
    pub terrains: Vec<Suggestion>,
    pub types: Vec<Suggestion>,
    pub ratings: Vec<String>,
    /// The featured ones, and then the group's own.
    pub tables: Vec<TableChoice>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct TableChoice {
    pub key: String,
    pub name: String,
    pub featured: bool,
    /// The scenes among its results, which can be asked for by name.
    pub sorts: Vec<Suggestion>,
    pub asks_level: bool,
    pub asks_town: bool,
}

/// What typing `2 death d` into an encounter would add.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct PreviewFoes {
    pub text: String,
    pub rating: Option<Rating>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct FoesPreview {
    /// Such as `2 Death Dog`.
    pub found: Vec<String>,
    pub xp: u32,
    /// With them added.
    pub rating: Option<Rating>,
    /// Whole texts that the last name could be the beginning of.
    pub completions: Vec<String>,
}

/// The monsters that a spell or a feature offers.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ListSummons {
    pub offer: crate::Summons,
}

/// A stat block as text, in the cells of a monster's row.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ReadStatBlock {
    pub text: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct PastedBlock {
    pub cells: crate::tables::Cells,
    /// The lines that were not used.
    pub unused: Vec<String>,
}

/// One of a free table's results, in the editor.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Chance {
    pub text: String,
    /// Of 10,000.
    pub share: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Altered {
    pub shown: Shown,
    /// What else would change, since the rules have. Unless the request accepted that, nothing was stored.
    pub side_effects: Vec<Message>,
}

/// A foe's row as a form shows it, with no number left blank.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct FoeCells {
    pub row: crate::tables::Row,
    pub scaled_to: Option<String>,
}
