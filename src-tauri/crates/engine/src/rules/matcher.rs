use std::sync::OnceLock;

use super::{Id, Rules};
use crate::formula::Filter;

/// A filter that remembers its answer for each row, as one roll asks the same questions many times.
pub struct Matcher {
    pub filter: Filter,
    answers: OnceLock<Vec<bool>>,
}

impl Matcher {
    pub fn new(filter: Filter) -> Self {
        Self { filter, answers: OnceLock::new() }
    }

    pub fn matches(&self, rules: &Rules, id: Id) -> bool {
        self.answers.get_or_init(|| rules.entries.iter().map(|entry| self.filter.matches(entry)).collect())[id.index()]
    }
}
