//! What every reader makes of a file.

use std::collections::HashMap;

use hahmo_api::commands::Layout;
use hahmo_api::names::{fold, slug};
use hahmo_api::tables::{Cells, Kind, Row};
use hahmo_api::{Message, msg};

use super::grid::Grid;

/// A little under what a cell holds.
const MAX_DESCRIPTION_CHARS: usize = 30_000;

/// A line of a text file.
#[derive(Clone, Copy)]
pub struct TextLine<'t> {
    /// From 1.
    pub number: usize,
    pub text: &'t str,
}

/// A stretch of a file that holds one kind.
pub struct Piece<'t> {
    /// Its heading, sheet or list, if it has one.
    pub title: String,
    /// The line of that heading, unless the heading is among the content's lines.
    pub title_line: Option<usize>,
    /// Only where the file itself shows it.
    pub kind: Option<Kind>,
    pub content: Content<'t>,
}

pub enum Content<'t> {
    /// With blank lines. Without a layout, it is a table or a list.
    Text(Vec<TextLine<'t>>, Option<Layout>),
    Grid(Grid),
    /// From a format that leaves nothing to choose.
    Found(Found),
}

#[derive(Default)]
pub struct Found {
    pub entries: Vec<Entry>,
    pub unused: Vec<Unused>,
}

/// One row to be.
#[derive(Clone)]
pub struct Entry {
    pub kind: Kind,
    /// All that it was read from, in order. In JSON, its place in its list, from 1.
    pub lines: Vec<usize>,
    /// By field. Blank ones are left out.
    pub cells: Cells,
    /// Rows that exist for this one, such as a race's traits. Each has a `key`, and is known by that alone.
    pub owned: Vec<Entry>,
    /// What of it was left out, or was kept only as text.
    pub notes: Vec<Message>,
    /// Why it cannot be imported.
    pub faults: Vec<Message>,
}

pub struct Unused {
    pub lines: Vec<usize>,
    /// What it is called, where there is no line of text to show.
    pub text: String,
    pub why: Message,
}

impl Entry {
    pub fn new(kind: Kind, line: usize, name: &str) -> Self {
        let mut entry = Self {
            kind,
            lines: vec![line],
            cells: Cells::new(),
            owned: Vec::new(),
            notes: Vec::new(),
            faults: Vec::new(),
        };
        entry.set("name", name);
        entry
    }

    pub fn get(&self, field: &str) -> &str {
        self.cells.get(field).map_or("", String::as_str)
    }

    /// Blank text changes nothing.
    pub fn set(&mut self, field: &str, text: impl AsRef<str>) {
        if !text.as_ref().trim().is_empty() {
            self.cells.insert(field.to_owned(), text.as_ref().trim().to_owned());
        }
    }

    /// Adds to a cell that holds several things, such as `rules` or `tags`.
    pub fn append(&mut self, field: &str, joiner: &str, text: impl AsRef<str>) {
        match (self.cells.get_mut(field), text.as_ref().trim()) {
            (_, "") => {}
            (Some(earlier), text) => earlier.extend([joiner, text]),
            (None, text) => self.set(field, text),
        }
    }

    pub fn add_rule(&mut self, rule: impl AsRef<str>) {
        self.append("rules", "\n", rule);
    }

    /// Its own, and those of the rows that it owns.
    pub fn cut_descriptions(&mut self) {
        if self.truncate_descriptions() {
            self.notes.push(msg!("note-description-cut", max = MAX_DESCRIPTION_CHARS));
        }
    }

    fn truncate_descriptions(&mut self) -> bool {
        let end = self.get("description").char_indices().nth(MAX_DESCRIPTION_CHARS).map(|(end, _)| end);
        if let Some((description, end)) = self.cells.get_mut("description").zip(end) {
            description.truncate(end);
        }
        let mut is_cut = end.is_some();
        for owned in &mut self.owned {
            is_cut |= owned.truncate_descriptions();
        }
        is_cut
    }
}

impl Unused {
    pub fn line(number: usize, why: Message) -> Self {
        Self { lines: vec![number], text: String::new(), why }
    }
}

/// The keys of the rows that are there already, by their names.
#[derive(Default, Clone)]
pub struct Known(HashMap<(Kind, String), String>);

impl Known {
    pub fn add(&mut self, kind: Kind, key: &str, row: &Row) {
        self.0.entry((kind, fold(&row.name))).or_insert_with(|| key.to_owned());
        self.0.insert((kind, key.to_owned()), key.to_owned());
    }

    /// An entry that is about to be a row.
    pub fn expect(&mut self, entry: &Entry) {
        let key = slug(entry.cells.get("key").map_or(entry.get("name"), String::as_str));
        if !key.is_empty() {
            self.0.entry((entry.kind, fold(entry.get("name")))).or_insert(key);
        }
    }

    /// By a name in any letter case, or by a key.
    pub fn key(&self, kind: Kind, name: &str) -> Option<&str> {
        self.0.get(&(kind, fold(name))).or_else(|| self.0.get(&(kind, slug(name)))).map(String::as_str)
    }

    /// The key of a row that is there already, or else the one that it will get.
    pub fn key_or_slug(&self, kind: Kind, name: &str) -> String {
        self.key(kind, name).map_or_else(|| slug(name), str::to_owned)
    }
}
