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
    for (_, row) in rows.iter().filter(|(kind, row)| *kind == Kind::Table && row.enabled) {
        for result in Table::read(row, &mut Vec::new()).results {
            let stem: String = slug(&result.text).chars().take(MAX_KEY_CHARS).collect();
            let numbered = (keys.len()..).map(|number| format!("{}-{stem}-{number}", row.key));
            let key = [format!("{}-{stem}", row.key)]
                .into_iter()
                .chain(numbered)
                .map(|key| slug(&key))
                .find(|key| keys.insert(key.clone()));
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
