//! Cells as the books print them, turned into the fields that they hold.

use std::collections::HashSet;

use hahmo_api::names::{fold, slug};
use hahmo_api::tables::{Blank, Kind};
use hahmo_api::{ItemRarity, Keyed, msg};

use super::incoming::Entry;
use crate::pattern;
use crate::rows::cells::decimal;
use crate::rows::notation::flag;
use crate::rows::rule_columns::{self, SPEEDS};
use crate::rows::{notation::list, requirement};

const POUNDS_IN_KILOGRAM: f64 = 2.2046;
/// What people and programs write for "no value".
const NOTHING: [&str; 11] = ["∞", "-", "–", "—", "--", "n/a", "<nil>", "null", "#n/a", "nan", "\\n"];

pub fn read(entry: &mut Entry) {
    drop_nothings(entry);
    match entry.kind {
        Kind::Race => race(entry),
        Kind::Class | Kind::Subclass => caster(entry),
        Kind::Item => item(entry),
        Kind::Spell => spell(entry),
        Kind::Species => species(entry),
        Kind::Move => narrow_letters(entry, "type"),
        Kind::Terrain => terrain(entry),
        _ => {}
    }
    if entry.kind.field("damage_type").is_some() {
        damage(entry);
    }
    if let Some(text) = entry.cells.remove("requires").filter(|text| flag(text) != Ok(false)) {
        if flag(&text).is_ok() {
            let (line, expected) = (entry.lines.first().copied().unwrap_or(0), msg!("import-flag-cell"));
            entry.faults.push(msg!(
                "import-bad-cell",
                line = line,
                column = "requires",
                value = &text,
                expected = expected
            ));
        }
        entry.set("requires", requirement::condition(&text));
    }
    if let Some(text) = entry.cells.remove("rules") {
        text.split(['\n', ';'])
            .flat_map(|line| rule_columns::rules_in(line.trim()))
            .for_each(|rule| entry.add_rule(rule));
    }
    entry.owned.iter_mut().for_each(read);
}

/// Where a blank would be played as some number, "no value" stays, and is refused as no number.
fn drop_nothings(entry: &mut Entry) {
    let kind = entry.kind;
    let needs_number = |key: &str| {
        let field = kind.columns().find(|field| field.key == key);
        field.is_some_and(|field| matches!(field.blank, Some(Blank::Whole(_))) && !field.rare && key != "chance")
    };
    let is_nothing = |text: &str| NOTHING.iter().any(|nothing| text.eq_ignore_ascii_case(nothing));
    entry.cells.retain(|field, text| !is_nothing(text) || field == "name" || needs_number(field));
}

fn take(entry: &mut Entry, field: &str) -> String {
    entry.cells.remove(field).unwrap_or_default()
}

fn set_if_blank(entry: &mut Entry, field: &str, text: &str) {
    if entry.get(field).is_empty() {
        entry.set(field, text);
    }
}

fn tag(entry: &mut Entry, tag: &str) {
    if !list(entry.get("tags")).any(|own| slug(own) == tag) {
        entry.append("tags", ", ", tag);
    }
}

fn race(entry: &mut Entry) {
    let printed_bonuses = entry.get("bonuses").to_owned();
    if let Some(found) = pattern!(r"(?i)^choose one of: \(a\) (.*?) (\(b\).*)").captures(&printed_bonuses) {
        entry.set("bonuses", &found[1]);
        entry.notes.push(msg!("unused-property", name = &found[2]));
    }
    let speed = take(entry, "speed");
    for part in speed.split([',', ';', '(', ')', '\n']).filter(|part| !part.trim().is_empty()) {
        if pattern!(r"(?i)swim|fly|climb|burrow").is_match(part) {
            entry.append(SPEEDS, ", ", part);
        } else {
            entry.append("speed", ", ", pattern!(r"(?i)walk(ing)?:?").replace(part, ""));
        }
    }
    let printed_size = entry.get("size").to_owned();
    if let Some(sizes) = pattern!(r"(?i)^(\w+) ?(?:/| or |,) ?(\w+)$").captures(&printed_size) {
        entry.set("size", &sizes[1]);
        entry.set("other_size", &sizes[2]);
    }
}

fn caster(entry: &mut Entry) {
    let share = match fold(entry.get("caster")).trim_end_matches("caster").trim_end_matches([' ', '-']) {
        "full" => "1",
        "half" => "1/2",
        "third" => "1/3",
        "none" | "no" => return drop(take(entry, "caster")),
        _ => return,
    };
    entry.set("caster", share);
}

/// `1d8 slashing`
fn damage(entry: &mut Entry) {
    let dice = pattern!(r"(\d)D(\d)").replace_all(entry.get("damage"), "${1}d${2}").into_owned();
    entry.set("damage", dice);
    let printed_damage = entry.get("damage").to_owned();
    if let Some(found) = pattern!(r"(?i)^(.*\d\)?) \(?([a-z]{4,})\)?(?: damage)?$").captures(&printed_damage) {
        entry.set("damage", &found[1]);
        set_if_blank(entry, "damage_type", &found[2]);
    }
    let sort = entry.get("damage_type").to_lowercase();
    entry.set("damage_type", sort);
}

