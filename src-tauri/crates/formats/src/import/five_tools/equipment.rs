//! Starting equipment, from its data or from its words, as rules.

use hahmo_api::names::{capitalised, slug};
use hahmo_api::tables::Kind;
use serde_json::Value;

use super::super::incoming::Entry;
use super::record::Record;
use super::tags::{plain, strip};
use super::values::{bare, count_word, decode, each, number, pairs, text};

/// Codes and names of whole sorts of item, as slugs, and the words that such items have.
const SORTS: [(&str, &str); 23] = [
    ("weapon", "weapon"),
    ("weaponsimple", "simple weapon"),
    ("weaponsimplemelee", "simple melee weapon"),
    ("weaponsimpleranged", "simple ranged weapon"),
    ("weaponmartial", "martial weapon"),
    ("weaponmartialmelee", "martial melee weapon"),
    ("weaponmartialranged", "martial ranged weapon"),
    ("armorlight", "light armor"),
    ("armormedium", "medium armor"),
    ("armorheavy", "heavy armor"),
    ("instrumentmusical", "instrument"),
    ("musical-instrument", "instrument"),
    ("toolartisan", "artisan"),
    ("artisans-tools", "artisan"),
    ("setgaming", "gaming-set"),
    ("gaming-set", "gaming-set"),
    ("focusspellcasting", "arcane-focus"),
    ("focusspellcastingarcane", "arcane-focus"),
    ("arcane-focus", "arcane-focus"),
    ("focusspellcastingholy", "holy-symbol"),
    ("holy-symbol", "holy-symbol"),
    ("focusspellcastingdruidic", "druidic-focus"),
    ("druidic-focus", "druidic-focus"),
];
const COPPER_IN_GOLD: i64 = 100;
const MAX_COUNT: i64 = 1000;

/// Groups in which `_` is always given, and the other letters are alternatives.
pub fn of_data(record: &Record, owner: &mut Entry, groups: &Value) -> Vec<String> {
    let mut rules = Vec::new();
    for group in each(groups) {
        let mut alternatives = Vec::new();
        if !group.is_object() {
            record.leave("startingEquipment");
        }
        for (letter, items) in pairs(group) {
            let parts: Vec<_> = each(items).iter().flat_map(|item| parts_of_item(record, owner, item)).collect();
            if letter == "_" {
                rules.extend(rules_for(vec![parts]));
            } else {
                alternatives.push(parts);
            }
        }
        rules.extend(rules_for(alternatives));
    }
    rules
}

/// Lines such as `(a) a spear and 20 arrows or (b) two simple weapons`.
pub fn of_words(record: &Record, owner: &mut Entry, lines: &Value) -> Vec<String> {
    let mut rules = Vec::new();
    for line in each(lines) {
        let line = plain(line).replace(" of 20 ", ", 20 ");
        let mut alternatives = Vec::new();
        for option in crate::pattern!(r",? ?(?:\bor )?\([a-fA-F]\)|,? or ").split(&line) {
            let phrases = crate::pattern!(r",? and |, ").split(option);
            alternatives.push(phrases.filter_map(|phrase| part_of_phrase(record, owner, phrase)).collect());
        }
        rules.extend(rules_for(alternatives));
    }
    rules
}

/// Each alternative is the parts of a bundle.
fn rules_for(mut alternatives: Vec<Vec<String>>) -> Vec<String> {
    alternatives.retain(|parts| !parts.is_empty());
    let given = |part: &String| match part.split(' ').next() {
        Some("any") => format!("choose 1 bundle from {part}"),
        Some("coins") => format!("give {part}"),
        _ => format!("give item {part}"),
    };
    match alternatives.as_slice() {
        [] => Vec::new(),
        [parts] => parts.iter().map(given).collect(),
        several => {
            let bundles: Vec<_> = several.iter().map(|parts| parts.join(" + ")).collect();
            vec![format!("choose 1 bundle from {}", bundles.join(" | "))]
        }
    }
}

fn parts_of_item(record: &Record, owner: &mut Entry, item: &Value) -> Vec<String> {
    let count = number(&item["quantity"]).unwrap_or(1);
    let mut parts = Vec::new();
    if let Some(code) = item["equipmentType"].as_str().or(item["equipmentTypes"][0].as_str()) {
        match decode(&SORTS, code) {
            Some(words) => parts.push(counted(format!("any {words}"), count)),
            None => record.leave(code),
        }
    }
    let name = match item["special"].as_str() {
        Some(words) => strip(words),
        None => strip(bare(text(item.get("item").unwrap_or(item)))),
    };
    parts.extend(named(record, owner, &name, count));
    if let Some(copper) = number(&item["value"]).or(number(&item["containsValue"])).filter(|copper| *copper > 0) {
        parts.push(format!("coins {}", copper / COPPER_IN_GOLD));
        if copper % COPPER_IN_GOLD != 0 {
            record.leave(format!("{} cp", copper % COPPER_IN_GOLD));
        }
    }
    parts
}

fn part_of_phrase(record: &Record, owner: &mut Entry, phrase: &str) -> Option<String> {
    let filler =
        crate::pattern!(r"(?i)^(?:(?:an?|any|other|set of|pair of) )+| of your choice| ?\(if proficient\)|\.$");
    let phrase = filler.replace_all(phrase.trim(), "");
    let (first, rest) = phrase.split_once(' ').unwrap_or_default();
    let Some(count) = count_word(first).or(first.parse().ok()) else { return named(record, owner, &phrase, 1) };
    if rest.eq_ignore_ascii_case("gp") { Some(format!("coins {count}")) } else { named(record, owner, rest, count) }
}

/// What no table has becomes an item of the owner's own, which nobody else draws.
fn named(record: &Record, owner: &mut Entry, name: &str, count: i64) -> Option<String> {
    let as_slug = slug(name);
    let weapons = crate::pattern!(r"^((?:simple|martial)(?:-melee|-ranged)?-weapon)s?$").captures(&as_slug);
    if let Some(words) = weapons.map(|it| it[1].replace('-', " ")).or(decode(&SORTS, &as_slug).map(str::to_owned)) {
        return Some(counted(format!("any {words}"), count));
    }
    if let Some(key) = record.brew.find(Kind::Item, name) {
        let in_pack = crate::pattern!(r"\((\d{1,3})\)$").captures(name).and_then(|found| found[1].parse().ok());
        return Some(counted(key, count.saturating_mul(in_pack.unwrap_or(1))));
    }
    if as_slug.is_empty() {
        return None;
    }
    let mut item = record.owned(owner, Kind::Item, &capitalised(name.trim()));
    item.set("weight", "0");
    let key = item.get("key").to_owned();
    owner.owned.push(item);
    Some(counted(key, count))
}

fn counted(part: String, count: i64) -> String {
    if count > 1 { format!("{part} x{}", count.min(MAX_COUNT)) } else { part }
}
