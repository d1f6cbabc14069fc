//! The latest rolls, each as a whole snapshot.

use hahmo_api::commands::{HistoryPlace, Sheet};
use hahmo_api::{Message, Snapshot};
use rusqlite::{OptionalExtension, params};

use crate::documents;
use crate::error::{Error, Result};
use crate::gate::Write;
use crate::pictures;
use crate::read::{Read, now};
use crate::records::{HISTORY, lossy};
use crate::sheets::{Frozen, StoredPast, StoredRoll};

const ROLLS_KEPT: u32 = 100;
const PASTS_KEPT: u32 = 40;
/// The main view's desk.
const MAIN: &str = "";

/// One of another desk's rolls, or what a library item was before a change.
pub struct Past {
    pub snapshot: Snapshot,
    pub remarks: Vec<Message>,
    pub at: i64,
    pub place: HistoryPlace,
}

impl Read<'_> {
    /// The newest, if no id is given. One that cannot be read is passed over for the one before it.
    pub fn history(self, id: Option<u32>) -> Result<Option<Sheet>> {
        let Some((id, json)) = self.entry(MAIN, id)? else { return Ok(None) };
        let history = self.place(id)?;
        let thaw =
            |StoredRoll { sheet, warnings }| Ok(Sheet { warnings, history, ..sheet.thaw(|hash| self.picture(hash))? });
        match (documents::read(&json).and_then(thaw), history.previous) {
            (Err(Error::Unreadable(_)), Some(previous)) => self.history(Some(previous)),
            (Err(Error::Unreadable(_)), None) => Ok(None),
            (sheet, _) => sheet.map(Some),
        }
    }

    fn entry(self, desk: &str, id: Option<u32>) -> Result<Option<(u32, String)>> {
        let sql = "SELECT id, sheet FROM history WHERE desk = ?1 AND id = coalesce(?2, (SELECT max(id) FROM history WHERE desk = ?1))";
        Ok(self.0.query_row(sql, params![desk, id], |row| Ok((row.get(0)?, lossy(row, 1)?))).optional()?)
    }

    /// Whose history has that place.
    pub fn desk_of(self, id: u32) -> Result<Option<String>> {
        Ok(self.0.query_row("SELECT desk FROM history WHERE id = ?1", [id], |row| lossy(row, 0)).optional()?)
    }

    /// The desk's newest, if no id is given. One that cannot be read is as none.
    pub fn past(self, desk: &str, id: Option<u32>) -> Result<Option<Past>> {
        let Some((id, json)) = self.entry(desk, id)? else { return Ok(None) };
        let thaw = |StoredPast { snapshot, remarks, at }| {
            Ok(Past { snapshot: snapshot.thaw(|hash| self.picture(hash))?, remarks, at, place: self.place(id)? })
        };
        match documents::read(&json).and_then(thaw) {
            Err(Error::Unreadable(_)) => Ok(None),
            past => past.map(Some),
        }
    }

    fn place(self, id: u32) -> Result<HistoryPlace> {
        let sql = "SELECT max(id) FILTER (WHERE id < ?1), min(id) FILTER (WHERE id > ?1) FROM history
            WHERE desk = (SELECT desk FROM history WHERE id = ?1)";
        Ok(self.0.query_row(sql, [id], |row| Ok(HistoryPlace { id, previous: row.get(0)?, next: row.get(1)? }))?)
    }
}

impl Write<'_> {
    /// Replaces the roll of that id if it is still there, and otherwise adds one.
    pub fn put_history(&mut self, id: Option<u32>, sheet: &Sheet) -> Result<HistoryPlace> {
        self.touch(&HISTORY);
        let frozen = Frozen::new(StoredRoll { warnings: sheet.warnings.clone(), sheet: sheet.clone().into() })?;
        let pictures = pictures::put_all(self.connection, &frozen.pictures)?;
        let sql = "UPDATE history SET sheet = ?2, pictures = ?3 WHERE id = ?1 AND desk = ''";
        if let Some(id) = id
            && self.connection.execute(sql, params![id, frozen.json, pictures])? > 0
        {
            return self.read().place(id);
        }
        self.append(MAIN, &frozen.json, &pictures, ROLLS_KEPT)
    }

    pub fn put_past(&mut self, desk: &str, snapshot: Snapshot, remarks: Vec<Message>) -> Result<HistoryPlace> {
        self.touch(&HISTORY);
        let frozen = Frozen::new(StoredPast { snapshot: snapshot.into(), remarks, at: now() })?;
        self.append(desk, &frozen.json, &pictures::put_all(self.connection, &frozen.pictures)?, PASTS_KEPT)
    }

    fn append(&mut self, desk: &str, json: &str, pictures: &str, kept: u32) -> Result<HistoryPlace> {
        let sql = "INSERT INTO history (desk, sheet, pictures) VALUES (?1, ?2, ?3) RETURNING id";
        let id = self.connection.query_row(sql, [desk, json, pictures], |row| row.get(0))?;
        let sql = "DELETE FROM history WHERE id IN (SELECT id FROM history WHERE desk = ?1 ORDER BY id DESC LIMIT -1 OFFSET ?2)";
        self.connection.execute(sql, params![desk, kept])?;
        self.read().place(id)
    }

    /// Makes an earlier roll the newest again, so that going back from the next one leads to it.
    pub fn repeat_history(&mut self, id: u32) -> Result<()> {
        let sql = "INSERT INTO history (desk, sheet, pictures) SELECT desk, sheet, pictures FROM history AS old
            WHERE id = ?1 AND id < (SELECT max(id) FROM history WHERE desk = old.desk)";
        self.connection.execute(sql, [id])?;
        Ok(())
    }
}
