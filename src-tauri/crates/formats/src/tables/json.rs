use hahmo_api::Keyed;
use hahmo_api::tables::{FieldType, Kind};
use hahmo_api::{Result, refuse};
use serde_json::{Map, Value};

use super::cells;
use super::grid::{Grid, trim};
use crate::budget::MAX_COLUMNS;

/// An array of objects or of names, an object around one, an object by name, or an object on each line.
pub fn read(text: &str) -> Result<Option<Grid>> {
    let text = trim(text);
    let after_bracket = text.get(1..).unwrap_or_default().trim_start();
    if !(text.starts_with(['[', '{']) && after_bracket.starts_with(['{', '"', '[', ']', '}'])) {
        return Ok(None);
    }
    let values = serde_json::Deserializer::from_str(text).into_iter().collect::<std::result::Result<Vec<Value>, _>>();
    let mut values = values.map_err(|error| refuse!("bad-json", line = error.line(), cause = error.to_string()))?;
    let items = if values.len() == 1 { unwrap(values.remove(0))? } else { values };

    let mut grid = Grid::default();
    if items.iter().all(Value::is_array) {
        (1..).zip(&items).try_for_each(|(number, item)| {
            grid.push(number, item.as_array().into_iter().flatten().map(cells::text_of))
        })?;
        return Ok(Some(grid));
    }
    let objects: Vec<_> = items.into_iter().map(flatten).collect();
    let mut header = Vec::new();
    let is_filled = |(key, value): &(&String, &Value)| *key == "increases" || !cells::text_of(value).is_empty();
    for (key, _) in objects.iter().flatten().filter(is_filled) {
        // The origin is the database's own record of who wrote a row.
        if key != "origin" && header.len() <= MAX_COLUMNS && !header.contains(&key) {
            header.push(key);
        }
    }
    grid.headed = true;
    grid.push(0, &header)?;
    for (number, object) in (1..).zip(&objects) {
        let cell = |key: &&String| match object.get(*key) {
            Some(Value::Array(lines)) if ["rules", "desc", "description"].contains(&key.as_str()) || has_lines(key) => {
                lines.iter().map(cells::text_of).collect::<Vec<_>>().join("\n")
            }
            value => cells::field_text(key, value),
        };
        grid.push(number, header.iter().map(cell))?;
    }
    Ok(Some(grid))
}

fn unwrap(value: Value) -> Result<Vec<Value>> {
    let mut object = match value {
        Value::Array(items) => return Ok(items),
        Value::Object(object) => object,
        other => return Ok(vec![other]),
    };
    if object.get("format").and_then(Value::as_str) == Some("hahmo-pack") {
        return Err(refuse!("pack-as-table"));
    }
    let holds_rows =
        |value: &Value| value.as_array().is_some_and(|items| items.iter().any(Value::is_object) || object.len() == 1);
    let lists: Vec<_> = object.iter().filter(|(_, value)| holds_rows(value)).map(|(key, _)| key.clone()).collect();
    match &lists[..] {
        [only] => unwrap(object.remove(only).unwrap_or_default()),
        [] if object.keys().any(|key| key.eq_ignore_ascii_case("name")) => Ok(vec![object.into()]),
        [] => Ok(object.into_iter().map(|(name, value)| named(name, value)).collect()),
        _ => Err(refuse!("json-several-tables", names = lists.join(", "))),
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

fn flatten(item: Value) -> Map<String, Value> {
    let Value::Object(mut object) = item else { return Map::from_iter([("name".to_owned(), item)]) };
    if let Some(Value::Object(stats)) = object.remove("base_stats") {
        object.extend(stats);
    }
    object
}

/// Whether the items of that field's list may have commas.
fn has_lines(key: &str) -> bool {
    Kind::ALL.iter().any(|kind| kind.field(key).is_some_and(|field| field.value == FieldType::Lines))
}
