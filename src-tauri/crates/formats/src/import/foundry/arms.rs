//! The numbers of weapons and armour.

use hahmo_api::tables::Kind;

use super::codes::spelt;
use super::document::{Document, category, not_read, positive, whole, word};
use super::usage::{Part, Usage, distance, is_simple};
use crate::import::incoming::{Entry, Known};

const PROPERTIES: [(&str, &str); 16] = [
    ("ada", "adamantine"),
    ("amm", "ammunition"),
    ("fin", "finesse"),
    ("fir", "firearm"),
    ("foc", "focus"),
    ("hvy", "heavy"),
    ("lgt", "light"),
    ("lod", "loading"),
    ("rch", "reach"),
    ("rel", "reload"),
    ("ret", "returning"),
    ("sil", "silvered"),
    ("spc", "special"),
    ("thr", "thrown"),
    ("two", "two-handed"),
    ("ver", "versatile"),
];

pub fn weapon(document: Document, usage: &Usage, known: &Known, entry: &mut Entry) {
    let (category, properties) = (category(document), document.properties());
    let is_ranged =
        category.ends_with('R') || (!category.ends_with('M') && usage.attack.as_ref().is_some_and(|it| it.is_ranged));
    entry.set("type", "weapon");
    let training = ["simple", "martial", "natural"].into_iter().find(|training| category.starts_with(training));
    let hands = (!is_ranged && !properties.contains(&"two")).then_some("one-handed");
    for tag in [training, Some(if is_ranged { "ranged" } else { "melee" }), hands].into_iter().flatten() {
        entry.append("tags", ", ", tag);
    }
    for code in properties.iter().filter(|code| **code != "mgc") {
        entry.append("tags", ", ", spelt(&PROPERTIES, code).unwrap_or(code));
    }
    entry.set("range", distance(document, is_ranged || properties.contains(&"thr")));
    let versatile = Part::of(&document.system["damage"]["versatile"]).filter(|_| properties.contains(&"ver"));
    for (field, part) in [("damage", usage.damage.first()), ("versatile", versatile.as_ref())] {
        match part {
            Some(part) if is_simple(&part.formula) => entry.set(field, &part.formula),
            Some(part) => not_read(entry, part.shown()),
            None => {}
        }
    }
    entry.set("damage_type", usage.damage.first().map_or("", |part| part.sort));
    if versatile.is_none() && properties.contains(&"ver") {
        entry.set("versatile", next_die(entry.get("damage")).unwrap_or_default());
    }
    let mastery = word(&document.system["mastery"]);
    match known.key(Kind::Action, mastery) {
        _ if mastery.is_empty() => {}
        // A row that is in no rulebook cannot refer to one edition's masteries.
        Some(key) if key == mastery => entry.set("mastery", key),
        _ => not_read(entry, format!("mastery: {mastery}")),
    }
}

/// What Foundry rolls for two hands when the weapon does not say.
fn next_die(dice: &str) -> Option<String> {
    let (count, sides) = dice.split_once('d')?;
    Some(format!("{count}d{}", sides.parse::<u8>().ok().filter(|sides| *sides <= 10)? + 2))
}

pub fn armor(document: Document, enchantment: i64, entry: &mut Entry) {
    let (system, category) = (document.system, category(document));
    entry.set("type", if category == "shield" { "shield" } else { "armor" });
    if let Some(armor_class) = positive(&system["armor"]["value"]) {
        entry.set("armor_class", (armor_class + enchantment).to_string());
    }
    if category == "shield" {
        return;
    }
    entry.append("tags", ", ", category);
    if let Some(max_dex) = if category == "heavy" { Some(0) } else { whole(&system["armor"]["dex"]) } {
        entry.set("max_dex", max_dex.to_string());
    }
    if let Some(strength) = positive(&system["strength"]) {
        entry.set("min_strength", strength.to_string());
    }
    if system["stealth"] == true || document.properties().contains(&"stealthDisadvantage") {
        entry.append("tags", ", ", "noisy");
    }
}
