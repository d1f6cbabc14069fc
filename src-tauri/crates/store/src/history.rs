//! The latest rolls, each as a whole snapshot.

use hahmo_api::commands::HistoryPlace;
use rusqlite::{OptionalExtension, params};

use crate::{Read, Result, Write};

const ROLLS_KEPT: u32 = 100;

impl Read<'_> {
    /// The newest, if no id is given.
    pub fn history(self, id: Option<u32>) -> Result<Option<(HistoryPlace, String)>> {
        let sql = "SELECT id, sheet FROM history WHERE id = coalesce(?1, (SELECT max(id) FROM history))";
        let found: Option<(u32, String)> = self.0.query_row(sql, [id], |row| row.try_into()).optional()?;
        found.map(|(id, sheet)| Ok((self.place(id)?, sheet))).transpose()
    }

    fn place(self, id: u32) -> Result<HistoryPlace> {
        let sql = "SELECT (SELECT max(id) FROM history WHERE id < ?1), (SELECT min(id) FROM history WHERE id > ?1)";
        Ok(self.0.query_row(sql, [id], |row| Ok(HistoryPlace { id, previous: row.get(0)?, next: row.get(1)? }))?)
    }
}

impl Write<'_> {
    /// Replaces the roll of that id if it is still there, and otherwise adds one.
    pub fn put_history(&mut self, id: Option<u32>, sheet: &str) -> Result<HistoryPlace> {
        self.changed = true;
        let replaced = self.connection.execute("UPDATE history SET sheet = ?2 WHERE id = ?1", params![id, sheet])? > 0;
        if let Some(id) = id.filter(|_| replaced) {
            return self.read().place(id);
        }
        let id: u32 =
            self.connection
                .query_row("INSERT INTO history (sheet) VALUES (?1) RETURNING id", [sheet], |row| row.get(0))?;
        self.connection.execute("DELETE FROM history WHERE id <= ?1", [id.saturating_sub(ROLLS_KEPT)])?;
        self.read().place(id)
    }
}
