use hahmo_api::Text;

use crate::random::{Stream, hash, mix};

/// All that a portrait depends on.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Likeness {
    pub key: u64,
    /// Lists of part ids, strongest first. Each slot is filled from the first list that has it.
    pub part_lists: Vec<Vec<Text>>,
    pub second_class_parts: Vec<Text>,
    pub old: bool,
    pub skin: Option<Text>,
    pub hair: Option<Text>,
    pub eyes: Option<Text>,
    pub cloth: Vec<Text>,
    pub backdrop: Option<Text>,
}

impl Likeness {
    /// Each slot has its own, so that a new class keeps the face and a new race keeps the outfit.
    pub(super) fn stream(&self, label: &str) -> Stream {
        Stream::new(mix(self.key, hash(label)))
    }
}
