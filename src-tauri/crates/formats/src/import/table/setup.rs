//! How a table is to be read, and what came of reading it.

use hahmo_api::commands::{Answer, ImportColumn, Layout, Question, Reading};
use hahmo_api::tables::Kind;
use hahmo_api::{Message, msg};

use crate::import::headers::Headers;
use crate::import::incoming::{Found, Known, Unused};

pub struct Setup<'a> {
    pub headers: Headers,
    /// The user's choice.
    pub layout: Option<Layout>,
    pub readings: Vec<&'a Reading>,
    /// For the one row that all the lines make together, if they do.
    pub name: &'a str,
    pub title: &'a str,
    pub known: &'a Known,
    pub part: u32,
}

pub struct Table {
    pub layout: Layout,
    /// Its line, or 0.
    pub header: usize,
    pub header_choices: Vec<u32>,
    pub headings: Vec<usize>,
    pub columns: Vec<ImportColumn>,
    pub found: Found,
    pub questions: Vec<Question>,
    pub warnings: Vec<Message>,
}

impl Table {
    pub(super) fn new(layout: Layout) -> Self {
        Self {
            layout,
            header: 0,
            header_choices: Vec::new(),
            headings: Vec::new(),
            columns: Vec::new(),
            found: Found::default(),
            questions: Vec::new(),
            warnings: Vec::new(),
        }
    }
}

impl Setup<'_> {
    pub(super) fn kind(&self) -> Kind {
        self.headers.kind
    }

    pub(super) fn header(&self) -> Option<usize> {
        self.readings
            .iter()
            .find_map(|reading| if let Reading::Header(line) = reading { Some(*line as usize) } else { None })
    }

    pub(super) fn ask(&self, line: usize, text: Message, answers: Vec<Answer>, otherwise: Message) -> Question {
        Question { part: self.part, line: line as u32, text, answers, otherwise }
    }
}

impl Table {
    /// Until a question is answered, none of it is imported.
    pub(super) fn withhold(&mut self) {
        let lines =
            std::mem::take(&mut self.found.entries).into_iter().flat_map(|entry| entry.lines).collect::<Vec<_>>();
        if !lines.is_empty() {
            self.found.unused.push(Unused { lines, text: String::new(), why: msg!("unused-until-answered") });
        }
    }
}
