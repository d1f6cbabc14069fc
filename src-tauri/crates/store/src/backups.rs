//! Verified, compressed copies of the whole database.

use std::io::{self, Read as _};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use hahmo_api::commands::BackupReason as Reason;
use hahmo_api::{Keyed, refuse};
use rusqlite::Connection;
use rusqlite::backup::{Backup as Copier, StepResult};

use crate::disk::{Disk, Draft, Filler};
use crate::error::{Error, Result};
use crate::migrations::{MIGRATIONS, known_version, migrate};
use crate::read::{Read, now};
use crate::retention::{Backup, surplus};

const COMPRESSED: &str = ".db.gz";
/// As version 1 made them.
const PLAIN: &str = ".db";
/// Between these, others can write.
const PAGES_AT_ONCE: i32 = 512;
/// Each write starts the copy over. After so many, writers wait for it.
const RESTARTS: u32 = 3;

/// A backup, checked and brought to the present format. The fields are dropped in this order.
pub struct Unpacked {
    pub connection: Connection,
    _file: Box<dyn Draft>,
}

/// Newest first.
pub fn list(disk: &dyn Disk) -> Vec<Backup> {
    let backup = |(name, bytes): (String, u64)| {
        let id = name.strip_suffix(COMPRESSED).or(name.strip_suffix(PLAIN))?;
        let mut parts = id.split('-');
        Some(Backup {
            made_at: parts.next()?.parse().ok()?,
            reason: Reason::from_key(parts.next()?)?,
            number: parts.next().map_or(Ok(0), str::parse).ok()?,
            bytes,
            id: id.to_owned(),
        })
    };
    let mut backups: Vec<_> = disk.backup_files().into_iter().filter_map(backup).collect();
    backups.sort_by_key(|backup| std::cmp::Reverse((backup.number, backup.made_at)));
    backups.dedup_by(|one, other| one.id == other.id);
    backups
}

/// A copy gets its name only once it has been read back and found whole.
pub fn make(disk: &dyn Disk, source: &Connection, reason: Reason) -> Result<String> {
    let draft = disk.draft()?;
    let mut copy = open_scratch(&*draft)?;
    copy_in_turns(disk, source, &mut copy)?;
    verify(&copy)?;
    drop(copy);
    let number = list(disk).first().map_or(0, |newest| newest.number) + 1;
    let id = format!("{}-{}-{number}", now(), reason.key());
    compress(disk, &id, &mut |out| draft.copy_to(out))?;
    Ok(id)
}

fn compress(disk: &dyn Disk, id: &str, fill: Filler) -> Result<()> {
    disk.write_backup(&format!("{id}{COMPRESSED}"), &mut |out| {
        let mut encoder = GzEncoder::new(out, Compression::new(2));
        fill(&mut encoder)?;
        encoder.try_finish()
    })
}

pub fn thin(disk: &dyn Disk) {
    for backup in list(disk) {
        let name = format!("{}{PLAIN}", backup.id);
        if let Ok(mut plain) = disk.read_backup(&name)
            && compress(disk, &backup.id, &mut |out| io::copy(&mut plain, out).map(drop)).is_ok()
        {
            drop(plain);
            disk.remove_backup(&name);
        }
    }
    for backup in surplus(&list(disk), now()) {
        disk.remove_backup(&format!("{}{COMPRESSED}", backup.id));
    }
}

pub fn unpack(disk: &dyn Disk, id: &str) -> Result<Unpacked> {
    if list(disk).iter().all(|backup| backup.id != id) {
        return Err(refuse!("unknown-backup", id = id).at("id").into());
    }
    // The live database is not at fault, so this must not read as damage to it.
    let damaged = |cause: String| Error::from(refuse!("backup-damaged", id = id, cause = cause).at("id"));
    let mut file = disk.draft()?;
    let filled = match disk.read_backup(&format!("{id}{COMPRESSED}")) {
        Ok(packed) => file.fill(GzDecoder::new(packed).by_ref()),
        Err(_) => file.fill(&mut disk.read_backup(&format!("{id}{PLAIN}"))?),
    };
    filled.map_err(|error| match error.kind() {
        io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData | io::ErrorKind::UnexpectedEof => {
            damaged(error.to_string())
        }
        _ => error.into(),
    })?;
    let load = || {
        let mut connection = open_scratch(&*file)?;
        verify(&connection)?;
        migrate(&mut connection, MIGRATIONS)?;
        Ok(connection)
    };
    match load() {
        Err(Error::Damaged(cause)) => Err(damaged(cause)),
        loaded => Ok(Unpacked { connection: loaded?, _file: file }),
    }
}

/// For a file that is of no use after a crash.
pub fn open_scratch(draft: &dyn Draft) -> Result<Connection> {
    let connection = draft.connect()?;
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

fn copy_in_turns(disk: &dyn Disk, from: &Connection, to: &mut Connection) -> Result<()> {
    let copier = Copier::new(from, to)?;
    let (mut left, mut restarts) = (i32::MAX, 0);
    loop {
        match copier.step(if restarts < RESTARTS { PAGES_AT_ONCE } else { -1 })? {
            StepResult::Done => return Ok(()),
            StepResult::More => disk.give_way(),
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
