//! Giving and choosing spells, and summing slots.

use std::borrow::Cow;

use hahmo_api::SpellMode;
use hahmo_api::tables::Kind;

use super::Roller;
use super::build::{Build, Held};
use super::decider::Path;
use super::scope::Scope;
use crate::formula::Subject;
use crate::rules::{Choice, Effect, Id, Manner, Pool, Slots, With, shared_slots};

/// A suited caster takes this many spells of each new spell level before any lower ones.
const PICKS_OF_TOP_LEVEL: usize = 2;
const BOOK_PICKS_OF_TOP_LEVEL: usize = 4;

impl<'a> Roller<'a> {
    pub(super) fn give_spell(&mut self, id: Id, scope: Scope, manner: &'a Manner) {
        if manner.mode() == SpellMode::Listed {
            return self.build.listed.push((scope.class, id, scope.owner));
        }
        let Some(held) = self.build.find_mut(id) else {
            let held = self.gain(id, scope);
            (held.manner, held.in_book) = (Some(manner), manner.mode() == SpellMode::Book);
            return;
        };
        // A gift takes the place of a pick, which is then made anew.
        if held.drawn || (held.mode() == SpellMode::Innate && manner.mode() != SpellMode::Innate) {
            (held.scope, held.manner, held.drawn, held.pick, held.in_book) = (scope, Some(manner), false, None, false);
            self.free_picks(id, |_| true);
        }
    }

    fn free_picks(&mut self, id: Id, of_mode: impl Fn(SpellMode) -> bool) {
        for open in self.build.choices.iter_mut().filter(|open| open.picks.contains(&id)) {
            if matches!(&open.gained.grant.effect, Effect::Choose(choice) if of_mode(choice.manner.mode())) {
                open.picks.retain(|pick| *pick != id);
                open.due = true;
            }
        }
    }

    pub(super) fn pick_spell(&mut self, index: usize, choice: &'a Choice, path: Path) -> Option<Id> {
        let (rules, build) = (self.rules, &self.build);
        let (picks, scope) = (&build.choices[index].picks, build.choices[index].gained.scope);
        let mode = choice.manner.mode();
        let level_of = |id: Id| rules[id].spell_level().unwrap_or(0);
        let top = scope.class.map_or(0, |class| highest_slot(build.own_slots(class)));
        let limit = if mode == SpellMode::Innate || scope.class.and_then(|class| build.caster(class)).is_none() {
            9
        } else {
            top
        };
        let available = |id: Id| match choice.among.in_book.then(|| build.find(id)).flatten() {
            None => !choice.among.in_book && !build.holds(id),
            Some(held) => {
                let changes = match held.mode() {
                    SpellMode::Book => mode != SpellMode::Innate,
                    SpellMode::Prepared => mode != SpellMode::Prepared,
                    _ => false,
                };
                held.in_book && held.scope.class == scope.class && changes
            }
        };
        let legal = |id: Id| level_of(id) <= limit && available(id) && build.qualifies(id, scope);

        let of_top_level = if mode == SpellMode::Book { BOOK_PICKS_OF_TOP_LEVEL } else { PICKS_OF_TOP_LEVEL };
        let wants_top = build.suited() && picks.iter().filter(|id| level_of(**id) == top).count() < of_top_level;
        let prefer = choice.prefer.as_ref().filter(|filter| {
            // A preferred spell that has been outgrown no longer counts.
            let current = |id: &Id| filter.matches(&rules[*id]) && (level_of(*id) == 0 || level_of(*id) + 1 >= top);
            build.suited() && !picks.iter().any(current)
        });
        let pool = build.spell_pool(choice, scope);
        let only_cantrips = || pool.ids().iter().all(|id| level_of(*id) == 0);
        let wants_top = wants_top && top > 1 && !only_cantrips();
        let lacking = build.lacking_level(scope, mode, top);
        let picked = self.decider.entry(
            path,
            |id| pool.contains(id) && legal(id),
            |stream, free| {
                let mut draw = |level: Option<u8>, preferred: bool| {
                    let fits = |id: Id| {
                        level.is_none_or(|level| level_of(id) == level)
                            && (!preferred || prefer.is_some_and(|it| it.matches(&rules[id])))
                    };
                    (!preferred || prefer.is_some())
                        .then(|| pool.draw(stream, |id| fits(id) && legal(id) && (choice.among.in_book || free(id))))?
                };
                let wanted = wants_top.then_some(top);
                let of_lacking = lacking
                    .filter(|_| !only_cantrips())
                    .into_iter()
                    .flat_map(|level| [(Some(level), true), (Some(level), false)]);
                of_lacking
                    .chain([(wanted, true), (None, true), (wanted, false), (None, false)])
                    .find_map(|(level, preferred)| draw(level, preferred))
            },
        )?;

        if choice.among.in_book {
            // What is cast at will must still be prepared, so it keeps its place.
            self.free_picks(picked, |freed| freed == SpellMode::Prepared && mode != SpellMode::Innate);
        } else {
            self.gain_drawn(picked, scope, path).in_book = mode == SpellMode::Book;
        }
        self.build.find_mut(picked)?.manner = Some(&choice.manner);
        Some(picked)
    }
}

