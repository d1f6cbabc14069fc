//! Pokémon have no XP to budget with, so their level is found by trials.

use std::collections::BTreeMap;

use hahmo_api::commands::{Handle, Levels, RunTrials};
use hahmo_api::{Difficulty, Result, SceneOrder, Snapshot, msg, refuse};

use crate::Service;
use crate::support::seed_or_random;

const TRIALS_A_LEVEL: u32 = 200;
/// Other groups are tried while none is this near, in points of danger.
const NEAR_ENOUGH: f64 = 12.0;
const GROUPS_TRIED: u64 = 4;

impl Service {
    /// Danger is the chance that someone drops plus the chance that the party falls, in percent.
    pub fn roll_to_difficulty(&self, order: SceneOrder, locked: Snapshot, difficulty: Difficulty) -> Result<Snapshot> {
        let (profile, preset, set, seed) = match order.clone() {
            SceneOrder::Pokemon(it) => (it.enemy.profile, it.enemy.preset, it.enemy.set, it.enemy.seed),
            SceneOrder::Trainer(it) => (it.profile, it.preset, it.set, it.seed),
            _ => return Err(refuse!("difficulty-of-pokemon").at("difficulty")),
        };
        let seed = seed_or_random(seed.as_deref())?;
        let trials = RunTrials { profile, preset, set, seed, count: Some(TRIALS_A_LEVEL), ..RunTrials::default() };
        let settings = self.settings(trials.profile.as_deref(), trials.preset, &trials.set)?;
        let wanted = f64::from(match difficulty {
            Difficulty::Low => settings.low_danger,
            Difficulty::Moderate => settings.moderate_danger,
            Difficulty::High | Difficulty::Beyond => settings.high_danger,
        });
        let mut best = None::<(f64, Snapshot)>;
        for group in 0..GROUPS_TRIED {
            let (seed, mut levels) = (hahmo_engine::nth_seed(&trials.seed, group), 1..settings.max_enemy_level + 1);
            while !levels.is_empty() {
                let level = levels.start.midpoint(levels.end - 1);
                let rolled = self.roll_scene(at_level(order.clone(), level, &seed), locked.clone())?;
                let sides = self.muster(&rolled, &BTreeMap::new())?;
                if sides.party.is_empty() {
                    return Err(refuse!("no-pokemon-party").at("difficulty"));
                }
                let found = self.handle(RunTrials { sides, ..trials.clone() })?;
                let over = 100.0 * (found.someone_drops + found.party_falls) - wanted;
                levels = if over > 0.0 { levels.start..level } else { level + 1..levels.end };
                if best.as_ref().is_none_or(|(gap, _)| over.abs() < gap.abs()) {
                    best = Some((over, rolled));
                }
            }
            if best.as_ref().is_some_and(|(gap, _)| gap.abs() <= NEAR_ENOUGH) {
                break;
            }
        }
        let (gap, mut rolled) = best.unwrap_or_default();
        if let Some(scene) = rolled.scene.as_mut().filter(|_| gap.abs() > NEAR_ENOUGH) {
            scene.remarks.push(if gap > 0.0 { msg!("danger-above") } else { msg!("danger-below") });
        }
        Ok(rolled)
    }
}

fn at_level(mut order: SceneOrder, level: u32, seed: &str) -> SceneOrder {
    let asked = (Some(Levels::Number(level.into())), Some(seed.to_owned()));
    match &mut order {
        SceneOrder::Pokemon(it) => (it.enemy.level, it.enemy.seed) = asked,
        SceneOrder::Trainer(it) => (it.level, it.seed) = asked,
        _ => {}
    }
    order
}
