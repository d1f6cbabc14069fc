//! JSON values, whose shapes vary from file to file.

use hahmo_api::{Ability, Keyed};
use serde_json::Value;

const COUNTS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const SIZES: [(&str, &str); 6] =
    [("T", "tiny"), ("S", "small"), ("M", "medium"), ("L", "large"), ("H", "huge"), ("G", "gargantuan")];

/// A lone value counts as a list of one.
pub fn each(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Null => &[],
        lone => std::slice::from_ref(lone),
    }
}

pub fn pairs(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Also from `"+2"`.
pub fn number(value: &Value) -> Option<i64> {
    value.as_i64().or_else(|| text(value).trim().parse().ok()).filter(|number| number.unsigned_abs() < 1_000_000_000)
}

/// As a cell, if it is within the field's bounds.
pub fn whole(value: &Value, min: i64, max: i64) -> Option<String> {
    number(value).filter(|number| (min..=max).contains(number)).map(|number| number.to_string())
}

pub fn level(value: &Value) -> Option<i64> {
    number(value).filter(|level| (1..=20).contains(level))
}

pub fn count_word(word: &str) -> Option<i64> {
    COUNTS.into_iter().zip(1..).find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, count)| count)
}

/// The name in a reference such as `light|phb#c`.
pub fn bare(reference: &str) -> &str {
    reference.split(['|', '#']).next().unwrap_or_default().trim()
}

pub fn decode(codes: &[(&'static str, &'static str)], code: &str) -> Option<&'static str> {
    codes.iter().find(|(known, _)| known.eq_ignore_ascii_case(code)).map(|(_, meaning)| *meaning)
}

pub fn size(letter: &Value) -> Option<&'static str> {
    decode(&SIZES, text(letter))
}

pub fn ability(name: &str) -> Option<&'static str> {
    Ability::parse(name).map(Ability::key)
}

pub fn abilities(list: &Value) -> Vec<&'static str> {
    each(list).iter().filter_map(|name| ability(text(name))).collect()
}

/// Whether it, or anything within it, passes the test.
pub fn holds(value: &Value, test: &dyn Fn(&Value) -> bool) -> bool {
    test(value)
        || match value {
            Value::Array(items) => items.iter().any(|item| holds(item, test)),
            Value::Object(map) => map.values().any(|item| holds(item, test)),
            _ => false,
        }
}

/// Changes every string in it but the names of its blocks' types.
pub fn rewrite(value: &mut Value, change: &dyn Fn(&mut String)) {
    match value {
        Value::String(text) => change(text),
        Value::Array(items) => items.iter_mut().for_each(|item| rewrite(item, change)),
        Value::Object(map) => {
            map.iter_mut().filter(|(key, _)| *key != "type").for_each(|(_, item)| rewrite(item, change));
        }
        _ => {}
    }
}
