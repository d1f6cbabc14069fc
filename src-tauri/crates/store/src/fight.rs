//! The fight in progress. It is stored in parts, so that a point of damage does not copy every sheet into the undo stack.

use hahmo_api::Fight;
use hahmo_api::commands::Snapshot;
use rusqlite::OptionalExtension;
use serde_json::Value;

use crate::documents::{self, Document};
use crate::error::Result;
use crate::gate::Write;
use crate::pictures;
use crate::read::Read;
use crate::records::{FIGHT, lossy, record};
use crate::sheets::{Frozen, StoredSnapshot};

const ORDER: &str = "order";

impl Document for Fight {
    fn upgrade(_: &mut Value, _: u32) {}
}

fn sheet_part(id: u32) -> String {
    format!("sheet.{id}")
}

impl Read<'_> {
    fn fight_part(self, part: &str) -> Result<Option<String>> {
        let mut query = self.0.prepare_cached("SELECT state FROM fight WHERE part = ?1")?;
        Ok(query.query_row([part], |row| lossy(row, 0)).optional()?)
    }

    pub fn fight(self) -> Result<Fight> {
        self.fight_part(ORDER)?.map_or_else(|| Ok(Fight::default()), |json| documents::read(&json))
    }

    pub fn fighter(self, id: u32) -> Result<Option<Snapshot>> {
        let thaw = |json: String| documents::read::<StoredSnapshot>(&json)?.thaw(|hash| self.picture(hash));
        self.fight_part(&sheet_part(id))?.map(thaw).transpose()
    }
}

impl Write<'_> {
    /// The sheets of those who have left go too.
    pub fn put_fight(&mut self, fight: &Fight, joined: Vec<(u32, Snapshot)>) -> Result<()> {
        let parts: Vec<_> = fight.combatants.iter().map(|it| sheet_part(it.id)).chain([ORDER.to_owned()]).collect();
        for part in self.read().lines("SELECT part FROM fight")? {
            if !parts.contains(&part) {
                self.delete(&FIGHT, record!("part": part))?;
            }
        }
        for (id, snapshot) in joined {
            let frozen = Frozen::new(StoredSnapshot::from(snapshot))?;
            let pictures = pictures::put_all(self.connection, &frozen.pictures)?;
            self.put(&FIGHT, record!("part": sheet_part(id), "state": frozen.json, "pictures": pictures))?;
        }
        self.put(&FIGHT, record!("part": ORDER, "state": documents::write(fight)?))
    }
}
