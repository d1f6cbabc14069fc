//! Writes from two screens, and over a bad connection.

use hahmo_tests::*;
use tempfile::TempDir;

use crate::{CONTROL, ENTER, TAB, Visit};

/// A page that reaches its server through a link that can be made bad.
struct Remote {
    page: Page,
    link: Link,
    server: Served,
    _home: TempDir,
}

impl Remote {
    fn on(screen: Screen) -> Self {
        let home = home();
        let server = Served::start(home.path());
        let link = Link::to(server.port);
        Self { page: Page::browser(&link.url, screen), link, server, _home: home }
    }
}

fn keep(server: &Served, name: &str) {
    let snapshot = json!({ "characters": [server.call("generate", json!({}))] });
    server.call("edit_library", json!({ "save": { "name": name, "snapshot": snapshot } }));
}

#[track_caller]
fn stores(server: &Served, command: &str, pointer: &str, wanted: impl Into<Value>) {
    let (wanted, request) = (wanted.into(), if command == "fight" { json!("show") } else { json!({}) });
    eventually(|| match server.call(command, request.clone()).pointer(pointer) {
        Some(found) if *found == wanted => Ok(()),
        found => Err(format!("{command}{pointer} is {found:?}, not {wanted}")),
    });
}

#[test]
fn a_stale_screen_overwrites_nothing_unless_it_is_told_to() {
    let Remote { page: laptop, link, server, .. } = &Remote::on(Screen::Desktop);
    let phone = Page::browser(&server.url(), Screen::Phone);
    keep(server, "Rival");
    for page in [laptop, &phone] {
        page.go("library/1");
        page.find("#notes");
    }
    link.set(Line::Cut);
    phone.fill("#notes", &format!("From the phone{TAB}"));
    stores(server, "list_library", "/items/0/notes", "From the phone");
    laptop.fill("#tags", &format!("harbour{TAB}"));
    laptop.press("Library");
    link.set(Line::Good);
    laptop.press("Try again");
    stores(server, "list_library", "/items/0/tags/0", "harbour");
    stores(server, "list_library", "/items/0/notes", "From the phone");

    laptop.go("library/1");
    laptop.until("document.querySelector('#notes')?.value", "From the phone");
    laptop.fill("#notes", "From the laptop");
    phone.fill("#notes", &format!("Newer{TAB}"));
    stores(server, "list_library", "/items/0/notes", "Newer");
    laptop.keys(TAB);
    laptop.sees("#notes-fault", "Newer");
    laptop.screenshot("conflict");
    assert_eq!(laptop.property("#notes", "value"), "From the laptop");
    laptop.press("Store mine anyway");
    phone.until("document.querySelector('#notes').value", "From the laptop");

    for page in [laptop, &phone] {
        page.go("tables/race/elf");
    }
    laptop.fill("#field-speed", "40");
    phone.fill("#field-speed", "35");
    phone.click("#save-row");
    phone.sees(".save-bar", "Saved");
    laptop.click("#save-row");
    laptop.sees(".save-bar", "Another screen has changed this to “35”");
}

#[test]
fn a_name_lands_on_the_character_that_it_was_typed_for() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Desktop);
    let seed = page.generate();
    page.click("h1 .term");
    page.press("Type over");
    page.fill("#name", "Aino");
    let other = Page::browser(&server.url(), Screen::Phone);
    other.find(".sheet");
    other.generate();
    let name = other.text(".sheet h1");
    // Long enough for the poll to have told of the other roll.
    page.script("await new Promise((done) => setTimeout(done, 2500))", []);
    page.keys(ENTER);
    page.counts("dialog", 0);
    let newest = server.call("open_history", json!({}));
    let typed = server.call("open_history", json!({ "id": newest["history"]["previous"] }))["character"].take();
    assert_eq!([&newest["character"]["name"], &typed["name"], &typed["seed"]], [&*name, "Aino", &*seed]);
}

#[test]
fn typed_text_outlives_a_reload_a_cut_and_a_refusal() {
    let Remote { page, link, server, .. } = &Remote::on(Screen::Phone);
    keep(server, "Rival");
    page.go("library/1");
    page.fill("#notes", "Half a thou");
    page.reload();
    page.until("document.querySelector('#notes')?.value", "Half a thou");
    stores(server, "list_library", "/items/0/notes", "Half a thou");

    link.set(Line::Cut);
    page.fill("#notes", &format!("In the cellar{TAB}"));
    page.find(".unsent");
    page.screenshot("unsent");
    link.set(Line::Good);
    page.reload();
    stores(server, "list_library", "/items/0/notes", "In the cellar");

    page.fill("#name", &format!(" {TAB}"));
    page.find("#name-fault");
    page.fill("#notes", &format!("Nameless{TAB}"));
    stores(server, "list_library", "/items/0/notes", "Nameless");
    stores(server, "list_library", "/items/0/name", "Rival");
}

