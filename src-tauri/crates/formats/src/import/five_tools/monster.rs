//! A monster's numbers. Its traits and actions are read in `deeds`.

use hahmo_api::msg;
use hahmo_api::tables::Kind;
use serde_json::Value;

use super::super::incoming::Entry;
use super::deeds;
use super::record::Record;
use super::tags::{ABILITY_NAMES, plain};
use super::values::{bare, decode, each, number, pairs, size, text, whole};

const ALIGNMENTS: [(&str, &str); 9] = [
    ("L", "lawful"),
    ("N", "neutral"),
    ("NX", "neutral"),
    ("NY", "neutral"),
    ("C", "chaotic"),
    ("G", "good"),
    ("E", "evil"),
    ("U", "unaligned"),
    ("A", "any alignment"),
];
const TERRAINS: [(&str, &str); 6] = [
    ("arctic", "snow"),
    ("coastal", "sea"),
    ("underwater", "sea"),
    ("hill", "grassland"),
    ("underdark", "depths"),
    ("urban", "town"),
];
const DEFENCES: [(&str, &str); 4] = [
    ("vulnerable", "vulnerabilities"),
    ("resist", "resistances"),
    ("immune", "immunities"),
    ("conditionImmune", "condition_immunities"),
];

pub fn read(record: &Record, entry: &mut Entry) {
    // These only index the text.
    record.pass_over(
        "conditionInflict conditionInflictSpell conditionInflictLegendary savingThrowForced savingThrowForcedSpell \
         savingThrowForcedLegendary damageTagsSpell damageTagsLegendary attachedItems",
    );
    let rating = |cr: &Value| {
        Some(plain(cr.get("cr").unwrap_or(cr))).filter(|cr| crate::pattern!(r"^(?:\d\d?|1/[248])$").is_match(cr))
    };
    entry.set("cr", record.parsed("cr", rating).unwrap_or_default());
    entry.set("xp", whole(&record.value["cr"]["xp"], 0, 100_000_000).unwrap_or_default());
    if record.value["cr"].is_null() {
        entry.notes.push(msg!("note-rating-missing"));
    }
    entry.set("size", record.parsed("size", |sizes| size(each(sizes).first()?)).unwrap_or_default());
    sort(record.get("type"), entry);
    entry.set("alignment", alignment(record.get("alignment")));
    armor_and_health(record, entry);
    entry.set("speed", speed(record.get("speed")));
    for (key, _) in ABILITY_NAMES {
        entry.set(key, record.parsed(key, |score| whole(score, 1, 99)).unwrap_or_default());
    }
    for (property, field) in [("save", "saves"), ("skill", "skills")] {
        for (name, bonus) in pairs(record.get(property)) {
            match number(bonus) {
                Some(bonus) => entry.append(field, ", ", format!("{name} {bonus:+}")),
                None => record.leave(format!("{property}.{name}")),
            }
        }
    }
    for (property, field) in DEFENCES {
        entry.set(field, defences(record.get(property), property).replace("exhaustion", "exhausted"));
    }
    entry.set("senses", plain(record.get("senses")).replace("ft.", "ft").to_lowercase());
    entry.set("passive_perception", record.parsed("passive", |score| whole(score, 0, 100)).unwrap_or_default());
    entry.set("languages", plain(record.get("languages")));
    for place in each(record.get("environment")).iter().map(text) {
        let terrain = record.find(Kind::Terrain, decode(&TERRAINS, place).unwrap_or(place));
        entry.append("terrains", ", ", terrain.unwrap_or_default());
    }
    deeds::read(record, entry);
}

fn sort(sort: &Value, entry: &mut Entry) {
    entry.set("type", plain(sort.get("type").unwrap_or(sort)).to_lowercase());
    entry.set("subtype", plain(&sort["tags"]));
    if !sort["swarmSize"].is_null() {
        entry.set("tags", "swarm");
    }
}

fn alignment(letters: &Value) -> String {
    let words = |letters: &Value| {
        let word = |letter: &Value| decode(&ALIGNMENTS, text(letter)).map_or_else(|| plain(letter), str::to_owned);
        let words: Vec<_> = each(letters).iter().map(word).collect();
        // More than two letters list all that it may be.
        if words.len() > 2 { format!("any of {}", words.join(", ")) } else { words.join(" ") }
    };
    if letters[0]["alignment"].is_null() {
        return words(letters);
    }
    each(letters).iter().map(|option| words(&option["alignment"])).collect::<Vec<_>>().join(" or ")
}

fn armor_and_health(record: &Record, entry: &mut Entry) {
    let class = record.parsed("ac", |classes| {
        let first = each(classes).first()?;
        whole(first.get("ac").unwrap_or(first), 0, 100)
    });
    entry.set("armor_class", class.unwrap_or_default());
    for (index, class) in each(&record.value["ac"]).iter().enumerate() {
        let words = match index {
            0 => format!("{} {}{}", plain(&class["from"]), plain(&class["condition"]), plain(&class["special"])),
            _ => plain(class).replacen(',', "", 1),
        };
        entry.append("armor", "; ", words);
    }
    let health = record.parsed("hp", |hp| whole(hp.get("average").unwrap_or(&hp["special"]), 1, 100_000));
    entry.set("hit_points", health.unwrap_or_default());
    let dice = text(&record.value["hp"]["formula"]).replace(' ', "");
    if crate::pattern!(r"^\d{1,3}d\d{1,3}(?:[+-]\d{1,5})?$").is_match(&dice) {
        entry.set("hit_dice", dice);
    } else if !dice.is_empty() {
        record.leave("hp.formula");
    }
}

fn speed(speeds: &Value) -> String {
    if !speeds.is_object() {
        return number(speeds).map_or_else(|| plain(speeds).replace("ft.", "ft"), |feet| format!("{feet} ft"));
    }
    let mut parts = Vec::new();
    for way in ["walk", "burrow", "climb", "fly", "swim"] {
        let value = &speeds[way];
        let value = if *value == true { &speeds["walk"] } else { value };
        let Some(feet) = number(value.get("number").unwrap_or(value)) else { continue };
        let condition = plain(&value["condition"]).replace("(hover)", "");
        parts.push(format!("{} {feet} ft {condition}", if way == "walk" { "" } else { way }).trim().to_owned());
    }
    if speeds["canHover"] == true || speeds["fly"]["condition"] == "(hover)" {
        parts.push("hover".to_owned());
    }
    parts.join(", ")
}

/// Groups that hold only at times come after the others.
fn defences(list: &Value, property: &str) -> String {
    let always: Vec<_> = each(list).iter().filter_map(Value::as_str).map(bare).collect();
    let at_times = each(list).iter().filter(|group| group.is_object()).map(|group| {
        let inner = defences(&group[property], property);
        let words = [plain(&group["special"]), plain(&group["preNote"]), inner, plain(&group["note"])];
        words.join(" ").trim().to_owned()
    });
    let groups = [always.join(", ")].into_iter().chain(at_times);
    groups.filter(|group| !group.is_empty()).collect::<Vec<_>>().join("; ")
}
