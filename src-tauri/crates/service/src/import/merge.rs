//! What each entry of a file would do to the tables.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry as Slot;

use hahmo_api::commands::{Answer, Fate, ImportTable, Question, Reading};
use hahmo_api::names::{fold, slug};
use hahmo_api::tables::{BOOKS, Cells, Kind, Origin, Row};
use hahmo_api::{Message, msg};
use hahmo_engine::monster::average_hit_points;
use hahmo_engine::rulebooks::Rulebooks;
use hahmo_formats::import::{Entry, Part};
use hahmo_store::Read;

use super::shelf::Shelf;
use crate::database::Stored;
use crate::tables::{claim_key, current_rulebooks, fault_error, taken_keys, with_cells};

pub struct Merger<'a> {
    read: Read<'a>,
    request: &'a ImportTable,
    books: Rulebooks,
    shelves: BTreeMap<Kind, Shelf>,
    /// The key of the rulebook that new rows go into.
    rulebook: Option<String>,
    pub new_rulebook: Option<Row>,
}

pub struct Outcome<'a> {
    pub part: &'a Part,
    pub entry: &'a Entry,
    pub fate: Fate,
    pub replace: bool,
    /// The entry's own, and then those that it owns.
    pub rows: Vec<Merged>,
    pub notes: Vec<Message>,
    pub faults: Vec<Message>,
    pub question: Option<Question>,
}

pub struct Merged {
    pub kind: Kind,
    place: Option<usize>,
    pub old: Option<Row>,
    pub new: Row,
}

impl Merged {
    pub fn differs(&self) -> bool {
        self.old.as_ref() != Some(&self.new)
    }
}

impl Outcome<'_> {
    pub fn is_stored(&self) -> bool {
        self.fate == Fate::New || (self.fate == Fate::Changed && self.replace)
    }

    pub fn line(&self) -> usize {
        self.entry.lines.first().copied().unwrap_or(0)
    }

    pub fn refuse(&mut self, field: &str, value: &str, expected: Message) {
        let column =
            self.part.about.columns.iter().find(|it| it.field.as_deref() == Some(field) && !it.header.is_empty());
        let column = column.map_or(field, |it| &it.header);
        self.faults.push(msg!(
            "import-bad-cell",
            line = self.line(),
            column = column,
            value = value,
            expected = expected
        ));
        self.fate = Fate::Bad;
    }
}

fn with_owned(entry: &Entry) -> Vec<&Entry> {
    [entry].into_iter().chain(entry.owned.iter().flat_map(with_owned)).collect()
}

impl<'a> Merger<'a> {
    pub fn new(read: Read<'a>, request: &'a ImportTable) -> Stored<Self> {
        let books = current_rulebooks(read)?;
        let mut merger = Self { read, request, books, shelves: BTreeMap::new(), rulebook: None, new_rulebook: None };
        let Some(name) = request.rulebook.as_deref().filter(|name| !name.trim().is_empty()) else { return Ok(merger) };
        let rows = read.rows(Kind::Rulebook)?;
        merger.rulebook =
            rows.iter().find(|row| row.key == slug(name) || fold(&row.name) == fold(name)).map(|row| row.key.clone());
        if merger.rulebook.is_none() {
            let (row, faults) =
                with_cells(Kind::Rulebook, &Row::default(), &Cells::from([("name".into(), name.into())]));
            if let Some(fault) = faults.into_iter().next() {
                return Err(fault_error(fault).at("rulebook").into());
            }
            let key = claim_key(&mut taken_keys(read, Kind::Rulebook, &rows)?, name);
            (merger.rulebook, merger.new_rulebook) = (Some(key.clone()), Some(Row { key, ..row }));
        }
        Ok(merger)
    }

    fn shelf(&mut self, kind: Kind) -> Stored<&mut Shelf> {
        Ok(match self.shelves.entry(kind) {
            Slot::Occupied(slot) => slot.into_mut(),
            Slot::Vacant(slot) => slot.insert(Shelf::new(self.read, kind, &self.books)?),
        })
    }

    pub fn merge<'e>(&mut self, part: &'e Part, entry: &'e Entry) -> Stored<Outcome<'e>> {
        let entries = with_owned(entry);
        let mut outcome = Outcome {
            part,
            entry,
            fate: Fate::Bad,
            replace: false,
            rows: Vec::new(),
            notes: entries.iter().flat_map(|entry| entry.notes.clone()).collect(),
            faults: entries.iter().flat_map(|entry| entry.faults.clone()).collect(),
            question: None,
        };
        if !outcome.faults.is_empty() {
            return Ok(outcome);
        }
        let Some(place) = self.identify(&mut outcome)? else { return Ok(outcome) };
        for (index, entry) in entries.iter().enumerate() {
            let place = if index == 0 { place } else { self.shelf(entry.kind)?.keyed(entry.get("key")) };
            self.fill(&mut outcome, entry, place)?;
        }
        if outcome.faults.is_empty() {
            self.decide(&mut outcome);
            self.shelve(&mut outcome, &entries)?;
        }
        Ok(outcome)
    }

