//! A monster's stat block as a kit.

use hahmo_api::names::slug;
use hahmo_api::{
    Aiming, Deed, DeedList, Entry, Gift, Guard, Harm, Keyed, LEGENDARY, Monster, PerAbility, SaveDc, Takes, msg,
};

use super::kit::{Defence, Kit, Lore, Recharging, supply};
use super::kit_of_character::in_two_hands;
use super::power::{Infliction, Part, Power, Rider, caught_by};
use super::spells;
use crate::rules::cantrip_growth;

/// Tags of shared traits.
const RESISTS_SPELLS: &str = "resists-spells";
const MAGIC_ATTACKS: &str = "magic-attacks";
const MAX_ROUTINE: u32 = 20;

pub(super) fn fill(kit: &mut Kit, it: &Monster, lore: Lore) {
    let has_trait = |tag: &str| it.trait_tags.iter().any(|own| own == tag);
    kit.saves = Some(PerAbility::from_fn(|ability| it.saves[ability].bonus));
    kit.resists_spells = has_trait(RESISTS_SPELLS);
    kit.condition_immunities = it.condition_immunities.iter().map(|name| slug(name)).collect();
    for (guard, list) in
        [(Guard::Immune, &it.immunities), (Guard::Resistant, &it.resistances), (Guard::Vulnerable, &it.vulnerabilities)]
    {
        // Any other proviso is for the game master to judge.
        for defence in list.iter().filter(|it| it.from.is_empty() || it.from.contains("nonmagical")) {
            let unless_magical = !defence.from.is_empty();
            kit.defences.extend(defence.types.iter().map(|word| Defence {
                guard,
                damage_type: word.to_lowercase(),
                unless_magical,
                unless_named: excepted(&defence.from),
            }));
        }
    }
    if it.legendary_uses > 0 {
        kit.supplies.push(supply(LEGENDARY, msg!("supply-legendary"), it.legendary_uses));
    }
    // The others may repeat an action.
    let lists =
        [DeedList::Actions, DeedList::BonusActions, DeedList::Reactions, DeedList::LegendaryActions, DeedList::Traits];
    for list in lists {
        for deed in it.deeds(list).iter().filter(|deed| deed.casting.is_none()) {
            let power = power(kit, list, deed, has_trait(MAGIC_ATTACKS));
            kit.powers.extend(power);
            if let Some((least, supply)) =
                deed.recharge.zip(deed.supply()).filter(|(_, key)| kit.recharges.iter().all(|it| it.supply != *key))
            {
                let name = if deed.shares.is_empty() { &deed.name } else { &deed.shares };
                kit.recharges.push(Recharging { supply, name: name.clone(), least });
            }
        }
    }
    routines(kit, it);
    let level =
        DeedList::ALL.iter().flat_map(|list| it.deeds(*list)).filter_map(|deed| deed.casting.as_ref()?.level).max();
    for spell in &it.spells {
        let power = spells::power(kit, spell, cantrip_growth(level.unwrap_or(1)).into(), lore);
        kit.powers.extend(power);
    }
}

/// The metal in `nonmagical attacks that aren't silvered`, or in `… not made with adamantine weapons`.
fn excepted(proviso: &str) -> Option<String> {
    let (_, rest) = ["not ", "n't ", "n’t "].iter().find_map(|negation| proviso.split_once(negation))?;
    rest.split(|c: char| !c.is_alphabetic()).rfind(|word| !word.is_empty() && *word != "weapons").map(str::to_lowercase)
}

fn action_named(kit: &Kit, name: &str) -> Option<usize> {
    let key = format!("{}.{}", DeedList::Actions.key(), slug(name));
    kit.powers
        .iter()
        .position(|power| power.key == key)
        .or_else(|| kit.powers.iter().position(|power| power.key.starts_with(&key)))
}

