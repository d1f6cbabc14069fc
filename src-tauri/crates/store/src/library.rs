//! What the user has saved.

use hahmo_api::commands::Snapshot;
use rusqlite::OptionalExtension;
use serde::Deserialize;
use serde_json::json;

use crate::documents::{self, checksum};
use crate::error::{Error, Result};
use crate::gate::Write;
use crate::pictures;
use crate::read::Read;
use crate::records::{LIBRARY, lossy, record};
use crate::sheets::{Frozen, Portrait, StoredSnapshot};

const COLUMNS: &str = "id, uid, name, notes, tags, saved_at, card, checksum";

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Saved {
    pub id: u32,
    pub uid: String,
    pub name: String,
    pub notes: String,
    pub tags: Vec<String>,
    pub saved_at: i64,
    /// What a list shows of it, so that searching reads no snapshots.
    pub card: String,
    /// Of its snapshot.
    pub checksum: String,
}

impl Saved {
    pub fn new_uid() -> String {
        uuid::Uuid::new_v4().simple().to_string()
    }
}

impl Read<'_> {
    /// Newest first.
    pub fn library(self) -> Result<Vec<Saved>> {
        let mut query = self.0.prepare_cached(&format!("SELECT {COLUMNS} FROM library ORDER BY id DESC"))?;
        Ok(query.query_map([], read_saved)?.collect::<rusqlite::Result<_>>()?)
    }

    pub fn saved(self, id: u32) -> Result<Option<Saved>> {
        Ok(self.0.query_row(&format!("SELECT {COLUMNS} FROM library WHERE id = ?1"), [id], read_saved).optional()?)
    }

    /// As it is stored. Like the others below, it gives [`Error::Unreadable`] for a damaged item.
    pub fn snapshot_text(self, saved: &Saved) -> Result<String> {
        let mut query = self.0.prepare_cached("SELECT snapshot FROM library WHERE id = ?1")?;
        let text = query.query_row([saved.id], |row| lossy(row, 0))?;
        if checksum(&text) == saved.checksum {
            Ok(text)
        } else {
            Err(Error::Unreadable("its checksum is wrong".into()))
        }
    }

    pub fn snapshot(self, saved: &Saved) -> Result<Snapshot> {
        documents::read::<StoredSnapshot>(&self.snapshot_text(saved)?)?.thaw(|hash| self.picture(hash))
    }

    /// The portrait of its first character.
    pub fn saved_portrait(self, saved: &Saved) -> Result<Option<String>> {
        #[derive(Deserialize)]
        struct Faces {
            characters: Vec<Face>,
        }
        #[derive(Deserialize)]
        struct Face {
            portrait: Portrait,
        }
        let first = serde_json::from_str::<Faces>(&self.snapshot_text(saved)?)?.characters.into_iter().next();
        first.map(|face| face.portrait.into_svg(|hash| self.picture(hash))).transpose()
    }

    /// Ids are never used twice, so a script's old id cannot come to mean something else.
    pub fn next_saved_id(self) -> Result<u32> {
        let sql = "SELECT max(coalesce((SELECT max(seq) FROM sqlite_sequence WHERE name = 'library'), 0),
            coalesce((SELECT max(id) FROM library), 0)) + 1";
        Ok(self.0.prepare_cached(sql)?.query_row([], |row| row.get(0))?)
    }
}

impl Write<'_> {
    pub fn put_saved(&mut self, saved: &Saved, snapshot: &Frozen<StoredSnapshot>) -> Result<()> {
        let record = record!(
            "id": saved.id,
            "uid": saved.uid,
            "name": saved.name,
            "notes": saved.notes,
            "tags": json!(saved.tags).to_string(),
            "saved_at": saved.saved_at,
            "card": saved.card,
            "pictures": pictures::put_all(self.connection, &snapshot.pictures)?,
            "checksum": checksum(&snapshot.json),
            "snapshot": snapshot.json,
        );
        self.put(&LIBRARY, record)
    }

    /// Its name, notes and tags.
    pub fn describe_saved(&mut self, Saved { id, name, notes, tags, .. }: &Saved) -> Result<()> {
        self.put(&LIBRARY, record!("id": id, "name": name, "notes": notes, "tags": json!(tags).to_string()))
    }

    pub fn delete_saved(&mut self, id: u32) -> Result<bool> {
        self.delete(&LIBRARY, record!("id": id))
    }
}

fn read_saved(row: &rusqlite::Row) -> rusqlite::Result<Saved> {
    Ok(Saved {
        id: row.get(0)?,
        uid: lossy(row, 1)?,
        name: lossy(row, 2)?,
        notes: lossy(row, 3)?,
        tags: serde_json::from_str(&lossy(row, 4)?).unwrap_or_default(),
        saved_at: row.get(5).unwrap_or_default(),
        card: lossy(row, 6)?,
        checksum: lossy(row, 7)?,
    })
}
