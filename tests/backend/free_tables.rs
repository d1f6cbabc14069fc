//! A group's own tables and scores: rolled alone, and on every sheet.

use std::collections::BTreeSet;

use hahmo_api::commands::{Sheet, TableRoll};
use hahmo_api::{Ability, Character, CharacterOdds, Snapshot};
use hahmo_tests::*;

use crate::places::{pdf_of, scene};

fn table(app: &App, name: &str, results: &str) {
    app.add("table", json!({ "name": name, "results": results }));
}

fn rolled(app: &App, table: &str) -> String {
    app.typed::<TableRoll>("roll_table", json!({ "table": table, "seed": "test" })).text
}

/// 3,600 rolls of a text that gives one word. They are made in one call, which is far quicker.
fn many(app: &App, name: &str, text: &str) -> Vec<String> {
    table(app, &format!("{name}-row"), &format!("{text} ").repeat(60));
    table(app, &format!("{name}-sheet"), &format!("[[{name}-row]] ").repeat(60));
    let words: Vec<_> = rolled(app, &format!("{name}-sheet")).split_whitespace().map(str::to_owned).collect();
    assert_eq!(words.len(), 3600);
    words
}

#[track_caller]
fn assert_shares(words: &[String], shares: &[(&str, f64)]) {
    assert_odds(words.iter().map(String::as_str), shares);
}

/// Each result on the sheet, as `Table: text`.
fn results(it: &Character) -> Vec<String> {
    let of_sections = it.sections.iter().flat_map(|section| section.results.iter().map(move |it| (section, it)));
    of_sections.map(|(section, result)| format!("{}: {}", section.name, result.name)).collect()
}

fn with_mutations() -> App {
    let app = App::fresh();
    let results = "3: Stone skin | Grey and cold. | rule: add 1 to armor_class\n1: Long legs | rule: add 10 to speed";
    table(&app, "Mutations", results);
    app
}

fn next(app: &App, sheet: &Sheet, seed: u32) -> Sheet {
    app.typed("generate", json!({ "previous": sheet.recipe, "seed": seed.to_string() }))
}

#[test]
fn weights_ranges_and_several_dice_hold_their_odds() {
    let app = App::fresh();
    table(&app, "weights", "6: A\n3: B\nC\n0: D");
    table(&app, "ranges", "01-10 A\n11-75 B\n76-00 C");
    app.add("table", json!({ "name": "bell", "dice": "2d6", "results": "2: A\n3-6: B\n7: C\n8-12: D" }));
    assert_shares(&many(&app, "weights", "[[weights]]"), &[("A", 6.0), ("B", 3.0), ("C", 1.0), ("D", 0.0)]);
    assert_shares(&many(&app, "ranges", "[[ranges]]"), &[("A", 10.0), ("B", 65.0), ("C", 25.0)]);
    assert_shares(&many(&app, "bell", "[[bell]]"), &[("A", 1.0), ("B", 14.0), ("C", 6.0), ("D", 15.0)]);
    let totals = [("20", 1.0), ("30", 2.0), ("40", 3.0), ("50", 2.0), ("60", 1.0)];
    assert_shares(&many(&app, "dice", "{2d3 * 10}"), &totals);

    let cells = json!({ "name": "Tried", "dice": "2d6", "results": "2: A\n3-6: B\n7: C\n8-12: D" });
    let trial = app.call("try_row", json!({ "kind": "table", "cells": cells, "level": 1, "seed": "test" }));
    let shares: Vec<_> = items(&trial["chances"]).iter().map(|it| it["share"].clone()).collect();
    assert_eq!(shares, [278, 3889, 1667, 4167]);
}

#[test]
fn several_results_do_not_repeat_while_the_table_lasts() {
    let app = App::fresh();
    table(&app, "letters", "50: A\nB\nC\nD");
    table(&app, "handfuls", &["[[1d4 x letters]]"; 100].join("/"));
    let handfuls = rolled(&app, "handfuls");
    let sizes = handfuls.split('/').map(|handful| {
        let letters: Vec<_> = handful.split(", ").collect();
        assert_eq!(BTreeSet::from_iter(&letters).len(), letters.len(), "{handful}");
        letters.len()
    });
    assert_odds(sizes, &evenly(1..=4));

    table(&app, "six", "[[6 x letters]]");
    let six = rolled(&app, "six");
    assert_eq!((six.split(", ").count(), BTreeSet::from_iter(six.split(", ").take(4)).len()), (6, 4), "{six}");
}

