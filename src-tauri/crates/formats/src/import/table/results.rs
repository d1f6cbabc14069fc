//! The results of one free table, from a table or a list.

use hahmo_api::commands::Layout;
use hahmo_api::tables::Kind;
use hahmo_api::{Weight, msg};

use super::setup::{Setup, Table};
use super::{gather, lists};
use crate::import::dice;
use crate::import::grid::trim;
use crate::import::headers::ROLL;
use crate::import::incoming::{Entry, TextLine, Unused};
use crate::import::notes::plain;

fn one_line(text: &str) -> String {
    text.replace(['\n', '\t'], " ")
}

fn table_entry(names: [&str; 2]) -> Entry {
    let name = names.into_iter().find(|name| !name.is_empty()).unwrap_or_default();
    let mut entry = Entry { lines: Vec::new(), ..Entry::new(Kind::Table, 0, name) };
    if name.is_empty() {
        entry.faults.push(msg!("import-table-needs-name"));
    }
    entry
}

/// `title` heads the results' column.
pub fn of_entries(lines: Vec<Entry>, named: Option<String>, title: &str, setup: &Setup) -> Option<Entry> {
    let is_word = setup.headers.field(title).is_some();
    let mut table = table_entry([setup.name, if is_word { "" } else { title }]);
    let rolls: Vec<_> = lines.iter().map(|line| dice::faces(line.get(ROLL)).unwrap_or_default()).collect();
    let highest = rolls.iter().flatten().map(|span| *span.end()).max();
    let fits = |dice: &String| {
        hahmo_api::dice_odds(dice).is_some_and(|odds| highest.is_some_and(|it| (it as usize) < odds.len()))
    };
    let dice = named.filter(fits).or_else(|| dice::implied(&rolls));
    table.set("dice", dice.as_deref().unwrap_or_default());
    for (mut line, faces) in lines.into_iter().zip(rolls) {
        table.lines.push(line.lines[0]);
        table.faults.append(&mut line.faults);
        let text =
            [line.get("name"), line.get("description")].into_iter().filter(|text| !text.is_empty()).map(one_line);
        let text = text.collect::<Vec<_>>().join(" | ");
        let heads = match (line.get(ROLL), line.get("weight")) {
            ("", "") => vec![String::new()],
            ("", weight) => match Weight::parse(weight) {
                Some(weight) => vec![format!("{weight}: ")],
                None => {
                    let expected = msg!("expected-weight", max = Weight::MAX);
                    table.faults.push(msg!(
                        "import-bad-cell",
                        line = line.lines[0],
                        column = "weight",
                        value = weight,
                        expected = expected
                    ));
                    Vec::new()
                }
            },
            (roll, _) if faces.is_empty() => {
                table.faults.push(gather::bad_roll(&line, roll));
                Vec::new()
            }
            _ if dice.is_none() => vec![format!("{}: ", dice::Ways::of(None).weight(&faces))],
            _ => faces
                .iter()
                .map(|span| {
                    if span.start() == span.end() {
                        format!("{}: ", span.start())
                    } else {
                        format!("{}-{}: ", span.start(), span.end())
                    }
                })
                .collect(),
        };
        heads.into_iter().for_each(|head| table.append("results", "\n", head + &text));
        table.lines.extend(&line.lines[1..]);
    }
    (!table.lines.is_empty()).then_some(table)
}

/// The lines stay as they are, as a free table's own form reads numbers and ranges.
pub fn of_list(lines: &[TextLine], setup: &Setup) -> Table {
    let mut table = Table::new(Layout::List);
    let lines: Vec<_> = lines.iter().filter(|line| !trim(line.text).is_empty()).collect();
    let is_item = |line: &&&TextLine| lists::item(line.text).is_some();
    let has_dice = lines.first().is_some_and(|line| dice::heading(line.text.split_whitespace().next().unwrap_or("")));
    let is_numbered = 2 * lines.iter().filter(is_item).count() + usize::from(has_dice) > lines.len();
    let is_title = |line: &&&TextLine| {
        (is_numbered && !is_item(line) || trim(line.text).ends_with(':')) && !lists::is_forced(line, setup)
    };
    let (titles, rest) = lines.split_at(lines.iter().take_while(is_title).count());
    let title = titles.first().map_or(String::new(), |line| plain(trim(line.text).trim_end_matches(':')));
    let mut entry = table_entry([setup.name, &title]);
    let named = titles.iter().find_map(|line| dice::named_in(line.text));
    if rest.iter().all(|line| lists::item(line.text).is_some_and(|(number, _)| !number.is_empty())) {
        entry.set("dice", named.as_deref().unwrap_or_default());
    }
    for (index, line) in titles.iter().enumerate() {
        if dice::named_in(line.text).is_some() || (index == 0 && entry.get("name") == title) {
            table.headings.push(line.number);
        } else {
            table.found.unused.push(Unused::line(line.number, msg!("unused-title")));
        }
    }
    for line in rest {
        let text = match lists::item(line.text) {
            Some(("", text)) => text.to_owned(),
            Some((number, text)) if number.contains(' ') => format!("{} {text}", number.replace(' ', "")),
            _ => trim(line.text).to_owned(),
        };
        // Double brackets roll on another table, so they are no link here.
        let text = if text.contains("[[") { text } else { plain(&text) };
        entry.append("results", "\n", text.replace('\n', " "));
        entry.lines.push(line.number);
    }
    table.found.entries.extend((!rest.is_empty()).then_some(entry));
    table
}
