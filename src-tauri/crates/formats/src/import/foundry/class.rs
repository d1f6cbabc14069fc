//! Classes and subclasses.

use hahmo_api::tables::Kind;
use hahmo_api::{Ability, msg};
use serde_json::{Value, json};

use super::advancement::{Advancer, advancements, title};
use super::codes::ABILITIES;
use super::document::{Document, Shelf, either, not_read, number, positive, text, word, words};
use super::{effects, origin, traits};
use crate::import::incoming::{Entry, Known};

const MAX_COLUMNS: usize = 50;
const LEVELS: std::ops::RangeInclusive<usize> = 1..=20;

pub fn class(document: Document, shelf: &Shelf) -> Entry {
    let system = document.system;
    let mut entry = document.entry(Kind::Class);
    entry.set("hit_die", text(either(&system["hd"]["denomination"], &system["hitDice"])));
    let levels = |sort: &str| {
        let steps = advancements(document, sort).into_iter();
        let mut levels: Vec<_> = steps.filter_map(|step| positive(&step["level"])).filter(|it| *it <= 20).collect();
        levels.sort_unstable();
        levels.dedup();
        levels.iter().map(i64::to_string).collect::<Vec<_>>()
    };
    entry.set("increases", levels("AbilityScoreImprovement").join(", "));
    entry.set("subclass_level", levels("Subclass").first().map_or("", String::as_str));
    let fixes_scores =
        |step: &&Value| ABILITIES.iter().any(|(key, _)| positive(&step["configuration"]["fixed"][*key]).is_some());
    for step in advancements(document, "AbilityScoreImprovement").into_iter().filter(fixes_scores) {
        not_read(&mut entry, title(step));
    }
    if advancements(document, "Trait").is_empty() {
        old_proficiencies(system, shelf.known, &mut entry);
    }
    levelled(document, shelf, &mut entry);

    let primary = &system["primaryAbility"];
    let abilities: Vec<_> = words(&primary["value"]).into_iter().filter(|it| Ability::parse(it).is_some()).collect();
    let priorities = abilities.join(if primary["all"] == false && abilities.len() == 2 { "/" } else { ", " });
    entry.set("priorities", if priorities.is_empty() { entry.get("spell_ability").to_owned() } else { priorities });
    entry
}

pub fn subclass(document: Document, shelf: &Shelf) -> Entry {
    let mut entry = document.entry(Kind::Subclass);
    entry.set("class", shelf.class_key(word(&document.system["classIdentifier"])));
    levelled(document, shelf, &mut entry);
    entry
}

fn levelled(document: Document, shelf: &Shelf, entry: &mut Entry) {
    let columns = scales(document, entry);
    origin::grants(document, Advancer::new(shelf, document.name(), Kind::Feature, Some(&columns)), entry);
    casting(&document.system["spellcasting"], &columns, entry);
}

/// Before advancements, saves and skills had fields, and armour and weapons stood only in the description.
fn old_proficiencies(system: &Value, known: &Known, entry: &mut Entry) {
    let coded = |family: &str, list: &Value| -> Vec<String> {
        words(list).iter().map(|code| format!("{family}:{code}")).collect()
    };
    let mut configuration = json!({ "grants": coded("saves", &system["saves"]) });
    if let Some(count) = positive(&system["skills"]["number"]) {
        let mut pool = coded("skills", &system["skills"]["choices"]);
        if pool.is_empty() {
            pool.push("skills:*".to_owned());
        }
        configuration["choices"] = json!([{ "count": count, "pool": pool }]);
    }
    for rule in traits::rules(&configuration, known, entry) {
        entry.add_rule(format!("{rule} if starting_class"));
    }
    let description = entry.get("description").to_lowercase().replace("armour", "armor");
    for (label, noun) in [("armor:", "armor"), ("weapons:", "weapon"), ("tools:", "tool")] {
        let line = description.lines().find_map(|line| line.trim_start_matches("- ").strip_prefix(label));
        let list = line.unwrap_or_default().replace("all armor", "light armor, medium armor, heavy armor");
        for name in list.split(',').map(|name| name.trim_matches([' ', '.'])).filter(|it| !matches!(*it, "" | "none")) {
            match traits::proficiency(name.split(" (").next().unwrap_or(name), known) {
                Some(key) => entry.add_rule(format!("give {noun} {key}")),
                None => entry.notes.push(msg!("note-text-only", name = name)),
            }
        }
    }
}

