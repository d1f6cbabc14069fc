use hahmo_tests::*;

use crate::{CONTROL, ENTER, Visit};

/// It is below the toolbar and above the dock.
const TOAST_IS_CLEAR: &str = "(([toolbar, toast, dock]) => toolbar.bottom <= toast?.top && toast.bottom <= dock.top)(
    ['.toolbar', '.toast', '.fight-dock'].map((it) => document.querySelector(it)?.getBoundingClientRect()))";

fn act(server: &Served, action: Value) {
    server.call("fight", json!({ "act": action }));
}

fn stored(server: &Served) -> Value {
    server.call("fight", json!("show"))["fight"].take()
}

/// The first who goes by that name among the players.
fn id_of(server: &Served, public_name: &str) -> Value {
    let roster = server.call("roster", json!({}));
    items(&roster["faces"]).iter().find(|face| face["public_name"] == public_name).unwrap()["id"].clone()
}

fn fighter(server: &Served, public_name: &str) -> Value {
    let id = id_of(server, public_name);
    items(&stored(server)["combatants"]).iter().find(|it| it["id"] == id).unwrap().clone()
}

/// Hattie of the standing party meets the foes, and they wait for her initiative.
fn meet(page: &Page, server: &Served, foes: &[&str]) {
    let hattie = json!({ "name": "Hattie", "class": "Rogue", "level": 5, "armor_class": 15, "hit_points": 33 });
    server.call("edit_library", json!({ "add_player": hattie }));
    server.call("generate_scene", json!({ "order": { "encounter": { "seed": "x", "with": foes } } }));
    page.go("scene");
    page.press("Start fight");
    page.find(".initiatives");
}

/// That foe acts first, and Hattie next.
fn start(page: &Page, server: &Served, first: &str) {
    act(server, json!({ "start": { "initiatives": [[id_of(server, first), 30], [id_of(server, "Hattie"), 29]] } }));
    page.sees("h1", "Round 1");
}

/// With Ctrl+Z, once the step that is offered has those words.
fn undo(page: &Page, words: &str) {
    page.find(&format!(".toolbar [aria-label^=Undo][aria-label*='{words}']"));
    page.keys(&format!("{CONTROL}z"));
}

/// From now on, in `window.taps`.
fn count_taps(page: &Page) {
    page.script("window.taps = 0; addEventListener('click', () => window.taps++, true)", []);
}

#[test]
fn a_fight_is_found_as_it_was_after_a_restart() {
    let visit = Visit::on(Screen::Desktop);
    let page = &visit.page;
    page.go("encounter");
    page.fill("#species", "Snorlax");
    page.click("#submit");
    page.counts(".cards article", 4);
    page.press("Save");
    page.sees(".toast", "library");
    page.press("Start fight");
    page.sees(".combatants", "Snorlax 4");
    page.press("Add a player");
    page.fill("#player", &format!("Aino{ENTER}"));
    page.sees(".combatants", "Aino");
    page.press("Close");
    page.click("#next");
    page.sees("h1", "Round 1");
    let hit_points: i32 = page.text(".hp").parse().unwrap();
    page.click(".fighter .wounds");
    page.fill("#amount", "7");
    page.click("#damage");
    page.until("+document.querySelector('.hp').textContent", hit_points - 7);
    page.click(".fighter .who");
    page.press("Asleep");
    page.press("Close");
    page.sees(".fighter .tag", "Asleep");
    page.screenshot("fight");
    let before = page.text(".combatants");

    let visit = visit.restart_backend();
    visit.page.load(&visit.server.url());
    visit.page.sees(".combatants", &before);
    visit.page.click("[aria-label^=Undo]");
    visit.page.counts(".fighter .tag", 0);
    visit.page.press("Library");
    visit.page.sees(".kept h3", "Snorlax +3");
}

#[test]
fn a_bonus_rolls_and_a_slot_is_ticked_off_on_the_sheet_beside() {
    let Visit { page, server: _server, home: _home } = &Visit::on(Screen::Desktop);
    page.choose(".pin:nth-child(3) select", "Cleric");
    page.generate();
    page.press("To fight");
    page.press("Fight");
    let bonus: i32 = page.text(".attack .roll").parse().unwrap();
    page.click(".attack .roll");
    let face = page.script("while (!document.querySelector('.die')) await new Promise(requestAnimationFrame); return +document.querySelector('.die').firstChild.data", []);
    assert_eq!(page.text("#dice-total").parse::<i32>().unwrap() - bonus, face);
    page.find(".beside :is(.slots, .slot-strip) [aria-label='2/2']");
    page.click(".fighter .who");
    page.press("Spend one: Level 1 slots");
    page.find(".tracker [aria-label='1/2']");
    page.press("Close");
    page.find(".beside :is(.slots, .slot-strip) [aria-label='1/2']");
    page.screenshot("fight-dice");
}

