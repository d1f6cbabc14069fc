//! The SQLite database. Every write passes [`Store::write`]; nothing here knows what the rows mean.

mod backups;
mod bundled;
mod cache;
mod entries;
mod error;
mod gate;
mod history;
mod library;
mod open;
mod profiles;
mod records;
mod undo;

use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use rusqlite::{Connection, OptionalExtension};

pub use backups::{Backup, Reason};
pub use cache::Cache;
pub use entries::StoredRow;
pub use error::{Error, Result};
pub use gate::{Scope, Write};
pub use library::Saved;
pub use profiles::StoredProfile;

pub struct Store {
    connection: Connection,
    dir: PathBuf,
}

/// Queries, which see a write in progress when made through one.
#[derive(Clone, Copy)]
pub struct Read<'a>(&'a Connection);

impl Store {
    /// Runs queries against one state of the database, whatever other processes write meanwhile.
    pub fn read<T>(&self, queries: impl FnOnce(Read) -> Result<T>) -> Result<T> {
        let transaction = self.connection.unchecked_transaction()?;
        queries(Read(&transaction))
    }
}

impl Read<'_> {
    /// A small fact about the database itself, outside every undo stack.
    pub fn note(self, key: &str) -> Result<Option<String>> {
        Ok(self
            .0
            .prepare_cached("SELECT value FROM notes WHERE key = ?1")?
            .query_row([key], |row| row.get(0))
            .optional()?)
    }
}

/// Milliseconds since 1970.
pub fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |elapsed| elapsed.as_millis() as i64)
}
