//! An entry of a file's list, and how much of such entries may be copied.

use std::cell::Cell;

use hahmo_api::Message;
use serde_json::Value;

use super::values::{holds, pairs, text};

const MAX_COPIED_BYTES: usize = 200_000_000;
const BYTES_OF_A_VALUE: usize = 32;

/// An entry of one of the file's lists.
pub struct Listed {
    /// From 1.
    pub place: usize,
    pub value: Value,
    pub notes: Vec<Message>,
    pub faults: Vec<Message>,
    /// Another entry has taken it in.
    pub is_used: Cell<bool>,
}

impl Listed {
    pub fn new(place: usize, value: Value) -> Self {
        Self { place, value, notes: Vec::new(), faults: Vec::new(), is_used: Cell::new(false) }
    }
}

/// A small file could otherwise copy a large entry without end.
#[derive(Default)]
pub struct Allowance(Cell<usize>);

impl Allowance {
    pub fn is_spent(&self) -> bool {
        self.0.get() > MAX_COPIED_BYTES
    }

    /// Whether there was room for the value.
    pub fn spend(&self, value: &Value) -> bool {
        !holds(value, &|part| {
            let keys: usize = pairs(part).map(|(key, _)| key.len()).sum();
            self.0.set(self.0.get().saturating_add(BYTES_OF_A_VALUE + keys + text(part).len()));
            self.is_spent()
        })
    }
}
