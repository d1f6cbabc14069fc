//! Obsidian's Fantasy Statblocks. YAML reads JSON, so each value is written as that; it quotes every string.

use hahmo_api::DeedList;
use serde_json::{Value, json};

use super::{ENGLISH, Pair, StatBlock};

pub fn write(it: &StatBlock) -> String {
    let entries =
        |pairs: Vec<Pair>| pairs.iter().map(|(name, text)| json!({ "name": name, "desc": text })).collect::<Value>();
    let saves =
        it.listed_saves().map(|(ability, bonus)| json!({ ENGLISH.say(&ability.label()).to_lowercase(): bonus }));
    let fields = [
        ("name", json!(it.name)),
        ("size", json!(it.size_name())),
        ("type", json!(it.full_type())),
        ("alignment", json!(it.alignment)),
        ("ac", json!(it.armor_class)),
        ("hp", json!(it.hit_points)),
        ("hit_dice", json!(it.hit_formula())),
        ("modifier", json!(it.initiative)),
        ("speed", json!(it.speeds().join(", "))),
        ("stats", it.scores.iter().map(|(_, score)| *score).collect()),
        ("saves", saves.collect()),
        ("skillsaves", it.listed_skills().map(|skill| json!({ &*skill.name: skill.bonus })).collect()),
        ("damage_resistances", json!(it.resistances.join(", "))),
        ("damage_immunities", json!(it.immunities_to(true).join(", "))),
        ("condition_immunities", json!(it.immunities_to(false).join(", "))),
        ("senses", json!(it.sense_list().join(", "))),
        ("languages", json!(it.languages.join(", "))),
        ("traits", entries(it.trait_texts())),
        ("actions", entries(it.action_texts())),
        ("spells", json!(it.spell_lines)),
    ];
    let of_monster = [
        ("cr", json!(it.rating())),
        ("damage_vulnerabilities", json!(it.vulnerabilities().join(", "))),
        ("bonus_actions", entries(it.listed(DeedList::BonusActions))),
        ("reactions", entries(it.listed(DeedList::Reactions))),
        ("legendary_actions", entries(it.listed(DeedList::LegendaryActions))),
    ];
    let fields = fields.into_iter().chain(of_monster.into_iter().filter(|_| it.monster.is_some()));
    let yaml = |(key, value): (&str, Value)| match value {
        Value::Array(items) if key != "stats" && !items.is_empty() => {
            format!("{key}:\n{}", items.iter().map(|item| format!("  - {}\n", yaml_value(item))).collect::<String>())
        }
        value => format!("{key}: {}\n", yaml_value(&value)),
    };
    format!("```statblock\n{}```\n", fields.map(yaml).collect::<String>())
}

/// Escapes backticks, which could end the fenced block, and what YAML takes for line breaks.
fn yaml_value(value: &Value) -> String {
    let spaced = match value {
        Value::Object(fields) => format!(
            "{{{}}}",
            fields.iter().rev().map(|(key, value)| format!("{}: {value}", json!(key))).collect::<Vec<_>>().join(", ")
        ),
        other => other.to_string(),
    };
    let escape = |c: char| {
        if c == '`' || c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') {
            format!("\\u{:04x}", u32::from(c))
        } else {
            c.to_string()
        }
    };
    spaced.chars().map(escape).collect()
}
