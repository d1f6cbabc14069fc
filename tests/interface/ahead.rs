//! The character that is rolled and drawn before Generate is pressed.

use hahmo_tests::*;

use crate::Visit;

/// Waits for a sheet that is drawn ahead and has the words, and returns its seed.
fn seed_ahead(page: &Page, words: &str) -> String {
    let sheet = "document.querySelector('.ahead .sheet')";
    page.until(&format!("{sheet}?.querySelector('.identity').textContent.includes({})", json!(words)), true);
    text(&page.script(&format!("return {sheet}.dataset.seed"), [])).to_owned()
}

fn newest_seed(server: &Served) -> Value {
    server.call("open_history", json!({}))["character"]["seed"].clone()
}

#[test]
fn it_is_unseen_and_unstored_until_generate_shows_it() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Desktop);
    let first = seed_ahead(page, "");
    page.until(
        "[...document.querySelectorAll('.ahead *')].some((it) => it.checkVisibility({ visibilityProperty: true }))",
        false,
    );
    let saves =
        "const press = new KeyboardEvent('keydown', { key: 's', ctrlKey: true, bubbles: true, cancelable: true });
        return !document.body.dispatchEvent(press)";
    assert_eq!(page.script(saves, []), false);
    assert_eq!(newest_seed(server), Value::Null);

    assert_eq!(page.generate(), first);
    let second = seed_ahead(page, "");
    assert_ne!(second, first);
    page.script("document.querySelector('.ahead .sheet').wasAhead = true", []);
    assert_eq!(page.generate(), second);
    page.sees("#announcement", &page.text(".sheet h1"));
    assert_eq!(newest_seed(server), second);
    assert_eq!(page.script("return document.querySelector('.sheet').wasAhead", []), true);
    page.press("Previous roll");
    page.find(&format!(".sheet[data-seed='{first}']"));
}

#[test]
fn it_follows_pins_settings_and_locks() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Desktop);
    seed_ahead(page, "");
    page.choose(".pin:nth-child(3) select", "Wizard");
    seed_ahead(page, "Wizard 1");
    server.call("change_settings", json!({ "change": { "set": { "level.min": "7", "level.max": "7" } } }));
    assert_eq!(seed_ahead(page, "Wizard 7"), page.generate());
    page.press("Lock: Racials");
    page.counts(".ahead", 0);
}

#[test]
fn presses_faster_than_the_replies_are_each_a_roll() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Desktop);
    let first = seed_ahead(page, "");
    page.press_at_once(&["Generate"; 3]);
    eventually(|| match server.call("open_history", json!({ "id": 3 })) {
        Value::Null => Err("the third roll is not stored".to_owned()),
        _ => Ok(()),
    });
    let stored = [1, 2, 3].map(|id| server.call("open_history", json!({ "id": id }))["character"]["seed"].clone());
    assert_eq!(stored[0], first);
    assert!(stored[0] != stored[1] && stored[1] != stored[2] && stored[0] != stored[2]);
    page.find(&format!(".sheet[data-seed={}]", stored[2]));
}

#[test]
fn it_is_taken_back_if_it_cannot_be_stored() {
    let Visit { page, server, home: _home } = Visit::on(Screen::Desktop);
    let stored = page.generate();
    page.sees("#announcement", &page.text(".sheet h1"));
    seed_ahead(&page, "");
    drop(server);
    page.click("#generate");
    page.find(".toast");
    page.find(&format!(".sheet[data-seed='{stored}']"));
}
