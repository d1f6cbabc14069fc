//! The mother tongue and drawn languages.

use hahmo_api::settings::{LanguageSource, MotherTongue};
use hahmo_api::tables::Kind;
use hahmo_api::{Part, Rarity, Source, Weight, msg};

use super::decider::Path;
use super::scope::Scope;
use super::{Few, Roller};
use crate::random::Stream;
use crate::rules::{Effect, Id, Pool};

pub const MOTHER_TONGUE: Path = Path::new(Part::Languages, "mother tongue");
const COUNTED: Path = Path::new(Part::Languages, "language");
/// Locked languages are numbered apart from the rules that first drew them, as the next character may lack those rules.
pub const LOCKED: Path = Path::new(Part::Languages, "locked language");

pub fn fluency_path(language: Path) -> Path {
    language.then(u64::MAX)
}

impl Roller<'_> {
    pub(super) fn draw_mother_tongue(&mut self) {
        let (rules, settings) = (self.rules, self.settings);
        let race_gives: Few<Id> = [self.build.race]
            .into_iter()
            .chain(self.build.subrace)
            .flat_map(|id| rules.grants(id))
            .flat_map(|grant| {
                if let Effect::Give { kind: Kind::Language, entries, .. } = &grant.effect { &entries[..] } else { &[] }
            })
            .map(|(id, _)| *id)
            .collect();
        let common = [1, 0, 0];
        let (language, drawn) = match settings.mother_tongue {
            MotherTongue::Off => return,
            MotherTongue::Named => match rules.find(Kind::Language, &settings.mother_tongue_name) {
                Some(named) => (Some(named), false),
                None => {
                    self.build.note(msg!("note-mother-tongue-missing", name = &settings.mother_tongue_name));
                    (self.mother_tongue_by_rarity(common), true)
                }
            },
            MotherTongue::Race if !race_gives.is_empty() => {
                let locked = self.recipe.locks.contains(&Part::Languages);
                let legal = |id| race_gives.contains(&id) || (locked && rules[id].kind == Kind::Language);
                (self.decider.entry(MOTHER_TONGUE, legal, |stream, _| stream.pick(&race_gives)), true)
            }
            MotherTongue::Race | MotherTongue::Common => (self.mother_tongue_by_rarity(common), true),
            MotherTongue::Any => {
                (self.mother_tongue_by_rarity([settings.common_weight.0, settings.rare_weight.0, 0]), true)
            }
        };
        let language = language.unwrap_or_else(|| self.stand_in(Kind::Language));
        self.build.mother_tongue = Some(language);
        if !self.build.holds(language) {
            let scope = self.build.scope(Source::Settings);
            let fluency = self.roll_fluency(MOTHER_TONGUE, &settings.mother_fluency);
            let held = if drawn { self.gain_drawn(language, scope, MOTHER_TONGUE) } else { self.gain(language, scope) };
            held.fluency = fluency;
        }
    }

    fn mother_tongue_by_rarity(&mut self, weights: [u32; 3]) -> Option<Id> {
        let (pools, build) = (&self.rules.pools.languages_by_rarity, &self.build);
        let legal = |id: Id| build.may_draw(id) && !build.holds(id);
        self.decider.entry(
            MOTHER_TONGUE,
            |id| pools.iter().zip(weights).any(|(pool, weight)| weight > 0 && pool.contains(id)) && legal(id),
            |stream, free| {
                stream.in_group(weights, |stream, rarity| pools[rarity].draw(stream, |id| free(id) && legal(id)))
            },
        )
    }

    pub(super) fn draw_counted_languages(&mut self) {
        if self.settings.language_source == LanguageSource::Race {
            return;
        }
        let scope = self.build.scope(Source::Settings);
        for slot in usize::from(self.build.mother_tongue.is_some())..self.settings.language_count as usize {
            if self.draw_language(COUNTED.nth(slot), scope, None).is_none() {
                return self.build.note_exhausted(Kind::Language);
            }
        }
    }

    /// A rarity, then a language of it that is not yet known, then its fluency. A rule's own list skips the rarity.
    pub(super) fn draw_language(&mut self, path: Path, scope: Scope, among: Option<&Pool>) -> Option<Id> {
        if let Some(locked) = self.take_locked_language(scope, among) {
            return Some(locked);
        }
        let (pools, settings, build) = (&self.rules.pools.languages_by_rarity, self.settings, &self.build);
        let weights = [settings.common_weight, settings.rare_weight, settings.legendary_weight].map(|weight| weight.0);
        let legal = |id: Id| !build.holds(id) && (among.is_some() || build.may_draw(id)) && build.qualifies(id, scope);
        let by_rarity = |stream: &mut Stream, free: &dyn Fn(Id) -> bool| {
            stream.in_group(weights, |stream, rarity| pools[rarity].draw(stream, |id| free(id) && legal(id)))
        };
        let language = match among {
            Some(pool) => self.decider.in_pool(path, pool, legal, |_| true),
            None => {
                self.decider.entry(path, |id| self.rules.table(Kind::Language).contains(id) && legal(id), by_rarity)
            }
        }?;
        self.learn_language(language, scope, path);
        Some(language)
    }

    fn take_locked_language(&mut self, scope: Scope, among: Option<&Pool>) -> Option<Id> {
        loop {
            let path = LOCKED.nth(self.build.locked_languages_used);
            let kept = self.decider.kept_entry(path).filter(|id| among.is_none_or(|pool| pool.contains(*id)))?;
            self.build.locked_languages_used += 1;
            let (rules, build) = (self.rules, &self.build);
            let legal = |id: Id| rules[id].kind == Kind::Language && !rules[id].is_stand_in() && !build.holds(id);
            if self.decider.entry(path, legal, |_, _| None).is_some() {
                self.learn_language(kept, scope, path);
                return Some(kept);
            }
        }
    }

    /// Locked languages hold even when the new character has no slot for them.
    pub(super) fn keep_locked_languages(&mut self) {
        while self.take_locked_language(self.build.scope(Source::Settings), None).is_some() {}
    }

    fn learn_language(&mut self, language: Id, scope: Scope, path: Path) {
        let settings = self.settings;
        let weights = match self.rules[language].rarity() {
            Rarity::Common => &settings.common_fluency,
            Rarity::Rare => &settings.rare_fluency,
            Rarity::Legendary => &settings.legendary_fluency,
        };
        let fluency = self.roll_fluency(path, weights);
        self.gain_drawn(language, scope, path).fluency = fluency;
    }

    fn roll_fluency(&mut self, language: Path, weights: &[Weight]) -> u8 {
        if self.settings.language_source == LanguageSource::Race {
            return 3;
        }
        let possible = |index: u32| weights.get(index as usize).is_some_and(|weight| weight.0 > 0);
        let draw =
            |stream: &mut Stream| stream.weighted(weights.iter().map(|weight| weight.0)).map(|index| index as u32);
        self.decider.number(fluency_path(language), possible, draw).map_or(3, |index| index as u8 + 1)
    }
}
