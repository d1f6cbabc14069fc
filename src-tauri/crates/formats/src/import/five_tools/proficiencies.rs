//! Skills, tools, languages, armour, weapons and saves, as rules.

use hahmo_api::names::slug;
use hahmo_api::tables::Kind;
use serde_json::Value;

use super::record::Record;
use super::tags::plain;
use super::values::{ability, bare, count_word, decode, each, number, pairs, text};

/// Each property, and the noun of its rules.
pub const PROPERTIES: [(&str, &str); 7] = [
    ("skillProficiencies", "skill"),
    ("toolProficiencies", "tool"),
    ("languageProficiencies", "language"),
    ("armorProficiencies", "armor"),
    ("weaponProficiencies", "weapon"),
    ("savingThrowProficiencies", "save"),
    ("skillToolLanguageProficiencies", "proficiency"),
];
/// Names that stand for any of several, as slugs, and their filters.
const GROUPS: [(&str, &str); 12] = [
    ("anyskill", "skill"),
    ("anyproficientskill", "skill"),
    ("anytool", "tool"),
    ("anyartisanstool", "artisan"),
    ("artisans-tools", "artisan"),
    ("anymusicalinstrument", "instrument"),
    ("musical-instrument", "instrument"),
    ("anygamingset", "gaming_set"),
    ("gaming-set", "gaming_set"),
    ("anystandard", "common"),
    ("anyexotic", "rare"),
    ("anyrare", "rare"),
];

fn group(name: &str) -> Option<&'static str> {
    decode(&GROUPS, &slug(name))
}

fn key(record: &Record, noun: &str, name: &str) -> Option<String> {
    match (noun, bare(name)) {
        ("save", name) => ability(name).map(str::to_owned),
        ("language", name) => record.find(Kind::Language, name),
        (_, name) => record.find(Kind::Proficiency, name),
    }
}

/// The value is a list of alternatives. `property` names it in notes.
pub fn rules(record: &Record, property: &str, noun: &str, value: &Value) -> Vec<String> {
    let sets = each(value);
    if sets.iter().all(Value::is_string) {
        return of_words(record, noun, value);
    }
    let lone_name = |set: &Value| {
        let mut named = pairs(set);
        named.next().filter(|(_, given)| **given == true && named.next().is_none()).map(|(name, _)| name.clone())
    };
    if sets.len() > 1 {
        match sets.iter().map(lone_name).collect::<Option<Vec<_>>>() {
            Some(names) => return choice(record, noun, 1, &names).into_iter().collect(),
            None => record.leave(format!("{property} 2–{}", sets.len())),
        }
    }
    sets.first().map(|set| of_set(record, property, noun, set)).unwrap_or_default()
}

fn of_set(record: &Record, property: &str, noun: &str, set: &Value) -> Vec<String> {
    let names = |list: &Value| each(list).iter().map(|name| text(name).to_owned()).collect::<Vec<_>>();
    // Older files have the count in `choose`.
    if let Some(count) = number(&set["choose"]) {
        return choice(record, noun, count, &names(&set["from"])).into_iter().collect();
    }
    let (mut given, mut rules) = (Vec::new(), Vec::new());
    for (name, value) in pairs(set).filter(|(_, value)| **value != false) {
        let count = number(value).unwrap_or(1).max(1);
        match (name.as_str(), group(name)) {
            ("choose", _) => {
                for options in each(value) {
                    let count = number(&options["count"]).unwrap_or(1);
                    match choice(record, noun, count, &names(&options["from"])) {
                        Some(rule) => rules.push(rule),
                        None => record.leave(format!("{property}.choose")),
                    }
                }
            }
            ("any", _) => rules.push(format!("choose {count} {noun}")),
            ("anyLanguage", _) => rules.push(format!("choose {count} language")),
            (_, Some(filter)) => rules.push(format!("choose {count} {noun} where {filter}")),
            ("other" | "all", _) => record.leave(format!("{property}.{name}")),
            _ => given.extend(key(record, noun, name)),
        }
    }
    gift(noun, &given).into_iter().chain(rules).collect()
}

fn gift(noun: &str, keys: &[String]) -> Option<String> {
    (!keys.is_empty()).then(|| format!("give {noun} {}", keys.join(", ")))
}

fn choice(record: &Record, noun: &str, count: i64, names: &[String]) -> Option<String> {
    let option = |name: &String| group(name).map(str::to_owned).or_else(|| key(record, noun, name));
    let options: Vec<_> = names.iter().filter_map(option).collect();
    let among = if names.iter().any(|name| group(name).is_some()) {
        format!("where {}", options.join(" or "))
    } else {
        format!("from {}", options.join(", "))
    };
    (!options.is_empty() && count > 0).then(|| format!("choose {count} {noun} {among}"))
}

/// A class's list in words: `light`, `{@item dagger|phb|daggers}`, `one type of gaming set`.
pub fn of_words(record: &Record, noun: &str, list: &Value) -> Vec<String> {
    let (mut given, mut rules) = (Vec::new(), Vec::new());
    for item in each(list) {
        let words = plain(item.get("proficiency").unwrap_or(item)).to_lowercase();
        if item["optional"] == true {
            record.leave(words);
            continue;
        }
        for part in words.split(", ").map(|part| part.trim_start_matches("and ")) {
            let as_slug = slug(part);
            let groups = GROUPS.into_iter().filter(|(name, _)| noun == "tool" && as_slug.contains(name));
            let filters: Vec<_> = groups.map(|(_, filter)| filter).collect();
            match part {
                "" | "none" => {}
                "all" | "all armor" if noun == "armor" => {
                    given.extend(["light-armor", "medium-armor", "heavy-armor"].map(str::to_owned));
                }
                _ if !filters.is_empty() => {
                    let count = part.split(' ').find_map(count_word).unwrap_or(1);
                    rules.push(format!("choose {count} tool where {}", filters.join(" or ")));
                }
                _ if part.contains(" or ") => {
                    rules.extend(choice(record, noun, 1, &part.split(" or ").map(str::to_owned).collect::<Vec<_>>()));
                }
                _ => given.extend(key(record, noun, part)),
            }
        }
    }
    gift(noun, &given).into_iter().chain(rules).collect()
}
