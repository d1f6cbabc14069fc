//! Rolling six scores, and the bonuses that are known before they are assigned.

use hahmo_api::settings::{ScoreBonus, ScoreMethod, Settings};
use hahmo_api::{Ability, Keyed, Part, PerAbility};

use super::build::{Why, raised};
use super::decider::Path;
use super::{Few, Roller};
use crate::formula::Formula;
use crate::random::{Stream, mix};
use crate::rules::{Details, Effect};

pub type Scores = [i32; 6];

/// Six scores pack into one number in a recipe.
const MAX_SCORE: i32 = 99;
/// How seldom a background raises three scores in place of two.
const EVEN_ONE_IN: u32 = 4;

/// Every way to spend as much of the budget as can be spent.
fn point_buys(settings: &Settings) -> Vec<Scores> {
    /// Fills the places below `open`, each with the last score or a higher one.
    fn fill(prices: &[(i32, u32)], open: usize, left: u32, buy: &mut Scores, best: &mut (u32, Vec<Scores>)) {
        let Some(place) = open.checked_sub(1) else {
            if left < best.0 {
                *best = (left, Vec::new());
            }
            if left == best.0 {
                best.1.push(*buy);
            }
            return;
        };
        for (step, &(score, cost)) in prices.iter().enumerate().filter(|(_, (_, cost))| *cost <= left) {
            buy[place] = score;
            fill(&prices[..=step], place, left - cost, buy, best);
        }
    }
    let highest_first: Vec<_> = settings.point_costs.0.iter().rev().map(|(score, cost)| (*score, *cost)).collect();
    let mut best = (u32::MAX, Vec::new());
    fill(&highest_first, 6, settings.point_budget, &mut Scores::default(), &mut best);
    best.1
}

/// The scores of one attempt, highest first.
pub fn roll_scores(settings: &Settings, dice: Option<&Formula>, key: u64) -> Scores {
    let mut stream = Stream::new(key);
    let mut scores = match (settings.score_method, dice) {
        (ScoreMethod::Pool, _) => share_pool(settings, &mut stream),
        (ScoreMethod::Dice, Some(dice)) => {
            std::array::from_fn(|index| dice.roll(mix(key, index as u64)).clamp(1, MAX_SCORE))
        }
        (ScoreMethod::PointBuy, _) => stream.pick(&point_buys(settings)).unwrap_or(settings.score_array.0),
        (ScoreMethod::Array | ScoreMethod::Dice, _) => settings.score_array.0,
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
    random: Few<Bonus>,
    /// From rules that are already queued.
    foreseen: Few<Bonus>,
}

struct Bonus {
    ability: Ability,
    amount: i32,
    cap: i32,
}

impl Bonuses {
    pub fn applied_to(&self, ability: Ability, score: i32) -> i32 {
        let own = self.random.iter().chain(&self.foreseen).filter(|bonus| bonus.ability == ability);
        own.fold(score, |score, bonus| raised(score, bonus.amount, bonus.cap))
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
                    bonuses.random.push(Bonus { ability, amount, cap: self.build.score_cap() });
                }
            }
        }
        for gained in
            self.build.pending.iter().filter(|gained| gained.grant.condition.is_none() && self.is_due(**gained))
        {
            if let Effect::Raise { ability, amount, cap } = &gained.grant.effect {
                let amount = amount.whole(&self.build.facts(gained.scope));
                bonuses.foreseen.push(Bonus { ability: *ability, amount, cap: cap.unwrap_or(self.build.score_cap()) });
            }
        }
        bonuses
    }

    pub(super) fn background_raises_scores(&self) -> bool {
        self.settings.score_bonus == ScoreBonus::Race && self.rules.scores_come_from_background()
    }

    /// By 2 and 1, or by 1 each, among the background's three abilities. One that has none takes what the class needs.
    pub(super) fn raise_by_background(&mut self) {
        if !self.background_raises_scores() {
            return;
        }
        let (background, cap, suited) = (self.build.background, self.build.score_cap(), self.build.suited());
        let mut left = match &self.rules[background].details {
            Details::Background(own) if !own.is_empty() => Few::<_>::from_slice(own),
            _ => Few::from_slice(Ability::ALL),
        };
        let path = Path::new(Part::Scores, "background bonus");
        let is_even =
            self.decider.number(path, |kept| kept < 2, |stream| Some((stream.between(1, EVEN_ONE_IN) == 1).into()));
        for (nth, &amount) in if is_even == Some(1) { &[1, 1, 1][..] } else { &[2, 1] }.iter().enumerate() {
            let has_room = |ability: &Ability| self.build.scores[*ability] + amount <= cap;
            let wanted = self.build.priorities.iter().copied().find(|it| suited && left.contains(it) && has_room(it));
            let Some(ability) =
                self.decider.one_of(path.nth(nth), &left, |stream| wanted.or_else(|| stream.pick(&left)))
            else {
                return;
            };
            left.retain(|other| *other != ability);
            self.build.raise(ability, amount, cap, Why::Entry(background));
        }
    }

    pub(super) fn assign_scores(&mut self, scores: Scores, bonuses: &Bonuses) {
        self.build.base_scores = PerAbility::from_fn(|ability| scores[ability.index()]);
        self.build.scores = self.build.base_scores;
        for bonus in &bonuses.random {
            self.build.raise(bonus.ability, bonus.amount, bonus.cap, Why::Rule("random-bonus"));
        }
    }
}
