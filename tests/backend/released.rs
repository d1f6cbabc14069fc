//! What each released version stored must open whole in this one. Never regenerate a fixture; add a folder.

use std::fs;
use std::path::{Path, PathBuf};

use hahmo_api::Bytes;
use hahmo_tests::*;
use tempfile::TempDir;

use crate::fight;

/// How a sheet was last shown, which is not part of what is kept.
const VIEW_STATE: [&str; 1] = ["history"];

fn versions() -> Vec<PathBuf> {
    let folders: Vec<_> = fs::read_dir(root().join("tests/fixtures")).unwrap().map(|it| it.unwrap().path()).collect();
    assert!(!folders.is_empty());
    folders
}

/// The one that this program's own version stored, which needs no migration.
fn is_current(folder: &Path) -> bool {
    folder.ends_with(env!("CARGO_PKG_VERSION"))
}

fn home_from(folder: &Path) -> TempDir {
    let dir = tempfile::tempdir().unwrap();
    let mut packed = flate2::read::GzDecoder::new(fs::File::open(folder.join("hahmo.db.gz")).unwrap());
    std::io::copy(&mut packed, &mut fs::File::create(dir.path().join("hahmo.db")).unwrap()).unwrap();
    dir
}

/// On the fixture's own rows, which no edit of the bundled ones reaches.
fn frozen(folder: &Path) -> App {
    let dir = home_from(folder);
    crate::sql(dir.path(), "INSERT OR REPLACE INTO notes VALUES ('bundled_version', '99.0.0')");
    App::at(dir)
}

/// A later version may add fields, but keeps those that were there.
#[track_caller]
fn assert_holds(new: &Value, old: &Value) {
    match old {
        Value::Object(fields) => {
            for (key, old) in fields.iter().filter(|(key, _)| !VIEW_STATE.contains(&key.as_str())) {
                assert_holds(&new[key], old);
            }
        }
        Value::Array(list) => {
            assert_eq!(items(new).len(), list.len());
            for (new, old) in items(new).iter().zip(list) {
                assert_holds(new, old);
            }
        }
        _ => assert_eq!(new, old),
    }
}

fn assert_rules(app: &App, expected: &Value) {
    for (kind, rows) in expected["rows"].as_object().unwrap() {
        for row in items(rows) {
            assert_holds(&app.row(kind, text(&row["key"])), row);
        }
    }
    assert!(app.row("class", "bard").is_null());
    let profile = app.call("get_settings", json!({}));
    assert_holds(&profile["values"], &expected["settings"]);
    assert_eq!(profile["profile"]["name"], "Sunday");
    let report = app.call("check_database", json!({}));
    assert_eq!([&report["faults"], &report["unreadable"]], [&json!([]); 2]);
}

fn assert_library(app: &App, expected: &Value) {
    for saved in items(&expected["library"]) {
        assert_holds(&app.call("open_saved", json!({ "id": saved["card"]["id"] })), saved);
    }
}

fn assert_everything(app: &App, expected: &Value) {
    assert_rules(app, expected);
    assert_library(app, expected);
    assert_holds(&app.call("fight", json!("show"))["fight"], &expected["fight"]);
    assert_holds(&app.call("open_history", json!({}))["character"], &expected["character"]);
}

/// Returns the steps' ids, in the order in which they were undone.
fn undo_all(app: &App, scope: &str) -> Vec<u64> {
    let next = || app.call("next_steps", json!({ "scope": scope }))["undo"]["id"].as_u64();
    std::iter::from_fn(next).inspect(|id| _ = app.call("take_step", json!({ "undo": id }))).collect()
}

#[test]
fn databases_open_whole_after_a_backup() {
    for folder in versions() {
        let app = App::at(home_from(&folder));
        assert_everything(&app, &read_json(folder.join("expected.json")));
        let is_migrated = app.call("backups", json!("list"))["backups"][0]["reason"] == "migration";
        assert_eq!(is_migrated, !is_current(&folder));
    }
}

#[test]
fn every_undo_step_goes_back_and_forth() {
    for folder in versions() {
        let app = App::at(home_from(&folder));
        // The fight wounds what the library keeps, so its steps go first.
        let scopes = ["fight", "library", "settings", "rules"];
        let undone = scopes.map(|scope| undo_all(&app, scope));
        assert!(undone.iter().all(|steps| !steps.is_empty()), "{undone:?}");
        assert_eq!(app.row("class", "bard")["name"], "Bard");
        assert!(app.kept().is_empty());
        assert_eq!(app.call("fight", json!("show"))["fight"]["combatants"], json!([]));
        for id in undone.concat().into_iter().rev() {
            app.call("take_step", json!({ "redo": id }));
        }
        assert_everything(&app, &read_json(folder.join("expected.json")));
    }
}

