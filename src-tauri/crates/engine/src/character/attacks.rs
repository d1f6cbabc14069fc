//! The numbers of an attack with a weapon.

use std::borrow::Cow;

use hahmo_api::{Ability, ItemKind, Keyed, Size};

use super::Few;
use super::build::{Build, Why};
use super::facts::View;
use super::numbers::{Tally, about_words};
use crate::formula::{Damage, Subject, Word};
use crate::rules::{Entry, Id, Target, word};

/// A weapon or a spell as it is used. Filters see its own words, its action's, and those of the occasion.
#[derive(Clone)]
pub struct Use<'a> {
    pub row: &'a Entry,
    pub action: Option<&'a Entry>,
    pub occasion: Few<Word, 3>,
    pub plus: u8,
}

pub struct Strike<'a> {
    /// With the word of the ability that it uses.
    pub subject: Use<'a>,
    /// Of the ability that it uses.
    pub modifier: i32,
    pub to_hit: Tally,
    pub dice: Cow<'a, Damage>,
    pub bonus: Tally,
    pub disadvantage: bool,
}

impl<'a> Use<'a> {
    pub fn of(row: &'a Entry) -> Self {
        Self { row, action: None, occasion: Few::new(), plus: 0 }
    }

    pub fn with(mut self, word: Word) -> Self {
        self.occasion.push(word);
        self
    }
}

impl Subject for Use<'_> {
    fn has(&self, word: Word) -> bool {
        self.row.is(word) || self.occasion.contains(&word) || self.action.is_some_and(|action| action.is(word))
    }

    fn spell_level(&self) -> Option<u8> {
        self.row.spell_level()
    }
}

impl<'a> Build<'a> {
    /// With what magic it has.
    pub fn use_of(&self, weapon: Id) -> Use<'a> {
        let magic =
            self.enchantment_of(weapon).filter(|magic| self.is_awake(*magic)).map(|magic| self.rules[magic].key_word);
        Use { plus: self.plus_of(weapon), occasion: magic.into_iter().collect(), ..Use::of(&self.rules[weapon]) }
    }

    pub fn is_proficient_with(&self, item: Id) -> bool {
        let entry = &self.rules[item];
        let needs_training = matches!(entry.item_kind(), Some(ItemKind::Weapon | ItemKind::Armor | ItemKind::Shield));
        let everyday = self.classes.is_empty() && entry.is(word::COMMONER);
        !needs_training
            || everyday
            || entry.is(word::NATURAL)
            || self.training.iter().any(|covers| covers.matches(entry))
    }
}

impl<'a> View<'_, 'a> {
    pub fn weapon_strike(self, weapon: Use<'a>, proficient: bool) -> Option<Strike<'a>> {
        let item = weapon.row.item().filter(|item| item.kind == ItemKind::Weapon)?;
        let own_dice = item.versatile.as_ref().filter(|_| weapon.has(word::TWO_HANDED)).or(item.damage.as_ref())?;
        let nimble = weapon.has(word::FINESSE);
        let ability = match weapon.has(word::RANGED) {
            _ if nimble && self.modifier(Ability::Str) > self.modifier(Ability::Dex) => Ability::Str,
            ranged if ranged || nimble => Ability::Dex,
            _ => Ability::Str,
        };
        let modifier = self.finish(self.ability_term(ability), Target::AttackModifier, about_words(&weapon));
        // Strength counts wherever it does as well as what is used, since a player would then choose it.
        let is_strong = modifier.total == self.modifier(Ability::Str) && (nimble || ability == Ability::Str);
        let subject = match if is_strong { Ability::Str } else { ability } {
            used if self.modifier(used) == modifier.total => weapon.with(word::ABILITIES[used.index()]),
            _ => weapon,
        };

        let about = about_words(&subject);
        let proficiency = if proficient { self.build.proficiency_bonus() } else { 0 };
        let offered = self.best_offer(Target::DamageDie, about).map(|(sides, _)| Damage::die(sides));
        let added = if subject.has(word::NO_MODIFIER) && modifier.total > 0 { self.tally() } else { modifier.clone() };
        let is_small = self.build.rules[self.build.race].race().is_some_and(|race| race.size == Size::Small);
        Some(Strike {
            modifier: modifier.total,
            to_hit: self.finish(
                modifier.with(proficiency, Why::Rule("proficiency")).with_magic(subject.plus),
                Target::ToHit,
                about,
            ),
            dice: offered.filter(|die| die.average() > own_dice.average()).map_or(Cow::Borrowed(own_dice), Cow::Owned),
            bonus: self.finish(added.with_magic(subject.plus), Target::Damage, about),
            disadvantage: self.has_disadvantage(is_small && subject.has(word::HEAVY), &subject),
            subject: subject.clone(),
        })
    }
}
