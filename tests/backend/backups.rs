use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use hahmo_native::{Keeper, Replacement};
use hahmo_tests::*;

const PAUSE: Duration = Duration::from_millis(50);

fn backups(app: &App) -> Vec<Value> {
    items(&app.call("backups", json!("list"))["backups"]).to_vec()
}

fn reasons(app: &App) -> Vec<Value> {
    backups(app).iter().map(|backup| backup["reason"].clone()).collect()
}

fn wait_for_backups(app: &App, count: usize) {
    eventually(|| if backups(app).len() == count { Ok(()) } else { Err(format!("{:?}", reasons(app))) });
}

fn restore_newest(app: &App) {
    app.call("backups", json!({ "restore": { "id": backups(app)[0]["id"] } }));
}

#[test]
fn they_are_made_before_imports_and_restores() {
    let app = App::fresh();
    app.add("race", json!({ "name": "Cinderborn" }));
    app.import("race", "Name\nQuickling");
    restore_newest(&app);
    assert_eq!(reasons(&app), ["restore", "import"]);
    assert_eq!(&*app.character("race=cinderborn").race.name, "Cinderborn");
    assert!(app.row("race", "Quickling").is_null());
}

#[test]
fn work_is_backed_up_when_it_pauses_and_when_it_ends_but_rolling_is_not() {
    let app = App::fresh();
    app.call("generate", json!({}));
    drop(Keeper::start(app.service.clone(), PAUSE));
    assert!(backups(&app).is_empty());

    let keeper = Keeper::start(app.service.clone(), PAUSE);
    app.keep("In the afternoon");
    wait_for_backups(&app, 1);
    drop(keeper);
    let keeper = Keeper::start(app.service.clone(), Duration::from_secs(3600));
    app.keep("In the evening");
    drop(keeper);
    assert_eq!(reasons(&app), ["daily"; 2]);
    app.keep("Afterwards");
    restore_newest(&app);
    assert_eq!(app.kept(), ["In the afternoon", "In the evening"]);
}

#[test]
fn a_backup_from_the_future_stops_no_later_one() {
    let app = App::fresh();
    app.call("backups", json!("create"));
    let folder = app.dir.path().join("backups");
    let made = folder.join(format!("{}.db.gz", text(&backups(&app)[0]["id"])));
    fs::rename(made, folder.join("4000000000000-daily-1.db.gz")).unwrap();
    app.keep("Rival");
    hahmo_native::back_up_at_end(&app.service).unwrap();
    restore_newest(&app);
    assert_eq!(app.kept(), ["Rival"]);
}

#[test]
fn they_are_compressed_also_those_of_version_one() {
    let app = App::fresh();
    let (database, folder) = (app.dir.path().join("hahmo.db"), app.dir.path().join("backups"));
    fs::create_dir(&folder).unwrap();
    fs::copy(&database, folder.join("1700000000000-manual.db")).unwrap();
    app.call("backups", json!("create"));
    let kilobytes = database.metadata().unwrap().len() / 1000;
    assert_eq!(backups(&app).iter().filter(|it| it["kilobytes"].as_u64().unwrap() < kilobytes / 3).count(), 2);
    app.call("backups", json!({ "restore": { "id": "1700000000000-manual" } }));
}

#[test]
fn a_failed_one_leaves_a_trace_until_one_works() {
    let app = App::fresh();
    app.keep("Rival");
    let obstacle = app.dir.path().join("backups");
    fs::write(&obstacle, "").unwrap();
    drop(Keeper::start(app.service.clone(), PAUSE));
    let app = app.restart();
    let trouble = || app.call("changes", json!({}))["storage_trouble"].take();
    assert_eq!(trouble()["key"], "backup-failed");
    fs::remove_file(obstacle).unwrap();
    drop(Keeper::start(app.service.clone(), PAUSE));
    assert_eq!((trouble(), backups(&app).len()), (Value::Null, 1));
}

#[test]
fn a_restore_gives_up_on_a_lock() {
    let app = App::fresh();
    let id = app.call("backups", json!("create"))["backups"][0]["id"].take();
    app.keep("Rival");
    let other = rusqlite::Connection::open(app.dir.path().join("hahmo.db")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(&*app.refusal("backups", json!({ "restore": { "id": id } })).code, "database-busy");
    assert_eq!(app.kept(), ["Rival"]);
}

#[test]
fn after_damage_the_newest_good_backup_is_offered() {
    let app = App::fresh();
    app.add("race", json!({ "name": "Mossling" }));
    app.keep("Rival");
    let [good, bad] = [(); 2].map(|()| app.call("backups", json!("create"))["backups"][0]["id"].take());
    let dir = app.close();
    for file in [dir.path().join("hahmo.db"), dir.path().join(format!("backups/{}.db.gz", text(&bad)))] {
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
    assert_eq!(app.kept(), ["Rival"]);
}

#[test]
fn no_other_account_can_read_the_data() {
    let app = App::fresh();
    app.keep("Rival");
    app.call("backups", json!("create"));
    for file in fs::read_dir(app.dir.path()).unwrap().map(Result::unwrap) {
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0, "{file:?}");
    }
}

#[test]
fn a_saved_file_replaces_the_old_one_only_when_it_is_whole() {
    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("party.pdf");
    fs::write(&file, "old").unwrap();
    let begun = || {
        let mut draft = Replacement::create(&file).unwrap();
        std::io::Write::write_all(&mut draft, b"new").unwrap();
        draft
    };
    drop(begun());
    assert_eq!((fs::read_to_string(&file).unwrap().as_str(), fs::read_dir(&dir).unwrap().count()), ("old", 1));
    begun().finish().unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), "new");
}
