//! Spells.

use hahmo_api::Ability;
use hahmo_api::tables::Kind;
use serde_json::Value;

use super::codes::spelt;
use super::document::{Document, either, feet, not_read, positive, text, whole, word, words};
use super::html;
use super::usage::{Usage, is_simple};
use crate::import::incoming::Entry;

const SCHOOLS: [(&str, &str); 8] = [
    ("abj", "abjuration"),
    ("con", "conjuration"),
    ("div", "divination"),
    ("enc", "enchantment"),
    ("evo", "evocation"),
    ("ill", "illusion"),
    ("nec", "necromancy"),
    ("trs", "transmutation"),
];
/// Times and ranges that have no number.
const UNMEASURED: [(&str, &str); 10] = [
    ("inst", "Instant"),
    ("perm", "Permanent"),
    ("disp", "Until dispelled"),
    ("dstr", "Until dispelled or triggered"),
    ("spec", "Special"),
    ("special", "Special"),
    ("self", "Self"),
    ("touch", "Touch"),
    ("any", "Unlimited"),
    ("none", ""),
];
const SHAPES: [(&str, &str); 8] = [
    ("sphere", "radius"),
    ("radius", "radius"),
    ("circle", "radius"),
    ("cylinder", "cylinder"),
    ("cone", "cone"),
    ("cube", "cube"),
    ("square", "cube"),
    ("line", "line"),
];

pub fn read(document: Document) -> Entry {
    let system = document.system;
    let mut entry = document.entry(Kind::Spell);
    let usage = Usage::of(document);
    let school = word(&system["school"]);
    entry.set("level", text(&system["level"]));
    entry.set("school", spelt(&SCHOOLS, school).unwrap_or(school));
    let activation = usage.activation;
    entry.set("casting_time", measure(either(&activation["value"], &activation["cost"]), &activation["type"]));
    entry.append("casting_time", ", ", plain(&activation["condition"]));
    for field in ["range", "duration"] {
        let measured = measure(&system[field]["value"], &system[field]["units"]);
        let special = plain(&system[field]["special"]);
        entry.set(field, if measured == "Special" && !special.is_empty() { special } else { measured });
    }
    components(document, &mut entry);
    targets(&system["target"], &mut entry);
    effect(&usage, &mut entry);
    if let Some(class) = system["sourceClass"].as_str() {
        entry.set("lists", class);
    }
    entry
}

fn plain(value: &Value) -> String {
    html::one_line(&html::plain(word(value), ""))
}

fn measure(amount: &Value, unit: &Value) -> String {
    let amount = Some(text(amount)).filter(|amount| !matches!(amount.as_str(), "" | "0"));
    let amount = amount.as_deref().unwrap_or("1");
    let unit = match word(unit) {
        "" => return String::new(),
        unit @ ("ft" | "m" | "km") => return format!("{amount} {unit}"),
        "bonus" => "bonus action",
        "mi" => "mile",
        unit => unit,
    };
    match spelt(&UNMEASURED, unit) {
        Some(words) => words.to_owned(),
        // A formula of Foundry's own, which the description explains.
        None if amount.contains('@') => "Special".to_owned(),
        None => format!("{amount} {unit}{}", if amount == "1" { "" } else { "s" }),
    }
}

fn components(document: Document, entry: &mut Entry) {
    let mut flags = document.properties();
    flags.extend(words(&document.system["components"]));
    for (flag, letter) in [("vocal", "V"), ("somatic", "S"), ("material", "M")] {
        if flags.contains(&flag) {
            entry.append("components", ", ", letter);
        }
    }
    for flag in ["concentration", "ritual"].into_iter().filter(|flag| flags.contains(flag)) {
        entry.set(flag, "true");
    }
    let materials = &document.system["materials"];
    let described = plain(&materials["value"]);
    if !described.is_empty() {
        entry.append("components", " ", format!("({})", described.trim_end_matches('.')));
    }
    if let Some(cost) = positive(&materials["cost"]).filter(|_| materials["consumed"] == true) {
        entry.set("material_cost", cost.to_string());
    }
}

fn targets(target: &Value, entry: &mut Entry) {
    let (area, affected) = (either(&target["template"], target), either(&target["affects"], target));
    let size = feet(either(&area["size"], &area["value"]), &area["units"]);
    if let Some((size, shape)) = size.zip(spelt(&SHAPES, word(&area["type"])))
        && matches!(word(&area["units"]), "ft" | "m" | "")
    {
        entry.set("area", format!("{size} ft {shape}"));
    }
    if let Some(count @ 2..=100) = whole(either(&affected["count"], &affected["value"]))
        && matches!(word(&affected["type"]), "creature" | "ally" | "enemy" | "willing")
    {
        entry.set("targets", count.to_string());
    }
}

fn effect(usage: &Usage, entry: &mut Entry) {
    if let Some(attack) = &usage.attack {
        entry.set("attack", if attack.is_ranged { "ranged" } else { "melee" });
    }
    if Ability::parse(usage.save).is_some() {
        entry.set("save", usage.save);
    }
    let mut parts =
        usage.damage.iter().map(|part| ("damage", part)).chain(
            usage.healing.iter().map(|part| (if part.sort == "temphp" { "temporary" } else { "healing" }, part)),
        );
    if let Some((field, part)) = parts.next() {
        if is_simple(&part.formula) {
            entry.set(field, &part.formula);
            if field == "damage" {
                entry.set("damage_type", part.sort);
                let says_half = || crate::pattern!(r"(?i)half (as much|damage)").is_match(entry.get("description"));
                if !usage.save.is_empty() && usage.half.unwrap_or_else(says_half) {
                    entry.set("half", "true");
                }
            }
            if part.adds_modifier {
                entry.set("tags", "adds-modifier");
            }
            match entry.get("level") {
                _ if !part.scales => {}
                "0" => entry.set("scaling", "dice"),
                _ if is_simple(&part.step) => entry.set("upcast", &part.step),
                _ => not_read(entry, "scaling"),
            }
        } else {
            not_read(entry, part.shown());
        }
    }
    parts.for_each(|(_, part)| not_read(entry, part.shown()));
}
