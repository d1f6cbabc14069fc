//! Prerequisites as a condition, and in words where a condition cannot say them.

use hahmo_api::msg;
use hahmo_api::names::slug;
use hahmo_api::tables::Kind;
use serde_json::Value;

use super::super::incoming::Entry;
use super::record::Record;
use super::tags::{ABILITY_NAMES, plain};
use super::values::{bare, decode, each, level, number, pairs, text};

const MAX_CONDITION_CHARS: usize = 500;

/// Comes before the description is written, as its words go first.
pub fn read(record: &Record, entry: &mut Entry) {
    let (mut conditions, mut wordings) = (Vec::new(), Vec::new());
    let mut is_whole = true;
    for alternative in each(record.get("prerequisite")) {
        let (mut parts, mut words) = (Vec::new(), Vec::new());
        for (name, value) in pairs(alternative) {
            let part = condition(record, entry.kind, name, value);
            is_whole &= part.is_some();
            parts.extend(part);
            words.push(wording(name, value));
        }
        if !alternative.is_object() {
            is_whole = false;
            words.push(plain(alternative));
        }
        conditions.push((!parts.is_empty()).then(|| parts.join(" and ")));
        wordings.push(words.join(", "));
    }
    let requires = conditions.into_iter().collect::<Option<Vec<_>>>().unwrap_or_default().join(" or ");
    if requires.len() <= MAX_CONDITION_CHARS {
        entry.set("requires", &requires);
    }
    if !is_whole || requires.len() > MAX_CONDITION_CHARS {
        let words = format!("Prerequisite: {}", wordings.join("; or "));
        entry.set("description", format!("{}.", words.trim_end_matches('.')));
        entry.notes.push(msg!("note-text-only", name = words));
    }
}

fn wording(name: &str, value: &Value) -> String {
    let option = |item: &Value| match item.as_str() {
        Some(reference) if !reference.contains('{') => bare(reference).replace('}', ")"),
        _ => plain(item.get("entry").unwrap_or(item)),
    };
    let options = each(value).iter().map(option).collect::<Vec<_>>().join(" or ");
    match name {
        "other" | "otherSummary" | "note" | "item" | "feat" | "feature" => options,
        "level" => format!("level {}", plain(value.get("level").unwrap_or(value))),
        "ability" => any_of(value, scores).unwrap_or(options),
        _ => format!("{} {options}", slug(name)).trim().to_owned(),
    }
}

fn any_of(options: &Value, read: impl Fn(&Value) -> Option<String>) -> Option<String> {
    let options = each(options).iter().map(read).collect::<Option<Vec<_>>>()?;
    match options.len() {
        0 | 1 => options.into_iter().next(),
        _ => Some(format!("({})", options.join(" or "))),
    }
}

fn least_score(name: &str, least: &Value) -> Option<String> {
    Some(format!("{} >= {}", decode(&ABILITY_NAMES, name)?.to_lowercase(), number(least)?))
}

/// `{"str": 13, "cha": 13}` asks for both, and one of those under `or` is enough.
pub fn scores(set: &Value) -> Option<String> {
    let part = |(name, value): (&String, &Value)| match name.as_str() {
        "or" => any_of(value, |either| {
            let options: Option<Vec<_>> = pairs(either).map(|(name, least)| least_score(name, least)).collect();
            options.filter(|options| !options.is_empty()).map(|options| format!("({})", options.join(" or ")))
        }),
        _ => least_score(name, value),
    };
    Some(pairs(set).map(part).collect::<Option<Vec<_>>>()?.join(" and ")).filter(|all| !all.is_empty())
}

fn condition(record: &Record, kind: Kind, name: &str, value: &Value) -> Option<String> {
    let has = |kind: Kind, noun: &str, name: &str| {
        record.brew.find(kind, bare(name)).map(|_| format!("has {noun} {}", record.brew.key(kind, bare(name))))
    };
    match name {
        "level" => {
            let least = level(value.get("level").unwrap_or(value))?;
            match value["class"]["name"].as_str() {
                None => Some(format!("level >= {least}")),
                Some(_) if kind == Kind::Feature && value["subclass"].is_null() => {
                    Some(format!("class_level >= {least}"))
                }
                Some(_) if kind == Kind::Feature => {
                    let subclass = has(Kind::Subclass, "subclass", text(&value["subclass"]["name"]));
                    // The subclass may go by its short name. It alone chooses such features anyway.
                    Some(format!(
                        "class_level >= {least}{}",
                        subclass.map(|it| format!(" and {it}")).unwrap_or_default()
                    ))
                }
                Some(class) => Some(format!("level >= {least} and {}", has(Kind::Class, "class", class)?)),
            }
        }
        "ability" => any_of(value, scores),
        "race" => any_of(value, |race| match race["subrace"].as_str() {
            Some(subrace) => has(Kind::Subrace, "subrace", &format!("{subrace} {}", text(&race["name"]))),
            None => has(Kind::Race, "race", text(&race["name"])),
        }),
        "background" => any_of(value, |background| has(Kind::Background, "background", text(&background["name"]))),
        "feat" => any_of(value, |feat| has(Kind::Feat, "feat", text(feat))),
        "optionalfeature" => any_of(value, |feature| has(Kind::Feature, "feature", text(feature))),
        "spell" => any_of(value, |spell| has(Kind::Spell, "spell", text(spell))),
        "pact" => has(Kind::Feature, "feature", &format!("pact of the {}", text(value))),
        "proficiency" => any_of(value, |set| {
            let key = |(_, name): (&String, &Value)| record.brew.find(Kind::Proficiency, text(name));
            let keys = pairs(set).map(key).collect::<Option<Vec<_>>>().filter(|keys| !keys.is_empty())?;
            Some(format!("has {}", keys.join(" and has ")))
        }),
        _ if name.starts_with("spellcasting") && *value == true && name != "spellcastingFocus" => {
            Some("has spell".to_owned())
        }
        _ => None,
    }
}
