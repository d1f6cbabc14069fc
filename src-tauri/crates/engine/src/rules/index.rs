use hahmo_api::names::slug;
use hahmo_api::tables::{Kind, Row};
use rustc_hash::{FxHashMap, FxHashSet};

use super::id::Id;
use crate::formula::{Word, Words};

/// Finds rows by key or name. It exists before the entries do, so that they can refer to each other.
pub struct Index {
    /// A disabled row is known, but has no id.
    rows: FxHashMap<(Kind, Word), Option<Id>>,
    /// The names that rows give to formulas: progression columns and extra scores.
    pub columns: Words,
}

impl Index {
    pub fn new(sorted: &[(Kind, Row)]) -> Self {
        let mut enabled = (0..).map(Id::new);
        let ids: Vec<_> = sorted.iter().map(|(_, row)| if row.enabled { enabled.next() } else { None }).collect();
        let mut rows = FxHashMap::with_capacity_and_hasher(2 * sorted.len(), Default::default());
        let real = || sorted.iter().zip(&ids).filter(|((_, row), _)| row.key != super::stand_ins::KEY);
        // Keys go in last, so that a key wins over another row's name.
        rows.extend(real().rev().map(|((kind, row), id)| ((*kind, Word::of(&slug(&row.name))), *id)));
        rows.extend(real().map(|((kind, row), id)| ((*kind, Word::new(&row.key)), *id)));

        let tables = sorted.iter().filter_map(|(_, row)| row.fields.get("progression")?.as_object());
        let mut columns: FxHashSet<_> = tables.flat_map(|table| table.keys().map(|name| Word::new(name))).collect();
        for (_, score) in sorted.iter().filter(|(kind, _)| *kind == Kind::Score) {
            columns.extend([Word::new(&score.key), Word::new(&short_name(score))]);
        }
        Self { rows, columns: columns.into_iter().collect() }
    }

    pub fn find(&self, kind: Kind, text: &str) -> Option<Option<Id>> {
        let exact = |text: &str| self.rows.get(&(kind, Word::new(text))).copied();
        // People write "longsword" and "light armour" for the rows "Longswords" and "Light Armor".
        exact(text).or_else(|| {
            let respelt = text.to_lowercase().replace("armour", "armor");
            [respelt.clone(), format!("{respelt}s"), respelt.trim_end_matches('s').to_owned()]
                .iter()
                .find_map(|text| exact(text))
        })
    }
}

/// An extra score's, or else the first letters of its name.
pub fn short_name(score: &Row) -> String {
    match score.text("short") {
        "" => score.name.chars().take(3).collect::<String>().to_uppercase(),
        short => short.to_owned(),
    }
}
