//! The bestiary, and monsters of the group's own.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use hahmo_api::commands::{Altered, PastedBlock, RollMonster, SheetFormat, Shown};
use hahmo_api::{Deed, DeedList, Foe, Keyed, Monster};
use hahmo_tests::*;

fn foe(app: &App, key: &str, seed: &str) -> Foe {
    app.service.roll_foe(&RollMonster { key: key.into(), seed: Some(seed.into()), ..RollMonster::default() }).unwrap()
}

fn monster(app: &App, key: &str) -> Monster {
    foe(app, key, "test").monster
}

fn export(app: &App, foe: &Foe, format: &str) -> Vec<u8> {
    app.file("export", json!({ "snapshot": { "characters": [], "enemies": [], "monsters": [foe] }, "format": format }))
        .0
}

fn paste(app: &App, block: &str) -> PastedBlock {
    app.typed("read_stat_block", json!({ "text": block }))
}

/// Without their prose.
fn clauses(deeds: &[Deed]) -> Vec<String> {
    deeds.iter().map(|deed| Deed { text: String::new(), ..deed.clone() }.line().trim_end().to_owned()).collect()
}

fn by_name(list: &Value, name: &str, number: &str) -> Value {
    // The reference has no remarks such as "(blind beyond)".
    let bare = |it: &Value| text(&it[name]).split(" (").next().unwrap().to_lowercase();
    items(list).iter().map(|it| (bare(it), it[number].clone())).collect()
}

fn or(value: &Value, blank: Value) -> Value {
    if value.is_null() { blank } else { value.clone() }
}

fn harms(list: &Value) -> Value {
    items_if_any(list).iter().map(|it| json!([it["dice"], it["type"]])).collect()
}

/// Each fact's name, our value and the reference's.
fn facts(ours: &Value, theirs: &Value) -> Vec<(&'static str, Value, Value)> {
    let words = |list: &Value| -> BTreeSet<String> {
        items_if_any(list).iter().map(|it| text(it).replace("exhaustion", "exhausted")).collect()
    };
    let mut speeds = by_name(&ours["other_speeds"], "name", "feet");
    speeds["walk"] = ours["speed"].clone();
    let mut their_speeds = theirs["speed"].clone();
    their_speeds["walk"] = or(&theirs["speed"]["walk"], json!(0));
    let trained = ours["saves"].as_object().unwrap().iter().filter(|(_, save)| save["proficient"] == true);
    let saves = trained.map(|(ability, save)| (ability.clone(), save["bonus"].clone())).collect();
    let mut facts = vec![
        ("size", ours["size"].clone(), theirs["size"][0].clone()),
        ("cr", json!(ours["cr"].as_f64()), json!(theirs["cr"].as_f64())),
        ("speeds", speeds, their_speeds),
        ("hovers", ours["hovers"].clone(), or(&theirs["hover"], json!(false))),
        ("saves", saves, or(&theirs["saves"], json!({}))),
        ("skills", by_name(&ours["skills"], "key", "bonus"), or(&theirs["skills"], json!({}))),
        ("senses", by_name(&ours["senses"], "name", "feet"), or(&theirs["senses"], json!({}))),
        ("legendary uses", ours["legendary_uses"].clone(), or(&theirs["legendary_uses"], json!(0))),
        ("conditions", json!(words(&ours["condition_immunities"])), json!(words(&theirs["condition_immunities"]))),
    ];
    for (own, other) in [
        ("type", "type"),
        ("armor_class", "ac"),
        ("hit_points", "hp"),
        ("hit_dice", "hit_dice"),
        ("abilities", "scores"),
        ("xp", "xp"),
        ("proficiency_bonus", "prof_bonus"),
        ("passive_perception", "passive_perception"),
    ] {
        facts.push((own, ours[own].clone(), theirs[other].clone()));
    }
    for field in ["vulnerabilities", "resistances", "immunities"] {
        let types: BTreeSet<_> = items(&ours[field]).iter().flat_map(|group| words(&group["types"])).collect();
        facts.push((field, json!(types), json!(words(&theirs[field]))));
    }
    facts
}