/// `3 lb.`, `1/4 lb.`, `1½ lb.` or `6.9 kg`, in the field's own unit.
fn mass(entry: &mut Entry, field: &str) {
    let printed = fold(entry.get(field));
    let text = printed.replace('½', ".5").replace('¼', ".25");
    let Some(found) = pattern!(r"^([\d.,]+)(?:/(\d+))? ?(lbs?|pounds?|kg)?\b\.?(?: \(.*\))?$").captures(&text) else {
        return;
    };
    let [amount, divisor, unit] = [1, 2, 3].map(|index| found.get(index).map_or("", |it| it.as_str()));
    let factor = match (field, unit) {
        (_, "") | ("kilograms", "kg") => 1.0,
        ("kilograms", _) => 1.0 / POUNDS_IN_KILOGRAM,
        (_, "kg") => POUNDS_IN_KILOGRAM,
        _ => 1.0,
    };
    let is_bare = unit.is_empty() && divisor.is_empty() && text == printed;
    if let Some(amount) = decimal(amount).filter(|_| !is_bare) {
        entry.set(field, format!("{:.2}", amount / decimal(divisor).unwrap_or(1.0) * factor));
    }
}

fn item(entry: &mut Entry) {
    mass(entry, "pounds");
    // Some lists have one column for a weapon's damage and an armour's class.
    if let Some(armor_class) = entry.get("damage").to_lowercase().strip_prefix("ac ").map(str::to_owned) {
        take(entry, "damage");
        set_if_blank(entry, "armor_class", &armor_class);
    }
    let mastery = take(entry, "mastery");
    entry.set("mastery", mastery.rsplit(':').next().unwrap_or_default());
    let is_printed = entry.get("tags").is_empty() && entry.get("key").is_empty();
    item_type(entry);
    armor(entry);
    let properties = take(entry, "properties");
    for property in pattern!(r"[^,;(]+(?:\([^)]*\))?").find_iter(&properties) {
        let (name, detail) = property.as_str().split_once('(').unwrap_or((property.as_str(), ""));
        let name = slug(name);
        if let Some(range) = pattern!(r"\d+ ?/ ?\d+").find(detail) {
            set_if_blank(entry, "range", &format!("{} ft", range.as_str().replace(' ', "")));
        } else if let Some(dice) = pattern!(r"(?i)\d+d\d+").find(detail).filter(|_| name == "versatile") {
            set_if_blank(entry, "versatile", &dice.as_str().to_lowercase());
        } else if !detail.is_empty() {
            entry.append("description", "\n", property.as_str());
        }
        tag(entry, &name);
    }
    // The books leave that property unsaid.
    if is_printed
        && entry.get("type") == "weapon"
        && !entry.get("tags").is_empty()
        && !entry.get("tags").contains("two-handed")
    {
        tag(entry, "one-handed");
    }
    if fold(entry.get("rarity")) == "none" {
        take(entry, "rarity");
    }
}

const WEAPON_WORDS: [&str; 6] = ["weapon", "ase", "simple", "martial", "melee", "ranged"];

/// `martial melee weapon`, `light armor`, `Wondrous item, rare (requires attunement by a wizard)`
fn item_type(entry: &mut Entry) {
    let mut text = fold(&take(entry, "type"));
    if text.is_empty() || hahmo_api::ItemKind::from_key(&text).is_some() {
        return entry.set("type", text);
    }
    if let Some(found) = pattern!(r"\(requires attunement(?: by (?:an? )?([^)]*))?\)").captures(&text.clone()) {
        entry.set("attunement", "true");
        entry.set("attuned_by", found.get(1).map_or("", |by| by.as_str()));
        text = text.replace(&found[0], "");
    }
    if let Some((sort, rarity)) =
        text.clone().rsplit_once(',').filter(|(_, rarity)| ItemRarity::from_key(rarity).is_some())
    {
        set_if_blank(entry, "rarity", rarity);
        text = sort.to_owned();
    }
    let (sort, detail) = text.split_once('(').unwrap_or((&text, ""));
    let words = slug(sort);
    let has = |wanted: &[&str]| words.split('-').any(|word| wanted.contains(&word.trim_end_matches('s')));
    let is_magic = !entry.get("rarity").is_empty();
    let (kind, marks): (_, &[&str]) = if has(&["shield"]) {
        ("shield", &[])
    } else if has(&["armor", "armour", "haarniska"]) || has(&["light", "medium", "heavy"]) && !has(&WEAPON_WORDS) {
        ("armor", &["light", "medium", "heavy"])
    } else if has(&WEAPON_WORDS) {
        ("weapon", &["simple", "martial", "melee", "ranged", "light", "heavy"])
    } else {
        ("gear", &[])
    };
    marks.iter().filter(|mark| has(&[mark])).for_each(|mark| tag(entry, mark));
    if is_magic && kind != "gear" && entry.get("damage").is_empty() && entry.get("armor_class").is_empty() {
        // Without figures of its own, it is made of a plain one.
        let base = detail.trim_end_matches([')', ' ']).trim_start_matches("any").trim();
        let bases: Vec<_> =
            base.split([',']).flat_map(|base| base.split(" or ")).map(slug).filter(|base| !base.is_empty()).collect();
        return set_if_blank(entry, "base", &if bases.is_empty() { kind.to_owned() } else { bases.join(" or ") });
    }
    if kind == "gear" && !matches!(words.as_str(), "adventuring-gear" | "equipment" | "varuste") {
        tag(entry, words.trim_end_matches("-item"));
    }
    entry.set("type", kind);
}

