//! Lines as headings, paragraphs, list items and tables.

use super::labels::Label;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Heading(usize),
    Paragraph,
    Item,
    Table,
}

#[derive(Clone)]
pub struct Block {
    pub shape: Shape,
    /// Never empty.
    pub lines: Vec<usize>,
    /// All of it, without markup.
    pub text: String,
    pub label: Option<Label>,
    /// A table's, with its header.
    pub rows: Vec<Vec<String>>,
}

impl Block {
    pub fn new(shape: Shape, lines: Vec<usize>, text: String) -> Self {
        Self { shape, lines, text, label: None, rows: Vec::new() }
    }

    pub fn is_heading(&self) -> bool {
        matches!(self.shape, Shape::Heading(_))
    }

    /// Its label's, or else blank.
    pub fn key(&self) -> &str {
        self.label.as_ref().map_or("", |label| label.key.as_str())
    }

    /// Its text without the label.
    pub fn value(&self) -> &str {
        self.label.as_ref().map_or(self.text.as_str(), |label| label.value.as_str())
    }

    pub fn has_emphasised_label(&self) -> bool {
        self.label.as_ref().is_some_and(|label| label.emphasised)
    }
}

pub fn line_numbers(blocks: &[Block]) -> Vec<usize> {
    blocks.iter().flat_map(|block| block.lines.iter().copied()).collect()
}

/// Its depth and its text.
pub fn heading(line: &str) -> Option<(usize, &str)> {
    let line = line.trim();
    let text = line.trim_start_matches('#');
    let depth = line.len() - text.len();
    // `#tag` is Obsidian's, but the old Homebrewery takes `###Name`.
    let is_parted = text.starts_with([' ', '\t']) || (depth > 1 && text.starts_with(char::is_uppercase));
    let text = text.trim_end_matches('#').trim();
    ((1..=6).contains(&depth) && is_parted && !text.is_empty()).then_some((depth, text))
}

/// Without its bullet or number.
pub fn list_item(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let marks: &[char] = if unnumbered.len() < line.len() { &['.', ')'] } else { &['-', '*', '+', '•'] };
    unnumbered.strip_prefix(marks).filter(|rest| rest.starts_with([' ', '\t'])).map(str::trim_start)
}
