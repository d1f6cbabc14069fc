//! Encounters, places, and the group's own tables and scores.

use hahmo_tests::*;

use crate::{ENTER, ESCAPE, PARTY_FALLS, Visit};

const SEED: &str = "document.querySelector('.scene')?.dataset.seed";
const LINES: &str = "[...document.querySelectorAll('.scene-line .words')].map((it) => it.textContent)";
const FOES: &str = "[...document.querySelectorAll('.foes')].map(
    (it) => `${it.querySelector('.count b').textContent} ${it.querySelector('.person').textContent}`)";

fn texts(page: &Page, expression: &str) -> Vec<String> {
    serde_json::from_value(page.script(&format!("return {expression}"), [])).unwrap()
}

fn generate(page: &Page) {
    page.find(".scene, .empty");
    let before = page.script(&format!("return {SEED} ?? ''"), []);
    page.click("#generate");
    page.until(&format!("({SEED} ?? '') != {before}"), true);
}

#[test]
fn an_encounter_is_built_kept_and_started_on_a_phone() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Phone);
    page.press("Scene");
    page.sees(".empty", "Set the scene");
    page.screenshot("scene-empty");
    generate(page);
    page.find(".foes");
    page.screenshot("encounter-phone");

    for left in (0..texts(page, FOES).len()).rev() {
        page.click(".foes .words");
        page.press("Remove");
        page.counts(".foes", left);
        page.counts("dialog", 0);
    }
    page.fill("#add-foes", "4 bandit, 1 bandit captain");
    page.sees(".foe-box", "Adds 550 XP");
    page.screenshot("encounter-typed");
    page.keys(ENTER);
    page.until(FOES, vec!["4 Bandit", "1 Bandit Captain"]);
    page.sees(".meter b", "550 XP");
    page.press("Bandit: more");
    page.until(FOES, vec!["5 Bandit", "1 Bandit Captain"]);
    page.sees(".meter b", "575 XP");

    // Typed lines come locked. A phone has the lock of any other in the line's dialog.
    for left in [1, 0] {
        page.click(".foes .locked .lock");
        page.counts(".foes .locked", left);
    }
    page.click(".foes .words");
    page.press("Lock");
    page.find("dialog [aria-pressed=true]");
    page.screenshot("encounter-line");
    page.press("Done");
    let locked = page.text(".foes .words");
    generate(page);
    page.counts(".foes .locked", 1);
    assert_eq!(page.text(".foes:has(.locked) .words"), locked);
    assert_eq!(page.text(".foes:has(.locked) .count b"), "5");
    page.until("document.querySelectorAll('.foes').length > 1", true);

    let (title, foes) = (page.text(".scene .title h2"), texts(page, FOES));
    page.press("Keep");
    page.sees(".toast", "library");
    page.press("Library");
    page.sees(".shelf.scenes", &title);
    page.click(".kept a");
    page.until(FOES, foes.clone());
    page.screenshot("encounter-kept");
    page.click(".foes .face");
    page.find(".stat-block");
    page.screenshot("stat-block-phone");
    page.press("Back");
    page.press("Start fight");
    let count = foes.iter().map(|line| line.split_once(' ').unwrap().0.parse::<usize>().unwrap()).sum();
    page.counts(".fighter", count);
    page.screenshot("encounter-started");
    let fight = server.call("fight", json!("show"));
    assert!(items(&fight["fight"]["combatants"]).iter().all(|foe| foe["initiative"].is_number()));
}

#[test]
fn sanity_and_mutations_are_entered_through_the_forms_alone() {
    let Visit { page, server: _server, home: _home } = &Visit::on(Screen::Desktop);
    page.press("Settings");
    page.press("Edit tables");
    page.click("a[href='#/tables/score']");
    page.press("New entry");
    page.fill("#field-name", "Sanity");
    page.fill("#field-dice", "1d4+10");
    page.sees(".trial .mini-stats", "SAN");
    page.click("#save-row");
    page.sees(".rows", "Sanity");
    page.screenshot("editor-score");

    page.click("a[href='#/tables/table']");
    page.find("a[href='#/tables/table'][aria-current]");
    page.press("New entry");
    page.fill("#field-name", "Mutations");
    page.fill("#field-results", "3: Mutant gills\nMutant antlers");
    page.sees(".chances", "75");
    page.sees("#sample", "Mutant ");
    page.click("#save-row");
    page.sees(".save-bar", "Saved");
    page.screenshot("editor-table");

    page.press("Settings");
    page.click("a[href='#/settings/scenes']");
    page.press("Mutations");
    page.sees("[role=status]", "Saved");
    page.screenshot("settings-scenes");

    page.press("Character");
    for _ in 0..3 {
        page.generate();
        page.sees(".rolled-lines dt", "Mutations");
        page.sees(".rolled-lines dd", "Mutant ");
        let tile = page.text("[data-score=sanity] .caps");
        assert!(["SAN 11", "SAN 12", "SAN 13", "SAN 14"].contains(&tile.as_str()), "{tile}");
    }
    page.screenshot("sheet-house");

    page.press("Scene");
    page.counts("#sort option[value='table/mutations']", 1);
    page.choose("#sort", "Mutations");
    page.sees(".scene", "Mutant ");
}

