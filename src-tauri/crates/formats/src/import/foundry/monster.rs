//! A non-player actor as a monster. Foundry stores ranks and scores, and works the bonuses out.

use hahmo_api::tables::Kind;
use hahmo_api::{Ability, Keyed};
use serde_json::Value;

use super::actor::{modifier, proficiency};
use super::codes::{SKILLS, spelt};
use super::document::{Document, category, either, feet, items, not_read, number, positive, text, whole, word, words};
use super::traits::{LANGUAGES, MOVEMENTS, SENSES, SIZES};
use super::{html, monster_deeds};
use crate::import::incoming::Entry;

const DEFENCES: [(&str, &str); 4] =
    [("dv", "vulnerabilities"), ("dr", "resistances"), ("di", "immunities"), ("ci", "condition_immunities")];
const PHYSICAL: [&str; 3] = ["bludgeoning", "piercing", "slashing"];

pub fn read(actor: Document) -> Entry {
    let (details, attributes) = (&actor.system["details"], &actor.system["attributes"]);
    let carried: Vec<_> = items(&actor.whole["items"]).into_iter().map(|it| Document::new(actor.number, it)).collect();
    let mut entry = Entry::new(Kind::Monster, actor.number, actor.name());
    entry.set("description", html::plain(word(&details["biography"]["value"]), actor.name()));
    let rating = text(&details["cr"]);
    entry.set("cr", spelt(&[("0.125", "1/8"), ("0.25", "1/4"), ("0.5", "1/2")], &rating).unwrap_or(&rating));
    entry.set("size", spelt(&SIZES, word(&actor.system["traits"]["size"])).unwrap_or_default());
    let sort = &details["type"];
    entry.set("type", word(if sort["value"] == "custom" { &sort["custom"] } else { either(&sort["value"], sort) }));
    entry.set("subtype", word(&sort["subtype"]).to_lowercase());
    entry.set("alignment", word(&details["alignment"]).to_lowercase());
    if let Some(hit_points) = positive(&attributes["hp"]["max"]) {
        entry.set("hit_points", hit_points.to_string());
    }
    let hit_dice = word(&attributes["hp"]["formula"]).replace(' ', "");
    if crate::pattern!(r"^\d+d\d+([+-]\d+)?$").is_match(&hit_dice) {
        entry.set("hit_dice", hit_dice);
    } else if !hit_dice.is_empty() {
        not_read(&mut entry, hit_dice);
    }
    armor_class(actor, &carried, &mut entry);
    checks(actor, &mut entry);
    distances(attributes, &mut entry);
    lists(&actor.system["traits"], &mut entry);
    monster_deeds::read(actor, &carried, &mut entry);
    entry
}

fn armor_class(actor: Document, carried: &[Document], entry: &mut Entry) {
    let (armor, dexterity) = (&actor.system["attributes"]["ac"], modifier(actor, "dex"));
    let worn = |sorts: &[&str]| {
        carried.iter().copied().find(|it| it.system["equipped"] == true && sorts.contains(&category(*it)))
    };
    let value = |piece: Document| -> i64 {
        ["value", "magicalBonus"].iter().filter_map(|field| whole(&piece.system["armor"][*field])).sum()
    };
    let (suit, shield) = (worn(&["light", "medium", "heavy"]), worn(&["shield"]));
    let (flat, method) = (whole(either(&armor["flat"], &armor["value"])), word(&armor["calc"]));
    let base = match (method, flat, suit) {
        ("flat" | "", Some(flat), _) => return entry.set("armor_class", flat.to_string()),
        ("natural", Some(flat), _) => flat,
        ("mage" | "draconic", ..) => 13 + dexterity,
        ("default" | "", _, Some(suit)) if category(suit) == "heavy" => value(suit),
        ("default" | "", _, Some(suit)) => {
            value(suit) + dexterity.min(whole(&suit.system["armor"]["dex"]).unwrap_or(99))
        }
        ("default" | "", ..) => 10 + dexterity,
        _ => return not_read(entry, format!("ac: {method}")),
    };
    entry.set("armor_class", (base + shield.map_or(0, value)).to_string());
    for piece in suit.into_iter().chain(shield) {
        entry.append("armor", ", ", piece.name().to_lowercase());
    }
}

fn checks(actor: Document, entry: &mut Entry) {
    let bonus = |ability: &str, rank: &Value, extra: &Value| {
        let (rank, extra) = (number(rank).unwrap_or(0.0), whole(extra).unwrap_or(0));
        let trained = (rank * proficiency(actor) as f64) as i64;
        (trained != 0 || extra != 0).then(|| modifier(actor, ability) + trained + extra)
    };
    for &key in Ability::KEYS {
        let ability = &actor.system["abilities"][key];
        if let Some(score) = whole(&ability["value"]) {
            entry.set(key, score.max(1).to_string());
        }
        if let Some(bonus) = bonus(key, &ability["proficient"], &ability["bonuses"]["save"]) {
            entry.append("saves", ", ", format!("{key} {bonus:+}"));
        }
    }
    for (code, name) in SKILLS {
        let skill = &actor.system["skills"][code];
        if let Some(bonus) = bonus(word(&skill["ability"]), &skill["value"], &skill["bonuses"]["check"]) {
            entry.append("skills", ", ", format!("{} {bonus:+}", name.to_lowercase()));
        }
    }
}

fn distances(attributes: &Value, entry: &mut Entry) {
    let (movement, senses) = (&attributes["movement"], &attributes["senses"]);
    if movement.is_object() {
        entry.set("speed", format!("{} ft", feet(&movement["walk"], &movement["units"]).unwrap_or(0)));
    }
    for way in MOVEMENTS {
        if let Some(speed) = feet(&movement[way], &movement["units"]) {
            entry.append("speed", ", ", format!("{way} {speed} ft"));
        }
    }
    if movement["hover"] == true {
        entry.append("speed", ", ", "hover");
    }
    for sense in SENSES {
        if let Some(range) = feet(either(&senses["ranges"][sense], &senses[sense]), &senses["units"]) {
            entry.append("senses", ", ", format!("{sense} {range} ft"));
        }
    }
    if !word(&senses["special"]).is_empty() {
        not_read(entry, word(&senses["special"]));
    }
}

fn lists(traits: &Value, entry: &mut Entry) {
    for (code, field) in DEFENCES {
        let is_bypassed = !words(&traits[code]["bypasses"]).is_empty();
        let all = words(&traits[code]["value"]);
        let (at_times, always): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|sort| *sort == "physical" || (is_bypassed && PHYSICAL.contains(sort)));
        entry.set(field, always.join(", ").replace("exhaustion", "exhausted"));
        if !at_times.is_empty() {
            let sorts = at_times.join(", ").replace("physical", &PHYSICAL.join(", "));
            entry.append(field, "; ", format!("{sorts} from nonmagical attacks"));
        }
        entry.append(field, if code == "ci" { ", " } else { "; " }, word(&traits[code]["custom"]).to_lowercase());
    }
    for code in words(&traits["languages"]["value"]) {
        entry.append("languages", ", ", monster_deeds::title_case(spelt(&LANGUAGES, code).unwrap_or(code)));
    }
    entry.append("languages", ", ", word(&traits["languages"]["custom"]).replace(';', ","));
}
