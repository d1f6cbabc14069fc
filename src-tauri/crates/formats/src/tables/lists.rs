//! Bulleted lists, numbered lists, dice tables, and names with their text as headings or paragraphs.

use hahmo_api::{Result, msg};

use super::grid::{Grid, trim};
use super::headers::Headers;
use super::layouts::{group_field, names_a_group};
use super::markdown::plain;
use super::notation::DASHES;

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

fn heading(line: &str) -> Option<&str> {
    line.trim_start_matches('#').strip_prefix(' ').filter(|_| line.starts_with('#')).map(trim)
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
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

fn describe(grid: &mut Grid, text: &str) {
    if let Some(last) = grid.lines.last_mut() {
        last.cells.resize(last.cells.len().max(2), String::new());
        last.cells[1] = trim(&format!("{} {}", last.cells[1], plain(text))).to_owned();
    }
}

pub fn read(text: &str, headers: &Headers) -> Result<Option<Grid>> {
    let lines: Vec<_> = (1..).zip(text.lines()).filter(|(_, line)| !trim(line).is_empty()).collect();
    let all = || lines.iter().map(|(_, line)| *line);
    let is_prose = |line: &str| !line.starts_with(['#', ' ', '\t']) && item(line).is_none();
    let (items, others) =
        (all().filter(|line| item(line).is_some()).count(), all().filter(|line| is_prose(line)).count());
    // One line of several that starts with a number is a name.
    if items == 0 || others > items || (others == items && items == 1) || numbers_are_names(all()) {
        return read_paragraphs(&lines);
    }
    let has_ranges = all().filter_map(item).any(|(number, _)| number.contains(DASHES));
    let group_field =
        group_field(headers.kind).filter(|_| all().filter_map(heading).any(|text| names_a_group(headers, text)));
    let mut grid = Grid { headed: true, ..Grid::default() };
    grid.push(0, ["name", "description", if has_ranges { "roll" } else { "" }, group_field.unwrap_or_default()])?;
    let (mut group, mut outer) = ("", None);
    for &(number, line) in &lines {
        match (heading(line), item(line)) {
            (Some(text), _) => group = if group_field.is_some() { text } else { "" },
            (_, Some(("", text)))
                if outer.is_some_and(|outer| {
                    indent(line) > outer + 1 || (indent(line) > outer && line.starts_with('\t'))
                }) =>
            {
                describe(&mut grid, text)
            }
            (_, Some((roll, text))) => {
                let (name, description) = name_and_description(text);
                grid.push(number, [name.as_str(), &description, if has_ranges { roll } else { "" }, group])?;
                outer = Some(indent(line));
            }
            _ if outer.is_none() || line.starts_with('#') => {}
            _ if indent(line) > 0 => describe(&mut grid, line),
            _ => grid.warnings.push(msg!("import-not-an-item", line = number, text = line)),
        }
    }
    Ok(Some(grid))
}

/// Each entry is one of the deepest headings with text under it, or a line such as `Name: text`.
fn read_paragraphs(lines: &[(usize, &str)]) -> Result<Option<Grid>> {
    let depth = |line: &str| heading(line).and(line.find(' '));
    let deepest = lines.iter().filter_map(|(_, line)| depth(line)).max();
    let is_entry = |line: &str| depth(line).is_some() && depth(line) == deepest;
    let prose = || lines.iter().filter(|(_, line)| heading(line).is_none());
    let is_named = |line: &str| {
        let (name, description) = name_and_description(line);
        !description.is_empty() && !line.contains('\t') && !name.contains([',', ';', '|', '"'])
    };
    let mut grid = Grid { headed: true, ..Grid::default() };
    grid.push(0, ["name", "description"])?;
    if prose().count() > 1 && prose().all(|(_, line)| is_named(line)) {
        prose().try_for_each(|(number, line)| grid.push(*number, <[String; 2]>::from(name_and_description(line))))?;
    } else if lines.iter().filter(|(_, line)| is_entry(line)).count() > 1
        && prose().any(|(_, line)| line.trim_end().ends_with('.'))
    {
        for (number, line) in lines.iter().skip_while(|(_, line)| !is_entry(line)) {
            match heading(line) {
                Some(name) if is_entry(line) => grid.push(*number, [plain(name)])?,
                Some(_) => {}
                None => describe(&mut grid, line),
            }
        }
    } else {
        return Ok(None);
    }
    Ok(Some(grid))
}
