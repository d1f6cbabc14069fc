//! Plain and magic items.

use hahmo_api::names::slug;
use hahmo_api::tables::Kind;

use super::super::incoming::Entry;
use super::record::Record;
use super::tags::plain;
use super::values::{ability, bare, decode, each, holds, number, pairs, text, whole};
use super::{grants, prose};

const TYPE_TAGS: [(&str, &str); 15] = [
    ("M", "melee"),
    ("R", "ranged"),
    ("LA", "light"),
    ("MA", "medium"),
    ("HA", "heavy"),
    ("A", "ammo"),
    ("AF", "ammo"),
    ("AT", "artisan"),
    ("GS", "gaming-set"),
    ("INS", "instrument"),
    ("P", "potion, consumable"),
    ("SC", "scroll, consumable"),
    ("RG", "ring"),
    ("RD", "rod"),
    ("WD", "wand"),
];
const PROPERTIES: [(&str, &str); 11] = [
    ("A", "ammunition"),
    ("AF", "ammunition"),
    ("F", "finesse"),
    ("H", "heavy"),
    ("L", "light"),
    ("LD", "loading"),
    ("R", "reach"),
    ("S", "special"),
    ("T", "thrown"),
    ("2H", "two-handed"),
    ("V", "versatile"),
];
const FLAG_TAGS: [(&str, &str); 3] = [("wondrous", "wondrous"), ("staff", "staff"), ("curse", "cursed")];
const DAMAGE_TYPES: [(&str, &str); 13] = [
    ("A", "acid"),
    ("B", "bludgeoning"),
    ("C", "cold"),
    ("F", "fire"),
    ("O", "force"),
    ("L", "lightning"),
    ("N", "necrotic"),
    ("P", "piercing"),
    ("I", "poison"),
    ("Y", "psychic"),
    ("R", "radiant"),
    ("S", "slashing"),
    ("T", "thunder"),
];
const RARITIES: [&str; 7] = ["common", "uncommon", "rare", "very-rare", "legendary", "artifact", "varies"];
const BONUSES: [(&str, &str); 4] = [
    ("bonusSavingThrow", "saves"),
    ("bonusAbilityCheck", "checks"),
    ("bonusSpellAttack", "spell_attack"),
    ("bonusSpellSaveDc", "spell_dc"),
];
const RECHARGES: [(&str, &str); 5] =
    [("dawn", "day"), ("dusk", "day"), ("midnight", "day"), ("restLong", "long"), ("restShort", "short")];
/// A magic item takes these from its base.
const OF_THE_BASE: &str = "weaponCategory property dmg1 dmg2 dmgType range mastery ac strength stealth dexterityMax";

pub fn read(record: &Record, entry: &mut Entry) {
    record.pass_over("weapon armor axe bow club crossbow dagger hammer mace net spear sword polearm ammoType");
    record.describe(entry);
    entry.append("description", "\n", prose::paragraphs(record.get("additionalEntries")));
    if holds(&record.value["entries"], &|words| text(words).contains("{#itemEntry")) {
        record.leave("itemEntry");
    }
    for (property, field, divisor) in [("value", "cost", 100.0), ("weight", "pounds", 1.0)] {
        if let Some(amount) = record.parsed(property, |it| it.as_f64().or(text(it).parse().ok())) {
            entry.set(field, (amount / divisor).to_string());
        }
    }
    let code = bare(record.text("type"));
    let is_magic = magic(record, entry);
    let is_weapon = matches!(code, "M" | "R") || record.value["dmg1"].is_string();
    let is_armor = matches!(code, "LA" | "MA" | "HA" | "S");
    if is_magic && (is_weapon || is_armor) {
        enchantment(record, entry, code, is_armor);
    } else {
        tag(entry, decode(&TYPE_TAGS, code).or(is_weapon.then_some("melee")).unwrap_or_default());
        if is_armor {
            armor(record, entry, code);
        } else if is_weapon {
            weapon(record, entry);
        }
    }
    for (property, word) in FLAG_TAGS {
        if *record.get(property) == true {
            tag(entry, word);
        }
    }
    rules(record, entry, is_magic && is_armor);
}

