//! Rule tables as people save them. A file becomes a grid of text, its columns get their fields, and each line becomes
//! the cells of a row.

pub mod cells;
mod columns;
mod delimited;
mod export;
mod grid;
mod header_line;
mod headers;
mod json;
mod layouts;
mod lists;
mod markdown;
mod notation;
mod ods;
mod records;
mod requirement;
mod results;
mod rule_columns;
mod text;
mod workbook;

use std::collections::BTreeMap;

use hahmo_api::Result;
use hahmo_api::names::fold;
use hahmo_api::tables::Kind;

pub use export::export;
pub use headers::{field_for, mappable_fields};
pub use records::{Record, Table};
pub use results::as_free_table;
pub(crate) use text::{decode, unwrap};

use crate::budget;
use grid::Grid;
use headers::Headers;

/// `mapping` gives fields to columns by their headers or numbers, in place of the usual guess.
/// `parents` names the classes or races under which a table of subclasses or subraces may be laid out.
pub fn read(kind: Kind, bytes: &[u8], mapping: &BTreeMap<String, String>, parents: &[String]) -> Result<Table> {
    budget::check_size(bytes)?;
    let mut headers = Headers::new(kind, mapping)?;
    headers.parents = parents.iter().map(|name| fold(name)).collect();
    let grid =
        if workbook::is_one(bytes) { workbook::read(bytes, &headers)? } else { read_text(&decode(bytes)?, &headers)? };
    Table::new(layouts::straighten(grid, &headers), &headers)
}

fn read_text(text: &str, headers: &Headers) -> Result<Grid> {
    let text = unwrap(text);
    budget::check_text(&text)?;
    text::refuse_other_formats(&text)?;
    if let Some(grid) = json::read(&text)? {
        return Ok(grid);
    }
    budget::check_lines(&text)?;
    if let Some(grid) = markdown::read(&text)? {
        return Ok(grid);
    }
    let separator = delimited::separator(&text, headers);
    match separator.filter(|(_, certain)| *certain).map_or_else(|| lists::read(&text, headers), |_| Ok(None))? {
        Some(list) => Ok(list),
        None => delimited::read(&text, separator.map(|(separator, _)| separator)),
    }
}