/// `14 + Dex (max 2)`, `+2`, and the columns Strength and Stealth.
fn armor(entry: &mut Entry) {
    let text = fold(entry.get("armor_class"));
    if let Some(found) = pattern!(r"^(\d+) ?\+ ?(?:your )?dex\D*(\d+)?\D*$").captures(&text) {
        entry.set("armor_class", &found[1]);
        entry.set("max_dex", found.get(2).map_or("", |most| most.as_str()));
    } else if let Some(bonus) = text.strip_prefix('+') {
        entry.set("armor_class", bonus);
        set_if_blank(entry, "type", "shield");
    }
    if !text.is_empty() && entry.get("rarity").is_empty() {
        set_if_blank(entry, "type", "armor");
    }
    if !entry.get("damage").is_empty() && entry.get("rarity").is_empty() {
        set_if_blank(entry, "type", "weapon");
    }
    if entry.get("type") == "armor" && !text.contains("dex") && list(entry.get("tags")).any(|tag| tag == "heavy") {
        set_if_blank(entry, "max_dex", "0");
    }
    let strength = take(entry, "min_strength");
    entry.set("min_strength", pattern!(r"(?i)^str\w*\.? ?").replace(&strength, ""));
    let stealth = take(entry, "stealth");
    if fold(&stealth).starts_with("disadv") || flag(&stealth) == Ok(true) {
        tag(entry, "noisy");
    }
}

fn spell(entry: &mut Entry) {
    for field in ["name", "level", "school", "casting_time"] {
        let marked = pattern!(r"(?i),? ?(?:\((?:ritual|r)\)|\bor ritual$|\[ritual\])");
        if let Some(rest) = marked.is_match(entry.get(field)).then(|| marked.replace(entry.get(field), "").into_owned())
        {
            entry.set(field, rest);
            entry.set("ritual", "true");
        }
    }
    let (lists, mut seen) = (take(entry, "lists"), HashSet::new());
    list(&lists).filter(|class| seen.insert(slug(class))).for_each(|class| entry.append("lists", ", ", class));
    let level = fold(entry.get("level"));
    if let Some(found) = pattern!(r"^(?:level )?(\d)(?:\w\w)?(?:[ -]level)? ([a-z]{6,})$").captures(&level) {
        entry.set("level", &found[1]);
        set_if_blank(entry, "school", &found[2]);
    } else if let Some(school) = level.strip_suffix(" cantrip") {
        entry.set("level", "0");
        set_if_blank(entry, "school", school);
    }
    let printed_duration = entry.get("duration").to_owned();
    if let Some(found) = pattern!(r"(?i)^conc(?:entration|\.),? (.+)$").captures(&printed_duration) {
        entry.set("duration", &found[1]);
        entry.set("concentration", "true");
    }
}

/// A Japanese keyboard writes `Ｆｉｒｅ` for `Fire`.
fn narrow_letters(entry: &mut Entry, field: &str) {
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(u32::from(c) - u32::from('！') + u32::from('!')).unwrap_or(c),
        '\u{3000}' => ' ',
        _ => c,
    };
    let text: String = entry.get(field).chars().map(narrow).collect();
    entry.set(field, text);
}

/// A form is a species of its own.
fn species(entry: &mut Entry) {
    narrow_letters(entry, "types");
    mass(entry, "kilograms");
    let (form, name) = (take(entry, "form"), entry.get("name").to_owned());
    if !form.is_empty() && !name.is_empty() && fold(&form) != fold(&name) {
        entry.set("name", if fold(&form).contains(&fold(&name)) { form } else { format!("{name} ({form})") });
    }
}

fn terrain(entry: &mut Entry) {
    let levels = take(entry, "levels");
    let numbers: Vec<u32> =
        pattern!(r"\d+").find_iter(&levels).filter_map(|number| number.as_str().parse().ok()).collect();
    match numbers.iter().min().zip(numbers.iter().max()) {
        Some((low, high)) => {
            entry.set("min_level", low.to_string());
            entry.set("max_level", high.to_string());
        }
        None => entry.set("min_level", levels),
    }
}
