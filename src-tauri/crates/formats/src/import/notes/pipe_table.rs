//! A pipe table among a note's lines.

use super::blocks::{Block, Shape, heading};
use super::inline::plain;
use super::labels::Label;
use crate::import::incoming::TextLine;
use crate::import::text::is_pipe_rule;

/// How many of the lines, of which none is blank, belong to a table that the first one opens.
pub fn length(lines: &[TextLine]) -> Option<usize> {
    let is_header =
        |index: usize| lines[index].text.contains('|') && lines.get(index + 1).is_some_and(|it| is_pipe_rule(it.text));
    let is_fenced = |index: usize| lines[index].text.trim_start().starts_with('|');
    if lines.is_empty() || !(is_fenced(0) || is_header(0)) {
        return None;
    }
    // A table that was HTML, or that a page's end cuts, has gaps between its rows.
    let goes_on = |index: usize| {
        if lines[index].number == lines[index - 1].number + 1 {
            lines[index].text.contains('|') && heading(lines[index].text).is_none()
        } else {
            is_fenced(index) && !is_header(index)
        }
    };
    Some((1..lines.len()).find(|index| !goes_on(*index)).unwrap_or(lines.len()))
}

fn cells(line: &str) -> Vec<String> {
    let line = line.trim();
    let line = line.strip_prefix('|').unwrap_or(line);
    let line = line.strip_suffix('|').unwrap_or(line);
    let mut cells = Vec::new();
    let (mut start, mut in_link, mut previous) = (0, false, ' ');
    for (place, c) in line.char_indices() {
        match c {
            '[' if previous == '[' => in_link = true,
            ']' => in_link = false,
            '|' if !in_link && previous != '\\' => {
                cells.push(&line[start..place]);
                start = place + 1;
            }
            _ => {}
        }
        previous = c;
    }
    cells.push(&line[start..]);
    cells.into_iter().map(|cell| plain(cell.trim()).replace('\n', " ")).collect()
}

/// The table, or a labelled line for each row of one that has two columns and no header.
pub fn blocks(lines: &[TextLine]) -> Vec<Block> {
    let (mut numbers, mut rows) = (Vec::new(), Vec::new());
    for line in lines.iter().filter(|line| !is_pipe_rule(line.text)) {
        let row = cells(line.text);
        if row.iter().any(|cell| !cell.is_empty()) {
            numbers.push(line.number);
            rows.push(row);
        }
    }
    let all: Vec<usize> = lines.iter().map(|line| line.number).collect();
    let is_pair = |row: &Vec<String>| row.len() == 2 && row[0].starts_with(char::is_alphabetic);
    if rows.is_empty() || numbers.first() == all.first() || !rows.iter().all(is_pair) {
        let text = rows.iter().map(|row| row.join(" | ")).collect::<Vec<_>>().join("\n");
        return vec![Block { rows, ..Block::new(Shape::Table, all, text) }];
    }
    let mut rest = all.as_slice();
    let mut pairs = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let next = numbers.get(index + 1).copied().unwrap_or(usize::MAX);
        let (own, later) = rest.split_at(rest.partition_point(|number| *number < next));
        rest = later;
        let label = Label::new(&row[0], ":", &row[1], true);
        let block = Block::new(Shape::Paragraph, own.to_vec(), label.line());
        pairs.push(Block { label: Some(label), ..block });
    }
    pairs
}