fn deed_facts(ours: &Value, theirs: &Value) -> Vec<(&'static str, Value, Value)> {
    let (casts, save) = (&theirs["casts"], &theirs["save"]);
    let reach = theirs["reach"].as_u64().map(|feet| format!("{feet} ft"));
    let range: Vec<_> = items_if_any(&theirs["range"]).iter().map(Value::to_string).collect();
    let spells: BTreeSet<_> = items_if_any(&casts["spells"]).iter().map(|it| text(&it["id"])).collect();
    let own_spells: BTreeSet<_> =
        items_if_any(&ours["casting"]["lists"]).iter().flat_map(|list| items(&list[1])).map(text).collect();
    let mut facts = vec![
        ("recharge", ours["recharge"].clone(), theirs["recharge"].clone()),
        ("cost", or(&ours["costs"], json!(1)), or(&theirs["cost"], json!(1))),
        ("spells", json!(own_spells), json!(spells)),
    ];
    // Swallowing takes a bite, whose numbers the reference does not repeat.
    if theirs["name"] != "Swallow" {
        facts.push(("to hit", ours["to_hit"].clone(), or(&theirs["to_hit"], casts["to_hit"].clone())));
    }
    if !theirs["attack"].is_null() {
        facts.push(("damage", harms(&ours["hit"]["damage"]), harms(&theirs["damage"])));
        facts.push(("reach", ours["reach"].clone(), json!(reach.unwrap_or_default())));
        facts.push(("range", json!(text(&ours["range"]).trim_end_matches(" ft")), json!(range.join("/"))));
    }
    // A save that is not the target's, or that comes later, is in the prose.
    let is_in_prose = save["ability"].as_str().is_some_and(|ability| {
        ours["save"].is_null() && text(&ours["text"]).to_lowercase().contains(&format!("dc {} {ability}", save["dc"]))
    });
    if !save.is_null() && !is_in_prose {
        facts.push(("save", json!([ours["save"], ours["save_dc"]]), json!([save["ability"], save["dc"]])));
    }
    if !save["damage"].is_null() && !is_in_prose {
        facts.push(("damage on a failed save", harms(&ours["failed"]["damage"]), harms(&save["damage"])));
        facts.push(("half", ours["half"].clone(), or(&save["half"], json!(false))));
    }
    facts
}

