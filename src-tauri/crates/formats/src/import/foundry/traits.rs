//! Proficiencies, languages and resistances, which Foundry writes as `skills:ath` or `tool:art:*`.

use hahmo_api::Ability;
use hahmo_api::names::slug;
use hahmo_api::tables::Kind;
use serde_json::Value;

use super::codes::{SKILLS, spelt};
use super::document::{items, not_read, positive, word, words};
use crate::import::incoming::{Entry, Known};

pub const MOVEMENTS: [&str; 4] = ["burrow", "climb", "fly", "swim"];
pub const SENSES: [&str; 4] = ["blindsight", "darkvision", "tremorsense", "truesight"];
pub const SIZES: [(&str, &str); 6] =
    [("tiny", "tiny"), ("sm", "small"), ("med", "medium"), ("lg", "large"), ("huge", "huge"), ("grg", "gargantuan")];
pub const LANGUAGES: [(&str, &str); 3] =
    [("deep", "Deep Speech"), ("cant", "Thieves' Cant"), ("sign", "Common Sign Language")];
/// Those whose key does not follow from the code.
const PROFICIENCIES: [(&str, &str); 20] = [
    ("lgt", "light-armor"),
    ("med", "medium-armor"),
    ("hvy", "heavy-armor"),
    ("shl", "shields"),
    ("sim", "simple-weapons"),
    ("mar", "martial-weapons"),
    ("lighthammer", "light-hammers"),
    ("lightcrossbow", "crossbows-light"),
    ("handcrossbow", "hand-crossbows"),
    ("heavycrossbow", "crossbows-heavy"),
    ("warpick", "war-picks"),
    ("card", "playing-card-set"),
    ("disg", "disguise-kit"),
    ("forg", "forgery-kit"),
    ("herb", "herbalism-kit"),
    ("navg", "navigators-tools"),
    ("pois", "poisoners-kit"),
    ("thief", "thieves-tools"),
    ("panflute", "pan-flute"),
    ("dice", "dice-set"),
];
const ENDINGS: [&str; 6] = ["", "s", "s-tools", "s-supplies", "s-utensils", "-vehicles"];
/// Filter words for a whole group.
const GROUPS: [(&str, &str); 9] = [
    ("skills", "skill"),
    ("tool", "tool"),
    ("tool:art", "artisan"),
    ("tool:music", "instrument"),
    ("tool:game", "gaming_set"),
    ("languages", "language"),
    ("languages:standard", "common"),
    ("languages:exotic", "rare"),
    ("languages:rare", "rare"),
];

struct Gift {
    noun: &'static str,
    /// A key, or a group's filter word.
    word: String,
    is_group: bool,
}

fn gift(code: &str, known: &Known) -> Option<Gift> {
    let (family, last) = (code.split(':').next()?, code.rsplit(':').next()?);
    let noun = match family {
        "skills" => "skill",
        "saves" => "save",
        "languages" => "language",
        "tool" => "tool",
        "armor" => "armor",
        "weapon" => "weapon",
        "dr" => "resistance",
        "di" | "ci" => "immunity",
        _ => return None,
    };
    if let Some(group) = spelt(&GROUPS, code.trim_end_matches(":*")) {
        return Some(Gift { noun, word: group.to_owned(), is_group: true });
    }
    let word = match noun {
        "skill" => slug(spelt(&SKILLS, last).or_else(|| known.key(Kind::Proficiency, last))?),
        "save" => Ability::parse(last).map(|_| slug(last))?,
        "language" => known.key(Kind::Language, spelt(&LANGUAGES, last).unwrap_or(last))?.to_owned(),
        "resistance" | "immunity" => slug(last),
        _ => proficiency(last, known)?.to_owned(),
    };
    (!word.is_empty()).then_some(Gift { noun, word, is_group: false })
}

/// By a code, or by a name in either number.
pub fn proficiency<'k>(name: &str, known: &'k Known) -> Option<&'k str> {
    spelt(&PROFICIENCIES, name.replace(' ', "").trim_end_matches('s'))
        .or_else(|| spelt(&PROFICIENCIES, name))
        .or_else(|| ENDINGS.iter().find_map(|ending| known.key(Kind::Proficiency, &format!("{name}{ending}"))))
}

/// The rules of a `Trait` advancement. What has none is noted on the entry.
pub fn rules(configuration: &Value, known: &Known, entry: &mut Entry) -> Vec<String> {
    let mode = word(&configuration["mode"]);
    let manner = if matches!(mode, "expertise" | "forcedExpertise") { " as expert" } else { "" };
    let mut rules = Vec::new();
    for code in words(&configuration["grants"]) {
        match gift(code, known).filter(|gift| !gift.is_group && mode != "mastery") {
            Some(gift) if matches!(gift.noun, "skill" | "tool") => {
                rules.push(format!("give {} {}{manner}", gift.noun, gift.word));
            }
            Some(gift) => rules.push(format!("give {} {}", gift.noun, gift.word)),
            None => not_read(entry, code),
        }
    }
    for choice in items(&configuration["choices"]) {
        let count = positive(&choice["count"]).unwrap_or(1);
        if mode == "mastery" {
            rules.push(format!("add {count} to masteries"));
            continue;
        }
        let codes = words(&choice["pool"]);
        let gifts: Vec<_> = codes.iter().map(|code| gift(code, known)).collect();
        match among(&gifts.iter().flatten().collect::<Vec<_>>()) {
            Some(among) => {
                rules.push(format!("choose {count} {among}{manner}"));
                codes.iter().zip(&gifts).filter(|(_, gift)| gift.is_none()).for_each(|(code, _)| not_read(entry, code));
            }
            None => not_read(entry, codes.join(", ")),
        }
    }
    rules
}

fn among(gifts: &[&Gift]) -> Option<String> {
    let first = gifts.first()?.noun;
    let all_are = |nouns: &[&str]| gifts.iter().all(|gift| nouns.contains(&gift.noun));
    let noun = match first {
        "skill" | "tool" | "language" | "save" if all_are(&[first]) => first,
        _ if all_are(&["skill", "tool", "armor", "weapon"]) => "proficiency",
        _ => return None,
    };
    let words: Vec<_> = gifts.iter().map(|gift| gift.word.as_str()).collect();
    Some(match gifts.iter().any(|gift| gift.is_group) {
        true if words.contains(&noun) => noun.to_owned(),
        true => format!("{noun} where {}", words.join(" or ")),
        false => format!("{noun} from {}", words.join(", ")),
    })
}
