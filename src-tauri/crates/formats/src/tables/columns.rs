//! Finds the header, gives each column its field, and turns lines into records.

use hahmo_api::commands::ImportColumn;
use hahmo_api::tables::{Cells, Kind};
use hahmo_api::{Keyed, Message, Result, Stat, msg, refuse};

use super::headers::ROLL;
use super::lists::faces;
use super::{Grid, Headers, Line, MAX_ROWS, cells, layouts, rule_columns};

/// How far down a header may be.
pub const HEADER_SEARCH: usize = 20;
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
    pub(super) fn new(Grid { mut lines, headed, mut warnings }: Grid, headers: &Headers) -> Result<Self> {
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

        let width = rest.iter().map(|line| line.cells.len()).chain(header.iter().map(Vec::len)).max().unwrap_or(0);
        let header_of = |index: usize| header.as_ref().and_then(|header| header.get(index)).map_or("", String::as_str);
        let mut fields: Vec<_> = (0..width).map(|index| headers.field(header_of(index))).collect();
        read_in_context(&mut fields, header.as_deref().unwrap_or_default(), &rest);
        let chosen: Vec<_> = (0..width).map(|index| headers.chosen(index + 1, header_of(index))).collect();
        if let Some((column, _)) = headers.mapped.values().find(|mapped| !chosen.contains(&Some(mapped))) {
            return Err(refuse!("unknown-column", name = column).at("mapping"));
        }
        for (index, (_, field)) in chosen.iter().enumerate().filter_map(|(index, chosen)| Some((index, (*chosen)?))) {
            fields
                .iter_mut()
                .zip(&chosen)
                .filter(|(other, chosen)| *other == field && chosen.is_none())
                .for_each(|(other, _)| *other = None);
            fields[index] = *field;
        }
        let open: Vec<_> = (0..width).filter(|index| fields[*index].is_none() && chosen[*index].is_none()).collect();
        guess_fields(&mut fields, open, &rest, header.is_none(), headers.kind);
        let counts_rows: Vec<_> = fields.iter().map(|field| *field == Some(ROLL)).collect();
        drop_repeats(&mut fields, &rest, &chosen.iter().map(Option::is_some).collect::<Vec<_>>());
        if !fields.contains(&Some("name")) && !fields.contains(&Some("key")) {
            return Err(refuse!("no-name-column"));
        }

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
            it.field.is_none() && chosen[index].is_none() && !counts_rows[index]
        };
        warnings
            .extend(columns.iter().filter(is_overlooked).map(|it| msg!("import-unused-column", column = title(it))));
        // Where only a few lines run past the header, they hold a stray separator.
        let past_header =
            |index: usize| header.as_ref().is_some_and(|header| index >= header.len()) && chosen[index].is_none();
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

fn values(lines: &[Line], index: usize) -> impl Iterator<Item = &String> + Clone {
    lines.iter().filter_map(move |line| line.cells.get(index)).filter(|cell| !cell.is_empty())
}

fn is_comment(line: &Line) -> bool {
    line.cells[0].starts_with("# ")
        || line.cells[0].starts_with("//")
        || line.cells.iter().flat_map(|cell| cell.chars()).all(|c| matches!(c, '-' | '='))
}