#[test]
fn a_personality_is_typed_over_a_slow_link_and_too_long_a_bond_stays_in_its_field() {
    let Remote { page, link, server, .. } = &Remote::on(Screen::Desktop);
    page.generate();
    page.click(".personality [aria-label^=Edit]");
    page.fill("#bond", &"a".repeat(301));
    page.press("Done");
    page.sees("#bond-fault", "300");
    assert_eq!(page.property("#bond", "value").len(), 301);
    page.press("Discard");

    link.set(Line::Slow);
    page.fill("#trait", "Hums");
    page.fill("#ideal", "Quiet");
    page.press("Done");
    page.counts("dialog", 0);
    stores(server, "open_history", "/recipe/typed", json!({ "trait": "Hums", "ideal": "Quiet" }));
    page.sees(".personality", "Hums");
    page.sees(".personality", "Quiet");
}

#[test]
fn a_write_whose_reply_was_lost_acts_once_and_a_setting_is_really_sent_again() {
    let Remote { page, link, server, .. } = &Remote::on(Screen::Desktop);
    page.generate();
    link.set(Line::OneWay);
    page.press("Save");
    page.find(".unsent");
    link.set(Line::Good);
    page.press("Try again");
    page.sees(".toast", "library");
    stores(server, "list_library", "/total", 1);

    page.go("settings/abilities");
    page.find("#abilities-pool");
    link.set(Line::Cut);
    page.fill("#abilities-pool", &format!("85{TAB}"));
    page.find(".unsent");
    link.set(Line::Good);
    page.press("Try again");
    stores(server, "get_settings", "/values/abilities.pool", "85");
    page.counts(".unsent", 0);
}

#[test]
fn each_undo_takes_the_step_that_it_names() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Desktop);
    keep(server, "Rival");
    page.go("library");
    page.press("Remove Rival");
    page.sees(".toast", "Rival");
    keep(server, "From another screen");
    page.click(".toast .button");
    page.counts(".kept", 2);
    page.click("[aria-label^='Redo'][aria-label*=Rival]");
    page.counts(".kept", 1);
    page.sees(".kept", "From another screen");

    server.call("change_settings", json!({ "profile": "Wild", "change": { "set": { "feats.starting": "2" } } }));
    page.go("settings/feats");
    page.click("[aria-label^=Undo][aria-label*=Wild]");
    page.sees(".toast", "Wild");

    page.go("tables/race/+");
    page.fill("#field-name", "Mossling");
    page.click("#save-row");
    page.sees(".rows", "Mossling");
    page.fill("#field-speed", "25");
    page.script("document.activeElement.blur()", []);
    page.keys(&format!("{CONTROL}z"));
    // A write that the keys had sent would be stored before this one.
    page.fill("#field-speed", "20");
    page.click("#save-row");
    page.sees(".save-bar", "Saved");
    assert_eq!(server.call("open_row", json!({ "kind": "race", "key": "mossling" }))["cells"]["speed"], "20");
}

#[test]
fn a_double_click_is_one_press_but_two_taps_spend_two_slots() {
    let Remote { page, link, server, .. } = &Remote::on(Screen::Desktop);
    page.choose(".pin:nth-child(3) select", "Cleric");
    page.generate();
    page.double_click("button", "Save");
    page.sees(".toast", "library");
    page.double_click("button", "To fight");
    page.sees(".toast", "fight");
    keep(server, "Second");
    stores(server, "list_library", "/total", 2);

    page.go("library");
    page.double_click("button", "Remove Second");
    page.sees(".toast", "Second");
    page.go("fight");
    page.counts(".fighter", 1);
    stores(server, "list_library", "/total", 1);
    page.click(".fighter .who");
    page.find(".tracker");
    link.set(Line::Slow);
    page.double_click("button", "Spend one: Level 1 slots");
    stores(server, "fight", "/fight/combatants/0/spent/slot.1", 2);
}

#[test]
fn a_party_keeps_its_numbers_and_the_share_dialog_names_what_stays_behind() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Desktop);
    page.press("Scene");
    page.sees(".scene-bar .segments", "Tavern");
    page.press("Party");
    page.counts(".cards article", 4);
    let party = page.text(".cards");
    server.call("change_profiles", json!({ "use": { "name": "Wild" } }));
    page.reload();
    page.counts(".cards article", 4);
    assert_eq!(page.text(".cards"), party);

    let id = server.call("generate", json!({}))["history"]["id"].take();
    server.call("set_picture", json!({ "history_id": id, "picture": hahmo_api::Bytes(noise(16, 0)) }));
    page.go("character");
    page.find(".sheet");
    page.press("Share code");
    page.sees("dialog .remark", "picture");
}

