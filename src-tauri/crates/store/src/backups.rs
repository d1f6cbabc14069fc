//! Verified, compressed copies of the whole database.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use hahmo_api::commands::BackupReason as Reason;
use hahmo_api::{Keyed, refuse};
use rusqlite::Connection;
use rusqlite::backup::{Backup as Copier, StepResult};
use tempfile::NamedTempFile;

use crate::error::{Error, Result};
use crate::folder::{Folder, create_private, make_private};
use crate::migrations::{MIGRATIONS, known_version, migrate};
use crate::read::{Read, now};
use crate::retention::{Backup, surplus};

const COMPRESSED: &str = ".db.gz";
/// As version 1 made them.
const PLAIN: &str = ".db";
const DRAFT: &str = ".part";
const DRAFT_LIFE: Duration = Duration::from_secs(24 * 60 * 60);
/// Between these, others can write.
const PAGES_AT_ONCE: i32 = 512;
/// Each write starts the copy over. After so many, writers wait for it.
const RESTARTS: u32 = 3;

/// A backup, checked and brought to the present format. The fields are dropped in this order.
pub struct Unpacked {
    pub connection: Connection,
    _file: NamedTempFile,
}

impl Folder {
    fn backup_file(&self, id: &str, ending: &str) -> PathBuf {
        self.backups().join(format!("{id}{ending}"))
    }

    fn draft(&self) -> io::Result<NamedTempFile> {
        tempfile::Builder::new().suffix(DRAFT).tempfile_in(self.backups())
    }

    /// Newest first.
    pub fn list_backups(&self) -> Vec<Backup> {
        let backup = |file: fs::DirEntry| {
            let name = file.file_name().into_string().ok()?;
            let id = name.strip_suffix(COMPRESSED).or(name.strip_suffix(PLAIN))?;
            let mut parts = id.split('-');
            Some(Backup {
                made_at: parts.next()?.parse().ok()?,
                reason: Reason::from_key(parts.next()?)?,
                number: parts.next().map_or(Ok(0), str::parse).ok()?,
                bytes: file.metadata().ok()?.len(),
                id: id.to_owned(),
            })
        };
        let mut backups: Vec<_> =
            fs::read_dir(self.backups()).into_iter().flatten().flatten().filter_map(backup).collect();
        backups.sort_by_key(|backup| std::cmp::Reverse((backup.number, backup.made_at)));
        backups.dedup_by(|one, other| one.id == other.id);
        backups
    }

    /// A copy gets its name only once it has been read back and found whole.
    pub fn back_up(&self, source: &Connection, reason: Reason) -> Result<String> {
        create_private(&self.backups())?;
        make_private(&self.backups());
        let draft = self.draft()?;
        let mut copy = open_scratch(draft.path())?;
        copy_in_turns(source, &mut copy)?;
        verify(&copy)?;
        drop(copy);
        let number = self.list_backups().first().map_or(0, |newest| newest.number) + 1;
        let id = format!("{}-{}-{number}", now(), reason.key());
        self.compress(draft.path(), &id)?;
        Ok(id)
    }

    fn compress(&self, plain: &Path, id: &str) -> io::Result<()> {
        let mut encoder = GzEncoder::new(self.draft()?, Compression::new(2));
        io::copy(&mut File::open(plain)?, &mut encoder)?;
        let packed = encoder.finish()?;
        packed.as_file().sync_all()?;
        packed.persist(self.backup_file(id, COMPRESSED))?;
        Ok(())
    }

    /// Another process may be doing the same, so a file that is gone is no fault.
    pub fn thin_backups(&self) {
        for backup in self.list_backups() {
            let plain = self.backup_file(&backup.id, PLAIN);
            if plain.exists() && self.compress(&plain, &backup.id).is_ok() {
                let _ = fs::remove_file(plain);
            }
        }
        for backup in surplus(&self.list_backups(), now()) {
            let _ = fs::remove_file(self.backup_file(&backup.id, COMPRESSED));
        }
        for file in fs::read_dir(self.backups()).into_iter().flatten().flatten() {
            let age = file.metadata().and_then(|it| it.modified()).ok().and_then(|time| time.elapsed().ok());
            if file.file_name().to_string_lossy().ends_with(DRAFT) && age > Some(DRAFT_LIFE) {
                let _ = fs::remove_file(file.path());
            }
        }
    }

    pub fn unpack_backup(&self, id: &str) -> Result<Unpacked> {
        if self.list_backups().iter().all(|backup| backup.id != id) {
            return Err(refuse!("unknown-backup", id = id).at("id").into());
        }
        // The live database is not at fault, so this must not read as damage to it.
        let damaged = |cause: String| Error::from(refuse!("backup-damaged", id = id, cause = cause).at("id"));
        let mut file = self.draft()?;
        let copied = match File::open(self.backup_file(id, COMPRESSED)) {
            Ok(packed) => io::copy(&mut GzDecoder::new(BufReader::new(packed)), &mut file),
            Err(_) => io::copy(&mut File::open(self.backup_file(id, PLAIN))?, &mut file),
        };
        copied
            .map_err(|error| if error.raw_os_error().is_some() { error.into() } else { damaged(error.to_string()) })?;
        let load = || {
            let mut connection = open_scratch(file.path())?;
            verify(&connection)?;
            migrate(&mut connection, MIGRATIONS)?;
            Ok(connection)
        };
        match load() {
            Err(Error::Damaged(cause)) => Err(damaged(cause)),
            loaded => Ok(Unpacked { connection: loaded?, _file: file }),
        }
    }
}

/// For a file that is of no use after a crash.
pub fn open_scratch(path: &Path) -> Result<Connection> {
    let connection = Connection::open(path)?;
    connection.execute_batch("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF")?;
    Ok(connection)
}

/// At one go. It waits for a lock no longer than any write does.
pub fn copy_database(from: &Connection, to: &mut Connection) -> Result<()> {
    match Copier::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(Error::Busy),
    }
}

fn copy_in_turns(from: &Connection, to: &mut Connection) -> Result<()> {
    let copier = Copier::new(from, to)?;
    let (mut left, mut restarts) = (i32::MAX, 0);
    loop {
        match copier.step(if restarts < RESTARTS { PAGES_AT_ONCE } else { -1 })? {
            StepResult::Done => return Ok(()),
            StepResult::More => thread::sleep(Duration::from_millis(2)),
            _ => return Err(Error::Busy),
        }
        restarts += u32::from(copier.progress().remaining >= left);
        left = copier.progress().remaining;
    }
}

/// A row that refers to a missing one is for Check to name. It does not make a copy useless.
fn verify(connection: &Connection) -> Result<()> {
    if known_version(connection, MIGRATIONS)? == 0 {
        return Err(Error::Damaged("it is empty".into()));
    }
    Read(connection).corruption()?.into_iter().next().map_or(Ok(()), |fault| Err(Error::Damaged(fault)))
}
