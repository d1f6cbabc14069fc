//! Opening the database, whatever state it and the disk are in.

use std::time::Duration;

use hahmo_api::commands::BackupReason as Reason;
use rusqlite::{Connection, TransactionBehavior};
use web_time::Instant;

use crate::backups::{self, copy_database};
use crate::bundled::Bundled;
use crate::disk::{Database, Disk};
use crate::error::{Error, Result};
use crate::gate::Write;
use crate::migrations::{MIGRATIONS, known_version, migrate};
use crate::read::Read;
use crate::salvage::{Details, set_aside_if_damaged};

pub const BUSY_TIMEOUT: Duration = Duration::from_secs(20);
/// Left by the migration that began the lineage, which can be filled only in the present format.
const UNSTAMPED_NOTE: &str = "unstamped";

pub fn on_disk(disk: &dyn Disk, bundled: &Bundled) -> Result<Connection> {
    match prepared(disk, bundled) {
        Err(Error::Damaged(_)) if set_aside_if_damaged(disk, BUSY_TIMEOUT)? => prepared(disk, bundled),
        opened => opened,
    }
}

fn prepared(disk: &dyn Disk, bundled: &Bundled) -> Result<Connection> {
    let (mut connection, version) = connect(disk)?;

    if (1..MIGRATIONS.len()).contains(&version) {
        backups::make(disk, &connection, Reason::Migration)?;
    }
    let is_lost = version == 0 && !backups::list(disk).is_empty();
    if version < MIGRATIONS.len() {
        migrate(&mut connection, MIGRATIONS)?;
    }
    if is_lost {
        tracing::error!("the database is missing or empty, beside backups");
        Details::default().note(&connection, disk, "")?;
    }
    fill(&mut connection, bundled)?;
    Ok(connection)
}

/// With a rollback journal, `hahmo.db` is whole by itself after every write, and reading it needs no room on the disk.
fn connect(disk: &dyn Disk) -> Result<(Connection, usize)> {
    let start = Instant::now();
    loop {
        let connection = disk.connect(Database::Live)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        let version = known_version(&connection, MIGRATIONS)?;
        let pragmas = "PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON";
        match connection.execute_batch(pragmas).map_err(Error::from) {
            // Leaving version 1's write-ahead log needs the file alone, so two that start at once take turns.
            Err(Error::Busy) if start.elapsed() < BUSY_TIMEOUT => drop(connection),
            done => return done.map(|()| (connection, version)),
        }
        disk.give_way();
    }
}

/// Writes what a database of the present format may still lack. One that lacks nothing is not written to.
pub fn fill(connection: &mut Connection, bundled: &Bundled) -> Result<()> {
    let is_unstamped = |read: Read| Ok::<_, Error>(read.note(UNSTAMPED_NOTE)?.is_some());
    if !is_unstamped(Read(connection))? && !bundled.is_due(Read(connection))? {
        return Ok(());
    }
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    Write::run(&transaction, None, |write| {
        if bundled.is_due(write.read())? {
            write.take_bundled(bundled)?;
        }
        if is_unstamped(write.read())? {
            write.put_lineages(&write.read().lineages()?)?;
            write.set_note(UNSTAMPED_NOTE, None)?;
        }
        Ok(())
    })?;
    Ok(transaction.commit()?)
}

/// For when the disk takes nothing: a copy of what is there, or else a new database.
pub fn in_memory(disk: &dyn Disk, bundled: &Bundled) -> Result<Connection> {
    let mut memory = Connection::open_in_memory()?;
    if let Some(file) = disk.connect_without_writing()? {
        known_version(&file, MIGRATIONS)?;
        copy_database(&file, &mut memory)?;
    }
    migrate(&mut memory, MIGRATIONS)?;
    fill(&mut memory, bundled)?;
    Ok(memory)
}
