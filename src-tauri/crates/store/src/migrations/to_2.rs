//! Names the columns of undo rows, moves pictures out of the sheets, and gives saved items their identities.
//! What cannot be read is carried over as it is.

use std::collections::HashMap;

use rusqlite::{Connection, params};
use serde_json::{Value, json};

use crate::documents::checksum;
use crate::error::Result;
use crate::pictures;
use crate::records::{self, Record, TABLES, Table};
use crate::sheets::{Frozen, StoredRoll, StoredSnapshot};

const ENTRIES: &str = "kind key name description weight enabled origin tags requires suits rules fields version";
const COLUMNS: [(&str, &str); 5] = [
    ("entries", ENTRIES),
    ("profiles", "id name preset"),
    ("settings", "profile key value"),
    ("library", "id name notes tags saved_at card snapshot"),
    ("fight", "part state"),
];
const OLD_LIBRARY: Table = Table { name: "library_1", ..records::LIBRARY };

pub fn run(connection: &Connection) -> Result<()> {
    connection.execute_batch(include_str!("2.sql"))?;
    let mut converter = Converter { connection, owners: HashMap::new() };
    for (from, to) in
        [(OLD_LIBRARY, records::LIBRARY), (records::FIGHT, records::FIGHT), (records::HISTORY, records::HISTORY)]
    {
        for key in from.all_keys(connection)? {
            if let Some(record) = from.get(connection, &key)? {
                to.swap(connection, &key, Some(converter.convert(to.name, record)?))?;
            }
        }
    }
    converter.convert_undo_rows()?;
    connection.execute_batch(
        "DROP TABLE library_1; DROP TABLE undo_rows; DROP TABLE undo_steps;
         INSERT OR REPLACE INTO notes VALUES ('unstamped', '')",
    )?;
    Ok(())
}

struct Converter<'a> {
    connection: &'a Connection,
    /// The id of the item that has each uid.
    owners: HashMap<String, Value>,
}

impl Converter<'_> {
    fn convert(&mut self, table: &str, mut record: Record) -> Result<Record> {
        let text = |column: &str| record.get(column).and_then(Value::as_str).unwrap_or_default();
        match table {
            "library" => {
                let frozen = Frozen::<StoredSnapshot>::from_text(text("snapshot")).ok();
                let saved_at = record.get("saved_at").and_then(Value::as_i64).unwrap_or_default();
                let id = record.get("id").cloned().unwrap_or_default();
                let mut uid = frozen.as_ref().map_or_else(|| checksum(text("snapshot")), |it| it.value.uid(saved_at));
                if *self.owners.entry(uid.clone()).or_insert(id.clone()) != id {
                    uid = checksum(&format!("{uid} {id}"));
                }
                record.insert("uid".into(), uid.into());
                self.refreeze(&mut record, "snapshot", frozen)?;
                let sum = checksum(record["snapshot"].as_str().unwrap_or_default());
                record.insert("checksum".into(), sum.into());
            }
            "fight" if text("part").starts_with("sheet.") => {
                let frozen = Frozen::<StoredSnapshot>::from_text(text("state")).ok();
                self.refreeze(&mut record, "state", frozen)?;
            }
            "history" => {
                let frozen = Frozen::<StoredRoll>::from_text(text("sheet")).ok();
                self.refreeze(&mut record, "sheet", frozen)?;
            }
            _ => {}
        }
        Ok(record)
    }

    fn refreeze<T>(&self, record: &mut Record, column: &str, frozen: Option<Frozen<T>>) -> Result<()> {
        record.insert("pictures".into(), json!("[]"));
        if let Some(frozen) = frozen {
            record.insert("pictures".into(), pictures::put_all(self.connection, &frozen.pictures)?.into());
            record.insert(column.into(), frozen.json.into());
        }
        Ok(())
    }

    fn convert_undo_rows(&mut self) -> Result<()> {
        let connection = self.connection;
        let mut query = connection.prepare(
            "SELECT step, table_name, iif(undone, after, before), iif(undone, before, after)
             FROM undo_rows JOIN undo_steps ON undo_steps.id = step ORDER BY undo_rows.id",
        )?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            let (step, name): (i64, String) = (row.get(0)?, row.get(1)?);
            let table = TABLES.iter().find(|table| table.name == name);
            let Some((table, (_, columns))) = table.zip(COLUMNS.iter().find(|(table, _)| *table == name)) else {
                continue;
            };
            let named = |column: usize| {
                let values: Vec<Value> = serde_json::from_str(&row.get::<_, String>(column).ok()?).ok()?;
                Some(columns.split(' ').map(str::to_owned).zip(values).collect::<Record>())
            };
            let (other, present) = (named(2), named(3));
            let Some(key) = other.as_ref().or(present.as_ref()).map(|record| table.key_of(record)) else { continue };
            let other = other.map(|record| self.convert(&name, record)).transpose()?;
            connection
                .prepare_cached("INSERT INTO step_rows (step, table_name, key, other) VALUES (?1, ?2, ?3, ?4)")?
                .execute(params![step, name, records::text(key), other.map(records::text)])?;
        }
        Ok(())
    }
}
