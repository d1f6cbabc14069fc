//! The tables as the profile's edition sees them.

use hahmo_api::Result;
use hahmo_api::names::{fold, slug};
use hahmo_api::settings::{EDITIONS, Keys, Settings};
use hahmo_api::tables::{BOOKS, Family, Kind, Origin, Row};
use hahmo_engine::rulebooks::{Rulebooks, in_play};
use hahmo_store::Read;

use super::browse::listed;
use crate::database::Stored;
use crate::{Service, profiles};

/// Those that are only switched off count as in play.
pub(crate) fn rulebooks_under(read: Read, settings: &Settings) -> Stored<Rulebooks> {
    let settings = Settings { rulebooks_off: Keys(Vec::new()), ..settings.clone() };
    Ok(Rulebooks::new(read.rows(Kind::Rulebook)?, &settings))
}

pub(crate) fn current_rulebooks(read: Read) -> Stored<Rulebooks> {
    rulebooks_under(read, &profiles::current(read)?)
}

/// Under their plain keys.
pub(crate) fn rows_of_edition(read: Read, kind: Kind, books: &Rulebooks) -> Stored<Vec<Row>> {
    let [rows, _] = books.split(shelved(read.rows_of([kind].into_iter())?));
    Ok(rows.into_iter().map(|(_, row)| row).collect())
}

pub(crate) fn character_rows(read: Read, settings: &Settings) -> Stored<Vec<(Kind, Row)>> {
    let other = EDITIONS.iter().find(|edition| **edition != settings.edition).unwrap_or(&"");
    let mut rows = Vec::new();
    for kind in Kind::of_family(Family::Characters) {
        rows.extend(read.rows_without(kind, &format!("-{other}"))?.into_iter().map(|row| (kind, row)));
    }
    Ok(rows_in_play(rows, settings))
}

/// Of the kinds that have no editions. A row of a rulebook that is not in play is as if it were disabled.
pub(crate) fn playable_rows(
    read: Read,
    kinds: impl Iterator<Item = Kind>,
    settings: &Settings,
) -> Stored<Vec<(Kind, Row)>> {
    let (books, mut rows) = (Rulebooks::new(read.rows(Kind::Rulebook)?, settings), read.rows_of(kinds)?);
    rows.iter_mut().for_each(|(_, row)| row.enabled &= books.is_in_play(row));
    Ok(rows)
}

pub(crate) fn rows_in_play(rows: Vec<(Kind, Row)>, settings: &Settings) -> Vec<(Kind, Row)> {
    in_play(shelved(rows), settings)
}

/// The subclasses or subraces of those rows. One of no edition is of the parent that is in play.
pub(super) fn children_of(read: Read, kind: Kind, parents: &[Row]) -> Stored<Vec<(Kind, Row)>> {
    let books = current_rulebooks(read)?;
    let parents = shelved(parents.iter().map(|row| (kind, row.clone())).collect());
    let kinds = Kind::of_family(kind.family()).filter(|child| child.parent().is_some_and(|(_, own)| own == kind));
    let mut rows = shelved(read.rows_of(kinds)?);
    rows.retain(|(child, row)| {
        let named = child.parent().map_or("", |(field, _)| row.text(field));
        parents.iter().any(|(_, parent)| {
            let is_of_edition = match (books.edition_of(parent), books.edition_of(row)) {
                (Some(edition), Some(own)) => edition == own,
                (Some(_), None) => books.is_in_play(parent),
                (None, _) => true,
            };
            is_of_edition && (named == parent.key.as_str() || named == books.plain_key(parent))
        })
    });
    Ok(rows)
}

/// An edited row that names no rulebook is in those of its original.
fn shelved(mut rows: Vec<(Kind, Row)>) -> Vec<(Kind, Row)> {
    for (kind, row) in &mut rows {
        if row.origin == Origin::Edited
            && matches!(kind.family(), Family::Characters | Family::Play)
            && !row.fields.contains_key(BOOKS)
            && let Some(books) = hahmo_content::books_of(*kind, &row.key)
        {
            row.fields.insert(BOOKS.to_owned(), books.clone());
        }
    }
    rows
}

impl Service {
    /// The key under which the edition's row of that plain key or name is stored.
    pub fn stored_key(&self, settings: &Settings, kind: Kind, text: &str) -> Result<String> {
        self.database.read(|read| {
            let books = rulebooks_under(read, settings)?;
            let mut rows = [listed(read, kind, false)?, listed(read, kind, true)?].concat();
            rows.retain(|row| {
                books.is_in_play(row) && (books.plain_key(row) == slug(text) || fold(&row.name) == fold(text))
            });
            let played = rows.iter().min_by_key(|row| books.precedence(row));
            Ok(played.filter(|row| books.plain_key(row) != row.key).map_or(text, |row| &row.key).to_owned())
        })
    }
}
