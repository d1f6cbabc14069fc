//! A rule that a character has gained, and where it came from.

use hahmo_api::Source;

use crate::rules::{Grant, Id};

/// Where a rule came from.
#[derive(Clone, Copy)]
pub struct Scope {
    pub owner: Id,
    pub source: Source,
    /// Its place in `Build::classes`.
    pub class: Option<usize>,
}

/// A rule that has been gained.
#[derive(Clone, Copy)]
pub struct Gained<'a> {
    pub scope: Scope,
    pub grant: &'a Grant,
}
