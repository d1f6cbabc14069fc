//! Homebrew as people save it. A file is cut into pieces, each piece gets a kind, and its lines become entries or are
//! named as unused.

mod dice;
mod five_tools;
mod foundry;
mod grid;
mod headers;
mod incoming;
mod json;
mod kinds;
mod notes;
mod ods;
mod part;
mod printed;
mod table;
pub(crate) mod text;
mod workbook;

use std::path::Path;

use hahmo_api::commands::{ImportTable, Layout, Reading};
use hahmo_api::tables::Kind;
use hahmo_api::{Message, Result, msg, refuse};
use serde_json::Value;

pub use headers::field_for;
pub use incoming::{Entry, Known, Unused};
pub use part::Part;

use crate::budget::{self, MAX_ROWS};
use incoming::{Content, Piece, TextLine};
use part::Source;

const MAX_FILES: usize = 2000;
const MAX_PARTS: usize = 5000;

#[derive(Default)]
pub struct Incoming {
    pub parts: Vec<Part>,
    pub warnings: Vec<Message>,
}

pub fn read(request: &ImportTable, known: &Known) -> Result<Incoming> {
    let incoming = read_files(request, known)?;
    match incoming.known_with_own_spells(known) {
        Some(known) => read_files(request, &known),
        None => Ok(incoming),
    }
}

fn read_files(request: &ImportTable, known: &Known) -> Result<Incoming> {
    let mut files: Vec<_> = request.files.iter().map(|file| (file.name.as_str(), &file.bytes.0)).collect();
    if files.is_empty() || !request.bytes.0.is_empty() {
        files.insert(0, ("", &request.bytes.0));
    }
    if files.len() > MAX_FILES {
        return Err(refuse!("too-many-files", max = MAX_FILES));
    }
    budget::check_length(files.iter().map(|(_, bytes)| bytes.len()).sum())?;
    let mut incoming = Incoming::default();
    for &(name, bytes) in &files {
        let mut warnings = Vec::new();
        let in_file =
            |cause: Message| if files.len() > 1 { msg!("in-file", file = name, cause = cause) } else { cause };
        let source = Source { request, known, file: name, stem: stem(name), is_alone: files.len() == 1 };
        match read_file(&source, bytes, incoming.parts.len(), &mut warnings) {
            Ok(parts) => incoming.parts.extend(parts),
            Err(error) if files.len() > 1 => {
                return Err(hahmo_api::Error::from(in_file(error.to_message())).of_class(error.class));
            }
            Err(error) => return Err(error),
        }
        incoming.warnings.extend(warnings.into_iter().map(in_file));
    }
    incoming.check(request)?;
    Ok(incoming)
}

fn stem(file: &str) -> &str {
    Path::new(file).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

fn read_file(source: &Source, bytes: &[u8], before: usize, warnings: &mut Vec<Message>) -> Result<Vec<Part>> {
    if workbook::is_one(bytes) {
        return read_pieces(source, workbook::read(bytes, warnings)?, before);
    }
    let (raw, assumed) = text::decode(bytes)?;
    warnings.extend(assumed);
    let raw = text::with_line_feeds(&raw);
    let text = text::unwrap(&raw);
    budget::check_text(&text)?;
    text::refuse_other_formats(&text)?;
    if let Some(values) = json::parse(&text)? {
        return read_pieces(source, json_pieces(source, values)?, before);
    }
    budget::check_lines(&text)?;
    let is_table = table::is_all_one(&text);
    // Text from a web page has no-break spaces where its words part. A table's cells stay as they are.
    let text = if !is_table && text.contains('\u{a0}') { text.replace('\u{a0}', " ") } else { text };
    let is_note = !is_table && notes::is_note(&text);
    let text = if is_note { notes::strip_markup(&text) } else { text };
    let lines: Vec<_> = (1..).zip(text.lines()).map(|(number, text)| TextLine { number, text }).collect();
    let pieces = if is_note {
        notes::split(&lines, source.request.kind.or(source.request.likely), &headers::kind_named, source.stem)
    } else {
        vec![Piece { title: String::new(), title_line: None, kind: None, content: Content::Text(lines.clone(), None) }]
    };
    let mut parts = read_pieces(source, pieces.into_iter().flat_map(table::separate).collect(), before)?;
    part::account_for(&mut parts, &raw, &lines);
    Ok(parts)
}

fn json_pieces(source: &Source, values: Vec<Value>) -> Result<Vec<Piece<'static>>> {
    let documents = match &values[..] {
        [brew] if five_tools::is_one(brew) => {
            return Ok(five_tools::read(brew, source.known)?.into_iter().map(only_if_rolled).collect());
        }
        [Value::Array(documents)] => documents,
        _ => &values,
    };
    if foundry::is_one(documents) {
        foundry::read(documents, source.request.kind.or(source.request.likely), source.known)
    } else {
        json::read(values)
    }
}

