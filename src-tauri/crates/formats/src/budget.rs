//! What a file may hold. Each limit is checked before the memory is taken, as a small file can stand for a huge table.

use hahmo_api::commands::MAX_FILE_MEGABYTES;
use hahmo_api::{Error, ErrorClass, Message, Result, msg};

pub const MAX_ROWS: usize = 100_000;
pub const MAX_COLUMNS: usize = 500;
const MAX_CELLS: usize = 3_000_000;
const MAX_TEXT_MEGABYTES: usize = 50;
const MAX_LINES: usize = 1_000_000;
const MAX_OBJECTS: usize = 400_000;

pub fn too_large(message: Message) -> Error {
    Error::from(message).of_class(ErrorClass::TooLarge)
}

fn too_many_cells() -> Error {
    msg!("too-many-cells", max = MAX_CELLS).into()
}

pub fn check_length(bytes: usize) -> Result<()> {
    if bytes > MAX_FILE_MEGABYTES << 20 {
        return Err(too_large(msg!("file-too-large", max = MAX_FILE_MEGABYTES)));
    }
    Ok(())
}

/// Counts the signs at which a reader would start a new line, cell, list or object.
pub fn check_text(text: &str) -> Result<()> {
    let count = |signs: &[u8]| text.bytes().filter(|byte| signs.contains(byte)).count();
    if count(b",;|\t") > MAX_CELLS || count(b"[") > MAX_LINES {
        return Err(too_many_cells());
    }
    if count(b"{") > MAX_OBJECTS {
        return Err(msg!("too-many-rows", max = MAX_ROWS).into());
    }
    Ok(())
}

pub fn check_lines(text: &str) -> Result<()> {
    if text.lines().nth(MAX_LINES).is_some() {
        return Err(msg!("too-many-lines", max = MAX_LINES).into());
    }
    Ok(())
}

/// The cells and the text that have been read.
#[derive(Default, Clone)]
pub struct Budget {
    cells: usize,
    bytes: usize,
}

impl Budget {
    pub fn spend(&mut self, cells: usize, bytes: usize) -> Result<()> {
        self.cells = self.cells.saturating_add(cells);
        self.bytes = self.bytes.saturating_add(bytes);
        if self.cells > MAX_CELLS {
            return Err(too_many_cells());
        }
        if self.bytes > MAX_TEXT_MEGABYTES << 20 {
            return Err(msg!("too-much-text", max = MAX_TEXT_MEGABYTES).into());
        }
        Ok(())
    }
}
