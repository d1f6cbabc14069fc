//! The latest rolls, each as a whole snapshot.

use hahmo_api::commands::{HistoryPlace, Sheet};
use rusqlite::{OptionalExtension, params};

use crate::documents;
use crate::error::{Error, Result};
use crate::gate::Write;
use crate::pictures;
use crate::read::Read;
use crate::records::{HISTORY, lossy};
use crate::sheets::{Frozen, StoredRoll};

const ROLLS_KEPT: u32 = 100;

impl Read<'_> {
    /// The newest, if no id is given. One that cannot be read is passed over for the one before it.
    pub fn history(self, id: Option<u32>) -> Result<Option<Sheet>> {
        let sql = "SELECT id, sheet FROM history WHERE id = coalesce(?1, (SELECT max(id) FROM history))";
        let found = self.0.query_row(sql, [id], |row| Ok((row.get(0)?, lossy(row, 1)?))).optional()?;
        let Some((id, json)) = found else { return Ok(None) };
        let history = self.place(id)?;
        let thaw =
            |StoredRoll { sheet, warnings }| Ok(Sheet { warnings, history, ..sheet.thaw(|hash| self.picture(hash))? });
        match (documents::read(&json).and_then(thaw), history.previous) {
            (Err(Error::Unreadable(_)), Some(previous)) => self.history(Some(previous)),
            (Err(Error::Unreadable(_)), None) => Ok(None),
            (sheet, _) => sheet.map(Some),
        }
    }

    fn place(self, id: u32) -> Result<HistoryPlace> {
        let sql = "SELECT (SELECT max(id) FROM history WHERE id < ?1), (SELECT min(id) FROM history WHERE id > ?1)";
        Ok(self.0.query_row(sql, [id], |row| Ok(HistoryPlace { id, previous: row.get(0)?, next: row.get(1)? }))?)
    }
}

impl Write<'_> {
    /// Replaces the roll of that id if it is still there, and otherwise adds one.
    pub fn put_history(&mut self, id: Option<u32>, sheet: &Sheet) -> Result<HistoryPlace> {
        self.touch(&HISTORY);
        let frozen = Frozen::new(StoredRoll { warnings: sheet.warnings.clone(), sheet: sheet.clone().into() })?;
        let pictures = pictures::put_all(self.connection, &frozen.pictures)?;
        let sql = "UPDATE history SET sheet = ?2, pictures = ?3 WHERE id = ?1";
        if let Some(id) = id
            && self.connection.execute(sql, params![id, frozen.json, pictures])? > 0
        {
            return self.read().place(id);
        }
        let sql = "INSERT INTO history (sheet, pictures) VALUES (?1, ?2) RETURNING id";
        let id = self.connection.query_row(sql, [frozen.json, pictures], |row| row.get(0))?;
        let sql = "DELETE FROM history WHERE id IN (SELECT id FROM history ORDER BY id DESC LIMIT -1 OFFSET ?1)";
        self.connection.execute(sql, [ROLLS_KEPT])?;
        self.read().place(id)
    }

    /// Makes an earlier roll the newest again, so that going back from the next one leads to it.
    pub fn repeat_history(&mut self, id: u32) -> Result<()> {
        let sql = "INSERT INTO history (sheet, pictures)
            SELECT sheet, pictures FROM history WHERE id = ?1 AND id < (SELECT max(id) FROM history)";
        self.connection.execute(sql, [id])?;
        Ok(())
    }
}
