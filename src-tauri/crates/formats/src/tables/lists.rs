//! Bulleted lists, numbered lists and dice tables.

use hahmo_api::{Result, msg};

use super::markdown::plain;
use super::{Grid, trim};

const DASHES: [char; 4] = ['-', '–', '—', '−'];

/// How many faces of a die `7`, `01 - 05` or `97-00` covers.
pub fn faces(text: &str) -> Option<u32> {
    let face = |text: &str| match text.trim() {
        "00" => Some(100),
        "000" => Some(1000),
        digits => digits.parse::<u32>().ok().filter(|_| !digits.starts_with('+')),
    };
    let text = text.trim_end_matches(['.', ')', ':']);
    match text.split_once(DASHES) {
        Some((low, "0")) => 10_u32.checked_sub(face(low)?).map(|gap| gap + 1),
        Some((low, high)) => face(high)?.checked_sub(face(low)?)?.checked_add(1),
        None => face(text).map(|_| 1),
    }
}

/// A list item's number or range, if it has one, and the rest of it.
fn item(line: &str) -> Option<(&str, &str)> {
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
    Some((number, text.strip_prefix(DASHES).map_or(text, str::trim_start))).filter(|(_, text)| !text.is_empty())
}

/// `**Name.** Text`, `Name: text` or `Name – text`.
fn name_and_description(text: &str) -> (String, String) {
    let bold = text.strip_prefix("**").and_then(|rest| rest.trim_start_matches('*').split_once("**"));
    let is_short = |(name, _): &(&str, &str)| name.split_whitespace().count() <= 5;
    let separated = || {
        ["\t", ": ", " – ", " — ", " - "]
            .iter()
            .filter_map(|mark| text.split_once(mark))
            .filter(is_short)
            .min_by_key(|(name, _)| name.len())
    };
    let (name, description) = bold.or_else(separated).unwrap_or((text, ""));
    let name = if description.is_empty() { name } else { name.trim_end_matches([':', '.']) };
    (plain(name), plain(description.trim_start_matches(['*', ':', ' ']).trim_start_matches(DASHES)))
}

pub fn read(text: &str) -> Result<Option<Grid>> {
    let is_prose = |line: &str| !trim(line).is_empty() && !line.starts_with(['#', ' ', '\t']);
    let lines = || (1..).zip(text.lines()).skip_while(|(_, line)| item(line).is_none());
    let items = lines().filter(|(_, line)| item(line).is_some()).count();
    let others = text.lines().filter(|line| item(line).is_none() && is_prose(line)).count();
    // One line of several that starts with a number is a name, such as "10 foot pole".
    if items == 0 || others > items || (others == items && items == 1) {
        return Ok(None);
    }
    let has_ranges = lines().filter_map(|(_, line)| item(line)).any(|(number, _)| number.contains(DASHES));
    let mut grid = Grid { headed: true, ..Grid::default() };
    grid.push(0, ["name", "description", if has_ranges { "roll" } else { "" }])?;
    for (number, line) in lines().filter(|(_, line)| !trim(line).is_empty() && !line.starts_with('#')) {
        match (item(line), grid.lines.last_mut()) {
            (Some((roll, text)), _) => {
                let (name, description) = name_and_description(text);
                grid.push(number, [name.as_str(), &description, if has_ranges { roll } else { "" }])?;
            }
            (None, Some(last)) if !is_prose(line) => {
                last.cells.resize(last.cells.len().max(2), String::new());
                last.cells[1] = trim(&format!("{} {}", last.cells[1], trim(line))).to_owned();
            }
            _ => grid.warnings.push(msg!("import-not-an-item", line = number, text = line)),
        }
    }
    Ok(Some(grid))
}
