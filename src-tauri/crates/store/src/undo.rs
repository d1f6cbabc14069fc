use hahmo_api::Message;
use rusqlite::{OptionalExtension, params};

use crate::records::{Record, TABLES};
use crate::{Read, Result, Scope, Write};

impl Read<'_> {
    /// What undo would take back.
    pub fn undo_label(self, scope: Scope) -> Result<Option<Message>> {
        Ok(self.next_step(scope, false)?.map(|(_, label)| label))
    }

    pub fn redo_label(self, scope: Scope) -> Result<Option<Message>> {
        Ok(self.next_step(scope, true)?.map(|(_, label)| label))
    }

    fn next_step(self, scope: Scope, undone: bool) -> Result<Option<(i64, Message)>> {
        let sql =
            "SELECT id, label FROM undo_steps WHERE scope = ?1 AND undone = ?2 ORDER BY iif(undone, id, -id) LIMIT 1";
        let step: Option<(i64, String)> =
            self.0.query_row(sql, params![scope.key(), undone], |row| row.try_into()).optional()?;
        step.map(|(id, label)| Ok((id, serde_json::from_str(&label)?))).transpose()
    }
}

impl Write<'_> {
    /// Returns the label of the step that was taken back, if there was one.
    pub fn undo(&mut self) -> Result<Option<Message>> {
        self.replay(false, "SELECT table_name, after, before FROM undo_rows WHERE step = ?1 ORDER BY id DESC")
    }

    pub fn redo(&mut self) -> Result<Option<Message>> {
        self.replay(true, "SELECT table_name, before, after FROM undo_rows WHERE step = ?1 ORDER BY id")
    }

    fn replay(&mut self, undone: bool, changes: &str) -> Result<Option<Message>> {
        let connection = self.connection;
        let Some((step, label)) = self.read().next_step(self.scope(), undone)? else { return Ok(None) };
        let mut query = connection.prepare(changes)?;
        for change in query.query_map([step], |row| <(String, Option<String>, Option<String>)>::try_from(row))? {
            let (name, old, new) = change?;
            let Some(table) = TABLES.iter().find(|table| table.name == name) else { continue };
            match (old, new) {
                (_, Some(new)) => table.put(connection, &serde_json::from_str::<Record>(&new)?)?,
                (Some(old), None) => table.delete(connection, &serde_json::from_str::<Record>(&old)?)?,
                (None, None) => {}
            }
        }
        connection.execute("UPDATE undo_steps SET undone = NOT undone WHERE id = ?1", [step])?;
        self.changed = true;
        Ok(Some(label))
    }
}
