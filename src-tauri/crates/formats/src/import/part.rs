//! A piece of a file, read as its kind, with every line accounted for.

use std::collections::{BTreeMap, HashSet};

use hahmo_api::commands::{Answer, ImportPart, ImportTable, Layout, Question, Reading};
use hahmo_api::tables::Kind;
use hahmo_api::{Keyed, Message, Result, msg};

use super::grid::trim;
use super::headers::{Headers, mappable_fields};
use super::incoming::{Content, Entry, Found, Known, Piece, TextLine, Unused};
use super::kinds::Guess;
use super::{notes, printed, table};

const SHOWN_CHARS: usize = 300;

pub struct Source<'a> {
    pub request: &'a ImportTable,
    pub known: &'a Known,
    pub file: &'a str,
    /// The file's name without its ending.
    pub stem: &'a str,
    pub is_alone: bool,
}

#[derive(Default)]
pub struct Part {
    /// Without its lines, which the merger gives.
    pub about: ImportPart,
    /// The kind that it shows or was read as.
    pub holds: Option<Kind>,
    pub entries: Vec<Entry>,
    pub unused: Vec<Unused>,
    /// Its title and its header.
    pub headings: Vec<usize>,
    pub questions: Vec<Question>,
    pub warnings: Vec<Message>,
    /// How each line begins.
    pub source: BTreeMap<usize, String>,
    first_line: usize,
}

fn shown(text: &str) -> String {
    text.trim_end().chars().take(SHOWN_CHARS).collect()
}

fn line_numbers(content: &Content) -> Vec<usize> {
    match content {
        Content::Text(lines, _) => {
            lines.iter().filter(|line| !trim(line.text).is_empty()).map(|line| line.number).collect()
        }
        Content::Grid(grid) => grid.lines.iter().map(|line| line.number).filter(|number| *number > 0).collect(),
        Content::Found(found) => found.entries.iter().flat_map(|entry| entry.lines.first().copied()).collect(),
    }
}

impl Part {
    pub(super) fn read(source: &Source, number: u32, piece: Piece, guess: Guess, is_only: bool) -> Result<Self> {
        let numbers = line_numbers(&piece.content);
        let mut part = Self {
            about: ImportPart {
                number,
                file: source.file.to_owned(),
                title: piece.title.clone(),
                ..Default::default()
            },
            headings: piece.title_line.into_iter().collect(),
            first_line: piece.title_line.or(numbers.first().copied()).unwrap_or(0),
            holds: piece.kind,
            ..Self::default()
        };
        match &piece.content {
            Content::Grid(grid) => {
                part.source = grid.lines.iter().map(|it| (it.number, shown(&it.cells.join(" | ")))).collect()
            }
            Content::Found(_) => part.about.only_kind = piece.kind,
            Content::Text(..) => {}
        }
        let chosen = source.request.readings(number).find_map(|reading| match reading {
            Reading::Kind(kind) => Some(Guess::Is(part.about.only_kind.unwrap_or(*kind))),
            Reading::LeaveOut => Some(Guess::Other(None)),
            _ => None,
        });
        let only = source.request.kind.filter(|_| chosen.is_none());
        match (chosen.unwrap_or(guess), piece.content) {
            (_, Content::Found(found)) if found.entries.is_empty() => part.unused = found.unused,
            (Guess::Is(kind), content) => {
                (part.about.kind, part.holds) = (Some(kind), Some(kind));
                part.read_as(source, kind, content, is_only)?;
                part.keep_only(only);
            }
            (Guess::Other(kind), _) => {
                part.holds = kind.or(part.holds);
                part.leave_out(numbers, msg!("unused-part"));
            }
            (Guess::OneOf(_), _) if numbers.is_empty() => {}
            (Guess::OneOf(kinds), _) => {
                let answers =
                    kinds.into_iter().map(|kind| Answer::new(Message::keyed("kinds", kind), Reading::Kind(kind)));
                part.questions.push(Question {
                    part: number,
                    line: part.first_line as u32,
                    text: msg!("ask-kind"),
                    answers: answers.chain([Answer::new(msg!("answer-leave-out"), Reading::LeaveOut)]).collect(),
                    otherwise: msg!("otherwise-part"),
                });
                part.leave_out(numbers, msg!("unused-kind-unknown"));
            }
        }
        Ok(part)
    }

    fn name<'a>(&'a self, source: &Source<'a>) -> &'a str {
        let names = [source.request.name.as_deref().unwrap_or_default(), &self.about.title, source.stem];
        names.into_iter().map(trim).find(|name| !name.is_empty() && *name != "-").unwrap_or_default()
    }

    fn leave_out(&mut self, lines: Vec<usize>, why: Message) {
        self.unused.push(Unused { lines, text: self.about.title.clone(), why });
    }

    fn keep_only(&mut self, kind: Option<Kind>) {
        let Some(kind) = kind else { return };
        for entry in self.entries.extract_if(.., |entry| entry.kind != kind) {
            let why = msg!("unused-other-kind", kind = entry.kind.label());
            self.unused.push(Unused { text: entry.get("name").to_owned(), lines: entry.lines, why });
        }
    }

