//! A row's fields as text, and back.

use hahmo_api::names::slug;
use hahmo_api::tables::{Cells, FieldType, Kind, Row};
use hahmo_api::{Ability, Keyed, Message, Weight, msg};
use serde_json::{Map, Value};

use super::notation::{flag, list};
use super::rule_columns;

pub const MAX_NAME_CHARS: usize = 300;
/// A spreadsheet's cell holds no more.
const MAX_CELL_CHARS: usize = 32_000;
/// Other ways to write a choice.
const CHOICES: [(&str, &[&str]); 12] = [
    ("tiny", &["t", "pikkuruinen"]),
    ("huge", &["h", "valtava"]),
    ("gear", &["wondrous-item", "adventuring-gear", "equipment", "tool", "potion", "varuste"]),
    ("small", &["s", "pieni"]),
    ("medium", &["m", "keskikokoinen", "keskikoko"]),
    ("large", &["l", "suuri", "iso"]),
    ("common", &["standard", "yleinen", "tavallinen"]),
    ("rare", &["exotic", "uncommon", "harvinainen"]),
    ("legendary", &["legendaarinen", "tarunomainen"]),
    ("armor", &["armour", "haarniska"]),
    ("weapon", &["ase"]),
    ("skill", &["taito"]),
];

#[derive(Debug)]
pub struct CellFault {
    pub field: String,
    pub value: String,
    pub expected: Message,
}

pub fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(text_of).collect::<Vec<_>>().join(", "),
        Value::Object(columns) => {
            columns.iter().map(|(name, cells)| format!("{name}: {}", text_of(cells))).collect::<Vec<_>>().join("\n")
        }
        other => other.to_string(),
    }
}

pub fn of_row(kind: Kind, row: &Row) -> Cells {
    let text = |field: &str| match field {
        "key" => row.key.clone(),
        "name" => row.name.clone(),
        "description" => row.description.clone(),
        "weight" => row.weight.to_string(),
        "enabled" => row.enabled.to_string(),
        "tags" => row.tags.join(", "),
        "requires" => row.requires.clone(),
        "suits" => row.suits.clone(),
        "rules" => row.rules.join("\n"),
        _ if kind.field(field).is_some_and(|field| field.value == FieldType::Lines) => {
            row.list(field).collect::<Vec<_>>().join("\n")
        }
        _ => field_text(field, row.fields.get(field)),
    };
    kind.columns().map(|field| (field.key.to_owned(), text(field.key))).collect()
}

/// A blank cell clears its field, so an empty list of levels needs a word.
pub(crate) fn field_text(field: &str, value: Option<&Value>) -> String {
    match value {
        Some(Value::Array(levels)) if levels.is_empty() && field == "increases" => "none".to_owned(),
        value => value.map(text_of).unwrap_or_default(),
    }
}

/// Writes the cells into the row; a blank one clears its field. The key is for the caller to set.
pub fn apply(kind: Kind, row: &mut Row, cells: &Cells) -> Vec<CellFault> {
    let current = of_row(kind, row);
    let (own, as_rules): (Vec<_>, Vec<_>) = cells.iter().partition(|(field, _)| current.contains_key(*field));
    let changed = own
        .into_iter()
        .chain(as_rules)
        .filter(|(field, text)| current.get(*field).is_none_or(|now| now != text.trim()));
    let fault = |(field, text): (&String, &String)| {
        let expected = set(kind, row, field, text.trim()).err()?;
        Some(CellFault { field: field.clone(), value: text.chars().take(80).collect(), expected })
    };
    changed.filter_map(fault).collect()
}

fn set(kind: Kind, row: &mut Row, field: &str, text: &str) -> Result<(), Message> {
    let limit = if field == "name" { MAX_NAME_CHARS } else { MAX_CELL_CHARS };
    if text.len() > limit && text.chars().count() > limit {
        return Err(msg!("text-too-long", max = limit));
    }
    let blank = text.is_empty();
    let bad_weight = || msg!("expected-weight", max = Weight::MAX);
    match field {
        "key" => {}
        "name" if blank => return Err(msg!("name-missing")),
        "name" => row.name = text.split_whitespace().collect::<Vec<_>>().join(" "),
        "description" => row.description = text.to_owned(),
        "weight" => {
            row.weight = if blank {
                Weight::ONE
            } else {
                decimal(text.trim_end_matches('%')).and_then(Weight::from_number).ok_or_else(bad_weight)?
            }
        }
        "enabled" => row.enabled = blank || flag(text)?,
        "tags" => row.tags = list(text).map(slug).collect(),
        "requires" => row.requires = text.to_owned(),
        "suits" => row.suits = text.to_owned(),
        "rules" => {
            let lines = text.split(['\n', ';']).map(str::trim).filter(|rule| !rule.is_empty());
            row.rules = lines.map(str::to_owned).collect();
        }
        _ => match kind.field(field) {
            Some(_) if blank => _ = row.fields.remove(field),
            Some(own) => _ = row.fields.insert(field.to_owned(), parse(own.key, own.value, text)?),
            None => rule_columns::apply(kind, row, field, text)?,
        },
    }
    Ok(())
}

