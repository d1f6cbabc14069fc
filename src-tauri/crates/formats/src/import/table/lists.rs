//! Lists: an entry a line, with or without a bullet, a number, a description or indented lines.

use hahmo_api::commands::{Layout, Reading};
use hahmo_api::{Result, msg, refuse};

use super::gather;
use super::layouts::{group_field, names_a_group};
use super::setup::{Setup, Table};
use crate::budget::MAX_ROWS;
use crate::import::dice;
use crate::import::grid::trim;
use crate::import::headers::{Headers, ROLL};
use crate::import::incoming::{Entry, TextLine, Unused};
use crate::import::notes::plain;
use crate::rows::notation::DASHES;
use crate::rows::rule_columns;

const MINUSES: [char; 3] = ['-', '–', '−'];

/// A list item's number or range, if it has one, and the rest of it.
pub fn item(line: &str) -> Option<(&str, &str)> {
    let line = trim(line);
    if let Some(rest) = ["- ", "* ", "+ ", "• ", "– ", "•\t"].iter().find_map(|bullet| line.strip_prefix(bullet))
    {
        let rest = rest.trim_start();
        return Some(("", rest.strip_prefix("[ ] ").or(rest.strip_prefix("[x] ")).unwrap_or(rest)));
    }
    let digits = |text: &str| text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    let mut end = Some(digits(line)).filter(|end| *end > 0)?;
    if let Some(high) =
        line[end..].trim_start().strip_prefix(DASHES).map(str::trim_start).filter(|high| digits(high) > 0)
    {
        end = line.len() - high.len() + digits(high);
    }
    let (number, rest) = line.split_at(end);
    let text = rest.strip_prefix(['.', ')', ':']).or_else(|| rest.strip_prefix(char::is_whitespace))?.trim_start();
    Some((number, after_dash(text))).filter(|(_, text)| !text.is_empty())
}

/// Without the dash that parts it from what stands before. The sign of `-2` stays.
fn after_dash(text: &str) -> &str {
    let is_negative = text.strip_prefix(MINUSES).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    if is_negative { text } else { text.trim_start_matches(DASHES).trim_start() }
}

/// `**Name.** Text`, `Name: text` or `Name – text`.
fn name_and_description(text: &str) -> (String, String) {
    let bold = text.strip_prefix("**").and_then(|rest| rest.trim_start_matches('*').split_once("**"));
    // A long name is told from the start of a sentence by its capitals.
    let is_name = |(name, _): &(&str, &str)| {
        let words = || name.split_whitespace();
        words().count() <= 5 || words().all(|word| word.len() <= 4 || !word.starts_with(char::is_lowercase))
    };
    let separated = || {
        let marks = ["\t", ": ", " – ", " — ", " - "];
        marks.iter().filter_map(|mark| text.split_once(mark)).filter(is_name).min_by_key(|(name, _)| name.len())
    };
    let (name, description) = bold.or_else(separated).unwrap_or((text, ""));
    let name = if description.is_empty() { name.trim_end_matches(':') } else { name.trim_end_matches([':', '.']) };
    (plain(name), plain(after_dash(description.trim_start_matches(['*', ':', ' ']))))
}

fn indent(line: &str) -> usize {
    line.chars().take_while(|c| c.is_whitespace()).map(|c| if c == '\t' { 4 } else { 1 }).sum()
}

/// In "10 foot pole" and "3 candles", the numbers belong to the names.
fn numbers_are_names<'t>(lines: impl Iterator<Item = &'t str>) -> bool {
    let bare = |line: &'t str| {
        let (number, _) = item(line).filter(|(number, _)| !number.is_empty())?;
        Some(number.parse::<u32>().ok().filter(|_| trim(line)[number.len()..].starts_with(' ')))
    };
    let numbers: Option<Vec<_>> = lines.filter_map(bare).collect();
    numbers.is_some_and(|numbers| numbers.windows(2).any(|pair| pair[1] != 0 && pair[1] != pair[0].saturating_add(1)))
}

fn filled<'a, 't>(lines: &'a [TextLine<'t>]) -> impl Iterator<Item = &'a TextLine<'t>> + Clone {
    lines.iter().filter(|line| !trim(line.text).is_empty())
}

/// Whether bullets or numbers mark the entries. One line of several that starts with a number is a name.
fn is_marked(lines: &[TextLine]) -> bool {
    let items = filled(lines).filter(|line| item(line.text).is_some()).count();
    let others = filled(lines).filter(|line| item(line.text).is_none() && indent(line.text) == 0).count();
    let opens_with_bullet =
        filled(lines).next().and_then(|line| item(line.text)).is_some_and(|(number, _)| number.is_empty());
    (items > others || (items == others && (items > 1 || opens_with_bullet)))
        && !numbers_are_names(filled(lines).map(|line| line.text))
}

