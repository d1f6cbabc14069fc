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

fn is_range(cell: &str) -> bool {
    let cell = trim(cell).trim_matches('"');
    cell.starts_with(|c: char| c.is_ascii_digit()) && cell.chars().all(is_face)
}

/// Results are prose, so a comma parts cells only where it sets the numbers apart or opens a quotation.
fn separator(text: &str) -> Option<u8> {
    let lines: Vec<_> = text.lines().map(trim).filter(|line| !line.is_empty()).collect();
    let sets_numbers_apart = |mark: &char| {
        let is_thousands = |line: &str| {
            line.split(',').nth(1).is_some_and(|rest| rest.bytes().take_while(u8::is_ascii_digit).count() == 3)
        };
        let is_parted = |line: &&&str| line.contains(*mark) && line.split(*mark).any(is_range) && !is_thousands(line);
        2 * lines.iter().filter(is_parted).count() >= lines.len()
    };
    let opens_quotation = |mark: &char| *mark == '\t' && text.contains('\t') || text.contains(&format!("{mark}\""));
    let marks = || ['\t', ',', ';'].into_iter();
    marks().find(sets_numbers_apart).or_else(|| marks().find(opens_quotation)).map(|mark| mark as u8)
}

fn put_numbers_first(lines: &mut [Line]) {
    let count =
        |column: usize| lines.iter().filter(|line| line.cells.get(column).is_some_and(|cell| is_range(cell))).count();
    let width = lines.iter().map(|line| line.cells.len()).max().unwrap_or(0);
    let Some(column) = (0..width).find(|column| 2 * count(*column) >= lines.len()) else { return };
    lines.iter_mut().filter_map(|line| line.cells.get_mut(..=column)).for_each(|cells| cells.rotate_right(1));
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
    put_numbers_first(&mut lines);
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
    if lines.iter().all(names_dice) {
        return Err(refuse!("no-results-in-file"));
    }
    Ok(serde_json::json!([{ "name": name, "results": results }]).to_string().into_bytes())
}
