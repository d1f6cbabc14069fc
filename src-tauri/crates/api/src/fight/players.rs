//! All that the players' screen is sent. Nothing here has a place for a note, a secret name or a foe's number.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::DeathSaves;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct PlayersView {
    /// It changes with whatever is below.
    pub stamp: String,
    /// A language tag, or `system`.
    pub language: String,
    pub round: u32,
    pub fighters: Vec<PublicFighter>,
    pub fallen_foes: u32,
    /// SVG documents, each once.
    pub portraits: Vec<String>,
    pub shown: Option<Showing>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct PublicFighter {
    pub name: String,
    pub portrait: Option<u32>,
    pub ally: bool,
    pub acting: bool,
    pub is_next: bool,
    pub bloodied: bool,
    pub down: bool,
    pub death_saves: Option<DeathSaves>,
    /// Only those that are rows: a bundled one's key, or another's name.
    pub conditions: Vec<String>,
    /// What one of the party concentrates on.
    pub spell: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Showing {
    pub name: String,
    pub caption: String,
    pub portrait: Option<u32>,
}
