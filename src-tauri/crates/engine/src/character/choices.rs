//! `choose` rules. Each stays open, and makes its missing picks whenever its count has grown.

use hahmo_api::tables::Kind;
use hahmo_api::{Ability, Part, ProficiencyKind, Source, msg};

use super::build::{Why, raised};
use super::decider::Path;
use super::facts::View;
use super::open_choice::Stage;
use super::scope::{Gained, Scope};
use super::{Few, Roller};
use crate::rules::{AbilityChoice, Choice, Effect, Id, Pool};

/// No sensible rule asks for more; a wild formula stops here.
pub const MAX_PICKS: i32 = 200;

impl<'a> Roller<'a> {
    /// Runs rules and makes choices until none up to that stage is left.
    pub(super) fn settle(&mut self, last: Stage) {
        self.run_due_rules();
        loop {
            let due = self.build.choices.iter().enumerate().filter(|(_, choice)| choice.due);
            let next =
                due.map(|(index, choice)| (choice.stage.turn(), index)).min().filter(|(turn, _)| *turn <= last.turn());
            let Some((_, index)) = next else { return };
            self.make_picks(index);
        }
    }

    fn make_picks(&mut self, index: usize) {
        let open = &mut self.build.choices[index];
        (open.due, open.short) = (false, false);
        let (Gained { scope, grant }, begun, count) = (open.gained, open.begun, open.count());
        if !begun && open.replacing.is_none() && !self.build.view().meets(grant.condition.as_ref(), scope) {
            return;
        }
        self.build.choices[index].begun = true;
        let wanted = count.map_or(1, |count| count.whole(&self.build.facts(scope)).clamp(0, MAX_PICKS)) as usize;
        while self.build.choices[index].picks.len() + self.build.choices[index].abilities.len() < wanted {
            let picked = match &grant.effect {
                Effect::ChooseAbilities(choice) => {
                    self.pick_ability(index, choice).map(|it| self.build.choices[index].abilities.push(it))
                }
                Effect::Choose(choice) => {
                    self.pick_entry(index, choice).map(|id| self.build.choices[index].picks.push(id))
                }
                _ => self.pick_replacement(index).map(|id| self.build.choices[index].picks.push(id)),
            };
            if picked.is_none() {
                self.build.choices[index].short = true;
                return;
            }
            self.build.choices[index].drawn += 1;
            self.run_due_rules();
        }
    }

    pub(super) fn rule_path(&self, Gained { scope, grant }: Gained, part: Part) -> Path {
        Path::new(part, "rule").then(self.rules[scope.owner].salt).then(grant.salt)
    }

    fn next_path(&self, index: usize, part: Part) -> Path {
        let open = &self.build.choices[index];
        let part = match (part, open.gained.scope.source) {
            (Part::Languages | Part::Spells, _) => part,
            (_, Source::Race) if self.rules[open.gained.scope.owner].kind == Kind::Racial && part == Part::Features => {
                Part::Racials
            }
            (Part::Features, Source::Race) if self.rules[open.gained.scope.owner].kind != Kind::Feat => Part::Race,
            (Part::Features, Source::Race | Source::Feat) => Part::Feats,
            _ => part,
        };
        self.rule_path(open.gained, part).nth(open.drawn)
    }

    fn pick_entry(&mut self, index: usize, choice: &'a Choice) -> Option<Id> {
        let scope = self.build.choices[index].gained.scope;
        let kind = choice.among.kind;
        let part = match kind {
            Kind::Spell => Part::Spells,
            Kind::Language => Part::Languages,
            Kind::Proficiency => Part::Skills,
            Kind::Feat => Part::Feats,
            _ => Part::Features,
        };
        let path = self.next_path(index, part);
        let pool = &choice.among.pool;
        match kind {
            Kind::Spell => return self.pick_spell(index, choice, path),
            Kind::Language => return self.draw_language(path, scope, (!choice.among.open).then_some(pool)),
            Kind::Proficiency if choice.manner.expert => return self.pick_expertise(path, pool, scope.owner),
            _ => {}
        }

        let (rules, build) = (self.rules, &self.build);
        let legal = |id: Id| {
            !build.holds(id) && (choice.among.named.is_some() || build.may_draw(id)) && build.qualifies(id, scope)
        };
        let picks = &build.choices[index].picks;
        let prefer = choice
            .prefer
            .as_ref()
            .filter(|filter| build.suited() && !picks.iter().any(|id| filter.matches(&rules[*id])));
        let pool = match pool.ids().first() {
            Some(first) if kind == Kind::Proficiency && !pool.ids().iter().any(|id| legal(*id)) => {
                self.whole_kind(*first).unwrap_or(pool)
            }
            _ => pool,
        };
        let picked = self.decider.entry(
            path,
            |id| pool.contains(id) && legal(id),
            |stream, free| {
                let fitting = |id| free(id) && legal(id) && build.suits(id, scope);
                prefer
                    .and_then(|filter| pool.draw(stream, |id| filter.matches(&rules[id]) && fitting(id)))
                    .or_else(|| pool.draw_preferring(stream, |id| free(id) && legal(id), |id| build.suits(id, scope)))
            },
        )?;
        self.gain_drawn(picked, scope, path);
        Some(picked)
    }

