//! What a single line shows, and which headings are only parts of one.

use super::blocks::Block;
use super::inline::opening;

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

pub fn is_dice_header(text: &str) -> bool {
    crate::pattern!(r"(?i)^(?:dice: *|roll \(?)?\d{0,2}[dn](?:\d+\b|%)").is_match(opening(text.trim(), 20))
}

pub fn is_dice_table(block: &Block) -> bool {
    let first_cell = |row: usize| block.rows.get(row).and_then(|cells| cells.first()).map_or("", String::as_str);
    is_dice_header(first_cell(0)) && first_cell(1).starts_with(|c: char| c.is_ascii_digit())
}
