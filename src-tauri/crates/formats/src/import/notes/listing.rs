//! Whether the lines under a heading list many entries or describe one.

use hahmo_api::Keyed;
use hahmo_api::tables::Kind;

use super::blocks::{Block, Shape, list_item};
use super::inline::{opening, plain};
use super::signs::{is_among, is_dice_header, is_dice_table};
use crate::import::incoming::TextLine;

/// So many lines tell what the rest are.
const SAMPLE: usize = 40;
const MAX_NAME_WORDS: usize = 8;
/// Paragraphs that may stand around a list.
const MAX_REMARKS: usize = 2;

/// What the headings say of a body.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    /// Its own heading names a kind.
    NamesKind,
    /// A heading above it does, so its own may well name an entry.
    UnderKind,
    Unnamed,
    /// The note has no headings.
    Bare,
}

pub fn is_listing(body: &[Block], lines: &[TextLine], setting: Setting) -> bool {
    let count = |shape: Shape| body.iter().filter(|block| block.shape == shape).count();
    let (tables, items, paragraphs) = (count(Shape::Table), count(Shape::Item), count(Shape::Paragraph));
    let sample: Vec<&str> =
        lines.iter().map(|line| line.text.trim()).filter(|it| !it.is_empty()).take(SAMPLE).collect();
    let Some(first) = sample.first() else { return false };
    if tables == 0 && items == 0 && sample.len() > 1 && (is_dice_header(first) || is_delimited(&sample)) {
        return true;
    }
    if setting != Setting::NamesKind && gives_fields(body) {
        return false;
    }
    if tables > 0 {
        let opens_with_rule = first.starts_with("You") && first.ends_with('.') && body.iter().any(is_dice_table);
        return match setting {
            Setting::NamesKind => true,
            Setting::Unnamed if opens_with_rule => false,
            Setting::UnderKind => paragraphs + items == 0,
            Setting::Unnamed | Setting::Bare => paragraphs + items <= MAX_REMARKS,
        };
    }
    let listed: Vec<&str> = if items > 0 { sample.iter().copied().filter_map(list_item).collect() } else { sample };
    let mostly_names = listed.iter().filter(|line| opens_with_name(line)).count() * 4 >= listed.len() * 3;
    let is_rule_text =
        |block: &Block| opening(&block.text, 300).to_lowercase().split(' ').any(|word| is_among("you your", word));
    let has_rule_intro = items > 0 && body[0].shape == Shape::Paragraph && is_rule_text(&body[0]);
    match setting {
        Setting::NamesKind => items > 0 || mostly_names,
        Setting::Bare => paragraphs == 0 || (mostly_names && !has_rule_intro),
        Setting::UnderKind => {
            mostly_names && listed.len() > 1 && !body.iter().any(is_rule_text) && (items == 0 || paragraphs == 0)
        }
        Setting::Unnamed => {
            mostly_names && listed.len() > 1 && !has_rule_intro && (items == 0 || paragraphs <= MAX_REMARKS)
        }
    }
}

pub fn is_bare_names(body: &[Block]) -> bool {
    let is_name = |block: &Block| block.shape == Shape::Item && block.label.is_none() && opens_with_name(&block.text);
    !body.is_empty() && body.iter().all(is_name)
}

/// A name alone, or `Name: text`.
fn opens_with_name(line: &str) -> bool {
    let text = plain(opening(line, 300));
    let name = [": ", " - ", " – ", " — "].into_iter().filter_map(|sign| text.find(sign)).min().map(|end| &text[..end]);
    let name = name.unwrap_or(&text);
    line.starts_with("**")
        || (name.split_whitespace().count() <= MAX_NAME_WORDS && !name.ends_with(['.', '!', '?', ':']))
}

/// Sentences have commas too, so it takes a header or several lines that agree.
fn is_delimited(lines: &[&str]) -> bool {
    let sentences = lines.iter().filter(|line| line.ends_with(['.', '!', '?'])).count();
    ['\t', ';', ','].into_iter().any(|delimiter| {
        let count = lines[0].matches(delimiter).count();
        let is_name = |cell: &str| is_among("name nimi", &cell.trim_matches([' ', '"']).to_lowercase());
        let agree = lines.iter().all(|line| line.matches(delimiter).count() == count);
        let is_regular = agree && (delimiter == '\t' || (lines.len() > 2 && sentences == 0));
        count > 0 && (is_regular || lines[0].split(delimiter).any(is_name))
    })
}

/// `Cost: 2 gp` and `Range: 30 ft` describe one entry, though they look like a list of two.
fn gives_fields(body: &[Block]) -> bool {
    let keys: Vec<String> =
        body.iter().map(Block::key).filter(|key| !key.is_empty()).take(8).map(|key| key.replace('-', "_")).collect();
    let is_field = |key: &str| Kind::ALL.iter().any(|kind| kind.columns().any(|field| field.key == key));
    !keys.is_empty() && keys.iter().filter(|key| is_field(key)).count() * 2 >= keys.len()
}
