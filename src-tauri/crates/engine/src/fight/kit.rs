//! What a creature brings to a fight, whatever sort it is.

use hahmo_api::tables::{Kind, Row};
use hahmo_api::{
    Character, Combatant, Creature, Enemy, Gift, Guard, HIT_DICE, Message, PerAbility, REACTION, Recharge, Repertoire,
    Supply, Takes, msg,
};

use super::power::{Power, slot_level};
use super::{kit_of_character, kit_of_monster, moves};

/// The row of that kind and key, for what a sheet does not say.
pub type Lore<'a> = &'a dyn Fn(Kind, &str) -> Option<Row>;

#[derive(Default)]
pub struct Kit {
    pub(super) armor_class: Option<i32>,
    /// Not known of a typed-in player.
    pub(super) saves: Option<PerAbility<i32>>,
    pub(super) resists_spells: bool,
    pub(super) defences: Vec<Defence>,
    pub(super) condition_immunities: Vec<String>,
    pub(super) powers: Vec<Power>,
    /// The ways to fill its Attack action or multiattack, by places among the powers.
    pub(super) routines: Vec<Vec<usize>>,
    pub(super) supplies: Vec<Supply>,
    pub(super) recharges: Vec<Recharging>,
    pub(super) pokemon: Option<Enemy>,
}

pub(super) struct Defence {
    pub guard: Guard,
    pub damage_type: String,
    pub unless_magical: bool,
    /// A word that lets a weapon through, if it is in the weapon's name.
    pub unless_named: Option<String>,
}

impl Defence {
    fn holds(&self, against: &Power) -> bool {
        let is_named = |word: &String| against.name.to_lowercase().contains(word);
        !(self.unless_magical && against.is_magical || self.unless_named.as_ref().is_some_and(is_named))
    }
}

pub(super) struct Recharging {
    pub supply: String,
    pub name: String,
    pub least: u8,
}

pub(super) fn supply(key: impl Into<String>, name: Message, most: u32) -> Supply {
    Supply { key: key.into(), name, most, recharge: Recharge::Long, regains: 0 }
}

impl Kit {
    pub fn new(creature: Creature, lore: Lore) -> Self {
        let mut kit = Self { armor_class: creature.armor_class(), supplies: creature.supplies(), ..Self::default() };
        match creature {
            Creature::Character(sheet) => return Self::of_character(&sheet.character, lore),
            Creature::Monster(foe) => kit_of_monster::fill(&mut kit, &foe.monster, lore),
            Creature::Enemy(enemy) => moves::fill(&mut kit, enemy, lore),
            Creature::Player(_) => {}
        }
        kit.finished()
    }

    pub(super) fn of_character(it: &Character, lore: Lore) -> Self {
        let mut kit = Self { armor_class: Some(it.armor_class), supplies: it.supplies(), ..Self::default() };
        kit_of_character::fill(&mut kit, it, lore);
        kit.finished()
    }

    fn finished(mut self) -> Self {
        self.supplies.retain(|supply| supply.key != HIT_DICE);
        if self.pokemon.is_none() {
            self.supplies.push(supply(REACTION, msg!("supply-reaction"), 1));
        }
        for power in self.powers.iter_mut().filter(|power| power.takes == Takes::Reaction) {
            power.price.also.push((REACTION.to_owned(), 1));
        }
        self
    }

    pub(super) fn power(&self, key: &str) -> Option<&Power> {
        self.powers.iter().find(|power| power.key == key)
    }

    /// The keys of its slots of that level or above, the lowest first.
    pub(super) fn slots_from(&self, level: u8) -> Vec<String> {
        let mut slots: Vec<_> = self
            .supplies
            .iter()
            .filter_map(|it| Some((slot_level(&it.key).filter(|own| *own >= level)?, it.key.clone())))
            .collect();
        slots.sort();
        slots.into_iter().map(|(_, key)| key).collect()
    }

    pub(super) fn has(&self, guard: Guard, damage_type: &str, against: &Power) -> bool {
        self.defences.iter().any(|it| it.guard == guard && it.damage_type == damage_type && it.holds(against))
    }

    pub(super) fn most(&self, supply: &str) -> Option<u32> {
        self.supplies.iter().find(|it| it.key == supply).map(|it| it.most)
    }

    /// What it has no count of never runs out.
    pub(super) fn left(&self, it: &Combatant, supply: &str) -> u32 {
        self.most(supply).map_or(u32::MAX, |most| most.saturating_sub(it.used(supply)))
    }

    pub(super) fn can_pay(&self, it: &Combatant, power: &Power) -> bool {
        let price = &power.price;
        price.also.iter().all(|(key, count)| self.left(it, key) >= *count)
            && (price.one_of.is_empty() || price.one_of.iter().any(|key| self.left(it, key) > 0))
    }

    pub fn repertoire(&self, id: u32) -> Repertoire {
        let routine = self.routines.first().filter(|routine| routine.len() > 1).map_or(&[][..], Vec::as_slice);
        let worth = |power: &Power| match power.gives {
            Gift::Damage => power.average() * f64::from(power.catches.clamp(1, 3) * power.times.max(1)),
            Gift::Healing | Gift::Temporary => power.average() / 2.0,
        };
        let mut powers: Vec<_> = self.powers.iter().collect();
        if self.pokemon.is_none() {
            let rank = |power: &Power| {
                if power.takes == Takes::Bonus { Takes::Action } else { power.takes.max(Takes::Action) }
            };
            powers.sort_by(|a, b| rank(a).cmp(&rank(b)).then(worth(b).total_cmp(&worth(a))));
        }
        let slots = self.slots_from(1);
        Repertoire {
            id,
            actions: powers.into_iter().map(|power| power.card(&slots)).collect(),
            routine: routine
                .chunk_by(|a, b| a == b)
                .map(|run| (run.len() as u32, self.powers[run[0]].name.clone()))
                .collect(),
            supplies: self.supplies.clone(),
        }
    }
}
