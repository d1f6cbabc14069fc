//! CSV and its kin.

use hahmo_api::tables::Kind;
use hahmo_api::{Result, msg, refuse};

use crate::archive::unreadable;
use crate::import::dice;
use crate::import::grid::{Grid, HEADER_SEARCH, trim};
use crate::import::headers::Headers;
use crate::import::incoming::TextLine;
use crate::spreadsheet::unguard;

const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];
/// Stands in where there is one column. No text has it.
const NO_SEPARATOR: u8 = 0x1f;
const MAX_HEADER_WORDS: usize = 10;
const SAMPLE_LINES: usize = 200;

pub struct Text {
    text: String,
    /// How many of the file's lines are above it.
    above: usize,
    /// The file goes on, perhaps inside a quoted cell.
    is_cut: bool,
}

#[derive(Clone, Copy)]
pub struct Separator {
    mark: u8,
    /// A header bears it out.
    pub is_certain: bool,
}

fn records(text: &str, separator: u8) -> csv::StringRecordsIntoIter<&[u8]> {
    csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
        .into_records()
}

impl Text {
    pub fn new(lines: &[TextLine]) -> Self {
        let above = lines.first().map_or(0, |line| line.number - 1);
        let (mut text, mut number) = (String::new(), above + 1);
        for line in lines {
            text.extend(std::iter::repeat_n('\n', line.number.saturating_sub(number)));
            text.push_str(line.text);
            number = line.number;
        }
        Self { text, above, is_cut: false }
    }

    pub fn top(lines: &[TextLine]) -> Self {
        Self { is_cut: true, ..Self::new(lines) }
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.text.lines().map(trim).filter(|line| !line.is_empty())
    }

    /// Excel's `sep=;` on the first line.
    fn declared(&self) -> Option<u8> {
        let line = self.text.lines().next()?.trim_matches('"');
        line.get(..4).filter(|start| start.eq_ignore_ascii_case("sep=")).and(line.as_bytes().get(4).copied())
    }

    /// One column under a header such as "Name", in which commas belong to the names.
    pub fn is_headed(&self, headers: &Headers) -> bool {
        self.filled()
            .next()
            .is_some_and(|line| !line.contains([',', ';', '|', '\t']) && headers.is_plain_name_header(line))
    }

    /// Columns lined up with spaces.
    pub fn is_aligned(&self) -> bool {
        self.filled().all(|line| line.contains("  ")) && self.filled().nth(1).is_some()
    }

    pub fn has_aligned_header(&self, headers: &Headers) -> bool {
        let top = self.filled().next().unwrap_or_default();
        self.is_aligned() && top.split("  ").any(|cell| headers.field(cell.trim()).is_some())
    }

    pub fn may_be_prose(&self, separator: Option<Separator>) -> bool {
        let Some(mark @ (',' | ';')) = separator.map(|it| char::from(it.mark)) else { return false };
        let is_spaced = |rest: &str| rest.strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        self.filled().take(SAMPLE_LINES).all(|line| line.split(mark).skip(1).all(is_spaced))
    }

    pub fn separator(&self, headers: &Headers) -> Option<Separator> {
        if let Some(mark) = self.declared() {
            return Some(Separator { mark, is_certain: true });
        }
        let evidence = |mark: u8| {
            let sample: Vec<_> = records(&self.text, mark)
                .take(SAMPLE_LINES)
                .flatten()
                .filter(|record| record.iter().any(|cell| !trim(cell).is_empty()))
                .collect();
            let known_in =
                |record: &csv::StringRecord| record.iter().filter(|cell| headers.field(cell).is_some()).count();
            let parted: Vec<_> = sample.iter().filter(|record| record.len() > 1).collect();
            // One known word in a later line is just a word of some sentence.
            let header = |(index, record): (usize, &&csv::StringRecord)| {
                Some(known_in(record)).filter(|known| (*known > 1 || index == 0) && record.iter().all(is_label))
            };
            let known = parted.iter().take(HEADER_SEARCH).enumerate().filter_map(header).max().unwrap_or(0);
            let numbered = parted
                .iter()
                .filter(|record| record.iter().any(|cell| dice::faces(cell).is_some()) && !is_thousands(record));
            let regular = match mark {
                b'\t' => !parted.is_empty(),
                // Results are prose, so there a comma must set numbers apart or open a quotation.
                _ if headers.kind == Kind::Table => {
                    2 * numbered.count() >= sample.len().max(1)
                        || self.text.contains(&format!("{}\"", char::from(mark)))
                }
                _ => 5 * parted.len() + 5 > 4 * sample.len() && 2 * parted.len() > sample.len(),
            };
            (known, regular)
        };
        let (mark, (known, regular)) =
            SEPARATORS.into_iter().rev().map(|mark| (mark, evidence(mark))).max_by_key(|(_, evidence)| *evidence)?;
        (known > 0 || (regular && (mark == b'\t' || !self.is_headed(headers))))
            .then_some(Separator { mark, is_certain: known > 0 })
    }

    pub fn grid(&self, separator: Option<Separator>) -> Result<Grid> {
        let mut grid = Grid::default();
        let mark = separator.map_or(NO_SEPARATOR, |it| it.mark);
        let text = if separator.is_none() && self.is_aligned() {
            self.text.lines().map(unalign).collect::<Vec<_>>().join("\n")
        } else {
            tighten(&self.text, mark)
        };
        let mut last = (0, 0);
        for record in records(&text, mark) {
            let record = record.map_err(unreadable)?;
            let start = record.position().map_or(0, |position| position.byte() as usize);
            // The reader counts the blank lines before a record as part of it.
            let blank = text[start..].bytes().take_while(|byte| *byte == b'\n').count();
            let number = self.above + record.position().map_or(0, |position| position.line() as usize) + blank;
            if start == 0 && self.declared().is_some() {
                grid.skipped.push((number, msg!("unused-markup")));
                continue;
            }
            last = (number, start);
            grid.push(number, record.iter().map(|cell| unguard(trim(cell))))?;
            if let Some(line) = grid.lines.last_mut().filter(|line| line.number == number) {
                line.last += record.as_slice().matches('\n').count();
            }
        }
        let swallowed = grid.lines.last().and_then(|line| line.cells.last()).is_some_and(|cell| cell.contains('\n'));
        if swallowed && !self.is_cut && text[last.1..].matches('"').count() % 2 == 1 {
            Err(refuse!("unclosed-quote", line = last.0))
        } else {
            Ok(grid)
        }
    }
}

fn is_label(cell: &str) -> bool {
    cell.split_whitespace().count() <= MAX_HEADER_WORDS
}

/// `1,000 gold pieces`
fn is_thousands(record: &csv::StringRecord) -> bool {
    record.get(1).is_some_and(|rest| rest.bytes().take_while(u8::is_ascii_digit).count() == 3)
}

fn unalign(line: &str) -> String {
    line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join("\u{1f}")
}

/// Drops the spaces between a separator and an opening quote, which the reader would otherwise take for text.
fn tighten(text: &str, separator: u8) -> String {
    let mut tight = String::with_capacity(text.len());
    let (mut quoted, mut just_closed) = (false, false);
    for c in text.chars() {
        if c == '"' && !quoted {
            let before = tight.trim_end_matches(' ');
            quoted = just_closed || before.is_empty() || before.ends_with([char::from(separator), '\n']);
            tight.truncate(if quoted { before.len() } else { tight.len() });
            just_closed = false;
        } else {
            just_closed = c == '"';
            quoted &= c != '"';
        }
        tight.push(c);
    }
    tight
}