#[test]
fn a_cycle_may_run_while_it_can_end() {
    let app = App::fresh();
    table(&app, "boxes", "B[[boxes]]\n3: Key");
    let depths = many(&app, "boxes", "[[boxes]]").into_iter().map(|word| word.find("Key").unwrap().min(2));
    assert_odds(depths, &[(0, 12.0), (1, 3.0), (2, 1.0)]);

    table(&app, "link-0", "End");
    for nth in 1..=32 {
        table(&app, &format!("link-{nth}"), &format!("[[link-{}]]", nth - 1));
    }
    assert_eq!(rolled(&app, "link-31"), "End");
    assert_eq!(&*app.refusal("roll_table", json!({ "table": "link-32" })).code, "table-too-deep");
}

#[test]
fn an_endless_cycle_and_an_explosion_end_with_their_limit() {
    let app = App::fresh();
    table(&app, "hen", "from [[egg]]");
    table(&app, "egg", "from [[hen]]");
    table(&app, "grain", "rice");
    table(&app, "sack", "[[200 x grain]]");
    table(&app, "barn", "[[200 x sack]]");
    table(&app, "flood", "[[1000000 x grain]]");
    for (name, culprit, limit) in [("hen", "hen", "32"), ("barn", "grain", "10000"), ("flood", "grain", "10000")] {
        let error = app.refusal("roll_table", json!({ "table": name }));
        let message = error.message.replace(',', "");
        assert!(!error.internal && message.contains(culprit) && message.contains(limit), "{name}: {message}");
    }

    // A faulty table costs a character that line, and no more.
    let it = app.character("sheet.tables=hen");
    assert!(it.notes.iter().any(|note| note.contains("32")), "{:?}", it.notes);
}

#[test]
fn a_missing_table_is_named_at_its_field_and_prints_as_its_name() {
    let app = App::fresh();
    let cells = json!({ "name": "Omens", "results": "Beware the [[wyrd]]" });
    let trial = app.call("try_row", json!({ "kind": "table", "cells": cells, "level": 1, "seed": "test" }));
    let [problem] = items(&trial["problems"]) else { panic!("{}", trial["problems"]) };
    assert_eq!([&problem["field"], &problem["message"]["args"]["name"]], ["results", "wyrd"]);

    app.add("table", cells);
    let text = rolled(&app, "Omens");
    let (result, remark) = text.split_once('\n').unwrap();
    assert_eq!(result, "Beware the wyrd");
    assert!(remark.contains("“wyrd”"), "{remark}");
    assert!(app.character("sheet.tables=wyrd").notes.iter().any(|note| note.contains("“wyrd”")));

    let error = app.refusal("roll_table", json!({ "table": "omen" }));
    assert_eq!((error.field.as_deref(), error.suggestions[0].key.as_str()), (Some("table"), "omens"));
}

#[test]
fn results_hold_whole_creatures_and_items() {
    let app = App::fresh();
    table(&app, "dead", "[[monster where undead]]");
    table(&app, "drink", "[[item where potion]]");
    let layout =
        "[[dead]]\n[[townsfolk where innkeeper]]\n[[character where wizard]]\n[[pokemon where fire]]\n[[drink]]";
    app.add("table", json!({ "name": "Crypt", "layout": layout }));
    let potions: Vec<_> =
        app.rows("item").into_iter().filter(|row| row["tags"].to_string().contains("potion")).collect();
    for seed in 0..5 {
        let it = scene(&app, json!({ "table": "crypt", "level": 7, "seed": seed.to_string() }));
        let lines = it.as_scene().lines;
        let names: Vec<_> = lines[..4].iter().map(|line| it.member(&line.members[0]).unwrap().name()).collect();
        assert_eq!(names[..3], [&lines[0].text, &lines[1].text, &lines[2].text]);
        assert_eq!(it.monsters[0].monster.creature_type, "undead");
        let (keeper, wizard) = (&it.characters[0].character, &it.characters[1].character);
        assert_eq!((&*keeper.background.key, &*wizard.classes[0].entry.key, wizard.level), ("innkeeper", "wizard", 7));
        assert!(it.enemies[0].level == 7 && it.enemies[0].types.contains(&"fire".into()));
        let potion = potions.iter().find(|row| row["name"] == lines[4].text).unwrap();
        assert_eq!(lines[4].aside.replace(',', ""), format!("{} gp", potion["cost"].as_f64().unwrap()));
    }

    table(&app, "note", "Pay [[monster where lich]] {2 * level} gp and a [[item where longsword]]");
    let text = app.call("roll_table", json!({ "table": "note", "level": 6 }))["text"].take();
    assert_eq!(text, "Pay Lich 12 gp and a Longsword");
}

