use hahmo_api::commands::TableFormat;
use hahmo_api::tables::{FieldType, Kind, Row};
use hahmo_api::{Error, File, Keyed, Result};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::cells;
use crate::spreadsheet::{BOM, csv_line, guard};

pub fn export(kind: Kind, rows: &[Row], format: TableFormat) -> Result<File> {
    let (mime, bytes) = match format {
        TableFormat::Json => ("application/json", serde_json::to_vec_pretty(rows).map_err(Error::internal)?),
        TableFormat::Csv => ("text/csv", csv(kind, rows)),
        TableFormat::Xlsx => (
            "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
            xlsx(kind, rows).map_err(Error::internal)?,
        ),
    };
    Ok(File::new(kind.key(), format.key(), mime, bytes))
}

fn csv(kind: Kind, rows: &[Row]) -> Vec<u8> {
    let mut bytes = [BOM, &csv_line(kind.columns().map(|field| field.key))].concat();
    for cells in rows.iter().map(|row| cells::of_row(kind, row)) {
        bytes.extend(csv_line(kind.columns().map(|field| guard(&cells[field.key]))));
    }
    bytes
}

fn xlsx(kind: Kind, rows: &[Row]) -> std::result::Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name(kind.key())?.set_freeze_panes(1, 2)?;
    // The text format keeps a cell text when it is edited, too.
    let (bold, text) = (Format::new().set_bold(), Format::new().set_num_format("@"));
    for (column, field) in (0..).zip(kind.columns()) {
        sheet.write_string_with_format(0, column, field.key, &bold)?;
        sheet.set_column_width(column, if matches!(field.key, "description" | "rules") { 60 } else { 18 })?;
    }
    for (line, cells) in (1..).zip(rows.iter().map(|row| cells::of_row(kind, row))) {
        for (column, field) in (0..).zip(kind.columns()).filter(|(_, field)| !cells[field.key].is_empty()) {
            let cell = &cells[field.key];
            match (field.value, cell.parse::<f64>()) {
                (FieldType::Whole { .. } | FieldType::Decimal, Ok(number)) => {
                    sheet.write_number(line, column, number)?
                }
                _ => sheet.write_string_with_format(line, column, cell, &text)?,
            };
        }
    }
    workbook.save_to_buffer()
}
