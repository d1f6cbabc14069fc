//! An attack, a spell, a trait or a move, in the one form that the resolver plays.

use std::borrow::Cow;

use hahmo_api::{ActionCard, Affliction, Aiming, Effect, Ending, Entry, Gift, RiderCard, SaveDc, Takes};

use super::moves::MoveFacts;
use crate::formula::Damage;

/// How many foes an area is taken to catch: one for so many feet of its size, by its shape.
const FEET_A_FOE: [(&str, u32); 3] = [("line", 30), ("cone", 10), ("cube", 10)];
const FEET_A_FOE_IN_A_RADIUS: u32 = 5;

#[derive(Clone, Default)]
pub struct Power {
    pub key: String,
    pub name: String,
    pub text: String,
    pub takes: Takes,
    pub aiming: Aiming,
    pub to_hit: Option<i32>,
    /// The lowest face that is a critical hit, if not 20.
    pub critical: Option<u32>,
    pub disadvantage: bool,
    pub is_ranged: bool,
    pub is_spell: bool,
    pub is_magical: bool,
    pub save: Option<SaveDc>,
    pub half: bool,
    pub gives: Gift,
    pub parts: Vec<Part>,
    pub inflicts: Vec<Infliction>,
    /// Attack rolls a use; 0 is 1.
    pub beams: u32,
    /// Uses a turn; 0 is 1.
    pub times: u32,
    /// How many it catches, if more than one.
    pub catches: u32,
    pub price: Price,
    pub spell: Option<Casting>,
    /// It can only be used now and then, as its text says.
    pub is_situational: bool,
    pub battle: Option<MoveFacts>,
}

#[derive(Clone, Default)]
pub struct Part {
    pub dice: Damage,
    pub damage_type: String,
    /// The save decides it, and not the hit.
    pub after_save: bool,
    /// What each slot level above `level` adds, up to `max_slot`.
    pub upcast: Option<Upcast>,
    pub rider: Option<Rider>,
}

#[derive(Clone)]
pub struct Upcast {
    pub step: Damage,
    pub level: u8,
    pub max_slot: u8,
}

/// Damage that is added only when chosen.
#[derive(Clone, Default)]
pub struct Rider {
    pub key: String,
    pub name: String,
    pub when: String,
    pub supply: Option<String>,
    pub spends_slot: bool,
    /// It stands in for the first part, as a weapon in two hands does.
    pub replaces: bool,
    /// A trial fight takes it on one hit a turn.
    pub is_routine: bool,
}

#[derive(Clone)]
pub struct Infliction {
    pub affliction: Affliction,
    pub after_save: bool,
}

#[derive(Clone, Default)]
pub struct Price {
    /// The keys of the supplies of which one is spent, the cheapest first.
    pub one_of: Vec<String>,
    /// Spent in any case, and how much of each.
    pub also: Vec<(String, u32)>,
    /// As much of it is spent as the amount is.
    pub is_pool: bool,
}

#[derive(Clone)]
pub struct Casting {
    pub level: u8,
    pub concentration: bool,
    pub rounds: Option<u32>,
    pub adds_beams: bool,
}

/// The level of `slot.3` or `pact.3`.
pub fn slot_level(supply: &str) -> Option<u8> {
    supply.strip_prefix("slot.").or(supply.strip_prefix("pact."))?.parse().ok()
}

pub fn caught_by(area: &str) -> u32 {
    let Some(feet) = area.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse::<u32>().ok()) else {
        return 0;
    };
    let each =
        FEET_A_FOE.iter().find(|(shape, _)| area.contains(shape)).map_or(FEET_A_FOE_IN_A_RADIUS, |(_, feet)| *feet);
    feet.div_ceil(each).max(2)
}

impl Part {
    /// None if the text is not dice.
    pub fn new(dice: &str, damage_type: &str) -> Option<Self> {
        Some(Self { dice: super::dice(dice, "").ok()?, damage_type: damage_type.to_lowercase(), ..Self::default() })
    }

    /// What a higher slot adds, and how many times.
    fn raise(&self, slot: Option<u8>) -> Option<(&Damage, u8)> {
        let (upcast, slot) = self.upcast.as_ref().zip(slot)?;
        Some((&upcast.step, slot.min(upcast.max_slot).checked_sub(upcast.level).filter(|times| *times > 0)?))
    }

