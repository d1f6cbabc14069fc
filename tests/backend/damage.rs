//! What is done when the database, or a part of it, is damaged, lost or replaced.

use std::fs;
use std::path::Path;

use hahmo_api::Bytes;
use hahmo_tests::*;

use crate::sql;

fn damage(app: &App) -> Value {
    app.call("backups", json!("list"))["damage"].take()
}

/// Zeroes the start of a page in the middle of the table.
fn zero_a_sector_of(table: &str, home: &Path) {
    let file = home.join("hahmo.db");
    let query = "SELECT pageno FROM dbstat WHERE name = ?1 AND pagetype = 'leaf' ORDER BY path LIMIT 1 OFFSET 2";
    let connection = rusqlite::Connection::open(&file).unwrap();
    let page: u32 = connection.query_row(query, [table], |row| row.get(0)).unwrap();
    drop(connection);
    let mut bytes = fs::read(&file).unwrap();
    bytes[(page as usize - 1) * 4096..][..512].fill(0);
    fs::write(file, bytes).unwrap();
}

fn with_thirty_items() -> App {
    let app = App::fresh();
    app.add("race", json!({ "name": "Mossling" }));
    for number in 1..=30 {
        app.keep(&format!("Item {number}"));
        app.call("generate", json!({}));
    }
    app
}

#[test]
fn a_row_deleted_with_another_tool_sets_nothing_aside() {
    let app = App::fresh();
    app.set("abilities.pool=85");
    app.keep("Rival");
    sql(app.dir.path(), "DELETE FROM profiles WHERE name = 'House'");
    let list = app.call("backups", json!("create"));
    assert!(list["damage"].is_null());
    assert!(app.call("check_database", json!({}))["faults"].to_string().contains("settings"));
    app.call("backups", json!({ "restore": { "id": list["backups"][0]["id"] } }));
    assert_eq!(app.kept(), ["Rival"]);
}

#[test]
fn a_zeroed_sector_of_the_history_costs_only_rolls() {
    let dir = with_thirty_items().close();
    zero_a_sector_of("history", dir.path());
    let app = App::at(dir);
    let damage = app.call("backups", json!("create"))["damage"].take();
    assert_eq!(damage["work_lost"], false);
    assert!(damage["account"].to_string().contains("lost-history"), "{damage}");
    assert!(app.dir.path().join(text(&damage["set_aside_as"])).exists());
    assert_eq!((app.kept().len(), &app.row("race", "mossling")["name"]), (30, &json!("Mossling")));
    assert_eq!(app.call("check_database", json!({})), json!({ "faults": [], "problems": [], "unreadable": [] }));
    app.call("edit_library", json!("undo"));
    assert_eq!(app.kept().len(), 29);
}

#[test]
fn a_zeroed_sector_of_the_library_is_named_and_no_other_device_loses_by_it() {
    let (app, other) = (with_thirty_items(), App::fresh());
    let send = |from: &App, to: &App| {
        to.call("import_pack", json!({ "bytes": from.file("export_pack", json!({ "with_library": true })) }))
    };
    send(&app, &other);
    let dir = app.close();
    zero_a_sector_of("library", dir.path());
    let app = App::at(dir);
    assert!((25..30).contains(&app.kept().len()), "{:?}", app.kept());
    assert!(damage(&app)["account"].to_string().contains("lost-library"));
    send(&app, &other);
    assert_eq!(other.kept().len(), 30);
    send(&other, &app);
    assert_eq!(app.kept().len(), 30);
}

#[test]
fn a_missing_or_empty_file_beside_backups_is_no_silent_fresh_start() {
    let losses: [fn(&Path); 2] = [|file| fs::remove_file(file).unwrap(), |file| fs::write(file, "").unwrap()];
    for lose in losses {
        let app = App::fresh();
        app.keep("Rival");
        let id = app.call("backups", json!("create"))["backups"][0]["id"].take();
        let dir = app.close();
        lose(&dir.path().join("hahmo.db"));
        let app = App::at(dir).restart();
        assert_eq!(app.call("changes", json!({}))["damaged"], true);
        assert_eq!(damage(&app)["newest_good_backup"]["id"], id);
        app.call("backups", json!({ "restore": { "id": id } }));
        assert_eq!((app.kept().len(), damage(&app)), (1, Value::Null));
    }
}

