//! The sheet's spells, with the numbers that this character casts them with.

use hahmo_api::tables::Kind;
use hahmo_api::{Ability, Action, Cost, Effect, Keyed, Spell, SpellCost, SpellMode, Spellcasting};

use super::attacks::Use;
use super::build::{Held, Why};
use super::facts::{Casting, View};
use super::numbers::{Tally, about_words};
use super::sheet::Writer;
use super::spells::highest_slot;
use crate::formula::{Damage, Word};
use crate::rules::{self, Target, word};

/// A held spell as it is cast.
struct Cast<'b, 'a> {
    view: View<'b, 'a>,
    facts: &'a rules::Spell,
    subject: Use<'a>,
    ability: Ability,
}

impl<'b, 'a> View<'b, 'a> {
    fn ability_for(self, held: &Held) -> Ability {
        held.manner
            .and_then(|manner| manner.ability(self.scores))
            .unwrap_or_else(|| self.build.spell_ability(held.scope))
    }

    fn cast(mut self, held: &Held) -> Option<Cast<'b, 'a>> {
        let (build, row) = (self.build, &self.build.rules[held.id]);
        let facts = row.spell()?;
        let mut subject = Use::of(row).with(Word::of(held.mode().key()));
        subject.occasion.extend(held.scope.class.map(|class| build.rules.cast_as(build.classes[class].id)));

        // Where all slots are pact slots, no spell is cast with a lower one.
        let (shared, pact) = build.slots();
        let uses_slot = facts.level > 0 && !matches!(held.mode(), SpellMode::Innate | SpellMode::Book);
        let least = if uses_slot && highest_slot(shared) == 0 { highest_slot(pact) } else { 0 };
        let level = self.tally().with(facts.level.max(least).into(), Why::Rule("base"));
        let slot_level = self.finish(level, Target::SlotLevel, about_words(&subject)).total.clamp(0, 9) as u8;
        self.casting = Casting { slot_level, healing_bonus: 0 };
        self.casting.healing_bonus = self.finish(self.tally(), Target::Healing, about_words(&subject)).total;
        Some(Cast { view: self, facts, subject, ability: self.ability_for(held) })
    }
}

impl Cast<'_, '_> {
    fn growth(&self, grows: bool) -> u8 {
        if grows && self.facts.level == 0 { rules::cantrip_growth(self.view.build.level.into()) } else { 1 }
    }

    fn modifier(&self) -> Tally {
        if self.subject.row.is(word::ADDS_MODIFIER) { self.view.ability_term(self.ability) } else { self.view.tally() }
    }

    fn to_hit(&self) -> Tally {
        self.view.finish(self.view.spell_attack(self.ability), Target::ToHit, about_words(&self.subject))
    }

    fn damage_bonus(&self) -> Tally {
        self.view.finish(self.modifier(), Target::Damage, about_words(&self.subject))
    }

    fn dice(&self, dice: &Option<Damage>, bonus: i32) -> String {
        let Some(dice) = dice else { return String::new() };
        let above = self.view.casting.slot_level.saturating_sub(self.facts.level);
        dice.raised(&self.facts.upcast.clone().unwrap_or_default(), above)
            .text(self.growth(self.facts.scales_dice), bonus)
    }

    fn effect(&self) -> Effect {
        let facts = self.facts;
        Effect {
            to_hit: facts.attack.then(|| self.to_hit().total),
            save: facts.save,
            dc: facts.save.map(|_| self.view.spell_dc(self.ability).total),
            damage: self.dice(&facts.damage, self.damage_bonus().total),
            damage_type: facts.damage_type.clone(),
            half: facts.half,
            area: facts.area.clone(),
            condition: facts.condition.clone(),
        }
    }
}

/// `giver` is the row whose rule gave the spell.
fn cost(held: &Held, level: u8, giver: &rules::Entry) -> SpellCost {
    match (held.mode(), held.manner.is_some_and(|manner| manner.uses.is_some())) {
        (SpellMode::Innate, true) => SpellCost::Use,
        (SpellMode::Innate, false) => SpellCost::Nothing,
        (_, true) if level == 0 => SpellCost::Use,
        (_, false) if level == 0 => SpellCost::Nothing,
        (SpellMode::Always, true) if !giver.is(word::SPENDS_SLOT) => SpellCost::SlotOrUse,
        (_, true) => SpellCost::SlotAndUse,
        (_, false) => SpellCost::Slot,
    }
}

impl Writer<'_, '_> {
    pub fn cantrip_action(&mut self, held: &Held) -> Option<Action> {
        let row = &self.view.build.rules[held.id];
        row.spell().filter(|spell| spell.level == 0 && spell.damage.is_some())?;
        let cast = self.view.cast(held)?;
        let mut effect = cast.effect();
        self.number("damage", &row.key, cast.damage_bonus());
        if effect.save.is_some() && !cast.facts.attack {
            self.number("dc", &row.key, cast.view.spell_dc(cast.ability));
        } else {
            effect.to_hit = Some(self.number("to_hit", &row.key, cast.to_hit()));
        }
        let time = cast.facts.casting_time.to_lowercase();
        Some(Action {
            cost: [Cost::Bonus, Cost::Reaction].into_iter().find(|cost| time.contains(cost.key())).unwrap_or_default(),
            beams: cast.facts.beams * cast.growth(cast.facts.scales_beams),
            range: cast.view.range(&cast.facts.range, &cast.subject),
            spell: true,
            disadvantage: effect.to_hit.is_some() && cast.view.has_disadvantage(false, &cast.subject),
            ..Action::new(cast.view.entry(held.id, held.scope, None), effect)
        })
    }

    /// One for each ability that spells are cast with, the classes' first.
    pub fn spellcasting(&mut self) -> Vec<Spellcasting> {
        let view = self.view;
        let spells = view.build.of_kind(Kind::Spell);
        let in_order = spells.clone().filter(|held| held.scope.class.is_some()).chain(spells);
        let mut casting = Vec::<Spellcasting>::new();
        for ability in in_order.map(|held| view.ability_for(held)) {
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
            let cast = self.view.cast(held)?;
            let (facts, Casting { slot_level, healing_bonus }) = (cast.facts, cast.view.casting);
            Some(Spell {
                entry: cast.view.entry(held.id, held.scope, held.pick),
                level: facts.level,
                source: held.scope.source,
                class: self.class_key(held.scope),
                mode: held.mode(),
                ability: cast.ability,
                school: facts.school.clone(),
                casting_time: facts.casting_time.clone(),
                range: cast.view.range(&facts.range, &cast.subject),
                duration: facts.duration.clone(),
                components: facts.components.clone(),
                concentration: facts.concentration,
                ritual: facts.ritual,
                cost: Some(cost(held, facts.level, &build.rules[held.scope.owner])),
                cast_at: (slot_level > facts.level).then_some(slot_level),
                effect: cast.effect(),
                healing: cast.dice(&facts.healing, cast.modifier().total + healing_bonus),
            })
        };
        // Ids are in the order of their keys.
        self.list(Kind::Spell, |held| (build.rules[held.id].spell().map(|spell| spell.level), held.id), spell)
    }
}
