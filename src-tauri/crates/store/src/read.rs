use hahmo_api::Keyed;
use hahmo_api::commands::Scope;
use rusqlite::{Connection, OptionalExtension};

use web_time::{SystemTime, UNIX_EPOCH};

use crate::error::Result;
use crate::records::lossy;

/// The counter of the changes that are worth a backup.
pub const WORK: &str = "work";

/// The counter of those of them that an export carries.
pub const PORTABLE_WORK: &str = "portable work";
pub const EXPORTED_NOTE: &str = "exported";

/// Queries, which see a write in progress when made through one.
#[derive(Clone, Copy)]
pub struct Read<'a>(pub(crate) &'a Connection);

impl Read<'_> {
    /// A small fact about the database itself.
    pub fn note(self, key: &str) -> Result<Option<String>> {
        let mut query = self.0.prepare_cached("SELECT value FROM notes WHERE key = ?1")?;
        Ok(query.query_row([key], |row| lossy(row, 0)).optional()?)
    }

    pub fn revision(self, scope: Scope) -> Result<u32> {
        self.counter(scope.key())
    }

    /// Rises with every change but a roll.
    pub fn work(self) -> Result<u32> {
        self.counter(WORK)
    }

    pub fn portable_work(self) -> Result<u32> {
        self.counter(PORTABLE_WORK)
    }

    /// When everything was last exported, and the count of [`Read::portable_work`] that the file has.
    pub fn last_export(self) -> Result<Option<(i64, u32)>> {
        Ok(self.note(EXPORTED_NOTE)?.and_then(|json| serde_json::from_str(&json).ok()))
    }

    fn counter(self, key: &str) -> Result<u32> {
        let mut query = self.0.prepare_cached("SELECT revision FROM revisions WHERE scope = ?1")?;
        Ok(query.query_row([key], |row| row.get(0)).optional()?.unwrap_or(0))
    }

    /// Whether a write of this id has been stored.
    pub fn has_receipt(self, write: &str) -> Result<bool> {
        Ok(self.0.prepare_cached("SELECT 1 FROM receipts WHERE write = ?1")?.exists([write])?)
    }

    pub(crate) fn lines(self, sql: &str) -> Result<Vec<String>> {
        Ok(self.0.prepare(sql)?.query_map([], |row| lossy(row, 0))?.collect::<rusqlite::Result<_>>()?)
    }

    /// What SQLite finds wrong with the file's own structure.
    pub(crate) fn corruption(self) -> Result<Vec<String>> {
        let mut lines = self.lines("PRAGMA integrity_check")?;
        lines.retain(|line| line != "ok");
        Ok(lines)
    }

    /// What is wrong with the file, its foreign keys, and the lists in its rows.
    pub fn faults(self) -> Result<Vec<String>> {
        let orphans =
            "SELECT 'a row of ' || \"table\" || ' refers to a missing row of ' || parent FROM pragma_foreign_key_check";
        let garbled = "SELECT 'the ' || kind || ' ' || key || ' has a cell that cannot be read' FROM entries
            WHERE NOT (json_valid(tags) AND json_valid(rules) AND json_valid(fields))";
        Ok([self.corruption()?, self.lines(orphans)?, self.lines(garbled)?].concat())
    }
}

/// Milliseconds since 1970. It only labels things: nothing is decided by comparing two devices' clocks.
pub fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |elapsed| elapsed.as_millis() as i64)
}
