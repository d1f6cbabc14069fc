use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::settings::{Preset, Values};
use crate::tables::LookFeature;
use crate::{
    Character, ClassPin, Entry, Message, Part, PerStat, PickId, Pins, Recipe, Result, Revision, Suggestion, refuse,
};

/// One character, stored nowhere.
#[derive(Debug, Clone, Default, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct RollCharacter {
    pub profile: Option<String>,
    pub preset: Option<Preset>,
    pub set: Values,
    pub seed: Option<String>,
    pub level: Option<Levels>,
    pub race: Option<String>,
    pub background: Option<String>,
    pub classes: Vec<ClassPin>,
    pub townsfolk: bool,
    pub edits: Vec<crate::HandEdit>,
    /// Fills `explanations`.
    pub explain: bool,
}

/// A level, or text such as `"5"` or `"3-8"`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(untagged)]
pub enum Levels {
    Number(f64),
    Text(String),
}

impl Levels {
    /// The least and the most, each from 1 to `max`.
    pub fn range(&self, max: u32) -> Result<(u32, u32)> {
        let text = match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.trim().replace(['–', '—'], "-").replace("..", "-"),
        };
        let level = |text: &str| text.trim().parse().ok().filter(|level| (1..=max).contains(level));
        let (least, most) = text.split_once('-').unwrap_or((&text, &text));
        match level(least).zip(level(most)) {
            Some((least, most)) if least <= most => Ok((least, most)),
            Some((least, most)) => Err(refuse!("levels-crossed", min = least, max = most).at("level")),
            None => Err(refuse!("bad-level", text = text, max = max).at("level")),
        }
    }
}

/// A new character for the main view. It joins the history.
#[derive(Debug, Clone, Default, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct Generate {
    pub profile: Option<String>,
    pub seed: Option<String>,
    pub pins: Pins,
    /// The character whose locked parts carry over.
    pub previous: Option<Recipe>,
    /// Its place in the history, for its picture and for the way back.
    pub history_id: Option<u32>,
}

#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct Revise {
    pub recipe: Recipe,
    pub revision: Revision,
    /// The sheet's place in the history. Locking and typing change it there; other revisions add a new one.
    #[serde(default)]
    pub history_id: Option<u32>,
}

#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct SwapOptions {
    pub recipe: Recipe,
    pub pick: PickId,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct OpenHistory {
    /// The newest by default.
    pub id: Option<u32>,
}

#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct OpenShareCode {
    pub code: String,
}

/// A character with all that the main view needs to show and revise it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Sheet {
    pub character: Character,
    pub recipe: Recipe,
    /// An SVG document.
    pub portrait: String,
    /// The portrait is a picture of the user's own.
    pub own_picture: bool,
    pub looks: Vec<(LookFeature, Entry)>,
    /// Descriptions of all skills, by key.
    pub skill_descriptions: BTreeMap<String, String>,
    /// The parts in which something was drawn, and so can be rerolled.
    pub drawn_parts: Vec<Part>,
    pub share_code: String,
    pub warnings: Vec<Message>,
    pub history: HistoryPlace,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct HistoryPlace {
    pub id: u32,
    pub previous: Option<u32>,
    pub next: Option<u32>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct PinOptions {
    /// Lists the Pokémon filters in place of the characters' pins.
    pub pokemon: bool,
    /// In place of the profile's.
    pub edition: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct PinChoices {
    pub races: Vec<Suggestion>,
    pub classes: Vec<Suggestion>,
    pub backgrounds: Vec<Suggestion>,
    pub trades: Vec<Suggestion>,
    pub tables: Vec<Suggestion>,
    pub rulebooks: Vec<Suggestion>,
    /// What the rulebooks call a race, if not that.
    pub race_term: Option<String>,
    pub languages: Vec<Suggestion>,
    pub types: Vec<Suggestion>,
    pub terrains: Vec<Suggestion>,
    /// The lowest and highest level of each terrain that has its own, by its key.
    pub terrain_levels: std::collections::BTreeMap<String, [u32; 2]>,
    pub generations: Vec<u32>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct RollPokemon {
    pub profile: Option<String>,
    pub preset: Option<Preset>,
    pub set: Values,
    pub seed: Option<String>,
    /// As typed. Without it the species is random.
    pub species: Option<String>,
    pub level: Option<Levels>,
    /// How many boosts go to each stat, in place of random ones.
    pub boosts: Option<PerStat<u32>>,
    /// `boosts` are those of a lower level, and only the missing ones are rolled.
    pub top_up_boosts: bool,
    /// Keys of moves that stay, as far as the enemy can know them.
    pub keep_moves: Vec<String>,
    pub boss: bool,
    #[serde(rename = "type")]
    pub of_type: Option<String>,
    pub terrain: Option<String>,
    pub generation: Option<u32>,
    /// Lets a random species be legendary, or a form seen only in battle.
    pub legendary: bool,
    pub battle_forms: bool,
    /// Refuses a name that the Pokédex lacks at once, without asking PokeAPI.
    pub local_only: bool,
}

/// The most characters or enemies that one request rolls.
pub const MAX_GROUP: u32 = 50;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct RollEncounter {
    pub enemy: RollPokemon,
    /// By default the terrain's group size, or else one.
    pub count: Option<u32>,
    /// The first enemy is a boss.
    pub boss: bool,
}

/// Characters who do not repeat a class while there are others, or townsfolk.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct RollParty {
    pub profile: Option<String>,
    pub preset: Option<Preset>,
    pub seed: Option<String>,
    pub set: Values,
    pub pins: Pins,
    pub count: u32,
    pub townsfolk: bool,
}

/// Puts a sheet from a party or the library into the history, as it is.
#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct ShowSheet {
    pub sheet: Box<Sheet>,
}

#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct SetPicture {
    pub history_id: u32,
    /// PNG, JPEG, GIF or WebP.
    pub picture: crate::Bytes,
}

#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct CompleteSpecies {
    pub text: String,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct GetCharacterOdds {
    pub profile: Option<String>,
    pub set: Values,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct GetEnemyOdds {
    pub profile: Option<String>,
    pub set: Values,
    /// The Pokédex's first by default.
    pub species: Option<String>,
    pub level: u32,
}
