use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Reader, Sheets};
use hahmo_api::{Result, msg, refuse};

use super::grid::Grid;
use super::header_line::find_header;
use super::headers::Headers;
use super::ods;
use crate::archive::{self, unreadable};
use crate::budget::{Budget, MAX_COLUMNS, MAX_ROWS};

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub fn is_one(bytes: &[u8]) -> bool {
    archive::is_zip(bytes) || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

/// The sheet that is named for the table, or else the first that has a header, or anything at all.
pub fn read(bytes: &[u8], headers: &Headers) -> Result<Grid> {
    if archive::is_zip(bytes) {
        ods::check_repeats(&mut archive::open(bytes)?)?;
    }
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
    let mut names = workbook.sheet_names();
    names.sort_by_key(|name| !headers.names_the_table(name));
    let (mut best, mut budget) = (None, Budget::default());
    for name in &names {
        let grid = read_sheet(&mut workbook, name, &mut budget)?;
        let is_certain = headers.names_the_table(name) || find_header(&grid.lines, headers).is_some();
        if !grid.lines.is_empty() && (is_certain || best.is_none()) {
            best = Some((name, grid));
            if is_certain {
                break;
            }
        }
    }
    let Some((name, mut grid)) = best else { return Ok(Grid::default()) };
    if names.len() > 1 {
        grid.warnings.push(msg!("import-one-sheet", name = name));
    }
    Ok(grid)
}

fn read_sheet(workbook: &mut Workbook, name: &str, budget: &mut Budget) -> Result<Grid> {
    let mut rows = BTreeMap::<usize, Vec<String>>::new();
    let mut place = |row: usize, column: usize, value: &Data| match text(value) {
        text if text.is_empty() => Ok(()),
        _ if column >= MAX_COLUMNS => Err(refuse!("too-many-columns", line = row + 1, max = MAX_COLUMNS)),
        _ if rows.len() > 2 * MAX_ROWS => Err(refuse!("too-many-rows", max = MAX_ROWS)),
        text => {
            let cells = rows.entry(row).or_default();
            budget.spend((column + 1).saturating_sub(cells.len()), text.len())?;
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
            Ok(())
        }
    };
    // Cell by cell, as one stray cell far away would make a whole range enormous.
    if let Sheets::Xlsx(xlsx) = workbook {
        let mut cells = xlsx.worksheet_cells_reader(name).map_err(unreadable)?;
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            place(cell.get_position().0 as usize, cell.get_position().1 as usize, &cell.get_value().clone().into())?;
        }
    } else if let Sheets::Xlsb(xlsb) = workbook {
        let mut cells = xlsb.worksheet_cells_reader(name).map_err(unreadable)?;
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            place(cell.get_position().0 as usize, cell.get_position().1 as usize, &cell.get_value().clone().into())?;
        }
    } else {
        let range = workbook.worksheet_range(name).map_err(unreadable)?;
        let top = range.start().map_or(0, |(row, _)| row as usize);
        range.used_cells().try_for_each(|(row, column, value)| place(top + row, column, value))?;
    }
    let mut grid = Grid::default();
    rows.into_iter().try_for_each(|(row, cells)| grid.push(row + 1, cells))?;
    Ok(grid)
}

fn text(value: &Data) -> String {
    match value {
        // Spreadsheets turn 1-3 and 1/2 into dates. Which was meant cannot be known, so the cell shows as the date that it is.
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => other.to_string().replace("\r\n", "\n"),
    }
}
