//! Between the phone and a laptop.

use hahmo_api::Bytes;
use hahmo_tests::*;

use crate::{Phone, add_race, download};

fn contents(call: impl Fn(&str, Value) -> Value) -> Value {
    let library = call("list_library", json!({}));
    let mut cards: Vec<_> =
        items(&library["items"]).iter().map(|card| format!("{} {}", card["name"], card["notes"])).collect();
    cards.sort();
    json!([cards, call("list_rows", json!({ "kind": "race" })), call("get_settings", json!({}))["values"]])
}

#[test]
fn after_changes_on_both_sides_and_a_trip_each_way_both_hold_the_same() {
    let (Phone { page, profile, .. }, laptop) = (&Phone::new(None), App::fresh());
    let to_phone = || {
        let file = profile.path().join("laptop.zip");
        std::fs::write(&file, laptop.file("export_pack", json!({ "with_library": true })).0).unwrap();
        page.go("settings/data");
        page.upload("input[type=file]", &file);
        page.sees("#preview", "Added");
        page.click("#import-pack");
        page.counts("dialog", 0);
    };
    let note = |id, notes| json!({ "change": { "id": id, "field": "notes", "from": "", "to": notes } });
    for name in ["Innkeeper", "Rival", "Guard", "Spy"] {
        laptop.keep(name);
    }
    to_phone();

    page.call("edit_library", note(1, "Owes us a horse"));
    page.call("edit_library", note(4, "Trusts nobody"));
    page.call("edit_library", json!({ "remove": { "id": 3 } }));
    page.call("change_settings", json!({ "change": { "set": { "feats.starting": "1" } } }));
    add_race(page, "Mossling").unwrap();
    laptop.call("edit_library", json!({ "remove": { "id": 2 } }));
    laptop.call("edit_library", note(4, "Is a double agent"));
    laptop.keep("Smith");
    laptop.set("abilities.pool=80");
    laptop.change("race", "elf", json!({ "speed": "35" }));

    // Headless Chromium has no share sheet, so the file is saved.
    let sent = download(page, profile.path(), || page.click("#send"));
    laptop.call("import_pack", json!({ "bytes": Bytes(std::fs::read(sent).unwrap()) }));
    to_phone();
    assert_eq!(laptop.kept(), ["Innkeeper", "Spy", "Smith", "Spy (2)"]);
    assert_eq!(["feats.starting", "abilities.pool"].map(|key| laptop.setting(key)), ["1", "80"]);
    assert_eq!(
        contents(|command, body| page.call(command, body)),
        contents(|command, body| laptop.call(command, body))
    );
}

#[test]
fn unexported_work_is_reminded_of_until_the_share_sheet_has_taken_it() {
    let Phone { page, .. } = &Phone::new(None);
    for number in 0..10 {
        add_race(page, &format!("Folk {number}")).unwrap();
    }
    page.sees("#reminder", "10 changes are only in this browser");
    page.screenshot("web-reminder");
    page.script(
        "navigator.share = async () => { window.declined = true; throw new DOMException('', 'AbortError') }",
        [],
    );
    page.click("#reminder .button");
    page.until("window.declined", true);
    page.go("settings/data");
    page.sees("#last-export", "not been exported");

    page.script(
        "navigator.share = async ({ files }) => { window.shared = [...new Uint8Array(await files[0].arrayBuffer())] }",
        [],
    );
    page.click("#send");
    page.sees("#last-export", "Nothing has changed since");
    page.counts("#reminder", 0);
    let shared = serde_json::from_value(page.script("return shared", [])).unwrap();
    assert_eq!(App::fresh().call("import_pack", json!({ "bytes": Bytes(shared) }))["rows"], 10);
}
