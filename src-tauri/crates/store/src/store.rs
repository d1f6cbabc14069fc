//! The open database. It follows its file when that is removed, replaced or damaged.

use std::sync::Arc;

use hahmo_api::commands::BackupReason as Reason;
use hahmo_api::{Message, msg};
use rusqlite::{Connection, MAIN_DB, TransactionBehavior};

use crate::backups;
use crate::bundled::Bundled;
use crate::disk::{Disk, Identity};
use crate::error::{Error, Result, disk_trouble};
use crate::gate::Write;
use crate::migrations::{MIGRATIONS, known_version};
use crate::open::{self, BUSY_TIMEOUT};
use crate::read::Read;
use crate::salvage::set_aside_if_damaged;

pub struct Store {
    pub(crate) connection: Connection,
    pub(crate) disk: Arc<dyn Disk>,
    pub(crate) bundled: Bundled,
    identity: Identity,
    /// Why the disk took nothing at the start. The connection is then to a copy in memory, which takes no writes.
    pub(crate) unwritable: Option<Message>,
    pub(crate) backup_failure: Option<Message>,
    reopenings: u32,
}

impl Store {
    pub fn open(disk: Arc<dyn Disk>, bundled: Bundled) -> Result<Self> {
        let (connection, unwritable) = match open::on_disk(&*disk, &bundled).map_err(|error| disk.explain(error)) {
            Ok(connection) => (connection, None),
            Err(Error::Disk(cause)) => {
                tracing::warn!(%cause, "nothing can be stored");
                (open::in_memory(&*disk, &bundled)?, Some(disk_trouble(&cause)))
            }
            Err(other) => return Err(other),
        };
        Ok(Self {
            connection,
            identity: disk.identity(),
            disk,
            bundled,
            unwritable,
            backup_failure: None,
            reopenings: 0,
        })
    }

    /// It has the rules and settings of another store's [`Store::rules_image`], and refuses every write as `disk` does.
    pub fn replica(disk: Arc<dyn Disk>, bundled: Bundled, image: &[u8]) -> Result<Self> {
        let mut connection = Connection::open_in_memory()?;
        connection.deserialize_read_exact(MAIN_DB, image, image.len(), true)?;
        let unwritable = Some(msg!("database-busy"));
        Ok(Self { connection, identity: None, disk, bundled, unwritable, backup_failure: None, reopenings: 0 })
    }

    /// The file of a database that has only the rules and the settings.
    pub fn rules_image(&mut self) -> Result<Vec<u8>> {
        self.connection.execute_batch("ATTACH ':memory:' AS image")?;
        let mut copy = || {
            for table in ["entries", "bundled", "profiles", "settings", "notes", "revisions"] {
                self.connection.execute(&format!("CREATE TABLE image.{table} AS SELECT * FROM main.{table}"), [])?;
            }
            for table in ["history", "steps", "receipts"] {
                self.connection
                    .execute(&format!("CREATE TABLE image.{table} AS SELECT * FROM main.{table} LIMIT 0"), [])?;
            }
            Ok(self.connection.serialize("image")?.to_vec())
        };
        let image = copy();
        self.connection.execute_batch("DETACH image")?;
        image
    }

    /// Rises when another file takes the database's place. Its revisions say nothing of the earlier one's.
    pub fn reopenings(&self) -> u32 {
        self.reopenings
    }

    fn reopen(&mut self) -> Result<()> {
        let connection = open::on_disk(&*self.disk, &self.bundled).map_err(|error| self.disk.explain(error))?;
        (self.connection, self.identity, self.unwritable) = (connection, self.disk.identity(), None);
        self.reopenings += 1;
        Ok(())
    }

    /// A file may also be overwritten where it is, by an empty or an older one.
    fn check_file(disk: &dyn Disk, identity: Identity, connection: &Connection) -> Result<()> {
        if disk.identity() == identity && known_version(connection, MIGRATIONS)? == MIGRATIONS.len() {
            Ok(())
        } else {
            Err(Error::Moved)
        }
    }

    /// Damage or another file can show at any query. `work` is then done once more, on the file that is there now.
    pub fn attempt<T>(&mut self, mut work: impl FnMut(&mut Self) -> Result<T>) -> Result<T> {
        let is_in_memory = self.unwritable.is_some();
        let checked =
            if is_in_memory { Ok(()) } else { Self::check_file(&*self.disk, self.identity, &self.connection) };
        let outcome = match checked.and_then(|()| work(self)) {
            Err(Error::Moved) => self.follow_file().and_then(|()| work(self)),
            Err(Error::Damaged(cause)) if !is_in_memory => self.recover(cause).and_then(|()| work(self)),
            outcome => outcome,
        };
        outcome.map_err(|error| self.disk.explain(error))
    }

    fn follow_file(&mut self) -> Result<()> {
        tracing::warn!("the database file was removed or replaced");
        // A removed file can still be read here, and soon nowhere.
        if self.disk.identity().is_none()
            && let Err(error) = backups::make(&*self.disk, &self.connection, Reason::Daily)
        {
            tracing::warn!(%error, "the removed database could not be backed up");
        }
        self.reopen()
    }

    fn recover(&mut self, cause: String) -> Result<()> {
        // Only Unix moves a file that is open.
        self.connection = Connection::open_in_memory()?;
        let was_damaged = set_aside_if_damaged(&*self.disk, BUSY_TIMEOUT)?;
        let is_same_file = self.disk.identity() == self.identity;
        self.reopen()?;
        if !was_damaged && is_same_file { Err(Error::Damaged(cause)) } else { Ok(()) }
    }

    /// Runs queries against one state of the database, whatever other processes write meanwhile.
    pub fn read<T>(&self, queries: impl FnOnce(Read) -> Result<T>) -> Result<T> {
        let transaction = self.connection.unchecked_transaction()?;
        queries(Read(&transaction))
    }

    /// There may be room on the disk by now.
    pub(crate) fn reach_disk(&mut self) -> Result<()> {
        if self.unwritable.is_some() { self.reopen() } else { Ok(()) }
    }

    /// All of `work` is stored, or none of it. Without a label it cannot be undone.
    pub fn write<T>(&mut self, label: Option<&Message>, work: impl FnOnce(&mut Write) -> Result<T>) -> Result<T> {
        self.reach_disk()?;
        let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        Self::check_file(&*self.disk, self.identity, &transaction)?;
        let value = Write::run(&transaction, label, work)?;
        transaction.commit()?;
        // The write is confirmed only if it is in the file that has the name.
        if self.disk.identity() == self.identity { Ok(value) } else { Err(Error::Moved) }
    }
}
