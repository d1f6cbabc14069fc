//! One entry being read. It remembers what was not, so that nothing is lost in silence.

use std::cell::RefCell;
use std::collections::BTreeSet;

use hahmo_api::msg;
use hahmo_api::tables::Kind;
use serde_json::Value;

use super::super::incoming::Entry;
use super::brew::{Brew, address};
use super::values::{holds, pairs, text};
use super::{prose, tags};

/// Properties that say nothing of the game, or only index what the text says.
const BOOKKEEPING: &str = "name source page srd srd52 basicRules basicRules2024 edition legacy otherSources \
    additionalSources referenceSources reprintedAs isReprinted previousVersion alias uniqueId authors version url type \
    header className classSource shortName subclassShortName subclassSource raceName raceSource soundClip altArt color \
    fonts ENG_name group tier lootTables fromFeature subclassTitle gainSubclassFeature isNpc isNamedCreature";
const BOOKKEEPING_STARTS: [&str; 5] = ["_", "hasFluff", "hasToken", "token", "foundry"];
const MAX_NAME_CHARS: usize = 300;
const MAX_NAMES_IN_NOTE: usize = 60;

pub struct Record<'j> {
    pub value: &'j Value,
    pub brew: &'j Brew<'j>,
    list: &'static str,
    read: RefCell<BTreeSet<&'static str>>,
    left: RefCell<BTreeSet<String>>,
    missing: RefCell<BTreeSet<String>>,
}

impl<'j> Record<'j> {
    pub fn new(value: &'j Value, list: &'static str, brew: &'j Brew<'j>) -> Self {
        Self { value, brew, list, read: RefCell::default(), left: RefCell::default(), missing: RefCell::default() }
    }

    pub fn name(&self) -> String {
        tags::plain(&self.value["name"]).chars().take(MAX_NAME_CHARS).collect()
    }

    /// The property counts as read from here on.
    pub fn get(&self, property: &'static str) -> &'j Value {
        self.read.borrow_mut().insert(property);
        &self.value[property]
    }

    pub fn text(&self, property: &'static str) -> &'j str {
        self.parsed(property, Value::as_str).unwrap_or_default()
    }

    /// A property that is there but cannot be understood is named as not read.
    pub fn parsed<T>(&self, property: &'static str, parse: impl FnOnce(&'j Value) -> Option<T>) -> Option<T> {
        let value = Some(self.get(property)).filter(|value| !value.is_null())?;
        let parsed = parse(value);
        if parsed.is_none() {
            self.leave(property);
        }
        parsed
    }

    /// For properties that repeat what others say.
    pub fn pass_over(&self, properties: &'static str) {
        self.read.borrow_mut().extend(properties.split_whitespace());
    }

    pub fn leave(&self, what: impl Into<String>) {
        self.left.borrow_mut().insert(what.into());
    }

    pub fn miss(&self, name: &str) {
        self.missing.borrow_mut().insert(name.to_owned());
    }

    /// Takes over what was not read of a part of this entry.
    pub fn answer_for(&self, part: &Record) {
        if let Some(names) = part.unread() {
            self.leave(format!("{}: {names}", part.name()));
        }
        self.missing.borrow_mut().append(&mut part.missing.take());
    }

    /// What a rule calls the row. One that is nowhere is named in a note.
    pub fn find(&self, kind: Kind, name: &str) -> Option<String> {
        let key = self.brew.find(kind, name);
        if key.is_none() {
            self.miss(name);
        }
        key
    }

    pub fn describe(&self, entry: &mut Entry) {
        entry.append("description", "\n", prose::paragraphs(self.get("entries")));
    }

    /// Lore serves only where the entry has no words of its own.
    pub fn describe_by_lore(&self, entry: &mut Entry) {
        if !entry.get("description").is_empty() {
            return;
        }
        let own = self.get("fluff");
        entry.set("description", prose::paragraphs(if own.is_object() { &own["entries"] } else { own }));
        let named = pairs(own).find(|(key, _)| key.ends_with("Fluff")).map_or(self.value, |(_, named)| named);
        let list = match self.list {
            "subrace" => "raceFluff".to_owned(),
            "baseitem" => "itemFluff".to_owned(),
            list => format!("{list}Fluff"),
        };
        let address = address(text(&named["name"]), text(&named["className"]), "", "");
        if let Some(lore) = self.brew.at(&list, &address, text(&named["source"])) {
            lore.is_used.set(true);
            entry.append("description", "\n", prose::paragraphs(&lore.value["entries"]));
        }
    }

    /// A row that exists for `owner`, with its key.
    pub fn owned(&self, owner: &Entry, kind: Kind, name: &str) -> Entry {
        let name: String = name.trim_end_matches([':', '.']).chars().take(MAX_NAME_CHARS).collect();
        let mut entry = Entry::new(kind, owner.lines.first().copied().unwrap_or(1), &name);
        entry.set("key", self.brew.new_key(owner.get("name"), &name));
        entry
    }

    pub fn unread(&self) -> Option<String> {
        let read = self.read.borrow();
        let is_unread = |key: &str| {
            !read.contains(key)
                && !key.ends_with("Tags")
                && !BOOKKEEPING_STARTS.into_iter().any(|start| key.starts_with(start))
                && !BOOKKEEPING.split(' ').any(|known| known == key)
        };
        let mut names = self.left.borrow().clone();
        let filled = pairs(self.value).filter(|(_, value)| !matches!(value, Value::Null | Value::Bool(false)));
        names.extend(filled.map(|(key, _)| key.clone()).filter(|key| is_unread(key)));
        if holds(&self.value["entries"], &|block| block["type"] == "statblockInline") {
            names.insert("statblockInline".to_owned());
        }
        listing(&names)
    }

    pub fn finish(&self, entry: &mut Entry) {
        entry.notes.extend(self.unread().map(|names| msg!("unused-property", name = names)));
        entry.notes.extend(listing(&self.missing.borrow()).map(|names| msg!("note-rows-missing", name = names)));
        entry.cut_descriptions();
    }
}

fn listing(names: &BTreeSet<String>) -> Option<String> {
    let shown: Vec<_> = names.iter().take(MAX_NAMES_IN_NOTE).map(String::as_str).collect();
    let more = if names.len() > shown.len() { ", …" } else { "" };
    (!shown.is_empty()).then(|| shown.join(", ") + more)
}
