//! Creatures that are set by hand, kept, wounded, rested and levelled, all on a phone.

use hahmo_tests::*;

use crate::{ENTER, TAB, Visit, type_in_aino};

const BOOSTS: &str =
    "[...document.querySelectorAll('.enemy > .card .stat .gold')].map((it) => +it.textContent.match(/\\d+/)[0])";

fn save_and_open(page: &Page) {
    page.press("Save");
    page.sees(".toast", "library");
    page.click(".toast .button");
    page.find("#notes");
}

/// From a kept creature's page, through a fight, to the library.
fn wound_in_a_fight(page: &Page, name: &str, damage: i32) -> i32 {
    page.press("To fight");
    page.sees(".toast", "fight");
    page.press("Fight");
    page.counts(".fighter", 1);
    assert_eq!(page.text(".fighter .who strong"), name);
    let left = page.text(".hp").parse::<i32>().unwrap() - damage;
    page.click(".fighter .wounds");
    page.fill("#amount", &damage.to_string());
    page.click("#damage");
    page.until("+document.querySelector('.hp').textContent", left);
    page.click("#end-fight");
    page.click("#confirm-end");
    page.counts(".fighter", 0);
    page.press("Library");
    page.sees(".kept .health", &format!("{left} / {}", left + damage));
    left
}

#[test]
fn a_rival_is_built_by_hand_and_keeps_her_wounds_and_notes_through_a_level() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Phone);
    server.call("generate", json!({ "seed": "rival", "pins": { "classes": [{ "key": "rogue", "levels": 5 }] } }));
    let name = page.text(".sheet h1");
    page.click("[data-score=cha] .term");
    page.find("#figure");
    page.screenshot("living-score");
    page.fill("#figure", &format!("18{ENTER}"));
    page.find("[data-score=cha] .by-hand");
    page.sees("[data-score=cha] .caps", "18");
    page.sees("[data-score=cha] b", "+4");

    page.press("Add: item");
    page.fill("#add-search", "longsword");
    page.sees(".offers", "Longsword");
    page.screenshot("living-add");
    page.press("Longsword");
    page.counts("dialog", 0);
    page.press("Longsword");
    page.find("#tip .segments");
    page.screenshot("living-item");
    page.press("+1");
    page.sees(".attacks", "Longsword +1");
    page.screenshot("living-rival");

    save_and_open(page);
    page.fill("#notes", &format!("Escaped by the roof{TAB}"));
    let left = wound_in_a_fight(page, &name, 11);
    page.sees(".kept", "Escaped by the roof");
    page.screenshot("living-library");

    page.click(".kept a");
    page.sees(".hit-points b", &format!("{left}/{}", left + 11));
    page.press("Level up");
    page.sees(".identity", "Rogue 6");
    page.until(
        "document.querySelector('.hit-points b').textContent.split('/').reduce((left, most) => most - left)",
        11,
    );
    page.sees("[data-score=cha] .caps", "18");
    page.sees(".attacks", "Longsword +1");
    page.screenshot("living-levelled");
    assert_eq!(page.property("#notes", "value"), "Escaped by the roof");
    page.press("History");
    page.sees("dialog .choices", "Rogue 5");
    page.screenshot("living-history");
    let library = server.call("list_library", json!({}));
    assert_eq!([&library["total"], &library["items"][0]["vitals"]["level"]], [1, 6]);
    assert_eq!(library["items"][0]["notes"], "Escaped by the roof");
}