/// A brew's tables without dice only explain its other entries.
fn only_if_rolled(mut piece: Piece) -> Piece {
    if matches!(piece.content, Content::Grid(_)) && !table::has_rolls(&piece.content) {
        let unused = Unused { lines: Vec::new(), text: piece.title.clone(), why: msg!("unused-reference-table") };
        piece.content = Content::Found(incoming::Found { entries: Vec::new(), unused: vec![unused] });
    }
    piece
}

fn read_pieces(source: &Source, mut pieces: Vec<Piece>, before: usize) -> Result<Vec<Part>> {
    if before + pieces.len() > MAX_PARTS {
        return Err(refuse!("too-many-parts", max = MAX_PARTS));
    }
    if pieces.is_empty() {
        pieces.push(Piece {
            title: String::new(),
            title_line: None,
            kind: None,
            content: Content::Found(Default::default()),
        });
    }
    let guesses = kinds::guess(&pieces, source.request, source.stem);
    let is_only = source.is_alone && pieces.len() == 1;
    let numbered = (before as u32 + 1..).zip(pieces.into_iter().zip(guesses));
    numbered.map(|(number, (piece, guess))| Part::read(source, number, piece, guess, is_only)).collect()
}

impl Incoming {
    /// A note's class may list spells that come with it, which only a second reading can find.
    fn known_with_own_spells(&self, known: &Known) -> Option<Known> {
        let notes = self.parts.iter().filter(|part| matches!(part.about.layout, Some(Layout::Note | Layout::Headings)));
        let has_class = notes.flat_map(|part| &part.entries).any(|it| matches!(it.kind, Kind::Class | Kind::Subclass));
        let spells = self.parts.iter().flat_map(|part| &part.entries).filter(|entry| entry.kind == Kind::Spell);
        let new: Vec<_> = spells.filter(|spell| known.key(Kind::Spell, spell.get("name")).is_none()).collect();
        if !has_class || new.is_empty() {
            return None;
        }
        let mut known = known.clone();
        new.into_iter().for_each(|spell| known.expect(spell));
        Some(known)
    }

    fn check(&self, request: &ImportTable) -> Result<()> {
        let columns = || self.parts.iter().flat_map(|part| &part.about.columns);
        let is_there = |name: &str| {
            columns()
                .any(|it| it.number.to_string() == name.trim() || headers::plain(&it.header) == headers::plain(name))
        };
        if let Some(name) = request.mapping.keys().find(|name| !is_there(name)) {
            return Err(refuse!("unknown-column", name = name).at("mapping"));
        }
        if let Some(part) = request
            .choices
            .iter()
            .filter_map(|it| it.part)
            .find(|part| !(1..=self.parts.len()).contains(&(*part as usize)))
        {
            return Err(refuse!("unknown-part", number = part, count = self.parts.len()).at("choices"));
        }
        let entries: usize = self.parts.iter().map(|part| part.entries.len()).sum();
        if entries > MAX_ROWS {
            return Err(refuse!("too-many-rows", max = MAX_ROWS));
        }
        let is_chosen = request.choices.iter().any(|it| !matches!(it.reading, Reading::Column { .. }));
        if entries > 0 || is_chosen || self.parts.iter().any(|part| !part.questions.is_empty()) {
            return Ok(());
        }
        let mut held: Vec<Kind> = self.parts.iter().filter_map(|part| part.holds).collect();
        held.sort();
        held.dedup();
        match request.kind.filter(|kind| !held.is_empty() && !held.contains(kind)) {
            Some(kind) => {
                let keys: Vec<_> = held.into_iter().map(hahmo_api::Keyed::key).collect();
                Err(refuse!("kind-not-in-file", kind = kind.label(), kinds = keys.join(", ")).at("kind"))
            }
            None if self.parts.iter().any(|part| part.unused.iter().any(|it| !it.text.is_empty())) => {
                let names: Vec<_> =
                    self.parts.iter().flat_map(|part| &part.unused).take(10).map(|it| it.text.as_str()).collect();
                Err(refuse!("nothing-to-import", names = names.join(", ")))
            }
            None => Err(refuse!("table-empty")),
        }
    }
}
