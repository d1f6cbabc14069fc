//! Trial rolls, stopped as soon as the counted things are decided.

use std::collections::BTreeMap;

use hahmo_api::settings::Settings;
use hahmo_api::tables::Kind;
use hahmo_api::{CharacterOdds, Keyed, Recipe, Result, ToolGroup};

use super::Roller;
use super::decider::Decider;
use crate::{Rules, nth_seed};

/// The same settings always give the same odds, so a chart moves only when a setting does.
pub fn odds(rules: &Rules, settings: &Settings, rolls: u32) -> Result<CharacterOdds> {
    let mut odds = CharacterOdds { rolls, ..CharacterOdds::default() };
    let [mut scores, mut sums, mut class_counts] = [const { BTreeMap::<i32, u32>::new() }; 3];
    let mut extras = vec![BTreeMap::<i32, u32>::new(); rules.ids(Kind::Score).count()];
    for trial in 0..rolls {
        let recipe = Recipe { seed: nth_seed("odds", trial.into()), ..Recipe::default() };
        let mut roller = Roller::new(rules, settings, &recipe, Decider::new(rules, &recipe));
        roller.begin()?;
        roller.first_level_choices();
        let build = &roller.build;

        build.base_scores.iter().for_each(|(_, score)| *scores.entry(*score).or_default() += 1);
        *sums.entry(build.base_scores.iter().map(|(_, score)| score).sum()).or_default() += 1;
        *class_counts.entry(build.classes.len() as i32).or_default() += 1;
        for held in build.of_kind(Kind::Language).filter(|held| held.drawn && build.mother_tongue != Some(held.id)) {
            odds.languages[rules[held.id].rarity().index()][usize::from(held.fluency) - 1] += 1;
        }
        for (id, counts) in rules.ids(Kind::Score).zip(&mut extras) {
            *counts.entry(build.extra_score(id).unwrap_or(0)).or_default() += 1;
        }
        for slot in &build.background_slots {
            odds.background_slots[rules[*slot].tool_group().map_or(ToolGroup::ALL.len(), ToolGroup::index)] += 1;
        }
    }
    [odds.scores, odds.score_sums, odds.class_counts] =
        [scores, sums, class_counts].map(|counts| counts.into_iter().collect());
    odds.extra_scores = rules
        .ids(Kind::Score)
        .zip(extras)
        .map(|(id, counts)| (rules[id].name.clone(), counts.into_iter().collect()))
        .collect();
    Ok(odds)
}
