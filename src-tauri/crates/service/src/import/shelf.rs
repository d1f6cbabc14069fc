//! One table's rows, and which of them an entry of a file means.

use std::collections::{HashMap, HashSet};

use hahmo_api::names::{fold, slug};
use hahmo_api::tables::{Kind, Row};
use hahmo_engine::rulebooks::Rulebooks;
use hahmo_formats::import::Entry;
use hahmo_store::Read;

use super::forms::Forms;
use crate::database::Stored;
use crate::tables::taken_keys;

pub struct Shelf {
    kind: Kind,
    pub rows: Vec<Row>,
    /// How many of them were there before.
    stored: usize,
    pub taken: HashSet<String>,
    by_key: HashMap<String, usize>,
    by_name: HashMap<String, Vec<usize>>,
    /// Only on the shelf of species.
    forms: Option<Forms>,
    /// The line of the file that named the row, by the row's place.
    pub named_on: HashMap<usize, usize>,
}

fn words(name: &str) -> Vec<String> {
    slug(name).split('-').map(str::to_owned).collect()
}

/// The same for `Crossbow, light` and `Light Crossbow`, but not for `Blade +1` and `Blade -1`.
fn identity(name: &str) -> String {
    let mut words = words(name);
    let is_spelt_out = name.contains(|c: char| c.is_ascii_digit() || !(c.is_alphanumeric() || " ,.'’()-".contains(c)));
    if is_spelt_out || words.concat().is_empty() {
        return fold(name);
    }
    if name.contains('(') {
        words.retain(|word| word != "form" && word != "forme");
    }
    words.sort();
    words.join(" ")
}

impl Shelf {
    pub fn new(read: Read, kind: Kind, books: &Rulebooks) -> Stored<Self> {
        let rows = read.rows(kind)?;
        let mut shelf = Self {
            kind,
            stored: rows.len(),
            taken: taken_keys(read, kind, &rows)?,
            rows: Vec::new(),
            by_key: HashMap::new(),
            by_name: HashMap::new(),
            forms: None,
            named_on: HashMap::new(),
        };
        if kind == Kind::Species {
            shelf.forms = Some(Forms::new(rows.iter().filter(|row| books.is_in_play(row)).cloned()));
        }
        for row in rows {
            // Another edition's row is found by its key alone.
            let is_in_play = books.is_in_play(&row);
            shelf.insert(row, is_in_play);
        }
        Ok(shelf)
    }

    pub fn insert(&mut self, row: Row, is_named: bool) -> usize {
        self.by_key.insert(row.key.clone(), self.rows.len());
        if is_named {
            self.by_name.entry(identity(&row.name)).or_default().push(self.rows.len());
        }
        self.rows.push(row);
        self.rows.len() - 1
    }

    pub fn keyed(&self, key: &str) -> Option<usize> {
        self.by_key.get(key).or_else(|| self.by_key.get(&slug(key))).copied()
    }

    fn has_parent_of(&self, entry: &Entry, place: usize) -> bool {
        let asked = self.kind.parent().map(|(field, _)| (slug(entry.get(field)), self.rows[place].text(field)));
        asked.is_none_or(|(asked, own)| asked.is_empty() || own.is_empty() || asked == own)
    }

    /// By key, or else by name. Namesakes of different parents, or with different keys in the file, are different rows.
    pub fn find(&self, entry: &Entry) -> Option<usize> {
        let (key, name) = (entry.get("key"), entry.get("name"));
        let by_name = || {
            let namesakes = self.by_name.get(&identity(name))?.iter().copied();
            let is_exact = |place: &usize| fold(&self.rows[*place].name) == fold(name);
            // Within a file, names that differ at all are different entries.
            let is_open = |place: &usize| !self.named_on.contains_key(place) || (key.is_empty() && is_exact(place));
            let open = namesakes.filter(|place| self.has_parent_of(entry, *place) && is_open(place));
            let is_alike = |place: &usize| is_exact(place) || self.is_respelling(name, *place);
            open.filter(is_alike).min_by_key(|place| (!is_exact(place), self.rows[*place].key != slug(name)))
        };
        self.keyed(key).or_else(by_name)
    }

    /// The species that the entry is, though its form is spelt otherwise.
    pub fn find_form(&self, entry: &Entry) -> Option<usize> {
        self.keyed(self.forms.as_ref()?.certain(entry)?)
    }

    /// Words change places only round a comma or a bracket, or in the name of a species' form.
    fn is_respelling(&self, name: &str, place: usize) -> bool {
        let own = &self.rows[place].name;
        slug(own) == slug(name)
            || self.kind == Kind::Species
            || [own.as_str(), name].iter().any(|name| name.contains([',', '(']))
    }

    /// A sibling that the name may be short for, as `Life` is for `Life Domain`, or the other way round.
    /// Of species, a form that it may be.
    pub fn twin(&self, entry: &Entry) -> Option<&Row> {
        if let Some(forms) = &self.forms {
            return self.keyed(forms.likely(entry)?).map(|place| &self.rows[place]);
        }
        self.kind.parent().filter(|_| entry.get("key").is_empty())?;
        let own = words(entry.get("name"));
        let within = |short: &[String], long: &[String]| short.iter().all(|word| long.contains(word));
        let is_twin = |place: &usize| {
            let other = words(&self.rows[*place].name);
            (within(&own, &other) || within(&other, &own)) && self.has_parent_of(entry, *place)
        };
        let is_named =
            |place: &usize| self.by_name.get(&identity(&self.rows[*place].name)).is_some_and(|it| it.contains(place));
        (0..self.stored)
            .filter(|place| !self.named_on.contains_key(place))
            .find(|place| is_twin(place) && is_named(place))
            .map(|place| &self.rows[place])
    }
}