    /// All skills for a skill, all tools for a tool.
    fn whole_kind(&self, id: Id) -> Option<&'a Pool> {
        match self.rules[id].proficiency()?.kind {
            ProficiencyKind::Skill => Some(&self.rules.pools.skills),
            ProficiencyKind::Tool => Some(&self.rules.pools.tools),
            _ => None,
        }
    }

    fn pick_replacement(&mut self, index: usize) -> Option<Id> {
        let open = &self.build.choices[index];
        let (replaced, scope) = (open.replacing?, open.gained.scope);
        let (rules, build) = (self.rules, &self.build);
        let path = self.next_path(index, Part::Skills).then(rules[replaced].salt);
        let same_group = |id: Id| rules[id].tool_group() == rules[replaced].tool_group();
        let picked = self.decider.in_pool(path, self.whole_kind(replaced)?, |id| !build.holds(id), same_group)?;
        self.gain_drawn(picked, scope, path);
        Some(picked)
    }

    fn pick_expertise(&mut self, path: Path, pool: &Pool, giver: Id) -> Option<Id> {
        let build = &self.build;
        let is_gifted = |id: Id| {
            let skill = build.rules[id].proficiency().filter(|it| build.suited() && it.kind == ProficiencyKind::Skill);
            skill.is_none_or(|skill| build.view().modifier(skill.ability) > 0)
        };
        let legal = |id: Id| build.find(id).is_some_and(|held| !held.expert) && pool.contains(id);
        // A pick among what is held takes nothing from a later one, so it need not be free.
        let picked = self.decider.entry(path, legal, |stream, _| pool.draw_preferring(stream, legal, is_gifted))?;
        self.build.find_mut(picked)?.expert = true;
        self.build.expertise.push((picked, giver));
        Some(picked)
    }

    fn pick_ability(&mut self, index: usize, choice: &AbilityChoice) -> Option<Ability> {
        let (open, build) = (&self.build.choices[index], &self.build);
        let scope = open.gained.scope;
        let (by, cap) =
            (choice.by.as_ref().map(|by| by.whole(&build.facts(scope))), choice.cap.unwrap_or(build.score_cap()));
        let unused = choice.among.iter().copied().filter(|ability| choice.repeat || !open.abilities.contains(ability));
        let allowed = |ability: &Ability| match by {
            None => !build.has_save(*ability),
            Some(by) => by >= 0 || self.stays_legal(*ability, by),
        };
        let mut legal: Few<_> = unused.filter(allowed).collect();
        if by.is_some_and(|by| by > 0) && legal.iter().any(|ability| build.scores[*ability] < cap) {
            legal.retain(|ability| build.scores[*ability] < cap);
        }
        // What a racial changes is luck; everything else is training, which can suit the class.
        let trained = build.suited() && self.rules[scope.owner].kind != Kind::Racial && by.is_none_or(|by| by > 0);
        let wanted = build.priorities.iter().copied().find(|ability| trained && legal.contains(ability));
        let path = self.next_path(index, Part::Features);
        let picked = self.decider.one_of(path, &legal, |stream| wanted.or_else(|| stream.pick(&legal)))?;
        match by {
            Some(by) => self.build.raise(picked, by, cap, Why::Entry(scope.owner)),
            None => self.build.saves.push((picked, scope.owner)),
        }
        Some(picked)
    }

    /// Whether the prerequisites of the classes and feats would survive a lower score.
    fn stays_legal(&self, ability: Ability, change: i32) -> bool {
        let build = &self.build;
        let mut scores = build.scores;
        scores[ability] = raised(scores[ability], change, build.score_cap());
        let multiclass = build.classes.len() > 1 && self.settings.prerequisites;
        let classes = build.classes.iter().filter(|_| multiclass).map(|class| class.id);
        classes.chain(build.of_kind(Kind::Feat).map(|held| held.id)).all(|id| {
            let scope = Scope { owner: id, ..build.scope(Source::Class) };
            View { scores: &scores, ..build.view() }.meets(self.rules[id].requires.as_ref(), scope)
        })
    }

    pub(super) fn note_short_choices(&mut self) {
        let short = self.build.choices.iter().filter(|choice| choice.short);
        let owners: Vec<_> = short.map(|choice| choice.gained.scope.owner).collect();
        for owner in owners {
            self.build.note(msg!("note-choice-short", name = &self.rules[owner].name));
        }
    }
}
