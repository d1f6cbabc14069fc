//! Races and backgrounds.

use hahmo_api::msg;
use hahmo_api::tables::Kind;

use super::advancement::{Advancer, advancements};
use super::codes::spelt;
use super::document::{Document, Shelf, either, feet, items, not_read, word, words};
use super::effects;
use super::traits::{MOVEMENTS, SENSES, SIZES};
use crate::import::incoming::Entry;

pub fn race(document: Document, shelf: &Shelf) -> Entry {
    let mut entry = document.entry(Kind::Race);
    let (movement, senses) = (&document.system["movement"], &document.system["senses"]);
    if let Some(speed) = feet(&movement["walk"], &movement["units"]) {
        entry.set("speed", speed.to_string());
    }
    for way in MOVEMENTS {
        match feet(&movement[way], &movement["units"]) {
            Some(speed) => entry.add_rule(format!("set speed({way}) to {speed}")),
            None if word(&movement[way]).contains('@') => not_read(&mut entry, way),
            None => {}
        }
    }
    for sense in SENSES {
        if let Some(range) = feet(either(&senses["ranges"][sense], &senses[sense]), &senses["units"]) {
            entry.add_rule(format!("set sense({sense}) to {range}"));
        }
    }
    if !word(&senses["special"]).is_empty() {
        not_read(&mut entry, word(&senses["special"]));
    }
    if let Some(step) = advancements(document, "Size").first() {
        let mut sizes: Vec<_> =
            words(&step["configuration"]["sizes"]).into_iter().filter_map(|code| spelt(&SIZES, code)).collect();
        sizes.sort_by_key(|size| *size != "medium");
        for (field, size) in ["size", "other_size"].into_iter().zip(sizes) {
            entry.set(field, size);
        }
    }
    grants(document, Advancer::new(shelf, document.name(), Kind::Racial, None), &mut entry);
    entry
}

pub fn background(document: Document, shelf: &Shelf) -> Entry {
    let mut entry = document.entry(Kind::Background);
    grants(document, Advancer::new(shelf, document.name(), Kind::Feature, None), &mut entry);
    entry
}

/// All that it gives, and notes on what it only describes.
pub fn grants(document: Document, advancer: Advancer, entry: &mut Entry) {
    effects::apply(document, None, entry);
    advancer.finish(document, entry);
    // Equipment is named only by ids within Foundry's own packs.
    if !items(&document.system["startingEquipment"]).is_empty() {
        not_read(entry, "startingEquipment");
    }
    if entry.kind == Kind::Background && advancements(document, "Trait").is_empty() {
        entry.notes.push(msg!("note-text-only", name = document.name()));
    }
}
