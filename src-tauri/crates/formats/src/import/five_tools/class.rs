//! Classes and subclasses.

use hahmo_api::msg;
use hahmo_api::tables::Kind;
use serde_json::Value;

use super::super::incoming::Entry;
use super::record::Record;
use super::tags::plain;
use super::values::{abilities, ability, each, number, pairs};
use super::{casting, equipment, features, grants, prerequisite, proficiencies};

const STARTING: &str = " if starting_class";
/// A class's lists in words, and their nouns. Newer files also have them as data.
const IN_WORDS: [(&str, &str); 5] =
    [("armor", "armor"), ("weapons", "weapon"), ("tools", "tool"), ("skills", "skill"), ("languages", "language")];

pub fn read(record: &Record, entry: &mut Entry) {
    record.pass_over("subclasses");
    record.describe(entry);
    if let Some(faces) = record.parsed("hd", |die| number(&die["faces"]).filter(|faces| (1..=100).contains(faces))) {
        entry.set("hit_die", faces.to_string());
    }
    if number(&record.value["hd"]["number"]).is_some_and(|dice| dice != 1) {
        record.leave("hd.number");
    }
    let saves = abilities(record.get("proficiency"));
    if !saves.is_empty() {
        entry.add_rule(format!("give save {}{STARTING}", saves.join(", ")));
    }
    add_if(entry, trainings(record, record.get("startingProficiencies")), STARTING);
    multiclassing(record, entry);
    starting_equipment(record, entry);
    features::of_class(record, entry);
    grants::add_all(entry, grants::options(record));
    casting::read(record, entry, &record.name());
    priorities(record, entry, &saves);
}

pub fn read_subclass(record: &Record, entry: &mut Entry) {
    let class = plain(record.value.get("className").unwrap_or(record.get("class")));
    if record.brew.find(Kind::Class, &class).is_none() {
        entry.faults.push(msg!("note-parent-missing", name = class.as_str()));
    }
    entry.set("class", record.brew.key(Kind::Class, &class));
    record.describe(entry);
    features::of_subclass(record, entry);
    grants::add_all(entry, grants::options(record));
    casting::read(record, entry, &class);
}

fn add_if(entry: &mut Entry, rules: Vec<String>, condition: &str) {
    grants::add_all(entry, rules.into_iter().map(|rule| rule + condition));
}

fn trainings(record: &Record, lists: &Value) -> Vec<String> {
    let mut rules = Vec::new();
    for (name, list) in pairs(lists) {
        let in_words = IN_WORDS.into_iter().find(|(property, _)| property == name);
        let as_data = proficiencies::PROPERTIES.into_iter().find(|(property, _)| property == name);
        match (in_words, as_data) {
            (Some((_, noun)), _) if !lists[format!("{noun}Proficiencies")].is_null() => {}
            (Some((_, noun @ "skill")), _) | (_, Some((_, noun))) => {
                rules.extend(proficiencies::rules(record, name, noun, list));
            }
            (Some((_, noun)), _) => rules.extend(proficiencies::of_words(record, noun, list)),
            _ => record.leave(name.as_str()),
        }
    }
    rules
}

fn multiclassing(record: &Record, entry: &mut Entry) {
    let multiclassing = record.get("multiclassing");
    for (name, value) in pairs(multiclassing) {
        match (name.as_str(), prerequisite::scores(value)) {
            ("requirements", Some(condition)) => entry.set("requires", condition),
            ("proficienciesGained", _) => add_if(entry, trainings(record, value), " if not starting_class"),
            _ => record.leave(format!("multiclassing.{name}")),
        }
    }
}

fn starting_equipment(record: &Record, entry: &mut Entry) {
    let gear = record.get("startingEquipment");
    let rules = match gear.get("defaultData") {
        Some(groups) => equipment::of_data(record, entry, groups),
        None => equipment::of_words(record, entry, &gear["default"]),
    };
    if rules.is_empty() && !gear.is_null() {
        record.leave("startingEquipment");
    }
    if !gear["goldAlternative"].is_null() {
        record.leave("goldAlternative");
    }
    add_if(entry, rules, STARTING);
}

/// Few files say which abilities matter, but what the class asks for, casts with and saves with shows it.
fn priorities(record: &Record, entry: &mut Entry, saves: &[&'static str]) {
    let keys = |set: &Value| pairs(set).filter_map(|(name, _)| ability(name)).collect::<Vec<_>>();
    let needs = &record.value["multiclassing"]["requirements"];
    let (either, both) = match each(record.get("primaryAbility")) {
        [] => (keys(&needs["or"][0]), keys(needs)),
        [set] => (Vec::new(), keys(set)),
        sets => (sets.iter().take(2).flat_map(keys).collect(), Vec::new()),
    };
    let casts_with = ability(entry.get("spell_ability"));
    let mut order = Vec::new();
    let stated = casts_with.filter(|_| entry.get("caster") == "1").into_iter().chain(both).chain(casts_with);
    let fallback = saves.iter().copied().filter(|_| either.is_empty() && needs.is_null() && casts_with.is_none());
    for key in stated.chain(fallback).chain(["con"]) {
        if !order.contains(&key) && !either.contains(&key) {
            order.push(key);
        }
    }
    entry.set("priorities", either.join("/"));
    entry.append("priorities", ", ", order.join(", "));
}
