//! What was fetched from PokeAPI. It is a file of its own, and may be thrown away.

use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, params};

use crate::disk::{Database, Disk};
use crate::error::{Error, Result};

pub struct Cache(Connection);

impl Cache {
    pub fn open(disk: &dyn Disk) -> Result<Self> {
        let open = || {
            let connection = disk.connect(Database::Cache)?;
            connection.busy_timeout(Duration::from_secs(10))?;
            connection.execute_batch(
                "PRAGMA synchronous = OFF;
                 CREATE TABLE IF NOT EXISTS cache (shelf TEXT NOT NULL, key TEXT NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (shelf, key)) STRICT",
            )?;

            Ok(Self(connection))
        };
        match open() {
            Err(Error::Damaged(_)) => disk.remove_cache().and_then(|()| open()),
            opened => opened,
        }
    }

    pub fn get(&self, shelf: &str, key: &str) -> Result<Option<Vec<u8>>> {
        Ok(self
            .0
            .query_row("SELECT bytes FROM cache WHERE shelf = ?1 AND key = ?2", [shelf, key], |row| row.get(0))
            .optional()?)
    }

    pub fn put(&self, shelf: &str, key: &str, bytes: &[u8]) -> Result<()> {
        self.0.execute("INSERT OR REPLACE INTO cache VALUES (?1, ?2, ?3)", params![shelf, key, bytes])?;
        Ok(())
    }

    /// How many things are on the shelf, and how many kilobytes the whole cache holds.
    pub fn size(&self, shelf: &str) -> Result<(u32, u32)> {
        let sql = "SELECT count(*) FILTER (WHERE shelf = ?1), coalesce(sum(length(bytes)), 0) / 1000 FROM cache";
        Ok(self.0.query_row(sql, [shelf], |row| row.try_into())?)
    }
}
