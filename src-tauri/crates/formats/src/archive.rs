//! ZIP files from outside.

use std::io::{self, Cursor, Read};

use hahmo_api::{Error, Result, refuse};
use zip::ZipArchive;

const MAX_UNPACKED_MEGABYTES: u64 = 100;

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn unreadable(cause: impl ToString) -> Error {
    refuse!("file-unreadable", cause = cause.to_string())
}

/// Opens a ZIP file whose contents stay within the limit.
pub fn open(bytes: &[u8]) -> Result<ZipArchive<Cursor<&[u8]>>> {
    let too_large = || refuse!("file-too-large-unpacked", max = MAX_UNPACKED_MEGABYTES);
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = MAX_UNPACKED_MEGABYTES << 20;
    if archive.decompressed_size().is_some_and(|size| size > room.into()) {
        return Err(too_large());
    }
    // The stated sizes may be false.
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(unreadable)?;
        let size = io::copy(&mut entry.take(room + 1), &mut io::sink()).map_err(unreadable)?;
        room = room.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(archive)
}
