use hahmo_api::{Result, msg};

use super::grid::Grid;

/// The first table, and any later ones with the same header.
pub fn read(text: &str) -> Result<Option<Grid>> {
    let lines: Vec<_> = text.lines().map(|line| line.trim().trim_start_matches('>').trim_start()).collect();
    let mut grid = Grid::default();
    let mut first_header = None;
    for rule in (1..lines.len()).filter(|index| is_rule(lines[*index]) && lines[index - 1].contains('|')) {
        let header = cells(lines[rule - 1]);
        match &first_header {
            None => grid.push(rule, &*first_header.insert(header))?,
            Some(first) if *first == header => {}
            Some(_) => {
                grid.warnings.push(msg!("import-other-table", line = rule));
                continue;
            }
        }
        for (number, line) in
            (rule + 2..).zip(&lines[rule + 1..]).take_while(|(_, line)| line.contains('|') && !is_rule(line))
        {
            grid.push(number, cells(line))?;
        }
    }
    Ok(first_header.map(|_| grid))
}

fn is_rule(line: &str) -> bool {
    line.contains('-') && line.contains('|') && line.chars().all(|c| matches!(c, '|' | '-' | ':' | ' ' | '\t'))
}

fn cells(line: &str) -> Vec<String> {
    let escaped = line.replace("\\|", "\0");
    let inner = escaped.strip_prefix('|').unwrap_or(&escaped);
    inner.split('|').map(|cell| plain(&cell.replace('\0', "|").replace("<br>", "\n"))).collect()
}

/// Takes off emphasis and links.
pub fn plain(text: &str) -> String {
    let mut text = text.trim().replace("***", "").replace("**", "").replace("__", "");
    for (open, close) in [("*", "*"), ("_", "_"), ("`", "`"), ("[[", "]]")] {
        if let Some(inner) = text.strip_prefix(open).and_then(|rest| rest.strip_suffix(close)) {
            text = inner.to_owned();
        }
    }
    let link = text.strip_prefix('[').filter(|rest| rest.ends_with(')')).and_then(|rest| rest.split_once("]("));
    link.map_or(text.clone(), |(label, _)| label.to_owned())
}
