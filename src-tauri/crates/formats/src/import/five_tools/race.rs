//! Races and subraces, whose named blocks are their racials.

use hahmo_api::msg;
use hahmo_api::names::slug;
use hahmo_api::tables::Kind;
use serde_json::Value;

use super::super::incoming::Entry;
use super::record::Record;
use super::tags::plain;
use super::values::{each, number, pairs, size, text};
use super::{grants, prose};

/// Named blocks that are no racials.
const FACTS: &str = "age size speed alignment language languages creature-type life-span ability-score-increase \
    ability-score-increases ability-scores subrace subraces";
/// How a rule begins, and what the text of a racial that gives it says.
const TELLTALES: [(&str, &str); 9] = [
    ("set sense(darkvision)", "darkvision"),
    ("give resistance", "resistan"),
    ("give immunity", "immun"),
    ("give spell", "{@spell"),
    ("spell where", "cantrip"),
    ("give skill", "{@skill"),
    ("skill from", "{@skill"),
    ("give weapon", "weapon training"),
    ("give armor", "armor training"),
];

pub fn read(record: &Record, entry: &mut Entry) {
    let sizes = each(record.get("size"));
    // Of two sizes the larger is the usual one.
    for (field, letter) in ["size", "other_size"].into_iter().zip(sizes.iter().rev()) {
        match size(letter) {
            Some(size) => entry.set(field, size),
            None => record.leave("size"),
        }
    }
    if sizes.len() > 2 {
        record.leave("size");
    }
    let age = record.get("age");
    for (field, key) in [("adult_age", "mature"), ("max_age", "max")] {
        if let Some(years) = number(&age[key]).filter(|years| (1..=100_000).contains(years)) {
            entry.set(field, years.to_string());
        }
    }
    for sort in each(record.get("creatureTypes")) {
        entry.append("tags", ", ", slug(text(sort)));
    }
    let has_free_scores = !matches!(record.get("lineage"), Value::Null | Value::Bool(false));
    if has_free_scores && record.value["ability"].is_null() {
        entry.add_rule("choose 1 ability by 2\nchoose 1 ability by 1");
    }
    if has_free_scores && record.value["languageProficiencies"].is_null() {
        entry.add_rule("give language common\nchoose 1 language");
    }
    read_shared(record, entry);
}

pub fn read_subrace(record: &Record, entry: &mut Entry) {
    let race = plain(record.value.get("raceName").unwrap_or(&record.get("race")["name"]));
    if record.brew.find(Kind::Race, &race).is_none() {
        entry.faults.push(msg!("note-parent-missing", name = race.as_str()));
    }
    entry.set("race", record.brew.key(Kind::Race, &race));
    // A sheet shows the subrace in place of its race, so "Hill" is not enough.
    let name = record.name();
    if !slug(&name).contains(&slug(&race)) {
        entry.set("name", format!("{race} ({})", if name.is_empty() { "Standard" } else { &name }));
    }
    read_shared(record, entry);
}

fn read_shared(record: &Record, entry: &mut Entry) {
    speeds(record, entry);
    grants::add_all(entry, grants::scores(record));
    let mut facts = Vec::new();
    let mut sources = Vec::new();
    for block in each(record.get("entries")) {
        let name = plain(&block["name"]);
        let as_slug = slug(&name);
        if as_slug.is_empty() {
            entry.append("description", "\n", prose::paragraphs(block));
        } else if FACTS.split(' ').any(|fact| fact == as_slug)
            || block["type"] == "inset"
            || prose::body(block).is_empty()
        {
            facts.push(prose::paragraphs(block));
        } else {
            let mut racial = record.owned(entry, Kind::Racial, &name);
            racial.set("description", prose::body(block));
            entry.add_rule(format!("give racial {}", racial.get("key")));
            entry.owned.push(racial);
            sources.push(block.to_string().to_lowercase());
        }
    }
    record.describe_by_lore(entry);
    entry.append("description", "\n", facts.join("\n"));

    // A rule goes with its racial, since a profile may deal the racials out to other races.
    let givers = TELLTALES.map(|(_, sign)| {
        let mut telling = sources.iter().enumerate().filter(|(_, source)| source.contains(sign));
        telling.next().filter(|_| telling.next().is_none()).map(|(index, _)| index)
    });
    for rule in grants::all(record) {
        match TELLTALES.iter().zip(givers).find_map(|((words, _), giver)| giver.filter(|_| rule.contains(words))) {
            Some(index) => entry.owned[index].add_rule(rule),
            None => entry.add_rule(rule),
        }
    }
}

fn speeds(record: &Record, entry: &mut Entry) {
    let speed = record.get("speed");
    let feet = |value: &Value| number(value).filter(|feet| (0..=1000).contains(feet));
    match feet(speed.get("walk").unwrap_or(speed)) {
        Some(feet) if entry.kind == Kind::Race => entry.set("speed", feet.to_string()),
        Some(feet) => entry.add_rule(format!("set speed to {feet}")),
        None if speed.is_null() => {}
        None => record.leave("speed"),
    }
    for (way, value) in pairs(speed).filter(|(way, _)| *way != "walk") {
        let amount = if *value == true { Some("speed".to_owned()) } else { feet(value).map(|feet| feet.to_string()) };
        match amount.filter(|_| ["fly", "swim", "climb", "burrow"].contains(&way.as_str())) {
            Some(amount) => entry.add_rule(format!("set speed({way}) to {amount}")),
            None => record.leave(format!("speed.{way}")),
        }
    }
}
