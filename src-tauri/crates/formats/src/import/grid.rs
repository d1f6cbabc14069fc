//! A file as lines of cells, whatever its format.

use hahmo_api::{Message, Result, refuse};

use crate::budget::{Budget, MAX_COLUMNS, MAX_ROWS};

/// How far down a header may be.
pub const HEADER_SEARCH: usize = 20;

#[derive(Default, Clone)]
pub struct Grid {
    pub lines: Vec<Line>,
    /// The first line is certainly the header.
    pub headed: bool,
    /// Lines that hold no row, and why.
    pub skipped: Vec<(usize, Message)>,
    pub warnings: Vec<Message>,
    pub budget: Budget,
}

#[derive(Clone)]
pub struct Line {
    /// In the file, from 1.
    pub number: usize,
    /// A cell may run over several lines.
    pub last: usize,
    pub cells: Vec<String>,
}

impl Line {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn with(&self, cells: Vec<String>) -> Self {
        Self { number: self.number, last: self.last, cells }
    }
}

pub fn values(lines: &[Line], column: usize) -> impl Iterator<Item = &str> + Clone {
    lines.iter().map(move |line| line.cell(column)).filter(|cell| !cell.is_empty())
}

impl Grid {
    /// Blank lines are left out, and so are the blank cells at a line's end.
    pub fn push(&mut self, number: usize, given: impl IntoIterator<Item = impl AsRef<str>>) -> Result<()> {
        let mut cells = Vec::new();
        for (column, cell) in given.into_iter().enumerate() {
            let text = trim(cell.as_ref());
            self.budget.spend(1, text.len())?;
            if text.is_empty() {
                continue;
            }
            if column >= MAX_COLUMNS {
                return Err(refuse!("too-many-columns", line = number, max = MAX_COLUMNS));
            }
            cells.resize(column, String::new());
            cells.push(text.to_owned());
        }
        // A title and a header may stand above the rows.
        if self.lines.len() > MAX_ROWS + HEADER_SEARCH {
            return Err(refuse!("too-many-rows", max = MAX_ROWS));
        }
        if !cells.is_empty() {
            self.lines.push(Line { number, last: number, cells });
        }
        Ok(())
    }
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}'))
}
