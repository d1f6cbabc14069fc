//! Turns a grid's lines into records.

use hahmo_api::commands::ImportColumn;
use hahmo_api::tables::Cells;
use hahmo_api::{Message, Result, msg, refuse};

use super::columns::{Columns, joiner, values};
use super::grid::{Grid, Line};
use super::header_line::{count_titles, find_header};
use super::headers::Headers;
use super::{layouts, rule_columns};
use crate::budget::MAX_ROWS;

/// What programs write for "no value".
const NOTHING: [&str; 5] = ["<nil>", "null", "#n/a", "nan", "\\n"];

pub struct Table {
    pub columns: Vec<ImportColumn>,
    pub records: Vec<Record>,
    pub warnings: Vec<Message>,
}

pub struct Record {
    pub line: usize,
    /// By field. Blank ones are left out.
    pub cells: Cells,
    /// A cell to the right of the last header: its column's number, and its text.
    pub overflow: Option<(usize, String)>,
}

impl Table {
    pub(super) fn new(Grid { mut lines, headed, mut warnings, .. }: Grid, headers: &Headers) -> Result<Self> {
        let header_at = if headed { Some(0) } else { find_header(&lines, headers) };
        let skipped = header_at.unwrap_or_else(|| count_titles(&lines));
        let mut rest = lines.split_off(skipped.min(lines.len()));
        let header = header_at.filter(|_| !rest.is_empty()).map(|_| rest.remove(0).cells);
        rest.retain(|line| Some(&line.cells) != header.as_ref() && !is_comment(line));
        warnings.extend(layouts::drop_totals(&mut rest));
        if rest.is_empty() {
            return Err(refuse!("table-empty"));
        }
        if rest.len() > MAX_ROWS {
            return Err(refuse!("too-many-rows", max = MAX_ROWS));
        }

        let Columns { fields, mapped, counts_rows } = Columns::new(header.as_deref(), &rest, headers)?;
        let width = fields.len();
        let header_of = |index: usize| header.as_ref().and_then(|header| header.get(index)).map_or("", String::as_str);
        for (index, field) in fields.iter().enumerate().filter_map(|(index, field)| Some((index, (*field)?))) {
            match field {
                "class" | "race" if index == 0 => layouts::fill_down(&mut rest),
                "cost" => layouts::settle_thousands(&mut rest, index),
                "weight" => {
                    layouts::settle_thousands(&mut rest, index);
                    layouts::scale_fractions(&mut rest, index);
                }
                _ => {}
            }
        }

        let column = |index: usize| {
            let sample = values(&rest, index).next().map(|text| text.chars().take(60).collect());
            (sample.is_some() || !header_of(index).is_empty()).then(|| ImportColumn {
                number: index as u32 + 1,
                header: header_of(index).to_owned(),
                field: fields[index].map(str::to_owned),
                sample: sample.unwrap_or_default(),
            })
        };
        let columns: Vec<_> = (0..width).filter_map(column).collect();
        let is_overlooked = |it: &&ImportColumn| {
            let index = it.number as usize - 1;
            it.field.is_none() && !mapped[index] && !counts_rows[index]
        };
        warnings
            .extend(columns.iter().filter(is_overlooked).map(|it| msg!("import-unused-column", column = title(it))));
        // Where only a few lines run past the header, they hold a stray separator.
        let past_header = |index: usize| header.as_ref().is_some_and(|header| index >= header.len()) && !mapped[index];
        let stray =
            (0..width).find(|index| past_header(*index)).filter(|index| values(&rest, *index).count() < rest.len());
        let mut records: Vec<_> = rest.into_iter().map(|line| record(line, &fields, stray)).collect();
        if headers.kind.has_rules() && !fields.contains(&Some("rules")) && !fields.contains(&Some("bonuses")) {
            records.iter_mut().for_each(|record| rule_columns::bonuses_from_description(&mut record.cells));
        }
        Ok(Self { columns, records, warnings })
    }

    /// How a message names the column of that field.
    pub fn column_of(&self, field: &str) -> String {
        self.columns
            .iter()
            .find(|column| column.field.as_deref() == Some(field))
            .map_or_else(|| field.to_owned(), title)
    }
}

fn title(column: &ImportColumn) -> String {
    if column.header.is_empty() { column.number.to_string() } else { column.header.clone() }
}

fn is_comment(line: &Line) -> bool {
    line.cells[0].starts_with("# ")
        || line.cells[0].starts_with("//")
        || line.cells.iter().flat_map(|cell| cell.chars()).all(|c| matches!(c, '-' | '='))
}

fn record(line: Line, fields: &[Option<&'static str>], stray: Option<usize>) -> Record {
    let mut record = Record { line: line.number, cells: Cells::new(), overflow: None };
    for (index, text) in line.cells.into_iter().enumerate().filter(|(_, text)| !text.is_empty()) {
        match fields[index] {
            Some(field) if field != "name" && NOTHING.iter().any(|nothing| text.eq_ignore_ascii_case(nothing)) => {}
            Some(field) => match record.cells.get_mut(field) {
                Some(earlier) => earlier.extend([joiner(field).unwrap_or_default(), &text]),
                None => _ = record.cells.insert(field.to_owned(), text),
            },
            None if stray.is_some_and(|stray| index >= stray) => _ = record.overflow.get_or_insert((index + 1, text)),
            None => {}
        }
    }
    record
}
