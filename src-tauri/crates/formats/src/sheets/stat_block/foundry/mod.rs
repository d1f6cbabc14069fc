//! An NPC of Foundry VTT's dnd5e 5.3. It works saves and skills out itself, so what remains goes in as a bonus.

mod activities;
mod items;
mod values;

use hahmo_api::{Ability, Distance, Keyed, Rank, Size};
use serde_json::{Map, Value, json};

use super::StatBlock;
use crate::rows::notation::is_damage_type;
use values::{bonus, html, is_in};

const SKILLS: &str = "acrobatics:acr animal-handling:ani arcana:arc athletics:ath deception:dec history:his insight:ins \
    intimidation:itm investigation:inv medicine:med nature:nat perception:prc performance:prf persuasion:per religion:rel \
    sleight-of-hand:slt stealth:ste survival:sur";
const LANGUAGES: &str = "common draconic dwarvish elvish giant gnomish goblin halfling orc abyssal celestial druidic \
    infernal primordial sylvan undercommon";
const CONDITIONS: &str = "blinded charmed deafened exhaustion frightened grappled incapacitated invisible paralyzed \
    petrified poisoned prone restrained stunned unconscious";
const SENSES: &str = "blindsight darkvision tremorsense truesight";
const SPEEDS: &str = "burrow climb fly swim";

/// Those that Foundry has a key for, and the rest as text.
fn keyed(words: impl Iterator<Item = impl AsRef<str>>, is_known: impl Fn(&str) -> bool) -> Value {
    let (known, custom): (Vec<_>, Vec<_>) =
        words.map(|word| word.as_ref().to_owned()).partition(|word| is_known(&word.to_lowercase()));
    json!({ "value": known.iter().map(|word| word.to_lowercase()).collect::<Value>(), "custom": custom.join(";") })
}

fn abilities(it: &StatBlock) -> Value {
    let ability = |(ability, score): (Ability, &i32)| {
        let save = it.saves[ability];
        let rest = save.bonus - it.modifier(ability) - i32::from(save.proficient) * it.proficiency_bonus;
        (
            ability.key(),
            json!({ "value": score, "proficient": u8::from(save.proficient), "bonuses": { "save": bonus(rest) } }),
        )
    };
    it.scores.iter().map(ability).collect()
}

fn skills(it: &StatBlock) -> Value {
    let skill = |pair: &'static str| {
        let (key, short) = pair.split_once(':')?;
        let skill = it.skills.iter().find(|skill| *skill.key == *key)?;
        let rank = i32::from(skill.rank.is_trained()) + i32::from(skill.rank == Rank::Expert);
        let rest = skill.bonus - it.modifier(skill.ability) - rank * it.proficiency_bonus;
        let passive = if short == "prc" { it.passive_perception - 10 - skill.bonus } else { 0 };
        Some((
            short,
            json!({
                "value": rank, "ability": skill.ability.key(), "roll": { "mode": -i32::from(skill.disadvantage) },
                "bonuses": { "check": bonus(rest), "passive": bonus(passive) },
            }),
        ))
    };
    SKILLS.split(' ').filter_map(skill).collect()
}

/// The level of the pact slots, and their count.
fn pact(it: &StatBlock) -> Option<(usize, u8)> {
    it.pact_slots.iter().rposition(|count| *count > 0).map(|index| (index + 1, it.pact_slots[index]))
}

fn attributes(it: &StatBlock) -> Value {
    let among = |list: &'static str| move |distance: &&Distance| is_in(list, &distance.name);
    let speeds =
        it.other_speeds.iter().filter(among(SPEEDS)).map(|it| (it.name.to_string(), json!(it.feet.to_string())));
    let mut movement: Map<_, _> = speeds.collect();
    movement.extend([("walk".into(), json!(it.speed.to_string())), ("units".into(), json!("ft"))]);
    let (ranges, special): (Vec<_>, Vec<_>) = it.senses.iter().partition(among(SENSES));
    let special: Vec<_> = special.iter().map(|sense| format!("{} {} ft", sense.name, sense.feet)).collect();
    json!({
        "ac": { "calc": "flat", "flat": it.armor_class },
        "hp": { "value": it.hit_points, "max": it.hit_points, "formula": it.hit_formula() },
        "init": { "bonus": bonus(it.initiative - it.modifier(Ability::Dex)) },
        "movement": movement,
        "senses": { "ranges": ranges.iter().map(|it| (&*it.name, it.feet)).collect::<Value>(), "special": special.join(";"), "units": "ft" },
        "spellcasting": it.spell_ability.map_or("", Ability::key),
        // It looks the level of pact slots up from this.
        "spell": { "level": pact(it).map_or(0, |(level, _)| 2 * level - 1) },
    })
}

/// `picture` and `token` are data URLs.
pub fn write(it: &StatBlock, picture: &str, token: &str) -> String {
    let slots = |count: u8| json!({ "value": count, "override": count });
    let shared = (1..).zip(it.spell_slots).map(|(level, count)| (format!("spell{level}"), slots(count)));
    let (size, squares) = match it.size {
        Size::Tiny => ("tiny", 1),
        Size::Huge => ("huge", 3),
        Size::Gargantuan => ("grg", 4),
        Size::Small => ("sm", 1),
        Size::Medium => ("med", 1),
        Size::Large => ("lg", 2),
    };
    let conditions = it.immunities_to(false).into_iter().map(|word| word.replace("exhausted", "exhaustion"));
    let actor = json!({
        "name": if it.name.trim().is_empty() { &it.subtype } else { &it.name }, "type": "npc", "img": picture,
        "_stats": { "coreVersion": "13.347", "systemId": "dnd5e", "systemVersion": "5.3.3" },
        "prototypeToken": { "name": it.name, "actorLink": it.monster.is_none(), "width": squares, "height": squares, "texture": { "src": token } },
        "system": {
            "abilities": abilities(it),
            "attributes": attributes(it),
            "details": {
                "cr": if it.challenge < 1.0 { json!(it.challenge) } else { json!(it.challenge as u32) },
                "type": { "value": it.creature_type, "subtype": it.subtype },
                "alignment": it.alignment, "biography": { "value": html(&it.description) },
            },
            "skills": skills(it),
            "traits": {
                "size": size,
                "languages": keyed(it.languages.iter(), |word| is_in(LANGUAGES, word)),
                "dv": keyed(it.vulnerabilities().iter(), is_damage_type),
                "dr": keyed(it.resistances.iter(), is_damage_type),
                "di": keyed(it.immunities_to(true).into_iter(), is_damage_type),
                "ci": keyed(conditions, |word| is_in(CONDITIONS, word)),
            },
            "spells": shared.chain([("pact".to_owned(), slots(pact(it).map_or(0, |(_, count)| count)))]).collect::<Value>(),
            "source": { "rules": it.edition.as_deref().unwrap_or("2014") },
        },
        "items": items::all(it),
    });
    format!("{actor:#}\n")
}