fn parse(field: &str, value: FieldType, text: &str) -> Result<Value, Message> {
    Ok(match value {
        FieldType::Text if field == "school" => text.to_lowercase().into(),
        FieldType::Text => text.into(),
        FieldType::Lines => text.lines().map(str::trim).filter(|line| !line.is_empty()).collect(),
        FieldType::Signed => {
            text.replace('−', "-").parse::<i16>().map_err(|_| msg!("expected-number", min = -999, max = 999))?.into()
        }
        FieldType::Color => {
            let digits = text.trim_start_matches('#');
            let valid = digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
            valid.then(|| format!("#{}", digits.to_lowercase())).ok_or_else(|| msg!("expected-color"))?.into()
        }
        FieldType::Flag => flag(text)?.into(),
        FieldType::Whole { min, max } => whole(text)
            .filter(|it| (min..=max).contains(it))
            .ok_or_else(|| msg!("expected-number", min = min, max = max))?
            .into(),
        FieldType::Decimal if field != "cost" => {
            number(decimal(text).filter(|it| *it >= 0.0).ok_or_else(|| msg!("expected-decimal"))?)
        }
        FieldType::Decimal => number(price(text).ok_or_else(|| msg!("expected-decimal"))?),
        FieldType::Choice(choices) => {
            choice(text, choices).ok_or_else(|| msg!("expected-one-of", choices = choices.join(", ")))?.into()
        }
        FieldType::Key(_) => slug(text).into(),
        FieldType::Keys(Kind::Type) => list(text)
            .flat_map(|item| item.split_terminator(['/', ' ']))
            .map(slug)
            .filter(|key| !key.is_empty())
            .collect(),
        FieldType::Keys(_) => list(text).flat_map(|item| item.split('/')).map(slug).collect(),
        FieldType::List if field == "priorities" => {
            list(&text.replace(" or ", "/").replace(" and ", ",").replace('&', ",")).map(str::to_lowercase).collect()
        }
        FieldType::List | FieldType::Parts => list(text).collect(),
        FieldType::Levels if text.eq_ignore_ascii_case("none") => Value::Array(Vec::new()),
        FieldType::Levels => {
            let level = |text: &str| whole(text).filter(|level| (1..=20).contains(level));
            list(text)
                .flat_map(str::split_whitespace)
                .map(level)
                .collect::<Option<_>>()
                .ok_or_else(|| msg!("expected-levels"))?
        }
        FieldType::Progression => progression(text).ok_or_else(|| msg!("expected-progression"))?.into(),
    })
}

/// The kind's one field that has the text among its choices.
pub(crate) fn choice_field(kind: Kind, text: &str) -> Option<&'static str> {
    let fits = |value| matches!(value, FieldType::Choice(choices) if choice(text, choices).is_some());
    kind.fields().iter().find(|field| fits(field.value)).map(|field| field.key)
}

fn choice(text: &str, choices: &'static [&'static str]) -> Option<&'static str> {
    let word = slug(text);
    let meant = CHOICES.iter().find(|(_, others)| others.contains(&word.as_str())).map(|(meant, _)| *meant);
    let ability = Ability::from_full_name(text).map(Ability::key);
    let exact = choices.iter().copied().find(|choice| slug(choice) == word);
    exact.or_else(|| choices.iter().copied().find(|choice| [meant, ability].contains(&Some(choice))))
}

/// Takes a decimal comma, and spaces between thousands. `1,250` could be either, so it is not read.
pub(crate) fn decimal(text: &str) -> Option<f64> {
    let compact: String = text.chars().filter(|c| !c.is_whitespace() && *c != '\'').collect();
    let unified = match (compact.rfind(','), compact.rfind('.')) {
        (Some(comma), Some(point)) if comma < point => compact.replace(',', ""),
        (Some(comma), None) if compact.len() - comma == 4 && !compact.starts_with('0') => return None,
        (Some(_), _) => compact.replace('.', "").replace(',', "."),
        _ => compact,
    };
    unified.parse().ok().filter(|number: &f64| number.is_finite())
}

/// `30`, `30 ft.`, `d8`, `1d8`, `3rd`, `cantrip` or `95%`.
fn whole(text: &str) -> Option<u32> {
    let lower = text.to_lowercase().replace("level", "").trim_end_matches([' ', '-']).to_owned();
    if lower == "cantrip" {
        return Some(0);
    }
    let die =
        ["1d", "d", "n"].iter().find_map(|prefix| lower.strip_prefix(prefix)).unwrap_or(&lower).trim_end_matches('.');
    let units = ["ft", "feet", "jalkaa", "'", "cm", "kg", "%", "st", "nd", "rd", "th"];
    let bare = units.iter().find_map(|unit| die.strip_suffix(unit)).unwrap_or(die);
    decimal(bare)
        .filter(|number| number.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(number))
        .map(|number| number as u32)
}

/// In gold pieces.
fn price(text: &str) -> Option<f64> {
    let lower = text.to_lowercase();
    let coins = [("gp", 100.0), ("sp", 10.0), ("cp", 1.0), ("pp", 1000.0), ("", 100.0)];
    let (amount, copper) = coins.iter().find_map(|(coin, copper)| Some((lower.strip_suffix(coin)?, *copper)))?;
    // Nobody prices in thousandths of a coin.
    decimal(amount)
        .or_else(|| decimal(&amount.replace(',', "")))
        .filter(|amount| *amount >= 0.0)
        .map(|amount| if copper == 100.0 { amount } else { amount * copper / 100.0 })
}

fn number(number: f64) -> Value {
    if number.fract() == 0.0 && number.abs() < 1e9 { (number as i64).into() } else { number.into() }
}

/// `rages: 2, 2, 3`, a column on each line.
fn progression(text: &str) -> Option<Map<String, Value>> {
    let column = |line: &str| {
        let (name, cells) = line.split_once(':')?;
        let cell =
            |text: &str| if matches!(text.trim(), "" | "-") { Some(0.into()) } else { decimal(text).map(number) };
        let cells: Vec<_> = cells.split(',').map(cell).collect::<Option<_>>()?;
        let name = slug(name).replace('-', "_");
        (cells.len() <= 20 && !name.is_empty()).then(|| (name, cells.into()))
    };
    text.split(['\n', ';']).filter(|line| !line.trim().is_empty()).map(column).collect()
}
