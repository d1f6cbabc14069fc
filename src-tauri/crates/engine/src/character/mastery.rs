//! Which weapons a character has mastered, and what that adds to an attack.

use std::cmp::Reverse;

use hahmo_api::tables::Kind;
use hahmo_api::{Mastery, Source};

use super::attacks::Strike;
use super::facts::View;
use super::numbers::any;
use crate::random::mix;
use crate::rules::{Id, Target};

impl View<'_, '_> {
    /// The one in hand first, then the best of those that are carried.
    pub fn mastered(self) -> Vec<Id> {
        let (build, rules, mut mastered) = (self.build, self.build.rules, Vec::new());
        for (_, modifier, count) in self.active(Target::Masteries, any) {
            let is_open = |id: &Id| {
                rules[*id].item().is_some_and(|item| item.mastery.is_some())
                    && build.is_proficient_with(*id)
                    && modifier.filter.as_ref().is_none_or(|filter| filter.matches(&rules[*id]))
                    && !mastered.contains(id)
            };
            let mut open: Vec<_> = rules.ids(Kind::Item).filter(is_open).collect();
            let is_carried = |id: Id| build.find(id).is_some_and(|held| held.count > 0);
            let worth =
                |id: Id| is_carried(id).then(|| build.weapon_worth(id)).flatten().map(|worth| (worth * 10.0) as i32);
            open.sort_by_cached_key(|id| {
                (self.loadout.weapon != Some(*id), Reverse(worth(*id)), mix(build.seed, rules[*id].salt))
            });
            mastered.extend(open.into_iter().take(count.max(0) as usize));
        }
        mastered
    }

    pub fn mastery(self, strike: &Strike) -> Option<Mastery> {
        let (rules, weapon) = (self.build.rules, strike.subject.row);
        let id = weapon.item()?.mastery.filter(|_| self.mastered().iter().any(|own| rules[*own].key == weapon.key))?;
        let (view, scope) = (View { attack_modifier: strike.modifier, ..self }, self.build.scope(Source::Class));
        let facts = rules[id].action()?;
        Some(Mastery {
            entry: view.entry(id, scope, None),
            save: facts.save,
            dc: facts.dc.as_ref().map(|dc| dc.whole(&view.facts(scope))),
            condition: facts.condition.clone(),
        })
    }
}
