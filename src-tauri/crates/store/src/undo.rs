//! A step keeps the other state of each row that it changed. Undo and redo both swap that with the present one.

use hahmo_api::commands::{Scope, Step};
use hahmo_api::{ErrorClass, Message, msg, refuse};
use rusqlite::{ErrorCode, OptionalExtension, params};

use crate::error::{Error, Result};
use crate::gate::{Write, bit};
use crate::read::Read;
use crate::records::{self, TABLES, lossy};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Direction {
    Undo,
    Redo,
}

fn read_step(row: &rusqlite::Row) -> rusqlite::Result<Step> {
    let label = serde_json::from_str(&lossy(row, 1)?).unwrap_or_else(|_| msg!("undo-unnamed"));
    Ok(Step { id: row.get(0)?, label })
}

fn conflict(message: Message) -> Error {
    hahmo_api::Error::from(message).of_class(ErrorClass::Conflict).into()
}

impl Read<'_> {
    /// What the scope's undo or redo button stands for.
    pub fn next_step(self, scope: Scope, direction: Direction) -> Result<Option<Step>> {
        let sql =
            "SELECT id, label FROM steps WHERE scopes & ?1 AND (undone > 0) = ?2 ORDER BY undone DESC, id DESC LIMIT 1";
        Ok(self.0.query_row(sql, params![bit(scope), direction == Direction::Redo], read_step).optional()?)
    }

    pub fn step_of_write(self, write: &str) -> Result<Option<u32>> {
        Ok(self.0.query_row("SELECT max(id) FROM steps WHERE write = ?1", [write], |row| row.get(0))?)
    }

    /// A step that has touched the same rows, and would have to be undone or redone first.
    fn in_the_way(self, step: u32) -> Result<Option<Step>> {
        let sql = "SELECT later.id, later.label FROM steps AS own
            JOIN step_rows AS mine ON mine.step = own.id AND mine.table_name != 'lineage'
            JOIN step_rows AS theirs ON (theirs.table_name, theirs.key) = (mine.table_name, mine.key)
            JOIN steps AS later ON later.id = theirs.step
            WHERE own.id = ?1 AND iif(own.undone, later.undone > own.undone, NOT later.undone AND later.id > own.id)
            ORDER BY later.id DESC LIMIT 1";
        Ok(self.0.query_row(sql, [step], read_step).optional()?)
    }

    fn orphans(self) -> Result<u32> {
        Ok(self.0.query_row("SELECT count(*) FROM pragma_foreign_key_check('settings')", [], |row| row.get(0))?)
    }
}

impl Write<'_> {
    /// The scope's next step in that direction. Returns its label.
    pub fn take_next_step(&mut self, scope: Scope, direction: Direction) -> Result<Message> {
        match (self.read().next_step(scope, direction)?, direction) {
            (Some(step), _) => self.take_step(step.id, direction),
            (None, Direction::Undo) => Err(refuse!("nothing-to-undo").into()),
            (None, Direction::Redo) => Err(refuse!("nothing-to-redo").into()),
        }
    }

    /// Returns the step's label.
    pub fn take_step(&mut self, id: u32, direction: Direction) -> Result<Message> {
        let (read, redo) = (self.read(), direction == Direction::Redo);
        let sql = "SELECT id, label FROM steps WHERE id = ?1 AND (undone > 0) = ?2";
        let step = read.0.query_row(sql, params![id, redo], read_step).optional()?;
        let Step { label, .. } = step.ok_or_else(|| conflict(msg!("step-gone")))?;
        if let Some(later) = read.in_the_way(id)? {
            return Err(conflict(msg!("step-overtaken", step = label, later = later.label)));
        }
        let orphans = read.orphans()?;
        let fits = match self.swap_rows(id, redo) {
            Err(Error::Sqlite(error)) if error.sqlite_error_code() == Some(ErrorCode::ConstraintViolation) => false,
            swapped => swapped.and_then(|()| read.orphans())? <= orphans,
        };
        if !fits || read.profiles()?.is_empty() {
            return Err(conflict(msg!("step-built-on", step = label)));
        }
        let sql = "UPDATE steps SET undone = iif(undone, 0, (SELECT max(undone) + 1 FROM steps)) WHERE id = ?1";
        self.connection.execute(sql, [id])?;
        self.is_work = true;
        Ok(label)
    }

    fn swap_rows(&mut self, step: u32, forward: bool) -> Result<()> {
        let connection = self.connection;
        let mut query = connection.prepare("SELECT id FROM step_rows WHERE step = ?1 ORDER BY iif(?2, id, -id)")?;
        let ids: Vec<i64> =
            query.query_map(params![step, forward], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
        for id in ids {
            let (name, key, other): (String, String, Option<String>) = connection
                .prepare_cached("SELECT table_name, key, other FROM step_rows WHERE id = ?1")?
                .query_row([id], |row| row.try_into())?;
            let Some(table) = TABLES.iter().find(|table| table.name == name) else { continue };
            let other = other.map(|other| serde_json::from_str(&other)).transpose()?;
            let present = table.swap(connection, &serde_json::from_str(&key)?, other)?;
            connection
                .prepare_cached("UPDATE step_rows SET other = ?2 WHERE id = ?1")?
                .execute(params![id, present.map(records::text)])?;
            self.touch(table);
        }
        Ok(())
    }
}
