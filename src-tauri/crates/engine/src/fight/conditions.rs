//! Conditions, how they end, and concentration.

use hahmo_api::{Ability, Ending, ErrorClass, Prompt, Result, SaveDc, Side, Timer, Until, msg, refuse};

use super::Arena;
use super::rules::Condition;
use crate::state::MAX_CONDITIONS;

/// How a condition that is being put on will end.
#[derive(Default)]
pub(super) struct Term {
    pub until: Option<Until>,
    /// By default the bearer.
    pub clock: Option<u32>,
    pub sustained_by: Option<u32>,
    pub label: String,
}

impl Term {
    /// `source` inflicted it, and `save` is what it called for.
    pub fn of(ending: Option<Ending>, source: Option<u32>, save: Option<SaveDc>) -> Self {
        let (until, clock) = match ending {
            None => (None, None),
            Some(Ending::Saved) => (save.map(Until::Saved), None),
            Some(Ending::SourceStarts) => (Some(Until::TurnStarts), source),
            Some(Ending::SourceEnds) => (Some(Until::TurnEnds), source),
            Some(Ending::BearerEnds) => (Some(Until::TurnEnds), None),
        };
        Self { until, clock, ..Self::default() }
    }
}

impl<'a> Arena<'a> {
    /// The condition that keeps it from acting.
    pub(super) fn stopped_by(&self, place: usize) -> Option<&'a Condition> {
        let it = &self.fight.combatants[place];
        self.rules.held(it).find(|row| row.stops && !(row.only_slows_pokemon && it.side == Side::Enemy))
    }

    pub(super) fn set_condition(
        &mut self,
        place: usize,
        name: &str,
        on: bool,
        until: Option<Until>,
        clock: Option<u32>,
    ) -> Result<()> {
        if !on {
            self.lift(place, name);
            return Ok(());
        }
        clock.map(|clock| self.place(clock)).transpose()?;
        let it = &mut self.fight.combatants[place];
        it.conditions.retain(|other| other != name);
        if it.conditions.len() >= MAX_CONDITIONS {
            return Err(refuse!("too-many-conditions", max = MAX_CONDITIONS).at("name"));
        }
        // Only its ending changes: the spell that it is of stays.
        let old = it.timers.extract_if(.., |timer| timer.condition == name).last();
        let (label, sustained_by) = old.map(|timer| (timer.label, timer.sustained_by)).unwrap_or_default();
        let clock = clock.or(self.fight.turn.filter(|_| matches!(until, Some(Until::Rounds(_)))));
        self.inflict(place, name, Term { until, clock, sustained_by, label });
        Ok(())
    }

    pub(super) fn inflict(&mut self, place: usize, name: &str, mut term: Term) {
        let (rules, turn) = (self.rules, self.fight.turn);
        let row = rules.condition(name);
        if term.until.is_none() {
            let Term { until, clock, .. } = Term::of(row.and_then(|row| row.until), turn, None);
            (term.until, term.clock) = (until, clock);
        }
        let it = &mut self.fight.combatants[place];
        let is_held = it.conditions.iter().any(|held| held == name);
        let is_lasting = is_held && it.timers.iter().all(|timer| timer.condition != name);
        if is_lasting || (!is_held && it.conditions.len() >= MAX_CONDITIONS) {
            return;
        }
        let clock = term.clock.unwrap_or(it.id);
        let Term { until, sustained_by, label, .. } = term;
        // The same again starts anew, and one without an end outlasts them all.
        let is_endless = until.is_none() && sustained_by.is_none() && label.is_empty();
        it.timers.retain(|timer| {
            timer.condition != name || !(is_endless || (timer.clock, timer.sustained_by) == (clock, sustained_by))
        });
        if !is_endless {
            it.timers.push(Timer {
                condition: name.to_owned(),
                label,
                until,
                clock,
                is_new: turn == Some(clock),
                sustained_by,
            });
        }
        if !is_held {
            it.conditions.push(name.to_owned());
        }
        if row.is_none_or(|row| !row.is_concentration) {
            self.say(place, || msg!("log-condition", condition = rules.label(name)));
        }
        if row.is_some_and(|row| row.stops && !row.is_surprise) {
            self.lose_concentration(place);
        }
    }

    pub(super) fn lift(&mut self, place: usize, name: &str) {
        let it = &mut self.fight.combatants[place];
        let Some(index) = it.conditions.iter().position(|held| held == name) else { return };
        it.conditions.remove(index);
        let (id, rules) = (it.id, self.rules);
        it.timers.retain(|timer| timer.condition != name);
        self.fight.prompts.retain(|prompt| prompt.combatant != id || prompt.condition != name);
        self.say(place, || msg!("log-condition-ended", condition = rules.label(name)));
        if rules.condition(name).is_some_and(|row| row.is_concentration) {
            for other in 0..self.fight.combatants.len() {
                self.expire(other, |timer| timer.sustained_by == Some(id));
            }
        }
    }

    /// A condition ends with the last of its timers.
    pub(super) fn expire(&mut self, place: usize, is_over: impl FnMut(&mut Timer) -> bool) {
        let ended: Vec<_> = self.fight.combatants[place].timers.extract_if(.., is_over).collect();
        for timer in ended {
            if self.fight.combatants[place].timers.iter().all(|other| other.condition != timer.condition) {
                self.lift(place, &timer.condition);
            }
        }
    }

    pub(super) fn lose_concentration(&mut self, place: usize) {
        if let Some(name) = self.rules.concentration() {
            self.lift(place, name);
        }
    }

    pub(super) fn test_concentration(&mut self, place: usize, damage: u32) {
        let held = self.rules.held(&self.fight.combatants[place]).find(|row| row.is_concentration);
        if let Some(row) = held {
            let dc = self.rules.concentration_dc.max(damage / 2).min(i32::MAX.unsigned_abs()) as i32;
            self.prompt(place, row.row.key.clone(), SaveDc { ability: Ability::Con, dc }, Some(damage));
        }
    }

    pub(super) fn prompt(&mut self, place: usize, condition: String, save: SaveDc, damage: Option<u32>) {
        let (combatant, bonus) =
            (self.fight.combatants[place].id, self.kit(place).saves.map(|saves| saves[save.ability]));
        // A save that was never made is not owed twice.
        self.fight.prompts.retain(|it| damage.is_some() || (it.combatant, &it.condition) != (combatant, &condition));
        let id = self.stream.between(1, u32::MAX);
        self.fight.prompts.push(Prompt { id, combatant, condition, save, bonus, damage });
    }

    pub(super) fn answer(&mut self, id: u32, success: Option<bool>) -> Result<()> {
        let index = self.fight.prompts.iter().position(|prompt| prompt.id == id);
        let prompt =
            self.fight.prompts.remove(index.ok_or_else(|| refuse!("prompt-gone").of_class(ErrorClass::Conflict))?);
        let (place, save) = (self.place(prompt.combatant)?, prompt.save);
        let mut stream = crate::random::Stream::new(self.stream.below(u64::MAX));
        let mut check = self.rolled_save(place, save, false, &mut stream);
        if let Some(success) = success {
            (check.face, check.success) = (None, success);
        }
        self.say_save(place, save, &check);
        match (prompt.damage, check.success) {
            (Some(_), false) => self.lift(place, &prompt.condition),
            (None, true) => self
                .expire(place, |timer| timer.condition == prompt.condition && timer.until == Some(Until::Saved(save))),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn surprise(&mut self, allies: Option<bool>) {
        let Some(name) = self.rules.surprise() else { return };
        for place in 0..self.fight.combatants.len() {
            if allies == Some(self.fight.combatants[place].ally) {
                self.inflict(place, name, Term::default());
                if self.fight.round == 0 && self.rules.condition(name).is_some_and(|row| row.starts_late) {
                    self.roll_for(place);
                }
            } else {
                self.lift(place, name);
            }
        }
    }
}
