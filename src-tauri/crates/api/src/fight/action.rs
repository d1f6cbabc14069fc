//! What the game master does in a fight. Each is one undo step.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Plan, Stage, Until};
use crate::Snapshot;
use crate::keyed::keyed_enum;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum FightAction {
    Add(Box<Snapshot>),
    Join {
        name: String,
        initiative: Option<i32>,
        hit_points: Option<i32>,
    },
    Strike(Box<Plan>),
    Damage {
        id: u32,
        amount: u32,
    },
    Heal {
        id: u32,
        amount: u32,
    },
    /// The higher of the old and the new stays.
    Temporary {
        id: u32,
        amount: u32,
    },
    Condition {
        id: u32,
        name: String,
        on: bool,
        #[serde(default)]
        until: Option<Until>,
        /// Whose turns count. By default, for rounds whoever is acting, and otherwise the bearer.
        #[serde(default)]
        clock: Option<u32>,
    },
    /// Settles a prompt. Without a result, it is rolled.
    Answer {
        prompt: u32,
        success: Option<bool>,
    },
    /// The d20's face, or else whether a real die succeeded. With neither, it is rolled.
    DeathSave {
        id: u32,
        face: Option<u32>,
        #[serde(default)]
        success: Option<bool>,
    },
    Stage {
        id: u32,
        stage: Stage,
        by: i8,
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
    Mark {
        id: u32,
        mark: Mark,
        on: bool,
    },
    Correct {
        id: u32,
        correction: Correction,
    },
    SetInitiative {
        id: u32,
        initiative: Option<i32>,
    },
    /// All on its side take its initiative.
    ShareInitiative {
        id: u32,
    },
    RollInitiative,
    /// Which side is surprised, if either: the party's, or the other.
    Surprise {
        allies: Option<bool>,
    },
    /// Gives those their initiatives, and begins the first turn.
    Start {
        initiatives: Vec<(u32, i32)>,
    },
    Next,
    Previous,
    Remove {
        id: u32,
    },
    /// Those on the party's side who are not kept stay for the next fight. Foes who escaped go to the library.
    End {
        escaped: Vec<u32>,
    },
    Clear,
}

keyed_enum!(Mark { Ally = "ally", Hidden = "hidden" });

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Correction {
    Name(String),
    /// Empty for the usual one.
    PublicName(String),
    MaxHitPoints(Option<i32>),
    ArmorClass(Option<i32>),
    Temporary(u32),
}
