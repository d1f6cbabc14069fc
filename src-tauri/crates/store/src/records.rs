//! The tables that undo covers, read and written as whole rows.

use rusqlite::types::ValueRef;
use rusqlite::{Connection, OptionalExtension, params_from_iter};
use serde_json::Value;

use crate::Result;

/// A row's columns, in the table's order.
pub type Record = Vec<Value>;

pub struct Table {
    pub name: &'static str,
    /// The primary key, whose columns come first.
    pub keys: &'static [&'static str],
}

pub const ENTRIES: Table = Table { name: "entries", keys: &["kind", "key"] };
pub const PROFILES: Table = Table { name: "profiles", keys: &["id"] };
pub const SETTINGS: Table = Table { name: "settings", keys: &["profile", "key"] };
pub const LIBRARY: Table = Table { name: "library", keys: &["id"] };
pub const FIGHT: Table = Table { name: "fight", keys: &["part"] };
pub const TABLES: [Table; 5] = [ENTRIES, PROFILES, SETTINGS, LIBRARY, FIGHT];

impl Table {
    fn selection(&self) -> String {
        let tests: Vec<_> = self.keys.iter().map(|key| format!("{key} = ?")).collect();
        format!("FROM {} WHERE {}", self.name, tests.join(" AND "))
    }

    /// `record` needs only its key.
    pub fn get(&self, connection: &Connection, record: &[Value]) -> Result<Option<Record>> {
        let mut query = connection.prepare_cached(&format!("SELECT * {}", self.selection()))?;
        let columns = query.column_count();
        let read = |row: &rusqlite::Row| (0..columns).map(|column| row.get_ref(column).map(to_json)).collect();
        Ok(query.query_row(parameters(&record[..self.keys.len()]), read).optional()?)
    }

    pub fn put(&self, connection: &Connection, record: &[Value]) -> Result<()> {
        let sql = format!("INSERT OR REPLACE INTO {} VALUES ({})", self.name, vec!["?"; record.len()].join(", "));
        connection.prepare_cached(&sql)?.execute(parameters(record))?;
        Ok(())
    }

    pub fn delete(&self, connection: &Connection, record: &[Value]) -> Result<()> {
        connection
            .prepare_cached(&format!("DELETE {}", self.selection()))?
            .execute(parameters(&record[..self.keys.len()]))?;
        Ok(())
    }
}

fn parameters(values: &[Value]) -> impl rusqlite::Params {
    params_from_iter(values.iter().map(|value| match value {
        Value::String(text) => ValueRef::Text(text.as_bytes()),
        other => other.as_i64().map_or(ValueRef::Null, ValueRef::Integer),
    }))
}

fn to_json(value: ValueRef) -> Value {
    match value {
        ValueRef::Integer(number) => number.into(),
        ValueRef::Text(bytes) => String::from_utf8_lossy(bytes).into(),
        _ => Value::Null,
    }
}
