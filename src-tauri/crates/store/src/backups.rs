//! Verified copies of the whole database, thinned with age.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

pub use hahmo_api::commands::BackupReason as Reason;
use hahmo_api::{Keyed, refuse};
use rusqlite::backup::Backup as Copier;
use rusqlite::{Connection, OpenFlags, params};

use crate::open::{MIGRATIONS, faults, known_version, migrate};
use crate::{Error, Result, Store, now};

const DAY: i64 = 24 * 60 * 60 * 1000;
const NEWEST_KEPT: usize = 10;

#[derive(Debug, Clone, PartialEq)]
pub struct Backup {
    pub id: String,
    pub made_at: i64,
    pub reason: Reason,
    pub bytes: u64,
}

impl Store {
    fn backup_dir(&self) -> PathBuf {
        self.dir.join("backups")
    }

    fn backup_file(&self, id: &str) -> PathBuf {
        self.backup_dir().join(format!("{id}.db"))
    }

    /// Newest first.
    pub fn backups(&self) -> Result<Vec<Backup>> {
        let backup = |file: fs::DirEntry| {
            let id = file.file_name().to_str()?.strip_suffix(".db")?.to_owned();
            let (made_at, reason) = id.split_once('-')?;
            Some(Backup {
                made_at: made_at.parse().ok()?,
                reason: Reason::from_key(reason)?,
                bytes: file.metadata().ok()?.len(),
                id,
            })
        };
        let mut backups: Vec<_> =
            fs::read_dir(self.backup_dir()).into_iter().flatten().flatten().filter_map(backup).collect();
        backups.sort_by_key(|backup| -backup.made_at);
        Ok(backups)
    }

    /// A copy gets its name only once it has been read back and found whole.
    pub fn back_up(&self, reason: Reason) -> Result<String> {
        fs::create_dir_all(self.backup_dir())?;
        let id = format!("{}-{}", now(), reason.key());
        let draft = self.backup_dir().join(format!("{id}.{}.part", std::process::id()));
        let copied = (|| {
            self.connection.execute("VACUUM INTO ?1", [draft.to_string_lossy()])?;
            verify(&Connection::open_with_flags(&draft, OpenFlags::SQLITE_OPEN_READ_ONLY)?)?;
            fs::OpenOptions::new().write(true).open(&draft)?.sync_all()?;
            Ok(fs::rename(&draft, self.backup_file(&id))?)
        })();
        if copied.is_err() {
            let _ = fs::remove_file(&draft);
        }
        copied.and_then(|()| self.thin()).map(|()| id)
    }

    pub(crate) fn back_up_daily(&self) -> Result<()> {
        if self.backups()?.first().is_none_or(|newest| now() - newest.made_at >= DAY) {
            self.back_up(Reason::Daily)?;
        }
        Ok(())
    }

    fn thin(&self) -> Result<()> {
        for backup in surplus(&self.backups()?, now()) {
            // Another process may be thinning too.
            let _ = fs::remove_file(self.backup_file(&backup.id));
        }
        let is_stale = |file: &fs::DirEntry| {
            file.metadata()
                .and_then(|it| it.modified())
                .is_ok_and(|time| time.elapsed().is_ok_and(|age| age.as_millis() as i64 > DAY))
        };
        for draft in fs::read_dir(self.backup_dir())?
            .flatten()
            .filter(|file| file.path().extension().is_some_and(|it| it == "part"))
            .filter(is_stale)
        {
            let _ = fs::remove_file(draft.path());
        }
        Ok(())
    }

    /// The backup, checked and migrated, in memory.
    fn load_backup(&self, id: &str) -> Result<Connection> {
        if self.backups()?.iter().all(|backup| backup.id != id) {
            return Err(refuse!("unknown-backup", id = id).at("id").into());
        }
        let load = || {
            let file = Connection::open_with_flags(self.backup_file(id), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
            verify(&file)?;
            let mut copy = Connection::open_in_memory()?;
            copy_database(&file, &mut copy)?;
            migrate(&mut copy, MIGRATIONS)?;
            Ok(copy)
        };
        // The live database is not at fault, so this must not read as damage to it.
        load().map_err(|error| match error {
            Error::Damaged(cause) => refuse!("backup-damaged", id = id, cause = cause).at("id").into(),
            other => other,
        })
    }

    pub fn newest_good_backup(&self, made_before: i64) -> Result<Option<Backup>> {
        Ok(self
            .backups()?
            .into_iter()
            .find(|backup| backup.made_at <= made_before && self.load_backup(&backup.id).is_ok()))
    }

    /// Copies into the live database, so that other processes that have it open see the restored state.
    pub fn restore(&mut self, id: &str) -> Result<()> {
        let restored = self.load_backup(id)?;
        self.back_up(Reason::Restore)?;
        // Revisions only ever rise, or caches would take the restored rules for ones that they know.
        let mut revisions = self.connection.prepare("SELECT scope, revision FROM revisions")?;
        for row in revisions.query_map([], |row| <(String, u32)>::try_from(row))? {
            let (scope, live) = row?;
            restored.execute(
                "UPDATE revisions SET revision = max(revision, ?2) + 1000 WHERE scope = ?1",
                params![scope, live],
            )?;
        }
        drop(revisions);
        restored.execute("DELETE FROM notes WHERE key = ?1", [Self::DAMAGE_NOTE])?;
        copy_database(&restored, &mut self.connection)
    }
}

fn copy_database(from: &Connection, to: &mut Connection) -> Result<()> {
    Ok(Copier::new(from, to)?.run_to_completion(i32::MAX, Duration::from_millis(10), None)?)
}

fn verify(connection: &Connection) -> Result<()> {
    if known_version(connection, MIGRATIONS).is_ok_and(|version| version == 0) {
        return Err(Error::Damaged("it is empty".into()));
    }
    faults(connection)?.into_iter().next().map_or(Ok(()), |fault| Err(Error::Damaged(fault)))
}

/// Besides the newest few and those made by hand, one a day stays for two weeks, one a week for three months, and then
/// one a month.
fn surplus(newest_first: &[Backup], now: i64) -> Vec<&Backup> {
    let mut periods = HashSet::new();
    let automatic = newest_first.iter().filter(|backup| backup.reason != Reason::Manual).skip(NEWEST_KEPT);
    let shares_period = |backup: &&Backup| {
        let days = match (now - backup.made_at) / DAY {
            ..14 => 1,
            14..91 => 7,
            _ => 30,
        };
        !periods.insert((days, backup.made_at / (days * DAY)))
    };
    automatic.filter(shares_period).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_years_of_backups_thin_to_a_few_dozen() {
        let now = 1000 * DAY;
        let made = |made_at, reason| Backup { id: String::new(), made_at, reason, bytes: 0 };
        let mut backups: Vec<_> = (0..1460).map(|step| made(now - step * DAY / 2, Reason::Daily)).collect();
        backups.push(made(now - 730 * DAY, Reason::Manual));
        let surplus = surplus(&backups, now);
        let kept: Vec<_> = backups.iter().filter(|backup| !surplus.contains(backup)).collect();
        assert!((45..60).contains(&kept.len()), "{}", kept.len());
        assert!(backups[..NEWEST_KEPT].iter().all(|backup| kept.contains(&backup)));
        assert_eq!(kept.last().unwrap().reason, Reason::Manual);
        assert!(kept.windows(2).all(|pair| pair[0].made_at - pair[1].made_at <= 31 * DAY));
    }
}
