//! The rule tables.

use hahmo_api::commands::Scope;
use hahmo_api::tables::{Kind, Origin, Row};
use hahmo_api::{Keyed, Weight};
use rusqlite::OptionalExtension;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::error::Result;
use crate::gate::Write;
use crate::read::Read;
use crate::records::{ENTRIES, lossy, record};

const COLUMNS: &str = "key, name, description, weight, enabled, origin, tags, requires, suits, rules, fields, version";

pub struct StoredRow {
    pub row: Row,
    pub version: u32,
}

impl Read<'_> {
    /// In the order of their keys.
    pub fn rows(self, kind: Kind) -> Result<Vec<Row>> {
        let mut query =
            self.0.prepare_cached(&format!("SELECT {COLUMNS} FROM entries WHERE kind = ?1 ORDER BY key"))?;
        Ok(query.query_map([kind.key()], read_row)?.collect::<rusqlite::Result<_>>()?)
    }

    /// Without the bundled ones whose keys end so, which are then not even decoded.
    pub fn rows_without(self, kind: Kind, ending: &str) -> Result<Vec<Row>> {
        let mut query = self.0.prepare_cached(&format!(
            "SELECT {COLUMNS} FROM entries WHERE kind = ?1 AND (substr(key, -length(?2)) != ?2 OR origin != 'bundled') ORDER BY key"
        ))?;
        Ok(query.query_map([kind.key(), ending], read_row)?.collect::<rusqlite::Result<_>>()?)
    }

    /// The user's own, the edited, and the species that PokeAPI has updated.
    pub fn rows_not_as_bundled(self) -> Result<Vec<(Kind, Row)>> {
        let mut query = self.0.prepare(&format!(
            "SELECT {COLUMNS}, kind FROM entries WHERE origin != 'bundled' OR fetched != '{{}}' ORDER BY kind, key"
        ))?;
        let rows = query.query_map([], |row| Ok(Kind::from_key(&lossy(row, 12)?).zip(Some(read_row(row)?))))?;
        Ok(rows.filter_map(rusqlite::Result::transpose).collect::<rusqlite::Result<_>>()?)
    }

    /// The fields of a bundled row that PokeAPI has updated.
    pub(crate) fn fetched_fields(self, kind: Kind, key: &str) -> Result<Map<String, Value>> {
        let mut query = self.0.prepare_cached("SELECT fetched FROM entries WHERE kind = ?1 AND key = ?2")?;
        Ok(query
            .query_row([kind.key(), key], |row| lossy(row, 0))
            .optional()?
            .map(|json| decoded(&json))
            .unwrap_or_default())
    }

    pub fn rows_of(self, kinds: impl Iterator<Item = Kind>) -> Result<Vec<(Kind, Row)>> {
        let mut all = Vec::new();
        for kind in kinds {
            all.extend(self.rows(kind)?.into_iter().map(|row| (kind, row)));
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
        self.put_fetched_row(kind, row, &Map::new())
    }

    /// `fetched` are those of its fields that came from PokeAPI. They outlast a newer bundled row.
    pub fn put_fetched_row(&mut self, kind: Kind, row: &Row, fetched: &Map<String, Value>) -> Result<()> {
        let record = record!(
            "kind": kind,
            "key": row.key,
            "name": row.name,
            "description": row.description,
            "weight": row.weight.0,
            "enabled": u8::from(row.enabled),
            "origin": row.origin,
            "tags": json!(row.tags).to_string(),
            "requires": row.requires,
            "suits": row.suits,
            "rules": json!(row.rules).to_string(),
            "fields": json!(row.fields).to_string(),
            "fetched": json!(fetched).to_string(),
            "version": self.read().revision(Scope::Rules)? + 1,
        );
        self.put(&ENTRIES, record)
    }

    pub fn delete_row(&mut self, kind: Kind, key: &str) -> Result<bool> {
        self.delete(&ENTRIES, record!("kind": kind, "key": key))
    }
}

/// One unreadable cell costs that cell, not the table. Check names it.
fn decoded<T: DeserializeOwned + Default>(text: &str) -> T {
    serde_json::from_str(text).unwrap_or_default()
}

fn read_row(row: &rusqlite::Row) -> rusqlite::Result<Row> {
    let text = |column: usize| lossy(row, column);
    Ok(Row {
        key: text(0)?,
        name: text(1)?,
        description: text(2)?,
        weight: Weight(row.get(3).unwrap_or(Weight::ONE.0)),
        enabled: row.get(4)?,
        origin: Origin::from_key(&text(5)?).unwrap_or_default(),
        tags: decoded(&text(6)?),
        requires: text(7)?,
        suits: text(8)?,
        rules: decoded(&text(9)?),
        fields: decoded(&text(10)?),
    })
}
