use hahmo_api::Keyed;
use hahmo_api::tables::Kind;
use hahmo_tests::*;
use proptest::prelude::*;
use proptest::sample::select;

fn any_edit() -> impl Strategy<Value = (&'static str, Value)> {
    let parts = (0..6, select(&["race", "language"][..]), select(&["elf", "orc", "mossling", "Sisu"][..]), 0..4_usize);
    parts.prop_map(|(edit, kind, key, number)| {
        let action = [json!("remove"), json!("restore"), json!("disable"), json!({ "weigh": 2.5 })][number].clone();
        let rows = if key == "Sisu" { json!({ "matching": { "search": "o" } }) } else { json!({ "keys": [key] }) };
        let file = hahmo_api::Bytes(format!("Name,Weight\n{key},{number}\nImported,2").into());
        match edit {
            0 => ("edit_rows", json!({ "add": { "kind": kind, "cells": { "name": key } } })),
            1 => (
                "edit_rows",
                json!({ "change": { "kind": kind, "key": key, "cells": { "description": number.to_string() } } }),
            ),
            2 => ("edit_rows", json!({ "duplicate": { "kind": kind, "key": key } })),
            3 if number == 0 => ("import_table", json!({ "kind": kind, "bytes": file })),
            _ => ("edit_rows", json!({ "many": { "kind": kind, "rows": rows, "action": action } })),
        }
    })
}

#[test]
fn any_run_of_edits_undone_restores_the_first_state() {
    let app = App::fresh();
    let state = || (app.rows("race"), app.rows("language"));
    let step = |way| app.attempt::<Value>("edit_rows", json!(way)).is_ok();
    let first = state();
    proptest!(crate::seeded(30), |(edits in proptest::collection::vec(any_edit(), 1..15))| {
        // A refused edit must leave no trace either.
        edits.into_iter().for_each(|(command, body)| _ = app.attempt::<Value>(command, body));
        let last = state();
        let steps = (0..).take_while(|_| step("undo")).count();
        prop_assert!(state() == first);
        prop_assert!((0..steps).all(|_| step("redo")) && state() == last);
        while step("undo") {}
    });
}

#[test]
fn the_form_of_every_bundled_row_holds_all_of_it() {
    use hahmo_formats::rows::cells;
    for (kind, row) in hahmo_content::rows(Kind::ALL.iter().copied()) {
        let mut typed = hahmo_api::tables::Row { key: row.key.clone(), origin: row.origin, ..Default::default() };
        assert!(cells::apply(kind, &mut typed, &cells::of_row(kind, &row)).is_empty(), "{}", row.key);
        assert_eq!(cells::of_row(kind, &typed), cells::of_row(kind, &row));
    }
}

#[test]
fn used_by_names_what_depends_on_a_row() {
    let users = App::fresh().call("used_by", json!({ "kind": "racial", "rows": { "keys": ["fey-ancestry"] } }));
    assert_eq!(items(&users).iter().map(|user| text(&user[1]["key"])).collect::<Vec<_>>(), ["elf", "half-elf"]);
}

#[test]
fn rows_are_searched_sorted_and_changed_by_tag() {
    let app = App::fresh();
    app.import("feat", "Name,Weight,Tags\nÄä Knack,1,ours\nÖö Knack,9,ours\nOther Knack,5,");
    let names = |filter: Value, order| {
        let page = app.call("browse_rows", json!({ "kind": "feat", "filter": filter, "order": order, "limit": 2 }));
        items(&page["rows"]).iter().map(|row| text(&row["name"]).to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(names(json!({ "search": "knack ÄÄ" }), "name"), ["Ää Knack"]);
    assert_eq!(names(json!({ "search": "knack" }), "weight"), ["Öö Knack", "Other Knack"]);
    app.call(
        "edit_rows",
        json!({ "many": { "kind": "feat", "rows": { "matching": { "tag": "ours" } }, "action": "disable" } }),
    );
    assert_eq!(names(json!({}), "enabled"), ["Ää Knack", "Öö Knack"]);
}

#[test]
fn a_removed_bundled_row_can_be_restored_after_a_namesake_came_in() {
    let app = App::fresh();
    app.act("race", "gnome", "remove");
    app.import("race", "Name,Speed\nGnome,99");
    app.act("race", "gnome", "restore");
    let speeds: Vec<_> =
        app.rows("race").into_iter().filter(|row| row["name"] == "Gnome").map(|row| row["speed"].clone()).collect();
    assert_eq!(speeds, [25, 99]);
}

#[test]
fn a_bad_cell_is_refused_at_its_field() {
    let app = App::fresh();
    let error =
        app.refusal("edit_rows", json!({ "add": { "kind": "race", "cells": { "name": "Quick", "speed": "fast" } } }));
    assert!(error.field.as_deref() == Some("speed") && error.message.contains("fast"));
    assert!(app.row("race", "Quick").is_null());
}
