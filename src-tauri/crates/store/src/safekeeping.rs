//! When the store is backed up and restored, and what it says of damage.

use std::sync::Arc;

use hahmo_api::commands::BackupReason as Reason;
use hahmo_api::{Message, msg};
use rusqlite::params;

use crate::backups::{self, copy_database};
use crate::disk::Disk;
use crate::error::{Error, Result};
use crate::open::{BUSY_TIMEOUT, fill};
use crate::pictures;
use crate::read::{PORTABLE_WORK, Read, now};
use crate::retention::Backup;
use crate::salvage::{DAMAGE_NOTE, DETAILS_NOTE, Details};
use crate::store::Store;

/// The count of [`Read::work`] that the newest backup has.
const BACKED_UP_NOTE: &str = "backed_up_work";
const FAILURE_NOTE: &str = "backup_failure";

pub struct StoredDamage {
    /// Empty if the file was missing.
    pub set_aside_as: String,
    pub lost: Vec<Message>,
    pub work_lost: bool,
    pub newest_good_backup: Option<Backup>,
}

/// A backup that runs on a connection of its own, while the store goes on.
pub struct BackupJob {
    disk: Arc<dyn Disk>,
    work: u32,
    may_thin: bool,
}

impl BackupJob {
    pub fn run(&self, reason: Reason) -> Result<String> {
        let source = self.disk.connect_to_read()?;
        source.busy_timeout(BUSY_TIMEOUT)?;
        let id = backups::make(&*self.disk, &source, reason).map_err(|error| self.disk.explain(error))?;
        if self.may_thin {
            backups::thin(&*self.disk);
        }
        Ok(id)
    }
}

impl Read<'_> {
    pub fn is_damaged(self) -> Result<bool> {
        Ok(self.note(DAMAGE_NOTE)?.is_some())
    }

    /// Whether there is work that no backup has.
    pub fn needs_backup(self) -> Result<bool> {
        let backed_up = self.note(BACKED_UP_NOTE)?.and_then(|count| count.parse().ok());
        Ok(self.work()? != backed_up.unwrap_or(1))
    }
}

impl Store {
    /// Newest first.
    pub fn backups(&self) -> Vec<Backup> {
        backups::list(&*self.disk)
    }

    pub fn megabytes(&self) -> u64 {
        self.disk.live_bytes() >> 20
    }

    /// None if there is no backup, or if the clock has been set back since.
    pub fn seconds_since_backup(&self) -> Option<u64> {
        u64::try_from((now() - self.backups().first()?.made_at) / 1000).ok()
    }

    pub fn plan_backup(&mut self) -> Result<BackupJob> {
        self.reach_disk()?;
        // After damage, the older backups are the ones that count.
        self.read(|read| Ok(BackupJob { disk: self.disk.clone(), work: read.work()?, may_thin: !read.is_damaged()? }))
    }

    /// Takes note of how the job went. Damage is passed on, for [`Store::attempt`] to look into.
    pub fn conclude_backup(&mut self, job: &BackupJob, outcome: Result<String>) -> Result<String> {
        let outcome = match outcome {
            Err(Error::Damaged(cause)) => return Err(Error::Damaged(cause)),
            outcome => outcome.map_err(hahmo_api::Error::from),
        };
        self.backup_failure = outcome.as_ref().err().map(|error| msg!("backup-failed", cause = error.to_message()));
        let failure = self.backup_failure.as_ref().map(serde_json::to_string).transpose()?;
        let noted = self.write(None, |write| {
            if outcome.is_ok() {
                write.set_note(BACKED_UP_NOTE, Some(&job.work.to_string()))?;
                pictures::drop_unused(write.connection)?;
            }
            write.set_note(FAILURE_NOTE, failure.as_deref())
        });
        if let Err(error) = noted {
            tracing::warn!(%error, "the backup's outcome could not be noted");
        }
        Ok(outcome.inspect_err(|error| tracing::error!(%error, "the backup failed"))?)
    }

    pub fn back_up(&mut self, reason: Reason) -> Result<String> {
        let job = self.plan_backup()?;
        self.conclude_backup(&job, job.run(reason))
    }

    /// Why nothing can be stored, or else why the last backup failed.
    pub fn trouble(&self) -> Result<Option<Message>> {
        if let Some(cause) = &self.unwritable {
            return Ok(Some(msg!("storage-unwritable", cause = cause.clone())));
        }
        let noted = self.read(|read| read.note(FAILURE_NOTE))?.and_then(|json| serde_json::from_str(&json).ok());
        Ok(self.backup_failure.clone().or(noted))
    }

    pub fn damage(&self) -> Result<Option<StoredDamage>> {
        let (set_aside_as, details) = self.read(|read| Ok((read.note(DAMAGE_NOTE)?, read.note(DETAILS_NOTE)?)))?;
        let Some(set_aside_as) = set_aside_as else { return Ok(None) };
        let details: Details = details.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default();
        let is_good =
            |backup: &Backup| backup.number <= details.last_backup && backups::unpack(&*self.disk, &backup.id).is_ok();
        let newest_good_backup = self.backups().into_iter().find(is_good);
        Ok(Some(StoredDamage { set_aside_as, lost: details.lost, work_lost: !details.work_intact, newest_good_backup }))
    }

    pub fn dismiss_damage(&mut self) -> Result<()> {
        self.write(None, |write| write.set_note(DAMAGE_NOTE, None).and(write.set_note(DETAILS_NOTE, None)))
    }

    /// Copies into the live database, so that other processes that have it open see the restored state.
    pub fn restore(&mut self, id: &str) -> Result<()> {
        let mut restored = backups::unpack(&*self.disk, id)?;
        self.back_up(Reason::Restore)?;
        fill(&mut restored.connection, &self.bundled)?;
        // Revisions and ids only ever rise, or a screen would take a restored thing for one that it knows.
        let carry = |select: &str, update: &str| -> Result<()> {
            for row in self.connection.prepare(select)?.query_map([], |row| <(String, i64)>::try_from(row))? {
                let (name, live) = row?;
                restored.connection.execute(update, params![name, live])?;
            }
            Ok(())
        };
        carry(
            &format!("SELECT scope, revision FROM revisions WHERE scope != '{PORTABLE_WORK}'"),
            "UPDATE revisions SET revision = max(revision, ?2) + 1000 WHERE scope = ?1",
        )?;
        carry(
            "SELECT name, seq FROM sqlite_sequence",
            "INSERT INTO sqlite_sequence SELECT ?1, ?2 WHERE ?1 NOT IN (SELECT name FROM sqlite_sequence)",
        )?;
        carry(
            "SELECT name, seq FROM sqlite_sequence",
            "UPDATE sqlite_sequence SET seq = max(seq, ?2) WHERE name = ?1",
        )?;
        restored
            .connection
            .execute("DELETE FROM notes WHERE key IN (?1, ?2, ?3)", [DAMAGE_NOTE, DETAILS_NOTE, FAILURE_NOTE])?;
        let work = Read(&restored.connection).work()?.to_string();
        restored.connection.execute("INSERT OR REPLACE INTO notes VALUES (?1, ?2)", [BACKED_UP_NOTE, &work])?;
        copy_database(&restored.connection, &mut self.connection)
    }
}
