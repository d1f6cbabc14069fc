//! An actor's items as traits and actions, by way of a stat block's wording.

use hahmo_api::msg;
use hahmo_api::names::capitalised;

use super::actor::{modifier, proficiency};
use super::document::{Document, category, either, items, not_read, positive, whole, word};
use super::html;
use super::usage::{Attack, Part, Usage, distance, is_simple};
use crate::import::incoming::Entry;

const LISTS: [&str; 5] = ["traits", "actions", "bonus_actions", "reactions", "legendary_actions"];
/// The least that is taken for a stat block.
const HEAD: &str = "Monster\nMedium beast\nArmor Class 10\nHit Points 1\n";

pub fn read(actor: Document, carried: &[Document], entry: &mut Entry) {
    let mut block = HEAD.to_owned();
    let (mut spells, mut gear) = (Vec::new(), Vec::new());
    for &document in carried {
        let usage = Usage::of(document);
        match (document.sort(), name(document, &usage)) {
            ("spell", _) => spells.push(document.name()),
            ("equipment", _) if matches!(category(document), "light" | "medium" | "heavy" | "shield") => {}
            // It only repeats the number of uses.
            ("feat", _) if document.name() == "Legendary Actions" => {}
            ("feat" | "weapon", Some(name)) => {
                let list = match word(&usage.activation["type"]) {
                    "action" => "actions",
                    "bonus" => "bonus_actions",
                    "reaction" => "reactions",
                    "legendary" => "legendary_actions",
                    _ if document.sort() == "weapon" => "actions",
                    _ => "traits",
                };
                block.push_str(&format!("{list}\n{name}. {}\n", text(actor, document, &usage, entry)));
                if let Some((_, remark)) = document.name().split_once('(')
                    && !crate::pattern!(r"Recharge|Costs \d|\d/[Dd]ay").is_match(remark)
                {
                    not_read(entry, format!("({remark}"));
                }
            }
            _ => gear.push(document.name()),
        }
    }
    match crate::pasted_monster::read(&block) {
        Ok(read) => {
            LISTS.into_iter().for_each(|list| entry.set(list, read.cells.get(list).map_or("", String::as_str)));
            read.unused.iter().for_each(|line| not_read(entry, line));
        }
        Err(_) => not_read(entry, "items"),
    }
    if LISTS.iter().all(|list| !entry.get(list).contains("casts with")) {
        gear.extend(spells);
    }
    if !gear.is_empty() {
        not_read(entry, gear.join(", "));
    }
    let legendary_uses = positive(&actor.system["resources"]["legact"]["max"]);
    if let Some(uses) = legendary_uses.filter(|_| !entry.get("legendary_actions").is_empty()) {
        entry.set("legendary_uses", uses.to_string());
    }
}

pub fn title_case(text: &str) -> String {
    text.split_whitespace().map(capitalised).collect::<Vec<_>>().join(" ")
}

/// With its limits in brackets. A name that would not be seen as one gives nothing.
fn name(document: Document, usage: &Usage) -> Option<String> {
    let (bare, remark) = document.name().split_once('(').unwrap_or((document.name(), ""));
    let bare = title_case(&bare.replace(['.', ':'], " "));
    if !bare.starts_with(|c: char| c.is_ascii_uppercase()) || bare.len() > 40 || bare.split(' ').count() > 7 {
        return None;
    }
    let uses = &document.system["uses"];
    let recovery = items(&uses["recovery"]).first().copied().unwrap_or(uses);
    let recharge =
        if recovery["period"] == "recharge" { &recovery["formula"] } else { &document.system["recharge"]["value"] };
    let cost = positive(either(&usage.activation["value"], &usage.activation["cost"]));
    let limit = match (positive(recharge), positive(&uses["max"]), cost) {
        (Some(least), ..) => format!("Recharge {least}"),
        (_, Some(1), _) if either(&recovery["period"], &uses["per"]) == "sr" => "Recharges after a rest".to_owned(),
        (_, Some(count), _) => format!("{count}/day"),
        (.., Some(cost @ 2..)) if usage.activation["type"] == "legendary" => format!("Costs {cost}"),
        _ => String::new(),
    };
    Some(format!("{bare} ({} {limit})", html::one_line(&remark.replace(['(', ')'], ""))))
}

