//! Race, subrace, racials and background.

use hahmo_api::settings::RacialSource;
use hahmo_api::tables::Kind;
use hahmo_api::{Part, Result, Source, msg};

use super::Roller;
use super::decider::{Path, Value};
use super::scope::Scope;
use crate::random::Stream;
use crate::rules::{Details, Effect, Id, Pool};

const RACE: Path = Path::new(Part::Race, "race");
const SUBRACE: Path = Path::new(Part::Race, "subrace");
pub const BACKGROUND: Path = Path::new(Part::Background, "background");
const LATER_BACKGROUND: Path = Path::new(Part::Background, "later background");
const SIZE: Path = Path::new(Part::Race, "size");
const OTHER_SIZE_ONE_IN: u32 = 10;
const RACIAL: Path = Path::new(Part::Racials, "racial");

impl Roller<'_> {
    pub(super) fn roll_origin(&mut self) -> Result<()> {
        self.roll_race()?;
        // A townsperson's pin and path are the trade's.
        let (pinned, path) = if self.recipe.townsfolk {
            (None, LATER_BACKGROUND)
        } else {
            (self.recipe.pins.background.as_deref(), BACKGROUND)
        };
        let pinned = pinned.map(|text| self.rules.require(Kind::Background, text, "background"));
        self.build.background = self.draw_from_table(path, Kind::Background, pinned.transpose()?);
        self.gain_drawn(self.build.background, self.build.scope(Source::Background), path);
        self.draw_racials(self.build.scope(Source::Race));
        self.run_unconditional_gifts();
        Ok(())
    }

    pub(super) fn roll_race(&mut self) -> Result<()> {
        let rules = self.rules;
        for book in rules.ids(Kind::Rulebook) {
            self.gain(book, self.build.scope(Source::Settings));
        }
        let (pinned_race, pinned_subrace) = match self.recipe.pins.race.as_deref() {
            None => (None, None),
            Some(text) => match rules.find(Kind::Subrace, text).filter(|_| rules.find(Kind::Race, text).is_none()) {
                Some(subrace) if rules[subrace].parent.is_some() => (rules[subrace].parent, Some(subrace)),
                _ => (Some(rules.require(Kind::Race, text, "race")?), None),
            },
        };
        self.build.race = self.draw_from_table(RACE, Kind::Race, pinned_race);
        let scope = self.build.scope(Source::Race);
        self.gain_drawn(self.build.race, scope, RACE);
        self.roll_size();
        self.build.subrace = self.draw_subrace(pinned_subrace, scope);
        if let Some(subrace) = self.build.subrace {
            self.gain_drawn(subrace, scope, SUBRACE);
        }
        Ok(())
    }

    fn roll_size(&mut self) {
        let Some(race) = self.rules[self.build.race].race() else { return };
        let draw = |stream: &mut Stream| Some((stream.between(1, OTHER_SIZE_ONE_IN) == 1).into());
        let other = race.other_size.filter(|_| self.decider.number(SIZE, |kept| kept < 2, draw) == Some(1));
        self.build.size = other.unwrap_or(race.size);
    }

    pub(super) fn draw_from_table(&mut self, path: Path, kind: Kind, pinned: Option<Id>) -> Id {
        let (rules, build) = (self.rules, &self.build);
        if let Some(pinned) = pinned {
            self.decider.record(path, Value::Entry(pinned), true);
            return pinned;
        }
        let drawn = self.decider.entry(
            path,
            |id| rules[id].kind == kind && !rules[id].is_stand_in(),
            |stream, _| {
                rules.table(kind).draw_preferring(stream, |id| build.may_draw(id), |id| !self.shunned.contains(&id))
            },
        );
        drawn.unwrap_or_else(|| self.stand_in(kind))
    }

    pub(super) fn stand_in(&mut self, kind: Kind) -> Id {
        self.build.note(msg!("note-empty-table", kind = kind.label()));
        self.rules.stand_in(kind)
    }

    fn draw_subrace(&mut self, pinned: Option<Id>, scope: Scope) -> Option<Id> {
        if let Some(pinned) = pinned {
            self.decider.record(SUBRACE, Value::Entry(pinned), true);
            return Some(pinned);
        }
        let build = &self.build;
        self.decider.in_pool(SUBRACE, self.rules.children(build.race)?, |id| build.qualifies(id, scope), |_| true)
    }

    pub(super) fn unsuited_racials(&self) -> Vec<Id> {
        let drawn = self.build.of_kind(Kind::Racial).filter(|held| held.drawn);
        drawn.filter(|held| !self.build.suits(held.id, held.scope)).map(|held| held.id).collect()
    }

    /// One that raises scores, but not the one that the class needs most.
    pub(super) fn unsuited_background(&self) -> Option<Id> {
        let (build, is_free) = (&self.build, self.recipe.pins.background.is_none());
        let Details::Background(abilities) = &self.rules[build.background].details else { return None };
        let misses = !abilities.is_empty() && !abilities.contains(build.priorities.first()?);
        (is_free && build.suited() && self.background_raises_scores() && misses).then_some(build.background)
    }

    fn draw_racials(&mut self, scope: Scope) {
        let rules = self.rules;
        let count = self.settings.racial_count as usize;
        let own_count = match self.settings.racial_source {
            RacialSource::Own => return,
            RacialSource::Mixed => count.div_ceil(2),
            RacialSource::Any => 0,
        };
        let grants = [self.build.race].into_iter().chain(self.build.subrace).flat_map(|id| rules.grants(id));
        let given = grants.filter(|grant| grant.level <= 1).flat_map(|grant| match &grant.effect {
            Effect::Give { kind: Kind::Racial, entries, .. } => &entries[..],
            _ => &[],
        });
        let own: &Pool = &given.map(|(id, _)| (*id, rules[*id].weight)).collect();
        let locked = self.recipe.locks.contains(&Part::Racials);

        for slot in 0..count {
            let build = &self.build;
            let legal = |id: Id| !build.holds(id) && build.may_draw(id) && build.qualifies(id, scope);
            let from_own = slot < own_count && own.ids().iter().any(|id| legal(*id));
            let all = rules.table(Kind::Racial);
            let pool = if from_own { own } else { all };
            // Locked racials stay whatever the race is.
            let offered = if locked { all } else { pool };
            let drawn = self.decider.entry(
                RACIAL.nth(slot),
                |id| offered.contains(id) && legal(id),
                |stream, free| {
                    pool.draw_preferring(stream, |id| free(id) && legal(id), |id| !self.shunned.contains(&id))
                },
            );
            let Some(racial) = drawn else { return self.build.note_exhausted(Kind::Racial) };
            self.gain_drawn(racial, scope, RACIAL.nth(slot));
        }
    }
}
