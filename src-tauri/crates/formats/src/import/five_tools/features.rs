//! The features of a class or subclass: referred to in newer files, and written in place in older ones.

use std::collections::{BTreeSet, HashSet};

use hahmo_api::msg;
use hahmo_api::names::{fold, slug};
use hahmo_api::tables::Kind;
use serde_json::Value;

use super::super::incoming::Entry;
use super::brew::address;
use super::old_classes::GAIN_LEVELS;
use super::record::Record;
use super::tags::plain;
use super::values::{bare, each, level, number, pairs, text};
use super::{grants, prose};

const MAX_DEPTH: usize = 6;
/// A feature that says no more than that the subclass gives one is shorter than this.
const PLACEHOLDER_BYTES: usize = 200;

struct Gatherer<'g, 'j> {
    record: &'g Record<'j>,
    owner: &'g mut Entry,
    increases: BTreeSet<i64>,
    /// The references that have been followed.
    seen: HashSet<String>,
}

pub fn of_class(record: &Record, entry: &mut Entry) {
    let mut gatherer = Gatherer { record, owner: entry, increases: BTreeSet::new(), seen: HashSet::new() };
    let mut subclass_level = None;
    for (item, place) in each(record.get("classFeatures")).iter().zip(1_i64..) {
        for feature in each(item) {
            let level = gatherer.give(feature, place.min(20), 0);
            if feature["gainSubclassFeature"] == true {
                subclass_level = subclass_level.or(Some(level));
            }
        }
    }
    let increases: Vec<_> = gatherer.increases.iter().map(i64::to_string).collect();
    entry.set("increases", if increases.is_empty() { "none".to_owned() } else { increases.join(", ") });
    entry.set("subclass_level", subclass_level.map(|level| level.to_string()).unwrap_or_default());
}

pub fn of_subclass(record: &Record, entry: &mut Entry) {
    let mut gatherer = Gatherer { record, owner: entry, increases: BTreeSet::new(), seen: HashSet::new() };
    let mut latest = 1;
    for (index, item) in each(record.get("subclassFeatures")).iter().enumerate() {
        let stated = level(&record.value[GAIN_LEVELS][index]).or_else(|| level_in_words(item));
        if stated.is_none() && item.is_array() && index > 0 {
            gatherer.owner.notes.push(msg!(
                "note-level-guessed",
                name = plain(&item[0]["name"]),
                level = latest.to_string()
            ));
        }
        latest = stated.unwrap_or(latest);
        for feature in each(item) {
            gatherer.give(feature, latest, 0);
        }
    }
    if !gatherer.increases.is_empty() {
        record.leave("Ability Score Improvement");
    }
}

fn level_in_words(features: &Value) -> Option<i64> {
    let words = prose::paragraphs(features);
    let found = crate::pattern!(r"(?i)\b(?:at|reach) (\d\d?)(?:st|nd|rd|th) level").captures(&words)?;
    found[1].parse().ok().filter(|level| (1..=20).contains(level))
}

/// `Name|Class|Source|Level|Source`, or `Name|Class|Source|Subclass|Source|Level|Source`.
struct Reference<'r> {
    list: &'static str,
    address: String,
    source: &'r str,
    level: Option<i64>,
}

impl<'r> Reference<'r> {
    fn parse(reference: &'r str) -> Self {
        let part = |place: usize| reference.split('|').nth(place).unwrap_or_default().trim();
        let (list, subclass, at) =
            if part(5).parse::<u8>().is_ok() { ("subclassFeature", part(3), 5) } else { ("classFeature", "", 3) };
        Self {
            list,
            address: address(part(0), part(1), subclass, part(at)),
            source: if part(at + 1).is_empty() { part(at - 1) } else { part(at + 1) },
            level: part(at).parse().ok().filter(|level| (1..=20).contains(level)),
        }
    }
}

impl Gatherer<'_, '_> {
    /// Returns the level at which it is gained.
    fn give(&mut self, feature: &Value, level: i64, depth: usize) -> i64 {
        let reference = feature.as_str().or(prose::reference(feature));
        let level = reference.and_then(|reference| Reference::parse(reference).level).unwrap_or(level);
        if let Some(key) = self.take(feature, level, depth) {
            self.owner.add_rule(format!("at {level}: give feature {key}"));
        }
        level
    }