    fn read_as(&mut self, source: &Source, kind: Kind, content: Content, is_only: bool) -> Result<()> {
        let readings: Vec<_> = source.request.readings(self.about.number).collect();
        let mut headers = Headers::new(kind);
        let columns = readings.iter().rev().filter_map(|reading| match reading {
            Reading::Column { column, field } => Some((column, field)),
            _ => None,
        });
        for (column, field) in &source.request.mapping {
            // In a file of several kinds, it may be meant for another part.
            headers.map(column, field).or_else(|error| if is_only { Err(error) } else { Ok(()) })?;
        }
        for (column, field) in columns {
            // The part may have been given another kind since.
            headers
                .map(column, field)
                .or_else(|error| if source.request.dry_run || !is_only { Ok(()) } else { Err(error) })?;
        }
        self.about.layouts = match &content {
            Content::Text(..) => Layout::ALL.to_vec(),
            Content::Grid(grid) if !grid.headed => Layout::ALL[..Layout::List.index()].to_vec(),
            _ => Vec::new(),
        };
        let layout = readings.iter().find_map(|reading| match reading {
            Reading::Layout(layout) => Some(*layout).filter(|layout| self.about.layouts.contains(layout)),
            _ => None,
        });
        let name = self.name(source).to_owned();
        let Found { entries, unused } = match content {
            Content::Found(found) => found,
            Content::Text(lines, own) if let Some(layout @ (Layout::Headings | Layout::Note)) = layout.or(own) => {
                self.about.layout = Some(layout);
                notes::read(&lines, &name, kind, layout, source.known, &|label| headers.field(label))
            }
            content => {
                let setup = table::Setup {
                    headers,
                    layout,
                    readings,
                    name: &name,
                    title: &self.about.title,
                    known: source.known,
                    part: self.about.number,
                };
                let mut table = table::read(content, &setup)?;
                if kind == Kind::Spell {
                    let has_column = |field: &str| table.columns.iter().any(|it| it.field.as_deref() == Some(field));
                    for entry in &mut table.found.entries {
                        notes::read_harm(entry, &has_column);
                    }
                }
                self.about.layout = Some(table.layout);
                (self.about.header, self.about.headers) = (table.header as u32, table.header_choices);
                self.about.fields = mappable_fields(kind).into_iter().map(str::to_owned).collect();
                self.about.columns = table.columns;
                self.headings.extend(table.headings);
                (self.questions, self.warnings) = (table.questions, table.warnings);
                table.found
            }
        };
        (self.entries, self.unused) = (entries, unused);
        for entry in &mut self.entries {
            if matches!(entry.kind, Kind::Race | Kind::Subrace) {
                notes::read_written_traits(entry, source.known);
            }
            printed::read(entry);
        }
        Ok(())
    }
}

/// Gives the parts their lines' text, and names every line that no reader took. `read` is the text without markup.
pub(super) fn account_for(parts: &mut [Part], raw: &str, read: &[TextLine]) {
    let raw: Vec<_> = raw.lines().collect();
    let text = |number: usize| number.checked_sub(1).and_then(|index| raw.get(index)).copied().unwrap_or_default();
    let mut taken = HashSet::new();
    for part in parts.iter_mut() {
        let of_entries = part.entries.iter_mut().map(|entry| &mut entry.lines);
        for lines in of_entries.chain(part.unused.iter_mut().map(|it| &mut it.lines)).chain([&mut part.headings]) {
            lines.retain(|number| !trim(text(*number)).is_empty());
            part.source.extend(lines.iter().map(|number| (*number, shown(text(*number)))));
            taken.extend(lines.iter().copied());
        }
    }
    let mut starts: Vec<_> = parts.iter().map(|part| part.first_line).zip(0..).collect();
    starts.sort_unstable();
    let mut left = vec![(Vec::new(), Vec::new()); parts.len()];
    for number in (1..=raw.len()).filter(|number| !trim(text(*number)).is_empty() && !taken.contains(number)) {
        let (_, index) = starts[starts.partition_point(|(first, _)| *first <= number).saturating_sub(1)];
        let has_words = read.get(number - 1).is_some_and(|line| line.text.contains(char::is_alphanumeric));
        let (words, markup) = &mut left[index];
        if has_words { words } else { markup }.push(number);
        parts[index].source.insert(number, shown(text(number)));
    }
    for (part, (words, markup)) in parts.iter_mut().zip(left) {
        let unused = |lines: &[usize], why| Unused { lines: lines.to_vec(), text: String::new(), why };
        part.unused.extend(words.chunk_by(|a, b| a + 1 == *b).map(|run| unused(run, msg!("unused-text"))));
        // A table's rule is part of its header.
        let is_rule = |number: &usize| text(*number).contains("--") && text(*number).contains('|');
        let (rules, markup): (Vec<_>, Vec<_>) = markup.into_iter().partition(is_rule);
        part.headings.extend(rules);
        if !markup.is_empty() {
            part.unused.push(unused(&markup, msg!("unused-markup")));
        }
    }
}
