//! A character's sheet as a kit.

use hahmo_api::names::slug;
use hahmo_api::tables::Kind;
use hahmo_api::{Action, Aiming, Character, Cost, Entry, Gift, Guard, PerAbility, Resource, SaveDc, Takes};

use super::kit::{Defence, Kit, Lore};
use super::power::{Part, Power, Price, Rider, Upcast};
use super::spells;
use crate::formula::Damage;

const SPENDS_SLOT: &str = "spends-slot";
/// Of a row whose uses are hit points to give.
const HEALING_POOL: &str = "healing-pool";
/// Of a rider that can be counted on in every turn.
const ROUTINE: &str = "routine";
/// The key of the rider that is a versatile weapon in two hands.
pub(super) const TWO_HANDED: &str = "two-handed";

pub(super) fn fill(kit: &mut Kit, it: &Character, lore: Lore) {
    kit.saves = Some(PerAbility::from_fn(|ability| it.saves[ability].bonus));
    for (guard, words) in [(Guard::Resistant, &it.resistances), (Guard::Immune, &it.immunities)] {
        kit.defences.extend(words.iter().map(|word| Defence {
            guard,
            damage_type: word.to_lowercase(),
            unless_magical: false,
            unless_named: None,
        }));
    }
    kit.condition_immunities = it.immunities.iter().map(|word| slug(word)).collect();
    kit.powers.extend(it.actions().map(|action| power(it, action, lore)));
    for spell in &it.spells {
        // A cantrip that does damage is among the actions already.
        let is_action = spell.level == 0 && it.actions().any(|action| action.entry.key == spell.entry.key);
        if !is_action {
            let power = spells::power(kit, spell, 1, lore);
            kit.powers.extend(power);
        }
    }
    kit.powers.extend(it.resources.iter().filter_map(|resource| relief(it, resource, lore)));
    let attacks = kit
        .powers
        .iter()
        .enumerate()
        .filter(|(_, power)| power.takes == Takes::Attack && power.price.one_of.is_empty());
    let mut routines: Vec<_> =
        attacks.map(|(place, power)| (power.average(), vec![place; power.times.max(1) as usize])).collect();
    routines.sort_by(|a, b| b.0.total_cmp(&a.0));
    kit.routines = routines.into_iter().map(|(_, routine)| routine).collect();
}

/// Uses that are a pool to heal from, or that each help their user.
fn relief(it: &Character, resource: &Resource, lore: Lore) -> Option<Power> {
    let row = Kind::USABLE.iter().find_map(|kind| lore(*kind, &resource.key)).unwrap_or_default();
    let (group, aiming, gives, parts) = match &resource.gives {
        Some((gift, dice)) => ("use", Aiming::Own, *gift, vec![Part::new(dice, "")?]),
        None if row.has_tag(HEALING_POOL) => ("pool", Aiming::One, Gift::Healing, Vec::new()),
        None => return None,
    };
    let mut gained = it.features.iter().map(|own| &own.entry).chain(&it.racials).chain(&it.feats);
    let text = gained.find(|entry| entry.key == resource.key).map(|entry| entry.description.clone());
    let entry = Entry::new(resource.key.clone(), resource.name.clone(), text.unwrap_or_default());
    let price = Price { one_of: vec![resource.key.to_string()], is_pool: parts.is_empty(), ..Price::default() };
    Some(Power {
        takes: row.choice("takes").unwrap_or_default(),
        aiming,
        gives,
        parts,
        price,
        ..Power::named(group, &entry)
    })
}

pub(super) fn in_two_hands(dice: Option<&str>, first: Option<&Part>) -> Option<Part> {
    let rider = Rider { key: TWO_HANDED.to_owned(), replaces: true, is_routine: true, ..Rider::default() };
    Some(Part { rider: Some(rider), ..Part::new(dice?, &first?.damage_type)? })
}

fn power(it: &Character, action: &Action, lore: Lore) -> Power {
    // An action that is made with a weapon has its plain name in brackets.
    let weapon = action.entry.name.strip_suffix(')').and_then(|name| Some(name.rsplit_once('(')?.1));
    let is_used = |name: &str| *name == *action.entry.name || weapon.is_some_and(|weapon| name.contains(weapon));
    let is_enchanted = |item: &hahmo_api::Item| is_used(&item.entry.name) && (item.plus > 0 || item.magic.is_some());
    let until = lore(Kind::Spell, &action.entry.key).filter(|_| action.spell).and_then(|row| row.choice("until"));
    let mut power = Power {
        takes: match action.cost {
            Cost::Attack => Takes::Attack,
            Cost::Action => Takes::Action,
            Cost::Bonus => Takes::Bonus,
            Cost::Reaction => Takes::Reaction,
        },
        critical: action.critical.map(u32::from),
        disadvantage: action.disadvantage,
        is_ranged: action.reach.is_empty(),
        is_spell: action.spell,
        is_magical: action.spell || it.items.iter().any(is_enchanted),
        beams: action.beams.into(),
        times: action.per_action.into(),
        price: Price { one_of: action.uses.iter().map(|key| key.to_string()).collect(), ..Price::default() },
        is_situational: !action.when.is_empty(),
        ..Power::named(hahmo_api::Keyed::key(action.cost), &action.entry)
    }
    .with_effect(&action.effect, until);
    // What is paid for once is one use, however often it strikes.
    if action.uses.is_some() || action.cost != Cost::Attack {
        (power.beams, power.times) = (power.beams * power.times, 1);
    }
    power.parts.extend(in_two_hands(action.two_handed.as_deref(), power.parts.first()));
    for rider in &action.riders {
        let damage_type = if rider.damage_type.is_empty() { &action.effect.damage_type } else { &rider.damage_type };
        let Some(mut part) = Part::new(&rider.damage, damage_type) else { continue };
        let row = lore(Kind::Action, &rider.key).unwrap_or_default();
        let step = Damage::parse(row.text("upcast")).ok();
        part.upcast =
            step.map(|step| Upcast { step, level: 1, max_slot: row.number("max_slot").unwrap_or(9).min(9) as u8 });
        part.rider = (!rider.when.is_empty()).then(|| Rider {
            key: rider.key.to_string(),
            name: rider.name.to_string(),
            when: rider.when.to_string(),
            supply: Some(slug(row.text("spends"))).filter(|key| !key.is_empty()),
            spends_slot: row.has_tag(SPENDS_SLOT),
            replaces: false,
            is_routine: row.has_tag(ROUTINE),
        });
        power.parts.push(part);
    }
    if let Some(mastery) = &action.mastery {
        power.text = format!("{}\n{}: {}", power.text, mastery.entry.name, mastery.entry.description).trim().to_owned();
        power.save = power.save.or(mastery.save.zip(mastery.dc).map(|(ability, dc)| SaveDc { ability, dc }));
        power.inflict(&mastery.condition, None);
    }
    power.aimed()
}
