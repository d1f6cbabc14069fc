//! What Foundry VTT exports: roll tables, and the items and monsters of its dnd5e system.

mod actor;
mod advancement;
mod arms;
mod class;
mod codes;
mod document;
mod effects;
mod feat;
mod feat_facts;
mod html;
mod item;
mod monster;
mod monster_deeds;
mod origin;
mod spell;
mod table;
#[cfg(test)]
mod tests;
mod traits;
mod usage;

use std::collections::BTreeMap;

use hahmo_api::tables::Kind;
use hahmo_api::{Keyed, Result, msg};
use serde_json::Value;

use super::incoming::{Content, Entry, Found, Known, Piece};
use document::{Document, Shelf};

pub fn is_one(documents: &[Value]) -> bool {
    documents.iter().any(|document| {
        let is_stamped = document["_stats"].is_object()
            || document["flags"]["exportSource"].is_object()
            || (document["_id"].as_str().is_some_and(|id| id.len() == 16) && document["flags"].is_object());
        let is_described = ["system", "data"].iter().any(|part| document[*part]["description"]["value"].is_string());
        document["name"].is_string()
            && (is_stamped || table::is_one(document) || (document["type"].is_string() && is_described))
    })
}

pub fn read(documents: &[Value], asked: Option<Kind>, known: &Known) -> Result<Vec<Piece<'static>>> {
    let (current, mut unused) = document::current(documents);
    let shelf = Shelf::new(&current, known);
    let (mut tables, mut entries, mut feats) = (Vec::new(), Vec::new(), Vec::new());
    for &document in &current {
        if table::is_one(document.whole) {
            tables.push(table::read(document)?);
        } else if let Some(system) = document.other_game() {
            unused.push(document.unused(msg!("unused-other-game", name = system)));
        } else if document.sort() == "feat" && document.system.is_object() {
            feats.push(document);
        } else if let Some(entry) = entry(document, &shelf) {
            entries.push(entry);
        } else {
            unused.push(document.unused(msg!("unused-document")));
        }
    }
    // Only now is it known which of them belong to a race, a class or a background.
    let unowned = feats.into_iter().filter(|document| !shelf.is_owned(*document));
    entries.extend(unowned.map(|document| feat::alone(document, asked, &shelf)));

    let mut by_kind = BTreeMap::<Kind, Vec<Entry>>::new();
    for entry in entries {
        by_kind.entry(entry.kind).or_default().push(entry);
    }
    let piece = |kind: Option<Kind>, found| Piece {
        title: kind.map_or("", Kind::key).to_owned(),
        title_line: None,
        kind,
        content: Content::Found(found),
    };
    unused.sort_by_key(|unused| unused.lines.first().copied());
    let mut pieces = Vec::new();
    for (kind, entries) in by_kind {
        pieces.push(piece(Some(kind), Found { entries, unused: std::mem::take(&mut unused) }));
    }
    pieces.extend(tables);
    if !unused.is_empty() {
        pieces.push(piece(None, Found { entries: Vec::new(), unused }));
    }
    Ok(pieces)
}

fn entry(document: Document, shelf: &Shelf) -> Option<Entry> {
    Some(match document.sort() {
        _ if !document.system.is_object() => return None,
        sort if item::SORTS.contains(&sort) => item::read(document, shelf.known),
        "spell" => spell::read(document),
        "race" => origin::race(document, shelf),
        "background" => origin::background(document, shelf),
        "class" => class::class(document, shelf),
        "subclass" => class::subclass(document, shelf),
        "npc" => monster::read(document),
        _ => return None,
    })
}
