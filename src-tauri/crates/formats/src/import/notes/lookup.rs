//! Rows and numbers as sentences name them.

use hahmo_api::Ability;
use hahmo_api::tables::Kind;

use super::inline::opening;
use crate::import::incoming::Known;

const NUMBERS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const MAX_NAME_WORDS: usize = 3;

pub fn number(word: &str) -> Option<usize> {
    let spelt = || NUMBERS.iter().position(|name| name.eq_ignore_ascii_case(word)).map(|index| index + 1);
    word.parse::<u16>().ok().map(usize::from).or_else(spelt)
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && !"'’-".contains(c)).filter(|word| !word.is_empty())
}

pub fn abilities_in(text: &str) -> Vec<Ability> {
    words(text).filter_map(Ability::parse).collect()
}

/// In the singular or the plural, and in either spelling.
pub fn key<'k>(name: &str, kind: Kind, known: &'k Known) -> Option<&'k str> {
    let name = name.trim().to_lowercase().replace("armour", "armor");
    let forms = [format!("{name}s"), name.trim_end_matches('s').to_owned(), name.replace(' ', "")];
    known.key(kind, &name).or_else(|| forms.iter().find_map(|form| known.key(kind, form)))
}

/// The rows that the start of the text names, in order.
pub fn keys_in<'k>(text: &str, kind: Kind, known: &'k Known) -> Vec<&'k str> {
    let words: Vec<&str> = words(opening(text, 600)).collect();
    let mut keys = Vec::new();
    let mut rest = words.as_slice();
    while !rest.is_empty() {
        let mut lengths = (1..=MAX_NAME_WORDS.min(rest.len())).rev();
        let found = lengths.find_map(|length| Some((length, key(&rest[..length].join(" "), kind, known)?)));
        keys.extend(found.map(|(_, key)| key));
        rest = &rest[found.map_or(1, |(length, _)| length)..];
    }
    keys
}