/// Writes the progression columns, and gives their names.
fn scales(document: Document, entry: &mut Entry) -> Vec<String> {
    let mut columns = Vec::new();
    for step in advancements(document, "ScaleValue") {
        let configuration = &step["configuration"];
        let name = effects::column(word(either(&configuration["identifier"], &step["title"])));
        let given = |level: usize| number(&configuration["scale"][level.to_string()]["value"]);
        let is_usable = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.is_ascii()
            && LEVELS.filter_map(given).count() > 0;
        if !is_usable || columns.len() >= MAX_COLUMNS || columns.contains(&name) {
            not_read(entry, title(step));
            continue;
        }
        let mut value = 0.0;
        add_column(entry, &name, |level| {
            value = given(level).unwrap_or(value);
            value
        });
        columns.push(name);
    }
    columns
}

fn add_column(entry: &mut Entry, name: &str, mut at_level: impl FnMut(usize) -> f64) {
    let cells: Vec<_> = LEVELS.map(|level| at_level(level).to_string()).collect();
    entry.append("progression", "\n", format!("{name}: {}", cells.join(", ")));
}

fn casting(spellcasting: &Value, columns: &[String], entry: &mut Entry) {
    let progression = word(either(&spellcasting["progression"], spellcasting));
    let (caster, divisor) = match progression {
        "" | "none" => return,
        "full" => ("1", 1),
        "half" | "artificer" => ("1/2", 2),
        "third" => ("1/3", 3),
        "pact" => ("pact", 1),
        other => return not_read(entry, format!("spellcasting: {other}")),
    };
    let ability = word(&spellcasting["ability"]);
    if Ability::parse(ability).is_none() {
        return not_read(entry, "spellcasting");
    }
    entry.set("caster", caster);
    entry.set("spell_ability", ability);
    let rounds_up = progression == "artificer";
    if rounds_up {
        entry.set("caster_rounding", "up");
    }
    if caster == "pact" {
        pact_slots(entry);
    }
    let column = |words: &[&str]| columns.iter().find(|name| words.iter().all(|word| name.contains(word)));
    if let Some(cantrips) = column(&["cantrip"]) {
        entry.add_rule(format!("choose {cantrips} spell where cantrip"));
    }
    // It has a slot from the level that divides its share, or from the first if it rounds up.
    let at = if divisor > 1 && !rounds_up { format!("at {divisor}: ") } else { String::new() };
    let prepared = effects::formula(word(&spellcasting["preparation"]["formula"]), Some(columns))
        .or_else(|| column(&["prepared"]).cloned());
    entry.add_rule(match (prepared, column(&["spell", "known"])) {
        (None, Some(count)) => format!("{at}choose {count} spell where not cantrip"),
        (prepared, _) => {
            let usual = || format!("{} + floor(class_level / {divisor})", ability.to_uppercase());
            format!("{at}choose (max(1, {})) spell where not cantrip as prepared", prepared.unwrap_or_else(usual))
        }
    });
    entry.notes.push(msg!("note-draws-all-spells"));
}

/// Foundry has these in its code, and not in the class.
fn pact_slots(entry: &mut Entry) {
    for slot in 1..=5 {
        add_column(entry, &format!("slots_{slot}"), |level| match level {
            _ if level.div_ceil(2).min(5) != slot => 0.0,
            1 => 1.0,
            2..=10 => 2.0,
            11..=16 => 3.0,
            _ => 4.0,
        });
    }
}
