//! The one seam for files: a folder natively, and the browser's own file system in the web app. What is stored, and
//! when, does not belong here.

use std::io::{self, Read, Seek, Write};

use rusqlite::Connection;

use crate::error::{Error, Result};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Database {
    Live,
    Cache,
}

/// Tells a file from another that has taken its name. None if there is no file.
pub type Identity = Option<(u64, u64)>;

/// Writes a file's content.
pub type Filler<'a> = &'a mut dyn FnMut(&mut dyn Write) -> io::Result<()>;

pub trait Disk: Send + Sync {
    /// Creates the file if it is missing.
    fn connect(&self, database: Database) -> Result<Connection>;
    /// To the live database, beside the store's own.
    fn connect_to_read(&self) -> Result<Connection>;
    /// For when the disk takes nothing, not even a lock. None if there is no database.
    fn connect_without_writing(&self) -> Result<Option<Connection>>;
    fn remove_cache(&self) -> Result<()>;
    fn identity(&self) -> Identity;
    fn live_bytes(&self) -> u64;

    fn draft(&self) -> Result<Box<dyn Draft>>;
    /// What the live file is to be called once it is set aside.
    fn aside_name(&self) -> String;
    fn spool(&self) -> Box<dyn Spool>;

    /// Each one's name and size.
    fn backup_files(&self) -> Vec<(String, u64)>;
    /// The file gets its name only once it is whole.
    fn write_backup(&self, name: &str, fill: Filler) -> Result<()>;
    fn read_backup(&self, name: &str) -> Result<Box<dyn Read>>;
    /// Another process may have been quicker, so a failure is no fault.
    fn remove_backup(&self, name: &str);

    /// Pauses, so that other processes can write.
    fn give_way(&self) {}

    /// Asks the disk itself, if the error does not say why it refused.
    fn explain(&self, error: Error) -> Error {
        error
    }
}

/// A database file that is removed when this is dropped.
pub trait Draft {
    fn connect(&self) -> Result<Connection>;
    /// These three need its connection closed.
    fn fill(&mut self, from: &mut dyn Read) -> io::Result<()>;
    fn copy_to(&self, out: &mut dyn Write) -> io::Result<()>;
    /// Sets the live database aside under that name, and takes its place.
    fn go_live(self: Box<Self>, aside: &str) -> Result<()>;
}

/// Room for a file on its way to or from the user.
pub trait Spool: Read + Write + Seek + Send {}

impl<T: Read + Write + Seek + Send> Spool for T {}
