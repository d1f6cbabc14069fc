//! A row for a free table's reference, such as `[[item where potion]]`.

use hahmo_api::tables::{Kind, Row};
use hahmo_api::{Error, Result};

use super::Rules;
use crate::formula::Filter;
use crate::random::{Stream, hash};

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

    /// By key or name.
    pub fn row_named(&self, kind: Kind, text: &str) -> Option<&Row> {
        self.find(kind, text).map(|id| self.row(id))
    }
}
