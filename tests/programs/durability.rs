//! Every write is whole or absent, and every confirmed write is present.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::Duration;

use hahmo_api::tables::Kind;
use hahmo_service::BUNDLED;
use hahmo_tests::*;

/// One write that changes every feat, so that a torn one would leave two weights.
fn weigh_all(weight: u32) -> Value {
    json!({ "many": { "kind": "feat", "rows": { "matching": {} }, "action": { "weigh": weight } } })
}

fn the_one_weight(home: &Path) -> u32 {
    let rows = open_store(home, BUNDLED).unwrap().read(|read| read.rows(Kind::Feat)).unwrap();
    let weights: BTreeSet<_> = rows.iter().map(|row| row.weight.0 / 100).collect();
    assert_eq!(weights.len(), 1, "a write was torn: {weights:?}");
    weights.into_iter().next().unwrap()
}

fn assert_sound(home: &Path) {
    let store = open_store(home, BUNDLED).unwrap();
    assert_eq!(store.read(|read| read.faults()).unwrap(), [""; 0]);
    assert!(!store.read(|read| read.is_damaged()).unwrap());
}

#[test]
fn two_hundred_kills_at_random_moments() {
    let dir = home();
    Served::start(dir.path()).call("edit_rows", weigh_all(2));
    let mut weight = 2;
    for kill in 0..200 {
        let server = Served::start(dir.path());
        let port = server.port;
        let writer = thread::spawn(move || {
            let is_confirmed = |next: &u32| {
                post(port, None, "edit_rows", &weigh_all(*next)).inspect(|it| assert_eq!(it.0, 200)).is_ok()
            };
            (weight + 1..).take_while(is_confirmed).last().unwrap_or(weight)
        });
        thread::sleep(Duration::from_micros(hahmo_engine::hash(&format!("{kill} kills")) % 150_000));
        drop(server);
        let confirmed = writer.join().unwrap();
        weight = the_one_weight(dir.path());
        assert!((confirmed..=confirmed + 1).contains(&weight), "{weight} after {confirmed} was confirmed");
    }
    assert!(weight > 10, "hardly anything was written");
    assert_sound(dir.path());
}

/// No file may grow past the size. Unlike a small file system, that needs no privileges.
fn serve_with_room(kilobytes: u64, home: &Path) -> Served {
    let script = format!(r#"trap '' XFSZ; ulimit -f {kilobytes}; exec "$0" serve --offline --port 0 --data-dir "$1""#);
    Served::by(Command::new("bash").args(["-c", &script]).arg(program("hahmo")).arg(home))
}

#[test]
fn a_disk_that_fills() {
    let dir = home();
    Served::start(dir.path()).call("edit_rows", weigh_all(2));
    let server = serve_with_room(dir.path().join("hahmo.db").metadata().unwrap().len() / 1024 + 100, dir.path());
    let mut replies = (3..500).map(|weight| (weight, server.post("edit_rows", &weigh_all(weight)).unwrap()));
    let (refused, (status, error)) = replies.find(|(_, (status, _))| *status != 200).expect("the disk fills");
    assert!(refused > 3 && status == 500 && text(&error["message"]).contains("disk"), "{error}");
    server.call("generate", json!({}));
    drop(server);
    assert_eq!(the_one_weight(dir.path()), refused - 1);
    assert_sound(dir.path());
}

#[test]
fn a_disk_that_is_full_at_the_start_says_so_and_still_rolls_and_exports() {
    let (used, new) = (home(), tempfile::tempdir().unwrap());
    run(used.path(), "character --save");
    for (dir, saved) in [(used, 1), (new, 0)] {
        let server = serve_with_room(0, dir.path());
        let sheet = server.call("generate", json!({}));
        assert_eq!(sheet["warnings"][0]["key"], "warning-not-in-history");
        server.call("export", json!({ "snapshot": { "characters": [sheet] }, "format": "pdf" }));
        let pack = server.call("export_pack", json!({ "with_library": true }));
        assert_eq!(App::fresh().call("import_pack", json!({ "bytes": pack["bytes"] }))["saved"], saved);
        assert_eq!(server.post("edit_rows", &weigh_all(2)).unwrap().1["code"], "disk-full");
    }
}

#[test]
fn after_a_signal_the_file_is_whole_by_itself_and_backed_up() {
    for signal in ["-INT", "-TERM"] {
        let (dir, elsewhere) = (home(), tempfile::tempdir().unwrap());
        let mut server = Served::start(dir.path());
        server.call("edit_rows", weigh_all(7));
        assert!(Command::new("kill").args([signal, &server.process.0.id().to_string()]).status().unwrap().success());
        assert!(server.process.0.wait().unwrap().success());
        std::fs::copy(dir.path().join("hahmo.db"), elsewhere.path().join("hahmo.db")).unwrap();
        assert_eq!(the_one_weight(elsewhere.path()), 7);
        assert_eq!(json_lines(dir.path(), "backup list").len(), 1);
    }
}

#[test]
fn two_processes_from_the_first_start_on() {
    let dir = tempfile::tempdir().unwrap();
    thread::scope(|scope| {
        for process in 0..2 {
            let home = dir.path();
            scope.spawn(move || {
                let server = Served::start(home);
                for write in 0..60 {
                    server.call(
                        "edit_rows",
                        json!({ "add": { "kind": "race", "cells": { "name": format!("Folk {process} {write}") } } }),
                    );
                    server.call("edit_rows", weigh_all(100 * process + write + 2));
                }
            });
        }
    });
    assert_eq!(json_lines(dir.path(), "tables list race").len(), 9 + 120);
    assert!([61, 161].contains(&the_one_weight(dir.path())));
    assert_sound(dir.path());
}
