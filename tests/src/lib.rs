//! What the tests share: a backend, the built programs, a browser and a stand-in for PokeAPI.

mod app;
mod driver;
mod link;
pub mod mock;
mod page;
mod picture;
mod program;
mod web;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub use app::{App, home, open_store, request, settings};
pub use link::{Line, Link};
pub use page::{Page, Screen};
pub use picture::noise;
pub use program::{Process, Served, hahmo, json_lines, post, program, run};
pub use serde_json::{Value, json};
pub use web::Site;

/// A name that is a formula, markup and a separator in one format or another.
pub const AWKWARD_NAME: &str = r#"=1+1 <b>{{x}} :: "Äijä""#;

const PATIENCE: Duration = Duration::from_secs(40);

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the tests are in the workspace")
}

/// Other people's data, which is not in the repository. A test that needs it is marked `#[ignore]`, and
/// `scripts/test` includes those when the folder is there.
#[track_caller]
pub fn reference(path: &str) -> PathBuf {
    let folder = std::env::var_os("HAHMO_REFERENCE").map_or_else(|| root().join("../shared"), PathBuf::from);
    let file = folder.join(path);
    assert!(file.exists(), "{path} is not in the reference folder");
    file
}

pub fn read_json(path: impl AsRef<Path>) -> Value {
    serde_json::from_slice(&std::fs::read(path).expect("the file is there")).expect("the file is JSON")
}

#[track_caller]
pub fn items(list: &Value) -> &[Value] {
    match list {
        Value::Array(items) => items,
        other => panic!("{other} is not a list"),
    }
}

/// For a list that other people's data leaves out where it is empty.
#[track_caller]
pub fn items_if_any(list: &Value) -> &[Value] {
    if list.is_null() { &[] } else { items(list) }
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}

/// Tries until it works, and panics with the last error if it never does.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(error) if start.elapsed() > PATIENCE => panic!("gave up waiting: {error}"),
            Err(_) => std::thread::sleep(Duration::from_millis(25)),
        }
    }
}

/// Outcomes come up as often as their weights say, within 4.5 standard errors. Those with weight 0, or not listed,
/// never do.
#[track_caller]
pub fn assert_odds<T: PartialEq + std::fmt::Debug>(outcomes: impl IntoIterator<Item = T>, weights: &[(T, f64)]) {
    let mut counts = vec![0.0; weights.len()];
    for outcome in outcomes {
        let place = weights.iter().position(|(listed, _)| *listed == outcome);
        counts[place.unwrap_or_else(|| panic!("{outcome:?} came up"))] += 1.0;
    }
    let (rolls, whole): (f64, f64) = (counts.iter().sum(), weights.iter().map(|(_, weight)| weight).sum());
    for ((outcome, weight), count) in weights.iter().zip(counts) {
        let (chance, expected) = (weight / whole, rolls * weight / whole);
        let is_near = (count - expected).abs() <= 4.5 * (expected * (1.0 - chance)).sqrt();
        assert!(is_near && (count > 0.0) == (*weight > 0.0), "{outcome:?}: {count} of {rolls}, not {expected:.0}");
    }
}

pub fn evenly<T>(outcomes: impl IntoIterator<Item = T>) -> Vec<(T, f64)> {
    outcomes.into_iter().map(|outcome| (outcome, 1.0)).collect()
}
