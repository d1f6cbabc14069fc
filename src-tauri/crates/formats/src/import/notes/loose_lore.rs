//! Where a stat block that has no frame ends: at the first plain paragraph after its last trait or action.

use hahmo_api::names::slug;

use super::blocks::{heading, list_item};
use super::inline::plain;
use super::labels::Label;
use super::signs::is_stat_part;

/// Put before that paragraph. The action may have gone on in it, so the monster's reader tells the user.
pub const HEADING: &str = "Description?";

#[derive(Default)]
struct StatBlock {
    has_armor: bool,
    has_hit_points: bool,
    is_in_deed: bool,
    /// The blank line before the lore.
    end: Option<usize>,
}

/// `framed` has the same lines as `stripped`, with their quote marks and braces.
pub fn mark(framed: &str, stripped: &mut [String]) {
    let (mut block, mut ends, mut in_braces) = (StatBlock::default(), Vec::<usize>::new(), false);
    for (index, line) in framed.split('\n').map(str::trim).enumerate() {
        in_braces = line.starts_with("{{monster") || (in_braces && line != "}}");
        let text = stripped[index].trim();
        if text.is_empty() {
            continue;
        }
        let label = Label::emphasised(list_item(text).unwrap_or(text));
        let is_title = heading(text).is_some() || label.as_ref().is_some_and(|label| label.value.is_empty());
        if is_stat_part(&slug(text)) {
            (block.is_in_deed, block.end) = (false, None);
        } else if is_title || in_braces || line.starts_with('>') {
            ends.extend(std::mem::take(&mut block).end);
        } else if !(block.has_armor && block.has_hit_points) {
            block.has_armor |= crate::pattern!(r"(?i)^\W*(?:armou?r class|ac)\W+\d").is_match(text);
            block.has_hit_points |= crate::pattern!(r"(?i)^\W*(?:hit points|hp)\W+\d").is_match(text);
        } else if let Some(label) = label {
            (block.is_in_deed, block.end) = (block.is_in_deed || label.sign == "." || label.value.contains(". "), None);
        } else if block.is_in_deed && block.end.is_none() && stripped[index - 1].trim().is_empty() && is_prose(text) {
            block.end = Some(index - 1);
        }
    }
    for end in ends.into_iter().chain(block.end) {
        stripped[end] = format!("###### {HEADING}");
    }
}

/// An action goes on in bullets, tables and lines such as `At will: light`.
fn is_prose(line: &str) -> bool {
    let is_listed = Label::unmarked(&plain(line)).is_some_and(|label| label.sign == ":");
    !is_listed && list_item(line).is_none() && !line.starts_with('|')
}
