//! The fight in progress. It is stored in parts, so that a point of damage copies neither the sheets nor the log into
//! the undo stack.

use std::collections::HashSet;

use hahmo_api::commands::{Logged, Snapshot};
use hahmo_api::{Fight, Showing};
use rusqlite::OptionalExtension;
use serde_json::{Value, json};

use crate::documents::{self, Document};
use crate::error::Result;
use crate::gate::Write;
use crate::pictures;
use crate::read::Read;
use crate::records::{FIGHT, lossy, record};
use crate::sheets::{Frozen, StoredSnapshot};

const ORDER: &str = "order";
/// Whom the players are shown, under what name. It outlasts a fight.
const SHOWN: &str = "shown";
const SHOWN_SHEET: &str = "shown.sheet";
const LOG_PARTS: &str = "FROM fight WHERE part > 'log.' AND part < 'log/'";
const STEPS_LOGGED: u32 = 300;

impl Document for Fight {
    fn upgrade(json: &mut Value, from: u32) {
        let combatants = json.get_mut("combatants").and_then(Value::as_array_mut).filter(|_| from == 1);
        for it in combatants.into_iter().flatten().filter(|it| it.is_object()) {
            if it["side"] == "enemy" {
                it["speed"] = it["initiative"].as_u64().into();
            } else {
                it["ally"] = (it["side"] == "player").into();
                it["death_saves"] = json!({ "successes": 0, "failures": 0 });
            }
        }
    }
}

impl Document for Logged {
    fn upgrade(_: &mut Value, _: u32) {}
}

impl Document for Showing {
    fn upgrade(_: &mut Value, _: u32) {}
}

fn sheet_part(id: u32) -> String {
    format!("sheet.{id}")
}

fn log_part(number: u32) -> String {
    format!("log.{number:010}")
}

impl Read<'_> {
    fn fight_part(self, part: &str) -> Result<Option<String>> {
        let mut query = self.0.prepare_cached("SELECT state FROM fight WHERE part = ?1")?;
        Ok(query.query_row([part], |row| lossy(row, 0)).optional()?)
    }

    fn fight_sheet(self, part: &str) -> Result<Option<Snapshot>> {
        let thaw = |json: String| documents::read::<StoredSnapshot>(&json)?.thaw(|hash| self.picture(hash));
        self.fight_part(part)?.map(thaw).transpose()
    }

    pub fn fight(self) -> Result<Fight> {
        self.fight_part(ORDER)?.map_or_else(|| Ok(Fight::default()), |json| documents::read(&json))
    }

    pub fn fighter(self, id: u32) -> Result<Option<Snapshot>> {
        self.fight_sheet(&sheet_part(id))
    }

    /// The latest first. A step that cannot be read is left out.
    pub fn fight_log(self) -> Result<Vec<Logged>> {
        let steps = self.lines(&format!("SELECT state {LOG_PARTS} ORDER BY part DESC"))?;
        Ok(steps.iter().filter_map(|json| documents::read(json).ok()).collect())
    }

    pub fn shown(self) -> Result<Option<(Showing, Snapshot)>> {
        Ok(self.fight_part(SHOWN)?.map(|json| documents::read(&json)).transpose()?.zip(self.fight_sheet(SHOWN_SHEET)?))
    }
}

impl Write<'_> {
    fn put_fight_sheet(&mut self, part: &str, snapshot: Snapshot) -> Result<()> {
        let frozen = Frozen::new(StoredSnapshot::from(snapshot))?;
        let pictures = pictures::put_all(self.connection, &frozen.pictures)?;
        self.put(&FIGHT, record!("part": part, "state": frozen.json, "pictures": pictures))
    }

    pub fn put_fight(&mut self, fight: &Fight, joined: Vec<(u32, Snapshot)>) -> Result<()> {
        for (id, snapshot) in joined {
            self.put_fight_sheet(&sheet_part(id), snapshot)?;
        }
        self.put(&FIGHT, record!("part": ORDER, "state": documents::write(fight)?))
    }

    /// Removes the sheets of those who have left.
    pub fn prune_fight(&mut self, fight: &Fight) -> Result<()> {
        let present: HashSet<_> = fight.combatants.iter().map(|it| sheet_part(it.id)).collect();
        for part in self.read().lines("SELECT part FROM fight WHERE part LIKE 'sheet.%'")? {
            if !present.contains(&part) {
                self.delete(&FIGHT, record!("part": part))?;
            }
        }
        Ok(())
    }

    pub fn log_fight(&mut self, step: &Logged) -> Result<()> {
        let last = self.read().lines(&format!("SELECT part {LOG_PARTS} ORDER BY part DESC LIMIT 1"))?;
        let number =
            last.first().and_then(|part| part.strip_prefix("log.")?.parse::<u32>().ok()).map_or(0, |last| last + 1);
        if let Some(oldest) = number.checked_sub(STEPS_LOGGED) {
            self.delete(&FIGHT, record!("part": log_part(oldest)))?;
        }
        self.put(&FIGHT, record!("part": log_part(number), "state": documents::write(step)?))
    }

    pub fn clear_fight_log(&mut self) -> Result<()> {
        for part in self.read().lines(&format!("SELECT part {LOG_PARTS}"))? {
            self.delete(&FIGHT, record!("part": part))?;
        }
        Ok(())
    }

    /// Without a sheet, the same one stays.
    pub fn show(&mut self, showing: &Showing, sheet: Option<Snapshot>) -> Result<()> {
        sheet.map(|sheet| self.put_fight_sheet(SHOWN_SHEET, sheet)).transpose()?;
        self.put(&FIGHT, record!("part": SHOWN, "state": documents::write(showing)?))
    }

    pub fn dismiss_shown(&mut self) -> Result<()> {
        [SHOWN, SHOWN_SHEET].into_iter().try_for_each(|part| self.delete(&FIGHT, record!("part": part)).map(drop))
    }
}