#[test]
fn a_fireball_on_five_takes_seven_taps_and_concentration_one_more() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Phone);
    meet(page, server, &["mage", "cult fanatic", "hell hound", "ogre:3"]);
    start(page, server, "Mage");
    let fanatic = fighter(server, "Cult Fanatic");
    // No roll may kill him, or there would be no save to ask for.
    act(server, json!({ "temporary": { "id": fanatic["id"], "amount": 48 } }));
    let aims = json!([{ "target": id_of(server, "Hattie"), "saved": false }]);
    act(
        server,
        json!({ "strike": { "seed": "s", "actor": fanatic["id"], "action": "spell.hold-person", "aims": aims } }),
    );
    page.sees(".fighter.ally", "Paralyzed");
    let before = stored(server);

    count_taps(page);
    page.press("Fireball");
    page.find(".aimed");
    for name in ["Ogre 1", "Ogre 2", "Ogre 3", "Hell Hound", text(&fanatic["name"])] {
        page.press(name);
    }
    page.counts(".caught .share", 5);
    page.screenshot("fight-fireball");
    let total: i64 = page.property("#total", "placeholder").parse().unwrap();
    let saves = "return [...document.querySelectorAll('.fighter')].map((it) => it.textContent.includes('Saved'))";
    let saved = page.script(saves, []);
    assert_eq!(stored(server), before, "only Apply changes anything");
    page.press("Apply to 5");
    page.sees("#prompt", "keep Hold Person?");
    page.until("window.taps", 7);

    let after = stored(server);
    let health = |it: &Value| it["hit_points"].as_i64().unwrap() + it["temporary_hit_points"].as_i64().unwrap();
    assert!((8..=48).contains(&total));
    for (place, (old, new)) in items(&before["combatants"]).iter().zip(items(&after["combatants"])).enumerate() {
        // The caster and Hattie were not caught, and the hound is immune to fire.
        let damage = if place < 2 || old["name"] == "Hell Hound" {
            0
        } else if saved[place] == true {
            total / 2
        } else {
            total
        };
        assert_eq!(health(old) - health(new), damage, "{}", old["name"]);
    }
    assert_eq!(after["combatants"][0]["spent"], json!({ "slot.3": 1 }));

    page.screenshot("fight-concentration");
    page.press("Lost");
    page.counts("#prompt, .fighter.ally .tag", 0);
    page.until("window.taps", 8);

    // One Undo for the answer, and one for the whole fireball.
    undo(page, "Settled a save");
    page.find("#prompt");
    undo(page, "acted");
    page.counts("#prompt", 0);
    assert_eq!(stored(server), before);
}

#[test]
fn an_attack_takes_three_taps_and_a_death_save_one_and_a_foe_escapes() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Phone);
    meet(page, server, &["ogre", "hell hound"]);
    start(page, server, "Ogre");
    count_taps(page);
    page.press("Greatclub");
    page.click(".aimed .ally .who");
    page.sees(".caught .status", "=");
    let left: i64 = page.text(".caught .hp").parse().unwrap();
    assert_eq!(left == 33, page.text(".caught .status").contains("Miss"));
    page.click("#apply");
    page.counts("#aiming", 0);
    page.until("window.taps", 3);
    assert_eq!(fighter(server, "Hattie")["hit_points"], left);

    if left > 0 {
        act(server, json!({ "damage": { "id": id_of(server, "Hattie"), "amount": left } }));
    }
    act(server, json!("next"));
    page.press("Failed");
    page.find(".death-saves[aria-label='Death saves: 0 made, 1 failed']");
    page.until("window.taps", 4);
    page.until(TOAST_IS_CLEAR, true);

    act(server, json!({ "damage": { "id": id_of(server, "Hell Hound"), "amount": 5 } }));
    page.click("#end-fight");
    page.sees("#xp b", "150 XP");
    page.click(".escapee:last-child input");
    page.sees("#xp b", "450 XP");
    page.screenshot("fight-end");
    page.click("#confirm-end");
    page.sees(".toast", "450 XP");
    page.counts(".fighter.foe", 0);
    page.press("Library");
    page.sees(".kept", "Hell Hound");
    page.sees(".kept .health", "40 / 45");
    page.sees(".shelf.party .health", "0 / 33");
}

