//! A subclass with its features.

use hahmo_api::msg;
use hahmo_api::tables::Kind;

use super::blocks::{Block, Shape};
use super::casting;
use super::draft::{self, Context};
use super::features::{Features, level_in_heading, level_named};
use super::inline::opening;
use super::level_table::{LevelTable, lists_features};
use super::outline::Outline;
use crate::import::incoming::Entry;

pub fn read_lone(entry: &mut Entry, body: &[Block], context: &Context) {
    if body.iter().any(Block::is_heading) {
        read(entry, body, context);
    } else {
        read(entry, &labels_as_headings(body, context), context);
    }
    draft::set_parent(entry, "class", Kind::Class, body, context);
}

/// Returns the level of its first feature.
pub fn read(entry: &mut Entry, body: &[Block], context: &Context) -> Option<usize> {
    let outline = Outline::new(body);
    let is_about_spells =
        |index: usize| outline[index].key.contains("spells") || outline[index].key.contains("spell-list");
    let tables = (0..outline.count()).filter(|index| !is_about_spells(*index)).flat_map(|index| outline[index].body);
    let found =
        tables.filter(|block| lists_features(block)).find_map(|block| Some((block.lines[0], LevelTable::read(block)?)));
    let (table_line, table) = found.unwrap_or_default();
    let mut features = Features::new(entry.get("name"), &table.features);
    let mut guessed = Vec::new();
    // The feature at hand: its place, its level and its section.
    let (mut place, mut level, mut opened) = (None, 0_usize, 0_usize);

    for (index, section) in outline.sections.iter().enumerate() {
        let is_inside = place.is_some() && index < outline[opened].end;
        let is_caption = section.body.iter().all(|block| block.shape == Shape::Table);
        let told = features.listed_level(section.name).or(level_in_heading(section.name).map(|(level, _)| level));
        let own_level = match told.or_else(|| level_named(section).filter(|_| !is_inside)) {
            _ if index == 0 => None,
            None if place.is_some() && !is_inside && !is_caption => {
                guessed.push(section.name);
                Some(level)
            }
            own => own,
        };
        let mut blocks = outline.own(index);
        if let Some(own_level) = own_level {
            (place, level, opened) =
                (Some(features.open(section.name, own_level, blocks[0].lines[0])), own_level, index);
            blocks = section.body;
        } else if is_caption && section.body.iter().all(|block| block.lines[0] == table_line) {
            continue;
        }
        let is_expanded = section.key.contains("expanded") || outline[section.parent].key.contains("expanded");
        for block in blocks.iter().filter(|block| block.lines[0] != table_line) {
            let names_spells =
                block.rows.first().and_then(|header| header.get(1)).is_some_and(|cell| cell.ends_with("Spells"));
            if is_about_spells(index) || names_spells {
                casting::give_spell_table(entry, block, is_expanded, context.known);
            }
            match place {
                Some(place) => features.extend(place, block),
                None => draft::fill(entry, [block], context),
            }
        }
    }

    let first_level = features.first_level();
    features.give(entry, context.known);
    casting::set_progression(entry, &table);
    if let Some(slots) = body.iter().filter_map(LevelTable::read).find(LevelTable::has_spells) {
        if !table.has_spells() {
            casting::set_progression(entry, &slots);
        }
        casting::read(entry, &slots, &casting::spell_text(body), &[], context.known);
    }
    if !guessed.is_empty() {
        entry.notes.push(msg!("note-level-inherited", names = opening(&guessed.join(", "), 300)));
    }
    if first_level.is_none() {
        entry.notes.push(msg!("note-no-features"));
    }
    first_level
}

/// For a note whose features are paragraphs that open in bold.
fn labels_as_headings(body: &[Block], context: &Context) -> Vec<Block> {
    let mut blocks = Vec::new();
    for block in body {
        match block.label.as_ref().filter(|label| label.emphasised && (context.field_named)(&label.name).is_none()) {
            Some(label) => {
                blocks.push(Block::new(Shape::Heading(1), vec![block.lines[0]], label.name.clone()));
                blocks.push(Block::new(Shape::Paragraph, block.lines.clone(), label.value.clone()));
            }
            None => blocks.push(block.clone()),
        }
    }
    blocks
}