#[test]
fn every_character_rolls_on_a_ticked_table_and_its_rules_hold() {
    let app = with_mutations();
    let pairs = app.characters("level=1 sheet.tables=mutations", 200).zip(app.characters("level=1", 200));
    let outcomes = pairs.map(|(it, plain)| {
        assert!(plain.sections.is_empty());
        (results(&it).join(", "), it.armor_class - plain.armor_class, it.speed - plain.speed)
    });
    let (skin, legs) = ("Mutations: Stone skin".to_owned(), "Mutations: Long legs".to_owned());
    assert_odds(outcomes, &[((skin, 1, 0), 3.0), ((legs, 0, 10), 1.0)]);
}

#[test]
fn a_race_class_or_background_rolls_on_a_table_by_a_rule() {
    let app = with_mutations();
    app.add("race", json!({ "name": "Warped", "weight": "0", "rules": "give table mutations" }));
    app.add("class", json!({ "name": "Shifter", "weight": "0", "rules": "at 2, 3: give table mutations" }));
    app.add("background", json!({ "name": "Exile", "weight": "0", "rules": "give table mutations" }));
    let count = |pins: &str| results(&app.character(&format!("preset=book {pins}"))).len();
    let pins = ["race=elf", "race=warped", "background=exile", "class=shifter:1", "class=shifter:2"];
    assert_eq!(pins.map(count), [0, 1, 1, 0, 1]);

    let it = app.character("preset=book race=human class=shifter:3");
    let both = ["Mutations: Long legs", "Mutations: Stone skin"].map(str::to_owned);
    assert_eq!((BTreeSet::from_iter(results(&it)), it.speed), (both.into(), 40));
}

#[test]
fn a_result_is_never_taken_for_a_table() {
    let app = App::fresh();
    for (name, result) in [("Portents", "???"), ("Wyrd", "Mark"), ("Wyrd mark", "On the cheek")] {
        table(&app, name, result);
    }
    let it = app.character("level=1 sheet.tables=portents,wyrd,wyrd-mark");
    assert_eq!(results(&it), ["Portents: ???", "Wyrd: Mark", "Wyrd mark: On the cheek"]);
}

#[test]
fn a_sheets_result_rerolls_swaps_and_locks() {
    let app = with_mutations();
    app.set("sheet.tables=mutations");
    let first = app.sheet("level=1");
    let (mut sheet, mut seen) = (first.clone(), BTreeSet::new());
    for _ in 0..6 {
        sheet = app.revise(&sheet, json!({ "reroll": "tables" }));
        assert_eq!(
            (&sheet.character.name, sheet.character.abilities),
            (&first.character.name, first.character.abilities)
        );
        seen.extend(results(&sheet.character));
    }
    assert_eq!(seen.len(), 2);

    let swap = |sheet: &Sheet, name: &str| {
        let pick = sheet.character.sections[0].results[0].pick;
        let options = app.call("swap_options", json!({ "recipe": sheet.recipe, "pick": pick }));
        let option = items(&options).iter().find(|option| option["name"] == name);
        option.map_or(sheet.clone(), |it| app.revise(sheet, json!({ "swap": { "pick": pick, "key": it["key"] } })))
    };
    let skin = swap(&sheet, "Stone skin");
    let legs = swap(&skin, "Long legs");
    let gains = (skin.character.armor_class - legs.character.armor_class, legs.character.speed - skin.character.speed);
    assert_eq!(gains, (1, 10));

    let locked = app.revise(&legs, json!({ "lock": "tables" }));
    for seed in 0..6 {
        assert_eq!(results(&next(&app, &locked, seed).character), ["Mutations: Long legs"]);
    }
}

#[test]
fn a_lock_holds_the_dice_and_names_within_a_result_and_a_reroll_changes_them() {
    let app = App::fresh();
    table(&app, "Debts", "Owes {1d1000} gp to [[townsfolk]]");
    app.set("sheet.tables=debts");
    let sheet = app.sheet("level=1");
    let debt = results(&sheet.character);
    assert!(debt[0].starts_with("Debts: Owes ") && !debt[0].contains(['{', '[']), "{debt:?}");
    assert_eq!(results(&next(&app, &app.revise(&sheet, json!({ "lock": "tables" })), 1).character), debt);
    assert_ne!(results(&app.revise(&sheet, json!({ "reroll": "tables" })).character), debt);
}

