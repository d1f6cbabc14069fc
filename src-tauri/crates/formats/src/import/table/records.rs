//! Turns a grid's lines into entries.

use hahmo_api::commands::{ImportColumn, Layout, Reading};
use hahmo_api::tables::Kind;
use hahmo_api::{Result, msg, refuse};

use super::columns::{Columns, joiner};
use super::header_line::find_header;
use super::setup::{Setup, Table};
use super::{doubts, gather, layouts, results};
use crate::budget::MAX_ROWS;
use crate::import::dice;
use crate::import::grid::{Grid, HEADER_SEARCH, Line, values};
use crate::import::headers::ROLL;
use crate::import::incoming::{Entry, Unused};
use crate::rows::rule_columns;

pub fn read(grid: Grid, setup: &Setup) -> Result<Table> {
    let layout = setup.layout.unwrap_or_else(|| layouts::guess(&grid, setup));
    let mut table = Table::new(layout);
    let (header, mut lines) = table.split(layouts::straighten(grid, layout, setup.kind()), setup)?;
    let mut columns = Columns::new(header.as_ref(), &lines, setup);
    let is_results =
        setup.kind() == Kind::Table && !columns.has("results") && !columns.has("layout") && !columns.has("key");
    doubts::flags(&mut columns, &lines, &mut table.warnings, setup.kind());
    let of_weight = doubts::weight(&mut columns, table.header, &lines, setup, &mut table.warnings);
    let of_whole = match header {
        _ if lines.is_empty() => None,
        Some(_) => doubts::name(&mut columns, table.header, &lines, setup),
        None => doubts::header(&columns, &lines, setup).or_else(|| {
            let is_nameless = !columns.has("name");
            doubts::name(&mut columns, lines[0].number, &lines, setup).filter(|_| is_nameless)
        }),
    };
    tidy(&columns, &mut lines, setup.kind());
    table.describe(&columns, &lines);

    // Where only a few lines run past the header, they hold a stray separator.
    let is_past = |index: &usize| {
        header.as_ref().is_some_and(|header| *index >= header.cells.len())
            && columns.0[*index].field.is_none()
            && !columns.0[*index].is_chosen
    };
    let stray = (0..columns.0.len()).find(is_past).filter(|index| values(&lines, *index).count() < lines.len());
    let mut entries: Vec<_> = lines.into_iter().map(|line| entry(setup.kind(), line, &columns, stray)).collect();
    if setup.kind().has_rules() && !columns.has("rules") && !columns.has("bonuses") {
        entries.iter_mut().for_each(|entry| rule_columns::bonuses_from_description(&mut entry.cells));
    }
    let dice = columns
        .place(ROLL)
        .and_then(|index| dice::named_in(&columns.0[index].header))
        .or_else(|| dice::named_in(setup.title));
    if is_results {
        let title = columns.place("name").map_or("", |index| &columns.0[index].header);
        table.found.entries.extend(results::of_entries(entries, dice, title, setup));
    } else {
        table.found.entries = gather::finish(entries, dice, setup, &mut table.warnings);
    }
    if of_whole.is_some() {
        table.withhold();
    }
    table.questions.extend(of_whole.into_iter().chain(of_weight));
    Ok(table)
}

impl Table {
    /// The header and the rows. All other lines are named as unused.
    fn split(
        &mut self,
        Grid { mut lines, headed, skipped, warnings, .. }: Grid,
        setup: &Setup,
    ) -> Result<(Option<Line>, Vec<Line>)> {
        self.warnings = warnings;
        self.found.unused.extend(skipped.into_iter().map(|(number, why)| Unused::line(number, why)));
        let is_made = lines.first().is_some_and(|line| line.number == 0) || self.layout == Layout::Groups;
        if !is_made {
            self.header_choices = lines.iter().take(HEADER_SEARCH).map(|line| line.number as u32).collect();
            self.header_choices.dedup();
        }
        let place = match setup.header().filter(|_| !is_made) {
            Some(0) => None,
            Some(number) => Some(
                lines
                    .iter()
                    .position(|line| line.number == number)
                    .ok_or_else(|| refuse!("no-such-header", line = number))?,
            ),
            None if headed => Some(0),
            None => find_header(&lines, &setup.headers),
        };
        let titles = place.unwrap_or_else(|| titles_without_header(&lines, setup));
        let mut rows = lines.split_off(titles.min(lines.len()));
        self.found.unused.extend(lines.iter().map(|line| unused(line, msg!("unused-title"))));
        let header = place.filter(|_| !rows.is_empty()).map(|_| rows.remove(0));
        if let Some(header) = header.as_ref().filter(|header| header.number > 0) {
            self.header = header.number;
            self.headings.extend(header.number..=header.last);
        }
        let last = rows.last().map(|line| line.number);
        rows.retain(|line| {
            if header.as_ref().is_some_and(|header| header.cells == line.cells) {
                self.headings.push(line.number);
            } else if !headed && is_comment(line) {
                self.found.unused.push(unused(line, msg!("unused-comment")));
            } else if Some(line.number) == last && layouts::is_total(line) {
                self.found.unused.push(unused(line, msg!("unused-totals")));
            } else {
                return true;
            }
            false
        });
        if rows.len() > MAX_ROWS {
            return Err(refuse!("too-many-rows", max = MAX_ROWS));
        }
        Ok((header, rows))
    }

