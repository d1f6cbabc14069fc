//! Gaining entries, and carrying out their rules as the levels come.

use hahmo_api::tables::Kind;

use super::Roller;
use super::build::{Held, Why};
use super::decider::Path;
use super::open_choice::OpenChoice;
use super::scope::{Gained, Scope};
use crate::rules::{Effect, Grant, Id, Manner};

impl<'a> Roller<'a> {
    /// Holds an entry that is not held yet, and queues its rules.
    pub(super) fn gain(&mut self, id: Id, scope: Scope) -> &mut Held<'a> {
        let entry = &self.rules[id];
        let scope = self.build.hold(id, scope).inner_scope(entry.kind);

        for grant in self.rules.grants(id) {
            if grant.level <= self.build.last_level && self.rules.replaced(self.settings, entry.kind, grant).is_none() {
                self.build.pending.push(Gained { scope, grant });
            }
        }
        self.build.held.last_mut().expect("it was just held")
    }

    pub(super) fn gain_drawn(&mut self, id: Id, scope: Scope, path: Path) -> &mut Held<'a> {
        let pick = self.decider.pick_id(path).filter(|_| !self.rules[id].is_stand_in());
        let held = self.gain(id, scope);
        (held.pick, held.drawn) = (pick, true);
        held
    }

    /// Before the scores and classes are known, only what cannot depend on them is given.
    pub(super) fn run_unconditional_gifts(&mut self) {
        let rules = self.rules;
        self.run_pending(|grant| match &grant.effect {
            Effect::Give { kind, entries, .. } => {
                let needs_scores = |id: &Id| *kind == Kind::Feature && rules[*id].requires.is_some();
                grant.condition.is_none() && !entries.iter().any(|(id, _)| needs_scores(id))
            }
            _ => false,
        });
    }

    pub(super) fn run_due_rules(&mut self) {
        self.run_pending(|_| true);
    }

    fn run_pending(&mut self, ready: impl Fn(&Grant) -> bool) {
        // Rules queue more rules as they run; those that must wait close ranks at the front.
        let (mut next, mut waiting) = (0, 0);
        while let Some(&gained) = self.build.pending.get(next) {
            next += 1;
            if self.is_due(gained) && ready(gained.grant) {
                self.run_rule(gained);
            } else {
                self.build.pending[waiting] = gained;
                waiting += 1;
            }
        }
        self.build.pending.truncate(waiting);
    }

    pub(super) fn is_due(&self, Gained { scope, grant }: Gained) -> bool {
        let level = self.build.level_in(scope);
        // A subclass may be named before its features begin.
        let subclass_waits = |class: usize| {
            let state = &self.build.classes[class];
            state.subclass == Some(scope.owner) && level < state.class.subclass_level
        };
        grant.level <= level && !scope.class.is_some_and(subclass_waits)
    }

    fn run_rule(&mut self, gained: Gained<'a>) {
        let Gained { scope, grant } = gained;
        let build = &mut self.build;
        match &grant.effect {
            Effect::Modify(modifier) => build.modify(gained, modifier),
            Effect::Defence { .. } => build.defences.push(gained),
            Effect::Coins(_) | Effect::Bundles(_) | Effect::Give { kind: Kind::Item, .. } => {
                build.gear_rules.push(gained)
            }
            Effect::Choose(choice) if choice.among.kind == Kind::Item => build.gear_rules.push(gained),
            Effect::Choose(_) | Effect::ChooseAbilities(_) => build.choices.push(OpenChoice::new(gained, None)),
            _ if !build.view().meets(grant.condition.as_ref(), scope) => {}
            Effect::Saves(abilities) => build.saves.extend(abilities.iter().map(|ability| (*ability, scope.owner))),
            Effect::Raise { .. } | Effect::Offer { .. } if !build.is_awake(scope.owner) => {}
            Effect::Offer { ability, score } => {
                let lacking = (score.whole(&build.facts(scope)) - build.scores[*ability]).max(0);
                build.raise(*ability, lacking, i32::MAX, Why::Entry(scope.owner));
            }
            Effect::RaiseExtra { score, amount } => {
                build.extra_terms.push((*score, amount.whole(&build.facts(scope)), Why::Entry(scope.owner)))
            }
            Effect::Give { kind: Kind::Table, entries, .. } => {
                entries.iter().for_each(|&(table, count)| self.roll_on_table(table, count, scope))
            }
            Effect::Raise { ability, amount, cap } => {
                build.raise(
                    *ability,
                    amount.whole(&build.facts(scope)),
                    cap.unwrap_or(build.score_cap()),
                    Why::Entry(scope.owner),
                );
            }
            Effect::Give { entries, manner, .. } => entries.iter().for_each(|(id, _)| self.give(*id, gained, manner)),
        }
    }

    fn give(&mut self, id: Id, gained: Gained<'a>, manner: &'a Manner) {
        let scope = gained.scope;
        let kind = self.rules[id].kind;
        if kind == Kind::Spell {
            return self.give_spell(id, scope, manner);
        }
        if manner.expert {
            self.build.expertise.push((id, scope.owner));
        }
        let replaceable = kind == Kind::Proficiency && !manner.expert && !self.rules.is_arms(id);
        match self.build.find_mut(id) {
            Some(_) if replaceable => self.build.choices.push(OpenChoice::new(gained, Some(id))),
            Some(held) => {
                held.expert |= manner.expert;
                held.fluency = 3;
            }
            None => {
                if kind != Kind::Feature || self.build.qualifies(id, scope) {
                    self.gain(id, scope).expert = manner.expert;
                }
            }
        }
    }
}
