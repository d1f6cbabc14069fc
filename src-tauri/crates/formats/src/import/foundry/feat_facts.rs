//! What a feat, a feature or a trait says of its own kind and level.

use hahmo_api::tables::Kind;

use super::document::{Document, positive, word};
use crate::import::incoming::Entry;

/// Old versions do not say.
pub fn kind(document: Document) -> Option<Kind> {
    match word(&document.system["type"]["value"]) {
        "" => None,
        "feat" => Some(Kind::Feat),
        "race" => Some(Kind::Racial),
        _ => Some(Kind::Feature),
    }
}

pub fn require_level(document: Document, entry: &mut Entry) {
    if let Some(level @ 2..) = positive(&document.system["prerequisites"]["level"]) {
        if entry.get("requires").contains(" or ") {
            entry.set("requires", format!("({})", entry.get("requires")));
        }
        entry.append("requires", " and ", format!("level >= {level}"));
    }
}
