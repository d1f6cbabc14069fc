//! Kills, a second tab, a panic, a full quota, a long job and an old browser.

use std::time::Duration;

use hahmo_tests::*;

use crate::{Phone, add_race, download, races};

#[test]
fn every_confirmed_write_outlives_twenty_kills_of_the_browser() {
    let Phone { page, site, profile } = Phone::new(None);
    // The browser stores what it knows of its service workers when it ends in peace.
    drop(page);
    let mut confirmed = Vec::new();
    for kill in 0..20 {
        let page = site.open(profile.path(), Screen::Phone);
        let stored = races(&page);
        assert!(confirmed.iter().all(|name| stored.contains(name)), "a write was lost at kill {kill}");
        let writing = "window.confirmed = [];
            (async () => {
                for (let number = 0; ; number++) {
                    const name = `Folk ${arguments[0]} ${number}`;
                    if ((await ask('edit_rows', { add: { kind: 'race', cells: { name } } }))[0]) confirmed.push(name);
                }
            })();";
        page.script(writing, [json!(kill)]);
        page.until("confirmed.length > 1", true);
        std::thread::sleep(Duration::from_micros(hahmo_engine::hash(&format!("{kill} kills")) % 200_000));
        confirmed.extend(items(&page.script("return confirmed", [])).iter().map(|name| text(name).to_owned()));
        page.kill();
    }
    let page = site.open(profile.path(), Screen::Phone);
    let stored = races(&page);
    assert!(confirmed.iter().all(|name| stored.contains(name)));
    assert_eq!(page.call("check_database", json!({}))["faults"], json!([]));
    assert_eq!(page.call("changes", json!({}))["damaged"], false);
}

#[test]
fn a_second_tab_says_so_and_can_take_over() {
    let Phone { page, site, .. } = &Phone::new(None);
    let seed = page.generate();
    page.tab(1);
    page.load(&site.url());
    page.sees("h2", "Hahmo is open elsewhere");
    page.screenshot("web-elsewhere");
    page.click("#take-over");
    page.find(&format!(".sheet[data-seed='{seed}']"));
    let seed = page.generate();
    page.tab(0);
    page.click("#take-over");
    page.find(&format!(".sheet[data-seed='{seed}']"));
}

#[test]
fn a_panic_restarts_the_worker_and_says_so() {
    let Phone { page, .. } = &Phone::new(None);
    add_race(page, "Mossling").unwrap();
    page.script("window.first = owner; owner.postMessage([0, 'generate', 7, null])", []);
    page.sees(".toast", "restarted");
    page.sees(".toast", "a request is JSON");
    page.screenshot("web-panic");
    page.until("owner != first", true);
    page.press("Close");
    page.generate();
    assert!(races(page).contains(&"Mossling".into()));
}

#[test]
fn a_full_quota_still_lets_the_user_roll_and_export() {
    let Phone { page, site, profile } = &Phone::new(None);
    add_race(page, "Mossling").unwrap();
    page.devtools("Storage.overrideQuotaForOrigin", json!({ "origin": site.origin, "quotaSize": 1 }));
    page.reload();
    page.find(".welcome");
    let description = "a".repeat(4000);
    let add = |number| json!({ "add": { "kind": "feat", "cells": { "name": format!("Feat {number}"), "description": description } } });
    let refusal = (0..2000).find_map(|number| page.attempt("edit_rows", add(number)).err()).expect("the quota fills");
    assert_eq!(refusal["code"], "disk-full");
    page.generate();
    page.sees(".sheet", "not in the history");
    page.go("settings/data");
    let pack = download(page, profile.path(), || page.press("Export everything"));
    let laptop = App::fresh();
    laptop.call("import_pack", json!({ "bytes": hahmo_api::Bytes(std::fs::read(pack).unwrap()) }));
    assert_eq!(laptop.row("race", "mossling")["name"], "Mossling");
}

#[test]
fn a_tap_is_answered_while_a_long_import_runs() {
    let Phone { page, profile, .. } = &Phone::new(None);
    let file = profile.path().join("knacks.csv");
    let rows: String = (0..8000).map(|number| format!("Knack {number}\n")).collect();
    std::fs::write(&file, format!("Name\n{rows}")).unwrap();
    page.go("tables/feat");
    page.press("Import");
    page.upload(".import input[type=file]", &file);
    page.click("#import");
    page.press("Character");
    page.click("#generate");
    // The warning shows that the replica rolled it, as the owner was still importing.
    page.sees(".sheet", "busy storing something else");
    eventually(|| {
        (page.call("browse_rows", json!({ "kind": "feat", "limit": 1 }))["total"].as_u64() > Some(8000))
            .then_some(())
            .ok_or("importing".into())
    });
}

#[test]
fn an_old_browser_gets_a_plain_message_from_the_site_and_from_the_server() {
    let (site, home) = (Site::start(None), home());
    let server = Served::start(home.path());
    let page = Page::browser("about:blank", Screen::Phone);
    page.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": "delete AbortSignal.timeout" }));
    for url in [site.url(), server.url()] {
        page.load(&url);
        page.find("#notice .old");
        assert!(page.property("#notice", "innerText").starts_with("This browser or web view is too old"));
        page.counts(".app", 0);
    }
    page.screenshot("web-old");
}
