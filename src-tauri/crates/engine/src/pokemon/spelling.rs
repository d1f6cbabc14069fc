//! The words by which a species is looked up.

use std::sync::OnceLock;

/// A species' key, name and family as words. Most rolls name a key, so this is worked out only when needed.
#[derive(Default)]
pub(super) struct Spelling(pub OnceLock<Spelt>);

pub(super) struct Spelt {
    pub key: Vec<String>,
    pub name: Vec<String>,
    pub family: Vec<String>,
}