#[test]
fn a_prerequisite_is_typed_whole_and_ticks_last_through_a_search() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Desktop);
    page.go("tables/racial/darkvision");
    page.press("More fields");
    page.fill("#field-requires", "Strength >");
    page.find("#field-requires-fault");
    for key in "= 13".chars() {
        page.script("await new Promise((done) => setTimeout(done, 300))", []);
        page.keys(&key.to_string());
    }
    page.counts("#field-requires-fault", 0);
    page.click("#save-row");
    page.sees(".save-bar", "Saved");
    let stored = server.call("open_row", json!({ "kind": "racial", "key": "darkvision" }));
    assert_eq!(stored["cells"]["requires"], "Strength >= 13");

    page.go("tables/race");
    page.press("Change many at once");
    page.click(".rows input");
    page.fill(".row-list .search input", "gnome");
    // One of each edition, the profile's first.
    page.counts(".rows input", 2);
    page.click(".rows input");
    page.press("Turn off");
    page.find(".toast");
    let races = server.call("list_rows", json!({ "kind": "race" }));
    let disabled: Vec<_> = items(&races).iter().filter(|row| row["enabled"] == false).map(|row| &row["key"]).collect();
    assert_eq!(disabled, ["dragonborn", "gnome"]);
}

#[test]
fn a_pack_is_previewed_and_a_damaged_item_is_named_without_talk_of_trying_again() {
    let Visit { page, server, home } = &Visit::on(Screen::Phone);
    let friend = App::fresh();
    friend.add("feat", json!({ "name": "Blood Pact", "description": "Theirs" }));
    friend.add("race", json!({ "name": "Mossling" }));
    friend.set("feats.starting=1");
    friend.keep("Rival");
    let file = home.path().join("friend.zip");
    std::fs::write(&file, friend.file("export_pack", json!({ "with_library": true })).0).unwrap();
    server.call("edit_rows", json!({ "add": { "kind": "feat", "cells": { "name": "Blood Pact" } } }));
    page.go("settings/data");
    page.upload("input[type=file]", &file);
    page.sees("#preview", "Blood Pact (2)");
    page.screenshot("pack-preview");
    stores(server, "list_library", "/total", 0);
    page.click("#import-pack");
    stores(server, "list_library", "/total", 1);

    let database = rusqlite::Connection::open(home.path().join("hahmo.db")).unwrap();
    database.execute("UPDATE library SET snapshot = substr(snapshot, 2)", []).unwrap();
    page.go("library");
    page.sees(".kept .tag", "Damaged");
    page.screenshot("damaged-item");
    page.click(".kept a");
    page.sees("#saved-fault", "“Rival” (1) is damaged");
    page.counts("#trouble, .unsent", 0);
}

#[test]
fn a_panic_shows_a_message() {
    let Visit { page, server: _server, home: _home } = &Visit::on(Screen::Desktop);
    page.find(".welcome");
    page.script("Document.prototype.createElement = Node.prototype.cloneNode = () => { throw new Error('no') }", []);
    page.click("#generate");
    page.find("#panic");
    page.sees("#panic", "Hahmo");
    page.screenshot("panic");
}

#[test]
fn an_encounter_follows_a_second_screen_and_outlasts_a_lost_reply_a_double_tap_and_a_reload() {
    let Remote { page: laptop, link, server, .. } = &Remote::on(Screen::Desktop);
    let phone = Page::browser(&server.url(), Screen::Phone);
    let shown =
        server.call("generate_scene", json!({ "order": { "encounter": { "party": "3", "with": ["2 wolf"] } } }));
    server.call("edit_library", json!({ "keep": { "home": { "roll": shown["history"]["id"] } } }));
    let wolves = "+document.querySelector('.count b')?.textContent";
    for page in [laptop, &phone] {
        page.go("library/1");
        page.until(wolves, 2);
    }
    phone.press("Wolf: more");
    laptop.until(wolves, 3);

    link.set(Line::OneWay);
    laptop.press("Wolf: more");
    phone.until(wolves, 4);
    laptop.find(".unsent");
    link.set(Line::Good);
    laptop.press("Try again");
    laptop.counts(".unsent", 0);
    laptop.reload();
    laptop.until(wolves, 4);

    laptop.double_click("button", "Start fight");
    laptop.counts(".fighter", 4);
    assert_eq!(items(&server.call("fight", json!("show"))["fight"]["combatants"]).len(), 4);
}