#[test]
fn the_fight_that_the_first_release_stored_goes_on() {
    let app = App::at(home_from(&root().join("tests/fixtures/0.1.0")));
    let stored = fight::now(&app);
    let [fast, slow, cleric] = [0, 1, 2].map(|place| stored.combatants[place].id);
    let tackle = fight::strike(&app, fight::plan(fast, "move.tackle", json!({ "target": slow, "hit": true })));
    let dealt = tackle.blows[0].amount as i32;
    assert!((1..23).contains(&dealt));
    assert_eq!((fight::who(&app, slow).hit_points, fight::who(&app, fast).used("pp.tackle")), (Some(23 - dealt), 1));

    let turns = [(); 3].map(|()| fight::next(&app)).map(|it| (it.round, it.turn.unwrap()));
    assert_eq!(turns, [(1, slow), (1, cleric), (2, fast)]);
    let flame = fight::strike(&app, fight::plan(cleric, "action.sacred-flame", json!({ "target": fast })));
    assert_eq!(flame.dice, "1d8 radiant");
    assert_eq!(fight::who(&app, fast).hit_points, Some(26 - flame.faces[0] as i32));

    for _ in 0..5 {
        app.call("fight", json!("undo"));
    }
    assert_eq!(fight::now(&app), stored);
}

#[test]
fn packs_and_library_files() {
    for folder in versions() {
        let expected = read_json(folder.join("expected.json"));
        let imported = |name| {
            let app = App::fresh();
            app.call("import_pack", json!({ "bytes": Bytes(fs::read(folder.join(name)).unwrap()) }));
            assert_rules(&app, &expected);
            app
        };
        imported("pack.json");
        assert_library(&imported("everything.zip"), &expected);
    }
}

#[test]
fn a_pack_doubles_nothing_in_the_database_that_it_came_from() {
    for folder in versions() {
        let app = App::at(home_from(&folder));
        let bytes = Bytes(fs::read(folder.join("everything.zip")).unwrap());
        assert_eq!(app.call("import_pack", json!({ "bytes": bytes }))["changes"], json!([]));
    }
}

#[test]
fn a_share_code_gives_the_same_person_and_says_if_the_generator_differs() {
    for folder in versions() {
        let expected = read_json(folder.join("expected.json"));
        let sheet = frozen(&folder).call("open_share_code", json!({ "code": expected["share_code"] }));
        assert_holds(&sheet["recipe"], &expected["recipe"]);
        for part in ["name", "race", "classes", "background", "abilities", "hit_points", "personality", "alignment"] {
            assert_holds(&sheet["character"][part], &expected["character"][part]);
        }
        let warnings: Vec<_> = items(&sheet["warnings"]).iter().map(|it| text(&it["key"])).collect();
        assert_eq!(warnings, if is_current(&folder) { vec![] } else { vec!["warning-generator-differs"] });
    }
}

/// All that was drawn, in a line.
fn outline(it: &Value) -> String {
    let lists =
        ["classes", "racials", "feats", "features", "proficiencies", "languages", "spells", "items", "personality"];
    let keys = lists.map(|list| items(&it[list]).iter().map(|entry| text(&entry["key"])).collect::<Vec<_>>());
    let drawn = json!([keys, it["background"]["key"], it["abilities"], it["appearance"]["age"], it["alignment"]]);
    let (name, race) = (text(&it["name"]), text(&it["race"]["key"]));
    format!(
        "{name}, {race}, {} hp, AC {}, {:016x}",
        it["hit_points"],
        it["armor_class"],
        hahmo_engine::hash(&drawn.to_string())
    )
}

/// A change that makes this fail raises `GENERATOR_VERSION`.
#[test]
fn seeds_roll_the_same_characters_on_the_same_rows() {
    assert_eq!(hahmo_engine::GENERATOR_VERSION, 2, "pin the new generator's seeds");
    let app = frozen(&root().join("tests/fixtures/0.1.0"));
    let pinned = include_str!("seeds.txt");
    let roll = |line: &str| {
        let request = line.split(" => ").next().unwrap();
        format!("{request} => {}\n", outline(&json!(app.character(request))))
    };
    assert_eq!(pinned.lines().map(roll).collect::<String>(), pinned);
}
