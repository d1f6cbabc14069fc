//! Ability increases, and feats.

use hahmo_api::tables::Kind;
use hahmo_api::{Ability, Keyed, Part, Source};

use super::Roller;
use super::build::{Increase, Why};
use super::decider::Path;
use super::open_choice::Stage;
use super::scope::Scope;
use crate::rules::Id;

impl Roller<'_> {
    pub(super) fn draw_starting_feats(&mut self) {
        for slot in 0..self.settings.starting_feats as usize {
            if self.draw_feat(Path::new(Part::Feats, "feat").nth(slot), self.build.scope(Source::Settings)).is_none() {
                self.build.note_exhausted(Kind::Feat);
                return;
            }
        }
    }

    fn draw_feat(&mut self, path: Path, scope: Scope) -> Option<Id> {
        let build = &self.build;
        let legal = |id: Id| !build.holds(id) && build.may_draw(id) && build.qualifies(id, scope);
        let feat = self.decider.in_pool(path, self.rules.table(Kind::Feat), legal, |id| build.suits(id, scope))?;
        self.gain_drawn(feat, scope, path);
        self.settle(Stage::Other);
        Some(feat)
    }

    pub(super) fn take_increase(&mut self, class: usize) {
        let (id, level) = (self.build.classes[class].id, self.build.classes[class].level);
        let path = Path::new(Part::Feats, "increase").then(self.rules[id].salt).then(level);
        let chance = self.settings.feat_chance;
        let possible = |as_feat: u32| if as_feat == 1 { chance > 0 } else { as_feat == 0 && chance < 100 };
        let as_feat =
            self.decider.number(path, possible, |stream| Some((stream.between(1, 100) <= chance).into())) == Some(1);
        // With no feat to be had, the increase goes to the scores.
        let feat = as_feat
            .then(|| self.draw_feat(path.nth(0), Scope { owner: id, source: Source::Class, class: None }))
            .flatten();
        let mut abilities = Vec::new();
        for point in (1..=2).filter(|_| feat.is_none()) {
            let open: Vec<_> = Ability::ALL
                .iter()
                .copied()
                .filter(|ability| self.build.scores[*ability] < self.build.score_cap())
                .collect();
            let wanted = self.wanted_increase(&open, abilities.first().copied());
            if let Some(ability) =
                self.decider.one_of(path.nth(point), &open, |stream| wanted.or_else(|| stream.pick(&open)))
            {
                self.build.raise(ability, 1, self.build.score_cap(), Why::Rule("increase"));
                abilities.push(ability);
            }
        }
        self.build.increases.push(Increase { class, level, abilities, feat });
    }

    /// The first point goes to the greatest need. The second goes where it makes a score even, and so raises a modifier.
    fn wanted_increase(&self, open: &[Ability], first: Option<Ability>) -> Option<Ability> {
        let build = &self.build;
        let mut needed = build.priorities.iter().copied().filter(|ability| build.suited() && open.contains(ability));
        let odd = first.and_then(|_| needed.clone().find(|ability| build.scores[*ability] % 2 == 1));
        odd.or_else(|| needed.next())
    }
}
