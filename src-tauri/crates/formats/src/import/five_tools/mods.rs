//! The changes that `_mod` makes to a copy.

use regex_lite::RegexBuilder;
use serde_json::{Map, Value};

use super::listed::Allowance;
use super::values::{each, number, pairs, rewrite, text};

/// What `*` stands for.
const TEXT_LISTS: [&str; 8] =
    ["entries", "trait", "action", "bonus", "reaction", "legendary", "legendaryHeader", "spellcasting"];
const MAX_PATTERN_BYTES: usize = 200;
const MAX_REPLACEMENTS: usize = 50;
const MAX_NAMES: usize = 100;

/// Returns the changes that could not be made.
pub fn apply(entry: &mut Map<String, Value>, changes: &Value, allowance: &Allowance) -> Vec<String> {
    let mut failed = Vec::new();
    for (property, steps) in pairs(changes) {
        for step in each(steps) {
            let targets = match property.as_str() {
                "*" => TEXT_LISTS.into_iter().filter(|key| entry.contains_key(*key)).collect(),
                "_" if step["mode"] == "setProp" => vec![text(&step["prop"])],
                own => vec![own],
            };
            for key in targets {
                let target = entry.entry(key).or_insert(Value::Null);
                let is_plain = key != "_" && !key.contains('.') && step["prop"].as_str().is_none_or(|prop| prop == key);
                if !is_plain || !allowance.spend(target) || change(target, step, allowance).is_none() {
                    failed.push(format!("{key} {}", text(&step["mode"])));
                }
            }
        }
    }
    failed
}

fn change(target: &mut Value, step: &Value, allowance: &Allowance) -> Option<()> {
    match step.as_str().unwrap_or(text(&step["mode"])) {
        "remove" => *target = Value::Null,
        "setProp" => *target = step["value"].clone(),
        "appendStr" if target.is_null() => *target = step["str"].clone(),
        "appendStr" => *target = [text(target), text(&step["joiner"]), text(&step["str"])].concat().into(),
        "replaceTxt" => replace_text(target, step, allowance)?,
        mode => {
            if target.is_null() {
                *target = Value::Array(Vec::new());
            }
            change_list(target.as_array_mut()?, mode, step)?;
        }
    }
    Some(())
}

fn change_list(list: &mut Vec<Value>, mode: &str, step: &Value) -> Option<()> {
    let items = each(&step["items"]);
    let place = |list: &[Value], wanted: &Value| match wanted["index"].as_u64() {
        Some(index) => usize::try_from(index).ok().filter(|index| *index < list.len()),
        None => list.iter().position(|item| item == wanted || item["name"] == *wanted),
    };
    let replaced = match mode {
        "appendArr" => list.len()..list.len(),
        "prependArr" => 0..0,
        "insertArr" => {
            let index = usize::try_from(number(&step["index"])?).map_or(list.len(), |index| index.min(list.len()));
            index..index
        }
        "replaceArr" | "replaceOrAppendArr" => match place(list, &step["replace"]) {
            Some(index) => index..index + 1,
            None if mode == "replaceArr" => return None,
            None => list.len()..list.len(),
        },
        "appendIfNotExistsArr" if items.len() <= MAX_NAMES => {
            let new: Vec<_> = items.iter().filter(|item| !list.contains(item)).cloned().collect();
            list.extend(new);
            return Some(());
        }
        "removeArr" if items.len() + each(&step["names"]).len() <= MAX_NAMES => {
            list.retain(|item| !items.contains(item) && !each(&step["names"]).contains(&item["name"]));
            return Some(());
        }
        "renameArr" if each(&step["renames"]).len() <= MAX_NAMES => {
            for rename in each(&step["renames"]) {
                let index = place(list, &rename["rename"])?;
                list[index].as_object_mut()?.insert("name".to_owned(), rename["with"].clone());
            }
            return Some(());
        }
        _ => return None,
    };
    list.splice(replaced, items.iter().cloned());
    Some(())
}

fn replace_text(target: &mut Value, step: &Value, allowance: &Allowance) -> Option<()> {
    let wanted = step["replace"].as_str().filter(|it| (1..=MAX_PATTERN_BYTES).contains(&it.len()))?;
    let pattern = RegexBuilder::new(wanted)
        .case_insensitive(text(&step["flags"]).contains('i'))
        .size_limit(20_000)
        .build()
        .ok()?;
    // In JavaScript a group's number ends at its last digit.
    let with = crate::pattern!(r"\$(\d)").replace_all(text(&step["with"]), "$${${1}}");
    let replacement = |found: &regex_lite::Captures| {
        let mut words = String::new();
        if !allowance.is_spent() {
            found.expand(&with, &mut words);
            allowance.spend(&Value::from(words.as_str()));
        }
        words
    };
    (with.len() <= MAX_PATTERN_BYTES).then(|| {
        rewrite(target, &|words| *words = pattern.replacen(words, MAX_REPLACEMENTS, &replacement).into_owned());
    })
}
