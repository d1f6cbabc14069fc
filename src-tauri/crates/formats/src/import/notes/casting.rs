//! The numbers of a level table, and the spells of a class or subclass.

use hahmo_api::names::slug;
use hahmo_api::tables::Kind;
use hahmo_api::{Ability, Keyed, msg};

use super::blocks::{Block, Shape};
use super::draft::{describe, note_text_only, say};
use super::inline::{opening, without_brackets};
use super::level_table::{Column, LEVELS, LevelTable, level};
use crate::import::incoming::{Entry, Known};

const MAX_SPELL_NAME_WORDS: usize = 6;

/// The names that rows have, as keys, and the others as they stand.
#[derive(Default)]
pub struct SpellNames {
    pub keys: Vec<String>,
    missing: Vec<String>,
}

impl SpellNames {
    fn add(&mut self, list: &str, known: &Known) {
        for name in without_brackets(list).split([',', '\n']) {
            let name = name.trim_matches(|c: char| !c.is_alphanumeric());
            match known.key(Kind::Spell, name) {
                Some(key) => self.keys.push(key.to_owned()),
                None if name.is_empty() => {}
                None => self.missing.push(name.to_owned()),
            }
        }
    }

    /// Reads a block of a class's own list. Prose goes to the description.
    pub fn add_block(&mut self, entry: &mut Entry, block: &Block, known: &Known) {
        let is_names = |text: &str| {
            without_brackets(text).split(',').all(|name| name.split_whitespace().count() <= MAX_SPELL_NAME_WORDS)
        };
        let is_level = |text: &str| text.to_lowercase().contains("level") || text.to_lowercase().starts_with("cantrip");
        match block.shape {
            Shape::Heading(_) => {}
            Shape::Table => {
                let header = block.rows.first().map_or(&[][..], Vec::as_slice);
                let place = header.iter().position(|cell| matches!(slug(cell).as_str(), "spell" | "spells" | "name"));
                block
                    .rows
                    .iter()
                    .skip(1)
                    .filter_map(|row| row.get(place.unwrap_or(0)))
                    .for_each(|cell| self.add(cell, known));
            }
            _ if is_level(block.key()) && is_names(block.value()) => self.add(block.value(), known),
            _ if is_names(&block.text) && !block.text.ends_with('.') => self.add(&block.text, known),
            _ => describe(entry, block),
        }
    }

    pub fn report_missing(&mut self, entry: &mut Entry) {
        if !self.missing.is_empty() {
            let names = std::mem::take(&mut self.missing).join(", ");
            entry.notes.push(msg!("note-unknown-spells", names = opening(&names, 2000)));
        }
    }
}

/// A subclass's table of levels and spells. Any other block gives nothing.
pub fn give_spell_table(entry: &mut Entry, block: &Block, is_expanded: bool, known: &Known) {
    let Some((header, rows)) = block.rows.split_first() else { return };
    if header.len() != 2 || rows.is_empty() || !rows.iter().all(|row| row.len() == 2 && level(&row[0]).is_some()) {
        return;
    }
    let only_listed = is_expanded || slug(&header[0]) == "spell-level";
    let mut names = SpellNames::default();
    for row in rows {
        names.add(&row[1], known);
        let keys = std::mem::take(&mut names.keys).join(", ");
        match level(&row[0]) {
            _ if keys.is_empty() => {}
            Some(level) if !only_listed => entry.add_rule(format!("at {level}: give spell {keys} as always")),
            _ => entry.add_rule(format!("give spell {keys} as listed")),
        }
    }
    names.report_missing(entry);
}

pub fn set_progression(entry: &mut Entry, table: &LevelTable) {
    for column in table.columns.iter().chain(&pact_slots(table)) {
        let values: Vec<String> = column.values.iter().map(u32::to_string).collect();
        entry.append("progression", "\n", format!("{}: {}", column.key, values.join(", ")));
    }
    for line in &table.unread {
        say(entry, line);
        note_text_only(entry, line.split(':').next().unwrap_or_default());
    }
}

