use hahmo_api::{Ability, DeedList, names};
use serde_json::{Value, json};

use super::{Pair, StatBlock, short};

/// One member of the file's object.
pub fn write(it: &StatBlock, index: u64) -> String {
    let id = format!("hahmo-{}-{}-{index}", names::slug(&it.name), names::slug(&it.seed));
    let entries = |pairs: Vec<Pair>| {
        pairs.into_iter().map(|(name, text)| json!({ "Name": name, "Content": text })).collect::<Value>()
    };
    let creature = json!({
        "Id": id, "Version": "3.0.0", "Name": it.name, "Path": "", "Source": "Hahmo", "Type": it.type_line(),
        "Challenge": it.rating(), "Description": it.description, "ImageURL": "", "Player": "",
        "HP": { "Value": it.hit_points, "Notes": format!("({})", it.hit_formula()) },
        "AC": { "Value": it.armor_class, "Notes": "" },
        "Speed": it.speeds(), "Senses": it.sense_list(), "Languages": it.languages,
        "DamageVulnerabilities": it.vulnerabilities(), "DamageResistances": it.resistances,
        "DamageImmunities": it.immunities_to(true), "ConditionImmunities": it.immunities_to(false),
        "Saves": it.listed_saves().map(|(ability, bonus)| json!({ "Name": short(ability), "Modifier": bonus })).collect::<Value>(),
        "Skills": it.listed_skills().map(|skill| json!({ "Name": skill.name, "Modifier": skill.bonus })).collect::<Value>(),
        "Traits": entries(it.traits_and_spells()), "Actions": entries(it.action_texts()),
        "BonusActions": entries(it.listed(DeedList::BonusActions)), "Reactions": entries(it.listed(DeedList::Reactions)),
        "LegendaryActions": entries(it.listed(DeedList::LegendaryActions)),
        "InitiativeModifier": it.initiative - it.modifier(Ability::Dex),
    });
    // One importer reads the abilities by position, and a JSON map here would sort them.
    let abilities: Vec<_> =
        it.scores.iter().map(|(ability, score)| format!("\"{}\":{score}", short(ability))).collect();
    format!(
        "{}:{{\"Abilities\":{{{}}},{}",
        json!(format!("Creatures.{id}")),
        abilities.join(","),
        &creature.to_string()[1..]
    )
}