    /// The place of the row that the entry means, if it has one. None if the entry is not to be merged.
    fn identify(&mut self, outcome: &mut Outcome) -> Stored<Option<Option<usize>>> {
        let (entry, part, request) = (outcome.entry, outcome.part.about.number, self.request);
        let (name, shelf) = (entry.get("name"), self.shelf(entry.kind)?);
        let told = request.readings(part).find_map(|reading| match reading {
            Reading::SameAs { name: own, key } if fold(own) == fold(name) => Some(key),
            _ => None,
        });
        let place = match told {
            Some(Some(key)) if shelf.keyed(key).is_none() => {
                outcome.refuse("name", name, msg!("unknown-row", kind = entry.kind.label(), name = key));
                return Ok(None);
            }
            Some(Some(key)) => shelf.keyed(key),
            Some(None) => shelf.find(entry),
            None => shelf.find(entry).or_else(|| shelf.find_form(entry)),
        };
        if let Some(first) = place.and_then(|place| shelf.named_on.get(&place)) {
            outcome.fate = Fate::Unused;
            outcome.notes = vec![msg!("unused-repeat", name = name, first = *first)];
            return Ok(None);
        }
        if place.is_none()
            && told.is_none()
            && let Some(twin) = shelf.twin(entry)
        {
            let answer = |label, key| Answer::new(label, Reading::SameAs { name: name.to_owned(), key });
            outcome.fate = Fate::Asked;
            outcome.question = Some(Question {
                part,
                line: outcome.line() as u32,
                text: msg!("ask-twin", name = name, other = &twin.name),
                answers: vec![
                    answer(msg!("answer-same", other = &twin.name), Some(twin.key.clone())),
                    answer(msg!("answer-new"), None),
                ],
                otherwise: msg!("otherwise-entry", name = name),
            });
            return Ok(None);
        }
        Ok(Some(place))
    }

    fn fill(&mut self, outcome: &mut Outcome, entry: &Entry, place: Option<usize>) -> Stored<()> {
        let rulebook = self.rulebook.clone().filter(|_| place.is_none() && entry.kind.field(BOOKS).is_some());
        let shelf = self.shelf(entry.kind)?;
        let (old, mut cells) = (place.map(|place| shelf.rows[place].clone()), entry.cells.clone());
        // A name that only found its row does not respell it.
        let is_renamed = |old: &Row| slug(entry.get("key")) == old.key && fold(&old.name) != fold(entry.get("name"));
        cells.retain(|field, _| field != "name" || old.as_ref().is_none_or(is_renamed));
        cells.extend(rulebook.map(|key| (BOOKS.to_owned(), key)));
        let blank = Row::default();
        let filled = |cells: &Cells| with_cells(entry.kind, old.as_ref().unwrap_or(&blank), cells);
        let (mut new, mut faults) = filled(&cells);
        // Hit points that only spell out the hit dice's average are no change.
        if entry.kind == Kind::Monster
            && old.as_ref().is_some_and(|old| old.number("hit_points").is_none())
            && new.number("hit_points").is_some_and(|given| Some(given) == average_hit_points(&new))
        {
            cells.remove("hit_points");
            (new, faults) = filled(&cells);
        }
        faults.into_iter().for_each(|fault| outcome.refuse(&fault.field, &fault.value, fault.expected));
        outcome.rows.push(Merged { kind: entry.kind, place, old, new });
        Ok(())
    }

    fn decide(&self, outcome: &mut Outcome) {
        let changed = || outcome.rows.iter().filter(|row| row.differs()).filter_map(|row| row.old.as_ref());
        let is_ours = |old: &Row| old.origin == Origin::Own && old.list(BOOKS).eq(self.rulebook.as_deref());
        let told = self.request.readings(outcome.part.about.number).find_map(|reading| match reading {
            Reading::Replace { name, on } if fold(name) == fold(&outcome.rows[0].new.name) => Some(*on),
            _ => None,
        });
        let replace = told.unwrap_or(!self.request.spare_other_rulebooks || changed().all(is_ours));
        let fate = match outcome.rows[0].old {
            _ if changed().next().is_some() => Fate::Changed,
            None => Fate::New,
            Some(_) if outcome.rows.iter().any(Merged::differs) => Fate::Changed,
            Some(_) => Fate::Same,
        };
        (outcome.fate, outcome.replace) = (fate, replace && fate == Fate::Changed);
    }

    /// Later entries find these rows, and their keys are taken.
    fn shelve(&mut self, outcome: &mut Outcome, entries: &[&Entry]) -> Stored<()> {
        let line = outcome.line();
        for (index, (row, entry)) in outcome.rows.iter_mut().zip(entries).enumerate() {
            let shelf = self.shelf(row.kind)?;
            let place = row.place.unwrap_or_else(|| {
                let wanted =
                    [entry.get("key"), &row.new.name].into_iter().find(|text| !text.is_empty()).unwrap_or_default();
                row.new.key = claim_key(&mut shelf.taken, wanted);
                shelf.insert(row.new.clone(), index == 0)
            });
            shelf.named_on.entry(place).or_insert(line);
        }
        Ok(())
    }
}
