//! What lines give only together: the odds of their dice, a list of names, or a terrain's species.

use std::collections::HashMap;

use hahmo_api::names::fold;
use hahmo_api::tables::{Kind, NAME_STYLES};
use hahmo_api::{Message, msg};

use super::layouts;
use super::setup::Setup;
use crate::import::dice::{self, Ways};
use crate::import::headers::ROLL;
use crate::import::incoming::Entry;
use crate::rows::notation::list;

const GENDERS: [&[&str]; 3] = [
    &["f", "female", "feminine", "woman", "w", "nainen", "naisen"],
    &["m", "male", "masculine", "man", "mies", "miehen"],
    &["", "n", "neutral", "any", "both", "unisex", "x", "u", "muu"],
];

pub fn finish(mut entries: Vec<Entry>, dice: Option<String>, setup: &Setup, warnings: &mut Vec<Message>) -> Vec<Entry> {
    let kind = setup.kind();
    if let Some(field) = layouts::group_field(kind).filter(|_| layouts::names_a_group(setup, setup.title)) {
        entries
            .iter_mut()
            .for_each(|entry| _ = entry.cells.entry(field.to_owned()).or_insert_with(|| setup.title.to_owned()));
    }
    let has = |field: &str| entries.iter().any(|entry| entry.cells.contains_key(field));
    let are_lists = has("key") || Kind::Names.fields().iter().any(|field| has(field.key));
    match kind {
        Kind::Names if !are_lists => joined(entries.into_iter().map(|entry| given_name(entry, setup.name))),
        Kind::Terrain if has("species") && !has("key") => {
            weigh(&mut entries, dice, "rate", warnings);
            joined(entries.into_iter().map(|entry| dweller(entry, setup.name)))
        }
        _ if has(ROLL) => {
            weigh(&mut entries, dice, "weight", warnings);
            with_repeats_added(entries)
        }
        _ => entries,
    }
}

pub fn bad_roll(entry: &Entry, value: &str) -> Message {
    msg!("import-bad-cell", line = entry.lines[0], column = ROLL, value = value, expected = msg!("expected-roll"))
}

/// Numbers that only count the rows change no weight.
fn weigh(entries: &mut [Entry], named: Option<String>, field: &str, warnings: &mut Vec<Message>) {
    let mut rolls = Vec::new();
    for entry in entries.iter_mut() {
        let text = entry.cells.remove(ROLL);
        let faces = text.as_deref().and_then(dice::faces);
        entry.faults.extend(text.filter(|_| faces.is_none()).map(|text| bad_roll(entry, &text)));
        rolls.push(faces.unwrap_or_default());
    }
    let implied = dice::implied(&rolls).filter(|_| named.is_none());
    warnings.extend(implied.as_ref().map(|dice| msg!("import-dice-assumed", dice = dice)));
    let ways = Ways::of(named.or(implied).as_deref());
    let weights: Vec<_> =
        rolls.iter().map(|faces| (!faces.is_empty()).then(|| format!("{:.2}", ways.weight(faces)))).collect();
    if weights.iter().flatten().any(|weight| weight != "1.00") {
        entries.iter_mut().zip(weights).for_each(|(entry, weight)| entry.set(field, weight.unwrap_or_default()));
    }
}

/// On a dice table, a result that stands twice has both its ranges.
fn with_repeats_added(entries: Vec<Entry>) -> Vec<Entry> {
    let (mut kept, mut places) = (Vec::<Entry>::new(), HashMap::new());
    for mut entry in entries {
        let weight = |entry: &Entry| entry.get("weight").parse().unwrap_or(1.0);
        let mut identity = entry.cells.clone();
        identity.remove("weight");
        match places.get(&identity).filter(|_| entry.faults.is_empty()) {
            Some(&place) => {
                let first: &mut Entry = &mut kept[place];
                first.set("weight", format!("{:.2}", weight(first) + weight(&entry)));
                first.lines.append(&mut entry.lines);
            }
            None => {
                places.insert(identity, kept.len());
                kept.push(entry);
            }
        }
    }
    kept
}

fn given_name(line: Entry, title: &str) -> Entry {
    let list = if line.get("list").is_empty() { title } else { line.get("list") };
    let mut entry =
        Entry { lines: line.lines.clone(), faults: line.faults.clone(), ..Entry::new(Kind::Names, 0, list) };
    let gender = fold(line.get("gender"));
    match GENDERS.iter().zip(NAME_STYLES).find(|(words, _)| words.contains(&gender.as_str())) {
        Some((_, style)) => entry.set(style, line.get("name")),
        None => {
            let expected = msg!("expected-one-of", choices = NAME_STYLES.join(", "));
            entry.faults.push(msg!(
                "import-bad-cell",
                line = line.lines[0],
                column = "gender",
                value = gender,
                expected = expected
            ));
        }
    }
    if line.cells.keys().any(|field| !["name", "gender", "list", ROLL].contains(&field.as_str())) {
        entry.notes.push(msg!("import-names-only"));
    }
    entry
}

fn dweller(mut entry: Entry, title: &str) -> Entry {
    if entry.get("name").is_empty() {
        entry.set("name", title);
    }
    if let Some(rate) = entry.cells.remove("rate") {
        let rated: Vec<_> =
            list(entry.get("species")).map(|name| format!("{name}:{}", rate.trim_end_matches(['%', ' ']))).collect();
        entry.set("species", rated.join(", "));
    }
    entry
}

/// Lines of one name become one entry. A bad line stays apart, so that the rest can be imported.
fn joined(lines: impl Iterator<Item = Entry>) -> Vec<Entry> {
    let (mut entries, mut places) = (Vec::<Entry>::new(), HashMap::new());
    for line in lines {
        let place = if line.faults.is_empty() {
            *places.entry(fold(line.get("name"))).or_insert(entries.len())
        } else {
            entries.len()
        };
        let Some(entry) = entries.get_mut(place) else {
            entries.push(line);
            continue;
        };
        entry.lines.extend(&line.lines);
        for note in line.notes {
            if !entry.notes.contains(&note) {
                entry.notes.push(note);
            }
        }
        for (field, text) in line.cells.iter().filter(|(field, _)| *field != "name") {
            if entry.get(field) != text || field == "species" {
                entry.append(field, ", ", text);
            }
        }
    }
    entries
}
