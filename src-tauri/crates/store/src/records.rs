//! Rows as JSON objects by column. That is how undo keeps them, so a table can gain and lose columns.

use hahmo_api::commands::Scope;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, OptionalExtension, params_from_iter};
use serde_json::{Map, Value};

use crate::error::Result;

pub type Record = Map<String, Value>;

pub struct Table {
    pub name: &'static str,
    pub keys: &'static [&'static str],
    /// Whose revision rises when it changes.
    pub scope: Option<Scope>,
}

pub const ENTRIES: Table = Table { name: "entries", keys: &["kind", "key"], scope: Some(Scope::Rules) };
pub const PROFILES: Table = Table { name: "profiles", keys: &["id"], scope: Some(Scope::Settings) };
pub const SETTINGS: Table = Table { name: "settings", keys: &["profile", "key"], scope: Some(Scope::Settings) };
pub const NOTES: Table = Table { name: "notes", keys: &["key"], scope: Some(Scope::Settings) };
pub const LIBRARY: Table = Table { name: "library", keys: &["id"], scope: Some(Scope::Library) };
pub const FIGHT: Table = Table { name: "fight", keys: &["part"], scope: Some(Scope::Fight) };
pub const HISTORY: Table = Table { name: "history", keys: &["id"], scope: Some(Scope::History) };
pub const LINEAGE: Table = Table { name: "lineage", keys: &["thing"], scope: None };
pub const TABLES: [Table; 8] = [ENTRIES, PROFILES, SETTINGS, NOTES, LIBRARY, FIGHT, HISTORY, LINEAGE];

/// `record!("id": 3, "name": name)`
macro_rules! record {
    ($($column:literal: $value:expr),+ $(,)?) => {
        $crate::records::Record::from_iter([$(($column.to_owned(), serde_json::json!($value))),+])
    };
}
pub(crate) use record;

pub fn text(record: Record) -> String {
    Value::Object(record).to_string()
}

impl Table {
    pub fn key_of(&self, record: &Record) -> Record {
        self.keys.iter().map(|key| ((*key).to_owned(), record.get(*key).cloned().unwrap_or_default())).collect()
    }

    fn condition(&self) -> String {
        self.keys.iter().map(|key| format!("{key} = ?")).collect::<Vec<_>>().join(" AND ")
    }

    fn key_values<'r>(&self, record: &'r Record) -> impl Iterator<Item = &'r Value> {
        self.keys.iter().map(|key| record.get(*key).unwrap_or(&Value::Null))
    }

    pub fn all_keys(&self, connection: &Connection) -> Result<Vec<Record>> {
        let mut query = connection.prepare(&format!("SELECT {} FROM {}", self.keys.join(", "), self.name))?;
        Ok(query.query_map([], read_record)?.collect::<rusqlite::Result<_>>()?)
    }

    pub fn get(&self, connection: &Connection, key: &Record) -> Result<Option<Record>> {
        let mut query =
            connection.prepare_cached(&format!("SELECT * FROM {} WHERE {}", self.name, self.condition()))?;
        Ok(query.query_row(parameters(self.key_values(key)), read_record).optional()?)
    }

    /// Writes the columns, or without any removes the row. Returns what would bring the row back as it was: nothing
    /// if there was none, and otherwise the columns that changed.
    pub fn swap(&self, connection: &Connection, key: &Record, new: Option<Record>) -> Result<Option<Record>> {
        let (name, old) = (self.name, self.get(connection, key)?);
        let Some(mut new) = new else {
            let sql = format!("DELETE FROM {name} WHERE {}", self.condition());
            connection.prepare_cached(&sql)?.execute(parameters(self.key_values(key)))?;
            return Ok(old);
        };
        let Some(mut old) = old else {
            let columns = connection.prepare_cached(&format!("SELECT * FROM {name}"))?;
            new.extend(key.clone());
            new.retain(|column, _| columns.column_index(column).is_ok());
            let names = new.keys().cloned().collect::<Vec<_>>().join(", ");
            let sql = format!("INSERT INTO {name} ({names}) VALUES ({})", vec!["?"; new.len()].join(", "));
            connection.prepare_cached(&sql)?.execute(parameters(new.values()))?;
            return Ok(None);
        };
        new.retain(|column, value| old.get(column).is_some_and(|old| old != value));
        old.retain(|column, _| new.contains_key(column));
        if !new.is_empty() {
            let changes = new.keys().map(|column| format!("{column} = ?")).collect::<Vec<_>>().join(", ");
            let sql = format!("UPDATE {name} SET {changes} WHERE {}", self.condition());
            connection.prepare_cached(&sql)?.execute(parameters(new.values().chain(self.key_values(key))))?;
        }
        Ok(Some(old))
    }
}

fn parameters<'v>(values: impl Iterator<Item = &'v Value>) -> impl rusqlite::Params {
    params_from_iter(values.map(|value| match value {
        Value::String(text) => ValueRef::Text(text.as_bytes()),
        other => other.as_i64().map_or(ValueRef::Null, ValueRef::Integer),
    }))
}

fn read_record(row: &rusqlite::Row) -> rusqlite::Result<Record> {
    let column = |index: usize| {
        let value = match row.get_ref(index)? {
            ValueRef::Integer(number) => number.into(),
            ValueRef::Text(bytes) => String::from_utf8_lossy(bytes).into(),
            _ => Value::Null,
        };
        Ok((row.as_ref().column_name(index)?.to_owned(), value))
    };
    (0..row.as_ref().column_count()).map(column).collect()
}

/// A flipped bit may leave a text that is not UTF-8. That must cost no more than its letter.
pub fn lossy(row: &rusqlite::Row, column: usize) -> rusqlite::Result<String> {
    Ok(String::from_utf8_lossy(row.get_ref(column)?.as_bytes().unwrap_or_default()).into_owned())
}
