//! Cuts a note's lines into blocks.

use hahmo_api::names::slug;

use super::blocks::{Block, Shape, heading, list_item};
use super::inline::plain;
use super::labels::Label;
use super::{entry_kind, loose_lore, pipe_table, signs};
use crate::import::incoming::TextLine;

/// A bold line that names an entry ranks below every real heading, and a stat block's parts below that.
const BOLD_NAME_DEPTH: usize = 7;
const STAT_PART_DEPTH: usize = 8;
/// A shorter line did not end for want of room.
const WRAPPED_BYTES: usize = 55;

pub fn parse(lines: &[TextLine]) -> Vec<Block> {
    let filled: Vec<TextLine> = lines.iter().copied().filter(|line| !line.text.trim().is_empty()).collect();
    let mut blocks = Vec::new();
    let mut rest = filled.as_slice();
    while let Some(first) = rest.first() {
        let mut length = 1;
        if let Some((depth, text)) = heading(first.text) {
            let name = plain(text).replace('\n', " ").trim_end_matches(':').to_owned();
            let depth = if name == loose_lore::HEADING { STAT_PART_DEPTH } else { depth };
            blocks.push(Block::new(Shape::Heading(depth), vec![first.number], name));
        } else if let Some(rows) = pipe_table::length(rest) {
            length = rows;
            blocks.extend(pipe_table::blocks(&rest[..length]));
        } else {
            length += rest.windows(2).take_while(|pair| is_wrapped(pair[0], pair[1])).count();
            blocks.push(paragraph(&rest[..length]));
        }
        rest = &rest[length..];
    }
    mend_headings(&mut blocks);
    blocks
}

/// Whether the second line goes on with the first one's sentence.
fn is_wrapped(above: TextLine, below: TextLine) -> bool {
    let (first, second) = (above.text.trim(), below.text.trim());
    let opens_block = second.starts_with(['|', '#']) || second.starts_with("**") || list_item(second).is_some();
    if below.number != above.number + 1 || opens_block || above.text.ends_with("  ") || first.ends_with('\\') {
        return false;
    }
    let is_labelled = Label::unmarked(&plain(second)).is_some_and(|label| label.sign == ":");
    let is_unfinished = !first.ends_with(['.', '!', '?', ':', ')', '*', '_']);
    let is_long = first.len() >= WRAPPED_BYTES || first.rfind('[') > first.rfind(']');
    let is_sentence = is_long || first.starts_with(char::is_lowercase);
    !is_labelled && (second.starts_with(char::is_lowercase) || (is_unfinished && is_sentence))
}

fn paragraph(lines: &[TextLine]) -> Block {
    let joined = lines.iter().map(|line| line.text.trim()).collect::<Vec<_>>().join(" ");
    let shape = if list_item(&joined).is_some() { Shape::Item } else { Shape::Paragraph };
    let markdown = list_item(&joined).unwrap_or(&joined).trim_end_matches('\\');
    let emphasised = Label::emphasised(markdown);
    let text = emphasised.as_ref().map_or_else(|| plain(markdown).replacen(" :: ", ": ", 1), Label::line);
    let label = emphasised.or_else(|| Label::unmarked(&text));
    Block { label, ..Block::new(shape, lines.iter().map(|line| line.number).collect(), text) }
}

fn mend_headings(blocks: &mut [Block]) {
    let mut in_stat_block = false;
    for index in 0..blocks.len() {
        let opens_entry = blocks.get(index + 1).is_some_and(entry_kind::opens_entry);
        let follows_heading = index > 0 && blocks[index - 1].is_heading();
        let block = &mut blocks[index];
        let is_bold = block.shape == Shape::Paragraph && block.has_emphasised_label() && block.value().is_empty();
        if in_stat_block && (is_bold || block.is_heading()) && signs::is_stat_part(&slug(&block.text)) {
            (block.shape, block.label) = (Shape::Heading(STAT_PART_DEPTH), None);
        } else if block.is_heading() {
            in_stat_block = false;
        } else if is_bold && opens_entry && !(follows_heading && entry_kind::opens_entry(block)) {
            (block.shape, block.label) = (Shape::Heading(BOLD_NAME_DEPTH), None);
            in_stat_block = false;
        } else {
            in_stat_block |= signs::is_armor_class(block);
        }
    }
}
