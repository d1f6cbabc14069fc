//! What a note holds besides its text.

use hahmo_api::names::slug;

use super::blocks::heading;
use super::signs::is_stat_part;
use super::{html, loose_lore};

const HIDDEN_FENCES: [&str; 4] = ["metadata", "css", "dataview", "dataviewjs"];
const BREWING_MARKS: [&str; 7] = ["\\page", "\\column", "{{", "<style", "<div", "```metadata", "```css"];

pub fn is_note(text: &str) -> bool {
    let lines: Vec<&str> = text.trim_start_matches('\u{feff}').lines().collect();
    let is_marked = |line: &&str| {
        let line = unquoted(line);
        heading(line).is_some() || BREWING_MARKS.iter().any(|mark| line.trim_start().starts_with(*mark))
    };
    front_matter_length(&lines) > 0 || lines.iter().any(is_marked)
}

/// The same lines without their markup. Emphasis, links and indentation stay, and HTML tables become pipe tables.
pub fn strip_markup(text: &str) -> String {
    let mut lines: Vec<&str> =
        text.trim_start_matches('\u{feff}').split('\n').map(|line| line.trim_end_matches('\r')).collect();
    let front_matter = front_matter_length(&lines);
    lines[..front_matter].fill("");
    blank_fences(&mut lines);

    let mut stripped: Vec<String> = Vec::with_capacity(lines.len());
    let framed = html::strip(&lines.join("\n"));
    for line in framed.split('\n') {
        let is_underline = line.trim().len() >= 3 && line.trim().chars().all(|c| c == '=');
        if is_underline && let Some(above) = stripped.last_mut().filter(|above| above.starts_with(char::is_alphabetic))
        {
            above.insert_str(0, "# ");
        }
        stripped.push(if is_underline { String::new() } else { strip_line(line) });
    }
    mark_lore(&framed, &mut stripped);
    loose_lore::mark(&framed, &mut stripped);
    stripped.join("\n")
}

/// What follows a stat block's frame is lore, and not more of its last action. A heading in the gap keeps that known.
fn mark_lore(framed: &str, stripped: &mut [String]) {
    let (mut in_braces, mut is_framed, mut has_armor, mut gap) = (false, false, false, None::<usize>);
    for (index, line) in framed.split('\n').map(str::trim).enumerate() {
        let is_quoted = line.starts_with('>');
        if line.starts_with("{{monster") {
            (in_braces, gap) = (true, None);
        } else if let Some((_, name)) = heading(&stripped[index]) {
            if !is_stat_part(&slug(name)) {
                (is_framed, has_armor) = (in_braces || is_quoted, false);
            }
            gap = None;
        } else if line == "}}" || (line.is_empty() && !in_braces) {
            (in_braces, gap) = (false, gap.or(Some(index)));
        } else if in_braces || is_quoted {
            has_armor |= crate::pattern!(r"(?i)^\W*(?:armou?r class|ac)\W+\d").is_match(&stripped[index]);
            gap = None;
        } else if !stripped[index].trim().is_empty() {
            if let Some(gap) = gap.filter(|_| is_framed && has_armor) {
                stripped[gap] = "###### Description".to_owned();
            }
            is_framed = false;
        }
    }
}

fn front_matter_length(lines: &[&str]) -> usize {
    let Some(fence) = lines.first().map(|line| line.trim()).filter(|line| matches!(*line, "---" | "+++")) else {
        return 0;
    };
    // A note may also open with a rule.
    let opens_with_property = lines[1..]
        .iter()
        .find(|line| !line.trim().is_empty())
        .is_some_and(|line| line.trim() == fence || crate::pattern!(r#"^(?:\[\w|["\w][\w "-]*[:=])"#).is_match(line));
    let end = lines[1..].iter().position(|line| line.trim() == fence);
    end.filter(|_| opens_with_property).map_or(0, |end| end + 2)
}

fn blank_fences(lines: &mut [&str]) {
    let mut hidden_from = None;
    for index in 0..lines.len() {
        let line = unquoted(lines[index]).trim();
        let language = line.trim_start_matches(['`', '~']).trim();
        if !(line.starts_with("```") || line.starts_with("~~~")) || language.contains('`') {
            continue;
        }
        match hidden_from.take() {
            Some(start) => lines[start..index].fill(""),
            None => hidden_from = HIDDEN_FENCES.contains(&language).then_some(index),
        }
        lines[index] = "";
    }
}

fn unquoted(mut line: &str) -> &str {
    while let Some(rest) = line.trim_start().strip_prefix('>').filter(|rest| !rest.starts_with('=')) {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

fn strip_line(line: &str) -> String {
    let mut line = unquoted(line).to_owned();
    let marks = [
        ("![[", crate::pattern!(r"!\[\[[^\[\]]*\]\]")),
        ("![", crate::pattern!(r"!\[[^\[\]]*\]\((?:[^()]|\([^()]*\))*\)(?: ?\{[^{}]*\})?")),
        ("{{", crate::pattern!(r#"\{\{(?:"[^"]*"|[^\s{}"])* ?"#)),
        ("}}", crate::pattern!(r"\}\}")),
        ("{", crate::pattern!(r"\{[a-z-]+:[^\s{}][^{}]*\}|^\s*\{[a-zA-Z][a-zA-Z,]*\}\s*$")),
        ("\\", crate::pattern!(r"\\(?:page|column)(?:break)?(?:Num)?\b")),
        ("[^", crate::pattern!(r"^\[\^[^\[\]]+\]:.*|\[\^[^\[\]]+\]")),
        ("]:", crate::pattern!(r"^\[[^\[\]]+\]: *(?:https?:|#).*")),
        ("[!", crate::pattern!(r"^\s*\[![\w|-]+\][+-]? *")),
        ("^", crate::pattern!(r"(?:^|\s)\^[A-Za-z0-9-]+\s*$")),
    ];
    for (sign, mark) in marks {
        if line.contains(sign) {
            line = mark.replace_all(&line, "").into_owned();
        }
    }
    // Two spaces are Markdown's own way to end a line.
    if line.trim_end().ends_with("<br>") {
        line = format!("{}  ", line.trim_end().trim_end_matches("<br>"));
    }
    let bare = line.trim();
    let is_only = |sign: char| bare.chars().all(|c| c == sign || c == ' ');
    let is_rule = bare.len() >= 3 && ['_', '-', '*'].into_iter().any(is_only);
    if is_rule || is_only(':') || is_only('#') { String::new() } else { line }
}
