//! What other tools work out from a stat block is what the sheet says.

use hahmo_api::commands::Sheet;
use hahmo_api::{Keyed, Rank};
use hahmo_tests::*;

fn exported(app: &App, sheet: &Sheet, format: &str) -> String {
    String::from_utf8(app.file("export", json!({ "snapshot": { "characters": [sheet] }, "format": format })).0).unwrap()
}

fn sheets(app: &App) -> impl Iterator<Item = Sheet> {
    let pins = [
        "class=paladin:11",
        "class=bard:5",
        "class=wizard:20",
        "class=warlock:9,rogue:3",
        "class=monk:6 race=dragonborn",
    ];
    pins.into_iter().map(|pins| app.sheet(&format!("preset=book {pins}")))
}

#[test]
fn unlisted_saves_and_skills_are_bare_modifiers_and_the_hit_dice_average_to_the_hit_points() {
    let app = App::fresh();
    for sheet in sheets(&app) {
        let file: Value = serde_json::from_str(&exported(&app, &sheet, "improved-initiative")).unwrap();
        let (it, block) = (&sheet.character, file.as_object().unwrap().values().next().unwrap());
        let listed = |list: &str, name: &str| {
            let found = items_if_any(&block[list]).iter().find(|entry| text(&entry["Name"]).eq_ignore_ascii_case(name));
            found.map(|entry| entry["Modifier"].as_i64().unwrap() as i32)
        };
        for (ability, save) in it.saves.iter() {
            assert_eq!(listed("Saves", ability.key()).unwrap_or(it.modifiers[ability]), save.bonus);
        }
        for skill in &it.skills {
            assert_eq!(listed("Skills", &skill.name).unwrap_or(it.modifiers[skill.ability]), skill.bonus);
        }
        let formula = text(&block["HP"]["Notes"]).replace('-', "+-");
        let numbers: Vec<i32> =
            formula.trim_matches(['(', ')']).split(['d', '+']).map(|it| it.parse().unwrap()).collect();
        assert_eq!(numbers[0] * (numbers[1] + 1) / 2 + numbers.get(2).unwrap_or(&0), it.hit_points);
    }
}

#[test]
fn every_format_has_the_riders_and_the_count_of_attacks() {
    let app = App::fresh();
    let sheet = app.sheet("preset=book class=paladin:11");
    for format in ["text", "discord", "markdown", "csv", "homebrewery", "statblock", "improved-initiative", "foundry"] {
        let file = exported(&app, &sheet, format);
        assert!(file.contains("radiant (Improved Divine Smite)") && file.contains("2 per action"), "{format}: {file}");
    }
    let block = exported(&app, &sheet, "statblock");
    assert!(
        block.contains("plus 4 (1d8) radiant")
            && block.contains(&format!("modifier: {}\n", sheet.character.initiative))
    );
}

#[test]
fn a_long_block_goes_on_over_pages() {
    let app = App::fresh();
    let pages = |pairs| exported(&app, &app.sheet(pairs), "homebrewery");
    assert!(pages("preset=book class=fighter:1 race=human").starts_with("{{monster,frame\n"));
    let long = pages("class=monk:14,warlock:6 feats.starting=10");
    assert!(
        long.contains("\\page") && long.split("\\page").all(|page| page.len() < 9000 && page.trim().ends_with("}}"))
    );
}

#[test]
fn a_discord_copy_keeps_the_numbers_and_says_what_it_left_out() {
    let app = App::fresh();
    let enemies = app.enemies(json!({ "level": 50 }), 30);
    let file =
        String::from_utf8(app.file("export", json!({ "snapshot": { "enemies": enemies }, "format": "discord" })).0)
            .unwrap();
    let shown = file.lines().filter(|line| line.contains("HP ")).count();
    assert!(shown > 20 && file.contains(&format!("HP {} ", enemies[0].stats.hp)), "{file}");
    assert!(file.contains(&format!("Only their numbers fit. {} more did not fit.", 30 - shown)), "{file}");
}

#[test]
fn foundry_works_out_the_sheets_numbers() {
    let app = App::fresh();
    for sheet in sheets(&app) {
        let (it, actor) =
            (&sheet.character, serde_json::from_str::<Value>(&exported(&app, &sheet, "foundry")).unwrap());
        let number = |value: &Value| value.as_i64().map_or_else(|| text(value).parse().unwrap_or(0), |it| it as i32);
        for (ability, save) in it.saves.iter() {
            let given = &actor["system"]["abilities"][ability.key()];
            let rest = number(&given["proficient"]) * it.proficiency_bonus + number(&given["bonuses"]["save"]);
            assert_eq!(it.modifiers[ability] + rest, save.bonus);
        }
        let (stealth, given) =
            (it.skills.iter().find(|it| &*it.key == "stealth").unwrap(), &actor["system"]["skills"]["ste"]);
        assert_eq!(
            it.modifiers.dex + number(&given["value"]) * it.proficiency_bonus + number(&given["bonuses"]["check"]),
            stealth.bonus
        );
        assert_eq!(
            (number(&given["value"]) == 2, given["roll"]["mode"] == -1),
            (stealth.rank == Rank::Expert, stealth.disadvantage)
        );

        let all = items(&actor["items"]);
        let first_activity = |name: &str| {
            let item = all.iter().rfind(|item| item["name"] == name).unwrap();
            item["system"]["activities"]["hahmoActivity000"].clone()
        };
        for action in it.actions() {
            let activity = first_activity(&action.entry.name);
            let shown = if activity["type"] == "attack" {
                &activity["attack"]["bonus"]
            } else {
                &activity["save"]["dc"]["formula"]
            };
            assert_eq!(Some(number(shown)), action.effect.to_hit.or(action.effect.dc), "{}", action.entry.name);
            if let Some(key) = &action.uses {
                let spent =
                    all.iter().find(|item| item["_id"] == activity["consumption"]["targets"][0]["target"]).unwrap();
                assert_eq!(number(&spent["system"]["uses"]["max"]), it.resource(key).unwrap().uses);
            }
        }
        assert!(it.spells.iter().all(|spell| first_activity(&spell.entry.name)["type"].is_string()));
        assert!(text(&actor["img"]).starts_with("data:image/png;base64,"));
    }
}

#[test]
fn foundry_gets_a_range_that_is_written_in_feet() {
    let app = App::fresh();
    let mut sheet = app.sheet("preset=book class=wizard:1");
    sheet.character.spells[0].range = "60 feet".into();
    let actor: Value = serde_json::from_str(&exported(&app, &sheet, "foundry")).unwrap();
    let spell = items(&actor["items"]).iter().find(|item| item["type"] == "spell").unwrap();
    assert_eq!(spell["system"]["range"], json!({ "units": "ft", "value": "60" }));
}

#[test]
fn a_file_is_named_after_what_it_holds() {
    let app = App::fresh();
    let enemies =
        ["Zubat", "Onix", "Geodude"].map(|species| app.enemies(json!({ "species": species, "level": 5 }), 1).remove(0));
    let name = |name: Value| {
        app.call("export", json!({ "snapshot": { "enemies": enemies }, "format": "csv", "name": name }))["name"].clone()
    };
    assert_eq!([name(Value::Null), name(json!("Cave ambush"))], ["zubat-onix-and-1-more.csv", "cave-ambush.csv"]);
}
