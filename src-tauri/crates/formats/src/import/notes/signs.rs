//! What shows the kind of an entry, and which headings are only parts of one.

use std::collections::HashSet;

use hahmo_api::names::slug;
use hahmo_api::tables::Kind;

use super::blocks::{Block, Shape};
use super::inline::opening;
use super::level_table::{LevelTable, lists_features};
use super::outline::Outline;
use super::race_basics::Basic;
use super::{features, item, spell};

const PARTS: &str = "traits features hit-points proficiencies equipment starting-equipment quick-build multiclassing \
    suggested-characteristics spellcasting pact-magic subrace subraces";
const PROSE_PARTS: &str = "description benefit benefits effect effects notes lore appearance properties details traits";
const STAT_PARTS: &str = "traits actions bonus-actions reactions legendary-actions";
const COLOPHON: &str = "credits art-credits usage-rights license licence legal changelog change-log contents \
    table-of-contents introduction foreword thanks special-thanks";

pub fn is_among(words: &str, key: &str) -> bool {
    words.split_whitespace().any(|word| word == key)
}

/// Of a race, a class or a background.
pub fn is_part(key: &str) -> bool {
    is_among(PARTS, key) || key.ends_with("-traits") || key.ends_with("-features") || key.starts_with("feature-")
}

pub fn is_prose_part(key: &str) -> bool {
    is_among(PROSE_PARTS, key)
}

pub fn is_stat_part(key: &str) -> bool {
    is_among(STAT_PARTS, key)
}

/// About the document, and not about the game.
pub fn is_colophon(key: &str) -> bool {
    is_among(COLOPHON, key)
}

/// The same for `The Elf` and `Elves`.
pub fn stem(key: &str) -> &str {
    let key = key.strip_prefix("the-").unwrap_or(key);
    ["ves", "ies", "es", "s", "f", "y", "e"].into_iter().find_map(|ending| key.strip_suffix(ending)).unwrap_or(key)
}

pub fn mentions(key: &str, name_key: &str) -> bool {
    let wanted = stem(name_key.rsplit('-').next().unwrap_or(name_key));
    !wanted.is_empty() && key.split('-').any(|word| stem(word) == wanted)
}

pub fn is_armor_class(block: &Block) -> bool {
    block.text.starts_with(['A', 'a'])
        && crate::pattern!(r"(?i)^(?:armou?r class|ac)[.:]? +\d").is_match(opening(&block.text, 20))
}

fn is_hit_points(block: &Block) -> bool {
    crate::pattern!(r"(?i)^(?:hit points|hp)[.:]? +\d").is_match(opening(&block.text, 20))
}

pub fn is_creature_line(block: &Block) -> bool {
    let line = crate::pattern!(r"(?i)^(?:tiny|small|medium|large|huge|gargantuan) [^.,]+(?:,[^.]+)?$");
    block.text.len() < 120 && line.is_match(&block.text)
}

pub fn is_hit_die(block: &Block) -> bool {
    is_among("hit-dice hit-die hit-point-die", block.key())
}

pub fn is_prerequisite(block: &Block) -> bool {
    is_among("prerequisite prerequisites", block.key()) || feat_line(block).is_some()
}

/// `General Feat (Prerequisite: Level 4+)`: the prerequisite, which may be blank.
pub fn feat_line(block: &Block) -> Option<&str> {
    if !opening(&block.text, 30).contains(" Feat") {
        return None;
    }
    let found = crate::pattern!(r"^(?:\w+ ){1,2}Feat(?: \(Prerequisites?: (.*)\))?$").captures(&block.text)?;
    Some(found.get(1).map_or("", |text| text.as_str()))
}

/// Whether it is the line that books print right under a name.
pub fn opens_entry(block: &Block) -> bool {
    block.shape == Shape::Paragraph
        && (spell::is_level_line(&block.text) || item::is_type_line(&block.text) || is_creature_line(block))
}

pub fn is_dice_header(text: &str) -> bool {
    crate::pattern!(r"(?i)^(?:dice: *|roll \(?)?\d{0,2}[dn](?:\d+\b|%)").is_match(opening(text.trim(), 20))
}

pub fn is_dice_table(block: &Block) -> bool {
    let first_cell = |row: usize| block.rows.get(row).and_then(|cells| cells.first()).map_or("", String::as_str);
    is_dice_header(first_cell(0)) && first_cell(1).starts_with(|c: char| c.is_ascii_digit())
}

/// The kind that the section's own lines show.
pub fn shown_by_body(body: &[Block]) -> Option<Kind> {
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
