//! Rules from the stock sentences of traits and features. A sentence with a condition in it stays text.

use hahmo_api::tables::Kind;
use hahmo_api::{Ability, Keyed};

use super::inline::opening;
use super::lookup::{self, abilities_in, keys_in, number, words};
use super::signs::is_among;
use crate::import::incoming::{Entry, Known};
use crate::rows::notation::is_damage_type;

const CONDITIONAL: &str =
    "while when whenever until if unless during minute minutes hour hours turn action instead reach";
const MAX_READ_CHARS: usize = 3000;

pub fn add_rules(entry: &mut Entry, known: &Known) {
    let text = opening(entry.get("description"), MAX_READ_CHARS).to_lowercase().replace('’', "'");
    // What follows these words lasts a while, or is one of several options.
    let passing = crate::pattern!(r"\bas an? (?:bonus |magic )?action|\bone of the following|\bwhile [^.]*following");
    let lasting = &text[..passing.find(&text).map_or(text.len(), |found| found.start())];
    // The level at which a feature is gained is no condition.
    let gained =
        crate::pattern!(r"^(?:starting |beginning |also )?(?:at|when you (?:reach|choose|join|adopt)) [^,]*, ");
    let lasting = if entry.kind == Kind::Feature { gained.replace(lasting, "") } else { lasting.into() };
    let mut rules = Vec::new();
    for sentence in lasting.split(['.', '\n']).map(|sentence| sentence.trim_start_matches(['•', ' '])) {
        if sentence.starts_with("you can attack twice") {
            rules.push("set attacks to 2".to_owned());
        } else if !words(sentence).any(|word| is_among(CONDITIONAL, word)) && !sentence.contains(" level") {
            rules.extend(sentence_rules(sentence, known));
        }
    }
    rules.extend(uses(&text));
    rules.into_iter().for_each(|rule| entry.add_rule(rule));
}

fn sentence_rules(sentence: &str, known: &Known) -> Vec<String> {
    let mut rules = speeds(sentence);
    let is_choice = sentence.contains(" or ") || sentence.contains("choice");
    let resisted = crate::pattern!(
        r"\byou (?:also )?(?:(?:have|gain) resistance|are resistant) (?:to|against) ([a-z, ]+?) damage$"
    );
    if let Some(found) = resisted.captures(sentence).filter(|_| !is_choice) {
        let types: Vec<&str> = words(&found[1]).filter(|word| !is_among("and damage", word)).collect();
        if !types.is_empty() && types.iter().all(|word| is_damage_type(word)) {
            rules.push(format!("give resistance {}", types.join(", ")));
        }
    }
    let trained = crate::pattern!(r"^you (?:also )?(?:(?:have|gain) proficiency|are proficient) (?:in|with) (.+)");
    if let Some(found) = trained.captures(sentence) {
        let listed = found[1].split(" you ").next().unwrap_or_default();
        let keys = keys_in(listed, Kind::Proficiency, known);
        let count = words(listed).find_map(number).unwrap_or(1);
        match keys.len() {
            0 if is_choice && listed.contains("skill") && !listed.contains("tool") => {
                rules.push(format!("choose {count} skill"))
            }
            0 => {}
            _ if !is_choice => rules.push(format!("give proficiency {}", keys.join(", "))),
            options if options > count && (listed.contains("following") || !listed.contains(" and ")) => {
                rules.push(format!("choose {count} proficiency from {}", keys.join(", ")));
            }
            _ => {}
        }
    }
    if let Some(found) = crate::pattern!(r"^you (?:know|learn) the (.{3,40}) cantrip$").captures(sentence) {
        rules.extend(lookup::key(&found[1], Kind::Spell, known).map(|key| format!("give spell {key}")));
    }
    if let Some(found) = crate::pattern!(r"^you (?:have|gain) darkvision\D{0,30}(\d{2,3}) f").captures(sentence) {
        rules.push(format!("set sense(darkvision) to {}", &found[1]));
    }
    if let Some(found) =
        crate::pattern!(r"^your (?:base )?(?:walking )?speed increases by (\d\d?) f\w+$").captures(sentence)
    {
        rules.push(format!("add {} to speed", &found[1]));
    }
    if (sentence.starts_with("increase ") || sentence.starts_with("your ")) && sentence.contains(" score") {
        rules.extend(score_increases(sentence));
    }
    rules
}

/// `a swimming speed of 30 feet`, in lower case.
pub fn speeds(sentence: &str) -> Vec<String> {
    let speed =
        crate::pattern!(r"\b(swim|climb|fly|burrow)(?:m?ing)? speed (?:of (\d{1,3})|is (\d{1,3})|equal to your)");
    let rule = |found: regex_lite::Captures| {
        let feet = found.get(2).or(found.get(3)).map_or("speed", |feet| feet.as_str());
        format!("set speed({}) to {feet}", &found[1])
    };
    if sentence.starts_with("you") { speed.captures_iter(sentence).map(rule).collect() } else { Vec::new() }
}

fn uses(text: &str) -> Option<String> {
    let rest = if text.contains("short or long rest") || text.contains("short rest") { "short" } else { "long" };
    let count = if text.contains("number of times equal to your proficiency bonus") {
        "PROF"
    } else if crate::pattern!(r"you can't (?:use (?:it|this \w+)|do so) again until you (?:finish|complete) a")
        .is_match(text)
    {
        "1"
    } else {
        return None;
    };
    text.contains(" rest").then(|| format!("set uses to {count} per {rest}"))
}

/// `your strength score increases by 2, and one other score by 1`, in lower case.
pub fn score_increases(text: &str) -> Vec<String> {
    let mut rules = Vec::new();
    let mut start = 0;
    for found in crate::pattern!(r"\bby (?:an additional )?\+?(\d|one|two)\b").captures_iter(text) {
        let (Some(whole), Some(amount)) = (found.get(0), number(&found[1])) else { continue };
        let clause = &text[start..whole.start()];
        start = whole.end();
        let sign = if clause.contains("decreas") || clause.contains("reduc") { "-" } else { "" };
        let excludes = clause.contains("other than") || clause.contains("except");
        let named: Vec<&str> = abilities_in(clause).into_iter().filter(|_| !excludes).map(Ability::key).collect();
        let count = words(clause).find_map(number).filter(|count| (1..=5).contains(count));
        let is_choice = clause.contains(" or ") || clause.contains("choice") || count.is_some();
        let raise = |ability: &&str| format!("add {sign}{amount} to {ability}");
        let choose = format!("choose {} ability", count.unwrap_or(1));
        if named.is_empty() && !is_choice && words(clause).any(|word| is_among("each all", word)) {
            rules.extend(Ability::KEYS.iter().map(raise));
        } else if named.is_empty()
            && words(clause).any(|word| is_among("ability score scores another other different", word))
        {
            rules.push(format!("{choose} by {sign}{amount}"));
        } else if is_choice && named.len() > 1 {
            rules.push(format!("{choose} from {} by {sign}{amount}", named.join(", ")));
        } else {
            rules.extend(named.iter().map(raise));
            if is_choice && !named.is_empty() {
                rules.push(format!("{choose} by {sign}{amount}"));
            }
        }
    }
    rules
}
