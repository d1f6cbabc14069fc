//! The same walk in the real window and in a browser, beside the command line.

use std::path::Path;

use hahmo_tests::*;

use crate::{ENTER, ESCAPE, PARTY_FALLS, TAB, Visit, type_in_aino};

fn walk(page: &Page, home: &Path, host: &str) {
    page.sees(".welcome", "Who walks in?");
    page.screenshot(&format!("{host}-welcome"));
    let expected = json_lines(home, &format!("character --seed={}", page.generate())).remove(0);
    assert_eq!(page.text(".sheet h1"), expected["name"]);
    assert_eq!(page.text(".hit-points b"), expected["hit_points"].to_string());

    page.hover(".racials .term");
    page.sees("#tip", text(&expected["racials"][0]["description"]));
    let inside = "(box => box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight)";
    page.until(&format!("{inside}(document.querySelector('#tip').getBoundingClientRect())"), true);
    page.screenshot(&format!("{host}-character"));
    page.keys(ESCAPE);
    page.counts("#tip", 0);
    page.script("document.querySelector('.racials .term').focus()", []);
    page.keys(TAB);
    page.sees("#tip", text(&expected["racials"][1]["description"]));

    page.press("Pokémon");
    page.fill("#species", "Pikachuu");
    page.fill("#level", "101");
    page.click("#submit");
    page.sees("#species-fault", "Pikachuu");
    page.sees("#level-fault", "100");
    page.sees(".suggestions", "Pikachu");
    assert_eq!([page.property("#species", "value"), page.property("#level", "value")], ["Pikachuu", "101"]);

    page.fill("#level", "12");
    page.fill("#species", "alolan sandsh");
    page.sees("#species-options", "Alolan Sandshrew");
    page.click("#species-0");
    page.click("#submit");
    page.sees(".enemy", "Steel");
    let seed = page.script("return document.querySelector('.enemy').dataset.seed", []);
    let expected = json_lines(home, &format!("pokemon sandshrew-alola --level 12 --seed={}", text(&seed))).remove(0);
    let shown = page.script("return [...document.querySelectorAll('.stat > b')].map((it) => +it.textContent)", []);
    assert_eq!(
        shown,
        ["hp", "attack", "defense", "special_attack", "special_defense", "speed"]
            .map(|it| expected["stats"][it].clone())
            .into_iter()
            .collect::<Value>()
    );
    page.screenshot(&format!("{host}-pokemon"));
}

#[test]
fn in_a_browser() {
    let visit = Visit::on(Screen::Desktop);
    walk(&visit.page, visit.home.path(), "browser");
}

#[test]
fn in_the_window_and_the_players_in_a_second_one() {
    let dir = home();
    let page = Page::window(dir.path());
    walk(&page, dir.path(), "window");

    page.press("Character");
    page.find(".sheet");
    page.press("To fight");
    page.sees(".toast", "fight");
    page.go("fight");
    page.click("#screen");
    page.click("#second-window");
    page.other_window();
    page.find(".players");
    page.counts(".players .order li", 1);
    page.counts("nav, button", 0);
}

#[test]
fn the_window_tries_an_encounter_on_the_party_and_runs_its_fight() {
    let dir = home();
    let page = Page::window(dir.path());
    page.press("Library");
    type_in_aino(&page);
    page.press("Done");
    page.sees(".shelf.party .kept", "44 / 44");

    page.press("Scene");
    page.click("#generate");
    page.sees(".meter .scale", "Moderate750");
    page.fill("#add-foes", "9 ogre");
    page.sees(".foe-box", "Adds");
    page.keys(ENTER);
    page.until(&format!("{PARTY_FALLS} > 90"), true);
    page.screenshot("window-encounter");

    page.press("Start fight");
    page.fill(".initiatives input", &format!("40{ENTER}"));
    page.sees("h1", "Round 1");
    page.sees("#log", "Ogre 1 has initiative");
    page.click(".fighter.ally .wounds");
    page.fill("#amount", "20");
    page.click("#damage");
    page.sees(".fighter.ally .hp", "24");
    page.click("#next");
    page.find(".fighter.foe[aria-current]");
    page.screenshot("window-fight");
    page.click("#end-fight");
    page.click("#confirm-end");
    page.counts(".fighter.foe", 0);
    page.press("Library");
    page.sees(".shelf.party .health", "24 / 44");
}

#[test]
fn the_window_opens_on_a_phone_until_it_is_stopped() {
    let dir = home();
    let window = Page::window(dir.path());
    window.go("settings/phone");
    window.click("#share");
    window.find(".qr-code");
    window.screenshot("window-share");
    // The address is the machine's on the local network; only its port and token are used.
    let invitation = window.text("#invitation");
    let phone = Page::browser(&format!("http://127.0.0.1:{}", invitation.rsplit_once(':').unwrap().1), Screen::Phone);
    phone.generate();
    window.go("character");
    window.sees(".sheet h1", &phone.text(".sheet h1"));
    window.go("settings/phone");
    window.click("#stop-sharing");
    phone.sees("#trouble", "connection");
}
