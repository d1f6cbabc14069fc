//! Import, export, backups and checks.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specta::Type;

use super::Job;
use crate::keyed::keyed_enum;
use crate::tables::{Kind, Problem};
use crate::{Bytes, Message};

pub const MAX_FILE_MEGABYTES: usize = 20;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ImportTable {
    pub kind: Kind,
    pub bytes: Bytes,
    /// A column's header, or its number from 1, to a field. An empty field leaves the column unused.
    #[serde(default)]
    pub mapping: BTreeMap<String, String>,
    #[serde(default)]
    pub dry_run: bool,
    #[serde(default)]
    pub skip_bad: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct ImportReport {
    /// False for a dry run, and when bad rows stopped it.
    pub stored: bool,
    pub columns: Vec<ImportColumn>,
    /// What a column can be mapped to.
    pub fields: Vec<String>,
    pub added: Names,
    pub changed: Names,
    pub unchanged: Names,
    pub bad_rows: u32,
    /// The first of them, each with its line, column and value.
    pub faults: Vec<Message>,
    pub warnings: Vec<Message>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Names {
    pub count: u32,
    pub first: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ImportColumn {
    /// From 1.
    pub number: u32,
    pub header: String,
    pub field: Option<String>,
    pub sample: String,
}

keyed_enum!(TableFormat { Csv = "csv", Xlsx = "xlsx", Json = "json" });

#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct ExportTable {
    pub kind: Kind,
    pub format: TableFormat,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct ExportPack {
    pub with_library: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct ImportPack {
    pub bytes: Bytes,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct PackReport {
    pub rows: u32,
    pub removals: u32,
    pub profiles: u32,
    pub saved: u32,
}

impl PackReport {
    pub fn message(&self) -> Message {
        crate::msg!(
            "pack-imported",
            rows = self.rows,
            removals = self.removals,
            profiles = self.profiles,
            saved = self.saved
        )
    }
}

keyed_enum!(BackupReason {
    Manual = "manual",
    Daily = "daily",
    Import = "import",
    Restore = "restore",
    Migration = "migration",
});

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Backups {
    List,
    Create,
    Restore {
        id: String,
    },
    /// The user goes on without restoring after damage.
    DismissDamage,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct BackupList {
    /// Newest first.
    pub backups: Vec<BackupInfo>,
    pub damage: Option<Damage>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct BackupInfo {
    pub id: String,
    /// Seconds since 1970.
    pub made_at: u32,
    pub reason: BackupReason,
    pub kilobytes: u32,
}

/// The database was damaged, and a fresh one took its place.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Damage {
    pub set_aside_as: String,
    pub newest_good_backup: Option<BackupInfo>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct CheckDatabase {
    /// Leaves the file itself unchecked.
    pub rules_only: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct CheckReport {
    /// SQLite's own words on the file and its foreign keys.
    pub faults: Vec<String>,
    pub problems: Vec<Problem>,
}

/// Clients poll this to learn of other writers and of long jobs.
#[derive(Debug, Clone, Default, Serialize, Deserialize, Type)]
pub struct Changes {}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Revisions {
    pub rules: u32,
    pub settings: u32,
    pub library: u32,
    pub fight: u32,
    pub history: u32,
    pub job: Option<Job>,
    /// See [`Damage`].
    pub damaged: bool,
}
