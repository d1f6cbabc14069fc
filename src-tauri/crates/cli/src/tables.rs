//! `tables`.

use std::path::Path;

use hahmo_api::commands::{CheckDatabase, EditRows, ExportTable, ListRows, RowAction, Selection, TableFormat, Undrawn};
use hahmo_api::tables::{Cells, FieldType, Kind, Problem, Severity};
use hahmo_api::{Error, Keyed, Message, Result, msg};
use hahmo_service::{Service, field_for};
use serde_json::json;

use crate::args::{RowName, Shared, TablesAction, pair, pairs};
use crate::output::{self, ENGLISH, Outcome};

pub fn run(service: &Service, shared: &Shared, action: TablesAction) -> Outcome {
    let (profile, preset, set) = (shared.profile.clone(), shared.preset, pairs(&shared.set)?);
    let stored = |kind, key: &str| service.stored_key(&service.settings(profile.as_deref(), preset, &set)?, kind, key);
    let on_row = |RowName { kind, key }, action| {
        stored(kind, &key).map(|key| EditRows::Many { kind, rows: Selection::Keys(vec![key]), action })
    };
    let edit = match action {
        TablesAction::List { kind } => {
            let rows = service.call(ListRows { kind, profile, preset, set })?;
            return output::list(shared, &rows, |row| {
                format!("{}\t{}\t{}{}", row.key, row.name, row.weight, if row.enabled { "" } else { "\tdisabled" })
            });
        }
        TablesAction::Check { all } => return check(service, shared, if all { Undrawn::All } else { Undrawn::Own }),
        TablesAction::Export { kind } => return export(service, shared, kind),
        TablesAction::Import(arguments) => return crate::import::run(service, shared, arguments),
        TablesAction::Add { kind, name, fields } => {
            EditRows::Add { kind, cells: cells(kind, &fields)?.into_iter().chain([("name".into(), name)]).collect() }
        }
        TablesAction::Edit { row: RowName { kind, key }, fields } => EditRows::Change {
            kind,
            key: stored(kind, &key)?,
            cells: cells(kind, &fields)?,
            version: None,
            based_on: Cells::new(),
        },
        TablesAction::Remove { row, whole } => {
            on_row(row, if whole { RowAction::RemoveWithChildren } else { RowAction::Remove })?
        }
        TablesAction::Restore(row) => on_row(row, RowAction::Restore)?,
        TablesAction::Undo => EditRows::Undo,
        TablesAction::Redo => EditRows::Redo,
    };
    shared.wants_json()?;
    let written = if let EditRows::Add { kind, .. } | EditRows::Change { kind, .. } = edit { Some(kind) } else { None };
    let edited = service.call(edit)?;
    // Rows may name others that come later, so what is missing is only told.
    if let Some(key) = &edited.key {
        let problems = service.call(CheckDatabase { rules_only: true, undrawn: None })?.problems;
        problems
            .iter()
            .filter(|problem| Some(problem.kind) == written && problem.key == *key)
            .for_each(|problem| output::tell(&describe(problem)));
    }
    let said = ENGLISH.say(&edited.summary);
    output::list(shared, &[json!({ "key": edited.key, "message": said })], |_| said.clone())
}

/// `rules=` may be given several times.
fn cells(kind: Kind, fields: &[String]) -> Result<Cells> {
    let mut cells = Cells::new();
    for (name, value) in fields.iter().map(|text| pair(text)).collect::<Result<Vec<_>>>()? {
        let field = field_for(kind, &name)?;
        let cell = cells.entry(field.to_owned()).or_default();
        *cell = match kind.field(field).map(|field| field.value) {
            _ if cell.is_empty() => value,
            sort if field == "rules" || sort == Some(FieldType::Lines) => format!("{cell}\n{value}"),
            Some(FieldType::List | FieldType::Keys(_)) => format!("{cell}, {value}"),
            _ => value,
        };
    }
    Ok(cells)
}

fn describe(problem: &Problem) -> Message {
    let rule = problem.field.strip_prefix("rules.").and_then(|index| index.parse::<usize>().ok());
    msg!(
        "cli-problem",
        kind = problem.kind.key(),
        key = &problem.key,
        field = rule.map_or_else(|| problem.field.clone(), |index| format!("rule {}", index + 1)),
        problem = problem.message.clone()
    )
}

fn check(service: &Service, shared: &Shared, undrawn: Undrawn) -> Outcome {
    let report = service.call(CheckDatabase { rules_only: false, undrawn: Some(undrawn) })?;
    let lines: Vec<_> = report
        .faults
        .iter()
        .cloned()
        .chain(report.unreadable.iter().map(|message| ENGLISH.say(message)))
        .chain(report.problems.iter().map(|problem| ENGLISH.say(&describe(problem))))
        .collect();
    if lines.is_empty() {
        return output::confirm(shared, &msg!("check-clean"));
    }
    output::list(shared, &lines.iter().map(|line| json!({ "message": line })).collect::<Vec<_>>(), |line| {
        line["message"].as_str().unwrap_or_default().to_owned()
    })?;
    if report.problems.iter().filter(|problem| problem.severity == Severity::Idle).count() == lines.len() {
        return Ok(());
    }
    let found = msg!("check-found", count = lines.len());
    Err(if report.faults.is_empty() && report.unreadable.is_empty() { found.into() } else { Error::failure(found) }
        .into())
}

fn export(service: &Service, shared: &Shared, kind: Kind) -> Outcome {
    let by_extension = shared
        .output
        .as_deref()
        .and_then(Path::extension)
        .and_then(|extension| TableFormat::from_key(extension.to_str()?));
    let format = shared.format(TableFormat::ALL)?.or(by_extension).unwrap_or(TableFormat::Csv);
    if format == TableFormat::Xlsx {
        output::refuse_binary_on_terminal(shared)?;
    }
    output::write_all(shared.output.as_deref(), &service.call(ExportTable { kind, format })?.bytes.0)
}