    pub fn dice_at(&self, slot: Option<u8>) -> Cow<'_, Damage> {
        self.raise(slot).map_or(Cow::Borrowed(&self.dice), |(step, times)| Cow::Owned(self.dice.raised(step, times)))
    }

    pub fn average_at(&self, slot: Option<u8>) -> f64 {
        self.dice.average() + self.raise(slot).map_or(0.0, |(step, times)| step.average() * f64::from(times))
    }
}

impl Power {
    pub fn named(group: &str, entry: &Entry) -> Self {
        Self {
            key: format!("{group}.{}", entry.key),
            name: entry.name.to_string(),
            text: entry.description.to_string(),
            ..Self::default()
        }
    }

    pub fn with_effect(mut self, effect: &Effect, until: Option<Ending>) -> Self {
        self.to_hit = effect.to_hit;
        self.save = effect.save.zip(effect.dc).map(|(ability, dc)| SaveDc { ability, dc });
        self.half = effect.half;
        self.catches = caught_by(&effect.area);
        let part = Part::new(&effect.damage, &effect.damage_type);
        self.parts.extend(part.map(|part| Part { after_save: self.to_hit.is_none(), ..part }));
        self.inflict(&effect.condition, until);
        self
    }

    pub fn inflict(&mut self, conditions: &str, until: Option<Ending>) {
        let names = conditions.split(',').map(hahmo_api::names::slug).filter(|name| !name.is_empty());
        let after_save = self.save.is_some();
        self.inflicts.extend(
            names.map(|condition| Infliction { affliction: Affliction { condition, until, rounds: None }, after_save }),
        );
    }

    /// With the aiming that its effects call for.
    pub fn aimed(mut self) -> Self {
        let has_effect =
            self.to_hit.is_some() || self.save.is_some() || !self.parts.is_empty() || !self.inflicts.is_empty();
        if self.aiming == Aiming::One && !self.price.is_pool {
            self.aiming = match has_effect {
                false => Aiming::Free,
                true if self.catches > 1 || self.beams > 1 => Aiming::Many,
                true => Aiming::One,
            };
        }
        self
    }

    pub fn beams_at(&self, slot: Option<u8>) -> u32 {
        let growing = self.spell.as_ref().filter(|spell| spell.adds_beams).zip(slot);
        self.beams + growing.map_or(0, |(spell, slot)| u32::from(slot.saturating_sub(spell.level)))
    }

    pub fn certain_parts(&self) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(|part| part.rider.is_none())
    }

    /// Of one use on one target, if all goes well.
    pub fn average(&self) -> f64 {
        self.certain_parts().map(|part| part.dice.average()).sum::<f64>() * f64::from(self.beams.max(1))
    }

    pub fn card(&self, slots: &[String]) -> ActionCard {
        let rider = |part: &Part| {
            let Rider { key, name, when, .. } = part.rider.clone()?;
            Some(RiderCard { key, name, when, dice: part.dice.text(1, 0) })
        };
        let spends_slot = self.parts.iter().any(|part| part.rider.as_ref().is_some_and(|rider| rider.spends_slot));
        ActionCard {
            key: self.key.clone(),
            name: self.name.clone(),
            text: self.text.clone(),
            takes: self.takes,
            aiming: self.aiming,
            to_hit: self.to_hit,
            save: self.save,
            dice: self.certain_parts().map(|part| part.dice.text(1, 0)).collect::<Vec<_>>().join(" + "),
            times: self.times.max(1),
            level: self.spell.as_ref().map(|spell| spell.level),
            paid_with: if self.price.one_of.is_empty() {
                self.price.also.iter().take(1).map(|(key, _)| key.clone()).collect()
            } else {
                self.price.one_of.clone()
            },
            rider_slots: if spends_slot { slots.to_vec() } else { Vec::new() },
            riders: self.parts.iter().filter_map(rider).collect(),
            badge: self.battle.as_ref().map(|it| it.badge.clone()),
            power: self.battle.as_ref().and_then(|it| it.power),
            priority: self.battle.as_ref().map_or(0, |it| it.priority),
        }
    }
}
