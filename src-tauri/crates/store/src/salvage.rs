//! Carries all that can be read of a damaged database over to a new one, and names the rest.

use std::collections::BTreeSet;

use std::time::Duration;

use hahmo_api::{Message, msg};
use rusqlite::{Connection, params_from_iter};
use serde::{Deserialize, Serialize};

use crate::backups::{self, open_scratch};
use crate::disk::{Database, Disk};
use crate::error::{Error, Result};
use crate::migrations::{MIGRATIONS, known_version, migrate};
use crate::read::Read;
use crate::records::lossy;

/// Holds the name of the file that was set aside, until the user has dealt with it.
pub const DAMAGE_NOTE: &str = "damaged_file";
pub const DETAILS_NOTE: &str = "damage_details";
const MAX_PROBES: i64 = 200_000;
const MAX_NAMED: usize = 20;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Details {
    pub lost: Vec<Message>,
    pub work_intact: bool,
    /// Later backups are of the new database, and have none of what was lost.
    pub last_backup: u64,
}

impl Details {
    pub fn note(mut self, connection: &Connection, disk: &dyn Disk, set_aside_as: &str) -> Result<()> {
        self.last_backup = backups::list(disk).first().map_or(0, |newest| newest.number);
        let sql = "INSERT OR REPLACE INTO notes VALUES (?1, ?2), (?3, ?4)";
        connection.execute(sql, [DAMAGE_NOTE, set_aside_as, DETAILS_NOTE, &serde_json::to_string(&self)?])?;
        Ok(())
    }
}

/// Does nothing, and returns false, unless the live file itself is damaged.
pub fn set_aside_if_damaged(disk: &dyn Disk, patience: Duration) -> Result<bool> {
    let identity = disk.identity();
    let old = disk.connect(Database::Live)?;
    old.busy_timeout(patience)?;
    // No other process may confirm a write to the old file from here on. If this fails for damage, theirs do too.
    if let Err(Error::Busy) = old.execute_batch("BEGIN IMMEDIATE").map_err(Error::from) {
        return Err(Error::Busy);
    }
    match Read(&old).corruption() {
        Ok(faults) if faults.is_empty() => return Ok(false),
        Ok(_) | Err(Error::Damaged(_) | Error::Sqlite(_)) => {}
        Err(other) => return Err(other),
    }
    let (aside, draft) = (disk.aside_name(), disk.draft()?);
    let mut new = open_scratch(&*draft)?;
    let details = carry_over(&old, &mut new)?;
    tracing::error!(aside, lost = ?details.lost, "the database is damaged");
    details.note(&new, disk, &aside)?;
    drop(new);

    // Another process may have been quicker.
    if disk.identity() == identity {
        // Elsewhere the lock must last until the file has been moved.
        #[cfg(not(unix))]
        drop(old);
        draft.go_live(&aside)?;
    }
    Ok(true)
}