impl<'a> Build<'a> {
    /// The highest spell level that the class has slots for and no spell of: in its book, or else ready to cast.
    fn lacking_level(&self, scope: Scope, mode: SpellMode, top: u8) -> Option<u8> {
        let counts = |held: &&Held| {
            held.scope.class == scope.class
                && match mode {
                    SpellMode::Book => held.in_book,
                    _ => {
                        (held.in_book && held.mode() != SpellMode::Book)
                            || !matches!(held.mode(), SpellMode::Book | SpellMode::Innate)
                    }
                }
        };
        let spells = self.of_kind(Kind::Spell).filter(counts);
        (1..=top).rev().find(|level| !spells.clone().any(|held| self.rules[held.id].spell_level() == Some(*level)))
    }

    fn spell_pool(&self, choice: &'a Choice, scope: Scope) -> Cow<'a, Pool> {
        let rules = self.rules;
        let pool = &choice.among.pool;
        let weighted = |id: Id| (id, rules[id].weight);
        if choice.among.in_book {
            return Cow::Owned(
                self.held
                    .iter()
                    .filter(|held| held.in_book && pool.contains(held.id))
                    .map(|held| weighted(held.id))
                    .collect(),
            );
        }
        let Some(class) = scope.class.filter(|_| choice.among.named.is_none()) else { return Cow::Borrowed(pool) };
        let on_list = |id: Id| choice.among.filter.matches(&With(&rules[id], rules[self.classes[class].id].key_word));
        let mut added = self.listed.iter().filter(|(to, id, _)| *to == scope.class && on_list(*id)).peekable();
        match added.peek() {
            None => Cow::Borrowed(pool),
            Some(_) => Cow::Owned(pool.weighted().chain(added.map(|(_, id, _)| weighted(*id))).collect()),
        }
    }

    /// The shared slots and the pact slots. One spellcasting class keeps its own table.
    pub fn slots(&self) -> (Slots, Slots) {
        let mut pact = [0_u8; 9];
        let (mut alone, mut casters, mut caster_level) = ([0; 9], 0, 0);
        for (index, state) in self.classes.iter().enumerate() {
            let slots = self.own_slots(index);
            match self.caster(index).filter(|_| highest_slot(slots) > 0) {
                Some(caster) if caster.share.is_none() => {
                    pact = std::array::from_fn(|level| pact[level].saturating_add(slots[level]))
                }
                Some(caster) => {
                    (alone, casters, caster_level) =
                        (slots, casters + 1, caster_level + caster.caster_level(state.level))
                }
                None => {}
            }
        }
        (if casters > 1 { shared_slots(caster_level) } else { alone }, pact)
    }
}

pub fn highest_slot(slots: Slots) -> u8 {
    slots.iter().rposition(|count| *count > 0).map_or(0, |index| index as u8 + 1)
}
