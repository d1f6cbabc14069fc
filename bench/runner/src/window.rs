//! The real window beside an empty one.

use std::fs;
use std::path::Path;

use hahmo_tests::{App, Page, json};

use crate::Target::AtMost;
use crate::{Row, in_turns, median};

/// A frame has been painted once a task after its callback has run.
pub const PAINTED: &str = "await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));";

/// Polling would add up to its whole interval.
pub const SHEET_IS_THERE: &str = "await new Promise((done) => {
    const look = () => document.querySelector('.sheet') && done(observer.disconnect());
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true });
    look();
});";

fn proportional_kilobytes(process: u32) -> f64 {
    let read = |path: &Path| fs::read_to_string(path).unwrap_or_default();
    let folder = Path::new("/proc").join(process.to_string());
    let own = read(&folder.join("smaps_rollup"))
        .lines()
        .find_map(|line| line.strip_prefix("Pss:")?.trim_end_matches("kB").trim().parse().ok());
    own.unwrap_or(0.0) + children(process).into_iter().map(proportional_kilobytes).sum::<f64>()
}

fn children(parent: u32) -> Vec<u32> {
    let child = |entry: fs::DirEntry| {
        let status = fs::read_to_string(entry.path().join("status")).ok()?;
        entry.file_name().to_str()?.parse().ok().filter(|_| status.contains(&format!("\nPPid:\t{parent}\n")))
    };
    fs::read_dir("/proc").unwrap().flatten().filter_map(child).collect()
}

/// Launch to paint, memory, and click to paint.
fn measure(program: &str, home: &Path) -> [f64; 3] {
    let page = Page::window_of(program, home);
    page.script(&format!("{SHEET_IS_THERE} {PAINTED}"), []);
    let launch = page.launched.elapsed().as_secs_f64() * 1000.0;
    page.script("await new Promise((done) => setTimeout(done, 2000))", []);
    let memory = children(page.driver_id()).into_iter().map(proportional_kilobytes).sum::<f64>() * 1024.0 / 1e6;
    [launch, memory, generate_milliseconds(&page)]
}

pub fn generate_milliseconds(page: &Page) -> f64 {
    tap_milliseconds(page, ".sheet")
}

/// From a click on Generate to the paint of new text in what the selector finds.
pub fn tap_milliseconds(page: &Page, rolled: &str) -> f64 {
    let click = format!(
        "await new Promise((done) => setTimeout(done, 150 + 20 * Math.random()));
         const shown = () => [...document.querySelectorAll('{rolled}')].map((it) => it.textContent).join();
         const before = shown();
         const start = performance.now();
         await new Promise((done) => {{
             new MutationObserver((_, observer) => shown() != before && done(observer.disconnect()))
                 .observe(document.body, {{ subtree: true, childList: true, characterData: true }});
             document.querySelector('#generate').click();
         }});
         {PAINTED} return performance.now() - start;"
    );
    median(15, || page.script(&click, []).as_f64().unwrap())
}

pub fn rows() -> Vec<Row> {
    let app = App::fresh();
    let sheet = app.call("generate", json!({}));
    app.call(
        "revise",
        json!({ "recipe": sheet["recipe"], "revision": { "lock": "scores" }, "history_id": sheet["history"]["id"] }),
    );
    let dir = app.close();
    let figures = in_turns(9, || {
        let both = ["hahmo-desktop", "empty-window"].map(|program| measure(program, dir.path()));
        <[f64; 6]>::try_from(both.as_flattened()).unwrap()
    });
    let rows = [
        ("Launch to a painted sheet", "ms", 1.8),
        ("PSS of the window's processes", "MB", 1.3),
        ("Generate to a painted sheet, with a lock set", "ms", 5.0),
    ];
    let row = |(which, (what, unit, bound))| Row {
        what,
        unit,
        ours: figures[which],
        baseline: ("empty window", figures[3 + which]),
        target: AtMost(bound),
    };
    rows.into_iter().enumerate().map(row).collect()
}
