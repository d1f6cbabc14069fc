//! Rules that are sound but change nothing, and why.

use hahmo_api::settings::{BackgroundSource, LanguageSource, MotherTongue, RacialSource, ScoreBonus, Settings};
use hahmo_api::tables::{Kind, Origin, Problem, Severity};
use hahmo_api::{Keyed, Message, ProficiencyKind, SpellMode, msg};
use rustc_hash::FxHashSet;

use super::check::{candidates, gifts};
use super::{Effect, Grant, Id, Modifier, Rules, Target, word};
use crate::formula::Word;

/// What house rules may roll in place of a race's or a background's own.
#[derive(Clone, Copy)]
pub enum Replaced {
    Bonuses,
    BonusesByBackground,
    Racials,
    Languages,
    Training,
}

impl Rules {
    pub(crate) fn replaced(&self, settings: &Settings, owner: Kind, grant: &Grant) -> Option<Replaced> {
        let is_race = matches!(owner, Kind::Race | Kind::Subrace);
        let kind = match &grant.effect {
            Effect::Give { entries, .. } if entries.iter().all(|(id, _)| self.is_arms(*id)) => return None,
            Effect::Give { kind, .. } => Some(*kind),
            Effect::Choose(choice) => Some(choice.among.kind),
            Effect::ChooseAbilities(choice) if choice.by.is_some() => None,
            Effect::Raise { .. } => None,
            _ => return None,
        };
        let (what, is_rolled) = match kind {
            None if is_race && self.scores_come_from_background() => (Replaced::BonusesByBackground, true),
            None if is_race => (Replaced::Bonuses, settings.score_bonus != ScoreBonus::Race),
            Some(Kind::Racial) if is_race => (Replaced::Racials, settings.racial_source != RacialSource::Own),
            Some(Kind::Language) if is_race || owner == Kind::Rulebook => {
                (Replaced::Languages, settings.language_source != LanguageSource::Race)
            }
            Some(Kind::Proficiency | Kind::Language) if owner == Kind::Background => {
                (Replaced::Training, settings.background_source != BackgroundSource::Own)
            }
            _ => return None,
        };
        is_rolled.then_some(what)
    }

    pub(crate) fn is_arms(&self, id: Id) -> bool {
        self[id].proficiency().is_some_and(|it| matches!(it.kind, ProficiencyKind::Armor | ProficiencyKind::Weapon))
    }

    /// In the user's own and edited rows.
    pub fn idle_rules(&self, settings: &Settings) -> Vec<Problem> {
        let mut found = Vec::new();
        for (id, (kind, row)) in
            (0..).map(Id::new).zip(&self.rows).filter(|(_, (_, row))| row.origin != Origin::Bundled)
        {
            let of_rules = self.grants(id).iter().filter_map(|grant| {
                let why = self.why_replaced(settings, *kind, grant).or_else(|| self.why_unmatched(grant))?;
                Some((format!("rules.{}", grant.line), why))
            });
            let of_caster = self.casts_nothing(id).then(|| ("caster".to_owned(), msg!("idle-caster")));
            found.extend(of_rules.chain(of_caster).map(|(field, message)| Problem {
                kind: *kind,
                key: row.key.clone(),
                field,
                message,
                severity: Severity::Idle,
            }));
        }
        found.dedup();
        found
    }

    /// Unless the settings draw from what the rule lists.
    fn why_replaced(&self, settings: &Settings, owner: Kind, grant: &Grant) -> Option<Message> {
        let is_gift = matches!(grant.effect, Effect::Give { .. });
        let (setting, needed) = match self.replaced(settings, owner, grant)? {
            Replaced::BonusesByBackground => return Some(msg!("idle-scores-from-background")),
            Replaced::Bonuses => ("abilities.bonus", ScoreBonus::Race.key()),
            Replaced::Racials if is_gift && settings.racial_source == RacialSource::Mixed => return None,
            Replaced::Racials => ("racials.source", RacialSource::Own.key()),
            Replaced::Languages if is_gift && settings.mother_tongue == MotherTongue::Race => return None,
            Replaced::Languages => ("languages.source", LanguageSource::Race.key()),
            Replaced::Training if settings.background_source == BackgroundSource::OwnFirst => return None,
            Replaced::Training => ("background.source", BackgroundSource::Own.key()),
        };
        Some(msg!("idle-replaced", setting = setting, value = needed))
    }

    fn why_unmatched(&self, grant: &Grant) -> Option<Message> {
        let Effect::Modify(Modifier { target, filter: Some(filter), .. }) = &grant.effect else { return None };
        if !target.narrows() {
            return Some(msg!("idle-not-narrowed", target = target.key()));
        }
        let of_skills =
            |word: Word| word == word::INITIATIVE || self.pools.all_skills.iter().any(|id| self[*id].is(word));
        let of_casting = |word: Word| {
            SpellMode::KEYS.iter().any(|mode| Word::of(mode) == word)
                || self.ids(Kind::Class).any(|id| self.cast_as(id) == word)
        };
        let is_known = |word: Word| {
            word::ABILITIES.contains(&word)
                || match target {
                    _ if self.ids(Kind::Score).any(|id| self[id].key_word == word) => true,
                    Target::Saves => false,
                    Target::Checks | Target::Untrained => of_skills(word),
                    _ => of_skills(word) || of_casting(word) || self.entries.iter().any(|entry| entry.is(word)),
                }
        };
        filter.any_word(&|word| !is_known(word)).then(|| msg!("idle-unknown-word", target = target.key()))
    }

    /// The word of a spell that is cast as that class's.
    pub(crate) fn cast_as(&self, class: Id) -> Word {
        Word::of(&format!("as-{}", self[class].key))
    }

    fn casts_nothing(&self, id: Id) -> bool {
        if self[id].track().is_none_or(|track| track.caster.is_none()) {
            return false;
        }
        let children = self.children(id).into_iter().flat_map(|pool| pool.ids().iter().copied());
        let mut open: Vec<_> = children.chain(self[id].parent).chain([id]).collect();
        let mut seen = FxHashSet::default();
        while let Some(next) = open.pop() {
            if self[next].kind == Kind::Spell {
                return false;
            }
            if !seen.insert(next) {
                continue;
            }
            for grant in self.grants(next) {
                open.extend(gifts(grant).chain(candidates(grant).flat_map(|among| among.pool.ids().iter().copied())));
            }
        }
        true
    }
}