/// Headers whose meaning depends on their neighbours or their cells.
fn read_in_context(fields: &mut [Option<&'static str>], header: &[String], lines: &[Line]) {
    let place = |word: &str| header.iter().position(|cell| cell.to_lowercase().starts_with(word));
    if let Some(spd) = place("spd").filter(|spd| fields[..*spd].contains(&Some("special_defense"))) {
        fields[spd] = Some("speed");
    }
    // How heavy something is says nothing of how often to draw it.
    if let Some(weight) = place("weight").or(place("paino")) {
        let is_mass = |cell: &String| ["lb", "kg"].iter().any(|unit| cell.contains(unit));
        if place("height").or(place("pituus")).is_some()
            || is_mass(&header[weight])
            || values(lines, weight).any(is_mass)
        {
            fields[weight] = None;
        }
    }
}

pub(super) fn find_header(lines: &[Line], headers: &Headers) -> Option<usize> {
    let first_wide = lines.iter().position(|line| line.cells.len() > 1);
    let score = |(index, line): (usize, &Line)| {
        let known: Vec<_> =
            line.cells.iter().map(|cell| headers.field(cell).is_some() || headers.chosen(0, cell).is_some()).collect();
        let count = known.iter().filter(|known| **known).count();
        let has_name = line.cells.iter().any(|cell| headers.field(cell) == Some("name"));
        // One known word may just be a row's name, unless it heads the first line with several cells.
        let credible = match first_wide {
            None => has_name && index < 3,
            Some(first) => count > 1 || (index <= first && (has_name || known.iter().skip(1).any(|known| *known))),
        };
        credible.then_some((
            count,
            line.cells.len() > 1 || !headers.names_the_table(&line.cells[0]),
            std::cmp::Reverse(index),
        ))
    };
    lines.iter().enumerate().take(HEADER_SEARCH).filter_map(score).max().map(|(.., index)| index.0)
}

/// Without a header, a title is a lone cell that a colon or a blank line sets apart.
fn count_titles(lines: &[Line]) -> usize {
    if lines.len() > 1 && matches!(&lines[0].cells[..], [only] if only.ends_with(':')) {
        return 1;
    }
    let set_apart = |pair: &[Line]| pair[1].number > pair[0].number + 1;
    let double_spaced = lines.windows(2).all(set_apart);
    let top = lines.windows(2).take(3).take_while(|pair| pair[0].cells.len() == 1).position(set_apart);
    top.filter(|_| !double_spaced).map_or(0, |last| last + 1)
}

fn guess_fields(fields: &mut [Option<&'static str>], open: Vec<usize>, lines: &[Line], headerless: bool, kind: Kind) {
    let filled = open.into_iter().filter(|index| values(lines, *index).next().is_some());
    let (numeric, textual): (Vec<_>, Vec<_>) =
        filled.partition(|index| values(lines, *index).all(|cell| !cell.contains(char::is_alphabetic)));
    let mut textual = textual.into_iter();
    let mut give = |index: Option<usize>, field| {
        if let Some(index) = index.filter(|_| !fields.contains(&Some(field))) {
            fields[index] = Some(field);
        }
    };
    let name = textual.next();
    give(name, "name");
    if !headerless {
        return;
    }
    let (before, after): (Vec<_>, Vec<_>) = numeric.into_iter().partition(|index| Some(*index) < name);
    if kind == Kind::Species {
        after
            .iter()
            .zip(Stat::KEYS)
            .filter(|_| after.len() == Stat::KEYS.len())
            .for_each(|(index, stat)| give(Some(*index), stat));
    } else {
        give(before.first().copied(), ROLL);
        for index in textual {
            let mut sample = values(lines, index).take(HEADER_SEARCH);
            let choice = sample.clone().map(|cell| cells::choice_field(kind, cell)).reduce(|a, b| a.filter(|_| a == b));
            let group = layouts::group_field(kind).filter(|_| sample.any(|cell| layouts::names_a_group(kind, cell)));
            give(Some(index), choice.flatten().or(group).unwrap_or("description"));
        }
    }
}

/// Lists and descriptions can span columns; any other field keeps its first. Numbers without ranges only count rows.
fn drop_repeats(fields: &mut [Option<&'static str>], lines: &[Line], chosen: &[bool]) {
    for index in 0..fields.len() {
        let Some(field) = fields[index] else { continue };
        let repeats = fields[..index].contains(&Some(field)) && joiner(field).is_none();
        let yields = field == ROLL && !chosen[index] && fields.contains(&Some("weight"));
        if repeats || yields || (field == ROLL && values(lines, index).all(|cell| faces(cell) == Some(1))) {
            fields[index] = None;
        }
    }
}

fn joiner(field: &str) -> Option<&'static str> {
    match field {
        "description" => Some(" "),
        "rules" => Some("\n"),
        "types" | "abilities" | "tags" | "skills" | "languages" | "tools" | "racials" | "features" => Some(", "),
        _ => None,
    }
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
