//! Opening, migrating, checking, and setting a damaged file aside.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use rusqlite::{Connection, TransactionBehavior};

use crate::{Error, Reason, Result, Store, now};

const FILE: &str = "hahmo.db";
const BUSY_TIMEOUT: Duration = Duration::from_secs(30);
/// Only ever appended to: a database's `user_version` is how many of them it has had.
pub(crate) const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql")];

impl Store {
    /// The note that holds the name of a damaged file that was set aside, until the user has dealt with it.
    pub const DAMAGE_NOTE: &str = "damaged_file";

    pub fn open(dir: &Path) -> Result<Self> {
        fs::create_dir_all(dir)?;
        match Self::open_with(dir, MIGRATIONS) {
            Err(Error::Damaged(_)) => Self::start_afresh(dir),
            opened => opened,
        }
    }

    fn open_with(dir: &Path, migrations: &[&str]) -> Result<Self> {
        let connection = Connection::open(dir.join(FILE))?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        let version = known_version(&connection, migrations)?;
        use_write_ahead_log(&connection)?;
        connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")?;
        let mut store = Self { connection, dir: dir.to_owned() };
        if (1..migrations.len()).contains(&version) {
            store.back_up(Reason::Migration)?;
        }
        if version < migrations.len() {
            migrate(&mut store.connection, migrations)?;
        }
        Ok(store)
    }

    /// For damage that shows only when the page that has it is read.
    pub fn set_aside(&mut self) -> Result<()> {
        drop(std::mem::replace(&mut self.connection, Connection::open_in_memory()?));
        *self = Self::start_afresh(&self.dir)?;
        Ok(())
    }

    fn start_afresh(dir: &Path) -> Result<Self> {
        let aside = format!("hahmo-damaged-{}.db", now());
        for suffix in ["-wal", "-shm", ""] {
            let file = dir.join(format!("{FILE}{suffix}"));
            if file.exists() {
                fs::rename(file, dir.join(format!("{aside}{suffix}")))?;
            }
        }
        let store = Self::open_with(dir, MIGRATIONS)?;
        store.connection.execute("INSERT OR REPLACE INTO notes VALUES (?1, ?2)", [Self::DAMAGE_NOTE, &aside])?;
        Ok(store)
    }

    pub fn file(&self) -> PathBuf {
        self.dir.join(FILE)
    }

    /// What SQLite finds wrong with the file and its foreign keys.
    pub fn faults(&self) -> Result<Vec<String>> {
        faults(&self.connection)
    }
}

pub(crate) fn known_version(connection: &Connection, migrations: &[&str]) -> Result<usize> {
    let found: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let known = migrations.len() as u32;
    if found > known { Err(Error::Newer { found, known }) } else { Ok(found as usize) }
}

/// This switch ignores the busy timeout, so two processes that start at once take turns here.
fn use_write_ahead_log(connection: &Connection) -> Result<()> {
    let pause = Duration::from_millis(10);
    for _ in 0..BUSY_TIMEOUT.as_millis() / pause.as_millis() {
        match connection.pragma_update(None, "journal_mode", "WAL").map_err(Error::from) {
            Err(Error::Busy) => thread::sleep(pause),
            done => return done,
        }
    }
    Err(Error::Busy)
}

pub(crate) fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another process may have got here first.
    for sql in &migrations[known_version(&transaction, migrations)?..] {
        transaction.execute_batch(sql)?;
    }
    transaction.pragma_update(None, "user_version", migrations.len() as u32)?;
    Ok(transaction.commit()?)
}

pub(crate) fn faults(connection: &Connection) -> Result<Vec<String>> {
    let lines =
        |sql| connection.prepare(sql)?.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<Vec<String>>>();
    let mut faults = lines("PRAGMA integrity_check")?;
    faults.retain(|line| line != "ok");
    faults.extend(lines(
        "SELECT 'a row of ' || \"table\" || ' refers to a missing row of ' || parent FROM pragma_foreign_key_check",
    )?);
    Ok(faults)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn version(dir: &Path) -> u32 {
        Connection::open(dir.join(FILE)).unwrap().pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
    }

    fn with_next(sql: &'static str) -> Vec<&'static str> {
        [MIGRATIONS, &[sql]].concat()
    }

    #[test]
    fn a_migration_runs_after_a_backup() {
        let dir = tempfile::tempdir().unwrap();
        drop(Store::open(dir.path()).unwrap());
        let store = Store::open_with(dir.path(), &with_next("CREATE TABLE later (x)")).unwrap();
        assert_eq!(store.backups().unwrap()[0].reason, Reason::Migration);
        assert_eq!(version(dir.path()) as usize, MIGRATIONS.len() + 1);
    }

    #[test]
    fn a_failed_migration_changes_nothing() {
        let dir = tempfile::tempdir().unwrap();
        drop(Store::open(dir.path()).unwrap());
        assert!(Store::open_with(dir.path(), &with_next("DELETE FROM profiles; NONSENSE")).is_err());
        assert_eq!(Store::open(dir.path()).unwrap().read(|read| read.profiles()).unwrap().len(), 3);
    }

    #[test]
    fn a_newer_database_is_refused_untouched() {
        let dir = tempfile::tempdir().unwrap();
        drop(Store::open_with(dir.path(), &with_next("CREATE TABLE later (x)")).unwrap());
        let before = fs::read(dir.path().join(FILE)).unwrap();
        assert!(matches!(Store::open(dir.path()), Err(Error::Newer { .. })));
        assert_eq!(fs::read(dir.path().join(FILE)).unwrap(), before);
    }

    #[test]
    fn a_damaged_file_is_set_aside_whole() {
        let dir = tempfile::tempdir().unwrap();
        let rubbish = b"years of homebrew, garbled".repeat(400);
        fs::write(dir.path().join(FILE), &rubbish).unwrap();
        let aside = Store::open(dir.path()).unwrap().read(|read| read.note(Store::DAMAGE_NOTE)).unwrap().unwrap();
        assert_eq!(fs::read(dir.path().join(aside)).unwrap(), rubbish);
    }
}
