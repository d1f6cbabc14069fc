//! Rolling six scores, and the bonuses that are known before they are assigned.

use std::sync::LazyLock;

use hahmo_api::settings::{ScoreBonus, ScoreMethod, Settings};
use hahmo_api::{Ability, Keyed, Part, PerAbility};

use super::build::{Why, raised};
use super::decider::Path;
use super::{Few, Roller};
use crate::formula::Formula;
use crate::random::{Stream, mix};
use crate::rules::Effect;

pub type Scores = [i32; 6];

const STANDARD_ARRAY: Scores = [15, 14, 13, 12, 10, 8];
const POINT_BUDGET: i32 = 27;
const POINT_COSTS: [(i32, i32); 8] = [(15, 9), (14, 7), (13, 5), (12, 4), (11, 3), (10, 2), (9, 1), (8, 0)];
/// Six scores pack into one number in a recipe.
const MAX_SCORE: i32 = 99;

/// Every way to spend the whole budget.
static POINT_BUYS: LazyLock<Vec<Scores>> = LazyLock::new(|| {
    let buys = (0..8_usize.pow(6)).map(|code| std::array::from_fn::<_, 6, _>(|place| code >> (3 * place) & 7));
    let spent = |buy: &[usize; 6]| buy.iter().map(|step| POINT_COSTS[*step].1).sum::<i32>();
    buys.filter(|buy| buy.is_sorted() && spent(buy) == POINT_BUDGET)
        .map(|buy| buy.map(|step| POINT_COSTS[step].0))
        .collect()
});

/// The scores of one attempt, highest first.
pub fn roll_scores(settings: &Settings, dice: Option<&Formula>, key: u64) -> Scores {
    let mut stream = Stream::new(key);
    let mut scores = match (settings.score_method, dice) {
        (ScoreMethod::Pool, _) => share_pool(settings, &mut stream),
        (ScoreMethod::Dice, Some(dice)) => {
            std::array::from_fn(|index| dice.roll(mix(key, index as u64)).clamp(1, MAX_SCORE))
        }
        (ScoreMethod::PointBuy, _) => stream.pick(&POINT_BUYS).unwrap_or(STANDARD_ARRAY),
        _ => STANDARD_ARRAY,
    };
    scores.sort_unstable_by(|a, b| b.cmp(a));
    scores
}

fn share_pool(settings: &Settings, stream: &mut Stream) -> Scores {
    let Settings { pool, pool_variance, min_score, max_score, .. } = *settings;
    let room = max_score - min_score;
    let mut left = stream.between(pool - pool_variance, pool + pool_variance) - 6 * min_score;
    std::array::from_fn(|index| {
        let later_can_absorb = room * (5 - index as u32);
        let share = stream.between(0, left.min(room)).max(left.saturating_sub(later_can_absorb));
        left -= share;
        (min_score + share) as i32
    })
}

pub fn pack(scores: Scores) -> u64 {
    scores.iter().fold(0, |packed, score| packed * 100 + *score as u64)
}

pub fn unpack(packed: u64) -> Scores {
    std::array::from_fn(|index| (packed / 100_u64.pow(5 - index as u32) % 100).max(1) as i32)
}

/// What will be added to the assigned scores by the first level, whichever classes come.
#[derive(Default)]
pub struct Bonuses {
    random: Few<(Ability, i32)>,
    /// Ability, amount and cap, from rules that are already queued.
    foreseen: Few<(Ability, i32, i32)>,
}

impl Bonuses {
    pub fn applied_to(&self, ability: Ability, score: i32) -> i32 {
        let all =
            self.random.iter().map(|&(ability, amount)| (ability, amount, 20)).chain(self.foreseen.iter().copied());
        all.filter(|(own, ..)| *own == ability).fold(score, |score, (_, amount, cap)| raised(score, amount, cap))
    }
}

impl Roller<'_> {
    pub(super) fn roll_score_bonuses(&mut self) -> Bonuses {
        let mut bonuses = Bonuses::default();
        if self.settings.score_bonus == ScoreBonus::Random {
            let mut left = Few::<_>::from_slice(Ability::ALL);
            for amount in [2, 1] {
                let path = Path::new(Part::Scores, "bonus").nth(amount as usize);
                if let Some(ability) = self.decider.one_of(path, &left, |stream| stream.pick(&left)) {
                    left.retain(|other| *other != ability);
                    bonuses.random.push((ability, amount));
                }
            }
        }
        for gained in
            self.build.pending.iter().filter(|gained| gained.grant.condition.is_none() && self.is_due(**gained))
        {
            if let Effect::Raise { ability, amount, cap } = &gained.grant.effect {
                bonuses.foreseen.push((*ability, amount.whole(&self.build.facts(gained.scope)), *cap));
            }
        }
        bonuses
    }

    pub(super) fn assign_scores(&mut self, scores: Scores, bonuses: &Bonuses) {
        self.build.base_scores = PerAbility::from_fn(|ability| scores[ability.index()]);
        self.build.scores = self.build.base_scores;
        for &(ability, amount) in &bonuses.random {
            self.build.raise(ability, amount, 20, Why::Rule("random-bonus"));
        }
    }
}