#[test]
fn an_extra_score_takes_the_odds_of_its_dice() {
    let app = App::fresh();
    app.add("score", json!({ "name": "Sanity", "dice": "2d3 + 6" }));
    let outcomes = app.characters("preset=book race=human class=fighter:1", 400).map(|it| {
        let sanity = &it.extra_scores["sanity"];
        (sanity.score, sanity.modifier, sanity.save.bonus)
    });
    let odds = [((8, -1, -1), 1.0), ((9, -1, -1), 2.0), ((10, 0, 0), 3.0), ((11, 0, 0), 2.0), ((12, 1, 1), 1.0)];
    assert_odds(outcomes, &odds);

    let live: CharacterOdds = app.typed("character_odds", json!({}));
    let (name, histogram) = &live.extra_scores[0];
    let scores = histogram.iter().flat_map(|&(score, count)| (0..count).map(move |_| score));
    assert_eq!(&**name, "Sanity");
    assert_odds(scores, &odds.map(|((score, ..), weight)| (score, weight)));
}

#[test]
fn formulas_skills_and_hand_edits_use_an_extra_score() {
    let app = App::fresh();
    app.add("score", json!({ "name": "Sanity", "dice": "1d1 + 11", "short": "SAN" }));
    app.add(
        "proficiency",
        json!({ "name": "Composure", "type": "skill", "ability": "wis", "score": "sanity", "weight": "0" }),
    );
    let rules = "add 2 to sanity\nadd sanity to speed\nadd SAN to initiative\nadd 1 to saves";
    app.add("race", json!({ "name": "Seer", "weight": "0", "speed": "30", "rules": rules }));
    let numbers = |sheet: &Sheet| {
        let it = &sheet.character;
        let (sanity, skill) =
            (&it.extra_scores["sanity"], it.skills.iter().find(|it| &*it.key == "composure").unwrap());
        let initiative = it.initiative - it.modifiers[Ability::Dex];
        [sanity.score, sanity.modifier, sanity.save.bonus, skill.bonus, it.speed, initiative]
    };
    let sheet = app.sheet("preset=book race=seer class=wizard:1");
    assert_eq!(numbers(&sheet), [14, 2, 3, 2, 44, 2]);

    let typed = app.revise(&sheet, json!({ "edit": { "number": { "figure": "sanity", "value": 7 } } }));
    assert_eq!(numbers(&typed), [7, -2, -1, -2, 37, -2]);
    assert_eq!(numbers(&app.revise(&typed, json!({ "reroll": "scores" }))), numbers(&typed));
    assert_eq!(numbers(&app.revise(&typed, json!({ "reset": "sanity" }))), numbers(&sheet));
}

#[test]
fn sanity_and_mutations_travel_in_a_pack_and_show_in_the_pdf() {
    let (app, other) = (with_mutations(), App::fresh());
    app.add("score", json!({ "name": "Sanity", "dice": "1d6 + 70" }));
    app.set("sheet.tables=mutations");
    other.call("import_pack", json!({ "bytes": app.file("export_pack", json!({})) }));
    assert!(app.characters("", 20).eq(other.characters("", 20)));

    let sheet = other.sheet("level=1");
    let it = &sheet.character;
    let sanity = &it.extra_scores["sanity"];
    let wanted = [
        format!("Sanity {} (+{})", sanity.score, sanity.modifier),
        format!("Mutations. {}", it.sections[0].results[0].name),
    ];
    let printed = pdf_of(&other, &Snapshot::from(sheet)).split_whitespace().collect::<Vec<_>>().join(" ");
    for words in wanted {
        assert!(printed.contains(&words), "{words} is not in {printed}");
    }
}

#[test]
fn a_file_of_results_is_read_by_its_columns() {
    let app = App::fresh();
    let files = [
        "d6,Mutation,Description\n1-6,Gills,\"Wet, and cold\"",
        "d6;Mutation;Description\r\n\"1-6\";\"Gills\";\"Wet, and cold\"\r\n;;",
        "d6\tMutation\tDescription\n1-6\tGills\tWet, and cold",
        "Our mutations\n\nMutation,Description,d6\nGills,\"Wet, and cold\",1-5\nGills,\"Wet, and cold\",6",
        "d6\u{a0}Mutation\n1-6\u{a0}Gills | Wet, and cold",
    ];
    for (nth, file) in files.into_iter().enumerate() {
        let name = format!("read-{nth}");
        app.call("import_table", json!({ "name": name, "bytes": hahmo_api::Bytes(file.into()) }));
        let line = scene(&app, json!({ "table": name, "seed": "test" })).as_scene().lines.remove(0);
        assert_eq!([line.text, line.description], ["Gills", "Wet, and cold"], "{file}");
    }
}
