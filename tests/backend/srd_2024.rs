//! The bundled rules beside other people's transcription of SRD 5.2.1.

use std::collections::BTreeSet;

use hahmo_api::{Character, ProficiencyKind, SpellMode};
use hahmo_tests::*;

use crate::srd::{check_skills_saves_and_hit_die, from_class, set};

/// Neither species nor background brings a spell or a speed, and no feat is drawn.
const PLAIN: &str = "preset=book2024 race=dwarf background=soldier feats.chance=0";

fn table(name: &str) -> Vec<Value> {
    let rows = items(&read_json(reference(&format!("reference/srd52/{name}.json")))).to_vec();
    assert!(!rows.is_empty(), "{name}");
    rows
}

fn app() -> App {
    let app = App::fresh();
    app.set("edition=2024");
    app
}

/// Without what is in parentheses, or the option after a colon. None for a placeholder.
fn feature_name(name: &str) -> Option<String> {
    let name = name.split(['(', ':']).next().unwrap().trim().to_lowercase().replace('’', "'");
    (name != "subclass feature").then_some(name)
}

fn has(it: &Character, key: &str) -> u64 {
    it.features.iter().any(|feature| *feature.entry.key == *key).into()
}

/// The cantrips and the prepared spells that the class's own table gives.
fn spell_counts(it: &Character) -> [u64; 2] {
    let own = || it.spells.iter().filter(|spell| spell.class.is_some());
    let cantrips = own().filter(|spell| spell.level == 0 && spell.mode == SpellMode::Known).count() as u64;
    let extra = [("thaumaturge", 1), ("magician", 1), ("blessed-warrior", 2), ("druidic-warrior", 2)];
    let extra: u64 = extra.iter().map(|(key, count)| count * has(it, key)).sum();
    let prepared = own().filter(|spell| spell.mode == SpellMode::Prepared).count() as u64;
    [cantrips - extra - 3 * has(it, "pact-of-the-tome"), prepared]
}

/// Where a column of the class's table shows on the sheet.
fn column(it: &Character, name: &str) -> Value {
    let uses = |key: &str| json!(it.resource(key).map_or(0, |resource| resource.uses));
    let rider = |key: &str| {
        let mut riders = it.attacks.iter().flat_map(|attack| &attack.riders);
        riders.find(|rider| *rider.key == *key).unwrap().damage.clone()
    };
    let faces = |dice: &str| {
        let after = dice.split('d').skip(1).map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next().unwrap());
        json!(after.filter_map(|faces| faces.parse::<u8>().ok()).max())
    };
    match name {
        "rages" => uses("rage"),
        "second_wind" => uses("second-wind"),
        "wild_shape" => uses("wild-shape"),
        "focus_points" => uses("monks-focus"),
        "sorcery_points" => uses("font-of-magic"),
        "favored_enemy" => uses("hunters-mark"),
        "channel_divinity" => uses(&format!("channel-divinity-{}", it.classes[0].entry.key)),
        "weapon_mastery" => json!(it.masteries.len()),
        "unarmored_movement" => json!(it.speed - 30),
        "sneak_attack" => json!(rider("sneak-attack-damage")),
        "rage_damage" => json!(rider("rage-damage").parse::<u8>().unwrap()),
        "martial_arts" => {
            faces(&it.attacks.iter().find(|it| &*it.entry.key == "unarmed-strike").unwrap().effect.damage)
        }
        "bardic_die" => {
            faces(&it.features.iter().find(|it| &*it.entry.key == "bardic-inspiration").unwrap().entry.description)
        }
        "eldritch_invocations" => {
            json!(it.features.iter().filter(|it| it.chosen && !it.entry.key.starts_with("fiendish-resilience")).count())
        }
        _ => panic!("nothing shows {name}"),
    }
}

#[test]
#[ignore = "needs the reference folder"]
fn every_class_agrees_at_every_level() {
    let (app, levels, subclasses) = (app(), table("levels"), table("subclasses"));
    // The reference does not list what a feature is made of.
    let parts = ["flurry of blows", "patient defense", "step of the wind"];
    let mut faults = BTreeSet::new();
    for expected in &levels {
        let (class, level) = (text(&expected["class"]), expected["level"].as_u64().unwrap());
        let it = app.character(&format!("{PLAIN} class={class}:{level} seed={level}"));
        let slots = if class == "warlock" { it.pact_slots } else { it.spell_slots };
        let increases = it.features.iter().filter(|feature| feature.entry.key.starts_with("ability-score")).count();
        let [cantrips, prepared] = spell_counts(&it);
        let numbers = |fields: [&str; 4]| fields.map(|field| expected[field].as_u64().unwrap_or(0));
        assert_eq!(
            [it.proficiency_bonus as u64, increases as u64, cantrips, prepared],
            numbers(["prof_bonus", "asi_total", "cantrips_known", "spells_prepared"]),
            "{class} {level}"
        );
        assert_eq!(json!(slots), expected["slots"], "{class} {level}");
        for (name, value) in expected["class_specific"].as_object().unwrap() {
            assert_eq!(&column(&it, name), value, "{name} of {class} {level}");
        }

        let subclass = subclasses.iter().find(|it| it["class"] == class).unwrap();
        let reached = levels.iter().filter(|it| it["class"] == class && it["level"].as_u64() <= Some(level));
        let granted = reached.clone().flat_map(|it| items_if_any(&subclass["spells"][it["level"].to_string()]));
        for key in granted.map(text) {
            let is_ready = it.spells.iter().any(|spell| *spell.entry.key == *key && spell.mode == SpellMode::Always);
            assert!(is_ready, "{class} {level} lacks {key}");
        }
        let lists = reached.flat_map(|it| [&it["features"], &subclass["features"][it["level"].to_string()]]);
        let wanted: BTreeSet<_> = lists.flat_map(items_if_any).filter_map(|name| feature_name(text(name))).collect();
        let of_class = it.features.iter().filter(|feature| feature.class.is_some());
        let shown: BTreeSet<_> = of_class.clone().filter_map(|feature| feature_name(&feature.entry.name)).collect();
        let given = of_class.filter(|it| !it.chosen).filter_map(|it| feature_name(&it.entry.name));
        let given: BTreeSet<_> = given.filter(|name| !parts.contains(&name.as_str())).collect();
        faults.extend(wanted.difference(&shown).map(|name| format!("{class} lacks {name}")));
        faults.extend(given.difference(&wanted).map(|name| format!("{class} has {name}")));
    }
    assert_eq!(faults, BTreeSet::new());
}

