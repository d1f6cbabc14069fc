use std::sync::OnceLock;

use super::{Entry, Id, Rules};
use crate::formula::Filter;

/// A filter that remembers its answer for each row, as one roll asks the same questions many times.
pub struct Matcher {
    pub filter: Filter,
    /// A bit for each row.
    answers: OnceLock<Box<[u64]>>,
}

impl Matcher {
    pub fn new(filter: Filter) -> Self {
        Self { filter, answers: OnceLock::new() }
    }

    pub fn matches(&self, rules: &Rules, id: Id) -> bool {
        let pack =
            |entries: &[Entry]| entries.iter().rfold(0, |bits, it| bits << 1 | u64::from(self.filter.matches(it)));
        let answers = self.answers.get_or_init(|| rules.entries.chunks(64).map(pack).collect());
        answers[id.index() / 64] & (1 << (id.index() % 64)) != 0
    }
}
