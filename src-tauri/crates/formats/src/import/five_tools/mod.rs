//! 5etools homebrew: one JSON object with a list for each kind.

mod background;
mod brew;
mod casting;
mod class;
mod columns;
mod copies;
mod deeds;
mod equipment;
mod feat;
mod features;
mod grants;
mod item;
mod listed;
mod mods;
mod monster;
mod old_classes;
mod prerequisite;
mod proficiencies;
mod prose;
mod race;
mod record;
mod spell;
mod spell_classes;
mod spell_grants;
mod table;
mod tags;
#[cfg(test)]
mod tests;
mod values;

use hahmo_api::tables::Kind;
use hahmo_api::{Message, Result, msg, refuse};
use serde_json::Value;

use super::incoming::{Content, Entry, Found, Known, Piece, Unused};
use brew::Brew;
use listed::Listed;
use record::Record;
use values::{each, pairs};

/// A list whose entries become rows.
struct RowList {
    name: &'static str,
    kind: Kind,
    read: fn(&Record, &mut Entry),
}

/// What others refer to comes first.
const ROW_LISTS: [RowList; 15] = [
    RowList { name: "language", kind: Kind::Language, read: language },
    RowList { name: "condition", kind: Kind::Condition, read: condition },
    RowList { name: "status", kind: Kind::Condition, read: condition },
    RowList { name: "disease", kind: Kind::Condition, read: condition },
    RowList { name: "baseitem", kind: Kind::Item, read: item::read },
    RowList { name: "item", kind: Kind::Item, read: item::read },
    RowList { name: "spell", kind: Kind::Spell, read: spell::read },
    RowList { name: "optionalfeature", kind: Kind::Feature, read: feat::read_option },
    RowList { name: "feat", kind: Kind::Feat, read: feat::read },
    RowList { name: "race", kind: Kind::Race, read: race::read },
    RowList { name: "subrace", kind: Kind::Subrace, read: race::read_subrace },
    RowList { name: "background", kind: Kind::Background, read: background::read },
    RowList { name: "class", kind: Kind::Class, read: class::read },
    RowList { name: "subclass", kind: Kind::Subclass, read: class::read_subclass },
    RowList { name: "monster", kind: Kind::Monster, read: monster::read },
];
const FEATURE_LISTS: [&str; 2] = ["classFeature", "subclassFeature"];
const TABLE_LIST: &str = "table";

fn is_row_list(name: &str) -> bool {
    ROW_LISTS.iter().any(|list| list.name == name)
}

pub fn is_one(json: &Value) -> bool {
    let is_its_list = |(name, list): (&String, &Value)| {
        let is_named_so = is_row_list(name) || FEATURE_LISTS.contains(&name.as_str()) || name == TABLE_LIST;
        is_named_so && list[0]["source"].is_string()
    };
    json["_meta"].is_object() || pairs(json).any(is_its_list)
}

pub fn read(json: &Value, known: &Known) -> Result<Vec<Piece<'static>>> {
    let brew = Brew::new(json, known);
    let mut pieces = Vec::new();
    for list in ROW_LISTS.iter().filter(|list| !brew.list(list.name).is_empty()) {
        let entries = brew.list(list.name).iter().map(|listed| row(list, listed, &brew)).collect();
        pieces.push(found(list.name, Some(list.kind), Found { entries, unused: Vec::new() }));
    }
    for listed in brew.list(TABLE_LIST) {
        pieces.push(table::read(listed, &brew)?);
    }
    for (name, list) in pairs(json).filter(|(name, _)| !name.starts_with(['_', '$']) && *name != "siteVersion") {
        let (kind, unused) = if FEATURE_LISTS.contains(&name.as_str()) {
            (Some(Kind::Feature), left_over(brew.list(name), &msg!("unused-feature")))
        } else if name.strip_suffix("Fluff").is_some_and(is_row_list) {
            (None, left_over(brew.list(name), &msg!("unused-lore")))
        } else if is_row_list(name) || name == TABLE_LIST || each(list).is_empty() {
            continue;
        } else {
            let why = msg!("unused-list", name = name.as_str(), count = each(list).len());
            (None, vec![Unused { lines: Vec::new(), text: name.clone(), why }])
        };
        if !unused.is_empty() {
            pieces.push(found(name, kind, Found { entries: Vec::new(), unused }));
        }
    }
    if brew.allowance.is_spent() { Err(refuse!("too-many-copies")) } else { Ok(pieces) }
}

fn found(title: &str, kind: Option<Kind>, found: Found) -> Piece<'static> {
    Piece { title: title.to_owned(), title_line: None, kind, content: Content::Found(found) }
}

fn row(list: &RowList, listed: &Listed, brew: &Brew) -> Entry {
    let record = Record::new(&listed.value, list.name, brew);
    let mut entry = Entry::new(list.kind, listed.place, &record.name());
    (list.read)(&record, &mut entry);
    record.describe_by_lore(&mut entry);
    entry.notes.extend(listed.notes.iter().cloned());
    entry.faults.extend(listed.faults.iter().cloned());
    if entry.get("name").is_empty() {
        entry.faults.push(msg!("name-missing"));
    }
    record.finish(&mut entry);
    entry
}

fn left_over(list: &[Listed], why: &Message) -> Vec<Unused> {
    let unused = |listed: &Listed| Unused {
        lines: vec![listed.place],
        text: tags::plain(&listed.value["name"]),
        why: why.clone(),
    };
    list.iter().filter(|listed| !listed.is_used.get()).map(unused).collect()
}

fn condition(record: &Record, entry: &mut Entry) {
    record.describe(entry);
}

fn language(record: &Record, entry: &mut Entry) {
    record.describe(entry);
    match record.text("type") {
        "" | "standard" => {}
        "exotic" | "rare" | "secret" => entry.set("rarity", "rare"),
        _ => record.leave("type"),
    }
    for (property, label) in [("typicalSpeakers", "Typical speakers"), ("script", "Script"), ("dialects", "Dialects")] {
        let words = tags::plain(record.get(property));
        if !words.is_empty() {
            entry.append("description", "\n", format!("{label}: {words}."));
        }
    }
}
