//! The parts of PokeAPI's replies that are read. Any of them may be null.

use std::collections::BTreeSet;

use hahmo_api::names::title_case;
use hahmo_api::tables::{Origin, Row};
use hahmo_api::{Keyed, Stat};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// Forms have ids from here on, which are not Pokédex numbers.
const FIRST_FORM_ID: u64 = 10_000;

/// A `pokemon` reply, cut down for the cache.
#[derive(Debug, Serialize, Deserialize)]
pub struct Facts {
    pub row: Row,
    pub sprite_url: Option<String>,
    /// Of the reply.
    pub etag: Option<String>,
}

fn items<'v>(value: &'v Value, field: &str) -> impl Iterator<Item = &'v Value> {
    value[field].as_array().into_iter().flatten()
}

fn id_in(resource: &Value) -> Option<u64> {
    resource["url"].as_str()?.trim_end_matches('/').rsplit('/').next()?.parse().ok()
}

/// None unless it has a name and all six stats. Its level-up moves are those of the game.
pub fn pokemon(reply: &Value, game: Option<u64>) -> Option<Facts> {
    let key = reply["name"].as_str().filter(|name| !name.is_empty())?;
    let mut row =
        Row { key: hahmo_api::names::slug(key), name: title_case(key), origin: Origin::Bundled, ..Row::default() };
    for stat in Stat::ALL {
        let named =
            items(reply, "stats").find(|item| item["stat"]["name"].as_str().and_then(Stat::from_key) == Some(*stat))?;
        row.fields.insert(stat.key().into(), named["base_stat"].as_u64()?.clamp(1, 9999).into());
    }
    let by_slot = |list, field: &str| {
        let mut named: Vec<_> = items(reply, list)
            .filter_map(|item| Some((item["slot"].as_u64(), item[field]["name"].as_str()?)))
            .collect();
        named.sort();
        named.into_iter().map(|(_, name)| name).collect::<Value>()
    };
    let (level_moves, other_moves) = moves(reply, game);
    let fields = [
        ("types", by_slot("types", "type")),
        ("abilities", by_slot("abilities", "ability")),
        ("number", json!(id_in(&reply["species"]).or(reply["id"].as_u64().filter(|id| *id < FIRST_FORM_ID)))),
        ("family", reply["species"]["name"].clone()),
        ("default_form", reply["is_default"].clone()),
        ("level_moves", level_moves.into()),
        ("other_moves", other_moves.into()),
    ];
    row.fields.extend(
        fields
            .into_iter()
            .filter(|(_, value)| ![json!(null), json!([]), json!("")].contains(value))
            .map(|(key, value)| (key.to_owned(), value)),
    );
    let sprites = &reply["sprites"];
    let sprite_url =
        sprites["front_default"].as_str().or(sprites["other"]["official-artwork"]["front_default"].as_str());
    Some(Facts { row, sprite_url: sprite_url.map(str::to_owned), etag: None })
}

fn by_level(known: &Value) -> impl Iterator<Item = &Value> {
    items(known, "version_group_details").filter(|detail| detail["move_learn_method"]["name"] == "level-up")
}

/// The ids of the version groups in which it learns moves by level.
pub fn games(reply: &Value) -> BTreeSet<u64> {
    items(reply, "moves").flat_map(by_level).filter_map(|detail| id_in(&detail["version_group"])).collect()
}

/// The game's level-up list, and all other moves.
fn moves(reply: &Value, game: Option<u64>) -> (String, String) {
    let (mut leveled, mut others) = (Vec::new(), Vec::new());
    for known in items(reply, "moves") {
        let Some(name) = known["move"]["name"].as_str() else { continue };
        let in_game = by_level(known).filter(|detail| id_in(&detail["version_group"]) == game);
        match in_game.map(|detail| detail["level_learned_at"].as_u64().unwrap_or(1).max(1)).max() {
            Some(level) => leveled.push(format!("{level}:{name}")),
            None => others.push(name),
        }
    }
    (leveled.join(" "), others.join(" "))
}

/// The name of a `pokemon-species` reply's default form.
pub fn default_variety(reply: &Value) -> Option<&str> {
    items(reply, "varieties").find(|variety| variety["is_default"] == true)?["pokemon"]["name"].as_str()
}

/// The names on one page of the list, and whether another page follows.
pub fn page(reply: &Value) -> Option<(Vec<String>, bool)> {
    let names = reply["results"].as_array()?.iter().filter_map(|item| Some(item["name"].as_str()?.to_owned()));
    Some((names.collect(), reply["next"].is_string()))
}