/// Of several that a multiattack may take, the strongest.
fn routines(kit: &mut Kit, it: &Monster) {
    let strongest = |names: &[String]| {
        let places = names.iter().filter_map(|name| action_named(kit, name));
        places.max_by(|a, b| kit.powers[*a].average().total_cmp(&kit.powers[*b].average()))
    };
    let routine = |repeats: &Vec<hahmo_api::Repeat>| -> Vec<usize> {
        repeats
            .iter()
            .flat_map(|repeat| {
                strongest(&repeat.any_of).map(|place| vec![place; repeat.count.min(MAX_ROUTINE) as usize])
            })
            .flatten()
            .collect()
    };
    let routines: Vec<_> =
        it.actions.iter().flat_map(|deed| &deed.makes).map(routine).filter(|it| !it.is_empty()).collect();
    for (place, power) in kit.powers.iter_mut().enumerate() {
        let first = routines.iter().find(|routine| routine.contains(&place));
        power.times = first.map_or(1, |routine| routine.iter().filter(|own| **own == place).count() as u32);
    }
    kit.routines = routines;
}

fn power(kit: &Kit, list: DeedList, deed: &Deed, has_magic: bool) -> Option<Power> {
    let named = Power::named(list.key(), &Entry::new(deed.key(), &*deed.name, &*deed.text));
    let mut power = match deed.makes.first().and_then(|option| option.first()?.any_of.first()) {
        Some(_) if list == DeedList::Actions => return None,
        Some(name) if let Some(place) = action_named(kit, name) => {
            Power { key: named.key, name: named.name, ..kit.powers[place].clone() }
        }
        _ => with_effects(named, deed, has_magic).aimed(),
    };
    power.takes = match list {
        DeedList::Actions if deed.to_hit.is_some() => Takes::Attack,
        DeedList::Actions => Takes::Action,
        DeedList::BonusActions => Takes::Bonus,
        DeedList::Reactions => Takes::Reaction,
        DeedList::LegendaryActions => Takes::Legendary,
        DeedList::Traits if power.aiming == Aiming::Free => return None,
        DeedList::Traits => Takes::Other,
    };
    power.price.one_of.extend(deed.supply());
    if list == DeedList::LegendaryActions {
        power.price.also.push((LEGENDARY.to_owned(), deed.costs.unwrap_or(1)));
    }
    Some(power)
}

fn with_effects(mut power: Power, deed: &Deed, has_magic: bool) -> Power {
    let part = |harm: &Harm| Part::new(&harm.dice, &harm.damage_type);
    power.to_hit = deed.to_hit;
    power.save = deed.save.zip(deed.save_dc).map(|(ability, dc)| SaveDc { ability, dc });
    (power.half, power.is_spell, power.is_ranged) = (deed.half, deed.spell, deed.reach.is_empty());
    power.is_magical = has_magic || deed.spell || deed.to_hit.is_none();
    power.is_situational = !deed.against.is_empty();
    power.catches = deed.targets.unwrap_or_else(|| caught_by(&deed.area));
    for (outcome, after_save) in [(&deed.hit, false), (&deed.failed, true)] {
        power.parts.extend(outcome.damage.iter().filter_map(part).map(|part| Part { after_save, ..part }));
        power.inflicts.extend(outcome.inflicts.iter().map(|it| Infliction { affliction: it.clone(), after_save }));
    }
    power.parts.extend(in_two_hands(deed.two_handed.as_deref(), power.parts.first()));
    for (number, extra) in (1..).zip(&deed.extra) {
        let rider = Rider {
            key: format!("extra.{number}"),
            name: extra.harm.damage_type.clone(),
            when: extra.when.clone(),
            ..Rider::default()
        };
        power.parts.extend(part(&extra.harm).map(|part| Part { rider: Some(rider), ..part }));
    }
    if let Some(part) = deed.heals.as_deref().and_then(|dice| Part::new(dice, "")).filter(|_| power.parts.is_empty()) {
        (power.gives, power.parts) = (Gift::Healing, vec![part]);
    }
    power
}
