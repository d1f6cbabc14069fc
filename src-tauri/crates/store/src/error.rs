use hahmo_api::msg;
use rusqlite::ErrorCode;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the database is damaged: {0}")]
    Damaged(String),
    #[error("the database has format {found}, and this version reads up to {known}")]
    Newer { found: u32, known: u32 },
    #[error("the disk is full")]
    DiskFull,
    #[error("another program keeps the database locked")]
    Busy,
    #[error(transparent)]
    Sqlite(rusqlite::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    /// The caller's own reason for giving a write up.
    #[error(transparent)]
    Refused(#[from] hahmo_api::Error),
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged(error.to_string()),
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::DatabaseBusy) => Self::Busy,
            _ => Self::Sqlite(error),
        }
    }
}

impl From<Error> for hahmo_api::Error {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused(error) => error,
            Error::Newer { found, known } => Self::failure(msg!("database-newer", found = found, known = known)),
            Error::DiskFull => Self::failure(msg!("disk-full")),
            Error::Busy => Self::failure(msg!("database-busy")),
            other => Self::failure(msg!("database-failed", cause = other.to_string())),
        }
    }
}
