//! Exports, packs, backups and checks.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::pokeapi::Job;
use super::steps::Scope;
use crate::keyed::keyed_enum;
use crate::tables::{Kind, Problem};
use crate::{Bytes, Message};

pub const MAX_FILE_MEGABYTES: usize = 20;
pub const MAX_PACK_MEGABYTES: u64 = 2000;
/// A larger pack travels as a parcel.
pub const MAX_INLINE_PACK_MEGABYTES: usize = 200;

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

/// Writes a pack of any size into a parcel.
#[derive(Debug, Clone, Default, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct PreparePack {
    pub with_library: bool,
}

/// A file that the backend holds for a while, so that it can travel in pieces.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Parcel {
    pub id: String,
    pub name: String,
    pub mime: String,
    pub bytes: u32,
    /// What had to be left out.
    pub warnings: Vec<Message>,
    /// For [`NoteExport`].
    pub work: u32,
}

/// A screen has handed the user a parcel with everything in it.
#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct NoteExport {
    pub work: u32,
}

pub const PIECE_BYTES: u32 = 2 << 20;

/// The reply is at most 2 MB.
#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct ReadParcel {
    pub id: String,
    pub offset: u32,
}

/// Without an id it starts a parcel. The reply is the id.
#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct WriteParcel {
    pub id: Option<String>,
    pub offset: u32,
    pub bytes: Bytes,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct ImportPack {
    pub bytes: Bytes,
    /// In place of `bytes`.
    pub parcel: Option<String>,
    pub dry_run: bool,
    /// Also brings back what was removed here after the pack was made.
    pub revive: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct PackReport {
    /// False for a dry run.
    pub stored: bool,
    pub rows: u32,
    pub removals: u32,
    pub profiles: u32,
    pub saved: u32,
    /// What happens to each thing that differs, by outcome.
    pub changes: Vec<PackChanges>,
    pub warnings: Vec<Message>,
}

keyed_enum!(PackOutcome {
    /// Both sides changed it. The pack's version is added under another name.
    BothKept = "both_kept",
    Removed = "removed",
    Changed = "changed",
    Added = "added",
    /// It was changed here after the pack was made, or changed here and removed there.
    KeptHere = "kept_here",
    /// It was removed here after the pack was made.
    RemovedHere = "removed_here",
});

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct PackChanges {
    pub outcome: PackOutcome,
    pub count: u32,
    pub first: Vec<Message>,
}

impl PackOutcome {
    pub fn changes_anything(self) -> bool {
        match self {
            Self::BothKept | Self::Removed | Self::Changed | Self::Added => true,
            Self::KeptHere | Self::RemovedHere => false,
        }
    }
}

impl PackReport {
    pub fn changes_anything(&self) -> bool {
        self.changes.iter().any(|changes| changes.outcome.changes_anything())
    }

    pub fn message(&self) -> Message {
        if !self.changes_anything() {
            return crate::msg!("pack-changes-nothing");
        }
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

/// The database was damaged or gone. A new one has taken its place, with all that could be read.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Damage {
    /// Empty if the file was missing or empty.
    pub set_aside_as: String,
    /// What happened, and then each thing that was lost.
    pub account: Vec<Message>,
    /// More was lost than the latest rolls, so a backup may be worth restoring.
    pub work_lost: bool,
    pub newest_good_backup: Option<BackupInfo>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct CheckDatabase {
    /// Leaves the file itself unchecked.
    pub rules_only: bool,
    /// Also rolls, and names the entries that never came up.
    pub undrawn: Option<Undrawn>,
}

keyed_enum!(Undrawn { Own = "own", All = "all" });

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct CheckReport {
    /// SQLite's own words on the file and its foreign keys.
    pub faults: Vec<String>,
    pub problems: Vec<Problem>,
    /// Stored things that cannot be read.
    pub unreadable: Vec<Message>,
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
    /// Why nothing can be stored, or why the last backup failed.
    pub storage_trouble: Option<Message>,
    /// Rises when another file takes the database's place, whose revisions may be any.
    pub reopenings: u32,
    /// When a screen last exported everything, in seconds since 1970.
    pub exported_at: Option<u32>,
    /// How many changes to the tables, the settings and the library have been made since.
    pub unexported: u32,
}

impl Revisions {
    pub fn of(&self, scope: Scope) -> u32 {
        match scope {
            Scope::Rules => self.rules,
            Scope::Settings => self.settings,
            Scope::Library => self.library,
            Scope::Fight => self.fight,
            Scope::History => self.history,
        }
    }
}
