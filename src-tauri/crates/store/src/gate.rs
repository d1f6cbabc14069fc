//! The one way to write: an immediate transaction, an undo step and new revisions.

use hahmo_api::commands::Scope;
use hahmo_api::{Keyed, Message};
use rusqlite::{Connection, params};

use crate::error::Result;
use crate::read::{EXPORTED_NOTE, PORTABLE_WORK, Read, WORK, now};
use crate::records::{self, NOTES, Record, Table, record};

const STEPS_KEPT: u32 = 200;
const RECEIPTS_KEPT: u32 = 1000;

/// A step's `scopes` column has these bits.
pub fn bit(scope: Scope) -> u8 {
    match scope {
        Scope::Rules => 1,
        Scope::Settings => 2,
        Scope::Library => 4,
        Scope::Fight => 8,
        Scope::History => 16,
    }
}

pub struct Write<'a> {
    pub(crate) connection: &'a Connection,
    /// What undo calls this write. Without it, the write cannot be undone.
    label: Option<Message>,
    /// The id that a screen gave it.
    id: Option<String>,
    step: Option<i64>,
    touched: u8,
    /// It is the user's work, and so worth a backup.
    pub(crate) is_work: bool,
}

impl<'a> Write<'a> {
    /// `connection` has a transaction open.
    pub(crate) fn run<T>(
        connection: &'a Connection,
        label: Option<&Message>,
        work: impl FnOnce(&mut Write) -> Result<T>,
    ) -> Result<T> {
        let mut write = Self { connection, label: label.cloned(), id: None, step: None, touched: 0, is_work: false };
        let value = work(&mut write)?;
        write.finish()?;
        Ok(value)
    }

    pub fn read(&self) -> Read<'a> {
        Read(self.connection)
    }

    /// For a write whose name is known only once it has looked at the data. It must come before the changes.
    pub fn name(&mut self, label: Message) {
        self.label = Some(label);
    }

    /// Leaves a receipt, by which a repeat is known and the step is found.
    pub fn sign(&mut self, id: &str) -> Result<()> {
        self.id = Some(id.to_owned());
        self.connection.prepare_cached("INSERT OR IGNORE INTO receipts (write) VALUES (?1)")?.execute([id])?;
        let sql = "DELETE FROM receipts WHERE id <= (SELECT max(id) FROM receipts) - ?1";
        self.connection.prepare_cached(sql)?.execute([RECEIPTS_KEPT])?;
        Ok(())
    }

    pub fn set_note(&mut self, key: &str, value: Option<&str>) -> Result<()> {
        self.change(&NOTES, record!("key": key), value.map(|value| record!("value": value))).map(drop)
    }

    pub fn note_export(&mut self, portable_work: u32) -> Result<()> {
        self.set_note(EXPORTED_NOTE, Some(&serde_json::to_string(&(now(), portable_work))?))
    }

    /// Adds the row, or changes the columns that the record has.
    pub(crate) fn put(&mut self, table: &Table, record: Record) -> Result<()> {
        self.change(table, table.key_of(&record), Some(record)).map(drop)
    }

    pub(crate) fn delete(&mut self, table: &Table, key: Record) -> Result<bool> {
        self.change(table, key, None)
    }

    pub(crate) fn touch(&mut self, table: &Table) {
        self.touched |= table.scope.map_or(0, bit);
    }

    /// Whether anything changed.
    fn change(&mut self, table: &Table, key: Record, new: Option<Record>) -> Result<bool> {
        let removes = new.is_none();
        let other = table.swap(self.connection, &key, new)?;
        if other.as_ref().map_or(removes, Record::is_empty) {
            return Ok(false);
        }
        self.touch(table);
        let Some(label) = &self.label else { return Ok(true) };
        let step = match self.step {
            Some(step) => step,
            None => {
                let sql = "INSERT INTO steps (scopes, label, undone, write) VALUES (0, ?1, 0, ?2)";
                self.connection.execute(sql, params![serde_json::to_string(label)?, self.id])?;
                *self.step.insert(self.connection.last_insert_rowid())
            }
        };
        self.connection
            .prepare_cached("INSERT INTO step_rows (step, table_name, key, other) VALUES (?1, ?2, ?3, ?4)")?
            .execute(params![step, table.name, records::text(key), other.map(records::text)])?;
        Ok(true)
    }

    fn finish(self) -> Result<()> {
        let scopes = Scope::ALL.iter().copied().filter(|scope| self.touched & bit(*scope) != 0);
        let mut counters: Vec<_> = scopes.clone().map(Scope::key).collect();
        if self.touched != 0 && (self.is_work || self.step.is_some()) {
            counters.push(WORK);
            if self.touched & !bit(Scope::Fight) != 0 {
                counters.push(PORTABLE_WORK);
            }
        }
        for counter in counters {
            let sql = "INSERT INTO revisions VALUES (?1, 1) ON CONFLICT DO UPDATE SET revision = revision + 1";
            self.connection.prepare_cached(sql)?.execute([counter])?;
        }
        let Some(step) = self.step else { return Ok(()) };
        if self.touched == 0 {
            self.connection.execute("DELETE FROM steps WHERE id = ?1", [step])?;
            return Ok(());
        }
        self.connection.execute("UPDATE steps SET scopes = ?2 WHERE id = ?1", params![step, self.touched])?;
        // What was undone can no longer be redone, and nor can the steps of other scopes that built on it.
        let sql = "DELETE FROM steps WHERE undone AND EXISTS (
            SELECT 1 FROM steps AS other WHERE other.undone AND other.scopes & ?1 AND other.scopes & steps.scopes)";
        self.connection.execute(sql, [self.touched])?;
        for scope in scopes {
            let sql = "DELETE FROM steps WHERE id IN (SELECT id FROM steps WHERE scopes & ?1 ORDER BY id DESC LIMIT -1 OFFSET ?2)";
            self.connection.execute(sql, params![bit(scope), STEPS_KEPT])?;
        }
        Ok(())
    }
}