    /// Makes its row, if it needs one, and returns the key.
    fn take(&mut self, feature: &Value, level: i64, depth: usize) -> Option<String> {
        let Some(written) = feature.as_str().or(prose::reference(feature)) else {
            return self.make(feature, level, depth);
        };
        let record = self.record;
        if depth > MAX_DEPTH {
            record.leave(bare(written));
            return None;
        }
        if feature["type"] == "refOptionalfeature" {
            return record.find(Kind::Feature, bare(written));
        }
        if !self.seen.insert(fold(written)) {
            return None;
        }
        let reference = Reference::parse(written);
        let Some(listed) = record.brew.at(reference.list, &reference.address, reference.source) else {
            match slug(bare(written)).as_str() {
                "ability-score-improvement" => _ = self.increases.insert(level),
                "extra-attack" => return record.find(Kind::Feature, bare(written)),
                _ => record.miss(bare(written)),
            }
            return None;
        };
        listed.is_used.set(true);
        self.owner.notes.extend(listed.notes.iter().chain(&listed.faults).cloned());
        self.make(&listed.value, level, depth)
    }

    fn make(&mut self, value: &Value, level: i64, depth: usize) -> Option<String> {
        let own = Record::new(value, "classFeature", self.record.brew);
        let (name, body) = (own.name(), prose::paragraphs(own.get("entries")));
        let as_slug = slug(&name);
        own.pass_over("level");
        if matches!(as_slug.as_str(), "ability-score-improvement" | "ability-score-increase") {
            self.increases.insert(level);
            return None;
        }
        // An older file wraps a level's features in a nameless block.
        if as_slug.is_empty() {
            for block in each(&value["entries"]) {
                if block["name"].is_string() || prose::reference(block).is_some() {
                    self.give(block, level, depth + 1);
                } else {
                    self.owner.append("description", "\n", prose::paragraphs(block));
                }
            }
            return None;
        }
        let is_introduction = self.owner.kind == Kind::Subclass && as_slug == slug(self.owner.get("name"));
        let is_placeholder = as_slug.ends_with("-feature") && body.len() < PLACEHOLDER_BYTES;
        let mut key = None;
        if is_introduction {
            self.owner.append("description", "\n", &body);
            // An older file has the first features within the introduction.
            let inline = each(&value["entries"]).iter().filter(|block| block["type"] == "entries");
            for block in inline.filter(|block| block["name"].is_string() && value["level"].is_null()) {
                self.give(block, level, depth + 1);
            }
        } else if !is_placeholder {
            let mut feature = self.record.owned(self.owner, Kind::Feature, &name);
            feature.set("description", &body);
            grants::add_all(&mut feature, grants::all(&own));
            if as_slug == "extra-attack" {
                feature.add_rule("set attacks to 2");
            }
            key = Some(feature.get("key").to_owned());
            self.owner.owned.push(feature);
        }
        self.record.answer_for(&own);
        self.follow(&value["entries"], level, depth + 1);
        key
    }

    /// Gives the features that a text refers to, or chooses among them.
    fn follow(&mut self, block: &Value, level: i64, depth: usize) {
        let is_reference = |block: &Value| matches!(text(&block["type"]), "refClassFeature" | "refSubclassFeature");
        let count = number(&block["count"]).filter(|count| block["type"] == "options" && *count > 0);
        if is_reference(block) {
            self.give(block, level, depth);
        } else if let Some(count) = count {
            let has_progression = !self.record.value["optionalfeatureProgression"].is_null();
            let is_option =
                |option: &&Value| is_reference(option) || (option["type"] == "refOptionalfeature" && !has_progression);
            let options = each(&block["entries"]).iter().filter(is_option);
            let keys: Vec<_> = options.filter_map(|option| self.take(option, level, depth)).collect();
            if !keys.is_empty() {
                self.owner.add_rule(format!("at {level}: choose {count} feature from {}", keys.join(", ")));
            }
        } else {
            for inner in block.as_array().into_iter().flatten().chain(pairs(block).map(|(_, inner)| inner)) {
                self.follow(inner, level, depth);
            }
        }
    }
}