#[test]
fn a_partner_is_raised_from_15_to_17_with_its_boosts_placed_a_new_move_and_an_evolution() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Phone);
    page.press("Pokémon");
    page.fill("#species", "Charmander");
    page.fill("#level", &format!("15{ENTER}"));
    page.sees(".enemy-level", "15");
    page.screenshot("partner-rolled");
    save_and_open(page);
    page.press("Details");
    page.fill("#nickname", &format!("Kipinä{TAB}"));
    page.sees(".enemy h2", "Kipinä");
    page.screenshot("partner-details");
    page.press("Done");
    let mut boosts: Vec<u32> = serde_json::from_value(page.script(&format!("return {BOOSTS}"), [])).unwrap();

    // Charmeleon would learn Fire Fang two levels later, so the evolution waits.
    page.press("Level up");
    page.sees(".lesson", "Charmeleon");
    for _ in 0..3 {
        page.click("#place-speed");
    }
    page.click("#level-done");
    page.sees(".enemy-level", "16");
    boosts[5] += 3;
    page.until(BOOSTS, boosts.clone());
    page.sees(".enemy-actions", "On offer");

    let forgotten = page.text(".move .term");
    page.press("Level up");
    for stat in ["hp", "special_attack", "special_attack"] {
        page.click(&format!("#place-{stat}"));
    }
    page.sees(".lesson", "Fire Fang");
    page.screenshot("partner-boosts");
    page.press(&forgotten);
    page.press("Evolve");
    page.screenshot("partner-level-up");
    page.click("#level-done");
    page.sees(".enemy-level", "17");
    boosts[0] += 1;
    boosts[3] += 2;
    page.until(BOOSTS, boosts);
    page.sees(".badges", "Charmeleon");
    page.sees(".moves", "Fire Fang");
    page.counts(".move", 4);
    assert!(!page.text(".moves").contains(&forgotten));
    page.screenshot("partner-evolved");

    wound_in_a_fight(page, "Kipinä", 5);
    assert_eq!(server.call("list_library", json!({}))["total"], 1);
}

#[test]
fn a_player_is_entered_once_joins_a_fight_and_is_whole_after_a_long_rest() {
    let Visit { page, server: _server, home: _home } = &Visit::on(Screen::Phone);
    page.press("Library");
    page.press("Campaign");
    page.fill("#campaign", &format!("Saltmarsh{ENTER}"));
    page.sees(".campaigns [aria-pressed=true]", "Saltmarsh");
    type_in_aino(page);
    page.screenshot("party-form");
    page.press("Done");
    for words in ["Aino", "Paladin 5", "AC 18", "Perception 12", "44 / 44"] {
        page.sees(".shelf.party .kept", words);
    }

    page.press("Scene");
    page.press("Pins");
    page.find("dialog [role=switch][aria-checked=true]");
    page.screenshot("scene-pins");
    page.press("Done");
    page.click("#generate");
    // The budgets of one character of level 5.
    page.sees(".meter .scale", "Moderate750");
    page.press("Start fight");
    page.sees(".combatants", "Aino");
    page.click(".fighter.ally .wounds");
    page.fill("#amount", "20");
    page.click("#damage");
    page.sees(".fighter.ally .hp", "24");

    page.press("Library");
    page.sees(".shelf.party .health", "24 / 44");
    page.screenshot("party-wounded");
    page.press("Short rest");
    page.find("#rest");
    page.screenshot("party-short-rest");
    page.press("Close");
    page.press("Long rest");
    page.sees(".shelf.party .health", "44 / 44");
    page.click(".toast .button");
    page.sees(".shelf.party .health", "24 / 44");
    page.click(".kept a");
    page.sees(".stat-block", "Paladin 5");
    page.screenshot("party-player");
}

#[test]
fn a_rolled_party_becomes_the_standing_one() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Desktop);
    let party = server.call("generate_scene", json!({ "order": { "party": { "seed": "x", "count": 3 } } }));
    let id = server.call("edit_library", json!({ "keep": { "home": { "roll": party["history"]["id"] } } }));
    page.go(&format!("library/{id}"));
    page.click("[role=switch]");
    page.find("[role=switch][aria-checked=true]");
    page.press("Scene");
    page.sees(".party-chip", "The party");
    page.click("#generate");
    // The budgets of three characters of level 1.
    page.sees(".meter .scale", "Moderate225");
    page.screenshot("encounter-rolled-party");
    page.press("Start fight");
    page.counts(".fighter.ally", 3);
}

#[test]
fn a_townsperson_is_given_a_class_and_stays_the_same_person() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Phone);
    let people = server.call("roll_party", json!({ "count": 1, "townsfolk": true }));
    server.call("edit_library", json!({ "save": { "snapshot": { "characters": people } } }));
    page.go("library/1");
    let name = page.text(".sheet h1");
    page.press("Give a class");
    page.fill("#add-search", "wizard");
    page.counts(".offers button:enabled", 1);
    page.click(".offers button");
    page.sees(".identity", "Wizard 1");
    assert_eq!(page.text(".sheet h1"), name);
    page.screenshot("townsperson-classed");
}
