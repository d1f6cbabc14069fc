//! What the user has saved.

use std::collections::BTreeMap;

use hahmo_api::{Snapshot, State};
use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::documents::{self, checksum};
use crate::error::{Error, Result};
use crate::gate::Write;
use crate::pictures;
use crate::read::Read;
use crate::records::{LIBRARY, lossy, record};
use crate::sheets::{Frozen, Portrait, StoredSnapshot};

const CAMPAIGN_NOTE: &str = "campaign";
const COLUMNS: &str = "id, uid, name, notes, tags, saved_at, card, checksum, life";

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
    pub life: Life,
}

/// What changes of an item while its snapshot stays.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Life {
    /// The item is a campaign, and holds no creature itself.
    pub is_campaign: bool,
    /// The uid of the campaign that it is in.
    pub campaign: Option<String>,
    pub in_party: bool,
    /// By the creatures' seeds.
    pub states: BTreeMap<String, State>,
}

impl Saved {
    pub fn new_uid() -> String {
        uuid::Uuid::new_v4().simple().to_string()
    }
}

impl Read<'_> {
    /// The uid of the one that is open on this device, if it is still there.
    pub fn open_campaign(self) -> Result<Option<String>> {
        Ok(self.saved_by_uid(&self.note(CAMPAIGN_NOTE)?.unwrap_or_default())?.map(|campaign| campaign.uid))
    }

    /// Newest first.
    pub fn library(self) -> Result<Vec<Saved>> {
        let mut query = self.0.prepare_cached(&format!("SELECT {COLUMNS} FROM library ORDER BY id DESC"))?;
        Ok(query.query_map([], read_saved)?.collect::<rusqlite::Result<_>>()?)
    }

    pub fn saved(self, id: u32) -> Result<Option<Saved>> {
        Ok(self.0.query_row(&format!("SELECT {COLUMNS} FROM library WHERE id = ?1"), [id], read_saved).optional()?)
    }

    pub fn saved_by_uid(self, uid: &str) -> Result<Option<Saved>> {
        let mut query = self.0.prepare_cached(&format!("SELECT {COLUMNS} FROM library WHERE uid = ?1"))?;
        Ok(query.query_row([uid], read_saved).optional()?)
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

    /// The portrait of its first creature that has one.
    pub fn saved_portrait(self, saved: &Saved) -> Result<Option<String>> {
        #[derive(Deserialize)]
        struct Faces {
            characters: Vec<Face>,
            #[serde(default)]
            monsters: Vec<Face>,
            #[serde(default)]
            players: Vec<Face>,
        }
        #[derive(Deserialize)]
        struct Face {
            portrait: Portrait,
        }
        let Faces { characters, monsters, players } = serde_json::from_str(&self.snapshot_text(saved)?)?;
        let first = characters.into_iter().chain(monsters).chain(players).next();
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
            "life": json!(saved.life).to_string(),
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

    pub fn put_life(&mut self, id: u32, life: &Life) -> Result<()> {
        self.put(&LIBRARY, record!("id": id, "life": json!(life).to_string()))
    }

    /// The screens that list the library follow it.
    pub fn open_campaign(&mut self, uid: Option<&str>) -> Result<()> {
        self.touch(&LIBRARY);
        self.set_note(CAMPAIGN_NOTE, uid)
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
        life: serde_json::from_str(&lossy(row, 8)?).unwrap_or_default(),
    })
}
