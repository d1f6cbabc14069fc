//! Which classes a set of scores can serve, and how to assign the scores to serve them best.

use std::sync::LazyLock;

use hahmo_api::{Ability, Keyed, PerAbility, Source};

use super::build::Build;
use super::facts::View;
use super::scope::Scope;
use super::scores::{Bonuses, Scores};
use crate::random::Stream;
use crate::rules::Id;

/// For each ability, which of the six scores it gets.
type Order = [u8; 6];

const AS_GIVEN: Order = [0, 1, 2, 3, 4, 5];

static ORDERS: LazyLock<Vec<Order>> = LazyLock::new(|| {
    let order = |mut code: usize| {
        let mut left = AS_GIVEN.to_vec();
        std::array::from_fn(|_| {
            let index = code % left.len();
            code /= left.len();
            left.remove(index)
        })
    };
    (0..720).map(order).collect()
});

/// The ways of assigning six scores that are still open.
pub struct Fit<'b, 'a> {
    build: &'b Build<'a>,
    scores: Scores,
    /// What each score becomes in each ability, with its bonuses.
    finals: [Scores; 6],
    orders: Vec<Order>,
}

impl<'b, 'a> Fit<'b, 'a> {
    /// `assigned` scores stay where they are.
    pub fn new(build: &'b Build<'a>, scores: Scores, assigned: bool, bonuses: &Bonuses) -> Self {
        let finals =
            std::array::from_fn(|ability| scores.map(|score| bonuses.applied_to(Ability::ALL[ability], score)));
        // Equal scores are interchangeable, so only the orders that keep them in line are needed.
        let distinct = |order: &&Order| {
            (0..6).all(|a| {
                (a + 1..6).all(|b| order[a] < order[b] || scores[order[a] as usize] != scores[order[b] as usize])
            })
        };
        let orders = if assigned { vec![AS_GIVEN] } else { ORDERS.iter().filter(distinct).copied().collect() };
        Self { build, scores, finals, orders }
    }

    /// For each open order, whether it meets the class's prerequisite.
    fn verdicts(&self, class: Id) -> Vec<bool> {
        let Some(requires) = &self.build.rules[class].requires else { return vec![true; self.orders.len()] };
        let scope = Scope { owner: class, ..self.build.scope(Source::Class) };
        let asked: Vec<_> = (0..6).filter(|ability| requires.mentions(Ability::ALL[*ability])).collect();
        // A prerequisite names an ability or two, so most orders look the same to it.
        let mut known = vec![None; 6_usize.pow(asked.len() as u32)];
        let verdict = |order: &Order| {
            let code = asked.iter().fold(0, |code, ability| code * 6 + usize::from(order[*ability]));
            *known[code].get_or_insert_with(|| {
                let scores =
                    PerAbility::from_fn(|ability| self.finals[ability.index()][usize::from(order[ability.index()])]);
                View { scores: &scores, ..self.build.view() }.meets(Some(requires), scope)
            })
        };
        self.orders.iter().map(verdict).collect()
    }

    fn keep(&mut self, mut verdicts: impl Iterator<Item = bool>) {
        self.orders.retain(|_| verdicts.next().unwrap_or(false));
    }

    pub fn allows(&self, class: Id) -> bool {
        self.verdicts(class).contains(&true)
    }

    /// Closes the orders that fail the class. False when none is left.
    pub fn require(&mut self, class: Id) -> bool {
        self.keep(self.verdicts(class).into_iter());
        !self.orders.is_empty()
    }

    /// Keeps the orders that meet as many of the candidates as are wanted, or as can be; returns that number.
    pub fn aim_for(&mut self, candidates: impl Iterator<Item = Id>, wanted: usize) -> usize {
        let mut met = vec![0; self.orders.len()];
        for class in candidates {
            met.iter_mut().zip(self.verdicts(class)).for_each(|(met, verdict)| *met += usize::from(verdict));
        }
        let reachable = met.iter().copied().max().unwrap_or(0).min(wanted);
        self.keep(met.iter().map(|met| *met >= reachable));
        reachable
    }

    /// The open order that best serves the needs, at random among equals.
    pub fn best(&self, needs: &PerAbility<i32>, stream: &mut Stream) -> Scores {
        let assigned = |order: &Order| order.map(|index| self.scores[usize::from(index)]);
        let worth =
            |order: &Order| needs.iter().map(|(ability, need)| need * assigned(order)[ability.index()]).sum::<i32>();
        let most = self.orders.iter().map(worth).max();
        let best: Vec<_> = self.orders.iter().filter(|order| Some(worth(order)) == most).collect();
        stream.pick(&best).map_or(self.scores, assigned)
    }
}

/// With no prerequisite to meet, the highest score simply goes to the greatest need.
pub fn assign_by_need(highest_first: Scores, needs: &PerAbility<i32>, stream: &mut Stream) -> Scores {
    let mut abilities: [Ability; 6] = std::array::from_fn(|index| Ability::ALL[index]);
    stream.shuffle(&mut abilities);
    abilities.sort_by_key(|ability| -needs[*ability]);
    let mut assigned = [0; 6];
    abilities.iter().zip(highest_first).for_each(|(ability, score)| assigned[ability.index()] = score);
    assigned
}