#[test]
fn a_line_of_a_tavern_is_rerolled_alone_and_an_edit_of_its_keeper_returns_there() {
    let Visit { page, server: _server, home: _home } = &Visit::on(Screen::Phone);
    page.press("Scene");
    page.choose("#sort", "Tavern");
    page.sees(".scene", "Patrons and rumours");
    page.counts(".scene-line .face", 4);
    page.screenshot("tavern-phone");

    let (title, mut before) = (page.text(".scene .title h2"), texts(page, LINES));
    page.click(".scene section:nth-of-type(2) .reroll");
    page.until(&format!("{LINES}[1] != {}", json!(before.remove(1))), true);
    page.until(&format!("{LINES}.filter((_, place) => place != 1)"), before);

    let keeper = page.text(".scene-line .person");
    page.click(".scene-line .face");
    page.sees(".sheet h1", &keeper);
    page.screenshot("tavern-keeper");
    page.click(".sheet h1 .term");
    page.press("Type over");
    page.fill("#name", &format!("Old Marta{ENTER}"));
    page.sees(".sheet h1", "Old Marta");
    page.counts("dialog", 0);
    page.press("Back");
    page.sees(".scene-line .person", "Old Marta");
    assert_eq!(page.text(".scene .title h2"), title);
}

#[test]
fn a_desktop_shows_a_stat_block_beside_its_encounter_and_keeps_every_sort_of_scene() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Desktop);
    for (name, class) in [("Aino", "Paladin"), ("Veikko", "Wizard"), ("Saga", "Rogue"), ("Otso", "Cleric")] {
        let player = json!({ "name": name, "class": class, "level": 5, "armor_class": 15, "hit_points": 38 });
        server.call("edit_library", json!({ "add_player": player }));
    }
    let keep = |label: &str, total: usize| {
        page.press(label);
        page.sees(".toast", "library");
        eventually(|| {
            (server.call("list_library", json!({}))["total"] == total).then_some(()).ok_or("not kept".into())
        });
    };
    page.press("Scene");
    page.counts(".party-chip .thumb", 4);
    generate(page);
    page.sees(".meter .scale", "4,400");
    page.find(".with-aside .stat-block");
    page.screenshot("encounter-desktop");
    page.fill("#add-foes", &format!("1 adult red dragon{ENTER}"));
    page.press("Open Adult Red Dragon");
    page.sees(".stat-block", "Fire Breath");
    page.find(".meter.beyond");
    page.screenshot("stat-block-desktop");
    keep("Keep", 5);

    page.press("Tavern");
    page.sees(".scene", "On the slate");
    page.screenshot("tavern-desktop");
    keep("Keep", 6);

    page.go("encounter");
    page.press("Trainer");
    page.click("#submit");
    page.find(".cards .compact img.thumb");
    page.counts(".cards .enemy-head", 4);
    page.screenshot("trainer-desktop");
    keep("Save", 7);

    page.press("Character");
    page.generate();
    keep("Save", 8);
    page.press("Library");
    for (shelf, count) in [("party", 4), ("people", 1), ("scenes", 3)] {
        page.counts(&format!(".shelf.{shelf} .kept"), count);
    }
    page.screenshot("library-desktop");
}

#[test]
fn an_encounter_gains_a_rival_and_treasure_and_one_foe_is_changed() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Desktop);
    server.call("generate_scene", json!({ "order": { "encounter": { "party": "3,3,3,3", "with": ["ogre"] } } }));
    page.go("scene");
    page.sees(".stat-block", "450 XP");
    page.press("Stronger");
    page.sees(".meter b", "700 XP");
    page.press("Change this one");
    page.until("+document.querySelector('#foe-armor_class').value > 0", true);
    page.fill("#foe-armor_class", "27");
    page.click("dialog .primary");
    page.sees(".stat-block", "27");
    assert_eq!(server.call("roll_monster", json!({ "key": "ogre" }))["armor_class"], 11);

    page.press("Add to the scene");
    page.press("Roll a rival");
    page.counts(".scene-line", 2);
    page.counts("dialog", 0);
    page.press("Add to the scene");
    page.press("Treasure: Hoard");
    page.sees(".scene", " pieces");
    page.screenshot("encounter-grown");
}

#[test]
fn townsfolk_are_rolled_by_the_pinned_edition() {
    let Visit { page, server: _server, home: _home } = &Visit::on(Screen::Desktop);
    page.go("scene");
    page.press("Townsfolk");
    page.counts(".cards article", 4);
    page.choose(".pin select[aria-label=Edition]", "2024 rules");
    page.choose(".pin select[aria-label=Species]", "Orc");
    generate(page);
    page.until("[...document.querySelectorAll('.cards article')].every((it) => /orc/i.test(it.textContent))", true);
}

#[test]
fn a_druids_sheet_opens_the_beasts_of_wild_shape() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Phone);
    server.call("generate", json!({ "pins": { "classes": [{ "key": "druid", "levels": 2 }] } }));
    page.click(".summons .button");
    page.sees("dialog .choices", "Wolf");
    page.click("dialog .choices button");
    page.find("dialog .stat-block");
    page.screenshot("summons");
    page.keys(ESCAPE);
    page.click("dialog[open] .choices button");
    page.find("dialog[open] .stat-block");
}

#[test]
fn trial_figures_follow_an_encounter_and_one_trial_can_be_read() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Desktop);
    let hattie = json!({ "name": "Hattie", "class": "Rogue", "level": 5, "armor_class": 15, "hit_points": 33 });
    server.call("edit_library", json!({ "add_player": hattie }));
    server.call("generate_scene", json!({ "order": { "encounter": { "seed": "x", "with": ["rat"] } } }));
    page.go("scene");
    page.until(&format!("{PARTY_FALLS} < 10"), true);
    page.fill("#add-foes", "4 ogre");
    page.sees(".foe-box", "Adds");
    page.keys(ENTER);
    page.until(&format!("{PARTY_FALLS} > 90"), true);
    page.screenshot("encounter-trials");

    page.click("#read-trial");
    page.sees("dialog [role=status]", "in round");
    page.sees("#log", "Ogre");
    page.press("Another");
    page.sees("dialog h2", "Trial fight 2");
}
