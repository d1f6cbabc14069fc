//! Tables and lists. The text becomes a grid, its columns get their fields, and each line becomes an entry.

mod columns;
mod delimited;
mod doubts;
mod gather;
mod header_line;
mod layouts;
mod lists;
mod pipes;
mod records;
mod results;
mod setup;

use hahmo_api::commands::{Answer, Layout, Reading};
use hahmo_api::tables::Kind;
use hahmo_api::{Keyed, Message, Result, msg};

pub use pipes::separate;
pub use setup::Setup;

use super::dice;
use super::grid::{Grid, HEADER_SEARCH, trim};
use super::headers::{Headers, ROLL};
use super::incoming::{Content, TextLine};
use setup::Table;

pub fn read(content: Content, setup: &Setup) -> Result<Table> {
    let lines = match content {
        Content::Text(lines, _) => lines,
        Content::Grid(grid) => return records::read(grid, setup),
        Content::Found(_) => Vec::new(),
    };
    let is_table = setup.layout.is_some_and(|layout| layout != Layout::List);
    if setup.layout == Some(Layout::List) {
        return read_list(&lines, setup);
    }
    if let Some(grid) = pipes::read(&lines)? {
        return records::read(grid, setup);
    }
    let text = delimited::Text::new(&lines);
    let separator = text.separator(&setup.headers);
    let is_certain = separator.map_or_else(|| text.has_aligned_header(&setup.headers), |it| it.is_certain)
        || text.is_headed(&setup.headers);
    if !is_table && !is_certain && (lists::is_one(&lines) || (separator.is_none() && !text.is_aligned())) {
        return read_list(&lines, setup);
    }
    let mut table = records::read(text.grid(separator)?, setup)?;
    // Prose has commas too, and a space after each.
    if !is_table
        && !is_certain
        && table.layout == Layout::Table
        && setup.header().is_none()
        && text.may_be_prose(separator)
    {
        let answers = [Layout::List, Layout::Table]
            .map(|it| Answer::new(Message::keyed("answer-layout", it), Reading::Layout(it)));
        let first = lines.iter().find(|line| !trim(line.text).is_empty());
        let question =
            msg!("ask-commas", text = first.map_or("", |line| line.text).chars().take(80).collect::<String>());
        table.questions =
            vec![setup.ask(first.map_or(0, |line| line.number), question, answers.to_vec(), msg!("otherwise-part"))];
        table.withhold();
    }
    Ok(table)
}

fn read_list(lines: &[TextLine], setup: &Setup) -> Result<Table> {
    if setup.kind() == Kind::Table { Ok(results::of_list(lines, setup)) } else { lists::read(lines, setup) }
}

/// The top of a table, however it is written.
fn top(content: &Content, headers: &Headers) -> Grid {
    let grid = match content {
        Content::Text(lines, None) => {
            let lines = &lines[..lines.len().min(3 * HEADER_SEARCH)];
            let text = delimited::Text::top(lines);
            pipes::read(lines).transpose().unwrap_or_else(|| text.grid(text.separator(headers))).ok()
        }
        Content::Grid(grid) => {
            let lines = grid.lines.iter().take(HEADER_SEARCH).cloned().collect();
            Some(Grid { lines, headed: grid.headed, ..Grid::default() })
        }
        Content::Text(..) | Content::Found(_) => None,
    };
    grid.unwrap_or_default()
}

/// Empty if it has none.
pub fn header_of(content: &Content, headers: &Headers) -> Vec<String> {
    let mut grid = top(content, headers);
    let index = if grid.headed { Some(0) } else { header_line::find_header(&grid.lines, headers) };
    index.filter(|index| *index < grid.lines.len()).map(|index| grid.lines.swap_remove(index).cells).unwrap_or_default()
}

/// Whether it is a dice table.
pub fn has_rolls(content: &Content) -> bool {
    let headers = Headers::new(Kind::Table);
    let is_rolled = |cell: &str| {
        let first = cell.split_whitespace().next().unwrap_or_default();
        dice::heading(cell)
            || dice::heading(first)
            || dice::faces(first).is_some_and(|faces| faces[0].start() < faces[0].end())
    };
    top(content, &headers).lines.iter().any(|line| is_rolled(line.cell(0)))
        || header_of(content, &headers)
            .iter()
            .any(|cell| headers.field(cell) == Some(ROLL) && dice::named_in(cell).is_some())
}

/// A table whose cells or comments look like Markdown's headings.
pub fn is_all_one(text: &str) -> bool {
    let mut lines = text.lines().map(trim).filter(|line| !line.is_empty()).peekable();
    let has_comments = lines.peek().is_some_and(|line| line.starts_with("# "));
    let mut rest = lines.skip_while(|line| line.starts_with("# "));
    let first = rest.next().unwrap_or_default();
    let is_header = |kind: &Kind| {
        first.split([',', ';', '\t']).take(50).filter(|cell| Headers::new(*kind).field(cell).is_some()).count() > 1
    };
    Kind::ALL.iter().any(is_header)
        && !(has_comments && rest.any(|line| line.starts_with("# ") || line.starts_with("##")))
}