/// Whether it is a list even though its lines have commas.
pub fn is_one(lines: &[TextLine]) -> bool {
    let is_named = |line: &&TextLine| {
        let (name, description) = name_and_description(line.text);
        !description.is_empty() && !line.text.contains('\t') && !name.contains([',', ';', '|', '"'])
    };
    let has_columns = filled(lines).any(|line| trim(line.text).matches('\t').count() > 1);
    let is_indented = |line: &&TextLine| indent(line.text) > 1 && !line.text.trim_start().contains('\t');
    let described = filled(lines).filter(|line| is_named(line) || is_indented(line)).count();
    !has_columns && (is_marked(lines) || 2 * described >= filled(lines).count())
}

pub fn is_forced(line: &TextLine, setup: &Setup) -> bool {
    setup.readings.contains(&&Reading::Line(line.number as u32))
}

/// `CR 1/4, AC 13, HP 9`: a text of nothing but fields and their figures. `AC -1` changes a figure, and is none.
fn figures(text: &str, headers: &Headers) -> Option<Vec<(&'static str, String)>> {
    let figure = |part: &str| {
        let (label, value) = part.split_at(part.find(|c: char| c.is_ascii_digit())?);
        let field = headers.field(label).filter(|field| headers.kind.field(field).is_some())?;
        let is_signed = label.ends_with('+') || label.ends_with(MINUSES);
        (!is_signed && value.split(' ').count() <= 2).then(|| (field, value.trim().trim_end_matches('.').to_owned()))
    };
    text.split([',', ';']).map(figure).collect()
}

pub fn read(lines: &[TextLine], setup: &Setup) -> Result<Table> {
    let (mut table, mut entries) = (Table::new(Layout::List), Vec::<Entry>::new());
    let (is_marked, mut dice, mut group, mut outer) = (is_marked(lines), dice::named_in(setup.title), "", 0);
    let lines: Vec<_> = filled(lines).collect();
    for (index, line) in lines.iter().enumerate() {
        let (text, depth) = (trim(line.text), indent(line.text));
        let marked = item(text).filter(|(number, _)| is_marked || number.is_empty());
        let title = text.trim_start_matches(['#', ' ']).trim_end_matches(':');
        let leads = lines.get(index + 1).is_some_and(|next| indent(next.text) > depth + 1 && item(next.text).is_none());
        let is_apart = marked.is_none()
            && !is_forced(line, setup)
            && (is_marked || text.starts_with("# ") || (text.ends_with(':') && !leads));
        match entries.last_mut() {
            Some(entry) if depth > outer + 1 && marked.is_none_or(|(number, _)| number.is_empty()) => {
                entry.append("description", " ", plain(marked.map_or(text, |(_, text)| text)));
                entry.lines.push(line.number);
            }
            _ if !text.contains(char::is_alphanumeric) => {}
            _ if is_apart && names_a_group(setup, title) => {
                group = title;
                table.headings.push(line.number);
            }
            None if is_apart && let Some(named) = dice::named_in(text) => {
                dice = Some(named);
                table.headings.push(line.number);
            }
            None if index == 0 && lines.len() > 1 && !is_forced(line, setup) && setup.headers.names_the_table(text) => {
                table.headings.push(line.number);
            }
            _ if is_apart => table.found.unused.push(Unused::line(line.number, msg!("unused-not-an-item"))),
            _ => {
                let (roll, text) = marked.unwrap_or(("", text));
                let (name, description) = name_and_description(text.trim_matches('"'));
                let mut entry = Entry::new(setup.kind(), line.number, &name);
                match figures(&description, &setup.headers) {
                    Some(figures) => figures.into_iter().for_each(|(field, value)| entry.set(field, value)),
                    None => entry.set("description", description),
                }
                entry.set(ROLL, roll);
                entry.set(group_field(setup.kind()).unwrap_or_default(), group);
                entries.push(entry);
                outer = depth;
            }
        }
        if entries.len() > MAX_ROWS {
            return Err(refuse!("too-many-rows", max = MAX_ROWS));
        }
    }
    if setup.kind().has_rules() {
        entries.iter_mut().for_each(|entry| rule_columns::bonuses_from_description(&mut entry.cells));
    }
    table.found.entries = gather::finish(entries, dice, setup, &mut table.warnings);
    Ok(table)
}