fn text(actor: Document, document: Document, usage: &Usage, entry: &mut Entry) -> String {
    // Foundry's own monsters have the rules in a secret section, and after it a retelling for the players.
    let has_secret = document.html().starts_with("<section") && document.html().contains("secret");
    let rules = document.html().rsplit_once("</section>").filter(|_| has_secret).map_or(document.html(), |it| it.0);
    let plain = html::plain(rules, actor.name());
    let mut text = String::new();
    for line in plain.lines().map(|line| line.trim_start_matches("- ")) {
        let lists_spells = crate::pattern!(r"(?i)^(cantrips|\d\w\w level|at will|\d/day)").is_match(line);
        text.extend([if lists_spells && !text.is_empty() { "\n" } else { " " }, line]);
    }
    let Some(attack) = &usage.attack else {
        if html::has_lookups(rules) {
            entry.notes.push(msg!("note-looked-up", name = document.name()));
        }
        return if plain.is_empty() { format!("{}.", html::one_line(document.name())) } else { text };
    };
    let ability = attack_modifier(actor, document, attack);
    let magic = whole(&document.system["magicalBonus"]).unwrap_or(0);
    let printed = crate::pattern!(r"([+-]\d\d?) to hit").captures(&text).and_then(|found| found[1].parse().ok());
    let to_hit: i64 =
        printed.unwrap_or(attack.bonus + if attack.is_flat { 0 } else { ability + magic + proficiency(actor) });
    let reach = match (attack.is_ranged, document.properties().contains(&"thr")) {
        (true, _) => format!("range {}", distance(document, true)),
        (false, true) => format!("reach {} or range {}", distance(document, false), distance(document, true)),
        (false, false) => format!("reach {}", distance(document, false)),
    };
    let sort = if text.contains("Spell Attack") || attack.ability == "spellcasting" { "Spell" } else { "Weapon" };
    let aim = format!("{sort} Attack: {to_hit:+} to hit, {reach}, one target.");
    if text.contains('@') {
        entry.notes.push(msg!("note-looked-up", name = document.name()));
    }
    if let Some((_, hit)) = text.split_once("Hit:").filter(|_| printed.is_some()) {
        return format!("{aim} Hit: {}", hit.trim_start());
    }
    let mut harms = Vec::new();
    for part in &usage.damage {
        match harm(part, if part.adds_modifier { ability + magic } else { 0 }) {
            Some(harm) => harms.push(harm),
            None => not_read(entry, format!("{}: {}", document.name(), part.shown())),
        }
    }
    format!("{aim} Hit: {}. {}", harms.join(" plus "), text.trim_start_matches(['.', ' ']))
}

fn attack_modifier(actor: Document, document: Document, attack: &Attack) -> i64 {
    let of = |ability: &str| modifier(actor, ability);
    match attack.ability {
        "" if document.properties().contains(&"fin") => of("str").max(of("dex")),
        "" => of(if attack.is_ranged { "dex" } else { "str" }),
        "spellcasting" => of(word(&actor.system["attributes"]["spellcasting"])),
        ability => of(ability),
    }
}

fn harm(part: &Part, bonus: i64) -> Option<String> {
    if !is_simple(&part.formula) || part.sort.is_empty() {
        return None;
    }
    let (dice, added) = part.formula.split_at(part.formula.find(['+', '-']).unwrap_or(part.formula.len()));
    let bonus = bonus + added.parse::<i64>().unwrap_or(0);
    let amount = match dice.parse::<i64>() {
        Ok(flat) => (flat + bonus).max(1).to_string(),
        // The average before the brackets is not read.
        Err(_) if bonus == 0 => format!("1 ({dice})"),
        Err(_) => format!("1 ({dice}{bonus:+})"),
    };
    Some(format!("{amount} {} damage", part.sort))
}
