use hahmo_tests::*;

fn save(app: &App, snapshot: &Value) -> Value {
    app.call("edit_library", json!({ "save": { "snapshot": snapshot } }))
}

#[test]
fn what_is_saved_outlives_its_rules_and_moves_to_another_device() {
    let app = App::fresh();
    let enemies = app.enemies(json!({ "level": 9 }), 3);
    let snapshot = json!({ "characters": [app.sheet("class=wizard:5")], "enemies": enemies });
    let id = save(&app, &snapshot);
    app.act("class", "wizard", "remove");
    app.act("spell", "*", "remove");
    assert_eq!(app.call("open_saved", json!({ "id": id }))["snapshot"], snapshot);

    let (other, everything) = (App::fresh(), app.file("export_pack", json!({ "with_library": true })));
    for new in [1, 0] {
        assert_eq!(other.call("import_pack", json!({ "bytes": everything }))["saved"], new);
    }
    assert_eq!(other.call("open_saved", json!({ "id": 1 }))["snapshot"], snapshot);
    assert!(other.rows("spell").is_empty());
}

#[test]
fn it_is_described_searched_duplicated_and_removed_with_undo() {
    let app = App::fresh();
    let [id, _] = [(); 2].map(|()| save(&app, &json!({ "characters": [app.sheet("")] })));
    let edit = |edit| app.call("edit_library", edit);
    let found = |search| app.call("list_library", json!({ "search": search }))["total"].clone();
    edit(json!({ "describe": { "id": id, "name": "Innkeeper", "notes": "Owes 5% to the Äijä", "tags": ["harbour"] } }));
    assert_eq!(["", "äijä HARBOUR", "5%", "x%"].map(found), [2, 1, 1, 0]);
    edit(json!({ "duplicate": { "id": id } }));
    edit(json!({ "remove": { "id": id } }));
    assert_eq!(found("innkeeper"), 1);
    edit(json!("undo"));
    assert_eq!(found("innkeeper"), 2);
}
