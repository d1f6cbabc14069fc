//! What a group adds to every sheet: extra scores, and rolls on its own tables.

use std::collections::BTreeMap;

use hahmo_api::tables::Kind;
use hahmo_api::{Ability, ExtraScore, Part, Save, Section, Source, msg};

use super::Roller;
use super::build::{Build, Why};
use super::decider::Path;
use super::numbers::{Tally, about};
use super::scope::Scope;
use super::sheet::Writer;
use crate::formula::Word;
use crate::rules::{Id, Target};

const MAX_SCORE: u32 = 99;

impl Build<'_> {
    pub fn extra_score(&self, id: Id) -> Option<i32> {
        let terms = self.extra_terms.iter().filter(|(own, ..)| *own == id);
        terms.map(|(_, value, _)| *value).reduce(i32::saturating_add).map(|score| score.max(1))
    }

    /// A formula names the score by its key, and the modifier by its short name.
    pub fn extra_named(&self, name: Word) -> Option<i32> {
        self.rules.ids(Kind::Score).find_map(|id| {
            let (entry, score) = (&self.rules[id], self.extra_score(id)?);
            if entry.key_word == name {
                Some(score)
            } else {
                (entry.score()?.short_word == name).then(|| Ability::modifier(score))
            }
        })
    }
}

impl Roller<'_> {
    pub(super) fn roll_extra_scores(&mut self) {
        for id in self.rules.ids(Kind::Score) {
            let Some(dice) = self.rules[id].score().map(|score| &score.dice) else { continue };
            let path = Path::new(Part::Scores, "extra score").then(self.rules[id].salt);
            let rolled = dice.roll(self.decider.key(path)).clamp(1, MAX_SCORE as i32) as u32;
            let score =
                self.decider.number(path, |kept| (1..=MAX_SCORE).contains(&kept), |_| Some(rolled)).unwrap_or(rolled);
            self.build.extra_terms.push((id, score as i32, Why::Rule("rolled")));
        }
    }

    pub(super) fn roll_sheet_tables(&mut self) {
        for key in &self.settings.sheet_tables.0 {
            match self.rules.find(Kind::Table, key) {
                Some(table) => self.roll_on_table(table, 1, self.build.scope(Source::Settings)),
                None => self.build.note(msg!("note-table-missing", name = key)),
            }
        }
        if !self.settings.sheet_tables.0.is_empty() {
            self.follow_scores();
        }
    }

    /// Further results, for a table that was rolled on before.
    pub(super) fn roll_on_table(&mut self, table: Id, count: u32, scope: Scope) {
        let Some(pool) = self.rules.children(table) else { return };
        for _ in 0..count {
            let build = &self.build;
            let earlier = build.of_kind(Kind::Table).filter(|held| build.rules[held.id].parent == Some(table)).count();
            let path = Path::new(Part::Tables, "table").then(self.rules[table].salt).nth(earlier);
            let Some(result) =
                self.decider.in_pool(path, pool, |id| !build.holds(id) && build.qualifies(id, scope), |_| true)
            else {
                return;
            };
            self.gain_drawn(result, scope, path);
        }
    }
}

impl Writer<'_, '_> {
    pub fn extra_scores(&mut self) -> BTreeMap<String, ExtraScore> {
        let (view, rules) = (self.view, self.view.build.rules);
        let extra = |id: Id| {
            let (entry, score) = (&rules[id], view.build.extra_score(id)?);
            let terms = view.build.extra_terms.iter().filter(|(own, ..)| *own == id);
            self.number(
                "score",
                &entry.key,
                terms.fold(view.tally(), |tally, &(_, value, why)| Tally::with(tally, value, why)),
            );
            let save = view.finish(
                view.tally().with(Ability::modifier(score), Why::Entry(id)),
                Target::Saves,
                about(rules, id),
            );
            let extra = ExtraScore {
                name: entry.name.clone(),
                short: entry.score()?.short.clone(),
                description: view.entry(id, view.build.scope(Source::Settings), None).description,
                score,
                modifier: Ability::modifier(score),
                save: Save { bonus: self.number("save", &entry.key, save), proficient: false },
            };
            Some((entry.key.to_string(), extra))
        };
        rules.ids(Kind::Score).filter_map(extra).collect()
    }

    pub fn sections(&self) -> Vec<Section> {
        let (build, mut sections) = (self.view.build, Vec::<Section>::new());
        for held in build.of_kind(Kind::Table) {
            let Some(table) = build.rules[held.id].parent.map(|id| &build.rules[id]) else { continue };
            match sections.iter_mut().find(|section| section.key == table.key) {
                Some(section) => section.results.push(self.held(held)),
                None => sections.push(Section {
                    key: table.key.clone(),
                    name: table.name.clone(),
                    results: vec![self.held(held)],
                }),
            }
        }
        sections
    }
}
