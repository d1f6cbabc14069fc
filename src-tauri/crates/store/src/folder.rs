//! The data folder's files.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::error::Error;

const PROBE_BYTES: usize = 64 << 10;

#[derive(Debug, Clone)]
pub struct Folder(pub PathBuf);

/// Tells a file from another that has taken its name.
pub type Identity = Option<(u64, u64)>;

impl Folder {
    pub const DATABASE: &str = "hahmo.db";

    pub fn database(&self) -> PathBuf {
        self.0.join(Self::DATABASE)
    }

    pub fn backups(&self) -> PathBuf {
        self.0.join("backups")
    }

    /// None if there is no database. The file is not opened, as closing it would drop SQLite's locks.
    pub fn identity(&self) -> Identity {
        let metadata = fs::metadata(self.database()).ok()?;
        cfg_select! {
            unix => {
                use std::os::unix::fs::MetadataExt;
                Some((metadata.dev(), metadata.ino()))
            }
            // There, an open file can be neither removed nor renamed.
            _ => metadata.is_file().then_some((0, 0)),
        }
    }

    /// Asks the disk itself, if the error does not say why it refused.
    pub fn explain(&self, error: Error) -> Error {
        let probe = || tempfile::tempfile_in(&self.0)?.write_all(&[0; PROBE_BYTES]);
        match error {
            Error::Disk(vague) if vague.kind() == io::ErrorKind::Other => Error::Disk(probe().err().unwrap_or(vague)),
            other => other,
        }
    }
}

/// A folder that was there already may be shared on purpose, and is left as it is.
pub fn create_private(dir: &Path) -> io::Result<()> {
    if !dir.is_dir() {
        fs::create_dir_all(dir)?;
        make_private(dir);
    }
    Ok(())
}

/// Closes a file or folder to other accounts, where the file system has such rights.
pub fn make_private(path: &Path) {
    #[cfg(unix)]
    if let Ok(metadata) = fs::metadata(path) {
        use std::os::unix::fs::PermissionsExt;
        let mode = metadata.permissions().mode();
        if mode & 0o077 != 0
            && let Err(error) = fs::set_permissions(path, fs::Permissions::from_mode(mode & 0o7700))
        {
            tracing::info!(%error, path = %path.display(), "it stays open to other accounts");
        }
    }
}
