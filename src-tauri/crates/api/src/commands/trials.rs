//! Trial fights, and what a change of rules does to the rolls.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Home, ImportTable, Logged};
use crate::settings::{Preset, Values};
use crate::tables::{Cells, Kind};
use crate::{Snapshot, State};

pub const USUAL_TRIALS: u32 = 1000;
pub const MAX_TRIALS: u32 = 100_000;
/// The levels at which a class, a race or a feat is measured.
pub const MEASURED_LEVELS: [u8; 4] = [1, 5, 11, 17];

/// The encounter there, and the party that would meet it, as they are now.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct MusterSides {
    pub home: Home,
}

/// All that trials need of the library, so that they can run apart from it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Sides {
    pub party: Vec<Contender>,
    pub foes: Vec<Contender>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Contender {
    /// One creature. A player is played by rolled characters of that class and level.
    pub creature: Snapshot,
    pub state: State,
}

/// The same request always gives the same result.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct RunTrials {
    pub profile: Option<String>,
    pub preset: Option<Preset>,
    pub set: Values,
    pub sides: Sides,
    /// By default 1,000.
    pub count: Option<u32>,
    pub seed: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Trials {
    pub count: u32,
    /// Chances, from 0 to 1.
    pub someone_drops: f64,
    pub party_falls: f64,
    /// The mean.
    pub rounds: f64,
    /// Four fights in five last from the first to the second.
    pub usual_rounds: [u32; 2],
}

/// One of those trials, blow by blow.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ReadTrial {
    pub trials: RunTrials,
    /// From 0.
    pub number: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct TrialStory {
    pub turns: Vec<Logged>,
    pub someone_drops: bool,
    pub party_falls: bool,
    pub rounds: u32,
}

/// The same seeds with and without a change that is not stored, for one entry.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct WeighChange {
    pub kind: Kind,
    /// Of a new row, none.
    pub key: Option<String>,
    pub change: RuleChange,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum RuleChange {
    Cells(Cells),
    Import(Box<ImportTable>),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Weighed {
    /// 0 for a kind that is not drawn.
    pub rolls: u32,
    /// How many of them had it. A new row has no before.
    pub drawn_before: Option<u32>,
    pub drawn: u32,
    /// Of a class, a race or a feat.
    pub might: Option<Might>,
    pub might_before: Option<Might>,
    pub bundled: Vec<Might>,
}

/// The means of characters who have it, at each of the measured levels.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Might {
    pub name: String,
    pub hit_points: [f32; 4],
    pub armor_class: [f32; 4],
    pub damage: [f32; 4],
}

impl Kind {
    /// Whether rolls can say how often its rows are drawn.
    pub fn is_counted(self) -> bool {
        self == Self::Species || (self.has_rules() && !matches!(self, Self::Action | Self::Rulebook))
    }
}
