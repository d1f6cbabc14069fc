//! Brings a database up to date with the program's own rules.

use std::collections::HashSet;

use hahmo_api::Keyed;
use hahmo_api::tables::{Kind, Origin, Row};

use crate::{Read, Result, Scope, Store};

const EDITION_NOTE: &str = "bundled_edition";

impl Store {
    /// `edition` changes whenever the rows do. A user's edits and removals always stand.
    pub fn sync_bundled(&mut self, edition: &str, rows: impl FnOnce() -> Vec<(Kind, Row)>) -> Result<()> {
        let is_current = |read: Read| Ok(read.note(EDITION_NOTE)?.as_deref() == Some(edition));
        if self.read(is_current)? {
            return Ok(());
        }
        self.write(Scope::Rules, None, |write| {
            if is_current(write.read())? {
                return Ok(());
            }
            let (read, connection) = (write.read(), write.connection);
            let mut dropped = read.offered()?;
            for (kind, row) in rows() {
                let was_offered = dropped.remove(&(kind, row.key.clone()));
                let row = Row { origin: Origin::Bundled, ..row };
                match read.row(kind, &row.key)?.map(|stored| stored.row) {
                    None if !was_offered => write.put_row(kind, &row)?,
                    Some(stored) if stored.origin == Origin::Bundled && stored != row => write.put_row(kind, &row)?,
                    _ => {}
                }
                connection
                    .prepare_cached("INSERT OR IGNORE INTO bundled VALUES (?1, ?2)")?
                    .execute([kind.key(), &row.key])?;
            }
            for (kind, key) in dropped {
                match read.row(kind, &key)?.map(|stored| stored.row) {
                    Some(stored) if stored.origin == Origin::Bundled => _ = write.delete_row(kind, &key)?,
                    Some(stored) => write.put_row(kind, &Row { origin: Origin::Own, ..stored })?,
                    // The removal stays on record, in case the row returns.
                    None => continue,
                }
                connection.execute("DELETE FROM bundled WHERE kind = ?1 AND key = ?2", [kind.key(), &key])?;
            }
            write.set_note(EDITION_NOTE, Some(edition))
        })
    }
}

impl Read<'_> {
    fn offered(self) -> Result<HashSet<(Kind, String)>> {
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
