//! The store's files in the browser. Slots are few, so the backups are rows of one archive.

use std::io::{self, Cursor, Read, Write};
use std::rc::Rc;

use hahmo_store::{Database, Disk, Draft, Filler, Identity, Result, Spool};
use rusqlite::{Connection, OpenFlags, params};
use sqlite_wasm_rs::vfs::VfsFilesManager;
use sqlite_wasm_rs::vfs::transfer::DbTransfer;
use sqlite_wasm_vfs::sahpool::OpfsSAHPoolUtil;

use crate::pool::{io_error, pool};

const ARCHIVE: &str = "backups.db";
const CACHE: &str = "pokeapi-cache.db";
const DRAFT: &str = "draft-";
const PIECE_BYTES: usize = 1 << 20;

pub struct Opfs;

fn names() -> Vec<String> {
    pool().ok().and_then(|pool| pool.names().ok()).unwrap_or_default()
}

/// A file cannot be renamed, so the live one is that with the highest number.
fn generation_of(name: &str) -> Option<u64> {
    name.strip_prefix("hahmo-")?.strip_suffix(".db")?.parse().ok()
}

fn generation() -> Option<u64> {
    names().iter().filter_map(|name| generation_of(name)).max()
}

fn name_of(generation: u64) -> String {
    format!("hahmo-{generation}.db")
}

fn live() -> String {
    name_of(generation().unwrap_or(1))
}

/// With its journal.
fn remove(name: &str) -> Result<()> {
    for file in [name, &format!("{name}-journal")] {
        pool()?.remove(file).map_err(io_error)?;
    }
    Ok(())
}

/// Frees the slots of the drafts that a crash has left.
pub fn tidy() {
    for name in names().iter().filter(|name| name.starts_with(DRAFT)) {
        let _ = remove(name);
    }
}

/// Without the pool, SQLite would make the file in memory and say nothing.
fn open(name: &str, flags: OpenFlags) -> Result<Connection> {
    pool()?;
    Ok(Connection::open_with_flags(name, flags)?)
}

fn archive() -> Result<Connection> {
    let connect = || -> Result<Connection> {
        let archive = open(ARCHIVE, OpenFlags::default())?;
        if archive.prepare("SELECT 1 FROM files").is_err() {
            archive.execute_batch(
                "PRAGMA auto_vacuum = FULL; CREATE TABLE files (name TEXT PRIMARY KEY, bytes BLOB NOT NULL)",
            )?;
        }
        Ok(archive)
    };
    match connect() {
        Err(hahmo_store::Error::Damaged(_)) => remove(ARCHIVE).and_then(|()| connect()),
        connected => connected,
    }
}

/// Damage to the archive must not read as damage to the live database.
fn of_archive(error: rusqlite::Error) -> hahmo_store::Error {
    match error.into() {
        hahmo_store::Error::Damaged(cause) => io::Error::other(cause).into(),
        other => other,
    }
}

impl Disk for Opfs {
    fn connect(&self, database: Database) -> Result<Connection> {
        let name = match database {
            Database::Live => live(),
            Database::Cache => CACHE.to_owned(),
        };
        let connection = open(&name, OpenFlags::default())?;
        // The page's Web Lock keeps others out, and this spares each write two syncs.
        connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
        Ok(connection)
    }

    fn connect_to_read(&self) -> Result<Connection> {
        open(&live(), OpenFlags::SQLITE_OPEN_READ_ONLY)
    }

    fn connect_without_writing(&self) -> Result<Option<Connection>> {
        (self.live_bytes() > 0).then(|| self.connect_to_read()).transpose()
    }

    fn remove_cache(&self) -> Result<()> {
        remove(CACHE)
    }

    fn identity(&self) -> Identity {
        generation().map(|generation| (0, generation))
    }

    fn live_bytes(&self) -> u64 {
        let sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        let bytes =
            self.connect_to_read().ok().and_then(|live| live.query_row(sql, [], |row| row.get::<_, i64>(0)).ok());
        bytes.map_or(0, i64::unsigned_abs)
    }

    fn draft(&self) -> Result<Box<dyn Draft>> {
        let name = format!("{DRAFT}{}.db", uuid::Uuid::new_v4().simple());
        Ok(Box::new(DraftFile { pool: pool()?, name }))
    }

    fn aside_name(&self) -> String {
        live()
    }

    fn spool(&self) -> Box<dyn Spool> {
        Box::new(Cursor::new(Vec::new()))
    }

    fn backup_files(&self) -> Vec<(String, u64)> {
        let list = || -> Result<_> {
            let archive = open(ARCHIVE, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            let mut query = archive.prepare("SELECT name, length(bytes) FROM files")?;
            let files = query.query_map([], |row| Ok((row.get(0)?, row.get::<_, u32>(1)?.into())))?;
            Ok(files.map_while(std::result::Result::ok).collect())
        };
        list().unwrap_or_default()
    }

    fn write_backup(&self, name: &str, fill: Filler) -> Result<()> {
        let mut bytes = Vec::new();
        fill(&mut bytes)?;
        archive()?.execute("INSERT OR REPLACE INTO files VALUES (?1, ?2)", params![name, bytes]).map_err(of_archive)?;
        Ok(())
    }

    fn read_backup(&self, name: &str) -> Result<Box<dyn Read>> {
        let bytes =
            archive()?.query_row("SELECT bytes FROM files WHERE name = ?1", [name], |row| row.get::<_, Vec<u8>>(0));
        Ok(Box::new(Cursor::new(bytes.map_err(of_archive)?)))
    }

    fn remove_backup(&self, name: &str) {
        if let Ok(archive) = archive() {
            let _ = archive.execute("DELETE FROM files WHERE name = ?1", [name]);
        }
    }
}

struct DraftFile {
    pool: Rc<OpfsSAHPoolUtil>,
    name: String,
}

impl Draft for DraftFile {
    fn connect(&self) -> Result<Connection> {
        open(&self.name, OpenFlags::default())
    }

    fn fill(&mut self, from: &mut dyn Read) -> io::Result<()> {
        let mut bytes = Vec::new();
        from.read_to_end(&mut bytes)?;
        self.pool.import_db_unchecked(&self.name, &bytes).map_err(io_error)
    }

    fn copy_to(&self, out: &mut dyn Write) -> io::Result<()> {
        let (mut file, mut piece) = (self.pool.begin_export(&self.name).map_err(io_error)?, vec![0; PIECE_BYTES]);
        loop {
            match file.read(&mut piece).map_err(io_error)? {
                0 => return Ok(()),
                count => out.write_all(&piece[..count])?,
            }
        }
    }

    /// The new file gets its name last, so a crash leaves one or the other live. Only the newest one set aside stays.
    fn go_live(self: Box<Self>, aside: &str) -> Result<()> {
        for older in names().iter().filter(|name| generation_of(name).is_some() && *name != aside) {
            remove(older)?;
        }
        let bytes = self.pool.export_db(&self.name).map_err(io_error)?;
        self.pool.import_db(&name_of(generation().unwrap_or(0) + 1), &bytes).map_err(io_error)?;
        self.pool.remove(&format!("{aside}-journal")).map_err(io_error)?;
        Ok(())
    }
}

impl Drop for DraftFile {
    fn drop(&mut self) {
        let _ = self.pool.remove(&self.name);
    }
}
