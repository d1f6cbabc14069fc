//! Rules that span several settings. Each refusal names the way out.

use super::{Setting, Settings};
use crate::{Result, refuse};

/// Settings whose weights are relative to each other.
pub const WEIGHT_GROUPS: [&[&str]; 3] = [
    &["background.other_weights.tool", "background.other_weights.language"],
    &[
        "background.tool_weights.artisan",
        "background.tool_weights.gaming_set",
        "background.tool_weights.instrument",
        "background.tool_weights.other",
    ],
    &["languages.rarity_weights.common", "languages.rarity_weights.rare", "languages.rarity_weights.legendary"],
];

impl Settings {
    pub(super) fn validate(&self) -> Result<()> {
        let Self { pool, pool_variance: variance, min_score: min, max_score: max, .. } = *self;
        if min > max {
            return Err(refuse!("scores-crossed", min = min, max = max).at("abilities.min"));
        }
        if 2 * variance > 6 * (max - min) {
            let possible = (6 * min..=6 * max).contains(&pool);
            let most = if possible { (pool - 6 * min).min(6 * max - pool) } else { 3 * (max - min) };
            return Err(refuse!("variance-too-wide", min = min, max = max, most = most).at("abilities.variance"));
        }
        if pool < 6 * min + variance {
            let error = refuse!("pool-too-small", min = min, variance = variance, pool = 6 * min + variance);
            return Err(error.at("abilities.pool"));
        }
        if pool + variance > 6 * max {
            let most = (6 * max).saturating_sub(variance);
            return Err(refuse!("pool-too-large", max = max, variance = variance, pool = most).at("abilities.pool"));
        }
        let cheapest = 6 * self.point_costs.0.values().min().copied().unwrap_or(0);
        if self.point_budget < cheapest {
            return Err(refuse!("points-too-few", least = cheapest).at("abilities.points"));
        }
        if self.min_level > self.max_level {
            return Err(refuse!("levels-crossed", min = self.min_level, max = self.max_level).at("level.min"));
        }
        if self.min_classes > self.max_classes {
            let error = refuse!("class-counts-crossed", min = self.min_classes, max = self.max_classes);
            return Err(error.at("multiclass.min"));
        }
        let is_zero = |key: &&str| Setting::find(key).is_ok_and(|setting| self.text(setting) == "0");
        match WEIGHT_GROUPS.iter().find(|keys| keys.iter().all(is_zero)) {
            Some(keys) => Err(refuse!("weights-all-zero").at(keys[0])),
            None => Ok(()),
        }
    }
}
