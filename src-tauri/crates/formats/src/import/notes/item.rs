//! An item: the line under its name.

use super::blocks::Block;
use super::draft::{self, Context};
use crate::import::incoming::Entry;

const MAX_LINE_BYTES: usize = 200;

/// `Wondrous item, rare (requires attunement)`
fn tells_rarity(text: &str) -> bool {
    let form = crate::pattern!(
        r"(?i)^[*_]?(?:wond\w+ item|weapon|armou?r|shield|potion|ring|rod|scroll|staff|wand|ammunition)(?: \([^()]*\))?, (?:common|uncommon|rare|very rare|legendary|artifact)(?: \([^()]*\))?$"
    );
    form.is_match(text)
}

fn tells_sort(text: &str) -> bool {
    crate::pattern!(r"(?i)^(?:(?:simple|martial)(?: melee| ranged)? weapon|(?:light|medium|heavy) armou?r)$")
        .is_match(text)
}

pub fn is_type_line(text: &str) -> bool {
    let loosely = crate::pattern!(r"(?i)^[*_]?wond\w+ item(?:,[^.]*)?$|^[^.]*\(requires attunement[^.]*$");
    text.len() <= MAX_LINE_BYTES && (tells_rarity(text) || loosely.is_match(text))
}

pub fn read(entry: &mut Entry, body: &[Block], context: &Context) {
    for (index, block) in body.iter().enumerate() {
        let text = block.text.trim_matches(['*', '_']);
        let may_be_type = index < 3 && entry.get("type").is_empty() && text.len() <= MAX_LINE_BYTES;
        if may_be_type && (tells_rarity(text) || tells_sort(text)) {
            entry.set("type", text);
        } else if may_be_type && is_type_line(text) {
            if text.to_lowercase().contains("requires attunement") {
                entry.set("attunement", "true");
            }
            draft::say(entry, text);
            draft::note_text_only(entry, text);
        } else {
            draft::fill(entry, [block], context);
        }
    }
}
