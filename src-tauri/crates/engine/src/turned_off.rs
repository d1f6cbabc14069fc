//! Rows that are there but not in play, so that asking for one is not taken for a typo.

use hahmo_api::names::slug;
use hahmo_api::tables::{Kind, Row};
use hahmo_api::{Error, refuse};
use rustc_hash::FxHashSet;

/// By key, and by the slug of the name.
pub struct TurnedOff(FxHashSet<(Kind, String)>);

impl TurnedOff {
    pub fn among<'r>(rows: impl Iterator<Item = (Kind, &'r Row)>) -> Self {
        let off = rows.filter(|(_, row)| !row.enabled);
        Self(off.flat_map(|(kind, row)| [(kind, row.key.clone()), (kind, slug(&row.name))]).collect())
    }

    pub fn refusal(&self, kind: Kind, typed: &str) -> Option<Error> {
        let is_off = self.0.contains(&(kind, slug(typed)));
        is_off.then(|| refuse!("row-disabled", kind = kind.label(), name = typed.trim()))
    }
}