/// A magic weapon or armour lies on a plain one: the one that it names, or else any of its sort.
fn enchantment(record: &Record, entry: &mut Entry, code: &str, is_armor: bool) {
    let base = bare(record.text("baseItem"));
    if !base.is_empty() && record.find(Kind::Item, base).is_some() {
        record.pass_over(OF_THE_BASE);
        entry.set("base", record.brew.key(Kind::Item, base));
    } else if code == "S" {
        entry.set("base", "shield");
    } else {
        entry.set("base", if is_armor { "armor" } else { "weapon" });
        let sort = if is_armor || code == "R" { decode(&TYPE_TAGS, code) } else { Some("melee") };
        entry.append("base", " and ", sort.unwrap_or_default());
        if let category @ ("simple" | "martial") = record.text("weaponCategory") {
            entry.append("base", " and ", category);
        }
    }
    let plus = record.parsed(if is_armor { "bonusAc" } else { "bonusWeapon" }, |plus| whole(plus, 0, 10));
    entry.set("plus", plus.unwrap_or_default());
    tag(entry, if is_armor { "magic-armor" } else { "magic-weapon" });
}

fn tag(entry: &mut Entry, word: &str) {
    entry.append("tags", ", ", word);
}

fn magic(record: &Record, entry: &mut Entry) -> bool {
    let rarity = slug(record.text("rarity"));
    let is_magic = RARITIES.contains(&rarity.as_str());
    if is_magic {
        entry.set("rarity", &rarity);
    } else if !matches!(rarity.as_str(), "" | "none" | "unknown") {
        record.leave("rarity");
    }
    let attunement = record.get("reqAttune");
    if *attunement == true || (attunement.is_string() && attunement != "optional") {
        entry.set("attunement", "true");
        let by = plain(attunement);
        entry.set("attuned_by", if by.eq_ignore_ascii_case("yes") { "" } else { by.trim_start_matches("by ") });
    }
    is_magic
}

fn weapon(record: &Record, entry: &mut Entry) {
    entry.set("type", "weapon");
    tag(entry, &slug(record.text("weaponCategory")));
    for (property, field) in [("dmg1", "damage"), ("dmg2", "versatile")] {
        let is_dice = |dice: &String| crate::pattern!(r"^\d{1,3}(?:d\d{1,3})?(?:[+-]\d{1,3})?$").is_match(dice);
        let dice = record.parsed(property, |dice| Some(plain(dice).replace(' ', "")).filter(is_dice));
        entry.set(field, dice.unwrap_or_default());
    }
    entry.set("damage_type", record.parsed("dmgType", |code| decode(&DAMAGE_TYPES, text(code))).unwrap_or_default());
    entry.set("range", record.parsed("range", |feet| Some(format!("{} ft", plain(feet)))).unwrap_or_default());
    let mut hands = "one-handed";
    for property in each(record.get("property")) {
        let code = bare(text(property.get("uid").unwrap_or(property)));
        match decode(&PROPERTIES, code) {
            Some(word @ "two-handed") => hands = word,
            Some(word) => tag(entry, word),
            None => record.leave(format!("property {code}")),
        }
    }
    tag(entry, hands);
    let mastery = record.parsed("mastery", |list| record.brew.find(Kind::Action, bare(text(&list[0]))));
    entry.set("mastery", mastery.unwrap_or_default());
}

fn armor(record: &Record, entry: &mut Entry, code: &str) {
    entry.set("type", if code == "S" { "shield" } else { "armor" });
    entry.set("max_dex", decode(&[("MA", "2"), ("HA", "0")], code).unwrap_or_default());
    for (property, field) in [("ac", "armor_class"), ("dexterityMax", "max_dex"), ("strength", "min_strength")] {
        entry.set(field, record.parsed(property, |value| whole(value, 0, 30)).unwrap_or_default());
    }
    if *record.get("stealth") == true {
        tag(entry, "noisy");
    }
}

fn rules(record: &Record, entry: &mut Entry, has_armor_plus: bool) {
    // Whoever carries a potion has not drunk it.
    if entry.get("tags").contains("consumable") {
        return;
    }
    for (property, target) in BONUSES.into_iter().chain((!has_armor_plus).then_some(("bonusAc", "armor_class"))) {
        grants::add_all(entry, record.parsed(property, number).map(|bonus| format!("add {bonus} to {target}")));
    }
    grants::add_all(entry, grants::defences(record));
    let scores = record.get("ability");
    for (name, value) in pairs(scores).filter(|(name, _)| *name != "static") {
        match ability(name).zip(number(value)) {
            Some((key, bonus)) => entry.add_rule(format!("add {bonus} to {key}")),
            None => record.leave(format!("ability.{name}")),
        }
    }
    for (name, value) in pairs(&scores["static"]) {
        grants::add_all(entry, ability(name).zip(number(value)).map(|(key, score)| format!("set {key} to {score}")));
    }
    let period = decode(&RECHARGES, text(&record.value["recharge"]));
    if let Some((charges, period)) = number(&record.value["charges"]).zip(period) {
        record.pass_over("charges recharge");
        entry.add_rule(format!("set uses to {charges} per {period}"));
    }
}
