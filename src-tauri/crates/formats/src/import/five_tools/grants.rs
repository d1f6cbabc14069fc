//! What races, backgrounds, feats and features give in the same way, as rules.

use hahmo_api::names::slug;
use hahmo_api::tables::Kind;
use serde_json::Value;

use super::super::incoming::Entry;
use super::record::Record;
use super::values::{abilities, ability, bare, decode, each, number, pairs, text};
use super::{proficiencies, spell_grants};

const SENSES: [&str; 4] = ["darkvision", "blindsight", "tremorsense", "truesight"];
const DEFENCES: [(&str, &str); 3] = [("resist", "resistance"), ("immune", "immunity"), ("conditionImmune", "immunity")];
/// The types of optional features and the categories of feats that bundled rows have a tag for.
const BUNDLED_TAGS: [(&str, &str); 7] = [
    ("EI", "invocation"),
    ("MM", "metamagic-option"),
    ("PB", "pact-option"),
    ("FS", "fighting-style"),
    ("O", "origin"),
    ("G", "general"),
    ("EB", "epic-boon"),
];

pub fn bundled_tag(code: &str) -> Option<&'static str> {
    decode(&BUNDLED_TAGS, if code.starts_with("FS:") { "FS" } else { code })
}

pub fn option_tag(code: &str) -> String {
    bundled_tag(code).map_or_else(|| slug(&format!("option {code}")), str::to_owned)
}

pub fn add_all(entry: &mut Entry, rules: impl IntoIterator<Item = String>) {
    for rule in rules {
        entry.add_rule(rule);
    }
}

/// All but the scores.
pub fn all(record: &Record) -> Vec<String> {
    let spells = spell_grants::read(record, false);
    if !spells.lists.is_empty() {
        record.leave("additionalSpells.all");
    }
    [trainings(record), senses(record), defences(record), feats(record), options(record), spells.rules].concat()
}

pub fn trainings(record: &Record) -> Vec<String> {
    let mut rules = Vec::new();
    for (property, noun) in proficiencies::PROPERTIES {
        rules.extend(proficiencies::rules(record, property, noun, record.get(property)));
    }
    let expertise = proficiencies::rules(record, "expertise", "proficiency", record.get("expertise"));
    rules.extend(expertise.into_iter().map(|rule| rule + " as expert"));
    rules
}

pub fn senses(record: &Record) -> Vec<String> {
    let listed = each(record.get("senses"));
    let rule = |sense: &'static str| {
        let feet = record.parsed(sense, number).or_else(|| listed.iter().find_map(|set| number(&set[sense])))?;
        Some(format!("set sense({sense}) to {feet}"))
    };
    SENSES.into_iter().filter_map(rule).collect()
}

pub fn defences(record: &Record) -> Vec<String> {
    let mut rules = Vec::new();
    for (property, noun) in DEFENCES {
        for item in each(record.get(property)) {
            match slug(bare(text(item))).as_str() {
                "" => record.leave(property),
                word => rules.push(format!("give {noun} {word}")),
            }
        }
    }
    rules
}

/// The first of the alternatives.
pub fn scores(record: &Record) -> Vec<String> {
    let sets = each(record.get("ability"));
    if sets.len() > 1 {
        record.leave(format!("ability 2–{}", sets.len()));
    }
    let Some(set) = sets.first() else { return Vec::new() };
    let cap = number(&set["max"]).map(|max| format!(" max {max}")).unwrap_or_default();
    let mut rules = Vec::new();
    for (name, amount) in pairs(set) {
        match (ability(name), number(amount)) {
            (Some(key), Some(amount)) => rules.push(format!("add {amount} to {key}{cap}")),
            _ if matches!(name.as_str(), "choose" | "max" | "hidden") => {}
            _ => record.leave(format!("ability.{name}")),
        }
    }
    let choose = |count: i64, from: &Value, amount: i64| match abilities(from).as_slice() {
        [] => format!("choose {count} ability by {amount}{cap}"),
        from => format!("choose {count} ability from {} by {amount}{cap}", from.join(", ")),
    };
    for choice in each(&set["choose"]) {
        let weighted = &choice["weighted"];
        let weights: Vec<_> = each(&weighted["weights"]).iter().take(6).filter_map(number).collect();
        if weights.is_empty() {
            let (count, amount) = (number(&choice["count"]), number(&choice["amount"]));
            rules.push(choose(count.unwrap_or(1).max(1), &choice["from"], amount.unwrap_or(1)));
        }
        for equal in weights.chunk_by(|one, other| one == other) {
            rules.push(choose(equal.len() as i64, &weighted["from"], equal[0]));
        }
    }
    rules
}

pub fn feats(record: &Record) -> Vec<String> {
    let sets = each(record.get("feats"));
    let mut rules = Vec::new();
    let mut keys = Vec::new();
    for (name, value) in sets.iter().flat_map(pairs) {
        match name.as_str() {
            "any" => rules.push(format!("choose {} feat", number(value).unwrap_or(1).max(1))),
            "anyFromCategory" => {
                let tags: Vec<_> = each(&value["category"]).iter().map(|code| option_tag(text(code))).collect();
                let count = number(&value["count"]).unwrap_or(1).max(1);
                rules.extend((!tags.is_empty()).then(|| format!("choose {count} feat where {}", tags.join(" or "))));
            }
            _ => {
                // What follows a semicolon is one of the feat's versions.
                let name = bare(name);
                let version = record.find(Kind::Feat, name);
                keys.extend(version.or_else(|| record.brew.find(Kind::Feat, name.split_once(';')?.0)));
            }
        }
    }
    match (sets.len(), keys.is_empty()) {
        (1, false) => rules.push(format!("give feat {}", keys.join(", "))),
        (_, false) => rules.insert(0, format!("choose 1 feat from {}", keys.join(", "))),
        _ => {}
    }
    if sets.len() > 1 && rules.len() > 1 {
        rules.truncate(1);
        record.leave(format!("feats 2–{}", sets.len()));
    }
    rules
}

/// Picks among optional features and feats, whose totals are given by level.
pub fn options(record: &Record) -> Vec<String> {
    let mut rules = Vec::new();
    for (property, codes, noun) in
        [("optionalfeatureProgression", "featureType", "feature"), ("featProgression", "category", "feat")]
    {
        for picks in each(record.get(property)) {
            let exists = |code: &&str| {
                noun == "feat" || bundled_tag(code).is_some() || record.brew.option_types.contains(&slug(code))
            };
            let tags: Vec<_> = each(&picks[codes]).iter().map(text).filter(exists).map(option_tag).collect();
            if tags.is_empty() {
                record.miss(text(&picks["name"]));
                continue;
            }
            let choose = |count: i64| format!("choose {count} {noun} where {}", tags.join(" or "));
            let totals = &picks["progression"];
            rules.extend(number(&totals["*"]).map(choose));
            let mut held = 0;
            for level in 1..=20_usize {
                let total = number(&totals[level - 1]).or(number(&totals[level.to_string()])).unwrap_or(0);
                if total > held {
                    rules.push(format!("at {level}: {}", choose(total - held)));
                    held = total;
                }
            }
        }
    }
    rules
}
