//! A file that holds the results of one free table.

use hahmo_api::tables::Kind;
use hahmo_api::{Result, refuse};

use super::grid::{Line, trim};
use super::headers::Headers;
use super::{decode, delimited, text, unwrap, workbook};
use crate::budget;

fn is_face(c: char) -> bool {
    c.is_ascii_digit() || "-–—".contains(c)
}

fn first_number(line: &Line) -> Option<u32> {
    line.cells[0].split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

fn names_dice(line: &Line) -> bool {
    let rest = line.cells[0].trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['d', 'D']);
    rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit() || c == '%'))
}

/// Results are prose, so a comma parts cells only where it follows the numbers or opens a quotation.
fn separator(text: &str) -> Option<u8> {
    let lines: Vec<_> = text.lines().map(trim).filter(|line| !line.is_empty()).collect();
    let parts_cells = |mark: char| {
        let follows_number = |line: &str| {
            let rest = line.trim_start_matches(|c| is_face(c) || c == '"' || c == ' ');
            rest.len() < line.len() && rest.starts_with(mark)
        };
        2 * lines.iter().filter(|line| follows_number(line)).count() >= lines.len()
            || text.contains(&format!("{mark}\""))
    };
    text.contains('\t').then_some(b'\t').or_else(|| [b';', b','].into_iter().find(|mark| parts_cells((*mark).into())))
}

/// As a table file with one row.
pub fn as_free_table(name: &str, bytes: &[u8]) -> Result<Vec<u8>> {
    budget::check_size(bytes)?;
    let mut lines = if workbook::is_one(bytes) {
        workbook::read(bytes, &Headers::new(Kind::Table, &Default::default())?)?.lines
    } else {
        let text = unwrap(&decode(bytes)?);
        budget::check_text(&text)?;
        text::refuse_other_formats(&text)?;
        delimited::read(&text, separator(&text))?.lines
    };
    lines.iter_mut().for_each(|line| line.cells.retain(|cell| !cell.is_empty()));
    let is_date = |cell: &str| cell.chars().all(is_face) && cell.matches('-').count() == 2;
    if let Some(line) = lines.iter().find(|line| is_date(&line.cells[0])) {
        return Err(refuse!("range-became-date", line = line.number, text = &line.cells[0]));
    }
    // A title or a header may stand above numbered lines. One that names the dice is kept.
    let start = lines.iter().position(|line| names_dice(line) || first_number(line).is_some()).unwrap_or(0);
    let numbers: Vec<_> = lines.iter().skip(start).filter(|line| !names_dice(line)).map(first_number).collect();
    if lines.get(start).is_some_and(names_dice) || numbers.len() > 1 && numbers.is_sorted() && numbers[0] == Some(1) {
        lines.drain(..start);
    }
    let results: Vec<_> = lines.iter().map(|line| line.cells.join(" | ").replace('\n', " ")).collect();
    if results.is_empty() {
        return Err(refuse!("no-results-in-file"));
    }
    Ok(serde_json::json!([{ "name": name, "results": results }]).to_string().into_bytes())
}
