//! The one way to write: an immediate transaction, an undo step and a new revision.

use hahmo_api::Message;
use rusqlite::{Connection, TransactionBehavior, params};
use serde_json::Value;

use crate::records::{Record, Table};
use crate::{Read, Result, Store};

const UNDO_STEPS_KEPT: u32 = 200;

/// Each has its own revision and its own undo stack.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Scope {
    Rules,
    Settings,
    Library,
    Fight,
    History,
}

impl Scope {
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Settings => "settings",
            Self::Library => "library",
            Self::Fight => "fight",
            Self::History => "history",
        }
    }
}

pub struct Write<'a> {
    pub(crate) connection: &'a Connection,
    scope: Scope,
    /// What undo calls this write. Without it, the write cannot be undone.
    label: Option<&'a Message>,
    step: Option<i64>,
    pub(crate) changed: bool,
    /// The revision that the scope gets if anything changes.
    pub(crate) revision: u32,
}

impl Store {
    /// All of `work` is stored, or none of it.
    pub fn write<T>(
        &mut self,
        scope: Scope,
        label: Option<&Message>,
        work: impl FnOnce(&mut Write) -> Result<T>,
    ) -> Result<T> {
        let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut write = Write::new(&transaction, scope, label)?;
        let value = work(&mut write)?;
        let by_user = write.step.is_some();
        write.finish()?;
        transaction.commit()?;
        if by_user {
            // The write itself has succeeded; a backup that fails is tried again after the next one.
            let _ = self.back_up_daily();
        }
        Ok(value)
    }
}

impl<'a> Write<'a> {
    fn new(connection: &'a Connection, scope: Scope, label: Option<&'a Message>) -> Result<Self> {
        Ok(Self {
            connection,
            scope,
            label,
            step: None,
            changed: false,
            revision: Read(connection).revision(scope)? + 1,
        })
    }

    fn finish(self) -> Result<()> {
        if self.changed {
            self.connection.execute(
                "UPDATE revisions SET revision = ?2 WHERE scope = ?1",
                params![self.scope.key(), self.revision],
            )?;
        }
        Ok(())
    }

    /// Writes to another scope in the same transaction. Each scope's part is undone on its own.
    pub fn also<T>(&mut self, scope: Scope, work: impl FnOnce(&mut Write) -> Result<T>) -> Result<T> {
        let mut write = Write::new(self.connection, scope, self.label)?;
        let value = work(&mut write)?;
        write.finish()?;
        Ok(value)
    }

    pub fn read(&self) -> Read<'a> {
        Read(self.connection)
    }

    pub(crate) fn scope(&self) -> Scope {
        self.scope
    }

    pub fn set_note(&mut self, key: &str, value: Option<&str>) -> Result<()> {
        self.changed = true;
        match value {
            Some(value) => self.connection.execute("INSERT OR REPLACE INTO notes VALUES (?1, ?2)", [key, value]),
            None => self.connection.execute("DELETE FROM notes WHERE key = ?1", [key]),
        }?;
        Ok(())
    }

    pub(crate) fn put(&mut self, table: &Table, record: Record) -> Result<()> {
        let before = table.get(self.connection, &record)?;
        if before.as_ref() != Some(&record) {
            table.put(self.connection, &record)?;
            self.remember(table, before, Some(record))?;
        }
        Ok(())
    }

    pub(crate) fn delete(&mut self, table: &Table, key: &[Value]) -> Result<bool> {
        let Some(before) = table.get(self.connection, key)? else { return Ok(false) };
        table.delete(self.connection, key)?;
        self.remember(table, Some(before), None)?;
        Ok(true)
    }

    fn remember(&mut self, table: &Table, before: Option<Record>, after: Option<Record>) -> Result<()> {
        self.changed = true;
        let Some(label) = self.label else { return Ok(()) };
        let step = match self.step {
            Some(step) => step,
            None => *self.step.insert(begin_step(self.connection, self.scope, label)?),
        };
        let [before, after] = [before, after].map(|record| record.map(|record| Value::from(record).to_string()));
        let sql = "INSERT INTO undo_rows (step, table_name, before, after) VALUES (?1, ?2, ?3, ?4)";
        self.connection.prepare_cached(sql)?.execute(params![step, table.name, before, after])?;
        Ok(())
    }
}

fn begin_step(connection: &Connection, scope: Scope, label: &Message) -> Result<i64> {
    connection.execute(
        "DELETE FROM undo_steps WHERE scope = ?1 AND (undone OR id NOT IN
           (SELECT id FROM undo_steps WHERE scope = ?1 AND NOT undone ORDER BY id DESC LIMIT ?2))",
        params![scope.key(), UNDO_STEPS_KEPT - 1],
    )?;
    connection
        .execute("INSERT INTO undo_steps VALUES (NULL, ?1, ?2, 0)", [scope.key(), &serde_json::to_string(label)?])?;
    Ok(connection.last_insert_rowid())
}

impl Read<'_> {
    pub fn revision(self, scope: Scope) -> Result<u32> {
        Ok(self
            .0
            .prepare_cached("SELECT revision FROM revisions WHERE scope = ?1")?
            .query_row([scope.key()], |row| row.get(0))?)
    }
}
