//! A sheet's spell as a power.

use hahmo_api::tables::Kind;
use hahmo_api::{Aiming, Gift, Spell, SpellCost, SpellMode, Takes};

use super::kit::{Kit, Lore};
use super::power::{Casting, Part, Power, Price, Upcast};
use crate::formula::Damage;

const ROUNDS_IN: [(&str, u32); 2] = [("round", 1), ("minute", 10)];

/// What lasts an hour or more outlasts the fight.
fn rounds(duration: &str) -> Option<u32> {
    let (_, each) = ROUNDS_IN.iter().find(|(unit, _)| duration.to_lowercase().contains(unit))?;
    duration.split_whitespace().find_map(|word| word.parse::<u32>().ok()).map(|count| count.saturating_mul(*each))
}

fn takes(casting_time: &str) -> Takes {
    let time = casting_time.to_lowercase();
    let words =
        [("bonus", Takes::Bonus), ("reaction", Takes::Reaction), ("minute", Takes::Other), ("hour", Takes::Other)];
    words.into_iter().find(|(word, _)| time.contains(word)).map_or(Takes::Action, |(_, takes)| takes)
}

fn price(kit: &Kit, spell: &Spell) -> Price {
    let (own, slots) = (spell.entry.key.to_string(), kit.slots_from(spell.level));
    let (one_of, also) = match spell.cost.unwrap_or(if spell.level == 0 { SpellCost::Nothing } else { SpellCost::Slot })
    {
        SpellCost::Nothing => (Vec::new(), Vec::new()),
        SpellCost::Slot => (slots, Vec::new()),
        SpellCost::Use => (vec![own], Vec::new()),
        SpellCost::SlotOrUse => ([vec![own], slots].concat(), Vec::new()),
        SpellCost::SlotAndUse => (slots, vec![(own, 1)]),
    };
    Price { one_of, also, is_pool: false }
}

/// None of one that is only in a book. `growth` is how far cantrips have grown.
pub(super) fn power(kit: &Kit, spell: &Spell, growth: u32, lore: Lore) -> Option<Power> {
    if matches!(spell.mode, SpellMode::Book | SpellMode::Listed) {
        return None;
    }
    let row = lore(Kind::Spell, &spell.entry.key).unwrap_or_default();
    let (has_beams, rounds) = (row.text("scaling") == "beams", rounds(&spell.duration));
    let mut power = Power {
        takes: takes(&spell.casting_time),
        is_ranged: row.text("attack") != "melee",
        is_spell: true,
        is_magical: true,
        beams: row.number("beams").unwrap_or(1).min(50) * if has_beams && spell.level == 0 { growth } else { 1 },
        price: price(kit, spell),
        spell: Some(Casting {
            level: spell.level,
            concentration: spell.concentration,
            rounds,
            adds_beams: has_beams && spell.level > 0,
        }),
        ..Power::named("spell", &spell.entry)
    }
    .with_effect(&spell.effect, row.choice("until"));
    // A spell that is cast with a slot which the caster lacks would otherwise be free.
    power.is_situational = power.price.one_of.is_empty() && spell.cost == Some(SpellCost::Slot);
    for (gives, dice) in [(Gift::Healing, spell.healing.as_str()), (Gift::Temporary, row.text("temporary"))] {
        if let Some(part) = Part::new(dice, "").filter(|_| power.parts.is_empty()) {
            (power.gives, power.parts) = (gives, vec![part]);
        }
    }
    if let Some((part, step)) = power.parts.first_mut().zip(Damage::parse(row.text("upcast")).ok()) {
        part.upcast = Some(Upcast { step, level: spell.cast_at.unwrap_or(spell.level), max_slot: 9 });
    }
    power.catches = power.catches.max(row.number("targets").unwrap_or(0));
    if power.gives != Gift::Damage && power.catches <= 1 && spell.range.eq_ignore_ascii_case("self") {
        power.aiming = Aiming::Own;
    } else if spell.level > 0 && power.parts.is_empty() && power.save.is_some() {
        // A higher slot often takes more targets.
        power.aiming = Aiming::Many;
    }
    Some(power.aimed())
}
