//! The table editor's commands.

mod browse;
mod edit;
mod editions;
mod trial;
mod used_by;

use std::collections::HashSet;

use hahmo_api::names::{closest, fold, slug};
use hahmo_api::tables::{Cells, Family, Kind, Origin, Problem, Row, Severity};
use hahmo_api::{Error, Message, Result, msg, refuse};
use hahmo_engine::Rules;
use hahmo_engine::pokemon::Pokedex;
use hahmo_formats::rows::cells::{self, CellFault};

pub(crate) use edit::taken_keys;
pub(crate) use editions::{
    character_rows, current_rulebooks, playable_rows, rows_in_play, rows_of_edition, rulebooks_under,
};
pub(crate) use trial::NEW_KEY;

const MAX_KEY_CHARS: usize = 80;

/// By key, or by name in any letter case.
fn find<'r>(kind: Kind, rows: &'r [Row], text: &str) -> Result<&'r Row> {
    let (folded, key) = (fold(text), slug(text));
    let found = rows.iter().find(|row| row.key == text).or_else(|| rows.iter().find(|row| fold(&row.name) == folded));
    found.or_else(|| rows.iter().find(|row| row.key == key)).ok_or_else(|| {
        let near = closest(&key, rows.iter().map(|row| (&row.key, row.suggestion())));
        refuse!("unknown-row", kind = kind.label(), name = text).at("key").suggesting(near)
    })
}

/// A key made from the text, that is not taken yet; it is taken from then on.
pub(crate) fn claim_key(taken: &mut HashSet<String>, text: &str) -> String {
    let stem: String = slug(text).chars().take(MAX_KEY_CHARS).collect();
    let stem = Some(stem.trim_end_matches('-')).filter(|stem| !stem.is_empty()).unwrap_or("entry");
    // Counting from the table's size soon finds a free key, even among thousands of names with the same stem.
    let numbered = (2..10).chain(taken.len()..).map(|number| format!("{stem}-{number}"));
    let key = [stem.to_owned()].into_iter().chain(numbered).find(|key| !taken.contains(key)).unwrap_or_default();
    taken.insert(key.clone());
    key
}

/// The row with the cells written into it. A bundled row that changes becomes an edited one.
pub(crate) fn with_cells(kind: Kind, old: &Row, cells: &Cells) -> (Row, Vec<CellFault>) {
    let mut row = old.clone();
    let mut faults = cells::apply(kind, &mut row, cells);
    if row.name.is_empty() && faults.iter().all(|fault| fault.field != "name") {
        faults.push(CellFault { field: "name".into(), value: String::new(), expected: msg!("name-missing") });
    }
    (marked_edited(old, row), faults)
}

fn marked_edited(old: &Row, mut row: Row) -> Row {
    if row != *old && old.origin == Origin::Bundled {
        row.origin = Origin::Edited;
    }
    row
}

pub(crate) fn fault_error(fault: CellFault) -> Error {
    let label = Message::new(format!("field-{}", fault.field));
    refuse!("bad-cell", field = label, value = fault.value, expected = fault.expected).at(&fault.field)
}

/// The rows that are compiled together with that kind's, with some put in place of the stored ones.
pub(crate) fn rows_with(read: hahmo_store::Read, kind: Kind, new: &[Row]) -> hahmo_store::Result<Vec<(Kind, Row)>> {
    let new: Vec<_> = new.iter().map(|row| (kind, Row { enabled: true, ..row.clone() })).collect();
    Ok(with_changes(read.rows_of(Kind::of_family(kind.family()))?, &new, kind.family()))
}

/// A family's rows, with those of `changed` that are of it in place of the stored ones.
pub(crate) fn with_changes(mut rows: Vec<(Kind, Row)>, changed: &[(Kind, Row)], family: Family) -> Vec<(Kind, Row)> {
    let keys: HashSet<_> = changed.iter().map(|(kind, row)| (*kind, &row.key)).collect();
    rows.retain(|(kind, row)| !keys.contains(&(*kind, &row.key)));
    rows.extend(changed.iter().filter(|(kind, _)| kind.family() == family).cloned());
    rows
}

/// A subclass or subrace that names no parent is never drawn, which is worth saying.
pub(crate) fn problems(
    rules: &Rules,
    rows: impl Iterator<Item = (Kind, impl std::borrow::Borrow<Row>)>,
) -> Vec<Problem> {
    let orphan = |(kind, row): (Kind, &Row)| {
        let (field, parent) = kind.parent()?;
        let message = msg!("parent-missing", kind = parent.label());
        row.text(field).is_empty().then(|| Problem {
            kind,
            key: row.key.clone(),
            field: field.into(),
            message,
            severity: Severity::Mild,
        })
    };
    rules.problems().into_iter().chain(rows.filter_map(|(kind, row)| orphan((kind, row.borrow())))).collect()
}

/// The species that a terrain or an evolution names, and that are not there.
pub(crate) fn species_problems(pokedex: &Pokedex, kind: Kind, row: &Row) -> Vec<Problem> {
    let (field, names) = match kind {
        Kind::Terrain => ("species", pokedex.strangers_in(row)),
        Kind::Species => ("evolves_to", pokedex.unknown_evolutions(row)),
        _ => return Vec::new(),
    };
    let problem = |name| Problem {
        kind,
        key: row.key.clone(),
        field: field.into(),
        message: msg!("unknown-species", name = name),
        severity: Severity::Mild,
    };
    names.into_iter().map(problem).collect()
}

fn is_only_in(row: &Row, books: &[Row]) -> bool {
    let mut own = row.list(hahmo_api::tables::BOOKS).peekable();
    own.peek().is_some() && own.all(|key| books.iter().any(|book| book.key == key))
}
