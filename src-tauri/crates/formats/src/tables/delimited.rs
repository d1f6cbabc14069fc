//! CSV and its kin.

use hahmo_api::{Result, refuse};

use super::grid::{Grid, HEADER_SEARCH, trim};
use super::headers::Headers;
use crate::archive::unreadable;
use crate::spreadsheet::unguard;

const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];
/// Stands in where there is one column. No text has it.
const NO_SEPARATOR: u8 = 0x1f;
const SAMPLE_LINES: usize = 200;

fn records(text: &str, separator: u8) -> csv::StringRecordsIntoIter<&[u8]> {
    csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
        .into_records()
}

/// Excel's `sep=;` on the first line.
fn declared(text: &str) -> Option<u8> {
    let line = text.lines().next()?.trim_matches('"');
    line.get(..4).filter(|start| start.eq_ignore_ascii_case("sep=")).and(line.as_bytes().get(4).copied())
}

/// The likeliest separator, and whether a header or a tab bears it out.
pub fn separator(text: &str, headers: &Headers) -> Option<(u8, bool)> {
    if let Some(separator) = declared(text) {
        return Some((separator, true));
    }
    let evidence = |separator: u8| {
        let sample: Vec<_> = records(text, separator)
            .take(SAMPLE_LINES)
            .flatten()
            .filter(|record| record.iter().any(|cell| !trim(cell).is_empty()))
            .collect();
        let header = |record: &csv::StringRecord| {
            if record.len() > 1 { record.iter().filter(|cell| headers.field(cell).is_some()).count() } else { 0 }
        };
        let known = sample.iter().take(HEADER_SEARCH).map(header).max().unwrap_or(0);
        let split = sample.iter().filter(|record| record.len() > 1).count();
        // Prose has commas and semicolons too, but not on nearly every line.
        let regular = if separator == b'\t' {
            split > 0
        } else {
            split > 0 && 5 * split + 5 > 4 * sample.len() && 2 * split > sample.len()
        };
        (known, regular)
    };
    let (separator, (known, regular)) = SEPARATORS
        .into_iter()
        .rev()
        .map(|separator| (separator, evidence(separator)))
        .max_by_key(|(_, evidence)| *evidence)?;
    // Under a lone "Name", commas belong to the names.
    let lone_header =
        text.lines().find(|line| !trim(line).is_empty()).is_some_and(|line| headers.is_plain_name_header(line));
    (known > 0 || (regular && (separator == b'\t' || !lone_header))).then_some((separator, known > 0))
}

pub fn read(text: &str, separator: Option<u8>) -> Result<Grid> {
    let mut grid = Grid::default();
    let separator = separator.unwrap_or(NO_SEPARATOR);
    let aligned = separator == NO_SEPARATOR
        && text.lines().filter(|line| !trim(line).is_empty()).all(|line| trim(line).contains("  "));
    let text =
        if aligned { text.lines().map(unalign).collect::<Vec<_>>().join("\n") } else { tighten(text, separator) };
    let mut last = (0, 0);
    for record in records(&text, separator).skip(declared(&text).map_or(0, |_| 1)) {
        let record = record.map_err(unreadable)?;
        let start = record.position().map_or(0, |position| position.byte() as usize);
        // The reader counts the blank lines before a record as part of it.
        let blank = text[start..].bytes().take_while(|byte| *byte == b'\n').count();
        let number = record.position().map_or(0, |position| position.line() as usize) + blank;
        last = (number, start);
        grid.push(number, record.iter().map(|cell| unguard(trim(cell))))?;
    }
    let swallowed = grid.lines.last().and_then(|line| line.cells.last()).is_some_and(|cell| cell.contains('\n'));
    if swallowed && text[last.1..].matches('"').count() % 2 == 1 {
        Err(refuse!("unclosed-quote", line = last.0))
    } else {
        Ok(grid)
    }
}

/// Columns lined up with spaces.
fn unalign(line: &str) -> String {
    line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join("\u{1f}")
}

/// Drops the spaces between a separator and an opening quote, which the reader would otherwise take for text.
fn tighten(text: &str, separator: u8) -> String {
    let mut tight = String::with_capacity(text.len());
    let (mut quoted, mut just_closed) = (false, false);
    for c in text.chars() {
        if c == '"' && !quoted {
            let before = tight.trim_end_matches(' ');
            quoted = just_closed || before.is_empty() || before.ends_with([char::from(separator), '\n']);
            tight.truncate(if quoted { before.len() } else { tight.len() });
            just_closed = false;
        } else {
            just_closed = c == '"';
            quoted &= c != '"';
        }
        tight.push(c);
    }
    tight
}
