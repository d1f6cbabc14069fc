//! Gives each column its field: by the user's mapping, its header or its cells.

use hahmo_api::tables::Kind;
use hahmo_api::{Keyed, Result, Stat, refuse};

use super::grid::{HEADER_SEARCH, Line};
use super::headers::Headers;
use super::notation::{ROLL, faces};
use super::{cells, layouts};

pub struct Columns {
    pub fields: Vec<Option<&'static str>>,
    /// The user said what it is, perhaps nothing.
    pub mapped: Vec<bool>,
    /// It numbers the rows, so nothing is lost if it has no field.
    pub counts_rows: Vec<bool>,
}

impl Columns {
    pub fn new(header: Option<&[String]>, lines: &[Line], headers: &Headers) -> Result<Self> {
        let width = lines.iter().map(|line| line.cells.len()).chain(header.map(<[_]>::len)).max().unwrap_or(0);
        let header_of = |index: usize| header.and_then(|header| header.get(index)).map_or("", String::as_str);
        let mut fields: Vec<_> = (0..width).map(|index| headers.field(header_of(index))).collect();
        read_in_context(&mut fields, header.unwrap_or_default(), lines);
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
        guess_fields(&mut fields, open, lines, header.is_none(), headers);
        let counts_rows: Vec<_> = fields.iter().map(|field| *field == Some(ROLL)).collect();
        let mapped: Vec<_> = chosen.iter().map(Option::is_some).collect();
        drop_repeats(&mut fields, lines, &mapped);
        if !fields.contains(&Some("name")) && !fields.contains(&Some("key")) {
            return Err(refuse!("no-name-column"));
        }
        Ok(Self { fields, mapped, counts_rows })
    }
}

pub fn values(lines: &[Line], index: usize) -> impl Iterator<Item = &String> + Clone {
    lines.iter().filter_map(move |line| line.cells.get(index)).filter(|cell| !cell.is_empty())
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

fn guess_fields(
    fields: &mut [Option<&'static str>],
    open: Vec<usize>,
    lines: &[Line],
    headerless: bool,
    headers: &Headers,
) {
    let kind = headers.kind;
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
            let group = layouts::group_field(kind).filter(|_| sample.any(|cell| layouts::names_a_group(headers, cell)));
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

pub fn joiner(field: &str) -> Option<&'static str> {
    match field {
        "description" => Some(" "),
        "rules" => Some("\n"),
        "types" | "abilities" | "tags" | "skills" | "languages" | "tools" | "racials" | "features" => Some(", "),
        _ => None,
    }
}
