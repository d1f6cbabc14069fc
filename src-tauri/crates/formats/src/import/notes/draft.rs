//! What entries of every kind need: labelled fields, a description, and keys for the rows that they own.

use std::collections::HashMap;

use hahmo_api::msg;
use hahmo_api::names::slug;
use hahmo_api::tables::Kind;

use super::blocks::{Block, Shape};
use super::inline::opening;
use super::{lookup, signs};
use crate::import::incoming::{Entry, Known};
use crate::rows::requirement::condition;

const MAX_FIELD_BYTES: usize = 400;
const MAX_SUBTITLE_WORDS: usize = 3;

pub struct Context<'c> {
    pub title: &'c str,
    pub known: &'c Known,
    pub field_named: &'c dyn Fn(&str) -> Option<&'static str>,
}

/// A heading may run on into a sentence, as a list's line does: `Owl mask - it lets you see by night`.
pub fn from_heading(kind: Kind, line: usize, heading: &str) -> Entry {
    let is_sentence = |text: &str| {
        let words = || text.split_whitespace();
        words().count() > MAX_SUBTITLE_WORDS
            && words().any(|word| word.len() > 4 && word.starts_with(char::is_lowercase))
    };
    let cuts = [": ", " - ", " – ", " — "].into_iter().filter_map(|sign| heading.split_once(sign));
    let Some((name, text)) = cuts.min_by_key(|(name, _)| name.len()).filter(|(_, text)| is_sentence(text)) else {
        return Entry::new(kind, line, heading);
    };
    let mut entry = Entry::new(kind, line, name);
    say(&mut entry, text);
    entry.notes.push(msg!("note-heading-cut", name = name));
    entry
}

pub fn say(entry: &mut Entry, text: &str) {
    entry.append("description", "\n", text.replace('{', "(").replace('}', ")"));
}

pub fn describe(entry: &mut Entry, block: &Block) {
    match block.shape {
        Shape::Item => say(entry, &format!("• {}", block.text)),
        Shape::Heading(_) if slug(&block.text) == "description" => {}
        _ => say(entry, &block.text),
    }
}

pub fn describe_all(entry: &mut Entry, blocks: &[Block]) {
    blocks.iter().for_each(|block| describe(entry, block));
}

pub fn note_text_only(entry: &mut Entry, name: &str) {
    entry.notes.push(msg!("note-text-only", name = opening(name, 300)));
}

/// Labelled lines become cells, and the rest the description.
pub fn fill<'b>(entry: &mut Entry, blocks: impl IntoIterator<Item = &'b Block>, context: &Context) {
    for block in blocks {
        if entry.kind == Kind::Table && block.shape == Shape::Item {
            entry.append("results", "\n", &block.text);
        } else if !take_field(entry, block, context) {
            describe(entry, block);
        }
    }
}

pub fn take_field(entry: &mut Entry, block: &Block, context: &Context) -> bool {
    if entry.kind.has_rules() && signs::is_prerequisite(block) && entry.get("requires").is_empty() {
        let in_feat_line = signs::feat_line(block);
        require(entry, in_feat_line.unwrap_or(block.value()));
        if in_feat_line.is_some() {
            say(entry, block.text.split(" (").next().unwrap_or_default());
        }
        return true;
    }
    let Some(label) = block.label.as_ref().filter(|label| !label.value.is_empty()) else { return false };
    let value = label.value.as_str();
    // `**Speed.** You run…` is a paragraph, whatever its name.
    let is_prose = value.len() > MAX_FIELD_BYTES
        || value.starts_with("You")
        || (label.sign == "." && (!label.emphasised || value.split(' ').count() > 8));
    let field = match (context.field_named)(&label.name) {
        _ if label.key == "weight" && entry.kind == Kind::Item => "pounds",
        Some("weight") if value.parse::<f64>().is_err() => return false,
        Some("name" | "key") | None => return false,
        Some(field) => field,
    };
    match field {
        "description" => say(entry, value),
        _ if is_prose || !entry.get(field).is_empty() => return false,
        "requires" => require(entry, value),
        _ => entry.set(field, value),
    }
    true
}

fn require(entry: &mut Entry, text: &str) {
    let read = condition(opening(text, MAX_FIELD_BYTES));
    let is_condition = text.starts_with("has ") || text.contains(">=");
    if text.len() <= MAX_FIELD_BYTES && (read != text || is_condition || text.is_empty()) {
        entry.set("requires", read);
    } else if text.chars().any(char::is_alphanumeric) {
        let line = format!("Prerequisite: {text}");
        let earlier = entry.cells.remove("description").unwrap_or_default();
        say(entry, &line);
        say(entry, &earlier);
        note_text_only(entry, &line);
    }
}

/// The key that the entry has or will get.
pub fn key_of(entry: &Entry, known: &Known) -> String {
    known.key_or_slug(entry.kind, entry.get("name"))
}

/// Gives each row its key, and the owner the rows. Returns the keys in order.
pub fn adopt(owner: &mut Entry, rows: Vec<Entry>) -> Vec<String> {
    let prefix = opening(&slug(owner.get("name")), 40).to_owned();
    let mut uses: HashMap<String, usize> = HashMap::new();
    let (mut keys, mut text_only) = (Vec::new(), Vec::new());
    for mut row in rows {
        let base = slug(opening(&slug(&format!("{prefix} {}", row.get("name"))), 70));
        let mut key = base.clone();
        while uses.contains_key(&key) {
            let count = uses.entry(base.clone()).or_insert(1);
            *count += 1;
            key = format!("{base}-{count}");
        }
        uses.insert(key.clone(), 1);
        row.set("key", &key);
        if row.get("rules").is_empty() {
            text_only.push(row.get("name").to_owned());
        }
        keys.push(key);
        owner.owned.push(row);
    }
    if !text_only.is_empty() {
        note_text_only(owner, &text_only.join(", "));
    }
    keys
}

/// The race or class that a lone subrace or subclass speaks of most, above all in its name and title.
pub fn set_parent(entry: &mut Entry, field: &str, kind: Kind, body: &[Block], context: &Context) {
    let told = entry.cells.remove(field);
    let mut mentions: HashMap<&str, usize> = HashMap::new();
    let headings = [(entry.get("name"), 100), (context.title, 100)];
    for (text, worth) in headings.into_iter().chain(body.iter().take(200).map(|block| (block.text.as_str(), 1))) {
        for key in lookup::keys_in(text, kind, context.known) {
            *mentions.entry(key).or_default() += worth;
        }
    }
    let likeliest = mentions.into_iter().max_by_key(|(key, count)| (*count, *key)).map(|(key, _)| key.to_owned());
    if let Some(key) = likeliest.as_deref().filter(|_| told.is_none()) {
        entry.notes.push(msg!("note-parent-guessed", name = key));
    }
    match told.map(|name| context.known.key_or_slug(kind, &name)).or(likeliest) {
        Some(key) => entry.set(field, key),
        None => entry.notes.push(msg!("note-no-parent")),
    }
}
