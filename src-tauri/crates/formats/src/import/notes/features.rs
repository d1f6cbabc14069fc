//! The features of a class or subclass, and the levels at which they come.

use std::collections::{BTreeMap, HashMap};

use hahmo_api::names::slug;
use hahmo_api::tables::Kind;

use super::blocks::Block;
use super::draft::{self, describe};
use super::effects;
use super::inline::{opening, without_brackets};
use super::level_table::{Listed, level};
use super::outline::Section;
use crate::import::incoming::{Entry, Known};

/// `Level 3: Name`, `3rd Level: Name` or `Name (3rd level)`: the level and the name.
pub fn level_in_heading(heading: &str) -> Option<(usize, &str)> {
    if !heading.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let before = crate::pattern!(r"(?i)^(?:level (?P<a>\d+)|(?P<b>\d+)\w\w[- ]level) ?[:.–—-] *(?P<name>.+)$");
    let after = crate::pattern!(r"(?i)^(?P<name>.+) \((?:level (?P<a>\d+)|(?P<b>\d+)\w\w[- ]level)\)$");
    let found = before.captures(heading).or_else(|| after.captures(heading))?;
    Some((level(found.name("a").or(found.name("b"))?.as_str())?, found.name("name")?.as_str()))
}

/// In its heading, or in its first sentence.
pub fn level_named(section: &Section) -> Option<usize> {
    if let Some((level, _)) = level_in_heading(section.name) {
        return Some(level);
    }
    let first = section.body.first().filter(|block| block.rows.is_empty())?;
    let sentence = opening(&first.text, 160).split('.').next()?;
    let told = crate::pattern!(
        r"(?i)(?:\b(?:at|reach|reaching|from|by) |^)(?:(\d+)(?:st|nd|rd|th)[- ]level|(?:\w+ )?level (\d+))\b"
    );
    let found = told.captures(sentence)?;
    level(found.get(1).or(found.get(2))?.as_str())
}

pub fn bare_name(heading: &str) -> &str {
    level_in_heading(heading).map_or(heading, |(_, name)| name)
}

pub fn is_increase(name: &str) -> bool {
    let key = slug(name);
    key == "asi" || key.starts_with("ability-score-i")
}

#[derive(Default)]
pub struct Features {
    owner: String,
    /// What the level table says, by [`Self::match_key`].
    listed: HashMap<String, usize>,
    places: HashMap<String, usize>,
    rows: Vec<Entry>,
    levels: Vec<usize>,
}

impl Features {
    pub fn new(owner: &str, listed: &[Listed]) -> Self {
        let mut features = Self { owner: format!("{}-", slug(owner)), ..Self::default() };
        for feature in listed {
            let key = features.match_key(&feature.name);
            features.listed.entry(key).or_insert(feature.level);
        }
        features
    }

    /// A table and a heading seldom agree to the letter.
    fn match_key(&self, name: &str) -> String {
        let key = slug(&without_brackets(bare_name(name)));
        key.strip_prefix(self.owner.as_str()).unwrap_or(&key).trim_end_matches('s').to_owned()
    }

    pub fn listed_level(&self, name: &str) -> Option<usize> {
        self.listed.get(&self.match_key(name)).copied()
    }

    pub fn has(&self, name: &str) -> bool {
        self.places.contains_key(&self.match_key(name))
    }

    pub fn first_level(&self) -> Option<usize> {
        self.levels.iter().copied().min()
    }

    /// Returns its place. A name that comes again at the same level goes on with the same feature.
    pub fn open(&mut self, name: &str, level: usize, line: usize) -> usize {
        let key = self.match_key(name);
        if let Some(place) = self.places.get(&key).copied().filter(|place| self.levels[*place] == level) {
            self.rows[place].lines.push(line);
            return place;
        }
        self.places.insert(key, self.rows.len());
        self.rows.push(Entry::new(Kind::Feature, line, bare_name(name)));
        self.levels.push(level);
        self.rows.len() - 1
    }

    pub fn extend(&mut self, place: usize, block: &Block) {
        self.rows[place].lines.extend(&block.lines);
        describe(&mut self.rows[place], block);
    }

    pub fn give(mut self, owner: &mut Entry, known: &Known) {
        for row in &mut self.rows {
            row.lines.dedup();
            effects::add_rules(row, known);
        }
        let mut by_level: BTreeMap<usize, Vec<String>> = BTreeMap::new();
        for (level, key) in self.levels.into_iter().zip(draft::adopt(owner, self.rows)) {
            by_level.entry(level).or_default().push(key);
        }
        for (level, keys) in by_level {
            owner.add_rule(format!("at {level}: give feature {}", keys.join(", ")));
        }
    }
}
