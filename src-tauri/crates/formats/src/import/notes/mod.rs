//! Markdown notes: Obsidian, Homebrewery and GM Binder, with one entry a file or many.

mod background;
mod blocks;
mod casting;
mod claims;
mod class;
mod draft;
mod effects;
mod entry_kind;
mod equipment;
mod features;
mod html;
mod inline;
mod item;
mod labels;
mod level_table;
mod listing;
mod lookup;
mod loose_lore;
mod markup;
mod monster;
mod outline;
mod parse;
mod pipe_table;
mod proficiencies;
mod race;
mod race_basics;
mod signs;
mod spell;
mod split;
mod subclass;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use hahmo_api::commands::Layout;
use hahmo_api::msg;
use hahmo_api::names::slug;
use hahmo_api::tables::Kind;

pub use inline::plain;
pub use markup::{is_note, strip_markup};
pub use race::read_written_traits;
pub use spell::read_harm;
pub use split::split;

use super::incoming::{Entry, Found, Known, TextLine, Unused};
use blocks::{Block, line_numbers};
use draft::Context;
use outline::Outline;
use parse::parse;

/// Reads the lines as one entry, or under [`Layout::Headings`] as one for each top-level heading.
pub fn read(
    lines: &[TextLine],
    title: &str,
    kind: Kind,
    layout: Layout,
    known: &Known,
    field_named: &dyn Fn(&str) -> Option<&'static str>,
) -> Found {
    let blocks = parse(lines);
    let outline = Outline::new(&blocks);
    let context = Context { title, known, field_named };
    let mut tops: Vec<usize> = outline.children(0).collect();
    let mut found = Found::default();
    let Some(first) = blocks.first() else { return found };

    if !matches!(layout, Layout::Headings) || tops.is_empty() {
        let key = slug(&first.text);
        let heads_all = tops.len() == 1 && !signs::is_part(&key);
        found.entries = if first.is_heading() && (title.is_empty() || key == slug(title) || heads_all) {
            entries(kind, &first.text, &blocks, &blocks[1..], &context)
        } else {
            entries(kind, title, &blocks, &blocks, &context)
        };
        return found;
    }

    // A lone heading above other headings is their title.
    if let [only] = tops[..]
        && outline.children(only).next().is_some()
    {
        tops = outline.children(only).collect();
    }
    for block in outline.blocks_of(0..tops[0]) {
        let why = if block.is_heading() { msg!("unused-title") } else { msg!("unused-text") };
        found.unused.push(Unused { lines: block.lines.clone(), text: String::new(), why });
    }
    for top in tops {
        let all = outline.subtree(top);
        found.entries.extend(entries(kind, outline[top].name, all, &all[1..], &context));
    }
    found
}

/// The entry, and then its subraces or subclasses. `all` is the body with its heading.
fn entries(kind: Kind, name: &str, all: &[Block], body: &[Block], context: &Context) -> Vec<Entry> {
    let lines = line_numbers(all);
    let mut entry = draft::from_heading(kind, lines.first().copied().unwrap_or(1), name);
    let mut further = Vec::new();
    match kind {
        Kind::Race => further = race::read(&mut entry, body, context),
        Kind::Class => further = class::read(&mut entry, body, context),
        Kind::Subrace => race::read_lone_subrace(&mut entry, body, context),
        Kind::Subclass => subclass::read_lone(&mut entry, body, context),
        Kind::Background => background::read(&mut entry, body, context),
        Kind::Spell => spell::read(&mut entry, body, context),
        Kind::Item => item::read(&mut entry, body, context),
        Kind::Monster => monster::read(&mut entry, body, context),
        Kind::Feat | Kind::Racial | Kind::Feature => {
            draft::fill(&mut entry, body, context);
            if entry.get("rules").is_empty() {
                effects::add_rules(&mut entry, context.known);
            }
        }
        _ => draft::fill(&mut entry, body, context),
    }
    let taken: HashSet<usize> = further.iter().flat_map(|other| other.lines.iter().copied()).collect();
    entry.lines = lines.into_iter().filter(|line| !taken.contains(line)).collect();
    further.insert(0, entry);
    further.iter_mut().for_each(Entry::cut_descriptions);
    further
}
