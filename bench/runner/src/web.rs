//! The web app beside `hahmo serve`, in the same browser.

use std::path::Path;

use hahmo_tests::{Page, Screen, Served, Site, home};

use crate::Target::AtMost;
use crate::window::{PAINTED, SHEET_IS_THERE, generate_milliseconds};
use crate::{Row, gzipped_bytes, in_turns};

/// From navigation to paint in a newly started browser, and from click to paint.
fn measure(url: &str, profile: &Path) -> [f64; 2] {
    let page = Page::with_profile(profile, Screen::Phone);
    let clock = format!("window.painted = (async () => {{ {SHEET_IS_THERE} {PAINTED} return performance.now() }})()");
    page.devtools("Page.addScriptToEvaluateOnNewDocument", hahmo_tests::json!({ "source": clock }));
    page.script("await new Promise((done) => setTimeout(done, 1000))", []);
    page.load(url);
    let start = page.script("return painted", []).as_f64().unwrap();
    [start, generate_milliseconds(&page)]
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
    vec![
        row("The web app's later start to a painted sheet", "ms", start, ("`hahmo serve`", served_start), 3.0),
        row("Its Generate to a painted sheet", "ms", tap, ("`hahmo serve`", served_tap), 1.5),
        row("Its whole download, gzipped", "MB", download, ("limit", 6.0), 1.0),
    ]
}