#[test]
#[ignore = "needs the reference folder"]
fn every_monster_agrees_with_the_reference() {
    let (app, all) = (App::fresh(), read_json(reference("reference/monsters/srd51.json")));
    assert_eq!(app.rows("monster").len(), items(&all).len());
    let mut faults = Vec::new();
    for theirs in items(&all) {
        let key = text(&theirs["id"]);
        let ours = json!(monster(&app, key));
        let mut compared = vec![(key.to_owned(), facts(&ours, theirs))];
        for list in DeedList::KEYS {
            for deed in items_if_any(&theirs[list]) {
                let name = text(&deed["name"]);
                match items(&ours[list]).iter().find(|own| text(&own["name"]).eq_ignore_ascii_case(name)) {
                    Some(own) => compared.push((format!("{key}, {name}"), deed_facts(own, deed))),
                    None => faults.push(format!("{key} lacks {name}")),
                }
            }
        }
        for (place, facts) in compared {
            let wrong = facts.into_iter().filter(|(_, own, other)| own != other);
            faults.extend(wrong.map(|(fact, own, other)| format!("{place}: {fact} is {own}, not {other}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_stat_block_survives_being_pasted_back() {
    let app = App::fresh();
    let (mut originals, mut pasted, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    for row in app.rows("monster") {
        let mut foe = foe(&app, text(&row["key"]), "test");
        // A person's name and voice are not the stat block's.
        (foe.monster.own_name, foe.monster.voice) = (None, String::new());
        let PastedBlock { mut cells, unused } = paste(&app, &String::from_utf8(export(&app, &foe, "text")).unwrap());
        faults.extend(unused.iter().map(|line| format!("{}: unused {line}", foe.monster.key)));
        assert_eq!(cells.insert("name".into(), format!("Copy {}", pasted.len())), Some(foe.monster.name.clone()));
        pasted.push(cells);
        originals.push(foe.monster);
    }
    assert!(originals.len() > 300);

    // One import is far quicker than as many edits.
    let columns: BTreeSet<_> = pasted.iter().flat_map(|cells| cells.keys()).collect();
    let mut file = csv::Writer::from_writer(Vec::new());
    file.write_record(&columns).unwrap();
    for cells in &pasted {
        file.write_record(columns.iter().map(|column| cells.get(*column).map_or("", String::as_str))).unwrap();
    }
    let report = app.import("monster", file.into_inner().unwrap());
    assert_eq!(report["stored"], true, "{} {}", report["questions"], report["faults"]);

    for (nth, original) in originals.iter().enumerate() {
        let copy =
            Monster { key: original.key.clone(), name: original.name.clone(), ..monster(&app, &format!("copy-{nth}")) };
        let (before, after) = (json!(original), json!(copy));
        let changed = before.as_object().unwrap().iter().filter(|(field, value)| after[field.as_str()] != **value);
        faults.extend(changed.map(|(field, value)| format!("{}: {field} {value} became {}", copy.key, after[field])));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

const LAYOUT_2014: &str = "Bog Warden
Large plant, neutral evil
Armor Class 15 (natural armor)
Hit Points 76 (9d10 + 27)
Speed 25 ft., swim 40 ft.
STR DEX CON INT WIS CHA
18 (+4) 8 (−1) 16 (+3) 7 (−2) 13 (+1) 6 (−2)
Saving Throws Con +6
Skills Stealth +2
Damage Resistances cold
Damage Immunities poison
Condition Immunities blinded, exhaustion
Senses darkvision 60 ft., passive Perception 11
Languages Sylvan
Challenge 5 (1,800 XP)
Peat Skin. The warden looks like a bank of
peat while it lies still.
Actions
Multiattack. The warden makes three attacks: one with its maw and two with its roots.
Maw. Melee Weapon Attack: +7 to hit, reach 5 ft., one target.
Hit: 13 (2d8 + 4) piercing damage plus 3 (1d6) acid damage.
Root. Melee Weapon Attack: +7 to hit, reach 15 ft., one target. Hit: 7 (1d6 + 4) bludgeoning damage.
Marsh Gas (Recharge 5–6). The warden belches a 30-foot cone. Each creature there must make a DC 14
Constitution saving throw, taking 21 (6d6) poison damage on a failed save, or half as much damage on a successful one.
Reactions
Sink. The warden drops out of sight when an arrow misses it.";

const LAYOUT_2024: &str = "Bog Warden
Large Plant, Neutral Evil
AC 15 Initiative −1 (9)
HP 76 (9d10 + 27)
Speed 25 ft., Swim 40 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 18 +4 +4 Dex 8 −1 −1 Con 16 +3 +6
Int 7 −2 −2 Wis 13 +1 +1 Cha 6 −2 −2
Skills Stealth +2
Resistances Cold
Immunities Poison; Blinded, Exhaustion
Senses Darkvision 60 ft.; Passive Perception 11
Languages Sylvan
CR 5 (XP 1,800; PB +3)
Traits
Peat Skin. The warden looks like a bank of peat while it lies still.
Actions
Multiattack. The warden makes one Maw attack and two Root attacks.
Maw. Melee Attack Roll: +7, reach 5 ft. Hit: 13 (2d8 + 4) Piercing damage plus 3 (1d6) Acid damage.
Root. Melee Attack Roll: +7, reach 15 ft. Hit: 7 (1d6 + 4) Bludgeoning damage.
Marsh Gas (Recharge 5–6). Constitution Saving Throw: DC 14, each creature in a 30-foot Cone.
Failure: 21 (6d6) Poison damage. Success: Half damage.
Reactions
Sink. Trigger: An arrow misses the warden. Response: It drops out of sight.";

const HOMEBREWERY: &str = "{{monster,frame
## Bog Warden
*Large plant, neutral evil*
___
**Armor Class** :: 15 (natural armor)
**Hit Points**  :: 76 (9d10 + 27)
**Speed**       :: 25 ft., swim 40 ft.
___
|  STR  |  DEX  |  CON  |  INT  |  WIS  |  CHA  |
|:-----:|:-----:|:-----:|:-----:|:-----:|:-----:|
|18 (+4)|8 (-1)|16 (+3)|7 (-2)|13 (+1)|6 (-2)|
___
**Saving Throws**        :: Con +6
**Skills**               :: Stealth +2
**Damage Resistances**   :: cold
**Damage Immunities**    :: poison
**Condition Immunities** :: blinded, exhaustion
**Senses**               :: darkvision 60 ft., passive Perception 11
**Languages**            :: Sylvan
**Challenge**            :: 5 (1,800 XP) {{bonus **Proficiency Bonus** +3}}
___
***Peat Skin.*** The warden looks like a bank of peat while it lies still.
:
### Actions
***Multiattack.*** The warden makes three attacks: one with its maw and two with its roots.
:
***Maw.*** *Melee Weapon Attack:* +7 to hit, reach 5 ft., one target. *Hit:* 13 (2d8 + 4) piercing damage plus 3 (1d6) acid damage.
:
***Root.*** *Melee Weapon Attack:* +7 to hit, reach 15 ft., one target. *Hit:* 7 (1d6 + 4) bludgeoning damage.
:
***Marsh Gas (Recharge 5-6).*** The warden belches a 30-foot cone. Each creature there must make a DC 14 Constitution saving throw, taking 21 (6d6) poison damage on a failed save, or half as much damage on a successful one.
### Reactions
***Sink.*** The warden drops out of sight when an arrow misses it.
}}";

#[test]
fn the_published_layouts_are_read() {
    let wanted = json!({
        "size": ["large"], "type": "plant", "cr": 5, "xp": 1800, "prof_bonus": 3, "ac": 15, "hp": 76,
        "hit_dice": "9d10+27", "speed": { "walk": 25, "swim": 40 }, "saves": { "con": 6 }, "skills": { "stealth": 2 },
        "scores": { "str": 18, "dex": 8, "con": 16, "int": 7, "wis": 13, "cha": 6 },
        "resistances": ["cold"], "immunities": ["poison"], "condition_immunities": ["blinded", "exhausted"],
        "senses": { "darkvision": 60 }, "passive_perception": 11,
    });
    for (layout, block) in [("2014", LAYOUT_2014), ("2024", LAYOUT_2024), ("Homebrewery", HOMEBREWERY)] {
        let app = App::fresh();
        let read = paste(&app, block);
        assert!(read.unused.is_empty(), "{layout}: {:?}", read.unused);
        app.add("monster", json!(read.cells));
        let it = monster(&app, "Bog Warden");
        for (fact, own, other) in facts(&json!(it), &wanted) {
            assert_eq!(own, other, "{layout}: {fact}");
        }
        let actions = [
            "Multiattack: makes Maw + 2 Root",
            "Maw: +7 to hit; reach 5 ft; 2d8+4 piercing; 1d6 acid",
            "Root: +7 to hit; reach 15 ft; 1d6+4 bludgeoning",
            "Marsh Gas: 30 ft cone; DC 14 Con; 6d6 poison; half on a save; recharge 5–6",
        ];
        assert_eq!(clauses(&it.actions), actions, "{layout}");
        assert_eq!(it.traits[0].text, "The warden looks like a bank of peat while it lies still.", "{layout}");
        assert_eq!([&it.reactions[0].name, &it.languages, &it.alignment], ["Sink", "Sylvan", "neutral evil"]);
    }
    let refusal = App::fresh().refusal("read_stat_block", json!({ "text": "Eggs\nMilk\nTwo onions" }));
    assert_eq!(&*refusal.code, "not-a-stat-block");
}

#[test]
fn a_pasted_action_may_begin_with_any_capital() {
    let block = "Peikko\nLarge giant\nArmor Class 15\nHit Points 84\nActions\n\
        Purenta. Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 7 (1d6 + 4) piercing damage.\n\
        Äkkisyöksy. Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 9 (2d6 + 2) slashing damage.";
    let read = paste(&App::fresh(), block);
    let actions: Vec<_> = read.cells["actions"].lines().collect();
    assert!(actions.len() == 2 && actions[1].starts_with("Äkkisyöksy: +5 to hit"), "{actions:?}");
}

#[test]
fn a_pasted_trait_may_begin_with_a_label() {
    let block =
        "Hare\nTiny beast\nArmor Class 12\nHit Points 3\nSpeed 40 ft.\nChallenge 0\nSpeed Burst. It runs twice.";
    let read = paste(&App::fresh(), block);
    assert!(read.cells["speed"].starts_with("40 ft"), "{:?}", read.cells);
    assert!(read.cells["traits"].starts_with("Speed Burst: "), "{:?}", read.cells);
}

/// Of dice such as `2d6+3`.
fn average(dice: &str) -> f64 {
    let part = |part: &str| match part.split_once('d') {
        Some((count, sides)) => count.parse::<f64>().unwrap() * (sides.parse::<f64>().unwrap() + 1.0) / 2.0,
        None => part.parse().unwrap(),
    };
    dice.replace('-', "+-").split('+').map(part).sum()
}

#[test]
fn a_name_and_a_rating_give_numbers_among_those_of_its_peers() {
    let app = App::fresh();
    let rows = app.rows("monster");
    for (rating, xp, proficiency) in [("1/4", 50, 2), ("2", 450, 2), ("5", 1800, 3), ("13", 10_000, 5)] {
        let name = format!("Thing {xp}");
        app.add("monster", json!({ "name": name, "cr": rating }));
        let it = monster(&app, &name);
        assert_eq!((it.xp, it.proficiency_bonus), (xp, proficiency));
        assert_eq!(it.hit_points, average(&it.hit_dice) as i32);
        let numbers = |it: &Monster| {
            let attacks = || it.actions.iter().filter(|deed| deed.to_hit.is_some());
            let blow = attacks().flat_map(|deed| deed.hit.damage.first()).map(|harm| average(&harm.dice) as i32).max();
            [Some(it.armor_class), Some(it.hit_points), attacks().filter_map(|deed| deed.to_hit).max(), blow]
        };
        let peers: Vec<_> = rows
            .iter()
            .filter(|row| row["cr"] == rating)
            .map(|row| numbers(&monster(&app, text(&row["key"]))))
            .collect();
        for (nth, own) in numbers(&it).into_iter().enumerate() {
            let (own, theirs) = (own.unwrap(), || peers.iter().filter_map(|peer| peer[nth]));
            let span = theirs().min().unwrap()..=theirs().max().unwrap();
            assert!(span.contains(&own), "CR {rating}, number {nth}: {own} is outside {span:?}");
        }
    }
}

#[test]
fn a_foe_is_made_weaker_or_stronger() {
    let app = App::fresh();
    let ogre =
        |rating: &str| app.typed::<Monster>("roll_monster", json!({ "key": "ogre", "seed": "test", "cr": rating }));
    assert_eq!(ogre("2"), monster(&app, "ogre"));
    let ogres = ["1/2", "2", "8"].map(ogre);
    assert_eq!(ogres.each_ref().map(|it| (it.cr, it.xp)), [(0.5, 100), (2.0, 450), (8.0, 3900)]);
    let numbers = ogres.each_ref().map(|it| {
        let club = &it.actions[0];
        [it.armor_class, it.hit_points, club.to_hit.unwrap(), average(&club.hit.damage[0].dice) as i32]
    });
    assert_eq!(numbers[1], [11, 59, 6, 13]);
    for pair in numbers.windows(2) {
        assert!(pair[0].iter().zip(&pair[1]).all(|(weaker, stronger)| weaker < stronger), "{numbers:?}");
    }
    let weak = |key: &str, rating: &str| app.typed::<Monster>("roll_monster", json!({ "key": key, "cr": rating }));
    assert!(average(&weak("wolf", "0").actions[0].hit.damage[0].dice) >= 1.0);
    // A fireball would end a party that this rating suits.
    let mage = weak("mage", "1");
    assert!(mage.spell_slots[0] > 0 && mage.spell_slots[2..] == [0; 7], "{:?}", mage.spell_slots);
    let refusal = app.refusal("roll_monster", json!({ "key": "ogre", "cr": "huge" }));
    assert_eq!(refusal.field.as_deref(), Some("cr"));
}

#[test]
fn a_change_by_hand_is_for_one_foe_until_it_is_reset() {
    let app = App::fresh();
    let order = json!({ "encounter": { "party": "3,3,3,3", "with": ["2 ogre"], "seed": "test" } });
    let mut shown: Shown = app.typed("generate_scene", json!({ "order": order }));
    let seed = shown.snapshot.monsters[0].monster.seed.clone();
    let mut change = |change: Value| {
        let body = json!({ "home": { "roll": shown.history.id }, "member": seed, "change": { "monster": change } });
        shown = app.typed::<Altered>("alter", body).shown;
        let mut numbers: Vec<_> =
            shown.snapshot.monsters.iter().map(|it| (it.monster.armor_class, it.monster.xp)).collect();
        numbers.sort_unstable();
        (numbers, shown.snapshot.scene.as_ref().unwrap().rating.as_ref().unwrap().xp)
    };
    assert_eq!(change(json!({ "cells": { "armor_class": "18" } })), (vec![(11, 450), (18, 450)], 900));
    assert_eq!(monster(&app, "ogre").armor_class, 11);
    assert_eq!(change(json!({ "scale": "3" })), (vec![(11, 450), (18, 700)], 1150));
    assert_eq!(change(json!("reset")), (vec![(11, 450); 2], 900));
}

#[test]
fn hit_points_are_average_or_rolled() {
    let app = App::fresh();
    let points = |nth: u32| foe(&app, "bandit-captain", &nth.to_string()).monster.hit_points;
    assert_eq!([1, 2, 3].map(points), [65; 3]);
    app.set("monsters.hit_points=rolled");
    // 2d6, with no bonus.
    let rolled = |nth: u32| foe(&app, "goblin", &nth.to_string()).monster.hit_points;
    let odds: Vec<_> = (2..=12_i32).map(|total| (total, f64::from(6 - (total - 7).abs()))).collect();
    assert_odds((0..400).map(rolled), &odds);
    let captains = [1, 2, 3, 4, 5].map(points);
    assert!(captains.iter().all(|it| (30..=100).contains(it)) && captains != [65; 5], "{captains:?}");
    assert_eq!([1, 2, 3, 4, 5].map(points), captains);
}

#[test]
fn people_have_names_faces_and_voices_and_others_an_emblem() {
    let app = App::fresh();
    let people = ["bandit", "guard", "cultist"].map(|key| foe(&app, key, key));
    assert!(people.iter().all(|it| !it.monster.voice.is_empty()));
    assert_eq!(people.iter().flat_map(|it| &it.monster.own_name).collect::<BTreeSet<_>>().len(), 3);
    assert_eq!(people.iter().map(|it| &it.portrait).collect::<BTreeSet<_>>().len(), 3);
    assert_eq!(foe(&app, "bandit", "bandit"), people[0]);

    let [wolf, bear, zombie] = ["wolf", "brown-bear", "zombie"].map(|key| foe(&app, key, key));
    assert_eq!((wolf.monster.title(), &*wolf.monster.voice), ("Wolf", ""));
    assert_eq!(wolf.portrait, bear.portrait);
    assert_ne!(wolf.portrait, zombie.portrait);
}

#[test]
fn a_monster_has_every_export() {
    let app = App::fresh();
    let dragon = foe(&app, "adult-red-dragon", "test");
    let files: BTreeMap<_, _> =
        SheetFormat::KEYS.iter().map(|format| (*format, export(&app, &dragon, format))).collect();
    for (format, file) in &files {
        let words = match *format {
            "png" | "token" => {
                assert!(file.starts_with(b"\x89PNG"), "{format}");
                continue;
            }
            "svg" => {
                let svg = roxmltree::Document::parse(std::str::from_utf8(file).unwrap()).unwrap();
                assert!(svg.root_element().has_tag_name("svg"));
                continue;
            }
            "pdf" => {
                let path = app.dir.path().join("dragon.pdf");
                std::fs::write(&path, file).unwrap();
                Command::new("pdftotext").arg("-raw").arg(path).arg("-").output().unwrap().stdout
            }
            _ => file.clone(),
        };
        let words = String::from_utf8(words).unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
        for wanted in ["Adult Red Dragon", "256", "Fire Breath", "Wing Attack"] {
            assert!(words.contains(wanted), "{wanted} is not in {format}: {words}");
        }
    }
    assert_eq!(serde_json::from_slice::<Monster>(&files["json"]).unwrap(), dragon.monster);
    let actor: Value = serde_json::from_slice(&files["foundry"]).unwrap();
    assert_eq!((text(&actor["type"]), actor["system"]["attributes"]["hp"]["max"].as_i64()), ("npc", Some(256)));
}

#[test]
fn foundry_gets_immunities_to_damage_apart_from_those_to_conditions() {
    let app = App::fresh();
    let actor: Value = serde_json::from_slice(&export(&app, &foe(&app, "iron-golem", "test"), "foundry")).unwrap();
    let traits = &actor["system"]["traits"];
    assert!(text(&traits["di"]["custom"]).contains("slashing from nonmagical attacks"), "{traits}");
    assert!(items(&traits["ci"]["value"]).contains(&json!("exhaustion")), "{traits}");
    assert_eq!(traits["ci"]["custom"], "");
}

#[test]
fn a_druid_is_offered_the_shapes_of_its_level() {
    let app = App::fresh();
    let shapes = |level: u8| {
        let druid = app.character(&format!("preset=book class=druid:{level}"));
        let offer = druid.summons.iter().find(|offer| &*offer.name == "Wild Shape");
        let foes =
            offer.map(|offer| app.typed::<Vec<Foe>>("list_summons", json!({ "offer": offer }))).unwrap_or_default();
        assert!(foes.iter().all(|it| it.monster.creature_type == "beast"));
        ["wolf", "crocodile", "brown-bear", "giant-eagle", "owl", "polar-bear", "swarm-of-rats"]
            .into_iter()
            .filter(|key| foes.iter().any(|it| it.monster.key == *key))
            .collect::<Vec<_>>()
    };
    assert!(shapes(1).is_empty());
    assert_eq!(shapes(2), ["wolf"]);
    assert_eq!(shapes(4), ["wolf", "crocodile"]);
    assert_eq!(shapes(8), ["wolf", "crocodile", "brown-bear", "giant-eagle", "owl"]);
}

#[test]
fn a_stated_passive_perception_scales_with_its_skill() {
    let app = App::fresh();
    app.add("monster", json!({ "name": "Lookout", "cr": "1", "skills": "perception +4", "passive_perception": "19" }));
    let scaled: Monster = app.typed("roll_monster", json!({ "key": "lookout", "cr": "9" }));
    assert_eq!(scaled.passive_perception, 21);
}
