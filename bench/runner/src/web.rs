//! The web app beside `hahmo serve`, in the same browser.

use std::path::Path;

use hahmo_tests::{Page, Screen, Served, Site, home, json};

use crate::Target::AtMost;
use crate::fights::four_against_six;
use crate::window::{PAINTED, SHEET_IS_THERE, generate_milliseconds, tap_milliseconds};
use crate::{Row, gzipped_bytes, in_turns};

/// From navigation to paint in a newly started browser, and from click to paint.
fn measure(url: &str, profile: &Path) -> [f64; 2] {
    let page = Page::with_profile(profile, Screen::Phone);
    let clock = format!("window.painted = (async () => {{ {SHEET_IS_THERE} {PAINTED} return performance.now() }})()");
    page.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": clock }));
    page.script("await new Promise((done) => setTimeout(done, 1000))", []);
    page.load(url);
    let start = page.script("return painted", []).as_f64().unwrap();
    [start, generate_milliseconds(&page)]
}

fn trial_rows(site: &Site) -> [Row; 2] {
    let profile = home();
    let page = site.open(profile.path(), Screen::Phone);
    let request = four_against_six(|command, body| page.call(command, body));
    let timed = "const start = performance.now(); await ask(...arguments); return performance.now() - start";
    let [trials, odds] = in_turns(9, || {
        [("run_trials", request.clone()), ("character_odds", json!({}))]
            .map(|(command, body)| page.script(timed, [json!(command), body]).as_f64().unwrap())
    });

    page.go("scene");
    page.find(".foes");
    let without_trials = tap_milliseconds(&page, ".foes");
    // Each tap now starts trials, which still run at the next.
    for class in ["Fighter", "Cleric", "Wizard", "Rogue"] {
        page.call("edit_library", json!({ "add_player": { "name": class, "class": class, "level": 5 } }));
    }
    page.click("#generate");
    page.find("#trials");
    let with_trials = tap_milliseconds(&page, ".foes");
    [
        Row {
            what: "The 1,000 trials in its worker",
            unit: "ms",
            ours: trials,
            baseline: ("the live odds there", odds),
            target: AtMost(5.0),
        },
        Row {
            what: "Its Generate of an encounter while trials run",
            unit: "ms",
            ours: with_trials,
            baseline: ("with none", without_trials),
            target: AtMost(1.5),
        },
    ]
}

pub fn rows() -> Vec<Row> {
    let (site, dir, profile) = (Site::start(None), home(), home());
    let server = Served::start(dir.path());
    let urls = [site.url(), server.url()];
    for url in &urls {
        let page = Page::with_profile(profile.path(), Screen::Phone);
        page.load(url);
        page.generate();
    }
    let [start, tap, served_start, served_tap] = in_turns(9, || {
        <[f64; 4]>::try_from(urls.each_ref().map(|url| measure(url, profile.path())).as_flattened()).unwrap()
    });
    let files = std::fs::read_dir(site.folder()).unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let download = files.map(|bytes| gzipped_bytes(&bytes)).sum::<usize>() as f64 / 1e6;
    let row = |what, unit, ours, baseline, bound| Row { what, unit, ours, baseline, target: AtMost(bound) };
    let [trials, tap_in_trials] = trial_rows(&site);
    vec![
        row("The web app's later start to a painted sheet", "ms", start, ("`hahmo serve`", served_start), 3.0),
        row("Its Generate to a painted sheet", "ms", tap, ("`hahmo serve`", served_tap), 1.5),
        trials,
        tap_in_trials,
        row("Its whole download, gzipped", "MB", download, ("limit", 6.0), 1.0),
    ]
}
