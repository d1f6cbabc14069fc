//! The bundled rules beside other people's transcription of SRD 5.1.

use std::collections::BTreeSet;

use hahmo_api::{Character, Keyed, ProficiencyKind, Source, SpellMode};
use hahmo_tests::*;

fn table(name: &str) -> Vec<Value> {
    let rows = items(&read_json(reference(&format!("reference/srd51/{name}.json")))).to_vec();
    assert!(!rows.is_empty(), "{name}");
    rows
}

pub fn set(list: &Value) -> BTreeSet<String> {
    items_if_any(list).iter().map(|item| text(item).to_owned()).collect()
}

/// The keys of the proficiencies that its classes gave.
pub fn from_class(it: &Character, kind: ProficiencyKind) -> Vec<String> {
    let given = it.proficiencies.iter().filter(|it| it.kind == kind && it.source == Source::Class);
    given.map(|it| it.entry.key.to_string()).collect()
}

/// `expected` is the class itself, or what it gives as a second class.
pub fn check_skills_saves_and_hit_die(it: &Character, class: &Value, expected: &Value, label: &str) {
    let (skills, choice) = (from_class(it, ProficiencyKind::Skill), &expected["skill_choice"]);
    assert_eq!(skills.len() as u64, choice["choose"].as_u64().unwrap_or(0), "{label}");
    assert!(skills.iter().all(|key| set(&choice["from"]).contains(key)), "{label}");
    let saves = it.saves.iter().filter(|(_, save)| save.proficient).map(|(ability, _)| ability.key().to_owned());
    assert_eq!(saves.collect::<BTreeSet<_>>(), set(&expected["saves"]), "{label}");
    assert_eq!(json!(it.classes.last().unwrap().hit_die), class["hit_die"], "{label}");
}

/// Without what is in parentheses, or a class's name after a colon. None for a placeholder.
fn feature_name(name: &str) -> Option<String> {
    let name = name.split(" (").next().unwrap().to_lowercase().replace('’', "'");
    let is_placeholder =
        name.ends_with(" feature") || name.ends_with("improvements") || name.ends_with("intervention improvement");
    let name = match name.split_once(": ") {
        Some(("spellcasting", _)) => "spellcasting",
        Some(("flexible casting", _)) => "font of magic",
        Some((_, option)) => option,
        None => &name,
    };
    (!is_placeholder).then(|| name.to_owned())
}

fn spells(it: &Character, test: impl Fn(u8, SpellMode) -> bool) -> u64 {
    it.spells.iter().filter(|spell| spell.class.is_some() && test(spell.level, spell.mode)).count() as u64
}

#[test]
#[ignore = "needs the reference folder"]
fn every_class_agrees_at_every_level() {
    let (app, levels, subclasses) = (App::fresh(), table("levels"), table("subclasses"));
    let mut faults = BTreeSet::new();
    for expected in &levels {
        let (class, level) = (text(&expected["class"]), expected["level"].as_u64().unwrap());
        let it = app.character(&format!("preset=book race=human class={class}:{level} seed={level}"));
        let has = |key: &str| u64::from(it.features.iter().any(|feature| &*feature.entry.key == key));
        let slots = if class == "warlock" { it.pact_slots } else { it.spell_slots };
        let increases = it.features.iter().filter(|feature| feature.entry.key.starts_with("ability-score")).count();
        let cantrips = spells(&it, |level, _| level == 0) - has("bonus-cantrip") - 3 * has("pact-of-the-tome");
        let known =
            spells(&it, |level, mode| level > 0 && mode == SpellMode::Known) - 2 * has("additional-magical-secrets");
        let numbers = |fields: [&str; 4]| fields.map(|field| expected[field].as_u64().unwrap_or(0));
        assert_eq!(
            [it.proficiency_bonus as u64, increases as u64, cantrips, known],
            numbers(["prof_bonus", "asi_total", "cantrips_known", "spells_known"]),
            "{class} {level}"
        );
        assert_eq!(
            json!(slots),
            if expected["slots"].is_null() { json!(vec![0; 9]) } else { expected["slots"].clone() },
            "{class} {level}"
        );

        let subclass = subclasses.iter().find(|it| it["class"] == class).unwrap();
        let reached = levels.iter().filter(|it| it["class"] == class && it["level"].as_u64() <= Some(level));
        let lists = reached.flat_map(|it| [&it["features"], &subclass["features"][it["level"].to_string()]]);
        let wanted: BTreeSet<_> = lists.flat_map(items_if_any).filter_map(|name| feature_name(text(name))).collect();
        let of_class = it.features.iter().filter(|feature| feature.class.is_some());
        let shown: BTreeSet<_> = of_class.clone().filter_map(|feature| feature_name(&feature.entry.name)).collect();
        let given: BTreeSet<_> =
            of_class.filter(|it| !it.chosen).filter_map(|it| feature_name(&it.entry.name)).collect();
        faults.extend(wanted.difference(&shown).map(|name| format!("{class} lacks {name}")));
        faults.extend(given.difference(&wanted).map(|name| format!("{class} has {name}")));
    }
    assert_eq!(faults, BTreeSet::new());
}

