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
    pub fn split(&self, rows: Vec<(Kind, Row)>) -> [Vec<(Kind, Row)>; 2] {
        let (mut played, mut left) = (Vec::with_capacity(rows.len()), Vec::new());
        for (kind, mut row) in rows {
            let (length, precedence) = (self.plain_key(&row).len(), self.precedence(&row));
            if self.is_in_play(&row) {
                row.key.truncate(length);
                played.push((kind, row, precedence));
            } else if length == row.key.len() {
                left.push((kind, row));
            }
        }
        played.sort_by(|a, b| (a.0, &a.1.key, a.2).cmp(&(b.0, &b.1.key, b.2)));
        played.dedup_by(|a, b| (a.0, &a.1.key) == (b.0, &b.1.key));
        left.retain(|(kind, row)| played.binary_search_by(|it| (it.0, &it.1.key).cmp(&(*kind, &row.key))).is_err());
        [played.into_iter().map(|(kind, row, _)| (kind, row)).collect(), left]
    }

    /// Of the rows with one plain key, the least is played: the group's own, then an edition's, then a common one.
    pub fn precedence(&self, row: &Row) -> u8 {
        match self.plain_key(row) == row.key {
            true if row.origin == Origin::Own => 0,
            false => 1,
            true => 2,
        }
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
