use std::collections::{HashMap, HashSet};

use hahmo_api::commands::{EditRows, Edited, Handle, RowAction, Scope, Selection};
use hahmo_api::names::fold;
use hahmo_api::tables::{Cells, Kind, Origin, Row, Severity};
use hahmo_api::{ErrorClass, Keyed, Message, Result, msg, refuse};
use hahmo_formats::rows::cells;
use hahmo_store::{Direction, Read, Write};

use super::browse::{listed, retain_matching};
use super::editions::children_of;
use super::{claim_key, fault_error, find, marked_edited, with_cells};
use crate::Service;

use crate::database::Stored;

impl Handle<EditRows> for Service {
    fn handle(&self, request: EditRows) -> Result<Edited> {
        self.database.write(None, |write| match &request {
            EditRows::Add { kind, cells } => add(write, *kind, cells),
            EditRows::Change { kind, key, cells, version, based_on } => {
                let stored = unchanged_row(write.read(), *kind, key, *version)?;
                check_base(*kind, &stored, cells, based_on)?;
                change(write, *kind, &stored, cells)
            }
            EditRows::Duplicate { kind, key } => duplicate(write, *kind, key),
            EditRows::Many { kind, rows, action } => act(write, *kind, rows, *action),
            EditRows::Undo => {
                let step = write.take_next_step(Scope::Rules, Direction::Undo)?;
                Ok(Edited { key: None, summary: msg!("undone", step = step) })
            }
            EditRows::Redo => {
                let step = write.take_next_step(Scope::Rules, Direction::Redo)?;
                Ok(Edited { key: None, summary: msg!("redone", step = step) })
            }
        })
    }
}

fn put(write: &mut Write, kind: Kind, row: Row, summary: Message) -> Stored<Edited> {
    write.name(summary.clone());
    write.put_row(kind, &row)?;
    Ok(Edited { key: Some(row.key), summary })
}

/// Rows of different classes, races or editions may share a name.
fn refuse_namesake(read: Read, kind: Kind, rows: &[Row], row: &Row) -> Stored<()> {
    let books = super::current_rulebooks(read)?;
    let identity = |row: &Row| (fold(&row.name), kind.parent().map(|(field, _)| row.text(field).to_owned()));
    if rows.iter().any(|other| {
        other.key != row.key && books.is_in_play(other) == books.is_in_play(row) && identity(other) == identity(row)
    }) {
        return Err(refuse!("row-exists", kind = kind.label(), name = &row.name).at("name").into());
    }
    Ok(())
}

fn filled(kind: Kind, old: &Row, cells: &Cells) -> Result<Row> {
    let (row, faults) = with_cells(kind, old, cells);
    if let Some(fault) = faults.into_iter().next() {
        return Err(fault_error(fault));
    }
    // Other problems may be half-finished work, which is worth keeping.
    let problems = hahmo_engine::Rules::compile(vec![(kind, row.clone())]).problems();
    match problems.into_iter().find(|problem| problem.severity == Severity::PastLimit) {
        Some(problem) => Err(hahmo_api::Error::from(problem.message).at(&problem.field)),
        None => Ok(row),
    }
}

/// Keys of removed bundled rows stay free, so that those can be restored.
pub(crate) fn taken_keys(read: Read, kind: Kind, rows: &[Row]) -> Stored<HashSet<String>> {
    let removed = read.removed()?.into_iter().filter(|(own, _)| *own == kind).map(|(_, key)| key);
    Ok(rows.iter().map(|row| row.key.clone()).chain(removed).collect())
}

fn add(write: &mut Write, kind: Kind, cells: &Cells) -> Stored<Edited> {
    let (mut row, rows) = (filled(kind, &Row::default(), cells)?, write.read().rows(kind)?);
    refuse_namesake(write.read(), kind, &rows, &row)?;
    let wanted = cells.get("key").filter(|key| !key.trim().is_empty()).unwrap_or(&row.name);
    row.key = claim_key(&mut taken_keys(write.read(), kind, &rows)?, wanted);
    let summary = msg!("edit-added", name = &row.name);
    put(write, kind, row, summary)
}

fn unchanged_row(read: Read, kind: Kind, key: &str, version: Option<u32>) -> Stored<Row> {
    let stored = match read.row(kind, key)? {
        Some(stored) => Some(stored),
        None => read.row(kind, &find(kind, &read.rows(kind)?, key)?.key)?,
    };
    let stored = stored.filter(|stored| version.is_none_or(|seen| seen == stored.version));
    Ok(stored.ok_or_else(|| refuse!("row-changed-meanwhile").of_class(ErrorClass::Conflict))?.row)
}

fn check_base(kind: Kind, stored: &Row, cells: &Cells, based_on: &Cells) -> Result<()> {
    for (field, present) in cells::of_row(kind, stored) {
        let differs = |cells: &Cells| cells.get(&field).is_some_and(|text| *text != present);
        if differs(based_on) && differs(cells) {
            return Err(refuse!("changed-meanwhile", text = present).of_class(ErrorClass::Conflict).at(&field));
        }
    }
    Ok(())
}

