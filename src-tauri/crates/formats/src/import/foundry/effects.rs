//! An item's limited uses and lasting effects, as rules.

use hahmo_api::names::slug;
use hahmo_api::{Ability, Keyed, msg};
use serde_json::Value;

use super::codes::spelt;
use super::document::{Document, either, items, not_read, positive, text, whole, word};
use super::traits::{MOVEMENTS, SENSES};
use crate::import::incoming::Entry;

const PERIODS: [(&str, &str); 5] = [("sr", "short"), ("lr", "long"), ("day", "day"), ("dawn", "day"), ("dusk", "day")];
/// The ways in which a change meets the old value.
const ADD: i64 = 2;
const UPGRADE: i64 = 4;
const OVERRIDE: i64 = 5;
const BONUSES: [(&str, &str); 10] = [
    ("attributes.ac.bonus", "armor_class"),
    ("attributes.init.bonus", "initiative"),
    ("attributes.hp.bonuses.overall", "hit_points"),
    ("attributes.movement.walk", "speed"),
    ("bonuses.abilities.save", "saves"),
    ("bonuses.abilities.check", "checks"),
    ("bonuses.spell.dc", "spell_dc"),
    ("bonuses.mwak.attack", "to_hit(melee and weapon)"),
    ("bonuses.rwak.attack", "to_hit(ranged and weapon)"),
    ("skills.prc.bonuses.passive", "passive_perception"),
];

/// `columns` are those of the class that it belongs to, if any.
pub fn apply(document: Document, columns: Option<&[String]>, entry: &mut Entry) {
    uses(&document.system["uses"], columns, entry);
    for effect in items(&document.whole["effects"]) {
        let is_timed =
            ["seconds", "rounds", "turns", "value"].iter().any(|unit| positive(&effect["duration"][*unit]).is_some());
        let lasts = effect["transfer"] != false && effect["disabled"] != true && effect["type"] != "enchantment";
        // A potion's effect does not come from carrying it.
        if is_timed || !lasts || document.sort() == "consumable" {
            entry.notes.push(msg!("note-text-only", name = word(either(&effect["name"], &effect["label"]))));
            continue;
        }
        for change in items(either(&effect["changes"], &effect["system"]["changes"])) {
            match rule(change, columns) {
                Some(rule) => entry.add_rule(rule),
                None => not_read(entry, format!("{}: {}", word(&change["key"]), text(&change["value"]))),
            }
        }
    }
}

pub fn period(code: &Value) -> Option<&'static str> {
    spelt(&PERIODS, word(code))
}

fn uses(uses: &Value, columns: Option<&[String]>, entry: &mut Entry) {
    let max = text(&uses["max"]);
    // One use that never comes back is just an item that is used up.
    let recoveries = items(&uses["recovery"]);
    let is_spent_for_good = max == "1" && recoveries.is_empty() && period(&uses["per"]).is_none();
    if matches!(max.as_str(), "" | "0") || is_spent_for_good {
        return;
    }
    let whole_recovery = recoveries.iter().find(|recovery| recovery["type"] == "recoverAll").or(recoveries.first());
    let per = period(whole_recovery.map_or(&uses["per"], |recovery| &recovery["period"]));
    match formula(&max, columns).zip(per) {
        Some((count, per)) => entry.add_rule(format!("set uses to {count} per {per}")),
        None => not_read(entry, format!("uses: {max}")),
    }
}

fn rule(change: &Value, columns: Option<&[String]>) -> Option<String> {
    let key = word(&change["key"]).split_once('.')?.1;
    let value = text(&change["value"]);
    let parts: Vec<_> = key.split('.').collect();
    let adds = whole(&change["mode"]) == Some(ADD) || change["type"] == "add";
    if let ["traits", sort @ ("dr" | "di" | "ci"), "value"] = parts[..] {
        let noun = if sort == "dr" { "resistance" } else { "immunity" };
        return (adds && value.starts_with(char::is_alphabetic)).then(|| format!("give {noun} {}", slug(&value)));
    }
    let amount = formula(value.trim_start_matches(['+', ' ']), columns)?;
    let target = match parts[..] {
        ["abilities", ability, "value"] => Ability::parse(ability)?.key().to_owned(),
        ["attributes", "senses", .., sense] if SENSES.contains(&sense) => format!("sense({sense})"),
        ["attributes", "movement", way] if MOVEMENTS.contains(&way) => format!("speed({way})"),
        ["attributes", "hp", "bonuses", "level"] if adds => {
            return Some(format!("add ({amount}) * level to hit_points"));
        }
        _ => spelt(&BONUSES, key).filter(|target| adds || *target == "speed")?.to_owned(),
    };
    match whole(&change["mode"]) {
        _ if adds => Some(format!("add {amount} to {target}")),
        Some(UPGRADE | OVERRIDE) => Some(format!("set {target} to {amount}")),
        _ => None,
    }
}

/// Foundry's formula in Hahmo's words, if it is well formed and Hahmo has them all.
pub fn formula(written: &str, columns: Option<&[String]>) -> Option<String> {
    if written.len() > 150 {
        return None;
    }
    let mut formula = String::new();
    // For each open bracket, whether it may hold commas.
    let mut open = Vec::new();
    let mut wants_value = true;
    for token in crate::pattern!(r"\d+|@[\w.-]+|[a-z]+\(|\S").find_iter(written).map(|found| found.as_str()) {
        let mut shown = token.to_owned();
        match (token, wants_value) {
            ("(" | "floor(" | "ceil(" | "min(" | "max(", true) => open.push(token.starts_with('m')),
            ("-", true) if formula.is_empty() => {}
            (")", false) => _ = open.pop()?,
            (",", false) if open.last() == Some(&true) => (shown, wants_value) = (", ".to_owned(), true),
            ("+" | "-" | "*" | "/", false) => (shown, wants_value) = (format!(" {token} "), true),
            (_, true) if token.parse::<u16>().is_ok() => wants_value = false,
            (_, true) => (shown, wants_value) = (variable(token, columns)?, false),
            _ => return None,
        }
        formula.push_str(&shown);
    }
    (open.is_empty() && !wants_value).then_some(formula)
}

fn variable(token: &str, columns: Option<&[String]>) -> Option<String> {
    match token.strip_prefix('@')?.split('.').collect::<Vec<_>>()[..] {
        ["prof"] | ["attributes", "prof"] => Some("PROF".to_owned()),
        ["details", "level"] => Some("level".to_owned()),
        ["abilities", ability, "mod"] => Some(Ability::parse(ability)?.key().to_uppercase()),
        ["classes", _, "levels"] => columns.map(|_| "class_level".to_owned()),
        ["scale", _, name] | ["scale", _, name, "value"] => {
            Some(column(name)).filter(|name| columns.is_some_and(|all| all.contains(name)))
        }
        _ => None,
    }
}

/// The name that a class's scale has among its progression columns.
pub fn column(identifier: &str) -> String {
    slug(identifier).replace('-', "_")
}
