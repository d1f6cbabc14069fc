//! Layouts that suit the eye, turned into one row for each entry.

use hahmo_api::names::fold;
use hahmo_api::tables::Kind;
use hahmo_api::{Message, msg};

use super::cells;
use super::grid::{Grid, Line};
use super::headers::Headers;

const TOTALS: [&str; 6] = ["total", "totals", "grand total", "sum", "yhteensä", "summa"];

/// The field by which a table's entries are often grouped.
pub fn group_field(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::Subclass => Some("class"),
        Kind::Subrace => Some("race"),
        Kind::Language => Some("rarity"),
        _ => None,
    }
}

/// Whether the text is a rarity, a class or a race, whichever the table's entries are grouped by.
pub fn names_a_group(headers: &Headers, text: &str) -> bool {
    match headers.kind {
        Kind::Language => cells::choice_field(Kind::Language, text).is_some(),
        _ => headers.parents.contains(&fold(text)),
    }
}

pub fn straighten(grid: Grid, headers: &Headers) -> Grid {
    let Some(Line { cells: top, .. }) = grid.lines.first().filter(|line| line.cells.len() > 1) else { return grid };
    let (left, right) = top.split_at(top.len().div_ceil(2));
    let is_header = top.iter().any(|cell| headers.field(cell).is_some());
    let is_name = |cell: &String| cell.starts_with(char::is_uppercase) && cell.split(' ').count() <= 3;
    let half = left.len();
    match group_field(headers.kind) {
        _ if is_header && right.len() > 1 && left.starts_with(right) => side_by_side(grid, half),
        _ if is_header || !headers.mapped.is_empty() => grid,
        Some(field) if top.iter().take(2).all(|cell| names_a_group(headers, cell)) => column_per_group(grid, field),
        _ if grid.lines.len() == 1 && top.len() > 2 && top.iter().all(is_name) => side_by_side(grid, 1),
        _ => grid,
    }
}

/// A long table printed in halves, or names on one line.
fn side_by_side(mut grid: Grid, width: usize) -> Grid {
    let pieces = |line: &Line| -> Vec<_> {
        let filled = line.cells.chunks(width).filter(|cells| cells.iter().any(|cell| !cell.is_empty()));
        let trimmed =
            |cells: &[String]| cells[..=cells.iter().rposition(|cell| !cell.is_empty()).unwrap_or(0)].to_vec();
        filled.map(|cells| Line { number: line.number, cells: trimmed(cells) }).collect()
    };
    grid.lines = grid.lines.iter().flat_map(pieces).collect();
    grid
}

fn column_per_group(mut grid: Grid, field: &str) -> Grid {
    let groups = std::mem::replace(&mut grid.lines[0].cells, vec!["name".into(), field.into()]);
    for line in grid.lines.split_off(1) {
        let named = line.cells.into_iter().zip(&groups).filter(|(name, _)| !name.is_empty());
        grid.lines.extend(named.map(|(name, group)| Line { number: line.number, cells: vec![name, group.clone()] }));
    }
    Grid { headed: true, ..grid }
}

/// A group's name that stands once, to the left of its entries, as in merged cells.
pub fn fill_down(lines: &mut [Line]) {
    for index in 1..lines.len() {
        if lines[index].cells[0].is_empty() {
            lines[index].cells[0] = lines[index - 1].cells[0].clone();
        }
    }
}

pub fn drop_totals(lines: &mut Vec<Line>) -> Option<Message> {
    let is_total = |line: &mut Line| {
        let mut filled = line.cells.iter().filter(|cell| !cell.is_empty());
        filled.next().is_some_and(|first| TOTALS.contains(&fold(first).trim_end_matches(':')))
            && line.cells.len() > 1
            && filled.all(|cell| !cell.contains(char::is_alphabetic))
    };
    lines.pop_if(is_total).map(|line| msg!("import-totals", line = line.number))
}

/// What `1.200` and `1,200` mean shows only from the column's other cells.
pub fn settle_thousands(lines: &mut [Line], column: usize) {
    let digits_after =
        |cell: &str, mark| cell.rsplit_once(mark).map(|(_, rest)| rest.bytes().take_while(u8::is_ascii_digit).count());
    let uses = |mark| {
        lines
            .iter()
            .filter_map(|line| digits_after(line.cells.get(column)?, mark))
            .any(|digits| matches!(digits, 1 | 2))
    };
    let thousands = match (uses(','), uses('.')) {
        (true, false) => '.',
        (false, true) => ',',
        _ => return,
    };
    for cell in lines.iter_mut().filter_map(|line| line.cells.get_mut(column)).filter(|cell| !cell.starts_with('0')) {
        if digits_after(cell, thousands) == Some(3) {
            cell.retain(|c| c != thousands);
        }
    }
}

/// A spreadsheet stores 0.1% as 0.001, which is finer than a weight can be.
pub fn scale_fractions(lines: &mut [Line], column: usize) {
    let share = |line: &Line| line.cells.get(column)?.parse::<f64>().ok();
    let Some(shares) = lines.iter().map(share).collect::<Option<Vec<_>>>() else { return };
    let is_too_fine = |share: &f64| (share * 100.0 - (share * 100.0).round()).abs() > 1e-6;
    if (shares.iter().sum::<f64>() - 1.0).abs() < 0.01 && shares.iter().any(is_too_fine) {
        lines.iter_mut().zip(shares).for_each(|(line, share)| line.cells[column] = format!("{:.2}", share * 100.0));
    }
}
