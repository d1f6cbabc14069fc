//! Writes from several screens: each acts once, names what it was based on, and is undone by name.

use hahmo_api::{Error, ErrorClass};
use hahmo_tests::*;

fn write(app: &App, id: &str, command: &str, body: Value) -> Result<String, Error> {
    app.service.call_by_name(command, body.to_string().as_bytes(), Some(id))
}

fn change(field: &str, from: &str, to: &str) -> Value {
    json!({ "change": { "id": 1, "field": field, "from": from, "to": to } })
}

#[test]
fn a_write_acts_once_however_often_it_is_sent() {
    let app = App::fresh();
    let save = json!({ "save": { "snapshot": { "characters": [app.sheet("")] } } });
    let replies = std::thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(|| write(&app, "one", "edit_library", save.clone()))).map(|it| it.join().unwrap())
    });
    assert_eq!(replies.map(Result::unwrap), ["1"; 4]);
    let app = app.restart();
    assert_eq!(write(&app, "one", "edit_library", save).unwrap_err().class, ErrorClass::AlreadyDone);
    assert_eq!(app.kept().len(), 1);
}

#[test]
fn a_refused_write_may_be_sent_again() {
    let app = App::fresh();
    assert!(write(&app, "one", "edit_library", change("notes", "", "Late")).is_err());
    app.keep("Rival");
    write(&app, "one", "edit_library", change("notes", "", "Late")).unwrap();
}

#[test]
fn an_undo_takes_the_step_that_it_names_or_none() {
    let app = App::fresh();
    app.keep("Rival");
    write(&app, "removal", "edit_library", json!({ "remove": { "id": 1 } })).unwrap();
    app.keep("Saved on another screen");
    app.call("take_step", json!({ "undo_write": "removal" }));
    assert_eq!(app.kept(), ["Rival", "Saved on another screen"]);
    assert_eq!(&*app.refusal("take_step", json!({ "undo_write": "removal" })).code, "step-gone");

    write(&app, "first", "edit_library", change("notes", "", "One")).unwrap();
    app.call("edit_library", change("notes", "One", "Two"));
    assert_eq!(&*app.refusal("take_step", json!({ "undo_write": "first" })).code, "step-overtaken");
    let notes = || app.call("open_saved", json!({ "id": 1 }))["card"]["notes"].take();
    assert_eq!(notes(), "Two");
    app.call("edit_library", json!("undo"));
    assert_eq!(notes(), "One");
    app.call("edit_library", json!("redo"));
    assert_eq!(notes(), "Two");
}

#[test]
fn undo_outlives_a_new_column() {
    let app = App::fresh();
    app.act("race", "elf", "remove");
    app.change("race", "dwarf", json!({ "speed": "5" }));
    let dir = app.close();
    crate::sql(dir.path(), "ALTER TABLE entries ADD COLUMN later TEXT NOT NULL DEFAULT ''");
    let app = App::at(dir);
    app.call("edit_rows", json!("undo"));
    app.call("edit_rows", json!("undo"));
    assert_eq!(app.rows("race"), App::fresh().rows("race"));
}

#[test]
fn a_stale_screen_changes_only_what_nobody_else_has() {
    let app = App::fresh();
    app.keep("Rival");
    app.call("edit_library", change("notes", "", "From the phone"));
    app.call("edit_library", change("name", "Rival", "Nemesis"));
    let error = app.refusal("edit_library", change("notes", "", "From the laptop"));
    assert!(error.class == ErrorClass::Conflict && error.message.contains("From the phone"));
    let card = app.call("open_saved", json!({ "id": 1 }))["card"].take();
    assert_eq!([&card["name"], &card["notes"]], ["Nemesis", "From the phone"]);

    app.change("race", "elf", json!({ "speed": "35" }));
    let stale = json!({ "kind": "race", "key": "elf", "cells": { "speed": "40" }, "based_on": { "speed": "30" } });
    assert_eq!(app.refusal("edit_rows", json!({ "change": stale })).class, ErrorClass::Conflict);
}

#[test]
fn texts_typed_from_one_old_sheet_all_land_on_that_roll() {
    let app = App::fresh();
    let sheet = app.call("generate", json!({}));
    let newer = app.call("generate", json!({}));
    for field in ["trait", "ideal"] {
        let revision = json!({ "type": { "field": field, "text": field } });
        app.call(
            "revise",
            json!({ "recipe": sheet["recipe"], "revision": revision, "history_id": sheet["history"]["id"] }),
        );
    }
    let typed = app.call("open_history", json!({ "id": sheet["history"]["id"] }))["recipe"]["typed"].take();
    assert_eq!(typed, json!({ "trait": "trait", "ideal": "ideal" }));
    assert_eq!(app.call("open_history", json!({}))["character"], newer["character"]);
}

#[test]
fn going_back_from_a_reroll_leads_to_the_character_that_was_rerolled() {
    let app = App::fresh();
    let [first, _] = [(); 2].map(|()| app.call("generate", json!({})));
    let request =
        json!({ "recipe": first["recipe"], "revision": { "reroll": "name" }, "history_id": first["history"]["id"] });
    let previous = app.call("revise", request)["history"]["previous"].take();
    assert_eq!(app.call("open_history", json!({ "id": previous }))["character"], first["character"]);
}

#[test]
fn two_uses_spend_two_slots_and_no_more_than_there_are() {
    let app = App::fresh();
    let added = app.call("fight", json!({ "act": { "add": { "characters": [app.sheet("class=cleric:1")] } } }));
    let id = &added["fight"]["combatants"][0]["id"];
    let spend = |_| {
        let state =
            app.call("fight", json!({ "act": { "use": { "id": id, "resource": "slot.1", "count": 1, "of": 2 } } }));
        state["fight"]["combatants"][0]["spent"]["slot.1"].clone()
    };
    assert_eq!([(); 3].map(spend), [1, 2, 2]);
}

#[test]
fn a_rename_makes_no_namesake_and_a_restore_counts_what_it_restored() {
    let app = App::fresh();
    app.add("race", json!({ "name": "Mossling" }));
    let rename = json!({ "change": { "kind": "race", "key": "mossling", "cells": { "name": "ELF" } } });
    assert_eq!(&*app.refusal("edit_rows", rename).code, "row-exists");
    app.change("race", "elf", json!({ "speed": "5" }));
    let restore = json!({ "many": { "kind": "race", "rows": { "matching": {} }, "action": "restore" } });
    assert_eq!(app.call("edit_rows", restore)["summary"]["args"]["rows"]["args"]["count"], 1);
}

#[test]
fn nobody_meets_a_prerequisite_that_cannot_be_read() {
    let app = App::fresh();
    let drawn =
        || app.characters("feats.starting=1", 20).filter(|it| it.feats.iter().any(|it| &*it.key == "odd")).count();
    app.add("feat", json!({ "name": "Odd", "weight": "100000" }));
    assert_eq!(drawn(), 20);
    app.change("feat", "odd", json!({ "requires": "str >= >= (" }));
    assert_eq!(drawn(), 0);
}