#[test]
#[ignore = "needs the reference folder"]
fn every_class_has_its_saves_and_proficiencies() {
    let (app, weapons) = (app(), table("weapons"));
    app.add("class", json!({ "name": "Nobody" }));
    app.add("background", json!({ "name": "Nowhere", "rules": "give feat alert" }));
    // An order brings proficiencies of its own.
    for order in ["protector-2024", "warden-2024"] {
        app.act("feature", order, "disable");
    }
    // Hahmo names each weapon where the book says "martial weapons that are light".
    let spelt_out = |group: String| -> Vec<String> {
        let Some(property) = group.strip_prefix("martial-").and_then(|rest| rest.strip_suffix("-weapons")) else {
            return vec![group];
        };
        let fitting =
            weapons.iter().filter(|it| it["category"] == "martial" && set(&it["properties"]).contains(property));
        fitting.map(|weapon| format!("{}s", text(&weapon["id"]))).collect()
    };
    for class in table("classes") {
        let key = text(&class["id"]);
        for (classes, expected) in [(format!("{key}:1"), &class), (format!("nobody:1,{key}:1"), &class["multiclass"])] {
            let it =
                app.character(&format!("{PLAIN} background=nowhere class={classes} multiclass.prerequisites=false"));
            for (kind, field) in [(ProficiencyKind::Armor, "armor"), (ProficiencyKind::Weapon, "weapons")] {
                let keys: BTreeSet<_> = from_class(&it, kind).into_iter().collect();
                let wanted: BTreeSet<_> =
                    set(&expected["proficiencies"][field]).into_iter().flat_map(spelt_out).collect();
                assert_eq!(keys, wanted, "{classes}");
            }
            check_skills_saves_and_hit_die(&it, &class, expected, &classes);
        }
    }
}

#[test]
#[ignore = "needs the reference folder"]
fn every_spell_agrees() {
    let (rows, spells) = (app().rows("spell"), table("spells"));
    let keys = |list: &[Value], field: &str| list.iter().map(|it| text(&it[field]).to_owned()).collect::<BTreeSet<_>>();
    assert_eq!(keys(&rows, "key"), keys(&spells, "id"));
    // Each in Hahmo's wording, without the remarks that it adds.
    let worded = |value: &Value| {
        let words = text(value).to_lowercase().replace("feet", "ft").replace("instantaneous", "instant");
        let words = words.replace("24 hours", "1 day").replace(" or triggered", "");
        words.split(", ").next().unwrap().trim_start_matches("1 ").to_owned()
    };
    let facts = |it: &Value| {
        let flags = ["concentration", "ritual"].map(|flag| it[flag] == true);
        let texts = ["name", "casting_time", "range", "duration"].map(|field| worded(&it[field]));
        json!([it["level"], it["school"], it["attack"], flags, texts])
    };
    for spell in &spells {
        let row = rows.iter().find(|row| row["key"] == spell["id"]).unwrap();
        let (key, components) = (&row["key"], text(&row["components"]));
        assert_eq!(facts(row), facts(spell), "{key}");
        assert_eq!(set(&row["lists"]), set(&spell["classes"]), "{key}");
        let letters: Vec<_> = components.split(" (").next().unwrap().split(", ").collect();
        assert_eq!(json!(letters), spell["components"], "{key}");
        assert_eq!(components.contains("consumed"), spell["material_consumed"] == true, "{key}");
        // The reference prices only the first component, and Hahmo all of them.
        let (cost, first) = (row["material_cost"].as_u64(), spell["material_gp"].as_u64());
        let has_several = [" and ", ";", "two "].iter().any(|word| components.contains(word));
        assert!(cost == first || (has_several && cost > first), "{key}");
    }
}

#[test]
#[ignore = "needs the reference folder"]
fn every_weapon_agrees() {
    let rows = app().rows("item");
    for weapon in table("weapons") {
        // Hahmo keeps the 2014 keys, such as `crossbow-light`.
        let row = rows.iter().find(|row| row["key"] == weapon["id"] || row["name"] == weapon["name"]).unwrap();
        let facts = |it: &Value| ["damage", "damage_type", "versatile", "mastery"].map(|field| it[field].clone());
        assert_eq!(facts(row), facts(&weapon), "{}", row["key"]);
    }
}
