//! JSON of no known program: a list of objects or of names, an object of such lists, an object by name, or one entry.

use hahmo_api::tables::{FieldType, Kind};
use hahmo_api::{Keyed, Result, msg, refuse};
use serde_json::{Map, Value};

use super::grid::{Grid, trim};
use super::incoming::{Content, Found, Piece, Unused};
use crate::budget::MAX_COLUMNS;
use crate::rows::cells::{field_text, text_of};

/// The file's one value, or one for each line. None if it is not JSON.
pub fn parse(text: &str) -> Result<Option<Vec<Value>>> {
    let start = trim(text);
    let after_bracket = start.get(1..).unwrap_or_default().trim_start();
    // Homebrewery's blocks open with two braces, and Obsidian's links with two brackets.
    let is_markup =
        start.starts_with("{{") || start.strip_prefix("[[").is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    if is_markup || !(start.starts_with(['[', '{']) && after_bracket.starts_with(['{', '"', '[', ']', '}'])) {
        return Ok(None);
    }
    let values = serde_json::Deserializer::from_str(start).into_iter().collect::<std::result::Result<Vec<Value>, _>>();
    let mut values = values.map_err(|error| refuse!("bad-json", line = error.line(), cause = error.to_string()))?;
    values.iter_mut().for_each(drop_points);
    Ok(Some(values))
}

/// Some programs write 3 as `3.0`. The parser has limited how deep this goes.
fn drop_points(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_points),
        Value::Object(object) => object.values_mut().for_each(drop_points),
        _ => {
            if let Some(number) = value.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < 1e9) {
                *value = Value::from(number as i64);
            }
        }
    }
}

pub fn read(mut values: Vec<Value>) -> Result<Vec<Piece<'static>>> {
    let piece = |title: &str, content| Piece { title: title.to_owned(), title_line: None, kind: None, content };
    let items = match values.pop() {
        Some(Value::Array(items)) if values.is_empty() => items,
        Some(Value::Object(object)) if values.is_empty() => {
            if object.get("format").and_then(Value::as_str) == Some("hahmo-pack") {
                return Err(refuse!("pack-as-table"));
            }
            if is_entry(&object) {
                vec![object.into()]
            } else if object.values().any(Value::is_array) {
                let list = |(name, value): (String, Value)| match value {
                    Value::Array(items) => Ok(piece(&name, Content::Grid(grid(items)?))),
                    _ => {
                        let unused = Unused {
                            lines: Vec::new(),
                            text: name.clone(),
                            why: msg!("unused-property", name = &name),
                        };
                        Ok(piece(&name, Content::Found(Found { entries: Vec::new(), unused: vec![unused] })))
                    }
                };
                return object.into_iter().map(list).collect();
            } else {
                object.into_iter().map(|(name, value)| named(name, value)).collect()
            }
        }
        last => values.into_iter().chain(last).collect(),
    };
    Ok(vec![piece("", Content::Grid(grid(items)?))])
}

/// An object with a name is an entry, unless it has little but a list of others.
fn is_entry(object: &Map<String, Value>) -> bool {
    let is_list = |(key, value): &(&String, &Value)| {
        value.as_array().is_some_and(|items| items.iter().any(Value::is_object))
            && super::headers::kind_named(key).is_some()
    };
    let has_name = object.iter().any(|(key, value)| key.eq_ignore_ascii_case("name") && value.is_string());
    let has_figures = object.values().any(|value| value.is_object() || value.is_number());
    has_name && (has_figures || !object.iter().any(|it| is_list(&it)))
}

fn grid(items: Vec<Value>) -> Result<Grid> {
    let mut grid = Grid::default();
    if items.iter().all(Value::is_array) {
        for (number, item) in (1..).zip(&items) {
            grid.push(number, item.as_array().into_iter().flatten().map(text_of))?;
        }
        return Ok(grid);
    }
    let objects: Vec<_> = items.into_iter().map(flatten).collect();
    let mut header = Vec::new();
    for (key, _) in objects.iter().flatten().filter(|(key, value)| !cell(key, Some(value)).is_empty()) {
        // The origin is the database's own record of who wrote a row.
        if key != "origin" && header.len() <= MAX_COLUMNS && !header.contains(&key) {
            header.push(key);
        }
    }
    grid.headed = true;
    grid.push(0, &header)?;
    for (number, object) in (1..).zip(&objects) {
        grid.push(number, header.iter().map(|key| cell(key, object.get(*key))))?;
    }
    Ok(grid)
}

fn cell(key: &str, value: Option<&Value>) -> String {
    let Some(Value::Array(items)) = value else { return field_text(key, value) };
    let levelled = |item: &Value| {
        let (name, level) = (item.get("name")?.as_str()?, text_of(item.get("level")?));
        Some(if key.starts_with("evol") { format!("{name}:{level}") } else { format!("{level}: {name}") })
    };
    match items.iter().map(levelled).collect::<Option<Vec<_>>>() {
        Some(levelled) if !levelled.is_empty() => levelled.join(", "),
        _ if ["rules", "desc", "description"].contains(&key) || has_lines(key) => {
            items.iter().map(text_of).collect::<Vec<_>>().join("\n")
        }
        _ => field_text(key, value),
    }
}

fn named(name: String, value: Value) -> Value {
    let mut object = match value {
        Value::Object(object) => object,
        Value::Number(_) => Map::from_iter([("weight".to_owned(), value)]),
        other => Map::from_iter([("description".to_owned(), other)]),
    };
    object.entry("name").or_insert(name.into());
    object.into()
}

/// An object of numbers, such as a species' stats, gives a column for each.
fn flatten(item: Value) -> Map<String, Value> {
    let Value::Object(object) = item else { return Map::from_iter([("name".to_owned(), item)]) };
    let mut flat = Map::new();
    for (key, value) in object {
        match value {
            Value::Object(numbers) if ["base", "stats"].iter().any(|word| key.to_lowercase().contains(word)) => {
                flat.extend(numbers)
            }
            value => _ = flat.insert(key, value),
        }
    }
    flat
}

/// Whether the items of that field's list may have commas.
fn has_lines(key: &str) -> bool {
    Kind::ALL.iter().any(|kind| kind.field(key).is_some_and(|field| field.value == FieldType::Lines))
}
