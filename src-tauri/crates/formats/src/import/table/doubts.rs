//! Columns that could be read in two ways. Where the table shows which, it is taken; otherwise the user is asked.

use hahmo_api::commands::{Answer, Question, Reading};
use hahmo_api::names::fold;
use hahmo_api::tables::Kind;
use hahmo_api::{Message, msg};

use super::columns::Columns;
use super::setup::Setup;
use crate::import::grid::{Line, values};
use crate::import::headers::ROLL;
use crate::pattern;
use crate::rows::cells::decimal;
use crate::rows::notation::flag;
use crate::rows::rule_columns::COLUMNS;

/// No people weighs less, and few tables give all their rows higher odds.
const LIGHTEST_BODY: f64 = 25.0;
const OFFERED: usize = 6;

fn mapping(columns: &Columns, index: usize, field: &str) -> Reading {
    let header = &columns.0[index].header;
    let is_unique =
        columns.0.iter().filter(|it| it.header == *header).count() == 1 && header.contains(char::is_alphabetic);
    Reading::Column {
        column: if is_unique { header.clone() } else { (index + 1).to_string() },
        field: field.to_owned(),
    }
}

/// "Weight" is how heavy a thing is, or how often it is drawn.
pub fn weight(
    columns: &mut Columns,
    header: usize,
    lines: &[Line],
    setup: &Setup,
    warnings: &mut Vec<Message>,
) -> Option<Question> {
    let index = columns.place("weight").filter(|index| !columns.0[*index].is_chosen)?;
    let title = fold(&columns.0[index].header);
    let mass = ["pounds", "kilograms"].into_iter().find(|field| setup.kind().field(field).is_some());
    if !pattern!(r"^(weight|paino)\b").is_match(&title)
        || columns.has("enabled")
        || mass.is_some_and(|mass| columns.has(mass))
    {
        return None;
    }
    let has_unit = |text: &str| pattern!(r"(?i)(?:\b|\d)(lbs?|kg|pounds?)\b").is_match(text);
    let has_height = columns.0.iter().any(|it| pattern!(r"(?i)^(height|pituus)").is_match(&it.header));
    let is_body = |cell: &str| decimal(cell).is_some_and(|number| number >= LIGHTEST_BODY);
    if has_unit(&title) || has_height || columns.has(ROLL) || values(lines, index).any(has_unit) {
        columns.0[index].field = mass;
        warnings.extend(mass.map(|_| msg!("import-weight-is-mass", column = columns.title(index))));
        return None;
    }
    let is_people = matches!(setup.kind(), Kind::Race | Kind::Subrace | Kind::Monster);
    // The greatest value shows best how the two readings differ.
    let amount = |line: &Line| decimal(line.cell(index).trim_end_matches('%')).unwrap_or(0.0);
    let filled = lines.iter().filter(|line| !line.cell(index).is_empty());
    let line = filled.max_by(|one, other| amount(one).total_cmp(&amount(other)))?;
    if line.cell(index).ends_with('%') || (mass.is_none() && !(is_people && values(lines, index).all(is_body))) {
        return None;
    }
    (columns.0[index].field, columns.0[index].is_asked, columns.0[index].is_spare) = (None, true, true);
    let name = columns.place("name").map_or("", |name| line.cell(name));
    let answer = |label, example: Message, field| Answer {
        label,
        example: Some(example.with("name", name).with("value", line.cell(index))),
        reading: mapping(columns, index, field),
    };
    let odds = if amount(line) == 1.0 { msg!("example-usual-odds") } else { msg!("example-odds") };
    let answers = vec![
        answer(
            msg!("answer-mass"),
            Message::new(format!("example-{}", mass.unwrap_or("unused"))),
            mass.unwrap_or_default(),
        ),
        answer(msg!("answer-odds"), odds, "weight"),
    ];
    Some(setup.ask(header, msg!("ask-weight", column = columns.title(index)), answers, msg!("otherwise-column")))
}

/// A column of 0 and 1 says whether there is a rule, and not which.
pub fn flags(columns: &mut Columns, lines: &[Line], warnings: &mut Vec<Message>, kind: Kind) {
    let names_things = |field: &str| {
        ["requires", "suits", "rules", "tags", "properties"].contains(&field)
            || (kind.field(field).is_none() && COLUMNS.iter().any(|it| it.key == field && it.names_things()))
    };
    for index in 0..columns.0.len() {
        let column = &columns.0[index];
        let is_flag = !column.is_spare && values(lines, index).all(|cell| flag(cell).is_ok());
        if is_flag && column.field.is_some_and(names_things) {
            warnings.push(msg!("import-flag-column", column = columns.title(index)));
            (columns.0[index].field, columns.0[index].is_spare) = (None, true);
        }
    }
}

/// No header says which column has the names, and several could.
pub fn name(columns: &mut Columns, header: usize, lines: &[Line], setup: &Setup) -> Option<Question> {
    let guessed = columns.place("name").filter(|index| columns.0[*index].is_guessed);
    let mut rivals = columns.open(lines, true);
    match guessed {
        Some(index) if !rivals.is_empty() => rivals.insert(0, index),
        None if !columns.has("name")
            && !rivals.is_empty()
            && rivals.iter().any(|index| fold(&columns.0[*index].header).contains("name")) => {}
        None if !columns.has("name") && !columns.has("key") && !columns.has("species") => {
            rivals = (0..columns.0.len()).collect()
        }
        _ => return None,
    }
    let answer = |index: &usize| Answer {
        label: Message::verbatim(columns.title(*index)),
        example: values(lines, *index).next().map(|cell| Message::verbatim(cell.chars().take(60).collect::<String>())),
        reading: mapping(columns, *index, "name"),
    };
    let answers = rivals.iter().take(OFFERED).map(answer).collect();
    Some(setup.ask(header, msg!("ask-name-column"), answers, msg!("otherwise-part")))
}

/// Without a header that Hahmo knows, the first line may still be one, and the columns are only guessed.
pub fn header(columns: &Columns, lines: &[Line], setup: &Setup) -> Option<Question> {
    let first = lines.first().filter(|_| setup.header().is_none() && !setup.headers.is_mapped())?;
    let is_label =
        |cell: &String| cell.contains(char::is_alphabetic) && cell.split(' ').count() <= 3 && !cell.ends_with('.');
    let is_recognised =
        columns.0.iter().filter_map(|it| it.field).any(|field| !["name", "description", ROLL].contains(&field));
    let may_be_header = first.cells.len() > 1 && lines.len() > 1 && first.cells.iter().all(is_label) && !is_recognised;
    if !may_be_header && columns.0.iter().all(|it| it.field.is_some() || it.is_spare) {
        return None;
    }
    let fields: Vec<_> = columns.0.iter().map(|column| column.field.unwrap_or("–")).collect();
    let answers = vec![
        Answer {
            example: Some(msg!("example-columns", fields = fields.join(", "))),
            ..Answer::new(msg!("answer-no-header"), Reading::Header(0))
        },
        Answer::new(msg!("answer-header", line = first.number), Reading::Header(first.number as u32)),
    ];
    Some(setup.ask(first.number, msg!("ask-header"), answers, msg!("otherwise-part")))
}
