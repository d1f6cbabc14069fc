//! A spell: the line under its name, and what its text says that it does.

use hahmo_api::tables::Kind;
use hahmo_api::{Ability, Keyed, msg};

use super::blocks::Block;
use super::draft::{self, Context};
use super::inline::opening;
use super::lookup::keys_in;
use super::signs::is_among;
use crate::import::incoming::Entry;
use crate::rows::notation::is_damage_type;

const SCHOOLS: &str = "abjuration conjuration divination enchantment evocation illusion necromancy transmutation";

struct LevelLine {
    level: String,
    school: String,
    /// What follows in brackets.
    remarks: String,
}

/// `1st-level evocation (ritual)`, `Evocation cantrip` or `Level 3 Evocation (Wizard)`.
fn level_line(text: &str) -> Option<LevelLine> {
    let lower = opening(text, 200).to_lowercase();
    if !lower.contains("level") && !lower.contains("cantrip") {
        return None;
    }
    let form = crate::pattern!(
        r"^(?:(\d)(?:st|nd|rd|th)[- ]level,? (\w+)|level (\d),? (\w+)|(\w+) cantrip|cantrip,? (\w+))(?: spell)?((?: ?\([^()]*\))*)\.?$"
    );
    let found = form.captures(lower.trim_matches(['*', '_', ' ']))?;
    let first =
        |groups: &[usize]| groups.iter().find_map(|group| found.get(*group)).map(|text| text.as_str().to_owned());
    let school = first(&[2, 4, 5, 6])?;
    // `3rd-level feature` has the same form.
    (is_among(SCHOOLS, &school) || school.ends_with("mancy")).then(|| LevelLine {
        level: first(&[1, 3]).unwrap_or_else(|| "0".to_owned()),
        school,
        remarks: first(&[7]).unwrap_or_default(),
    })
}

pub fn is_level_line(text: &str) -> bool {
    level_line(text).is_some()
}

pub fn read(entry: &mut Entry, body: &[Block], context: &Context) {
    let place = body.iter().take(4).position(|block| is_level_line(&block.text));
    let mut line = place.and_then(|place| level_line(&body[place].text));
    let heading = entry.get("name").to_owned();
    if line.is_none()
        && let Some((name, inside)) = heading.strip_suffix(')').and_then(|rest| rest.split_once(" ("))
        && let Some(in_heading) = level_line(inside)
    {
        entry.set("name", name);
        line = Some(in_heading);
    }
    let others = body.iter().enumerate().filter(|(index, _)| Some(*index) != place).map(|(_, block)| block);
    draft::fill(entry, others, context);
    if let Some(line) = line {
        entry.set("level", &line.level);
        entry.set("school", &line.school);
        if line.remarks.contains("ritual") {
            entry.set("ritual", "true");
        }
        let lists = keys_in(&line.remarks, Kind::Class, context.known);
        let named = line.remarks.split(['(', ')', ',']).filter(|it| !matches!(it.trim(), "" | "ritual")).count();
        entry.append("lists", ", ", lists.join(", "));
        if named > lists.len() {
            draft::say(entry, &line.remarks);
            draft::note_text_only(entry, line.remarks.trim());
        }
    }
    read_harm(entry, &|_| false);
}

/// Fills in the attack, save and damage from the description. A table's own column is believed even where it is blank.
pub fn read_harm(entry: &mut Entry, has_column: &dyn Fn(&str) -> bool) {
    let text = opening(entry.get("description"), 3000).to_lowercase();
    let is_open = |entry: &Entry, field: &str| entry.get(field).is_empty() && !has_column(field);
    for (field, value) in harm_in(&text, is_open(entry, "damage")) {
        if is_open(entry, field) {
            entry.set(field, value);
        }
    }
    if is_open(entry, "damage") && crate::pattern!(r"\dd\d+(?: ?\+ ?\d+)? (?:\w+ )?damage").is_match(&text) {
        entry.notes.push(msg!("note-damage-unread"));
    }
}

/// Only where one attack or save comes before the damage.
fn harm_in(text: &str, wants_damage: bool) -> Vec<(&'static str, String)> {
    let test = crate::pattern!(r"make an? (melee|ranged) spell attack|(?:makes?|succeed on) an? (\w+) saving throw");
    let Some(found) = test.captures(text) else { return Vec::new() };
    let mut told = Vec::new();
    told.extend(found.get(1).map(|reach| ("attack", reach.as_str().to_owned())));
    told.extend(found.get(2).and_then(|name| Ability::parse(name.as_str())).map(|it| ("save", it.key().to_owned())));
    let after = opening(&text[found.get(0).map_or(0, |whole| whole.end())..], 160);
    let damage = crate::pattern!(r"\btakes? (\d{1,2}d\d{1,2}(?: ?\+ ?\d{1,2})?) (\w+) damage").captures(after);
    if let Some(damage) = damage.filter(|damage| is_damage_type(&damage[2]) && wants_damage) {
        told.extend([("damage", damage[1].replace(' ', "")), ("damage_type", damage[2].to_owned())]);
        if text.contains("half as much") {
            told.push(("half", "true".to_owned()));
        }
        let growth = crate::pattern!(r"damage increases by (\d{1,2}d\d{1,2}) (for each|when you reach)").captures(text);
        told.extend(growth.map(|found| match &found[2] {
            "for each" => ("upcast", found[1].to_owned()),
            _ => ("scaling", "dice".to_owned()),
        }));
    }
    told
}