fn carry_over(old: &Connection, new: &mut Connection) -> Result<Details> {
    let version = known_version(old, MIGRATIONS)
        .ok()
        .filter(|version| *version > 0 && old.prepare("SELECT 1 FROM notes").is_ok());
    let Some(version) = version else {
        migrate(new, MIGRATIONS)?;
        return Ok(Details { lost: vec![msg!("lost-everything")], ..Details::default() });
    };
    migrate(new, &MIGRATIONS[..version])?;
    let transaction = new.transaction()?;
    let (mut details, mut harmed) = (Details::default(), BTreeSet::new());
    let tables = Read(&transaction)
        .lines("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name = 'sqlite_sequence'")?;
    for table in &tables {
        transaction.execute(&format!("DELETE FROM {table}"), [])?;
        let mut carrier = Carrier { old, new: &transaction, table, whole: true, lost_names: Vec::new() };
        carrier.carry();
        if !carrier.whole {
            details.lost.extend(carrier.loss());
            harmed.insert(table.as_str());
        }
    }
    details.lost.dedup();
    let harms = |tables: &[&str]| tables.iter().any(|table| harmed.contains(table));
    let mut repairs = Vec::new();
    details.work_intact = !harms(&["entries", "profiles", "settings", "library", "pictures", "fight"]);
    if !details.work_intact || harms(&["steps", "step_rows", "undo_steps", "undo_rows"]) {
        // Half a step cannot be undone.
        let stacks = tables.iter().filter(|table| table.starts_with("step") || table.starts_with("undo"));
        repairs.extend(stacks.map(|table| format!("DELETE FROM {table}")));
    }
    if !details.work_intact && tables.iter().any(|table| table == "lineage") {
        // What was lost must not reach other devices as a removal.
        repairs.push("DELETE FROM lineage".to_owned());
    }
    if harms(&["entries", "bundled"]) {
        // Nor is a lost bundled row one that the user removed.
        repairs.push("DELETE FROM bundled WHERE (kind, key) NOT IN (SELECT kind, key FROM entries)".to_owned());
        repairs.push("DELETE FROM notes WHERE key = 'bundled_edition'".to_owned());
    }
    repairs
        .push("INSERT INTO profiles SELECT 1, 'House', 'house' WHERE NOT EXISTS (SELECT 1 FROM profiles)".to_owned());
    repairs.push("DELETE FROM settings WHERE profile NOT IN (SELECT id FROM profiles)".to_owned());
    repairs.push("UPDATE revisions SET revision = revision + 1".to_owned());
    transaction.execute_batch(&repairs.join(";"))?;
    transaction.commit()?;
    Ok(details)
}

struct Carrier<'a> {
    old: &'a Connection,
    new: &'a Connection,
    table: &'a str,
    whole: bool,
    lost_names: Vec<String>,
}

impl Carrier<'_> {
    fn carry(&mut self) {
        let table = self.table;
        if self.copy(&format!("SELECT * FROM {table} NOT INDEXED")).is_ok() {
            return;
        }
        self.whole = false;
        // A scan stops at the first bad page, so the rest is asked for from the other end, and then row by row.
        let _ = self.copy(&format!("SELECT * FROM {table} ORDER BY 1 DESC"));
        let last = |sql: String| self.old.query_row(&sql, [], |row| row.get::<_, i64>(0)).ok();
        let highest = last(format!("SELECT max(rowid) FROM {table}"))
            .or_else(|| last(format!("SELECT seq FROM sqlite_sequence WHERE name = '{table}'")))
            .unwrap_or(MAX_PROBES);
        for rowid in (highest - MAX_PROBES).max(1)..=highest {
            if self.copy(&format!("SELECT * FROM {table} WHERE rowid = {rowid}")).is_err() {
                let name = self
                    .old
                    .query_row(&format!("SELECT name FROM {table} WHERE rowid = {rowid}"), [], |row| lossy(row, 0));
                self.lost_names.extend(name.ok().filter(|name| !name.is_empty()));
            }
        }
    }

    /// Up to the first row that cannot be read or stored.
    fn copy(&self, sql: &str) -> rusqlite::Result<()> {
        let mut query = self.old.prepare(sql)?;
        let columns = query.column_count();
        let insert =
            format!("INSERT INTO {} VALUES ({}) ON CONFLICT DO NOTHING", self.table, vec!["?"; columns].join(", "));
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            let values = (0..columns).map(|column| row.get_ref(column)).collect::<rusqlite::Result<Vec<_>>>()?;
            self.new.prepare_cached(&insert)?.execute(params_from_iter(values))?;
        }
        Ok(())
    }

    /// None for the database's own bookkeeping.
    fn loss(&self) -> Option<Message> {
        let part = match self.table {
            "entries" => msg!("lost-rows"),
            "profiles" | "settings" => msg!("lost-settings"),
            "library" => msg!("lost-library"),
            "pictures" => msg!("lost-pictures"),
            "fight" => msg!("lost-fight"),
            "history" => msg!("lost-history"),
            "steps" | "step_rows" | "undo_steps" | "undo_rows" => msg!("lost-undo"),
            _ => return None,
        };
        if self.lost_names.is_empty() {
            return Some(part);
        }
        Some(msg!(
            "lost-named",
            part = part,
            names = self.lost_names[..self.lost_names.len().min(MAX_NAMED)].join(", ")
        ))
    }
}
