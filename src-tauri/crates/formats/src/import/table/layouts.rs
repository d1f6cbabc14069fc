//! Layouts that suit the eye, turned into one line for each entry.

use hahmo_api::commands::Layout;
use hahmo_api::msg;
use hahmo_api::names::fold;
use hahmo_api::tables::Kind;

use super::setup::Setup;
use crate::import::grid::{Grid, Line, values};
use crate::rows::cells;

const MAX_TITLES: usize = 5;
const TOTALS: [&str; 6] = ["total", "totals", "grand total", "sum", "yhteensä", "summa"];

/// The field by which a table's entries are often grouped.
pub fn group_field(kind: Kind) -> Option<&'static str> {
    if kind == Kind::Language { Some("rarity") } else { kind.parent().map(|(field, _)| field) }
}

/// Whether the text is a rarity, a class or a race, whichever the table's entries are grouped by.
pub fn names_a_group(setup: &Setup, text: &str) -> bool {
    match setup.kind().parent() {
        Some((_, parent)) => setup.known.key(parent, text).is_some(),
        None => setup.kind() == Kind::Language && cells::choice_field(Kind::Language, text).is_some(),
    }
}

/// How many lines of one cell stand above the first wider one.
pub fn titles(lines: &[Line]) -> usize {
    lines.iter().take(MAX_TITLES + 1).position(|line| line.cells.len() > 1).unwrap_or(0)
}

pub fn guess(grid: &Grid, setup: &Setup) -> Layout {
    let lines = &grid.lines[if grid.headed { 0 } else { titles(&grid.lines) }..];
    let Some(Line { cells: top, .. }) = lines.first().filter(|line| line.cells.len() > 1) else {
        return Layout::Table;
    };
    let is_known = |cell: &&str| setup.headers.field(cell).is_some();
    let across = top.iter().map(String::as_str).filter(is_known).count();
    let down = values(lines, 0).take(100).filter(is_known).count();
    let (left, right) = top.split_at(top.len().div_ceil(2));
    let is_name = |cell: &String| cell.starts_with(char::is_uppercase) && cell.split(' ').count() <= 3;
    if across > 0 && right.len() > 1 && left.starts_with(right) {
        Layout::Halves
    } else if across <= 1 && down > 1 && 2 * down > lines.len() && lines[0].number > 0 {
        Layout::Sideways
    } else if across > 0 || setup.headers.is_mapped() || setup.header().is_some() {
        Layout::Table
    } else if top.iter().take(2).all(|cell| names_a_group(setup, cell)) {
        Layout::Groups
    } else if grid.lines.len() == 1 && top.len() > 2 && top.iter().all(is_name) {
        Layout::Names
    } else {
        Layout::Table
    }
}

pub fn straighten(mut grid: Grid, layout: Layout, kind: Kind) -> Grid {
    if matches!(layout, Layout::Halves | Layout::Sideways | Layout::Groups) {
        let count = titles(&grid.lines);
        grid.skipped.extend(grid.lines.drain(..count).map(|line| (line.number, msg!("unused-title"))));
    }
    let Some((top, last)) = grid.lines.first().cloned().zip(grid.lines.last().map(|line| line.last)) else {
        return grid;
    };
    let header =
        |cells: &[&str]| Line { number: 0, last: 0, cells: cells.iter().map(|cell| (*cell).to_owned()).collect() };
    grid.lines = match layout {
        Layout::Halves => in_pieces(&grid.lines, top.cells.len().div_ceil(2)),
        Layout::Names => [vec![header(&["name"])], in_pieces(&grid.lines, 1)].concat(),
        Layout::Sideways => {
            let width = grid.lines.iter().map(|line| line.cells.len()).max().unwrap_or(0);
            let column = |index| {
                let cells = grid.lines.iter().map(|line| line.cell(index).to_owned()).collect();
                if index == 0 { Line { number: 0, last: 0, cells } } else { Line { number: top.number, last, cells } }
            };
            (0..width)
                .map(column)
                .filter(|line| line.number == 0 || line.cells.iter().any(|cell| !cell.is_empty()))
                .collect()
        }
        Layout::Groups => {
            let mut lines = vec![top.with(header(&["name", group_field(kind).unwrap_or("tags")]).cells)];
            for line in &grid.lines[1..] {
                let named = line.cells.iter().enumerate().filter(|(_, name)| !name.is_empty());
                lines.extend(named.map(|(index, name)| line.with(vec![name.clone(), top.cell(index).to_owned()])));
            }
            lines
        }
        _ => return grid,
    };
    grid.headed |= layout != Layout::Halves;
    grid
}

fn in_pieces(lines: &[Line], width: usize) -> Vec<Line> {
    let pieces = |line: &Line| -> Vec<_> {
        let trimmed = |cells: &[String]| Some(cells[..=cells.iter().rposition(|cell| !cell.is_empty())?].to_vec());
        line.cells.chunks(width).filter_map(trimmed).map(|cells| line.with(cells)).collect()
    };
    lines.iter().flat_map(pieces).collect()
}

/// A group's name that stands once, to the left of its entries, as in merged cells.
pub fn fill_down(lines: &mut [Line]) {
    for index in 1..lines.len() {
        if lines[index].cells[0].is_empty() {
            lines[index].cells[0] = lines[index - 1].cells[0].clone();
        }
    }
}

pub fn is_total(line: &Line) -> bool {
    let mut filled = line.cells.iter().filter(|cell| !cell.is_empty());
    filled.next().is_some_and(|first| TOTALS.contains(&fold(first).trim_end_matches(':')))
        && line.cells.len() > 1
        && filled.all(|cell| !cell.contains(char::is_alphabetic))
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
