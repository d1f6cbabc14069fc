//! A row for a free table's reference, such as `[[item where potion]]`.

use hahmo_api::tables::{Kind, Row};
use hahmo_api::{Error, Result};

use super::Rules;
use crate::formula::Filter;
use crate::random::{Stream, hash, mix};

impl Rules {
    /// One whose key is not `taken`, while there is any.
    pub fn draw(&self, kind: Kind, filter: &str, taken: &[String], seed: &str) -> Result<Option<&Row>> {
        let filter = if filter.is_empty() {
            Filter::EVERYTHING
        } else {
            Filter::parse(filter).map_err(|flaw| Error::from(flaw.message))?
        };
        let is_new = |id| !taken.contains(&self.row(id).key);
        let is_real = |id| !self[id].is_stand_in() && !self[id].is(super::word::NATURAL);
        Ok(self
            .matching(kind, filter)
            .draw_preferring(&mut Stream::new(hash(seed)), is_real, is_new)
            .map(|id| self.row(id)))
    }

    /// The row's name, and for a magic weapon or armour that of a plain one that it could be.
    pub fn full_name(&self, kind: Kind, row: &Row, seed: &str) -> String {
        let bases = |magic| self.ids(Kind::Item).filter(|id| self.can_enchant(magic, *id)).collect::<Vec<_>>();
        let bases = self.find(kind, &row.key).map(bases).unwrap_or_default();
        match (Stream::new(mix(hash(seed), hash("base"))).pick(&bases), row.name.rsplit_once(" +")) {
            (Some(base), Some((_, plus))) => format!("{} +{plus}", self[base].name),
            (Some(base), None) if bases.len() > 1 => format!("{} ({})", row.name, self[base].name),
            _ => row.name.clone(),
        }
    }

    /// By key or name.
    pub fn row_named(&self, kind: Kind, text: &str) -> Option<&Row> {
        self.find(kind, text).map(|id| self.row(id))
    }
}