#[test]
#[ignore = "needs the reference folder"]
fn every_class_has_its_saves_and_proficiencies() {
    let app = App::fresh();
    app.add("class", json!({ "name": "Nobody" }));
    app.act("subclass", "*", "disable");
    for class in table("classes") {
        let key = text(&class["id"]);
        for (classes, expected) in [(format!("{key}:1"), &class), (format!("nobody:1,{key}:1"), &class["multiclass"])] {
            let it = app.character(&format!("class={classes} racials.count=0 background.skills=0 background.others=0"));
            for (kind, field) in [(ProficiencyKind::Armor, "armor"), (ProficiencyKind::Weapon, "weapons")] {
                let keys: BTreeSet<_> = from_class(&it, kind).into_iter().collect();
                assert_eq!(keys, set(&expected["proficiencies"][field]), "{classes}");
            }
            check_skills_saves_and_hit_die(&it, &class, expected, &classes);
        }
    }
}

#[test]
#[ignore = "needs the reference folder"]
fn every_race_agrees() {
    let app = App::fresh();
    for race in table("races") {
        let it = app.character(&format!("preset=book class=fighter abilities.method=array race={}", text(&race["id"])));
        let subrace = &race["subraces"][0];
        assert_eq!(json!(it.subrace.as_ref().map(|it| &it.key)), subrace["id"]);
        assert_eq!(app.row("race", text(&race["id"]))["speed"], race["speed"]);
        assert_eq!(it.size.key(), text(&race["size"]).to_lowercase());
        assert!(set(&race["languages"]).iter().all(|key| it.languages.iter().any(|it| *it.entry.key == **key)));
        for (ability, score) in it.abilities.iter() {
            let fixed: i64 =
                [&race, subrace].iter().filter_map(|it| it["ability_bonuses"][ability.key()].as_i64()).sum();
            let chosen = i64::from(race["id"] == "half-elf" && fixed == 0);
            assert!((fixed..=fixed + chosen).contains(&(score - it.base_abilities[ability]).into()), "{}", race["id"]);
        }
    }
}

#[test]
#[ignore = "needs the reference folder"]
fn every_spell_agrees() {
    let rows = App::fresh().rows("spell");
    for spell in table("spells") {
        let row = rows.iter().find(|row| row["key"] == spell["id"]).unwrap();
        let flags = |it: &Value| ["concentration", "ritual"].map(|flag| it[flag] == true);
        assert_eq!(
            (&row["level"], &row["school"], flags(row)),
            (&spell["level"], &spell["school"], flags(&spell)),
            "{}",
            row["key"]
        );
        assert_eq!(set(&row["lists"]), set(&spell["classes"]), "{}", row["key"]);
    }
}

#[test]
#[ignore = "needs the reference folder"]
fn shared_slots_agree() {
    let app = App::fresh();
    for line in table("multiclass_slots").iter().filter(|line| line["caster_level"] != 1) {
        let it = app.character(&format!("class=wizard:1,cleric:{}", line["caster_level"].as_u64().unwrap() - 1));
        assert_eq!(json!(it.spell_slots), line["slots"]);
    }
}