fn change(write: &mut Write, kind: Kind, old: &Row, cells: &Cells) -> Stored<Edited> {
    let (row, summary) = (filled(kind, old, cells)?, msg!("edit-changed", name = &old.name));
    if row == *old {
        return Ok(Edited { key: Some(row.key), summary });
    }
    if row.name != old.name || kind.parent().is_some_and(|(field, _)| row.text(field) != old.text(field)) {
        refuse_namesake(write.read(), kind, &write.read().rows(kind)?, &row)?;
    }
    put(write, kind, row, summary)
}

fn duplicate(write: &mut Write, kind: Kind, key: &str) -> Stored<Edited> {
    let rows = write.read().rows(kind)?;
    let original = find(kind, &rows, key)?;
    let names: HashSet<_> = rows.iter().map(|row| fold(&row.name)).collect();
    let name = (2..)
        .map(|number| format!("{} {number}", original.name))
        .find(|name| !names.contains(&fold(name)))
        .unwrap_or_default();
    let row = Row {
        key: claim_key(&mut taken_keys(write.read(), kind, &rows)?, &name),
        name,
        origin: Origin::Own,
        ..original.clone()
    };
    put(write, kind, row, msg!("edit-duplicated", name = &original.name))
}

pub(super) fn select(read: Read, kind: Kind, selection: &Selection, action: RowAction) -> Stored<Vec<Row>> {
    match selection {
        Selection::Matching(filter) => {
            let mut rows = listed(read, kind, filter.removed && action == RowAction::Restore)?;
            retain_matching(&mut rows, filter);
            rows.retain(|_| !filter.removed || action == RowAction::Restore);
            Ok(rows)
        }
        Selection::Keys(keys) => {
            let mut rows = read.rows(kind)?;
            rows.extend(if action == RowAction::Restore { listed(read, kind, true)? } else { Vec::new() });
            let by_key: HashMap<_, _> = rows.iter().map(|row| (&row.key, row)).collect();
            Ok(keys
                .iter()
                .map(|key| by_key.get(key).copied().map_or_else(|| find(kind, &rows, key), Ok).cloned())
                .collect::<Result<_>>()?)
        }
    }
}

/// The summary counts only the rows that changed.
fn act(write: &mut Write, kind: Kind, selection: &Selection, action: RowAction) -> Stored<Edited> {
    let (selected, present) = (select(write.read(), kind, selection, action)?, write.read().rows(kind)?);
    let originals = if action == RowAction::Restore { hahmo_content::rows_of(kind) } else { Vec::new() };
    let (mut changes, mut seen) = (Vec::new(), HashSet::new());
    for old in selected.iter().filter(|row| seen.insert(&row.key)) {
        let new = match action {
            RowAction::Enable | RowAction::Disable => {
                Some(marked_edited(old, Row { enabled: action == RowAction::Enable, ..old.clone() }))
            }
            RowAction::Weigh(weight) => Some(marked_edited(old, Row { weight, ..old.clone() })),
            RowAction::Remove | RowAction::RemoveWithChildren => None,
            RowAction::Restore => match originals.iter().find(|original| original.key == old.key) {
                Some(original) => Some(original.clone()),
                None if selected.len() == 1 => {
                    return Err(refuse!("row-not-bundled", name = &old.name).at("key").into());
                }
                None => continue,
            },
        };
        let was_removed = present.binary_search_by(|row| row.key.cmp(&old.key)).is_err();
        if was_removed || new.as_ref() != Some(old) {
            changes.push((old, new));
        }
    }
    let rows = msg!("edit-rows", count = changes.len(), name = changes.first().map_or("", |(old, _)| &old.name));
    let summary = match action {
        _ if changes.is_empty() => msg!("edit-nothing"),
        RowAction::Enable => msg!("edit-enabled", rows = rows),
        RowAction::Disable => msg!("edit-disabled", rows = rows),
        RowAction::Weigh(_) => msg!("edit-weighed", rows = rows),
        RowAction::Remove | RowAction::RemoveWithChildren => msg!("edit-removed", rows = rows),
        RowAction::Restore => msg!("edit-restored", rows = rows),
    };
    write.name(summary.clone());
    for (old, new) in &changes {
        match new {
            Some(row) => write.put_row(kind, row)?,
            None => _ = write.delete_row(kind, &old.key)?,
        }
    }
    if action == RowAction::RemoveWithChildren {
        for (child, row) in children_of(write.read(), kind, &selected)? {
            write.delete_row(child, &row.key)?;
        }
    }
    if kind == Kind::Rulebook && action == RowAction::RemoveWithChildren {
        remove_contents(write, &selected)?;
    }
    Ok(Edited { key: None, summary })
}

/// The rows that are in no other rulebook.
fn remove_contents(write: &mut Write, books: &[Row]) -> Stored<()> {
    for (kind, row) in write.read().rows_of(Kind::ALL.iter().copied())? {
        if super::is_only_in(&row, books) {
            write.delete_row(kind, &row.key)?;
        }
    }
    Ok(())
}
