//! The numbers of attacks with weapons and cantrips.

use std::borrow::Cow;

use hahmo_api::{Ability, ItemKind};

use super::build::{Build, Why};
use super::facts::View;
use super::numbers::{Tally, about};
use crate::formula::Damage;
use crate::rules::{Id, Target, word};

const CANTRIP_STEPS: [u8; 3] = [5, 11, 17];

pub struct Strike<'a> {
    pub to_hit: Tally,
    pub dice: Cow<'a, Damage>,
    pub bonus: Tally,
}

impl Build<'_> {
    pub fn is_proficient_with(&self, item: Id) -> bool {
        let entry = &self.rules[item];
        let needs_training = matches!(entry.item_kind(), Some(ItemKind::Weapon | ItemKind::Armor | ItemKind::Shield));
        let everyday = self.classes.is_empty() && entry.is(word::COMMONER);
        !needs_training
            || everyday
            || entry.is(word::NATURAL)
            || self.training.iter().any(|covers| covers.matches(&self.rules[item]))
    }

    pub fn cantrip_multiplier(&self) -> u8 {
        1 + CANTRIP_STEPS.iter().filter(|step| self.level >= **step).count() as u8
    }
}

impl<'a> View<'_, 'a> {
    pub fn weapon_strike(self, weapon: Id, proficient: bool) -> Option<Strike<'a>> {
        let entry = &self.build.rules[weapon];
        let own_dice = entry.item().filter(|item| item.kind == ItemKind::Weapon)?.damage.as_ref()?;
        let about = about(self.build.rules, weapon);
        let nimble = entry.is(word::FINESSE);
        let ability = match entry.is(word::RANGED) {
            _ if nimble && self.modifier(Ability::Str) > self.modifier(Ability::Dex) => Ability::Str,
            ranged if ranged || nimble => Ability::Dex,
            _ => Ability::Str,
        };
        let modifier = self.finish(self.ability_term(ability), Target::AttackModifier, about);
        let proficiency = if proficient { self.build.proficiency_bonus() } else { 0 };
        let offered = self.best_offer(Target::DamageDie, about).map(|(sides, _)| Damage::die(sides));
        Some(Strike {
            to_hit: self.finish(modifier.clone().with(proficiency, Why::Rule("proficiency")), Target::ToHit, about),
            dice: offered.filter(|die| die.average() > own_dice.average()).map_or(Cow::Borrowed(own_dice), Cow::Owned),
            bonus: self.finish(modifier, Target::Damage, about),
        })
    }

    pub fn spell_strike(self, spell: Id, ability: Ability) -> Option<Strike<'a>> {
        let (entry, about) = (&self.build.rules[spell], about(self.build.rules, spell));
        Some(Strike {
            dice: Cow::Borrowed(entry.spell()?.damage.as_ref()?),
            to_hit: self.finish(self.spell_attack(ability), Target::ToHit, about),
            bonus: self.finish(self.tally(), Target::Damage, about),
        })
    }
}
