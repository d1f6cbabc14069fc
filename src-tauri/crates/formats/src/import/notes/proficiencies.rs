//! The labelled lines of a class or background that give proficiencies.

use hahmo_api::tables::{Clause, Kind, Rule, Verb};
use hahmo_api::{Ability, Keyed};

use super::blocks::Block;
use super::draft::{note_text_only, say};
use super::inline::{opening, without_brackets};
use super::lookup;
use crate::import::incoming::{Entry, Known};
use crate::rows::rule_columns::gifts;

fn noun(key: &str) -> Option<&'static str> {
    let key = ["-proficiencies", "-proficiency", "-training"]
        .into_iter()
        .find_map(|end| key.strip_suffix(end))
        .unwrap_or(key);
    Some(match key {
        "armor" | "armour" => "armor",
        "weapon" | "weapons" => "weapon",
        "tool" | "tools" => "tool",
        "skill" | "skills" => "skill",
        "saving-throw" | "saving-throws" | "saves" => "save",
        "language" | "languages" => "language",
        "feat" => "feat",
        _ => return None,
    })
}

/// False if it is no such line.
pub fn take(entry: &mut Entry, block: &Block, known: &Known) -> bool {
    let Some(noun) = noun(block.key()) else { return false };
    let value = opening(block.value(), 1000);
    let text = without_brackets(value).replace("all simple", "simple").replace("all martial", "martial");
    if text.trim_end_matches('.').eq_ignore_ascii_case("none") || !text.chars().any(char::is_alphanumeric) {
        return true;
    }
    let first_class_only = entry.kind == Kind::Class && matches!(noun, "save" | "skill" | "tool");
    let mut is_whole = !value.contains('(') && value.len() == block.value().len();
    for line in gifts(noun, &text) {
        let checked = Rule::parse(&line).ok().and_then(|rule| with_known_rows(rule, known, &mut is_whole));
        match checked {
            Some(rule) => entry.add_rule(format!("{rule}{}", if first_class_only { " if starting_class" } else { "" })),
            None => is_whole = false,
        }
    }
    if !is_whole {
        say(entry, &block.text);
        note_text_only(entry, &block.text);
    }
    true
}

/// Leaves out the names that no row has.
fn with_known_rows(mut rule: Rule, known: &Known, is_whole: &mut bool) -> Option<Rule> {
    let kind = match rule.noun.as_str() {
        "save" => None,
        "language" => Some(Kind::Language),
        "feat" => Some(Kind::Feat),
        _ => Some(Kind::Proficiency),
    };
    let names = if rule.verb == Verb::Give { Some(&mut rule.amount) } else { rule.clauses.get_mut(&Clause::From) };
    if let Some(names) = names {
        let key = |name: &str| match kind {
            Some(kind) => lookup::key(name, kind, known),
            None => Ability::parse(&name.trim().to_lowercase()).map(|ability| ability.key()),
        };
        let keys: Vec<&str> = names.split(',').filter_map(key).collect();
        *is_whole &= keys.len() == names.split(',').count();
        if keys.is_empty() {
            return None;
        }
        *names = keys.join(", ");
    }
    // Prose may hold words that open a clause.
    rule.clauses.keys().all(|clause| matches!(clause, Clause::From | Clause::Where)).then_some(rule)
}
