//! The kind of entry that a section shows itself to be.

use std::collections::HashSet;

use hahmo_api::names::slug;
use hahmo_api::tables::Kind;

use super::blocks::{Block, Shape};
use super::inline::opening;
use super::level_table::{LevelTable, lists_features};
use super::outline::Outline;
use super::race_basics::Basic;
use super::signs::{is_among, is_armor_class, is_creature_line, is_hit_die, is_part, is_prerequisite};
use super::{features, item, spell};

/// Whether it is the line that books print right under a name.
pub fn opens_entry(block: &Block) -> bool {
    block.shape == Shape::Paragraph
        && (spell::is_level_line(&block.text) || item::is_type_line(&block.text) || is_creature_line(block))
}

fn is_hit_points(block: &Block) -> bool {
    crate::pattern!(r"(?i)^(?:hit points|hp)[.:]? +\d").is_match(opening(&block.text, 20))
}

/// The kind that the section's own lines show.
fn shown_by_body(body: &[Block]) -> Option<Kind> {
    let has = |keys: &str| body.iter().any(|block| is_among(keys, block.key()));
    let opens_with = |test: fn(&str) -> bool| body.iter().take(2).any(|it| it.shape != Shape::Table && test(&it.text));
    if body.iter().any(is_armor_class) && body.iter().any(is_hit_points) {
        Some(Kind::Monster)
    } else if body.iter().any(is_hit_die) {
        Some(Kind::Class)
    } else if has("casting-time") || opens_with(spell::is_level_line) {
        Some(Kind::Spell)
    } else if opens_with(item::is_type_line) {
        Some(Kind::Item)
    } else if has("skill-proficiencies") && has("equipment languages tool-proficiencies tool-proficiency feat") {
        Some(Kind::Background)
    } else if body.iter().take(3).any(is_prerequisite) {
        Some(Kind::Feat)
    } else {
        body.iter().take(4).any(|block| block.key() == "skill-proficiencies").then_some(Kind::Background)
    }
}

pub fn shown(outline: &Outline, index: usize) -> Option<Kind> {
    let body = outline[index].body;
    let by_body = shown_by_body(body);
    if by_body.is_some_and(|kind| kind != Kind::Background) {
        return by_body;
    }
    let headings = outline.children(index).map(|child| outline[child].key.as_str());
    let basics: HashSet<Basic> = body.iter().map(Block::key).chain(headings).filter_map(Basic::named).collect();
    let has_build = basics.contains(&Basic::Size) && basics.contains(&Basic::Speed);
    let raises_score =
        |block: &Block| Basic::named(block.key()) == Some(Basic::Scores) && block.value().starts_with("Your");
    if has_build || (basics.len() >= 4 && basics.contains(&Basic::Age)) {
        Some(Kind::Race)
    } else if by_body.is_some() {
        by_body
    } else if body.iter().any(raises_score) {
        Some(Kind::Subrace)
    } else {
        is_subclass(outline, index).then_some(Kind::Subclass)
    }
}

/// Its sub-headings are features of several levels.
pub fn is_subclass(outline: &Outline, index: usize) -> bool {
    if is_part(&outline[index].key) || features::level_in_heading(outline[index].name).is_some() {
        return false;
    }
    let mut levels: Vec<usize> = Vec::new();
    let mut children = 0;
    for child in outline.children(index) {
        let section = &outline[child];
        children += 1;
        levels.extend(features::level_named(section).filter(|_| shown_by_body(section.body).is_none()));
    }
    let names_levels = levels.len() * 2 >= children && levels.iter().any(|level| *level != levels[0]);
    names_levels || (children > 1 && lists_own_features(outline, index))
}

/// A level table near its start names its sub-headings.
fn lists_own_features(outline: &Outline, index: usize) -> bool {
    let blocks = outline.subtree(index).iter().take(30);
    let Some(table) = blocks.filter(|block| lists_features(block)).find_map(LevelTable::read) else { return false };
    let listed: HashSet<String> = table.features.iter().map(|feature| slug(&feature.name)).collect();
    outline.children(index).filter(|child| listed.contains(&outline[*child].key)).count() > 1
}
