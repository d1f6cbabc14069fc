//! What is worn and wielded, and what each piece is worth to this character.

use hahmo_api::ItemKind;
use hahmo_api::tables::Kind;

use super::Few;
use super::attacks::Strike;
use super::build::Build;
use super::facts::View;
use super::numbers::about;
use super::worn::Loadout;
use crate::formula::Subject;
use crate::rules::{Id, Target, word};

/// In points of armour class.
const SLOWNESS_COST: f64 = 5.0;
const NOISE_COST: f64 = 3.5;
/// In points of damage.
const DISADVANTAGE_COST: f64 = 12.0;
/// A suited character keeps a melee weapon in hand unless a ranged one is clearly better.
const RANGED_COST: f64 = 0.5;
/// Teeth and claws are at hand anyway, so a carried weapon wins a tie.
const NATURAL_COST: f64 = 0.25;

impl View<'_, '_> {
    pub fn is_in_use(self, owner: Id) -> bool {
        let thing = self.build.base_of(owner).unwrap_or(owner);
        self.build.is_awake(owner) && (!self.build.rules[thing].is_worn() || self.loadout.includes(thing))
    }
}

impl Build<'_> {
    pub fn preference(&self, item: Id) -> f64 {
        if !self.suited() {
            return 0.0;
        }
        let view = self.view();
        view.add_bonuses(view.tally(), Target::Preference, about(self.rules, item)).total.into()
    }

    /// Armour class, less what speaks against the armour.
    pub fn armor_worth(&self, armor: Option<Id>) -> f64 {
        let view = View { loadout: Loadout { armor, ..Loadout::default() }, ..self.view() };
        let slowed = self.suited() && armor.is_some_and(|armor| view.is_too_heavy(armor));
        f64::from(view.armor_class().total) + armor.map_or(0.0, |armor| self.preference(armor) - self.noise_cost(armor))
            - f64::from(slowed) * SLOWNESS_COST
    }

    pub fn weapon_worth(&self, weapon: Id) -> Option<f64> {
        let strike = self.view().weapon_strike(self.use_of(weapon), self.is_proficient_with(weapon))?;
        Some(self.strike_worth(&strike) + self.preference(weapon))
    }

    /// Roughly the damage of a hit, with a point to hit counting as one too.
    pub fn strike_worth(&self, strike: &Strike) -> f64 {
        let numbers = strike.dice.average() + f64::from(strike.bonus.total) + f64::from(strike.to_hit.total);
        let costs = [
            (strike.subject.has(word::RANGED), RANGED_COST),
            (strike.subject.has(word::NATURAL), NATURAL_COST),
            (strike.disadvantage && self.suited(), DISADVANTAGE_COST),
        ];
        numbers - costs.iter().map(|(applies, cost)| f64::from(*applies) * cost).sum::<f64>()
    }

    /// What armour that can be heard costs a suited character: much if it is trained to sneak, and else a tie.
    fn noise_cost(&self, armor: Id) -> f64 {
        if !self.suited() || !self.rules[armor].is(word::NOISY) {
            return 0.0;
        }
        if self.of_kind(Kind::Proficiency).any(|held| held.words.contains(word::STEALTH)) { NOISE_COST } else { 0.5 }
    }

    pub fn is_two_handed(&self, weapon: Id) -> bool {
        self.rules[weapon].is(word::TWO_HANDED)
    }

    pub fn carried(&self, kind: ItemKind) -> impl Iterator<Item = Id> + Clone {
        self.of_kind(Kind::Item)
            .filter(move |held| held.count > 0 && self.rules[held.id].item_kind() == Some(kind))
            .map(|held| held.id)
    }

    /// The best of the candidates that the character is trained for, if it beats wearing none.
    pub fn best_armor(&self, candidates: impl Iterator<Item = Id>) -> Option<Id> {
        let wearable = candidates.filter(|id| self.is_proficient_with(*id) && self.preference(*id) >= 0.0);
        best_if_any(wearable, |armor| self.armor_worth(armor))
    }

    pub fn equip(&mut self) {
        let armor = self.best_armor(self.carried(ItemKind::Armor));
        self.loadout = Loadout { armor, shield: None, weapon: None };

        let with_shield =
            |shield| View { loadout: Loadout { shield, ..self.loadout }, ..self.view() }.armor_class().total;
        let shields =
            self.carried(ItemKind::Shield).filter(|id| self.is_proficient_with(*id) && self.preference(*id) >= 0.0);
        let shield = best_if_any(shields, |shield| with_shield(shield).into());

        let trained = self.carried(ItemKind::Weapon).filter(|id| self.is_proficient_with(*id));
        let weapons: Few<_> = trained.filter_map(|id| Some((id, self.weapon_worth(id)?))).collect();
        let one_handed = weapons.iter().copied().filter(|(id, _)| !self.is_two_handed(*id));
        self.loadout = match best(one_handed).map(|(id, _)| id) {
            weapon if shield.is_some() && (weapon.is_some() || weapons.is_empty()) => Loadout { armor, shield, weapon },
            _ => Loadout { armor, shield: None, weapon: best(weapons.into_iter()).map(|(id, _)| id) },
        };
    }
}

/// The best of the candidates, if it is worth more than going without.
fn best_if_any(candidates: impl Iterator<Item = Id>, worth: impl Fn(Option<Id>) -> f64) -> Option<Id> {
    let (id, most) = best(candidates.map(|id| (id, worth(Some(id)))))?;
    (most > worth(None)).then_some(id)
}

/// The first of those worth the most.
fn best(candidates: impl Iterator<Item = (Id, f64)>) -> Option<(Id, f64)> {
    candidates.reduce(|best, next| if next.1 > best.1 { next } else { best })
}
