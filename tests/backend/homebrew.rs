//! Whatever a bundled row can do, a row of the user's can.

use hahmo_api::tables::{Family, Kind};
use hahmo_api::{Ability, Keyed, Size};
use hahmo_tests::*;

fn with_runeblade() -> App {
    let app = App::fresh();
    app.add(
        "feature",
        json!({
            "name": "Rune Skin", "tags": "unarmored-defense", "requires": "not has unarmored-defense",
            "description": "Unarmoured, your AC is {10 + DEX + INT}.",
            "rules": "set armor_class to 10 + DEX + INT if not wearing armor",
        }),
    );
    app.add("class", json!({
        "name": "Runeblade", "hit_die": "d10", "priorities": "int, dex", "caster": "1/3", "spell_ability": "int",
        "requires": "Intelligence >= 13", "progression": "runes: 0, 0, 3, 4, 4, 4, 5",
        "rules": "give save int, con if starting_class\ngive feature rune-skin\nchoose runes spell where wizard and not cantrip",
    }));
    app
}

#[test]
fn a_third_caster_with_its_own_defence_rolls_at_level_twenty() {
    for it in with_runeblade().characters("class=runeblade:20 racials.count=0 feats.chance=0 items.wealth=false", 30) {
        assert_eq!(it.spell_slots, [4, 3, 3, 1, 0, 0, 0, 0, 0]);
        assert_eq!(it.armor_class, 10 + it.modifiers.dex + it.modifiers.int);
        assert_eq!(*it.features[0].entry.description, format!("Unarmoured, your AC is {}.", it.armor_class));
        assert_eq!(it.hit_points, 10 + 19 * 6 + 20 * it.modifiers.con);
        assert_eq!((it.spells.len(), it.spellcasting[0].save_dc), (5, 8 + 6 + it.modifiers.int));
    }
}

#[test]
fn and_in_a_multiclass() {
    for it in with_runeblade()
        .characters("class=runeblade:7,monk:1,wizard:2 racials.count=0 feats.chance=0 items.wealth=false", 30)
    {
        assert_eq!(it.spell_slots, [4, 3, 0, 0, 0, 0, 0, 0, 0]);
        assert_eq!(it.armor_class, 10 + it.modifiers.dex + it.modifiers.int);
        assert!(it.abilities.int >= 13 && it.saves[Ability::Con].proficient && !it.saves[Ability::Dex].proficient);
    }
}

#[test]
fn a_name_alone_makes_a_usable_entry() {
    let app = App::fresh();
    for kind in hahmo_api::tables::Kind::KEYS {
        app.add(kind, json!({ "name": "Plain" }));
    }
    let sheet = app.sheet("race=plain class=plain:8 background=plain racials.count=0 feats.chance=0");
    let it = &sheet.character;
    assert_eq!((it.size, it.speed, it.hit_dice.as_str(), it.features.len()), (Size::Medium, 30, "8d8", 2));
    assert!(it.name.contains(' ') && sheet.portrait.len() > 3000);
    assert_eq!(app.call("roll_pokemon", json!({ "species": "Plain", "level": 1 }))["stats"]["hp"], 25);
}

#[test]
fn any_table_can_be_emptied() {
    let app = App::fresh();
    for kind in Kind::of_family(Family::Characters) {
        app.act(kind.key(), "*", "remove");
        assert!(!app.sheet("level=9 feats.starting=1 items.extra=1").character.notes.is_empty(), "{kind:?}");
        assert!(!app.sheet("townsfolk=yes").character.name.is_empty());
    }
}

#[test]
fn half_finished_rules_are_shown_at_their_fields_and_never_stop_a_roll() {
    let app = App::fresh();
    app.add("feature", json!({ "name": "Hen", "rules": "give feature egg" }));
    app.add("feature", json!({ "name": "Egg", "rules": "give feature hen" }));
    let rules = "give feature hen\nadd DEXX + to speed\nchoose 99999 skill where no-such-tag\ngive";
    let cells = json!({ "name": "Broken", "requires": "((", "rules": rules });
    let tried = |kind, key: Value, cells: &Value| {
        let trial = app.call("try_row", json!({ "kind": kind, "key": key, "cells": cells, "level": 5, "seed": "x" }));
        assert_eq!(items(&trial["rolled"]["characters"]).len(), 1);
        let mut fields: Vec<_> = items(&trial["problems"]).iter().map(|it| text(&it["field"]).to_owned()).collect();
        fields.sort();
        fields
    };
    assert_eq!(tried("class", Value::Null, &cells), ["requires", "rules.1", "rules.2", "rules.3"]);
    assert_eq!(tried("feature", json!("hen"), &json!({})), ["rules.0"]);
    assert_eq!(tried("feature", json!("second-wind"), &json!({ "healing": "1d10+{levle}" })), ["healing"]);
    assert_eq!(tried("feature", json!("second-wind"), &json!({ "healing": "a lot" })), ["healing"]);
    app.add("class", cells);
    assert_eq!(app.character("class=broken").features.iter().filter(|it| it.class.is_some()).count(), 2);
    app.act("class", "broken", "remove");
}

#[test]
fn a_whole_groups_homebrew_comes_in_as_one_sheet_a_table() {
    let app = App::fresh();
    let sheet = |kind, header: &str, count: usize, line: &dyn Fn(usize) -> String| {
        let file = (0..count).fold(header.to_owned(), |file, index| format!("{file}\r\n{}", line(index)));
        let report = app.import(kind, file);
        assert_eq!((&report["added"]["count"], &report["warnings"]), (&json!(count), &json!([])), "{report}");
    };
    sheet("race", "Rotu", 11, &|n| format!("Our Väki {n}"));
    sheet("class", "Name;Hit die;Saves;Skills", 14, &|n| {
        format!("Our Calling {n};d10;CON, WIS;Choose 2: Arcana, History, Nature")
    });
    sheet("subclass", "Subclass,Class", 99, &|n| format!("Our Path {n},Our Calling {}", n % 14));
    sheet("racial", "Name\tDescription\tAbility scores", 142, &|n| format!("Our Gift {n}\tA gift.\tCON +2"));
    sheet("background", "Name,Proficiencies", 43, &|n| format!("Our Past {n},\"Stealth, Thieves' Tools\""));
    sheet("feat", "Nimi;Kuvaus;Paino", 56, &|n| format!("Our Knack {n};Taito;1,5"));
    sheet("language", "Language,Rarity", 17, &|n| format!("Our Tongue {n},{}", ["Common", "Rare"][n % 2]));
    let own = ["race", "class", "background", "racial", "feat", "language"].map(|kind| format!("sources.{kind}=own"));
    app.set(&format!("{} languages.mother_tongue_name=our-tongue-0 feats.starting=1", own.join(" ")));
    for it in app.characters("level=1-3", 300) {
        let class = &it.classes[0];
        let drawn = [&it.race, &it.background, &class.entry, class.subclass.as_ref().unwrap()].into_iter();
        let drawn = drawn.chain(&it.racials).chain(&it.feats).chain(it.languages.iter().map(|it| &it.entry));
        assert!(drawn.clone().all(|entry| entry.name.starts_with("Our ")) && drawn.count() >= 11);
        assert_eq!((&*it.languages[0].entry.name, class.hit_die, it.notes.len()), ("Our Tongue 0", 10, 0));
        assert!(it.abilities.con >= (it.base_abilities.con + 8).min(20) && it.saves.wis.proficient);
        assert!(
            ["stealth", "thieves-tools"].iter().any(|key| it.proficiencies.iter().any(|it| *it.entry.key == **key))
        );
    }
}
