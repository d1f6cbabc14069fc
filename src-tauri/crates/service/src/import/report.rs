//! An import as the user is shown it: each line of the files beside what became of it.

use hahmo_api::commands::{Fate, ImportLine, ImportPart, ImportReport, ImportValue, Layout, Names};
use hahmo_api::tables::{BOOKS, Kind};
use hahmo_api::{Message, msg};
use hahmo_engine::free_table;
use hahmo_engine::monster::average_hit_points;
use hahmo_formats::import::{Incoming, Part};
use hahmo_formats::rows::cells;

use super::merge::{Merged, Outcome};

/// How many names and faults the summary spells out.
const LISTED: usize = 50;
/// How many entries that need no look a part lists.
const PLAIN_LINES: usize = 200;
const SOURCE_LINES: usize = 3;
const NEW_VALUE_CHARS: usize = 200;

pub fn write(incoming: &Incoming, outcomes: Vec<Outcome>, warnings: Vec<Message>) -> ImportReport {
    let names = |wanted: &dyn Fn(&Outcome) -> bool| {
        let names = outcomes.iter().filter(|it| wanted(it)).map(|it| &it.rows[0].new.name);
        Names { count: names.clone().count() as u32, first: names.take(LISTED).cloned().collect() }
    };
    let in_part = |part: &Part, message: &Message| match incoming.parts.len() {
        1 => message.clone(),
        _ => msg!("in-part", number = part.about.number, cause = message.clone()),
    };
    let of_parts = incoming.parts.iter().flat_map(|part| part.warnings.iter().map(|it| in_part(part, it)));
    let asked = incoming.parts.iter().flat_map(|part| part.questions.iter().cloned());
    let mut rest = &outcomes[..];
    let part = |part: &Part| {
        let own;
        (own, rest) = rest.split_at(part.entries.len());
        shown(part, own)
    };
    ImportReport {
        stored: false,
        parts: incoming.parts.iter().map(part).collect(),
        questions: asked.chain(outcomes.iter().filter_map(|it| it.question.clone())).collect(),
        added: names(&|it| it.fate == Fate::New),
        changed: names(&|it| it.fate == Fate::Changed && it.replace),
        spared: names(&|it| it.fate == Fate::Changed && !it.replace),
        unchanged: names(&|it| it.fate == Fate::Same),
        bad_rows: outcomes.iter().filter(|it| it.fate == Fate::Bad).count() as u32,
        faults: outcomes
            .iter()
            .flat_map(|it| it.faults.iter().map(|fault| in_part(it.part, fault)))
            .take(LISTED)
            .collect(),
        warnings: warnings.into_iter().chain(of_parts).collect(),
    }
}

fn line(part: &Part, fate: Fate, numbers: &[usize]) -> ImportLine {
    let texts = numbers.iter().filter_map(|number| part.source.get(number)).take(SOURCE_LINES);
    let source = texts.map(String::as_str).collect::<Vec<_>>().join("\n");
    let mut numbers: Vec<_> = numbers.iter().map(|number| *number as u32).collect();
    numbers.sort_unstable();
    numbers.dedup();
    ImportLine::new(fate, numbers, source)
}

fn shown(part: &Part, outcomes: &[Outcome]) -> ImportPart {
    let mut about = part.about.clone();
    let mut headings = part.headings.clone();
    headings.sort_unstable();
    headings.dedup();
    about.lines.extend(
        headings.chunk_by(|a, b| a + 1 == *b && *b != about.header as usize).map(|run| line(part, Fate::Heading, run)),
    );
    for unused in &part.unused {
        let readable =
            about.layout == Some(Layout::List) && unused.lines.len() == 1 && unused.why != msg!("unused-markup");
        about.lines.push(ImportLine {
            name: unused.text.clone(),
            notes: vec![unused.why.clone()],
            readable,
            ..line(part, Fate::Unused, &unused.lines)
        });
    }
    let mut plain = 0;
    for outcome in outcomes {
        let needs_no_look = outcome.fate == Fate::Same || (outcome.fate == Fate::New && outcome.notes.is_empty());
        plain += usize::from(needs_no_look);
        if needs_no_look && plain > PLAIN_LINES {
            about.more += 1;
            continue;
        }
        about.lines.push(entry(part, outcome));
        if outcome.entry.kind == Kind::Table && outcomes.len() == 1 && outcome.fate != Fate::Bad {
            about.lines.extend(outcome.rows.first().into_iter().flat_map(|row| results(part, outcome, row)));
        }
    }
    // What has no line, such as a list that is not read, comes last.
    about.lines.sort_by_key(|line| line.numbers.first().copied().unwrap_or(u32::MAX));
    about
}

