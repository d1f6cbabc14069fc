//! What each released version stored must open whole in this one. Never regenerate a fixture; add a folder.

use std::fs;
use std::path::PathBuf;

use hahmo_api::Bytes;
use hahmo_tests::*;

fn versions() -> Vec<PathBuf> {
    let folders: Vec<_> = fs::read_dir(root().join("tests/fixtures")).unwrap().map(|it| it.unwrap().path()).collect();
    assert!(!folders.is_empty());
    folders
}

/// A later version may add fields, but keeps those that were there.
#[track_caller]
fn assert_holds(new: &Value, old: &Value) {
    match old {
        Value::Object(fields) => fields.iter().for_each(|(key, old)| assert_holds(&new[key], old)),
        Value::Array(list) => {
            assert_eq!(items(new).len(), list.len());
            items(new).iter().zip(list).for_each(|(new, old)| assert_holds(new, old));
        }
        _ => assert_eq!(new, old),
    }
}

fn assert_rules(app: &App, expected: &Value) {
    for (kind, rows) in expected["rows"].as_object().unwrap() {
        items(rows).iter().for_each(|row| assert_holds(&app.row(kind, text(&row["key"])), row));
    }
    assert!(app.row("class", "bard").is_null());
    let profile = app.call("get_settings", json!({}));
    assert_holds(&profile["values"], &expected["settings"]);
    assert_eq!(profile["profile"]["name"], "Sunday");
    assert_eq!(app.call("check_database", json!({}))["faults"], json!([]));
}

fn assert_library(app: &App, expected: &Value) {
    for saved in items(&expected["library"]) {
        assert_holds(&app.call("open_saved", json!({ "id": saved["card"]["id"] })), saved);
    }
}

#[test]
fn databases() {
    for folder in versions() {
        let (dir, expected) = (tempfile::tempdir().unwrap(), read_json(folder.join("expected.json")));
        let mut packed = flate2::read::GzDecoder::new(fs::File::open(folder.join("hahmo.db.gz")).unwrap());
        std::io::copy(&mut packed, &mut fs::File::create(dir.path().join("hahmo.db")).unwrap()).unwrap();
        let app = App::at(dir);
        assert_rules(&app, &expected);
        assert_library(&app, &expected);
        assert_holds(&app.call("fight", json!("show"))["fight"], &expected["fight"]);
        assert_holds(&app.call("open_history", json!({}))["character"], &expected["character"]);
        app.call("edit_rows", json!("undo"));
        assert!(!app.row("class", "bard").is_null());
    }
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
fn a_share_code_gives_the_same_character_or_says_that_it_may_not() {
    for folder in versions() {
        let (app, expected) = (App::fresh(), read_json(folder.join("expected.json")));
        app.call("import_pack", json!({ "bytes": Bytes(fs::read(folder.join("pack.json")).unwrap()) }));
        let sheet = app.call("open_share_code", json!({ "code": expected["share_code"] }));
        assert_holds(&sheet["recipe"], &expected["recipe"]);
        if items(&sheet["warnings"]).is_empty() {
            assert_holds(&sheet["character"], &expected["character"]);
        }
    }
}
