//! Brings a database up to date with the program's own rules.

use std::collections::HashSet;

use hahmo_api::Keyed;
use hahmo_api::tables::{Kind, Origin, Row};
use semver::Version;

use crate::error::Result;
use crate::gate::Write;
use crate::read::Read;

const EDITION_NOTE: &str = "bundled_edition";
const VERSION_NOTE: &str = "bundled_version";

#[derive(Clone, Copy)]
pub struct Bundled {
    /// Of the program.
    pub version: &'static str,
    /// Changes whenever the rows do.
    pub digest: &'static str,
    pub rows: fn() -> Vec<(Kind, Row)>,
}

impl Bundled {
    /// An older program leaves a newer one's rows alone.
    pub(crate) fn is_due(&self, read: Read) -> Result<bool> {
        let stored = read.note(VERSION_NOTE)?.and_then(|version| Version::parse(&version).ok());
        Ok(read.note(EDITION_NOTE)?.as_deref() != Some(self.digest) && stored <= Version::parse(self.version).ok())
    }
}

impl Write<'_> {
    /// A user's edits and removals always stand.
    pub(crate) fn take_bundled(&mut self, bundled: &Bundled) -> Result<()> {
        let (read, connection) = (self.read(), self.connection);
        let mut dropped = read.offered()?;
        for (kind, mut row) in (bundled.rows)() {
            let was_offered = dropped.remove(&(kind, row.key.clone()));
            let fetched = read.fetched_fields(kind, &row.key)?;
            row.origin = Origin::Bundled;
            row.fields.extend(fetched.clone());
            match read.row(kind, &row.key)?.map(|stored| stored.row) {
                None if !was_offered => self.put_row(kind, &row)?,
                Some(stored) if stored.origin == Origin::Bundled && stored != row => {
                    self.put_fetched_row(kind, &row, &fetched)?
                }
                _ => {}
            }
            connection
                .prepare_cached("INSERT OR IGNORE INTO bundled VALUES (?1, ?2)")?
                .execute([kind.key(), &row.key])?;
        }
        for (kind, key) in dropped {
            match read.row(kind, &key)?.map(|stored| stored.row) {
                Some(stored) if stored.origin == Origin::Bundled => _ = self.delete_row(kind, &key)?,
                Some(stored) => self.put_row(kind, &Row { origin: Origin::Own, ..stored })?,
                // The removal stays on record, in case the row returns.
                None => continue,
            }
            connection.execute("DELETE FROM bundled WHERE kind = ?1 AND key = ?2", [kind.key(), &key])?;
        }
        self.set_note(VERSION_NOTE, Some(bundled.version))?;
        self.set_note(EDITION_NOTE, Some(bundled.digest))
    }
}

impl Read<'_> {
    pub fn offered(self) -> Result<HashSet<(Kind, String)>> {
        self.keys("SELECT kind, key FROM bundled")
    }

    /// The bundled rows that the user has removed.
    pub fn removed(self) -> Result<Vec<(Kind, String)>> {
        self.keys("SELECT kind, key FROM bundled EXCEPT SELECT kind, key FROM entries ORDER BY kind, key")
    }

    fn keys<C: FromIterator<(Kind, String)>>(self, sql: &str) -> Result<C> {
        let pairs: Vec<(String, String)> =
            self.0.prepare(sql)?.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
        Ok(pairs.into_iter().filter_map(|(kind, key)| Some((Kind::from_key(&kind)?, key))).collect())
    }
}