    fn describe(&mut self, columns: &Columns, lines: &[Line]) {
        for (index, column) in columns.0.iter().enumerate() {
            let sample = values(lines, index).next();
            if sample.is_some() || !column.header.is_empty() {
                self.columns.push(ImportColumn {
                    number: index as u32 + 1,
                    header: column.header.clone(),
                    field: column.field.map(str::to_owned),
                    sample: sample.unwrap_or_default().chars().take(60).collect(),
                    asked: column.is_asked,
                });
            }
            if column.field.is_none() && !column.is_spare {
                self.warnings.push(msg!("import-unused-column", column = columns.title(index)));
            }
        }
    }
}

/// They end in a colon, or a blank line sets them apart from rows that all have more cells.
fn titles_without_header(lines: &[Line], setup: &Setup) -> usize {
    let (above, rows) = lines.split_at(layouts::titles(lines));
    let is_apart = above.last().zip(rows.first()).is_some_and(|(title, row)| title.last + 1 < row.number)
        && rows.iter().all(|row| row.cells.len() > 1);
    let is_title = |line: &&Line| {
        line.cells.len() == 1
            && (is_apart || line.cells[0].ends_with(':'))
            && !setup.readings.contains(&&Reading::Line(line.number as u32))
    };
    lines.iter().take_while(is_title).count()
}

fn unused(line: &Line, why: hahmo_api::Message) -> Unused {
    Unused { lines: (line.number..=line.last).collect(), text: String::new(), why }
}

fn is_comment(line: &Line) -> bool {
    line.cells[0].starts_with("# ")
        || line.cells[0].starts_with("//")
        || line.cells.iter().flat_map(|cell| cell.chars()).all(|c| matches!(c, '-' | '='))
}

/// What a cell means may show only from the rest of its column.
fn tidy(columns: &Columns, lines: &mut [Line], kind: Kind) {
    for (index, column) in columns.0.iter().enumerate() {
        match column.field {
            Some("class" | "race" | "list") if index == 0 => layouts::fill_down(lines),
            Some("name") if index == 0 && kind == Kind::Terrain => layouts::fill_down(lines),
            Some("cost") => layouts::settle_thousands(lines, index),
            Some("weight") => {
                layouts::settle_thousands(lines, index);
                layouts::scale_fractions(lines, index);
            }
            Some(field @ ("pounds" | "kilograms")) => {
                let unit = if column.header.to_lowercase().contains("kg") {
                    " kg"
                } else if column.header.to_lowercase().contains("lb") {
                    " lb"
                } else {
                    ""
                };
                let is_bare =
                    |cell: &&mut String| cell.ends_with(|c: char| c.is_ascii_digit()) && column.header != field;
                lines
                    .iter_mut()
                    .filter_map(|line| line.cells.get_mut(index))
                    .filter(is_bare)
                    .for_each(|cell| cell.push_str(unit));
            }
            _ => {}
        }
    }
}

fn entry(kind: Kind, line: Line, columns: &Columns, stray: Option<usize>) -> Entry {
    let mut entry = Entry { lines: (line.number..=line.last).collect(), ..Entry::new(kind, line.number, "") };
    for (index, text) in line.cells.into_iter().enumerate().filter(|(_, text)| !text.is_empty()) {
        match columns.0[index].field {
            // "Type 1" comes first wherever its column stands.
            Some("types") if crate::pattern!(r"(?i)1$|^primary").is_match(&columns.0[index].header) => {
                let later = entry.cells.remove("types").unwrap_or_default();
                entry.set("types", text);
                entry.append("types", ", ", later);
            }
            Some(field) => entry.append(field, joiner(field).unwrap_or_default(), text),
            None if stray.is_some_and(|stray| index >= stray) && entry.faults.is_empty() => {
                entry.faults.push(msg!(
                    "import-bad-cell",
                    line = line.number,
                    column = (index + 1).to_string(),
                    value = text,
                    expected = msg!("expected-fewer-cells")
                ));
            }
            None => {}
        }
    }
    let is_header = ["name", "nimi"].iter().any(|word| entry.get("name").eq_ignore_ascii_case(word));
    if is_header && entry.cells.len() > 1 && !columns.has("key") && kind != Kind::Table {
        entry.faults.push(msg!("import-second-header", line = line.number));
    }
    entry
}
