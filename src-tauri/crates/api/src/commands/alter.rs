//! Changing a creature or a scene where it is: in a view's history, or in the library.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{HistoryPlace, RollPokemon, SavedCard};
use crate::keyed::keyed_enum;
use crate::tables::Kind;
use crate::{
    Bytes, Enemy, EnemyRevision, Entry, FoeRevision, Message, Move, PerStat, Player, Recipe, Revision, Snapshot, State,
    StateChange,
};

keyed_enum!(
    /// Each view that rolls, besides the main one, has a history of its own.
    Desk { Pokemon = "pokemon", Wild = "wild", Scene = "scene" }
);

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Home {
    /// A place in a desk's history.
    Roll(u32),
    /// A library item.
    Kept(u32),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Shown {
    pub snapshot: Snapshot,
    pub history: HistoryPlace,
    /// Of what is kept.
    pub card: Option<SavedCard>,
    /// By the members' seeds.
    pub states: BTreeMap<String, State>,
    pub warnings: Vec<Message>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Show {
    pub home: Home,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct OpenDesk {
    pub desk: Desk,
    /// The newest by default.
    #[serde(default)]
    pub id: Option<u32>,
}

/// A new Pokémon for its view, with the locked parts of the previous one.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct GeneratePokemon {
    pub enemy: RollPokemon,
    pub previous: Option<u32>,
    /// A share code, in place of a roll.
    pub code: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Alter {
    pub home: Home,
    /// The seed of the creature, where there are several.
    #[serde(default)]
    pub member: Option<String>,
    pub change: Alteration,
    /// Stores it even if changed rules alter more than was asked.
    #[serde(default)]
    pub accept: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Alteration {
    /// They are one step.
    Character(Vec<Revision>),
    Enemy(Vec<EnemyRevision>),
    Monster(FoeRevision),
    /// Its seed and portrait are not read.
    Player(Player),
    /// A new rolled portrait for a player.
    Face,
    /// PNG, JPEG, GIF or WebP.
    Picture(Bytes),
    State(StateChange),
    Scene(SceneChange),
    /// Back to one of a kept item's versions.
    Restore(u32),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum SceneChange {
    Reroll(u32),
    Lock {
        line: u32,
        on: bool,
    },
    Remove(u32),
    /// More or fewer of a line's monsters.
    Count {
        line: u32,
        by: i32,
    },
    /// Another monster in its place.
    Swap {
        line: u32,
        key: String,
    },
    Text {
        line: u32,
        field: LineField,
        text: String,
    },
    /// Such as `4 bandit, 1 bandit captain`.
    AddFoes(String),
    /// A library item's creatures. One that is kept alone stays the same creature in both places.
    AddKept(u32),
    /// Someone newly rolled.
    AddPerson {
        townsfolk: bool,
    },
    /// A roll on a free table, such as treasure.
    AddTable(String),
    /// Rates an encounter for other levels, or without any for the standing party.
    Party(Option<String>),
}

keyed_enum!(LineField { Text = "text", Description = "description", Note = "note" });

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ListVersions {
    pub id: u32,
}

/// A kept item as it was before a change.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Version {
    pub id: u32,
    /// Seconds since 1970.
    pub until: u32,
    pub summary: String,
    /// The change that ended it.
    pub before: Message,
}

/// What can be added to a character by hand.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct AddOptions {
    pub recipe: Recipe,
    pub kind: Kind,
    pub search: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Offers {
    pub total: u32,
    pub first: Vec<Offer>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Offer {
    pub entry: Entry,
    /// A subclass's class.
    pub parent: Option<String>,
    pub spell_level: Option<u8>,
    /// The rule that taking it would break.
    pub warning: Option<Message>,
}

/// What a Pokémon can become.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct GuideEnemy {
    pub enemy: Box<Enemy>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct EnemyGuide {
    pub share_code: String,
    pub boosts_per_level: u32,
    pub most_moves: u32,
    pub max_level: u32,
    /// Each with the level that teaches it, if one does. Those that it cannot learn come last.
    pub moves: Vec<Lesson>,
    pub abilities: Vec<Entry>,
    pub held_items: Vec<Entry>,
    pub evolutions: Vec<Evolution>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Lesson {
    pub known: Move,
    pub level: Option<u32>,
    pub learnable: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Evolution {
    pub key: String,
    pub name: String,
    pub level: Option<u32>,
    /// What else it takes.
    pub needs: String,
    pub gains: PerStat<i32>,
}

/// Puts it into a desk's history, as it is.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct PutOnDesk {
    pub desk: Desk,
    pub snapshot: Box<Snapshot>,
}
