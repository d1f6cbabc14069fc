//! The sheet's attacks and spells.

use hahmo_api::tables::Kind;
use hahmo_api::{Ability, Attack, Entry, Keyed, SaveAttack, Spell, Spellcasting};

use super::build::Held;
use super::sheet::Writer;

impl Writer<'_, '_> {
    fn spell_ability(&self, held: &Held) -> Ability {
        held.manner.and_then(|manner| manner.ability).unwrap_or_else(|| self.view.build.spell_ability(held.scope))
    }

    /// Weapons and damaging cantrips, the surest first, and of equals the one in hand.
    pub fn attacks(&mut self) -> (Vec<Attack>, Vec<SaveAttack>) {
        let (view, build) = (self.view, self.view.build);
        let (mut attacks, mut save_attacks) = (Vec::new(), Vec::new());
        for held in build.held.iter().filter(|held| held.count > 0 && matches!(held.kind, Kind::Item | Kind::Spell)) {
            let row = &build.rules[held.id];
            let cantrip = row.spell().filter(|spell| spell.level == 0);
            let (strike, damage_type, range) = match (row.item(), cantrip) {
                (Some(item), _) if item.damage.is_some() => {
                    (view.weapon_strike(held.id, build.is_proficient_with(held.id)), &item.damage_type, &item.range)
                }
                (_, Some(spell)) => {
                    (view.spell_strike(held.id, self.spell_ability(held)), &spell.damage_type, &spell.range)
                }
                _ => continue,
            };
            let Some(strike) = strike else { continue };
            let scaled = |scales: bool| if scales { build.cantrip_multiplier() } else { 1 };
            let bonus = self.number("damage", &row.key, strike.bonus);
            let damage = strike.dice.text(scaled(cantrip.is_some_and(|spell| spell.scales_dice)), bonus);
            let (entry, damage_type, range) =
                (Entry { pick: None, ..self.held(held) }, damage_type.clone(), range.clone());
            match cantrip.filter(|spell| !spell.attack).and_then(|spell| spell.save) {
                Some(save) => {
                    let dc = self.number("dc", &row.key, view.spell_dc(self.spell_ability(held)));
                    save_attacks.push(SaveAttack { entry, save, dc, damage, damage_type, range });
                }
                None => {
                    let to_hit = self.number("to_hit", &row.key, strike.to_hit);
                    let beams = scaled(cantrip.is_some_and(|spell| spell.scales_beams));
                    let attack = Attack { entry, to_hit, damage, damage_type, beams, range, spell: cantrip.is_some() };
                    let is_ahead = |other: &Attack| {
                        other.to_hit > to_hit || (other.to_hit == to_hit && build.loadout.weapon != Some(held.id))
                    };
                    attacks.insert(attacks.partition_point(is_ahead), attack);
                }
            }
        }
        (attacks, save_attacks)
    }

    /// One for each ability that spells are cast with, the classes' first.
    pub fn spellcasting(&mut self) -> Vec<Spellcasting> {
        let view = self.view;
        let spells = view.build.of_kind(Kind::Spell);
        let in_order = spells.clone().filter(|held| held.scope.class.is_some()).chain(spells);
        let mut casting = Vec::<Spellcasting>::new();
        for held in in_order {
            let ability = self.spell_ability(held);
            if casting.iter().all(|other| other.ability != ability) {
                let save_dc = self.number("spell_dc", ability.key(), view.spell_dc(ability));
                let attack_bonus = self.number("spell_attack", ability.key(), view.spell_attack(ability));
                casting.push(Spellcasting { ability, save_dc, attack_bonus });
            }
        }
        casting
    }

    pub fn spells(&self) -> Vec<Spell> {
        let build = self.view.build;
        let spell = |held: &Held| {
            let facts = build.rules[held.id].spell()?;
            Some(Spell {
                entry: self.held(held),
                level: facts.level,
                source: held.scope.source,
                class: self.class_key(held.scope),
                mode: held.mode(),
                ability: self.spell_ability(held),
                school: facts.school.clone(),
                casting_time: facts.casting_time.clone(),
                range: facts.range.clone(),
                duration: facts.duration.clone(),
                components: facts.components.clone(),
                concentration: facts.concentration,
                ritual: facts.ritual,
            })
        };
        // Ids are in the order of their keys.
        self.list(Kind::Spell, |held| (build.rules[held.id].spell().map(|spell| spell.level), held.id), spell)
    }
}
