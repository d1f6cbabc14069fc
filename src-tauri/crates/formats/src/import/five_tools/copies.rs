//! Entries that are written as changes to others: `_copy` and `_versions`.

use std::collections::HashMap;

use hahmo_api::msg;
use hahmo_api::names::fold;
use serde_json::Value;

use super::listed::{Allowance, Listed};
use super::mods;
use super::values::{each, pairs, rewrite, text};

const MAX_ANCESTORS: usize = 16;
const MAX_NAMESAKES: usize = 200;
/// These tell namesakes apart.
const IDENTITY: [&str; 5] = ["className", "classSource", "subclassShortName", "level", "raceName"];
/// Without any of these, a copy of something absent is only a name.
const SUBSTANCE: [&str; 4] = ["entries", "classFeatures", "subclassFeatures", "hp"];

fn identity(value: &Value) -> String {
    fold(&format!("{}|{}", text(&value["name"]), text(&value["source"])))
}

/// Every entry written out in full, each followed by its versions.
pub fn resolve(list: &[Value], allowance: &Allowance) -> Vec<Listed> {
    let mut namesakes: HashMap<String, Vec<&Value>> = HashMap::new();
    for value in list {
        namesakes.entry(identity(value)).or_default().push(value);
    }
    let mut resolved = Vec::new();
    for (index, value) in list.iter().enumerate() {
        let mut listed = inherit(index + 1, value, &namesakes, allowance);
        if let Some(map) = listed.value.as_object_mut() {
            map.remove("_versions");
        }
        let changes = each(&value["_versions"]).iter().flat_map(|version| spelt_out(version, allowance));
        let versions: Vec<_> = changes.filter_map(|change| version(&listed, &change, allowance)).collect();
        resolved.push(listed);
        resolved.extend(versions);
    }
    resolved
}

fn inherit(place: usize, value: &Value, namesakes: &HashMap<String, Vec<&Value>>, allowance: &Allowance) -> Listed {
    if !value["_copy"].is_object() {
        return Listed::new(place, value.clone());
    }
    let mut listed = Listed::new(place, Value::Null);
    let mut line = vec![value];
    let mut missing = None;
    let mut oldest = value;
    while oldest["_copy"].is_object() {
        let wanted = &oldest["_copy"];
        let fits = |other: &&Value| {
            IDENTITY.into_iter().all(|key| wanted[key].is_null() || wanted[key] == other[key])
                && !line.iter().any(|seen| std::ptr::eq::<Value>(*seen, *other))
        };
        let parent =
            namesakes.get(&identity(wanted)).and_then(|all| all.iter().copied().take(MAX_NAMESAKES).find(fits));
        let Some(parent) = parent.filter(|_| line.len() < MAX_ANCESTORS) else {
            missing = Some(msg!("note-copy-missing", name = text(&wanted["name"])));
            break;
        };
        line.push(parent);
        oldest = parent;
    }
    for change in line.iter().rev() {
        if allowance.spend(change) {
            overlay(&mut listed, change, &change["_copy"]["_mod"], allowance);
        }
    }
    if ["_templates", "_trait"].into_iter().any(|key| !value["_copy"][key].is_null()) {
        listed.notes.push(msg!("unused-property", name = "_copy._templates"));
    }
    if SUBSTANCE.into_iter().all(|key| value[key].is_null()) {
        listed.faults.extend(missing);
    } else {
        listed.notes.extend(missing);
    }
    listed
}

fn overlay(listed: &mut Listed, change: &Value, changes: &Value, allowance: &Allowance) {
    let mut map = match listed.value.take() {
        Value::Object(map) => map,
        _ => serde_json::Map::new(),
    };
    let own = pairs(change).filter(|(key, _)| !key.starts_with('_'));
    map.extend(own.map(|(key, value)| (key.clone(), value.clone())));
    let failed = mods::apply(&mut map, changes, allowance);
    if !failed.is_empty() {
        listed.notes.push(msg!("unused-property", name = format!("_mod: {}", failed.join(", "))));
    }
    listed.value = Value::Object(map);
}

/// A version may be a template with several fillings.
fn spelt_out(version: &Value, allowance: &Allowance) -> Vec<Value> {
    let Some(template) = version.get("_abstract").or(version.get("_template")) else { return vec![version.clone()] };
    let fill = |filling: &Value| {
        let mut filled = template.clone();
        rewrite(&mut filled, &|words| {
            let meaning = |found: &regex_lite::Captures| {
                let variable = &filling["_variables"][&found[1]];
                if allowance.spend(variable) { text(variable).to_owned() } else { String::new() }
            };
            *words = crate::pattern!(r"\{\{(\w+)\}\}").replace_all(words, meaning).into_owned();
        });
        if let Some(map) = filled.as_object_mut() {
            map.extend(pairs(filling).map(|(key, value)| (key.clone(), value.clone())));
        }
        filled
    };
    each(&version["_implementations"]).iter().take_while(|_| allowance.spend(template)).map(fill).collect()
}

fn version(base: &Listed, change: &Value, allowance: &Allowance) -> Option<Listed> {
    let mut listed = allowance.spend(&base.value).then(|| Listed::new(base.place, base.value.clone()))?;
    listed.faults.clone_from(&base.faults);
    overlay(&mut listed, change, &change["_mod"], allowance);
    // A semicolon would part the name in a list.
    if let Some((name, variant)) = text(&change["name"]).split_once("; ") {
        listed.value["name"] = format!("{name} ({variant})").into();
    }
    Some(listed)
}