#[test]
fn a_running_process_notices_another_file_before_it_writes() {
    let upsets: [fn(&Path); 4] = [
        |file| fs::remove_file(file).unwrap(),
        |file| fs::rename(file, file.with_extension("aside")).unwrap(),
        |file| fs::rename(home().path().join("hahmo.db"), file).unwrap(),
        |file| fs::write(file, "").unwrap(),
    ];
    for (case, upset) in upsets.into_iter().enumerate() {
        let app = App::fresh();
        app.add("race", json!({ "name": "Earlier" }));
        app.character("race=earlier");
        upset(&app.dir.path().join("hahmo.db"));
        app.add("race", json!({ "name": "Later" }));
        app.character("race=later");
        assert_eq!(app.restart().row("race", "later")["name"], "Later", "case {case}");
    }
}

#[test]
fn one_damaged_item_is_named_and_costs_only_itself() {
    let flipped = "replace(snapshot, '\"level\"', '\"mevel\"')";
    let still_json = "replace(snapshot, '\"level\":1', '\"level\":3')";
    for snapshot in [flipped, still_json, "substr(snapshot, 2)", "CAST(x'ff' || snapshot AS TEXT)"] {
        let app = App::fresh();
        app.keep("Sound");
        app.keep("Broken");
        let whole = app.file("export_pack", json!({ "with_library": true }));
        sql(app.dir.path(), &format!("UPDATE library SET snapshot = {snapshot} WHERE name = 'Broken'"));

        let library = app.call("list_library", json!({ "limit": 10 }));
        assert_eq!([0, 1].map(|place| library["items"][place]["damaged"].clone()), [true, false]);
        assert!(app.refusal("open_saved", json!({ "id": 2 })).message.contains("Broken"));
        let unreadable = app.call("check_database", json!({}))["unreadable"].take();
        assert!(items(&unreadable).len() == 1 && unreadable.to_string().contains("Broken"));
        let exported = app.call("export_pack", json!({ "with_library": true }));
        assert!(exported["warnings"].to_string().contains("Broken"));
        assert_eq!(App::fresh().call("import_pack", json!({ "bytes": exported["bytes"] }))["saved"], 1);

        app.call("edit_library", json!({ "remove": { "id": 2 } }));
        app.call("edit_library", json!("undo"));
        app.call("import_pack", json!({ "bytes": whole }));
        app.call("open_saved", json!({ "id": 2 }));
    }
}

#[test]
fn an_item_that_lacks_a_field_is_left_out_of_an_import_by_name() {
    let item = json!({ "name": "Broken", "notes": "", "tags": [], "saved_at": 1, "snapshot": { "characters": [{}] } });
    let sound = json!({ "name": "Sound", "notes": "", "tags": [], "saved_at": 1, "snapshot": { "characters": [App::fresh().sheet("")] } });
    let pack = json!({ "format": "hahmo-pack", "version": 1, "library": [item, sound] });
    let app = App::fresh();
    let report = app.call("import_pack", json!({ "bytes": Bytes(pack.to_string().into()) }));
    assert!(report["warnings"].to_string().contains("Broken"));
    assert_eq!(app.kept(), ["Sound"]);
}

#[test]
fn an_unreadable_fight_is_not_taken_for_an_empty_one() {
    let app = App::fresh();
    let join = json!({ "act": { "join": { "name": "Aino" } } });
    app.call("fight", join.clone());
    sql(app.dir.path(), "UPDATE fight SET state = substr(state, 2)");
    assert_eq!(app.call("fight", json!("show"))["damaged"], true);
    assert_eq!(&*app.refusal("fight", join.clone()).code, "fight-damaged");
    assert_eq!(app.call("check_database", json!({}))["unreadable"][0]["key"], "fight-damaged");
    app.call("fight", json!({ "act": "clear" }));
    assert_eq!(app.call("fight", join)["damaged"], false);
}
