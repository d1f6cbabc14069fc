use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Reader, Sheet, SheetType, SheetVisible, Sheets};
use hahmo_api::{Message, Result, msg, refuse};

use super::grid::Grid;
use super::incoming::{Content, Piece};
use super::ods;
use crate::archive::{self, unreadable};
use crate::budget::{Budget, MAX_COLUMNS, MAX_ROWS};

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub fn is_one(bytes: &[u8]) -> bool {
    archive::is_zip(bytes) || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

/// A piece for each sheet that shows and has cells, and a word on the others.
pub fn read(bytes: &[u8], warnings: &mut Vec<Message>) -> Result<Vec<Piece<'static>>> {
    if archive::is_zip(bytes) {
        ods::check_repeats(&mut archive::open(bytes)?)?;
    }
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
    let (mut pieces, mut budget) = (Vec::new(), Budget::default());
    for Sheet { name, typ, visible } in workbook.sheets_metadata().to_vec() {
        if typ != SheetType::WorkSheet || visible != SheetVisible::Visible {
            warnings.push(msg!("import-sheet-skipped", name = name));
            continue;
        }
        let grid = read_sheet(&mut workbook, &name, &mut budget)?;
        if !grid.lines.is_empty() {
            pieces.push(Piece { title: name, title_line: None, kind: None, content: Content::Grid(grid) });
        }
    }
    Ok(pieces)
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
