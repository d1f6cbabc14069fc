use std::collections::{HashMap, HashSet};

use hahmo_api::commands::{EditRows, Edited, Handle, RowAction, Selection};
use hahmo_api::names::fold;
use hahmo_api::tables::{Cells, Kind, Origin, Row};
use hahmo_api::{Message, Result, msg, refuse};
use hahmo_formats::bundled;
use hahmo_store::{Read, Scope, Write};

use super::browse::{listed, retain_matching};
use super::{claim_key, fault_error, find, marked_edited, parent_field, with_cells};
use crate::Service;

type Stored<T> = hahmo_store::Result<T>;

impl Handle<EditRows> for Service {
    fn handle(&self, request: EditRows) -> Result<Edited> {
        let summary = self.database.read(|read| summary(read, &request))?;
        self.database.write(Scope::Rules, Some(&summary), |write| {
            let key = match &request {
                EditRows::Add { kind, cells } => Some(add(write, *kind, cells)?),
                EditRows::Change { kind, key, cells, version } => Some(change(write, *kind, key, cells, *version)?),
                EditRows::Duplicate { kind, key } => Some(duplicate(write, *kind, key)?),
                EditRows::Many { kind, rows, action } => act(write, *kind, rows, *action).map(|()| None)?,
                EditRows::Undo => {
                    let step = write.undo()?.ok_or_else(|| refuse!("nothing-to-undo"))?;
                    return Ok(Edited { key: None, summary: msg!("undone", step = step) });
                }
                EditRows::Redo => {
                    let step = write.redo()?.ok_or_else(|| refuse!("nothing-to-redo"))?;
                    return Ok(Edited { key: None, summary: msg!("redone", step = step) });
                }
            };
            Ok(Edited { key, summary: summary.clone() })
        })
    }
}

fn summary(read: Read, request: &EditRows) -> Stored<Message> {
    let name_of = |kind, key: &str| {
        Ok::<_, hahmo_store::Error>(read.row(kind, key)?.map_or_else(|| key.to_owned(), |stored| stored.row.name))
    };
    Ok(match request {
        EditRows::Add { cells, .. } => msg!("edit-added", name = cells.get("name").map_or("", |name| name.trim())),
        EditRows::Change { kind, key, .. } => msg!("edit-changed", name = name_of(*kind, key)?),
        EditRows::Duplicate { kind, key } => msg!("edit-duplicated", name = name_of(*kind, key)?),
        EditRows::Many { kind, rows, action } => {
            let rows = select(read, *kind, rows, *action)?;
            let what = msg!("edit-rows", count = rows.len(), name = rows.first().map_or("", |row| &row.name));
            match action {
                RowAction::Enable => msg!("edit-enabled", rows = what),
                RowAction::Disable => msg!("edit-disabled", rows = what),
                RowAction::Weigh(_) => msg!("edit-weighed", rows = what),
                RowAction::Remove => msg!("edit-removed", rows = what),
                RowAction::Restore => msg!("edit-restored", rows = what),
            }
        }
        EditRows::Undo | EditRows::Redo => msg!("nothing-to-undo"),
    })
}

fn filled(kind: Kind, old: &Row, cells: &Cells) -> Result<Row> {
    let (row, faults) = with_cells(kind, old, cells);
    if let Some(fault) = faults.into_iter().next() {
        return Err(fault_error(fault));
    }
    // Other problems may be half-finished work, which is worth keeping.
    let problems = hahmo_engine::Rules::compile(vec![(kind, row.clone())]).problems();
    match problems
        .into_iter()
        .find(|problem| problem.message.key.starts_with("formula-too-") && problem.field != "description")
    {
        Some(problem) => Err(hahmo_api::Error::from(problem.message).at(&problem.field)),
        None => Ok(row),
    }
}

/// Keys of removed bundled rows stay free, so that those can be restored.
pub(crate) fn taken_keys(read: Read, kind: Kind, rows: &[Row]) -> Stored<HashSet<String>> {
    let removed = read.removed()?.into_iter().filter(|(own, _)| *own == kind).map(|(_, key)| key);
    Ok(rows.iter().map(|row| row.key.clone()).chain(removed).collect())
}

fn add(write: &mut Write, kind: Kind, cells: &Cells) -> Stored<String> {
    let (mut row, rows) = (filled(kind, &Row::default(), cells)?, write.read().rows(kind)?);
    let parent = |row: &Row| parent_field(kind).map(|(field, _)| row.text(field).to_owned());
    if rows.iter().any(|other| fold(&other.name) == fold(&row.name) && parent(other) == parent(&row)) {
        return Err(refuse!("row-exists", kind = kind.label(), name = row.name).at("name").into());
    }
    let wanted = cells.get("key").filter(|key| !key.trim().is_empty()).unwrap_or(&row.name);
    row.key = claim_key(&mut taken_keys(write.read(), kind, &rows)?, wanted);
    write.put_row(kind, &row)?;
    Ok(row.key)
}

fn change(write: &mut Write, kind: Kind, key: &str, cells: &Cells, version: Option<u32>) -> Stored<String> {
    let read = write.read();
    let stored = match read.row(kind, key)? {
        Some(stored) => Some(stored),
        None => read.row(kind, &find(kind, &read.rows(kind)?, key)?.key)?,
    };
    let stored = stored
        .filter(|stored| version.is_none_or(|seen| seen == stored.version))
        .ok_or_else(|| refuse!("row-changed-meanwhile"))?;
    let row = filled(kind, &stored.row, cells)?;
    if row != stored.row {
        write.put_row(kind, &row)?;
    }
    Ok(row.key)
}

fn duplicate(write: &mut Write, kind: Kind, key: &str) -> Stored<String> {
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
    write.put_row(kind, &row)?;
    Ok(row.key)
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

fn act(write: &mut Write, kind: Kind, selection: &Selection, action: RowAction) -> Stored<()> {
    let rows = select(write.read(), kind, selection, action)?;
    let originals = if action == RowAction::Restore { bundled::rows_of(kind) } else { Vec::new() };
    for old in &rows {
        let row = match action {
            RowAction::Enable | RowAction::Disable => Row { enabled: action == RowAction::Enable, ..old.clone() },
            RowAction::Weigh(weight) => Row { weight, ..old.clone() },
            RowAction::Remove => {
                write.delete_row(kind, &old.key)?;
                continue;
            }
            RowAction::Restore => {
                match originals.iter().find(|original| original.key == old.key) {
                    Some(original) => write.put_row(kind, original)?,
                    None if rows.len() == 1 => {
                        return Err(refuse!("row-not-bundled", name = &old.name).at("key").into());
                    }
                    None => {}
                }
                continue;
            }
        };
        if row != *old {
            write.put_row(kind, &marked_edited(old, row))?;
        }
    }
    Ok(())
}
