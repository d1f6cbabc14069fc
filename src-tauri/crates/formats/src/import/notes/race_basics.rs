//! The traits that every race has, which are fields and rules and not racials.

use hahmo_api::tables::Kind;

use super::draft::{note_text_only, say};
use super::effects::{score_increases, speeds};
use super::inline::opening;
use super::lookup::{keys_in, number, words};
use super::signs::is_among;
use crate::import::incoming::{Entry, Known};
use crate::rows::rule_columns::bonuses;

const SIZES: &str = "tiny small medium large huge gargantuan";
/// What a race without ages rolls with.
const USUAL_ADULT_AGE: usize = 18;
const USUAL_MAX_AGE: usize = 70;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Basic {
    Scores,
    Age,
    Size,
    Speed,
    Darkvision,
    Languages,
    /// Changes no number.
    Remark,
}

impl Basic {
    pub fn named(key: &str) -> Option<Self> {
        Some(match key {
            _ if key.starts_with("ability-score") => Self::Scores,
            "asi" | "ability-increase" | "ability-bonuses" => Self::Scores,
            "age" => Self::Age,
            "size" => Self::Size,
            "speed" | "base-speed" => Self::Speed,
            "darkvision" | "superior-darkvision" => Self::Darkvision,
            "languages" | "language" => Self::Languages,
            "alignment" | "creature-type" | "type" | "subrace" | "subraces" => Self::Remark,
            _ => return None,
        })
    }

    /// Text that says more than its rule stays in the description.
    pub fn read(self, entry: &mut Entry, name: &str, text: &str, known: &Known) {
        let lower = opening(text, 1000).to_lowercase();
        let is_read = match self {
            Self::Scores => scores(entry, &lower),
            Self::Size => size(entry, &lower),
            Self::Speed => speed(entry, &lower),
            Self::Darkvision => darkvision(entry, &lower),
            Self::Languages => languages(entry, opening(text, 1000), known),
            Self::Age => {
                ages(entry, &lower);
                true
            }
            Self::Remark => true,
        };
        let says_more = matches!(self, Self::Age | Self::Remark) || text.contains('\n') || has_second_sentence(text);
        if says_more || !is_read {
            say(entry, &format!("{name}. {text}"));
        }
        if !is_read {
            note_text_only(entry, name);
        }
    }
}

fn has_second_sentence(text: &str) -> bool {
    text.split(". ").skip(1).any(|rest| rest.starts_with(char::is_uppercase))
}

fn scores(entry: &mut Entry, text: &str) -> bool {
    let alternative = crate::pattern!(r"\bor increase|\bor,? (?:three|you can)|alternatively|instead").find(text);
    let first = &text[..alternative.map_or(text.len(), |found| found.start())];
    let mut rules = score_increases(first);
    if rules.is_empty() {
        rules = bonuses(first).unwrap_or_default();
    }
    rules.iter().for_each(|rule| entry.add_rule(rule));
    !rules.is_empty() && alternative.is_none()
}

fn size(entry: &mut Entry, text: &str) -> bool {
    let told = crate::pattern!(r"(?:size is|you are|you're|^) ?(?:tiny|small|medium|large|huge|gargantuan)\b[^.]*");
    let Some(found) = told.find_iter(text).last().filter(|_| entry.kind == Kind::Race) else { return false };
    let mut sizes: Vec<&str> = words(found.as_str()).filter(|word| is_among(SIZES, word)).collect();
    sizes.truncate(if found.as_str().contains(" or ") { 2 } else { 1 });
    entry.set("size", sizes.join(" or "));
    !sizes.is_empty()
}

fn speed(entry: &mut Entry, text: &str) -> bool {
    let others: Vec<String> = text.split('.').flat_map(|sentence| speeds(sentence.trim())).collect();
    others.iter().for_each(|rule| entry.add_rule(rule));
    let walking =
        crate::pattern!(r"(?:^|(?:walking|your|base|land) speed (?:is|of|increases to) |^walk\w* )(\d{1,3})\b");
    let Some(found) = walking.captures(text) else { return !others.is_empty() };
    let is_list = others.is_empty() && crate::pattern!(r"^\d+ ?f\w+\.?(?:, \w+ \d+ ?f\w+\.?)+$").is_match(text);
    match entry.kind {
        Kind::Race if is_list => entry.set("speed", text),
        Kind::Race => entry.set("speed", &found[1]),
        _ => entry.add_rule(format!("set speed to {}", &found[1])),
    }
    let numbers = words(text).filter(|word| word.starts_with(|c: char| c.is_ascii_digit())).count();
    (is_list && entry.kind == Kind::Race) || numbers <= 1 + others.len()
}

fn darkvision(entry: &mut Entry, text: &str) -> bool {
    let Some(feet) = crate::pattern!(r"\b\d{2,3}").find(text) else { return false };
    match entry.kind {
        Kind::Race => entry.set("darkvision", feet.as_str()),
        _ => entry.add_rule(format!("set sense(darkvision) to {}", feet.as_str())),
    }
    true
}

fn languages(entry: &mut Entry, text: &str, known: &Known) -> bool {
    let sentence = text.split(['.', '\n']).next().unwrap_or_default();
    let (before, after) = sentence.split_once(" or ").unwrap_or((sentence, ""));
    let mut given = keys_in(before, Kind::Language, known);
    let mut options = keys_in(after, Kind::Language, known);
    let found = given.len() + options.len();
    let count = words(sentence).find_map(number).or(sentence.contains("choice").then_some(1));
    if !options.is_empty() {
        // In `Common and either Elvish, Orc or Giant`, the options begin after `and`.
        let fixed = before.rsplit_once(" and ").map_or(0, |(fixed, _)| keys_in(fixed, Kind::Language, known).len());
        options = given.split_off(fixed.min(given.len())).into_iter().chain(options).collect();
    }
    if !given.is_empty() {
        entry.add_rule(format!("give language {}", given.join(", ")));
    }
    if !options.is_empty() {
        entry.add_rule(format!("choose {} language from {}", count.unwrap_or(1), options.join(", ")));
    } else if let Some(count) = count {
        entry.add_rule(format!("choose {count} language"));
    }
    // A name in capitals that no row has is a language of the writer's own.
    let is_name =
        |word: &&str| word.starts_with(char::is_uppercase) && !is_among("You Your DM GM One Two Speech", word);
    (found > 0 || count.is_some()) && words(sentence).filter(is_name).count() <= found
}

fn ages(entry: &mut Entry, text: &str) {
    let age =
        |pattern: &regex_lite::Regex| pattern.captures(text).and_then(|found| number(&found[1])).filter(|age| *age > 0);
    let adult = age(crate::pattern!(r"\b(?:matur\w+|adult\w*|grown) (?:at|by|around|about) (?:\w+ ){0,4}?(\d+)\b"));
    let oldest =
        age(crate::pattern!(r"\b(?:live|lives|lifespan) (?:[a-z]+ ){0,6}(?:\d+(?: to | and |-|–))?(\d+) years"));
    if entry.kind == Kind::Race && adult.unwrap_or(USUAL_ADULT_AGE) < oldest.unwrap_or(USUAL_MAX_AGE) {
        for (field, age) in [("adult_age", adult), ("max_age", oldest)] {
            entry.set(field, age.map(|age| age.to_string()).unwrap_or_default());
        }
    }
}
