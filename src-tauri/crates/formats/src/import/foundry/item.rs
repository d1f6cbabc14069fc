//! An item: its price and weight, and its magic.

use hahmo_api::msg;
use hahmo_api::tables::Kind;

use super::arms::{armor, weapon};
use super::codes::spelt;
use super::document::{Document, category, either, not_read, number, positive, whole, word};
use super::effects;
use super::usage::Usage;
use crate::import::incoming::{Entry, Known};

pub const SORTS: [&str; 7] = ["weapon", "equipment", "consumable", "tool", "loot", "container", "backpack"];
const COPPERS: [(&str, f64); 4] = [("cp", 1.0), ("sp", 10.0), ("ep", 50.0), ("pp", 1000.0)];
const RARITIES: [(&str, &str); 6] = [
    ("common", "common"),
    ("uncommon", "uncommon"),
    ("rare", "rare"),
    ("veryrare", "very-rare"),
    ("legendary", "legendary"),
    ("artifact", "artifact"),
];
/// Foundry runs the words of a base item's name together.
const BASES: [(&str, &str); 10] = [
    ("lighthammer", "light-hammer"),
    ("lightcrossbow", "crossbow-light"),
    ("handcrossbow", "crossbow-hand"),
    ("heavycrossbow", "crossbow-heavy"),
    ("warpick", "war-pick"),
    ("studded", "studded-leather-armor"),
    ("chainshirt", "chain-shirt"),
    ("scalemail", "scale-mail"),
    ("ringmail", "ring-mail"),
    ("chainmail", "chain-mail"),
];

pub fn read(document: Document, known: &Known) -> Entry {
    let mut entry = document.entry(Kind::Item);
    measures(document, &mut entry);
    let is_magic = magic(document, &mut entry);
    let is_weapon = document.sort() == "weapon";
    let is_armor = matches!(category(document), "light" | "medium" | "heavy" | "shield");
    let system = document.system;
    let usage = Usage::of(document);
    let enchantment = whole(either(&system["magicalBonus"], &system["armor"]["magicalBonus"])).unwrap_or(0);
    let to_hit = usage.attack.as_ref().filter(|attack| !attack.is_flat).map_or(0, |attack| attack.bonus);
    // The old fields have an armour's bonus within its armour class, where it cannot be told from the base's.
    let hides_bonus = is_armor && system["armor"]["magicalBonus"].is_null();
    let plus = if hides_bonus { bonus_in_name(document) } else { Some(enchantment + to_hit) };
    let base = base(document, known).filter(|_| is_magic && (is_weapon || is_armor));

    if let (Some(base), Some(plus @ 0..=10)) = (base, plus) {
        entry.set("base", base);
        if plus > 0 {
            entry.set("plus", plus.to_string());
        }
        entry.notes.push(msg!("note-numbers-of-base", name = base));
    } else if is_weapon {
        weapon(document, &usage, known, &mut entry);
        let key = known.key_or_slug(Kind::Item, document.name());
        for (bonus, target) in [(enchantment + to_hit, "to_hit"), (enchantment, "damage")] {
            if bonus != 0 && key.starts_with(char::is_alphabetic) {
                entry.add_rule(format!("add {bonus} to {target}({key})"));
            } else if bonus != 0 {
                not_read(&mut entry, format!("{target} {bonus:+}"));
            }
        }
    } else if is_armor {
        armor(document, enchantment, &mut entry);
    } else if !usage.damage.is_empty() || usage.healing.is_some() || enchantment != 0 {
        entry.notes.push(msg!("note-text-only", name = document.name()));
    }
    if is_weapon {
        usage.damage.iter().skip(1).for_each(|part| not_read(&mut entry, part.shown()));
    }
    if is_magic {
        let sort = match category(document) {
            _ if is_weapon => "magic-weapon",
            _ if is_armor => "magic-armor",
            sort @ ("potion" | "scroll" | "ring" | "rod" | "wand") => sort,
            _ => "wondrous",
        };
        entry.append("tags", ", ", sort);
        if matches!(category(document), "potion" | "scroll" | "ammo" | "poison" | "food") {
            entry.append("tags", ", ", "consumable");
        }
    }
    effects::apply(document, None, &mut entry);
    entry
}

fn measures(document: Document, entry: &mut Entry) {
    let (price, weight) = (&document.system["price"], &document.system["weight"]);
    let coppers = COPPERS.iter().find(|(coin, _)| *coin == word(&price["denomination"])).map_or(100.0, |coin| coin.1);
    let pounds = match word(&weight["units"]) {
        "kg" => 2.2,
        "tn" => 2000.0,
        _ => 1.0,
    };
    for (field, value, scale) in [("cost", price, coppers / 100.0), ("pounds", weight, pounds)] {
        let value = either(&value["value"], value);
        match number(value) {
            Some(amount) if amount > 0.0 => entry.set(field, ((amount * scale * 1e4).round() / 1e4).to_string()),
            None if !word(value).is_empty() => not_read(entry, format!("{field}: {}", word(value))),
            _ => {}
        }
    }
}

/// Sets its rarity and attunement, and tells whether it is magic.
fn magic(document: Document, entry: &mut Entry) -> bool {
    let attunement = &document.system["attunement"];
    let needs_attunement = attunement == "required" || positive(attunement).is_some();
    if needs_attunement {
        entry.set("attunement", "true");
    }
    let written = word(&document.system["rarity"]);
    let Some(rarity) = spelt(&RARITIES, &written.to_lowercase().replace(' ', "")) else {
        if !written.is_empty() {
            not_read(entry, format!("rarity: {written}"));
        }
        return false;
    };
    // Old versions call every plain item common, and in Hahmo any rarity means magic.
    let is_magic = rarity != "common"
        || needs_attunement
        || document.properties().contains(&"mgc")
        || matches!(category(document), "potion" | "scroll" | "wand" | "rod");
    if is_magic {
        entry.set("rarity", rarity);
    } else if document.system["price"].is_object() {
        not_read(entry, "rarity: common");
    }
    is_magic
}

fn bonus_in_name(document: Document) -> Option<i64> {
    let bonus = crate::pattern!(r"\+(\d)\b").captures(document.name()).and_then(|found| found[1].parse().ok());
    // New versions have the field even when it is empty, and so hide nothing.
    bonus.or(document.system["armor"].get("magicalBonus").map(|_| 0))
}

fn base<'k>(document: Document, known: &'k Known) -> Option<&'k str> {
    let code = word(either(&document.system["type"]["baseItem"], &document.system["baseItem"]));
    let name = spelt(&BASES, code).unwrap_or(code).replace("halfplate", "half-plate");
    let key = known.key(Kind::Item, &name).or_else(|| known.key(Kind::Item, &format!("{name}-armor")));
    key.filter(|_| !code.is_empty())
}
