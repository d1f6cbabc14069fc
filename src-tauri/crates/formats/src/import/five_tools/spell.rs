//! Spells, with what their properties and tags say of their effect.

use hahmo_api::msg;
use hahmo_api::names::capitalised;
use hahmo_api::names::slug;
use hahmo_api::tables::Kind;
use serde_json::Value;

use super::super::incoming::Entry;
use super::prose;
use super::record::Record;
use super::spell_classes::{CLASS_LISTS, classes};
use super::tags::plain;
use super::values::{abilities, bare, decode, each, number, pairs, text};

pub const SCHOOLS: [(&str, &str); 9] = [
    ("A", "abjuration"),
    ("C", "conjuration"),
    ("D", "divination"),
    ("E", "enchantment"),
    ("V", "evocation"),
    ("I", "illusion"),
    ("N", "necromancy"),
    ("T", "transmutation"),
    ("P", "psionic"),
];

pub fn read(record: &Record, entry: &mut Entry) {
    // These only index the text.
    record.pass_over("affectsCreatureType abilityCheck damageResist damageImmune damageVulnerable conditionImmune");
    if let Some(level) = record.parsed("level", number) {
        entry.set("level", level.to_string());
    }
    let school = record.text("school");
    entry.set("school", decode(&SCHOOLS, school).unwrap_or(school));
    entry.set("range", range(record.get("range")));
    if record.get("meta")["ritual"] == true {
        entry.set("ritual", "true");
    }
    for time in each(record.get("time")) {
        let unit = if time["unit"] == "bonus" { "bonus action" } else { text(&time["unit"]) };
        entry.append("casting_time", " or ", amount(&time["number"], unit));
        if time["condition"].is_string() {
            entry.append("description", "\n", format!("Cast as a {unit}, {}.", plain(&time["condition"])));
        }
    }
    for duration in each(record.get("duration")) {
        entry.append("duration", " or ", lasting(duration));
        if duration["concentration"] == true {
            entry.set("concentration", "true");
        }
    }
    lists(record, entry);
    record.describe(entry);
    effect(record, entry);
    entry.append("description", "\n", prose::paragraphs(record.get("entriesHigherLevel")));
    components(record.get("components"), entry);
}

fn amount(count: &Value, unit: &str) -> String {
    match (number(count), unit) {
        (None, _) => capitalised(unit),
        (Some(count), "feet") => format!("{count} ft"),
        (Some(1), _) => format!("1 {}", unit.trim_end_matches('s')),
        (Some(count), _) => format!("{count} {}s", unit.trim_end_matches('s')),
    }
}

fn range(range: &Value) -> String {
    let distance = amount(&range["distance"]["amount"], text(&range["distance"]["type"]));
    match text(&range["type"]) {
        "" => plain(range),
        "point" => distance,
        "special" => "Special".to_owned(),
        shape => format!("Self ({distance} {shape})"),
    }
}

fn lasting(duration: &Value) -> String {
    match text(&duration["type"]) {
        "" => plain(duration),
        "timed" => amount(&duration["duration"]["amount"], text(&duration["duration"]["type"])),
        "permanent" if each(&duration["ends"]).iter().any(|end| end == "trigger") => {
            "Until dispelled or triggered".to_owned()
        }
        "permanent" if !each(&duration["ends"]).is_empty() => "Until dispelled".to_owned(),
        other => capitalised(other),
    }
}

fn components(components: &Value, entry: &mut Entry) {
    for letter in ["v", "s", "m", "r"] {
        if !matches!(components[letter], Value::Null | Value::Bool(false)) {
            entry.append("components", ", ", letter.to_uppercase());
        }
    }
    let material = &components["m"];
    let words = plain(material.get("text").unwrap_or(material));
    if !words.is_empty() {
        entry.append("description", "\n", format!("Material: {}.", words.trim_end_matches('.')));
    }
    if let Some(copper) = number(&material["cost"]).filter(|_| material["consume"] == true) {
        entry.set("material_cost", (copper / 100).clamp(0, 1_000_000).to_string());
    }
}

fn lists(record: &Record, entry: &mut Entry) {
    let mut keys: Vec<_> =
        classes(record.value).into_iter().filter_map(|class| record.find(Kind::Class, text(&class["name"]))).collect();
    keys.sort();
    keys.dedup();
    entry.set("lists", keys.join(", "));
    for (name, _) in pairs(record.get("classes")).filter(|(name, _)| !CLASS_LISTS.contains(&name.as_str())) {
        record.leave(format!("classes.{name}"));
    }
}

/// Comes when the description holds only what the spell does at its own level.
fn effect(record: &Record, entry: &mut Entry) {
    let (words, tagged) = (entry.get("description").to_lowercase(), record.value["entries"].to_string());
    let attack = decode(&[("M", "melee"), ("R", "ranged")], text(&record.get("spellAttack")[0]));
    entry.set("attack", attack.unwrap_or_default());
    let saves = abilities(record.get("savingThrow"));
    let first_asked = crate::pattern!(r"(\w+) saving throw")
        .captures_iter(&words)
        .find_map(|found| saves.iter().copied().find(|save| found[1].starts_with(save)));
    let save = first_asked.or(saves.first().copied());
    entry.set("save", save.unwrap_or_default());
    let is_aimed = attack.is_some() || save.is_some();
    if let ([condition], true) = (each(record.get("conditionInflict")), is_aimed) {
        entry.set("condition", bare(text(condition)));
    }
    let area = crate::pattern!(r"(\d{1,3})[- ]foot[- ](cone|line|radius|cube|sphere|emanation)").captures(&words);
    entry.set("area", area.map(|found| format!("{} ft {}", &found[1], &found[2])).unwrap_or_default());

    let types = each(record.get("damageInflict"));
    let harm = crate::pattern!(r"\{@(?:damage|dice) (\d{1,2}d\d{1,3}(?: ?\+ ?\d{1,3})?)\}(?: (\w+))? damage");
    let cure = crate::pattern!(r"regains? [^.{]{0,60}\{@dice (\d{1,2}d\d{1,3})\}( (?:\+|plus) your spellcasting)?");
    let scaling = record.get("scalingLevelDice");
    if let Some(found) = harm.captures(&tagged).filter(|_| is_aimed && !types.is_empty()) {
        let named = found.get(2).map(|word| slug(word.as_str())).filter(|word| types.iter().any(|it| it == word));
        entry.set("damage", found[1].replace(' ', ""));
        entry.set("damage_type", named.unwrap_or_else(|| slug(text(&types[0]))));
        if save.is_some() && crate::pattern!(r"half (?:as much|the|that) damage|half damage").is_match(&words) {
            entry.set("half", "true");
        }
        if entry.get("level") == "0" && (!scaling.is_null() || words.contains("when you reach 5th level (")) {
            entry.set("scaling", "dice");
        }
    } else if let Some(found) = cure.captures(&tagged) {
        entry.set("healing", &found[1]);
        if found.get(2).is_some() {
            entry.set("tags", "adds-modifier");
        }
    } else if !types.is_empty() {
        entry.notes.push(msg!("note-text-only", name = "damageInflict"));
    }
    let higher = record.value["entriesHigherLevel"].to_string();
    let step = crate::pattern!(r"\{@scale(?:damage|dice) [^|}]*\|\d-\d\|(\d{1,2}d\d{1,3})\}").captures(&higher);
    if let Some(found) = step.filter(|_| !entry.get("damage").is_empty() || !entry.get("healing").is_empty()) {
        entry.set("upcast", &found[1]);
    }
}
