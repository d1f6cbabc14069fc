use hahmo_tests::*;

use crate::{CONTROL, ENTER, Visit};

#[test]
fn pins_locks_rerolls_swaps_levels_and_history() {
    let Visit { page, server: _server, home: _home } = &Visit::on(Screen::Desktop);
    page.choose(".pin:nth-child(3) select", "Wizard");
    page.generate();
    page.sees(".identity", "Wizard 1");
    let (name, racials) = (page.text(".sheet h1"), page.text(".racials .terms"));
    page.hover(".armor-class");
    page.sees("#tip", &format!("{} = ", page.text(".armor-class b")));

    page.press("Level up");
    page.sees(".identity", "Wizard 2");
    page.press("Reroll: Racials");
    page.until(&format!("document.querySelector('.racials .terms').textContent != {}", json!(racials)), true);
    page.press("Previous roll");
    page.sees(".racials .terms", &racials);

    page.click(".racials .term:last-child");
    page.press("Swap");
    let wanted = page.text("dialog .choices strong");
    page.click("dialog .choices button");
    page.sees(".racials", &wanted);
    assert_eq!(page.text(".sheet h1"), name);

    let racials = page.text(".racials .terms");
    page.press("Lock: Racials");
    page.find(".racials [aria-pressed=true]");
    let seed = page.generate();
    assert_eq!(page.text(".racials .terms"), racials);

    page.press("Share code");
    let code = page.text("#share-code");
    page.press("Close");
    page.generate();
    page.press("Share code");
    page.fill("#code", &format!("{code}{ENTER}"));
    page.find(&format!(".sheet[data-seed='{seed}']"));
}

#[test]
fn presses_faster_than_the_replies_all_count() {
    let Visit { page, server: _server, home: _home } = &Visit::on(Screen::Desktop);
    page.choose(".pin:nth-child(3) select", "Wizard");
    page.generate();
    page.press_at_once(&["Lock: Racials", "Level up", "Level up", "Lock: Gear", "Level up"]);
    page.sees(".identity", "Wizard 4");
    page.counts(".racials [aria-pressed=true], .gear [aria-pressed=true]", 2);
    page.press_at_once(&["Level down"; 5]);
    page.sees(".identity", "Wizard 1");
}

#[test]
fn a_typed_name_stays_text_in_every_view() {
    let Visit { page, server: _server, home: _home } = &Visit::on(Screen::Desktop);
    page.generate();
    page.click("h1 .term");
    page.press("Type over");
    page.fill("#name", &format!("{AWKWARD_NAME}{ENTER}"));
    page.sees(".sheet h1", AWKWARD_NAME);
    page.counts("dialog", 0);
    page.press("To fight");
    page.sees(".toast", "fight");
    page.press("Save");
    page.sees(".toast", "library");
    for (view, place) in [("fight", ".fighter"), ("library", ".kept h3"), ("library/1", ".sheet h1")] {
        page.go(view);
        page.sees(place, AWKWARD_NAME);
    }
}

#[test]
fn it_works_by_keyboard_and_is_announced() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Desktop);
    page.find(".welcome");
    page.keys("g");
    let first = page.text(".sheet h1");
    page.sees("#announcement", &first);
    page.keys(&format!("{CONTROL}s"));
    page.sees(".toast", "library");
    assert_eq!(server.call("list_library", json!({}))["items"][0]["name"], first);
    page.generate();
    page.keys(&format!("{CONTROL}z"));
    page.sees(".sheet h1", &first);
    page.keys("5");
    page.find(".search");
    page.keys("/");
    page.until("document.activeElement.matches('.search input')", true);
}

#[test]
fn it_is_copied_exported_and_given_a_picture() {
    let Visit { page, server: _server, home } = &Visit::on(Screen::Desktop);
    page.generate();
    page.script(
        "navigator.clipboard.writeText = async (text) => { window.copied = text };
         HTMLAnchorElement.prototype.click = function () { window.downloaded = this.download };",
        [],
    );
    page.press("Copy");
    page.until(&format!("window.copied?.includes({})", json!(page.text(".sheet h1"))), true);
    page.press("Export");
    page.press("PDF");
    page.until("window.downloaded?.endsWith('.pdf')", true);

    run(home.path(), "character --format token --output own.png");
    page.press("Your own picture");
    page.upload("dialog input[type=file]", &home.path().join("own.png"));
    page.until("document.querySelector('.portrait img').src.includes('image/jpeg')", true);
}

#[test]
fn an_attack_shows_its_riders_and_they_roll_in_a_fight() {
    for (screen, name) in [(Screen::Desktop, "desktop"), (Screen::Phone, "phone")] {
        let Visit { page, server, home: _home } = &Visit::on(screen);
        let classes = json!([{ "key": "paladin", "levels": 11 }, { "key": "warlock", "levels": 3 }]);
        let sheet = server.call("generate", json!({ "seed": "2", "pins": { "race": "high-elf", "classes": classes } }));
        page.reload();
        page.sees(".attacks", "plus 1d8 radiant (Improved Divine Smite)");
        page.sees(".attacks", "2 per action");
        page.find(".skill .hindered");
        page.script("document.querySelector('.attacks').scrollIntoView()", []);
        page.screenshot(&format!("actions-{name}"));

        if name == "phone" {
            continue;
        }
        server.call("fight", json!({ "act": { "add": { "characters": [sheet] } } }));
        page.go("fight");
        page.find(".beside .attacks");
        page.screenshot("actions-fight");
        page.click(".roll.rider");
        page.find(".die");
    }
}

#[test]
fn a_pin_rolls_by_the_other_edition_and_mastery_follows_into_the_fight() {
    let Visit { page, server: _server, home: _home } = &Visit::on(Screen::Desktop);
    page.choose(".pin:nth-child(5) select", "2024 rules");
    page.sees(".pin:nth-child(2)", "Any species");
    page.choose(".pin:nth-child(2) select", "Goliath");
    page.choose(".pin:nth-child(3) select", "Fighter");
    page.generate();
    page.sees(".identity", "Goliath");
    page.sees(".attacks", "mastery: ");
    page.screenshot("sheet-2024");
    page.press("To fight");
    page.sees(".toast", "fight");
    page.go("fight");
    page.sees(".beside .attacks", "mastery: ");

    page.go("tables/race");
    page.counts(".table-row", 18);
    page.choose(".row-list select", "SRD 5.2.1");
    page.counts(".table-row", 9);
    page.sees(".row-list", "Goliath");
    page.screenshot("editor-2024");
    page.go("settings/rulebooks");
    page.sees(".named-switches", "SRD 5.2.1");
    page.screenshot("settings-rulebooks");
}
