use std::io;

use hahmo_api::{Message, msg};
use rusqlite::ErrorCode;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The file's own structure is broken.
    #[error("the database is damaged: {0}")]
    Damaged(String),
    /// One stored thing is.
    #[error("{0}")]
    Unreadable(String),
    #[error("the database has format {found}, and this version reads up to {known}")]
    Newer { found: u32, known: u32 },
    #[error("the database file was removed or replaced")]
    Moved,
    #[error("another program keeps the database locked")]
    Busy,
    /// The disk refused. SQLite seldom says why.
    #[error("{0}")]
    Disk(io::Error),
    #[error(transparent)]
    Sqlite(rusqlite::Error),
    /// The caller's own reason for giving a write up.
    #[error(transparent)]
    Refused(#[from] hahmo_api::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Disk(error)
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged(error.to_string()),
            Some(ErrorCode::DatabaseBusy) => Self::Busy,
            Some(ErrorCode::DiskFull) => Self::Disk(io::ErrorKind::StorageFull.into()),
            Some(
                ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::SystemIoFailure | ErrorCode::PermissionDenied,
            ) => Self::Disk(io::Error::other(error)),
            _ => Self::Sqlite(error),
        }
    }
}

pub fn disk_trouble(error: &io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => msg!("disk-full"),
        io::ErrorKind::ReadOnlyFilesystem => msg!("disk-read-only"),
        io::ErrorKind::PermissionDenied => msg!("disk-forbidden"),
        _ => msg!("disk-failed", cause = error.to_string()),
    }
}

impl From<Error> for hahmo_api::Error {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused(error) => error,
            Error::Newer { found, known } => Self::failure(msg!("database-newer", found = found, known = known)),
            Error::Disk(error) => Self::failure(disk_trouble(&error)),
            Error::Busy => Self::failure(msg!("database-busy")),
            other => Self::failure(msg!("database-failed", cause = other.to_string())),
        }
    }
}
