//! Files of homebrew, and how they were read.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::keyed::keyed_enum;
use crate::tables::Kind;
use crate::{Bytes, Message};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct ImportTable {
    /// Takes only this kind. Without it, every kind that the files hold.
    pub kind: Option<Kind>,
    /// For the parts that do not show their kind.
    pub likely: Option<Kind>,
    /// One file without a name, or pasted text.
    pub bytes: Bytes,
    pub files: Vec<ImportFile>,
    /// Of a new free table, name list or terrain.
    pub name: Option<String>,
    /// The new rows go into it. It is added if it is not there.
    pub rulebook: Option<String>,
    /// A column's header, or its number from 1, to a field. An empty field leaves the column unused.
    pub mapping: BTreeMap<String, String>,
    /// A later one wins.
    pub choices: Vec<ImportChoice>,
    /// An entry of another rulebook is replaced only by a choice.
    pub spare_other_rulebooks: bool,
    pub dry_run: bool,
    pub skip_bad: bool,
    /// Leaves out what is still asked about, and stores the rest.
    pub skip_unanswered: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ImportFile {
    pub name: String,
    pub bytes: Bytes,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ImportChoice {
    /// From 1. Without it, every part.
    pub part: Option<u32>,
    pub reading: Reading,
}

/// What the user says in place of a guess.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Reading {
    Kind(Kind),
    LeaveOut,
    Layout(Layout),
    /// Its line, or 0 for none.
    Header(u32),
    Column {
        column: String,
        field: String,
    },
    /// A line of a list that was taken for no entry is one.
    Line(u32),
    Replace {
        name: String,
        on: bool,
    },
    /// The entry of that name is the row of that key, or else a new one.
    SameAs {
        name: String,
        key: Option<String>,
    },
}

keyed_enum!(Layout {
    /// An entry a line, and a field a column.
    Table = "table",
    /// An entry a column.
    Sideways = "sideways",
    /// A table that is printed in halves, side by side.
    Halves = "halves",
    /// Names, in a column for each class, race or rarity.
    Groups = "groups",
    /// Every cell is a name.
    Names = "names",
    List = "list",
    /// Each heading is an entry.
    Headings = "headings",
    /// All of it is one entry.
    Note = "note",
});

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct ImportReport {
    /// False for a dry run, and when bad rows or questions stopped it.
    pub stored: bool,
    pub parts: Vec<ImportPart>,
    pub questions: Vec<Question>,
    pub added: Names,
    pub changed: Names,
    /// They differ from the file, and are not replaced.
    pub spared: Names,
    pub unchanged: Names,
    pub bad_rows: u32,
    /// The first of them, each with its line, column and value.
    pub faults: Vec<Message>,
    pub warnings: Vec<Message>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Names {
    pub count: u32,
    pub first: Vec<String>,
}

/// A stretch of a file that holds one kind: a section, a sheet, or a list in JSON.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct ImportPart {
    /// From 1, through all the files.
    pub number: u32,
    pub file: String,
    pub title: String,
    /// Without one it is left out.
    pub kind: Option<Kind>,
    /// The only kind that it can be read as, where its format says so.
    pub only_kind: Option<Kind>,
    pub layout: Option<Layout>,
    pub layouts: Vec<Layout>,
    /// Its line, or 0 for none.
    pub header: u32,
    /// The lines that the header could be on.
    pub headers: Vec<u32>,
    pub columns: Vec<ImportColumn>,
    /// What a column can be mapped to.
    pub fields: Vec<String>,
    /// All that are changed, bad or unused, and the first of the others.
    pub lines: Vec<ImportLine>,
    /// How many new and unchanged entries are not listed.
    pub more: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ImportColumn {
    /// From 1.
    pub number: u32,
    pub header: String,
    pub field: Option<String>,
    pub sample: String,
    pub asked: bool,
}

keyed_enum!(Fate {
    New = "new",
    Changed = "changed",
    Same = "same",
    Bad = "bad",
    /// It waits for an answer.
    Asked = "asked",
    Unused = "unused",
    /// A title or a header.
    Heading = "heading",
    /// One of a free table's results.
    Result = "result",
});

/// What became of some lines of the file.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ImportLine {
    pub fate: Fate,
    /// In a workbook, rows; in JSON, places in a list.
    pub numbers: Vec<u32>,
    /// How they begin.
    pub source: String,
    pub name: String,
    /// The row that it is stored as.
    pub row: Option<(Kind, String)>,
    pub values: Vec<ImportValue>,
    /// The traits or features that come with it.
    pub owned: Vec<String>,
    /// Whether a changed entry is replaced.
    pub replace: bool,
    /// It can be read as an entry after all, by [`Reading::Line`].
    pub readable: bool,
    pub notes: Vec<Message>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ImportValue {
    /// The trait or feature that it is of. Empty for the entry itself.
    pub of: String,
    pub field: String,
    /// Of a row that is there already.
    pub old: Option<String>,
    pub new: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Question {
    pub part: u32,
    pub line: u32,
    pub text: Message,
    pub answers: Vec<Answer>,
    /// What is left out without an answer.
    pub otherwise: Message,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Answer {
    pub label: Message,
    pub example: Option<Message>,
    pub reading: Reading,
}

impl ImportTable {
    /// What holds for that part, the latest first.
    pub fn readings(&self, part: u32) -> impl Iterator<Item = &Reading> {
        self.choices.iter().rev().filter(move |it| it.part.is_none_or(|own| own == part)).map(|it| &it.reading)
    }
}

impl ImportLine {
    pub fn new(fate: Fate, numbers: Vec<u32>, source: String) -> Self {
        Self {
            fate,
            numbers,
            source,
            name: String::new(),
            row: None,
            values: Vec::new(),
            owned: Vec::new(),
            replace: false,
            readable: false,
            notes: Vec::new(),
        }
    }

    /// `4`, or `4–6, 9`.
    pub fn place(&self) -> String {
        let run = |run: &[u32]| match run {
            [first, .., last] => format!("{first}–{last}"),
            _ => run[0].to_string(),
        };
        self.numbers.chunk_by(|a, b| a + 1 == *b).map(run).collect::<Vec<_>>().join(", ")
    }
}

impl Answer {
    pub fn new(label: Message, reading: Reading) -> Self {
        Self { label, example: None, reading }
    }
}