#[test]
fn dice_are_typed_and_undone_a_number_outlasts_the_turn_and_a_double_tap_acts_once() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Desktop);
    meet(page, server, &["ogre"]);
    start(page, server, "Ogre");
    let left = "+document.querySelector('.foe .hp').textContent";
    page.click(".foe .wounds");
    for key in ["2", "d", "4", "+", "9"] {
        page.press(key);
    }
    page.until("document.querySelector('#amount').value", "2d4+9");
    page.click("#damage");
    page.until(&format!("59 - {left} >= 11 && 59 - {left} <= 17"), true);
    page.counts("dialog", 0);
    undo(page, "Ogre");
    page.until(left, 59);

    page.click(".foe .wounds");
    page.fill("#amount", "1");
    act(server, json!("next"));
    page.sees(".fighter.acting", "Hattie");
    page.keys(&format!("2{ENTER}"));
    page.until(left, 47);

    page.click("#area");
    page.click(".aimed .foe .who");
    page.choose("#aiming [aria-label='Saving throw']", "No save");
    page.fill("#total", "5");
    page.double_click("#apply", "Apply 5");
    page.counts("#aiming", 0);
    // It is sent after whatever the second tap sent.
    page.click(".foe .wounds");
    page.fill("#amount", &format!("1{ENTER}"));
    page.until(left, 41);
    assert_eq!(stored(server)["turn"], id_of(server, "Hattie"), "the second tap is not a press of Next");
}

#[test]
fn a_card_that_heals_its_user_needs_no_target() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Phone);
    let pins = json!({ "classes": [{ "key": "fighter", "levels": 5 }] });
    let sheets = [server.call("generate", json!({ "seed": "x", "pins": pins }))];
    act(server, json!({ "add": { "characters": sheets } }));
    act(server, json!("next"));
    let fighter = || stored(server)["combatants"][0].clone();
    act(server, json!({ "damage": { "id": fighter()["id"], "amount": 16 } }));
    let before = fighter()["hit_points"].as_i64().unwrap();
    page.go("fight");
    page.press("Second Wind");
    page.find("#apply:enabled");
    page.screenshot("fight-second-wind");
    page.click("#apply");
    page.counts("#aiming", 0);
    page.screenshot("fight-toast");
    assert!((6..=15).contains(&(fighter()["hit_points"].as_i64().unwrap() - before)));
}

#[test]
fn a_move_shows_its_terms_and_takes_three_taps() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Phone);
    let enemies = [("charmander", 16), ("oddish", 13)].map(|(species, level)| {
        server.call("roll_pokemon", json!({ "seed": "p", "species": species, "level": level }))
    });
    act(server, json!({ "add": { "enemies": enemies } }));
    act(server, json!("next"));
    page.go("fight");
    count_taps(page);
    page.press("Ember");
    page.find(".aimed");
    page.press("Oddish");
    for words in ["×1.5same type", "×2on Grass/Poison"] {
        page.sees(".move-terms", words);
    }
    page.screenshot("fight-move");
    let damage: i64 = page.text(".move-terms .accent").parse().unwrap();
    page.press(&format!("Apply {damage}"));
    page.sees(".action-card", "PP 24/25");
    page.until("window.taps", 3);
    page.press("Log");
    page.sees("dialog #log", "Hits Oddish. Oddish takes");
    let oddish = &stored(server)["combatants"][1];
    assert_eq!(oddish["hit_points"], oddish["max_hit_points"].as_i64().unwrap() - damage);
}

#[test]
fn the_players_link_follows_the_fight_and_keeps_its_secrets() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Desktop);
    meet(page, server, &["mage", "ogre"]);
    start(page, server, "Mage");
    let mage = fighter(server, "Mage");
    page.click("#screen");
    let link = page.text("#players-link");
    assert!(link.starts_with(&server.url()), "{link}");
    page.press("Close");
    page.tab(1);
    page.load(&link);
    let order = "[...document.querySelectorAll('.order strong')].map((it) => it.textContent)";
    page.until(order, vec!["Mage", "Hattie", "Ogre"]);
    assert!(!page.text(".players").contains("Bloodied"));

    act(server, json!({ "damage": { "id": mage["id"], "amount": 20 } }));
    act(server, json!({ "mark": { "id": id_of(server, "Ogre"), "mark": "hidden", "on": true } }));
    act(server, json!("next"));
    page.sees(".order .acting", "Hattie");
    page.sees(".order .foe", "Bloodied");
    page.until(order, vec!["Mage", "Hattie"]);

    page.tab(0);
    page.press(text(&mage["name"]));
    page.click("#show");
    page.sees(".toast", "Shown");
    page.tab(1);
    page.sees(".showing h1", "Mage");
    page.screenshot("players");
    assert!(!page.property("body", "innerHTML").contains(text(&mage["name"])));
    page.counts(".players :is(button, a, input)", 0);
}

#[test]
fn an_app_that_was_closed_on_the_players_screen_opens_on_the_view_before_it() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Phone);
    page.press("Fight");
    page.click("#screen");
    page.click("dialog a[href='#/players']");
    page.find("#leave");
    page.tab(1);
    page.load(&server.url());
    page.find("#screen");
}
