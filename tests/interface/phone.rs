use hahmo_tests::*;

use crate::{TAB, Visit};

#[test]
fn an_evening_on_a_phone() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Phone);
    page.press("Settings");
    page.click("a[href='#/settings/feats']");
    page.fill("#feats-starting", &format!("1{TAB}"));
    page.sees("[role=status]", "Saved");
    assert_eq!(page.property("#feats-starting", "inputMode"), "numeric");

    page.press("Character");
    page.generate();
    page.until("document.querySelector('#generate').getBoundingClientRect().top > innerHeight * 0.7", true);
    page.screenshot("phone");
    page.click(".feats .term");
    page.sees("#tip", text(&server.call("open_history", json!({}))["character"]["feats"][0]["description"]));
    page.until("history.state", 1);
    page.back();
    page.counts("#tip", 0);
    page.find(".sheet");

    page.press("Settings");
    page.press("Edit tables");
    page.click("a[href='#/tables/race']");
    page.press("New entry");
    page.fill("#field-name", "Mossling");
    page.click("#save-row");
    page.sees(".save-bar", "Saved");
    page.back();
    page.sees(".rows", "Mossling");

    page.press("Pokémon");
    page.press("Group");
    page.click("#submit");
    page.counts(".cards article", 4);
    page.press("Start fight");
    let hit_points: i32 = page.text(".hp").parse().unwrap();
    page.click(".fighter .wounds");
    page.until("document.activeElement.id", "amount");
    page.keys("1");
    page.click("#damage");
    page.until("+document.querySelector('.hp').textContent", hit_points - 1);
}

#[test]
fn what_a_fight_needs_fits_the_first_screen() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Phone);
    server.call("generate", json!({ "seed": "fits", "pins": { "classes": [{ "key": "cleric", "levels": 5 }] } }));
    page.find(".sheet");
    for needed in [".armor-class", ".hit-points", ".vital.phone-only", ".slot-strip", ".attack"] {
        let edge =
            |selector: &str, side: &str| format!("document.querySelector('{selector}').getBoundingClientRect().{side}");
        page.script("document.querySelector('.scroll').scrollTop = 0", []);
        page.until(&format!("{0} > 0 && {0} <= {1}", edge(needed, "bottom"), edge(".dock", "top")), true);
    }
}

#[test]
fn the_face_gives_way_to_several_classes() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Phone);
    let classes = [json!({ "key": "cleric", "levels": 3 }), json!({ "key": "rogue", "levels": 2 })];
    for (count, face_width) in [(1, 108), (2, 64)] {
        let pins = json!({ "classes": classes[..count], "level": 1 + 2 * count });
        server.call("generate", json!({ "seed": "face", "pins": pins }));
        page.counts(".classes .dotted", count);
        page.until("document.querySelector('.head-portrait').offsetWidth", face_width);
    }
    page.screenshot("phone-multiclass");
}