fn entry(part: &Part, outcome: &Outcome) -> ImportLine {
    let rows = if outcome.fate == Fate::Bad { &[] } else { &outcome.rows[..] };
    let listed = rows.iter().enumerate().filter(|(index, row)| *index == 0 || row.old.is_some());
    ImportLine {
        name: rows.first().map_or(outcome.entry.get("name"), |row| &row.new.name).to_owned(),
        values: listed.flat_map(|(index, row)| values(row, if index == 0 { "" } else { &row.new.name })).collect(),
        owned: rows.iter().skip(1).filter(|row| row.old.is_none()).map(|row| row.new.name.clone()).collect(),
        replace: outcome.replace,
        row: rows.first().filter(|_| outcome.is_stored()).map(|row| (row.kind, row.new.key.clone())),
        notes: outcome.faults.iter().chain(&outcome.notes).cloned().collect(),
        ..line(part, outcome.fate, &outcome.entry.lines)
    }
}

/// Every field that changes, or that a new row fills in.
fn values(row: &Merged, of: &str) -> Vec<ImportValue> {
    let (mut before, mut after) =
        (cells::of_row(row.kind, &row.old.clone().unwrap_or_default()), cells::of_row(row.kind, &row.new));
    // Until now, the monster was played with its hit dice's average.
    if row.kind == Kind::Monster
        && row.new.number("hit_points").is_some()
        && let Some(average) =
            row.old.as_ref().filter(|old| old.number("hit_points").is_none()).and_then(average_hit_points)
    {
        before.insert("hit_points".to_owned(), average.to_string());
    }
    let mut fields: Vec<_> = row.kind.columns().map(|field| field.key).collect();
    fields.retain(|field| row.old.is_some() || !["key", "name", BOOKS].contains(field));
    fields.sort_by_key(|field| *field == "description");
    let value = |field: &str| {
        let (old, new) = (before.remove(field)?, after.remove(field)?);
        (old != new).then(|| ImportValue {
            of: of.to_owned(),
            field: field.to_owned(),
            new: if row.old.is_some() { new } else { new.chars().take(NEW_VALUE_CHARS).collect() },
            old: row.old.as_ref().map(|_| old),
        })
    };
    fields.into_iter().filter_map(value).collect()
}

/// A free table's results with their chances, where each came from one line.
fn results(part: &Part, outcome: &Outcome, row: &Merged) -> Vec<ImportLine> {
    let results = free_table::Table::read(&row.new, &mut Vec::new()).results;
    if results.len() != outcome.entry.lines.len() || results.len() < 2 {
        return Vec::new();
    }
    let whole: f64 = results.iter().map(|result| f64::from(result.weight)).sum();
    let value = |field: &str, new: String| ImportValue { of: String::new(), field: field.to_owned(), old: None, new };
    let result = |(result, number): (free_table::Piece, &usize)| {
        let percent = (f64::from(result.weight) / whole.max(1.0) * 1000.0).round() / 10.0;
        let description = (!result.description.is_empty()).then(|| value("description", result.description));
        let values = [value("chance", format!("{percent}%"))].into_iter().chain(description).collect();
        ImportLine { name: result.text, values, ..line(part, Fate::Result, &[*number]) }
    };
    results.into_iter().zip(&outcome.entry.lines).take(PLAIN_LINES).map(result).collect()
}
