//! The rule tables.

use hahmo_api::tables::{Kind, Origin, Row};
use hahmo_api::{Keyed, Weight};
use rusqlite::OptionalExtension;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::records::ENTRIES;
use crate::{Read, Result, Write};

const COLUMNS: &str = "key, name, description, weight, enabled, origin, tags, requires, suits, rules, fields, version";
const FIELDS_COLUMN: usize = 10;

pub struct StoredRow {
    pub row: Row,
    pub version: u32,
}

impl Read<'_> {
    /// In the order of their keys.
    pub fn rows(self, kind: Kind) -> Result<Vec<Row>> {
        let mut rows = Vec::new();
        self.each_row(kind, |row| rows.push(row))?;
        Ok(rows)
    }

    fn each_row(self, kind: Kind, mut take: impl FnMut(Row)) -> Result<()> {
        let mut query =
            self.0.prepare_cached(&format!("SELECT {COLUMNS} FROM entries WHERE kind = ?1 ORDER BY key"))?;
        Ok(query.query_map([kind.key()], read_row)?.try_for_each(|row| row.map(&mut take))?)
    }

    /// Those with the text as the whole value of a field, and perhaps a few more.
    pub fn rows_mentioning(self, kind: Kind, text: &str) -> Result<Vec<Row>> {
        let quoted = json!(text).to_string();
        // SQLite's own `instr` goes a byte at a time, and learnsets are long.
        let read_if_mentioned = |row: &rusqlite::Row| {
            let fields = row.get_ref(FIELDS_COLUMN)?.as_str().unwrap_or_default();
            fields.contains(&quoted).then(|| read_row(row)).transpose()
        };
        let mut query = self.0.prepare(&format!("SELECT {COLUMNS} FROM entries WHERE kind = ?1"))?;
        let rows = query.query_map([kind.key()], read_if_mentioned)?;
        Ok(rows.filter_map(rusqlite::Result::transpose).collect::<rusqlite::Result<_>>()?)
    }

    pub fn rows_of(self, kinds: impl Iterator<Item = Kind>) -> Result<Vec<(Kind, Row)>> {
        let mut all = Vec::new();
        for kind in kinds {
            self.each_row(kind, |row| all.push((kind, row)))?;
        }
        Ok(all)
    }

    pub fn row(self, kind: Kind, key: &str) -> Result<Option<StoredRow>> {
        let mut query =
            self.0.prepare_cached(&format!("SELECT {COLUMNS} FROM entries WHERE kind = ?1 AND key = ?2"))?;
        Ok(query
            .query_row([kind.key(), key], |row| Ok(StoredRow { row: read_row(row)?, version: row.get(11)? }))
            .optional()?)
    }

    pub fn count_rows(self, kind: Kind) -> Result<u32> {
        Ok(self
            .0
            .prepare_cached("SELECT count(*) FROM entries WHERE kind = ?1")?
            .query_row([kind.key()], |row| row.get(0))?)
    }
}

impl Write<'_> {
    pub fn put_row(&mut self, kind: Kind, row: &Row) -> Result<()> {
        let encoded = |value: Value| Value::from(value.to_string());
        let record = vec![
            json!(kind),
            json!(row.key),
            json!(row.name),
            json!(row.description),
            json!(row.weight.0),
            json!(u8::from(row.enabled)),
            json!(row.origin),
            encoded(json!(row.tags)),
            json!(row.requires),
            json!(row.suits),
            encoded(json!(row.rules)),
            encoded(json!(row.fields)),
            json!(self.revision),
        ];
        self.put(&ENTRIES, record)
    }

    pub fn delete_row(&mut self, kind: Kind, key: &str) -> Result<bool> {
        self.delete(&ENTRIES, &[json!(kind), json!(key)])
    }
}

fn read_row(row: &rusqlite::Row) -> rusqlite::Result<Row> {
    // One unreadable cell costs that cell, not the table.
    fn decoded<T: DeserializeOwned + Default>(text: &str) -> T {
        if text.len() <= "[]".len() { T::default() } else { serde_json::from_str(text).unwrap_or_default() }
    }
    let text = |column: usize| row.get_ref(column).map(|cell| cell.as_str().unwrap_or_default());
    Ok(Row {
        key: text(0)?.to_owned(),
        name: text(1)?.to_owned(),
        description: text(2)?.to_owned(),
        weight: Weight(row.get(3).unwrap_or(Weight::ONE.0)),
        enabled: row.get(4)?,
        origin: Origin::from_key(text(5)?).unwrap_or_default(),
        tags: decoded(text(6)?),
        requires: text(7)?.to_owned(),
        suits: text(8)?.to_owned(),
        rules: decoded(text(9)?),
        fields: decoded(text(FIELDS_COLUMN)?),
    })
}
