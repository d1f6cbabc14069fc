//! A monster's spells, from the characters' spell table.

use hahmo_api::tables::{Kind, Row};
use hahmo_api::{
    Casting, Deed, Effect, Entry, Message, Payment, Recharge, Resource, Source, Spell, SpellCost, SpellMode, msg,
};

use super::Bestiary;
use crate::formula::{Damage, Facts, Relation, Template, Variable, Word, Words};
use crate::random::Stream;
use crate::rules;

/// A spell's DC is this much more than the caster's proficiency bonus and modifier.
const BASE_DC: i32 = 8;

/// What a spell's description asks of its caster.
struct Caster {
    level: u32,
    modifier: i32,
    slot_level: u32,
}

impl Facts for Caster {
    fn variable(&self, variable: Variable) -> f64 {
        match variable {
            Variable::Level | Variable::ClassLevel => self.level.into(),
            Variable::SpellModifier => self.modifier.into(),
            Variable::SlotLevel => self.slot_level.into(),
            _ => 0.0,
        }
    }

    fn holds(&self, _: Relation, _: &[Word]) -> u32 {
        0
    }

    fn dice_stream(&self, salt: u64) -> Stream {
        Stream::new(salt)
    }
}

fn spell(row: &Row, deed: &Deed, casting: &Casting, payment: Payment, modifier: i32) -> Spell {
    let facts = rules::Spell::read(row, |field| Damage::parse(row.text(field)).ok());
    let caster = Caster { level: casting.level.unwrap_or(1), modifier, slot_level: facts.level.into() };
    let growth = if facts.level == 0 && facts.scales_dice { rules::cantrip_growth(caster.level) } else { 1 };
    let added = if row.has_tag("adds-modifier") { modifier } else { 0 };
    let dice_text = |dice: Option<Damage>| dice.map(|dice| dice.text(growth, added)).unwrap_or_default();
    Spell {
        entry: Entry::new(
            &*row.key,
            &*row.name,
            Template::parse(&row.description, &Words::default()).0.render(&caster),
        ),
        level: facts.level,
        source: Source::Race,
        class: None,
        mode: if payment == Payment::Slots { SpellMode::Prepared } else { SpellMode::Innate },
        ability: casting.ability,
        school: facts.school,
        casting_time: facts.casting_time,
        range: facts.range,
        duration: facts.duration,
        components: facts.components,
        concentration: facts.concentration,
        ritual: facts.ritual,
        cost: Some(match payment {
            Payment::Slots if facts.level > 0 => SpellCost::Slot,
            Payment::Slots | Payment::AtWill => SpellCost::Nothing,
            Payment::PerDay(_) => SpellCost::Use,
        }),
        cast_at: None,
        effect: Effect {
            to_hit: deed.to_hit.or(deed.save_dc.map(|dc| dc - BASE_DC)).filter(|_| facts.attack),
            save: facts.save,
            dc: facts.save.and(deed.save_dc),
            damage: dice_text(facts.damage),
            damage_type: facts.damage_type,
            half: facts.half,
            area: facts.area,
            condition: facts.condition,
        },
        healing: dice_text(facts.healing),
    }
}

impl Bestiary {
    /// Its spells, its slots, and the uses of those that it casts so many times a day.
    pub(super) fn spells<'d>(
        &self,
        deeds: impl Iterator<Item = &'d Deed>,
        modifiers: hahmo_api::PerAbility<i32>,
        flaws: &mut Vec<(String, Message)>,
    ) -> (Vec<Spell>, [u8; 9], Vec<Resource>) {
        let (mut spells, mut slots, mut resources) = (Vec::new(), [0; 9], Vec::new());
        for (deed, casting) in deeds.filter_map(|deed| Some((deed, deed.casting.as_ref()?))) {
            slots.iter_mut().zip(&casting.slots).for_each(|(total, count)| *total = count.saturating_add(*total));
            for (payment, key) in
                casting.lists.iter().flat_map(|(payment, keys)| keys.iter().map(move |key| (*payment, key)))
            {
                let Some(row) = self.other(Kind::Spell, key) else {
                    flaws.push(("traits".to_owned(), msg!("unknown-row", kind = Kind::Spell.label(), name = key)));
                    continue;
                };
                if let Payment::PerDay(uses) = payment {
                    resources.push(Resource {
                        key: row.key.as_str().into(),
                        name: row.name.as_str().into(),
                        uses: uses as i32,
                        recharge: Recharge::Day,
                        regains: None,
                        gives: None,
                    });
                }
                spells.push(spell(row, deed, casting, payment, modifiers[casting.ability]));
            }
        }
        (spells, slots, resources)
    }
}
