use std::fs;

use hahmo_tests::*;

fn reasons(app: &App) -> Vec<Value> {
    items(&app.call("backups", json!("list"))["backups"]).iter().map(|backup| backup["reason"].clone()).collect()
}

#[test]
fn they_are_made_daily_and_before_imports_and_restores() {
    let app = App::fresh();
    app.character("");
    assert!(reasons(&app).is_empty());
    app.add("race", json!({ "name": "Mossling" }));
    app.add("race", json!({ "name": "Cinderborn" }));
    app.import("race", "Name\nQuickling");
    let id = app.call("backups", json!("list"))["backups"][0]["id"].take();
    app.call("backups", json!({ "restore": { "id": id } }));
    assert_eq!(reasons(&app), ["restore", "import", "daily"]);
    assert_eq!(&*app.character("race=cinderborn").race.name, "Cinderborn");
    assert!(app.row("race", "Quickling").is_null());
}

#[test]
fn after_damage_the_newest_good_backup_is_offered() {
    let app = App::fresh();
    app.add("race", json!({ "name": "Mossling" }));
    app.call("edit_library", json!({ "save": { "snapshot": { "characters": [app.sheet("")] } } }));
    let [good, bad] = [(); 2].map(|()| app.call("backups", json!("create"))["backups"][0]["id"].take());
    let dir = app.close();
    for file in [dir.path().join("hahmo.db"), dir.path().join(format!("backups/{}.db", text(&bad)))] {
        let mut bytes = fs::read(&file).unwrap();
        bytes[4096..].fill(0x55);
        fs::write(file, bytes).unwrap();
    }
    let app = App::at(dir);
    let damage = app.call("backups", json!("list"))["damage"].take();
    assert!(app.dir.path().join(text(&damage["set_aside_as"])).exists());
    assert_eq!(damage["newest_good_backup"]["id"], good);
    assert_eq!(&*app.refusal("backups", json!({ "restore": { "id": bad } })).code, "backup-damaged");
    assert!(app.call("backups", json!({ "restore": { "id": good } }))["damage"].is_null());
    assert!(!app.row("race", "Mossling").is_null());
    assert_eq!(app.call("list_library", json!({}))["total"], 1);
}
