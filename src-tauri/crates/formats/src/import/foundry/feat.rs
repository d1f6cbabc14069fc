//! Feats, class features and racial traits, which Foundry stores alike.

use hahmo_api::msg;
use hahmo_api::tables::Kind;

use super::advancement::Advancer;
use super::document::{Document, Shelf, word};
use super::feat_facts::{kind, require_level};
use super::{effects, html};
use crate::import::incoming::Entry;
use crate::rows::requirement::condition;

/// One that nothing in the file grants.
pub fn alone(document: Document, asked: Option<Kind>, shelf: &Shelf) -> Entry {
    let asked = asked.filter(|kind| matches!(kind, Kind::Feature | Kind::Racial));
    let mut entry = document.entry(kind(document).or(asked).unwrap_or(Kind::Feat));
    requirements(document, &mut entry);
    require_level(document, &mut entry);
    if document.system["prerequisites"]["repeatable"] == true {
        entry.append("tags", ", ", "repeatable");
    }
    let tag = match word(&document.system["type"]["subtype"]) {
        "fightingStyle" => "fighting-style",
        "epicBoon" => "epic-boon",
        "eldritchInvocation" => "invocation",
        other => other,
    };
    entry.append("tags", ", ", tag);
    effects::apply(document, None, &mut entry);
    Advancer::without_features(shelf).finish(document, &mut entry);
    entry
}

fn requirements(document: Document, entry: &mut Entry) {
    let written = html::one_line(&html::plain(word(&document.system["requirements"]), ""));
    let read = condition(&written);
    if read.is_empty() {
        return;
    }
    // A feature's says where it comes from, as in "Warden 3", and is no condition.
    if entry.kind == Kind::Feat && read != written {
        entry.set("requires", read);
        return;
    }
    if !entry.get("description").contains(&written) {
        entry.set("description", format!("Prerequisite: {written}\n{}", entry.get("description")));
    }
    entry.notes.push(msg!("note-text-only", name = written));
}
