//! `additionalSpells`, which goes by mode, level and frequency, as rules.

use std::collections::BTreeSet;

use hahmo_api::tables::Kind;
use serde_json::Value;

use super::record::Record;
use super::spell::SCHOOLS;
use super::values::{abilities, ability, bare, decode, each, number, pairs, text};

const PROPERTY: &str = "additionalSpells";
const MODES: [(&str, &str); 4] =
    [("innate", "innate"), ("known", "known"), ("prepared", "always"), ("expanded", "listed")];

#[derive(Default)]
pub struct SpellGrants {
    pub rules: Vec<String>,
    /// The classes whose whole lists it opens.
    pub lists: BTreeSet<String>,
}

/// How some spells are held.
struct Manner<'m> {
    /// `at 3: `, or nothing.
    when: &'m str,
    mode: &'m str,
    using: &'m str,
    uses: String,
}

/// The first of the alternatives.
pub fn read(record: &Record, of_class: bool) -> SpellGrants {
    let mut grants = SpellGrants::default();
    let sets = each(record.get(PROPERTY));
    if sets.len() > 1 {
        record.leave(format!("{PROPERTY} 2–{}", sets.len()));
    }
    let Some(set) = sets.first() else { return grants };
    let using = using(record, &set["ability"]);
    for (name, mode) in MODES {
        for (level, spells) in pairs(&set[name]) {
            let when = match level.parse::<u8>() {
                Ok(level @ 2..=20) => format!("at {level}: "),
                Ok(0 | 1) => String::new(),
                // `s3` is the first slot of level 3, and nobody picks a listed spell before that anyway.
                _ if level == "_" || mode == "listed" => String::new(),
                _ => {
                    record.leave(format!("{PROPERTY}.{name}.{level}"));
                    continue;
                }
            };
            let manner = |uses: String| {
                let mode = match mode {
                    "known" if !uses.is_empty() => "always",
                    "known" if !of_class && is_cantrips(spells) => "innate",
                    mode => mode,
                };
                Manner { when: &when, mode, using: if mode == "listed" { "" } else { &using }, uses }
            };
            if spells.is_array() {
                grants.add(record, spells, &manner(String::new()));
            }
            for (frequency, inner) in pairs(spells) {
                match frequency.as_str() {
                    "_" | "will" => grants.add(record, inner, &manner(String::new())),
                    "daily" | "rest" => {
                        for (count, spells) in pairs(inner) {
                            match uses(count, frequency) {
                                Some(uses) => grants.add(record, spells, &manner(uses)),
                                None => record.leave(format!("{PROPERTY}.{frequency}.{count}")),
                            }
                        }
                    }
                    _ => record.leave(format!("{PROPERTY}.{frequency}")),
                }
            }
        }
    }
    grants
}

fn is_cantrips(spells: &Value) -> bool {
    let is_cantrip = |spell: &Value| text(spell).ends_with("#c") || text(&spell["choose"]).starts_with("level=0|");
    each(spells.get("_").unwrap_or(spells)).iter().all(is_cantrip)
}

fn using(record: &Record, named: &Value) -> String {
    let raised = &record.value["ability"][0];
    let keys = match named.as_str() {
        Some("inherit") => {
            pairs(raised).filter_map(|(name, _)| ability(name)).chain(abilities(&raised["choose"]["from"])).collect()
        }
        Some(_) => abilities(named),
        None => abilities(&named["choose"]),
    };
    if keys.is_empty() { String::new() } else { format!(" using {}", keys.join("/")) }
}

fn uses(count: &str, frequency: &str) -> Option<String> {
    let count = match (count, ability(count)) {
        ("pb", _) => "PROF".to_owned(),
        (_, Some(key)) => format!("(max(1, {}))", key.to_uppercase()),
        _ => count.trim_end_matches('e').parse::<u8>().ok()?.to_string(),
    };
    Some(format!(" uses {count} per {}", if frequency == "rest" { "short" } else { "long" }))
}

impl SpellGrants {
    fn add(&mut self, record: &Record, spells: &Value, manner: &Manner) {
        let Manner { when, mode, using, uses } = manner;
        let find = |spell: &Value| record.find(Kind::Spell, bare(spell.as_str()?));
        let keys: Vec<_> = each(spells).iter().filter_map(find).collect();
        if !keys.is_empty() {
            self.rules.push(format!("{when}give spell {} as {mode}{using}{uses}", keys.join(", ")));
        }
        for spell in each(spells).iter().filter(|spell| spell.is_object()) {
            if let Some(search) = spell["all"].as_str() {
                self.open_lists(record, search);
                continue;
            }
            let options: Vec<_> = each(&spell["choose"]["from"]).iter().filter_map(find).collect();
            let among = match spell["choose"].as_str() {
                Some(search) => filter(record, search).map(|filter| format!("where {filter}")),
                None => (!options.is_empty()).then(|| format!("from {}", options.join(", "))),
            };
            let count = number(&spell["count"]).or(number(&spell["choose"]["count"])).unwrap_or(1).max(1);
            match among.filter(|_| *mode != "listed") {
                Some(among) => self.rules.push(format!("{when}choose {count} spell {among} as {mode}{using}{uses}")),
                None => record.leave(format!("{PROPERTY}.choose")),
            }
        }
    }

    fn open_lists(&mut self, record: &Record, search: &str) {
        for term in search.split('|').filter(|term| !term.starts_with("level=")) {
            match term.strip_prefix("class=") {
                Some(classes) => self.lists.extend(classes.split(';').filter_map(|it| record.find(Kind::Class, it))),
                None => record.leave(format!("{PROPERTY}.all {term}")),
            }
        }
    }
}

/// From a search such as `level=0;1|school=V`.
fn filter(record: &Record, search: &str) -> Option<String> {
    let term = |term: &str| {
        let (name, values) = term.split_once('=')?;
        let word = |value: &str| match name.to_lowercase().as_str() {
            "level" => value.parse::<u8>().ok().map(|level| format!("spell_level = {level}")),
            "class" => record.brew.find(Kind::Class, value),
            "school" => decode(&SCHOOLS, value).map(str::to_owned),
            "components & miscellaneous" if value.eq_ignore_ascii_case("ritual") => Some("ritual".to_owned()),
            _ => None,
        };
        Some(format!("({})", values.split(';').map(word).collect::<Option<Vec<_>>>()?.join(" or ")))
    };
    if search.is_empty() {
        return Some("spell".to_owned());
    }
    Some(search.split('|').map(term).collect::<Option<Vec<_>>>()?.join(" and "))
}
