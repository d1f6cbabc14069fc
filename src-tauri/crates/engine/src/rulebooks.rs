//! Which rows a profile plays with. Two editions can each have a row of one key: one of them is stored with its
//! edition after the key, as `elf-2024`, and is played under the plain one.

use hahmo_api::settings::Settings;
use hahmo_api::tables::{BOOKS, Kind, Origin, Row};

pub struct Rulebooks {
    all: Vec<Row>,
    /// The keys of those that are not in play.
    shut: Vec<String>,
}

impl Rulebooks {
    pub fn new(all: Vec<Row>, settings: &Settings) -> Self {
        let is_shut = |book: &&Row| {
            let is_of_edition = ["", &settings.edition].contains(&book.text("edition"));
            !book.enabled || !is_of_edition || settings.rulebooks_off.0.contains(&book.key)
        };
        Self { shut: all.iter().filter(is_shut).map(|book| book.key.clone()).collect(), all }
    }

    /// A row of no rulebook always is.
    pub fn is_in_play(&self, row: &Row) -> bool {
        let mut books = row.list(BOOKS).peekable();
        books.peek().is_none() || books.any(|book| self.shut.iter().all(|shut| shut != book))
    }

    pub fn of<'b>(&'b self, row: &Row) -> impl Iterator<Item = &'b Row> {
        self.all.iter().filter(|book| row.list(BOOKS).any(|key| key == book.key))
    }

    /// Of its first rulebook that has one.
    pub fn edition_of(&self, row: &Row) -> Option<&str> {
        self.of(row).map(|book| book.text("edition")).find(|edition| !edition.is_empty())
    }

    pub fn plain_key<'r>(&self, row: &'r Row) -> &'r str {
        self.edition_of(row).and_then(|edition| row.key.strip_suffix(edition)?.strip_suffix('-')).unwrap_or(&row.key)
    }

    /// Those in play under their plain keys, and the rest. The group's own row keeps its key against a rulebook's.
    pub fn split(&self, mut rows: Vec<(Kind, Row)>) -> [Vec<(Kind, Row)>; 2] {
        let has_edition = |(_, row): &(Kind, Row)| self.plain_key(row) != row.key;
        let mut left: Vec<_> =
            rows.extract_if(.., |(_, row)| !self.is_in_play(row)).filter(|it| !has_edition(it)).collect();
        for (kind, mut row) in rows.extract_if(.., |it| has_edition(it)).collect::<Vec<_>>() {
            row.key.truncate(self.plain_key(&row).len());
            let is_namesake = |(own, other): &(Kind, Row)| *own == kind && other.key == row.key;
            left.retain(|it| !is_namesake(it));
            match rows.iter().position(is_namesake) {
                Some(place) if rows[place].1.origin == Origin::Own => {}
                Some(place) => rows[place].1 = row,
                None => rows.push((kind, row)),
            }
        }
        rows.sort_by(|(kind, row), (other_kind, other)| (kind, &row.key).cmp(&(other_kind, &other.key)));
        [rows, left]
    }
}

/// Rows that are not in play stay as disabled ones, so that a rule which names them leaves them out quietly.
pub fn in_play(rows: Vec<(Kind, Row)>, settings: &Settings) -> Vec<(Kind, Row)> {
    let books = rows.iter().filter(|(kind, _)| *kind == Kind::Rulebook).map(|(_, row)| row.clone());
    let books = Rulebooks::new(books.collect(), settings);
    let [mut rows, left] = books.split(rows);
    for (_, book) in rows.iter_mut().filter(|(kind, _)| *kind == Kind::Rulebook) {
        book.enabled = !books.shut.contains(&book.key);
    }
    let disabled = |(kind, Row { key, name, .. })| (kind, Row { key, name, enabled: false, ..Row::default() });
    rows.extend(left.into_iter().map(disabled));
    rows
}
