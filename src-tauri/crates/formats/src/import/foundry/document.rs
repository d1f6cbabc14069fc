//! A file's documents, and their values whichever version wrote them.

use std::cell::RefCell;
use std::collections::HashMap;

use hahmo_api::tables::Kind;
use hahmo_api::{Message, msg};
use serde_json::Value;

use super::codes::last_part;
use super::html;
use crate::import::incoming::{Entry, Known, Unused};

/// Each owner gets a copy of a feature, so without a limit a small file could stand for a huge one.
const MAX_OWNERS: usize = 30;

#[derive(Clone, Copy)]
pub struct Document<'d> {
    /// In the file, from 1.
    pub number: usize,
    pub whole: &'d Value,
    /// The game's own part.
    pub system: &'d Value,
}

impl<'d> Document<'d> {
    pub fn new(number: usize, whole: &'d Value) -> Self {
        Self { number, whole, system: either(&whole["system"], &whole["data"]) }
    }

    pub fn name(self) -> &'d str {
        word(&self.whole["name"])
    }

    pub fn sort(self) -> &'d str {
        word(&self.whole["type"])
    }

    pub fn html(self) -> &'d str {
        word(either(&self.system["description"]["value"], &self.system["description"]))
    }

    /// Other games use the same types with other numbers.
    pub fn other_game(self) -> Option<&'d str> {
        let game = word(either(&self.whole["_stats"]["systemId"], &self.whole["flags"]["exportSource"]["system"]));
        (!game.is_empty() && !game.contains("5e")).then_some(game)
    }

    pub fn properties(self) -> Vec<&'d str> {
        words(&self.system["properties"])
    }

    /// With its name and description.
    pub fn entry(self, kind: Kind) -> Entry {
        let mut entry = Entry::new(kind, self.number, self.name());
        entry.set("description", html::plain(self.html(), self.name()));
        if html::has_lookups(self.html()) {
            entry.notes.push(msg!("note-looked-up", name = self.name()));
        }
        entry
    }

    pub fn unused(self, why: Message) -> Unused {
        let text = word(either(&self.whole["name"], &self.whole["_id"])).to_owned();
        Unused { lines: vec![self.number], text, why }
    }
}

/// A pack is a log: only the last line of each `_id` counts.
pub fn current(values: &[Value]) -> (Vec<Document<'_>>, Vec<Unused>) {
    let all = || values.iter().enumerate().map(|(index, value)| Document::new(index + 1, value));
    let last: HashMap<_, _> = all().map(|document| (word(&document.whole["_id"]), document)).collect();
    let (mut current, mut unused) = (Vec::new(), Vec::new());
    for document in all() {
        let id = word(&document.whole["_id"]);
        let latest = last.get(id).filter(|_| !id.is_empty()).unwrap_or(&document);
        if latest.whole["$$deleted"] == true {
            unused.push(document.unused(msg!("unused-deleted")));
        } else if latest.number != document.number {
            unused.push(document.unused(msg!("unused-replaced", line = latest.number)));
        } else {
            current.push(document);
        }
    }
    (current, unused)
}

/// What a document can refer to.
pub struct Shelf<'d> {
    pub known: &'d Known,
    by_id: HashMap<&'d str, Document<'d>>,
    classes: HashMap<&'d str, &'d str>,
    /// How many owners have taken each document, by its number.
    owners: RefCell<HashMap<usize, usize>>,
}

impl<'d> Shelf<'d> {
    pub fn new(documents: &[Document<'d>], known: &'d Known) -> Self {
        let (mut by_id, mut classes) = (HashMap::new(), HashMap::new());
        for &document in documents {
            let Document { whole, system, .. } = document;
            // An export drops the `_id`, but says where the document was.
            let stats = &whole["_stats"];
            let places =
                [&stats["exportSource"]["uuid"], &stats["compendiumSource"], &whole["flags"]["core"]["sourceId"]];
            for place in places {
                by_id.entry(last_part(word(place))).or_insert(document);
            }
            by_id.insert(word(&whole["_id"]), document);
            if document.sort() == "class" {
                classes.insert(word(&system["identifier"]), document.name());
            }
        }
        by_id.remove("");
        classes.remove("");
        Self { known, by_id, classes, owners: RefCell::default() }
    }

    pub fn find(&self, reference: &Value) -> Option<Document<'d>> {
        self.by_id.get(last_part(word(either(&reference["uuid"], reference)))).copied()
    }

    pub fn key(&self, kind: Kind, name: &str) -> String {
        self.known.key_or_slug(kind, name)
    }

    pub fn class_key(&self, identifier: &str) -> String {
        self.key(Kind::Class, self.classes.get(identifier).copied().unwrap_or(identifier))
    }

    /// Whether one more owner may have it.
    pub fn take(&self, document: Document) -> bool {
        let mut owners = self.owners.borrow_mut();
        let count = owners.entry(document.number).or_default();
        *count += 1;
        *count <= MAX_OWNERS
    }

    pub fn is_owned(&self, document: Document) -> bool {
        self.owners.borrow().contains_key(&document.number)
    }
}

/// Such as `martialM`, `heavy` or `potion`.
pub fn category(document: Document<'_>) -> &str {
    let system = document.system;
    let old = match document.sort() {
        "weapon" => &system["weaponType"],
        "consumable" => &system["consumableType"],
        _ => &system["armor"]["type"],
    };
    word(either(&system["type"]["value"], old))
}

/// The first, unless it is missing or blank.
pub fn either<'v>(first: &'v Value, second: &'v Value) -> &'v Value {
    if first.is_null() || first.as_str() == Some("") { second } else { first }
}

pub fn word(value: &Value) -> &str {
    value.as_str().unwrap_or_default().trim()
}

/// A list of words, one word, or the old form that has a flag for each.
pub fn words(value: &Value) -> Vec<&str> {
    let all = match value {
        Value::Array(items) => items.iter().map(word).collect(),
        Value::Object(flags) => {
            flags.iter().filter(|(_, flag)| flag.as_bool() == Some(true)).map(|(name, _)| name.as_str()).collect()
        }
        other => vec![word(other)],
    };
    all.into_iter().filter(|word| !word.is_empty()).collect()
}

/// Some lists are stored by their items' ids.
pub fn items(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) => items.iter().collect(),
        Value::Object(items) => items.values().collect(),
        _ => Vec::new(),
    }
}

pub fn text(value: &Value) -> String {
    value.as_f64().map_or_else(|| word(value).to_owned(), |number| number.to_string())
}

/// Numbers are often stored as text.
pub fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| word(value).parse().ok()).filter(|number| number.abs() < 1e9)
}

pub fn whole(value: &Value) -> Option<i64> {
    number(value).map(|number| number.round() as i64)
}

pub fn positive(value: &Value) -> Option<i64> {
    whole(value).filter(|number| *number > 0)
}

/// A metre and a half stands for five feet.
pub fn feet(value: &Value, units: &Value) -> Option<i64> {
    let scale = if word(units) == "m" { 10.0 / 3.0 } else { 1.0 };
    number(value).map(|number| (number * scale).round() as i64).filter(|feet| *feet > 0)
}

pub fn not_read(entry: &mut Entry, name: impl AsRef<str>) {
    entry.notes.push(msg!("unused-property", name = name.as_ref()));
}
