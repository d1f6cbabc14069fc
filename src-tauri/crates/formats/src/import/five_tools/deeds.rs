//! A monster's traits and actions, laid out as a printed stat block for the reader of those.

use hahmo_api::msg;
use hahmo_api::tables::Kind;
use serde_json::Value;

use super::super::incoming::Entry;
use super::prose;
use super::record::Record;
use super::tags::plain;
use super::values::{each, number, pairs, text};
use crate::pasted_monster;

struct Section {
    property: &'static str,
    heading: &'static str,
    field: &'static str,
}

const SECTIONS: [Section; 5] = [
    Section { property: "trait", heading: "Traits", field: "traits" },
    Section { property: "action", heading: "Actions", field: "actions" },
    Section { property: "bonus", heading: "Bonus Actions", field: "bonus_actions" },
    Section { property: "reaction", heading: "Reactions", field: "reactions" },
    Section { property: "legendary", heading: "Legendary Actions", field: "legendary_actions" },
];
/// The least that passes for a stat block. Only the deeds are taken from the result.
const HEAD: &str = "Monster\nMedium creature\nArmor Class 10\nHit Points 10";
const SPELL_PROPERTIES: [&str; 9] =
    ["name", "type", "headerEntries", "will", "daily", "spells", "ability", "displayAs", "hidden"];

pub fn read(record: &Record, entry: &mut Entry) {
    let mut lines = vec![HEAD.to_owned()];
    for section in &SECTIONS {
        lines.push(section.heading.to_owned());
        let is_here = |casting: &&Value| casting["displayAs"].as_str().unwrap_or("trait") == section.property;
        let castings = each(record.get("spellcasting")).iter().filter(is_here);
        let castings = castings.map(|casting| (casting, spellcasting(record, casting)));
        let deeds = each(record.get(section.property)).iter().map(|deed| {
            let words = prose::one_line(deed.get("entries").or(deed.get("text")).unwrap_or(deed));
            (deed, words)
        });
        for (deed, words) in deeds.chain(castings) {
            let name = plain(&deed["name"]).replace([':', '|'], "");
            match printed_name(&name).filter(|_| !words.is_empty()) {
                Some(name) => lines.push(format!("{name}. {words}")),
                None => {
                    let name = if name.is_empty() { section.heading } else { &name };
                    entry.append(section.field, "\n", format!("{name}: | {}", words.replace(['\n', '|'], " ")));
                    entry.notes.push(msg!("note-text-only", name = name));
                }
            }
        }
    }
    match pasted_monster::read(&lines.join("\n")) {
        Ok(block) => {
            for section in &SECTIONS {
                let as_text = entry.cells.remove(section.field).unwrap_or_default();
                entry.set(section.field, block.cells.get(section.field).map_or("", String::as_str));
                entry.append(section.field, "\n", as_text);
            }
            block.unused.into_iter().for_each(|line| record.leave(line));
        }
        Err(_) => entry.faults.push(msg!("note-deeds-too-long")),
    }
    if let Some(uses) = record.parsed("legendaryActions", |uses| number(uses).filter(|uses| (0..=20).contains(uses))) {
        entry.set("legendary_uses", uses.to_string());
    }
}

/// The name in title case, if the reader of stat blocks will take it for one.
fn printed_name(name: &str) -> Option<String> {
    let (title, bracketed) = name.split_at(name.find('(').unwrap_or(name.len()));
    let words: Vec<_> = title.split_whitespace().collect();
    let raised = words.iter().enumerate().map(|(index, word)| {
        let stays = word.len() <= 4 && index > 0 && index + 1 < words.len();
        let mut word = word.replace('.', "");
        if let Some(first) = word.get_mut(..1).filter(|_| !stays) {
            first.make_ascii_uppercase();
        }
        word
    });
    let name = format!("{} {bracketed}", raised.collect::<Vec<_>>().join(" ")).trim().to_owned();
    (words.len() <= 7 && crate::pattern!(r"^[A-Z][^.:(]{0,39}(?: \([^)]*\))?$").is_match(&name)).then_some(name)
}

fn spellcasting(record: &Record, casting: &Value) -> String {
    for (name, _) in pairs(casting).filter(|(name, _)| !SPELL_PROPERTIES.contains(&name.as_str())) {
        record.leave(format!("spellcasting.{name}"));
    }
    let spells = |list: &Value| {
        let key = |spell: &Value| {
            let tagged = text(spell.get("entry").unwrap_or(spell));
            let named = crate::pattern!(r"\{@spell ([^|}]+)").captures(tagged).and_then(|found| found.get(1));
            record.find(Kind::Spell, named.map_or(tagged, |name| name.as_str()))
        };
        each(list).iter().filter_map(key).collect::<Vec<_>>().join(", ").replace('-', " ")
    };
    let mut lines = vec![prose::one_line(&casting["headerEntries"])];
    let mut add =
        |label: String, spells: String| lines.extend((!spells.is_empty()).then(|| format!("{label}: {spells}")));
    add("At will".to_owned(), spells(&casting["will"]));
    for (count, list) in pairs(&casting["daily"]) {
        match count.trim_end_matches('e').parse::<u8>() {
            Ok(count @ 1..=9) => add(format!("{count}/day each"), spells(list)),
            _ => record.leave(format!("spellcasting.daily.{count}")),
        }
    }
    let levels = &casting["spells"];
    add("Cantrips (at will)".to_owned(), spells(&levels["0"]["spells"]));
    // Slots are counted from the first level up, so a level without any needs its line too.
    let top = (1..=9_usize).rev().find(|level| !levels[level.to_string()].is_null()).unwrap_or(0);
    for level in 1..=top {
        let of_level = &levels[level.to_string()];
        let ending = ["st", "nd", "rd"].get(level - 1).unwrap_or(&"th");
        let slots = number(&of_level["slots"]).unwrap_or(0);
        lines.push(format!("{level}{ending} level ({slots} slots): {}", spells(&of_level["spells"])));
    }
    lines.join("\n")
}