/// From a count of slots and their one level.
fn pact_slots(table: &LevelTable) -> Vec<Column> {
    let (Some(counts), Some(levels)) = (table.column("spell_slots"), table.column("column_slot_level")) else {
        return Vec::new();
    };
    let column = |slot: u32| {
        let values =
            counts.values.iter().zip(&levels.values).map(|(count, level)| if *level == slot { *count } else { 0 });
        Column { key: format!("slots_{slot}"), values: values.collect() }
    };
    (1..=levels.values.iter().copied().max().unwrap_or(0).min(9)).map(column).collect()
}

/// Makes a caster of an entry whose table has slots or cantrips. `own_list` has the keys of the spells that it lists.
pub fn read(entry: &mut Entry, table: &LevelTable, text: &str, own_list: &[String], known: &Known) {
    let text = text.to_lowercase();
    let cantrips = table.columns.iter().find(|column| column.key.starts_with("cantrip"));
    let share = share(table);
    if share.is_none() && cantrips.is_none() {
        return;
    }
    entry.set("caster", share.unwrap_or_default());
    let told = crate::pattern!(
        r"(\w+) is your spellcasting ability|spellcasting ability[^.]{0,60}? is (\w+)|proficiency bonus \+ your (\w+) modifier"
    );
    let ability = told
        .captures_iter(&text)
        .find_map(|found| (1..=3).find_map(|group| Ability::parse(found.get(group)?.as_str())));
    match ability {
        Some(ability) => entry.set("spell_ability", ability.key()),
        None => entry.notes.push(msg!("note-no-spell-ability")),
    }

    let mut lists = crate::pattern!(r"(\w+) spell list").captures_iter(&text).map(|found| found[1].to_owned());
    let name = slug(entry.get("name"));
    let list = if own_list.is_empty() || entry.kind != Kind::Class {
        lists.find(|list| *list != name && known.key(Kind::Class, list).is_some()).map(|list| format!("{list} and "))
    } else {
        entry.add_rule(format!("give spell {} as listed", own_list.join(", ")));
        Some(format!("{name} and "))
    };
    if list.is_none() {
        entry.notes.push(msg!("note-no-spell-list"));
    }
    let list = list.unwrap_or_default();
    if let Some(column) = cantrips {
        entry.add_rule(format!("choose {} spell where {list}cantrip", column.key));
    }
    let counts =
        |word: &str| table.columns.iter().find(|column| column.key.contains("spells") && column.key.contains(word));
    let choice = format!("spell where {list}not cantrip");
    if let Some(column) = counts("known") {
        entry.add_rule(format!("choose {} {choice}", column.key));
    } else if let Some(column) = counts("prepared") {
        entry.add_rule(format!("choose {} {choice} as prepared", column.key));
    } else if let Some(share) = share {
        let levels = if matches!(share, "1" | "pact") { "class_level" } else { "floor(class_level / 2)" };
        let first = first_slot_level(table).unwrap_or(1);
        entry.add_rule(format!("choose (max(1, SPELL + {levels}) * (class_level >= {first})) {choice} as prepared"));
    }
}

fn first_slot_level(table: &LevelTable) -> Option<usize> {
    Some(table.column("slots_1")?.values.iter().position(|slots| *slots > 0)? + 1)
}

fn share(table: &LevelTable) -> Option<&'static str> {
    if !pact_slots(table).is_empty() {
        return Some("pact");
    }
    let first = first_slot_level(table)?;
    let has_slots =
        |slot: usize| table.column(&format!("slots_{slot}")).is_some_and(|it| it.values.iter().any(|slots| *slots > 0));
    // A table that stops early is known by where its slots begin.
    let is_complete = table.last_level == LEVELS;
    Some(match (is_complete, first) {
        (true, _) if has_slots(7) => "1",
        (true, _) if has_slots(5) => "1/2",
        (false, 1) => "1",
        (false, 2) => "1/2",
        _ => "1/3",
    })
}

/// The text in which a caster's ability and list are named.
pub fn spell_text(blocks: &[Block]) -> String {
    let texts = blocks.iter().map(|block| opening(&block.text, 1500)).filter(|text| text.contains("pell"));
    texts.take(60).collect::<Vec<_>>().join("\n")
}
