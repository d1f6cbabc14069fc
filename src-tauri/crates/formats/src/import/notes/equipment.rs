//! Starting equipment as books word it: `(a) a mace or (b) two daggers`, `a pouch with 15 gp`.

use hahmo_api::tables::Kind;

use super::draft::{note_text_only, say};
use super::inline::{opening, without_brackets};
use super::lookup::{self, number};
use crate::import::incoming::{Entry, Known};

/// Words for any item of a sort, and the sort's filter.
const SORTS: [(&str, &str); 6] = [
    ("holy symbol", "holy-symbol"),
    ("arcane focus", "arcane-focus"),
    ("druidic focus", "druidic-focus"),
    ("musical instrument", "instrument"),
    ("gaming set", "gaming_set"),
    ("artisan's tools", "artisan"),
];

/// A line with things that no row has is also kept as text.
pub fn read(entry: &mut Entry, line: &str, known: &Known) {
    let text = opening(line, 1000).to_lowercase().replace('’', "'");
    let letter = crate::pattern!(r"\([a-e]\)");
    let choices: Vec<Vec<String>> = if letter.is_match(&text) {
        vec![letter.split(&text).skip(1).map(without_brackets).collect()]
    } else {
        let text = without_brackets(&text);
        let alternatives = |text: &str| text.split(" or ").map(str::to_owned).collect::<Vec<_>>();
        if text.contains(", or ") {
            vec![alternatives(&text.replace(", or ", " or ").replace(", ", " or "))]
        } else {
            things(&text).into_iter().map(alternatives).collect()
        }
    };
    let condition = if entry.kind == Kind::Class { " if starting_class" } else { "" };
    let mut is_whole = line.len() <= 1000;
    for alternatives in choices {
        let mut bundles = Vec::new();
        for alternative in &alternatives {
            let named = things(alternative);
            let parts: Vec<String> = named.iter().filter_map(|thing| part(thing, known)).collect();
            is_whole &= parts.len() == named.len();
            if !parts.is_empty() {
                bundles.push(parts.join(" + "));
            }
        }
        match bundles.as_slice() {
            [] => {}
            [only] if only.contains(" + ") || only.starts_with("any ") => {
                entry.add_rule(format!("choose 1 bundle from {only}{condition}"));
            }
            [only] if only.starts_with("coins ") => entry.add_rule(format!("give {only}{condition}")),
            [only] => entry.add_rule(format!("give item {only}{condition}")),
            _ => entry.add_rule(format!("choose 1 bundle from {}{condition}", bundles.join(" | "))),
        }
    }
    if !is_whole {
        say(entry, &format!("Equipment: {line}"));
        note_text_only(entry, line);
    }
}

fn things(text: &str) -> Vec<&str> {
    let parts = crate::pattern!(r"[,;]| and | with | containing ").split(text);
    let trimmed = parts.map(|part| part.trim_matches([' ', '.']).trim_end_matches(" or").trim_start_matches("and "));
    trimmed.filter(|part| !matches!(*part, "" | "or")).collect()
}

/// As a part of a bundle.
fn part(thing: &str, known: &Known) -> Option<String> {
    let form = crate::pattern!(
        r"^(?:(?:an?|any|the|one) )?(?:(?:set|suit|pair|quiver|case|type) of )?(.+?)(?: of your choice)?$"
    );
    let words = form.captures(thing)?.get(1)?.as_str();
    let counted = words.split_once(' ').and_then(|(first, rest)| Some((number(first)?, rest)));
    let (count, name) = counted.filter(|(count, _)| *count > 0).unwrap_or((1, words));
    if matches!(name, "gp" | "gold" | "gold pieces") {
        return Some(format!("coins {count}"));
    }
    let times = if count > 1 { format!(" x{count}") } else { String::new() };
    if crate::pattern!(r"^(?:simple|martial)(?: melee| ranged)? weapons?$").is_match(name) {
        return Some(format!("any {}{times}", name.trim_end_matches('s')));
    }
    if let Some((_, filter)) = SORTS.into_iter().find(|(words, _)| *words == name) {
        return Some(format!("any {filter}{times}"));
    }
    let forms = [name.to_owned(), format!("{name} armor"), format!("crossbow {name}"), name.replace("belt ", "")];
    forms.iter().find_map(|form| lookup::key(form, Kind::Item, known)).map(|key| format!("{key}{times}"))
}
