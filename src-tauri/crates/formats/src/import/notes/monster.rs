//! A monster: its stat block apart from its lore.

use hahmo_api::msg;
use hahmo_api::names::slug;

use super::blocks::{Block, Shape};
use super::draft::{self, Context, describe, describe_all, note_text_only, say};
use super::inline::opening;
use super::loose_lore;
use super::signs::{is_among, is_armor_class, is_creature_line, is_stat_part};
use crate::import::incoming::Entry;
use crate::pasted_monster;

const STATS: &str = "armor-class armour-class ac hit-points hp speed initiative proficiency-bonus saving-throws skills \
    damage-vulnerabilities vulnerabilities damage-resistances resistances damage-immunities condition-immunities \
    immunities senses languages challenge cr";

pub fn read(entry: &mut Entry, body: &[Block], context: &Context) {
    let Some(armor) = body.iter().position(is_armor_class) else { return draft::fill(entry, body, context) };
    let start = body[..armor].iter().rposition(Block::is_heading).map_or(0, |heading| heading + 1);
    let is_lore = |block: &Block| block.is_heading() && !is_stat_part(&slug(&block.text));
    let end = body[armor..].iter().position(is_lore).map_or(body.len(), |length| armor + length);

    // The reader of stat blocks takes no numbers after the first trait.
    let (mut numbers, mut deeds, mut lore) = (vec![entry.get("name").to_owned()], Vec::new(), Vec::new());
    let mut past_numbers = false;
    for (index, block) in body.iter().enumerate().take(end).skip(start) {
        past_numbers |= block.is_heading();
        match stat_line(block).filter(|_| !past_numbers) {
            Some(line) => numbers.push(line),
            None if index < armor && is_creature_line(block) => numbers.insert(1, block.text.clone()),
            None if index < armor || block.shape == Shape::Table => lore.push(block),
            None => deeds.push(deed_line(block)),
        }
    }
    numbers.extend(deeds);
    let Ok(read) = pasted_monster::read(&numbers.join("\n")) else {
        describe_all(entry, body);
        let name = entry.get("name").to_owned();
        return note_text_only(entry, &name);
    };

    let name = slug(entry.get("name"));
    let before = body[..start].iter().filter(|block| !block.is_heading() || slug(&block.text) != name);
    before.chain(lore).chain(&body[end..]).for_each(|block| describe(entry, block));
    for (field, text) in read.cells {
        match field.as_str() {
            "name" => {}
            "description" => say(entry, &text),
            _ => entry.set(&field, text),
        }
    }
    for line in &read.unused {
        say(entry, line);
        note_text_only(entry, opening(line, 60));
    }
    if let [heading, first, ..] = &body[end..]
        && heading.text == loose_lore::HEADING
    {
        entry.notes.push(msg!("note-lore-guessed", text = opening(&first.text, 40)));
    }
    for heading in body[end..].iter().filter(|block| block.is_heading() && slug(&block.text).ends_with("actions")) {
        note_text_only(entry, &heading.text);
    }
}

fn stat_line(block: &Block) -> Option<String> {
    if block.shape == Shape::Table {
        let has_scores = block.rows.iter().flatten().any(|cell| is_among("str int", &cell.to_lowercase()));
        return has_scores.then(|| block.text.clone());
    }
    if let Some(label) = &block.label
        && (label.emphasised || is_among(STATS, &label.key))
    {
        return is_among(STATS, &label.key).then(|| format!("{} {}", label.name, label.value));
    }
    let key = slug(opening(&block.text, 30));
    let opens_with = |stat: &str| key.strip_prefix(stat).is_some_and(|rest| rest.starts_with('-'));
    (STATS.split_whitespace().any(opens_with) || opens_with("str")).then(|| block.text.clone())
}

fn deed_line(block: &Block) -> String {
    match block.label.as_ref().filter(|label| label.emphasised && label.sign.is_empty() && label.value.contains('.')) {
        Some(label) => format!("{}. {}", label.name, label.value),
        None if block.value().is_empty() => format!("{} …", block.text),
        None => block.text.clone(),
    }
}
