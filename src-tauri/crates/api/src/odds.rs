//! How often each outcome came up in trial rolls.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{PerStat, Text};

/// Outcomes in rising order, each with its count.
pub type Histogram = Vec<(i32, u32)>;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct CharacterOdds {
    pub rolls: u32,
    /// Before bonuses.
    pub scores: Histogram,
    pub score_sums: Histogram,
    /// Drawn languages by rarity, then by fluency.
    pub languages: [[u32; 3]; 3],
    /// A background's tools by group, then its languages.
    pub background_slots: [u32; 5],
    pub class_counts: Histogram,
    /// By name.
    pub extra_scores: Vec<(Text, Histogram)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct EnemyOdds {
    pub rolls: u32,
    pub name: Text,
    pub level: u32,
    pub stats: PerStat<StatRange>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Type)]
pub struct StatRange {
    pub least: u32,
    /// Nine rolls in ten fall from `low` to `high`.
    pub low: u32,
    pub median: u32,
    pub high: u32,
    pub most: u32,
}
