//! Rule tables as people save them. A file becomes a grid of text, its columns get their fields, and each line becomes
//! the cells of a row.

pub mod cells;
mod columns;
mod delimited;
mod export;
mod header_line;
mod headers;
mod json;
mod layouts;
mod lists;
mod markdown;
mod records;
mod requirement;
mod rule_columns;
mod text;
mod workbook;

use std::collections::BTreeMap;

use hahmo_api::tables::Kind;
use hahmo_api::{Message, Result, refuse};

pub use export::export;
pub use headers::{field_for, mappable_fields};
pub use records::{Record, Table};
pub(crate) use text::{decode, unwrap};

use crate::archive;
use headers::Headers;

pub const MAX_ROWS: usize = 100_000;
const MAX_COLUMNS: usize = 500;

#[derive(Default)]
struct Grid {
    lines: Vec<Line>,
    /// The first line is certainly the header.
    headed: bool,
    warnings: Vec<Message>,
}

struct Line {
    /// In the file, from 1.
    number: usize,
    cells: Vec<String>,
}

impl Grid {
    /// Blank lines are left out.
    fn push(&mut self, number: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Result<()> {
        let mut cells: Vec<_> = cells.into_iter().map(|cell| trim(cell.as_ref()).to_owned()).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        if cells.len() > MAX_COLUMNS {
            return Err(refuse!("too-many-columns", line = number, max = MAX_COLUMNS));
        }
        // A title and a header may stand above the rows.
        if self.lines.len() > MAX_ROWS + header_line::HEADER_SEARCH {
            return Err(refuse!("too-many-rows", max = MAX_ROWS));
        }
        self.lines.extend((!cells.is_empty()).then_some(Line { number, cells }));
        Ok(())
    }
}

fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}'))
}

/// `mapping` gives fields to columns by their headers or numbers, in place of the usual guess.
pub fn read(kind: Kind, bytes: &[u8], mapping: &BTreeMap<String, String>) -> Result<Table> {
    archive::check_size(bytes)?;
    let headers = Headers::new(kind, mapping)?;
    let grid =
        if workbook::is_one(bytes) { workbook::read(bytes, &headers)? } else { read_text(&decode(bytes)?, &headers)? };
    Table::new(layouts::straighten(grid, &headers), &headers)
}

fn read_text(text: &str, headers: &Headers) -> Result<Grid> {
    let text = unwrap(text);
    text::refuse_other_formats(&text)?;
    if let Some(grid) = json::read(&text)?.or(markdown::read(&text)?) {
        return Ok(grid);
    }
    let separator = delimited::separator(&text, headers);
    match separator.filter(|(_, certain)| *certain).map_or_else(|| lists::read(&text, headers.kind), |_| Ok(None))? {
        Some(list) => Ok(list),
        None => delimited::read(&text, separator.map(|(separator, _)| separator)),
    }
}
