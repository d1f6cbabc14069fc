use serde::{Deserialize, Serialize};
use specta::Type;

use crate::Message;
use crate::keyed::keyed_enum;

/// Answers from the cache at once, and starts a fetch in the background if there is nothing in it.
#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct GetSprite {
    #[serde(default)]
    pub profile: Option<String>,
    pub species: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Sprite {
    /// A `data:` URL.
    Ready(String),
    /// Ask again soon.
    Fetching,
    Unavailable,
}

keyed_enum!(JobKind { Sprites = "sprites", Pokedex = "pokedex" });

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum PokeApi {
    Status,
    /// What is cached already is not fetched again, so starting a cancelled download resumes it.
    Start {
        profile: Option<String>,
        job: JobKind,
    },
    Cancel,
    ClearCache,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct PokeApiStatus {
    /// The program was started with the network off.
    pub offline: bool,
    pub sprites: u32,
    pub kilobytes: u32,
    /// About how much each job would download now.
    pub sprites_download_kilobytes: u32,
    pub pokedex_download_kilobytes: u32,
    pub job: Option<Job>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Job {
    pub kind: JobKind,
    pub done: u32,
    pub total: u32,
    /// How it ended, once it has.
    pub outcome: Option<Message>,
}
