//! The data folder's files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};
use tempfile::NamedTempFile;

use crate::disk::{Database, Disk, Draft, Filler, Identity, Spool};
use crate::error::{Error, Result};
use crate::read::now;

const LIVE: &str = "hahmo.db";
const CACHE: &str = "pokeapi-cache.db";
const DRAFT: &str = ".part";
const DRAFT_LIFE: Duration = Duration::from_secs(24 * 60 * 60);
const PROBE_BYTES: usize = 64 << 10;
/// A smaller spool needs no disk, which may be full.
const SPOOLED_IN_MEMORY: usize = 16 << 20;

#[derive(Debug, Clone)]
pub struct Folder(pub PathBuf);

impl Folder {
    fn live(&self) -> PathBuf {
        self.0.join(LIVE)
    }

    fn backups(&self) -> PathBuf {
        self.0.join("backups")
    }

    /// Also removes the drafts that a crash has left.
    fn draft_file(&self) -> io::Result<NamedTempFile> {
        for file in fs::read_dir(&self.0)?.flatten() {
            let age = file.metadata().and_then(|it| it.modified()).ok().and_then(|time| time.elapsed().ok());
            let name = file.file_name().to_string_lossy().into_owned();
            if name.starts_with(LIVE) && name.ends_with(DRAFT) && age > Some(DRAFT_LIFE) {
                let _ = fs::remove_file(file.path());
            }
        }
        tempfile::Builder::new().prefix(LIVE).suffix(DRAFT).tempfile_in(&self.0)
    }
}

impl Disk for Folder {
    fn connect(&self, database: Database) -> Result<Connection> {
        create_private(&self.0)?;
        let path = match database {
            Database::Live => self.live(),
            Database::Cache => self.0.join(CACHE),
        };
        let connection = Connection::open(&path)?;
        make_private(&path);
        Ok(connection)
    }

    fn connect_to_read(&self) -> Result<Connection> {
        Ok(Connection::open_with_flags(self.live(), OpenFlags::SQLITE_OPEN_READ_ONLY)?)
    }

    fn connect_without_writing(&self) -> Result<Option<Connection>> {
        if self.live_bytes() == 0 {
            return Ok(None);
        }
        // Without locks, and holding the file alone, SQLite reads a write-ahead log with no file of shared memory.
        let vfs = if cfg!(windows) { c"win32-none" } else { c"unix-none" };
        let file = Connection::open_with_flags_and_vfs(self.live(), OpenFlags::SQLITE_OPEN_READ_ONLY, vfs)?;
        file.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
        Ok(Some(file))
    }

    fn remove_cache(&self) -> Result<()> {
        match fs::remove_file(self.0.join(CACHE)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error.into()),
            _ => Ok(()),
        }
    }

    /// The file is not opened, as closing it would drop SQLite's locks.
    fn identity(&self) -> Identity {
        let metadata = fs::metadata(self.live()).ok()?;
        cfg_select! {
            unix => {
                use std::os::unix::fs::MetadataExt;
                Some((metadata.dev(), metadata.ino()))
            }
            // There, an open file can be neither removed nor renamed.
            _ => metadata.is_file().then_some((0, 0)),
        }
    }

    fn live_bytes(&self) -> u64 {
        self.live().metadata().map_or(0, |file| file.len())
    }

    fn draft(&self) -> Result<Box<dyn Draft>> {
        Ok(Box::new(DraftFile { file: self.draft_file()?, folder: self.clone() }))
    }

    fn aside_name(&self) -> String {
        format!("hahmo-damaged-{}.db", now())
    }

    fn spool(&self) -> Box<dyn Spool> {
        Box::new(tempfile::spooled_tempfile(SPOOLED_IN_MEMORY))
    }

    fn backup_files(&self) -> Vec<(String, u64)> {
        let named = |file: fs::DirEntry| Some((file.file_name().into_string().ok()?, file.metadata().ok()?.len()));
        fs::read_dir(self.backups()).into_iter().flatten().flatten().filter_map(named).collect()
    }

    fn write_backup(&self, name: &str, fill: Filler) -> Result<()> {
        create_private(&self.backups())?;
        make_private(&self.backups());
        // The folder may be a link to another disk, and a rename cannot cross disks.
        let mut file = Self(self.backups()).draft_file()?;
        fill(&mut file)?;
        file.as_file().sync_all()?;
        file.persist(self.backups().join(name)).map_err(io::Error::from)?;
        Ok(())
    }

    fn read_backup(&self, name: &str) -> Result<Box<dyn Read>> {
        Ok(Box::new(File::open(self.backups().join(name))?))
    }

    fn remove_backup(&self, name: &str) {
        let _ = fs::remove_file(self.backups().join(name));
    }

    /// Two processes that wait for each other must not wake together.
    fn give_way(&self) {
        std::thread::sleep(Duration::from_millis(2 + u64::from(std::process::id() % 10)));
    }

    fn explain(&self, error: Error) -> Error {
        let probe = || tempfile::tempfile_in(&self.0)?.write_all(&[0; PROBE_BYTES]);
        match error {
            Error::Disk(vague) if vague.kind() == io::ErrorKind::Other => Error::Disk(probe().err().unwrap_or(vague)),
            other => other,
        }
    }
}

struct DraftFile {
    file: NamedTempFile,
    folder: Folder,
}

impl Draft for DraftFile {
    fn connect(&self) -> Result<Connection> {
        Ok(Connection::open(self.file.path())?)
    }

    fn fill(&mut self, from: &mut dyn Read) -> io::Result<()> {
        io::copy(from, self.file.as_file_mut()).map(drop)
    }

    fn copy_to(&self, out: &mut dyn Write) -> io::Result<()> {
        io::copy(&mut self.file.reopen()?, out).map(drop)
    }

    fn go_live(self: Box<Self>, aside: &str) -> Result<()> {
        let Self { file, folder } = *self;
        file.as_file().sync_all()?;
        for suffix in ["-journal", "-wal", "-shm", ""] {
            let old = folder.0.join(format!("{LIVE}{suffix}"));
            if old.exists() {
                fs::rename(old, folder.0.join(format!("{aside}{suffix}")))?;
            }
        }
        file.persist(folder.live()).map_err(io::Error::from)?;
        Ok(())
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
#[cfg_attr(not(unix), expect(unused_variables))]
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
