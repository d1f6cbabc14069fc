//! What the user has saved, and the fight in progress. Both are stored as JSON.

use rusqlite::OptionalExtension;
use serde_json::json;

use crate::records::{FIGHT, LIBRARY};
use crate::{Read, Result, Write};

#[derive(Debug, Clone, PartialEq)]
pub struct Saved {
    pub id: u32,
    pub name: String,
    pub notes: String,
    pub tags: Vec<String>,
    pub saved_at: i64,
    /// What a list shows of it, so that listing reads no snapshots.
    pub card: String,
}

impl Read<'_> {
    /// Newest first.
    pub fn library(self) -> Result<Vec<Saved>> {
        let mut query =
            self.0.prepare_cached("SELECT id, name, notes, tags, saved_at, card FROM library ORDER BY id DESC")?;
        Ok(query.query_map([], read_saved)?.collect::<rusqlite::Result<_>>()?)
    }

    /// With its snapshot.
    pub fn saved(self, id: u32) -> Result<Option<(Saved, String)>> {
        let sql = "SELECT id, name, notes, tags, saved_at, card, snapshot FROM library WHERE id = ?1";
        Ok(self.0.query_row(sql, [id], |row| Ok((read_saved(row)?, row.get(6)?))).optional()?)
    }

    /// The portrait of its first character.
    pub fn saved_portrait(self, id: u32) -> Result<Option<String>> {
        let sql = "SELECT snapshot ->> '$.characters[0].portrait' FROM library WHERE id = ?1 AND json_valid(snapshot)";
        Ok(self.0.prepare_cached(sql)?.query_row([id], |row| row.get(0)).optional()?.flatten())
    }

    /// Ids are never used twice, so a script's old id cannot come to mean something else.
    pub fn next_saved_id(self) -> Result<u32> {
        let sql = "SELECT coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'library'), 0) + 1";
        Ok(self.0.query_row(sql, [], |row| row.get(0))?)
    }

    pub fn fight_part(self, part: &str) -> Result<Option<String>> {
        Ok(self
            .0
            .prepare_cached("SELECT state FROM fight WHERE part = ?1")?
            .query_row([part], |row| row.get(0))
            .optional()?)
    }
}

impl Write<'_> {
    pub fn put_saved(&mut self, saved: &Saved, snapshot: &str) -> Result<()> {
        let Saved { id, name, notes, tags, saved_at, card } = saved;
        let tags = json!(tags).to_string();
        self.put(
            &LIBRARY,
            vec![json!(id), json!(name), json!(notes), json!(tags), json!(saved_at), json!(card), json!(snapshot)],
        )
    }

    pub fn delete_saved(&mut self, id: u32) -> Result<bool> {
        self.delete(&LIBRARY, &[json!(id)])
    }

    /// The fight is stored in parts, so that a point of damage does not copy every sheet into the undo stack.
    pub fn put_fight_part(&mut self, part: &str, state: Option<&str>) -> Result<()> {
        match state {
            Some(state) => self.put(&FIGHT, vec![json!(part), json!(state)]),
            None => self.delete(&FIGHT, &[json!(part)]).map(drop),
        }
    }
}

fn read_saved(row: &rusqlite::Row) -> rusqlite::Result<Saved> {
    let tags = serde_json::from_str(&row.get::<_, String>(3)?).unwrap_or_default();
    Ok(Saved { id: row.get(0)?, name: row.get(1)?, notes: row.get(2)?, tags, saved_at: row.get(4)?, card: row.get(5)? })
}
