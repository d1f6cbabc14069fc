//! A free table that characters roll on becomes a row for each result, so that those are drawn, held and swapped like any other.

use hahmo_api::Weight;
use hahmo_api::names::slug;
use hahmo_api::tables::{Kind, Row};
use rustc_hash::FxHashSet;

use crate::free_table::Table;

/// The field in which a result names its table.
pub const TABLE_FIELD: &str = "result_of";
const MAX_KEY_CHARS: usize = 40;

pub fn of_tables(rows: &[(Kind, Row)]) -> Vec<(Kind, Row)> {
    let (mut results, mut keys) = (Vec::new(), FxHashSet::default());
    let tables = || rows.iter().filter(|(kind, _)| *kind == Kind::Table).map(|(_, row)| row);
    // Results are rows of the tables' own kind, so one with a table's key would be found in its place.
    let table_keys: FxHashSet<&str> = tables().map(|row| row.key.as_str()).collect();
    for row in tables().filter(|row| row.enabled) {
        for result in Table::read(row, &mut Vec::new()).results {
            let stem: String = slug(&result.text).chars().take(MAX_KEY_CHARS).collect();
            let numbered = (keys.len()..).map(|number| format!("{}-{stem}-{number}", row.key));
            let key = [format!("{}-{stem}", row.key)]
                .into_iter()
                .chain(numbered)
                .map(|key| slug(&key))
                .find(|key| !table_keys.contains(key.as_str()) && keys.insert(key.clone()));
            let result = Row {
                key: key.unwrap_or_default(),
                name: result.text,
                description: result.description,
                weight: Weight(result.weight),
                origin: row.origin,
                requires: result.condition,
                rules: result.rules,
                fields: [(TABLE_FIELD.to_owned(), row.key.as_str().into())].into_iter().collect(),
                ..Row::default()
            };
            results.push((Kind::Table, result));
        }
    }
    results
}
