//! Prints the table of `docs/performance.md`, and fails if a target is missed. `scripts/bench` builds what it needs.

mod fights;
mod library;
mod processes;
mod scale;
mod web;
mod window;

use std::io::Write;
use std::process::ExitCode;
use std::time::Instant;

use flate2::{Compression, write::GzEncoder};

struct Row {
    what: &'static str,
    unit: &'static str,
    ours: f64,
    baseline: (&'static str, f64),
    target: Target,
}

/// Times the baseline.
enum Target {
    AtMost(f64),
    AtLeast(f64),
}

/// The median of each figure. Taken in turns, they all meet the same machine.
fn in_turns<const N: usize>(runs: usize, mut measure: impl FnMut() -> [f64; N]) -> [f64; N] {
    let mut all: Vec<_> = (0..runs).map(|_| measure()).collect();
    std::array::from_fn(|which| {
        all.sort_by(|one, other| one[which].total_cmp(&other[which]));
        all[runs / 2][which]
    })
}

fn median(runs: usize, mut measure: impl FnMut() -> f64) -> f64 {
    in_turns(runs, || [measure()])[0]
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

fn gzipped_bytes(bytes: &[u8]) -> usize {
    let mut zipped = GzEncoder::new(Vec::new(), Compression::default());
    zipped.write_all(bytes).unwrap();
    zipped.finish().unwrap().len()
}

fn sizes() -> Vec<Row> {
    let wasm: usize = hahmo_assets::ASSETS
        .iter()
        .filter(|asset| asset.path.ends_with(".wasm"))
        .map(|asset| gzipped_bytes(asset.bytes))
        .sum();
    let deb = std::fs::metadata(std::env::var("HAHMO_DEB").expect("scripts/bench names the package")).unwrap();
    let row =
        |what, unit, ours, limit| Row { what, unit, ours, baseline: ("limit", limit), target: Target::AtMost(1.0) };
    vec![
        row("The frontend's wasm, gzipped", "kB", wasm as f64 / 1e3, 800.0),
        row("The `.deb`", "MB", deb.len() as f64 / 1e6, 20.0),
    ]
}

fn main() -> ExitCode {
    let groups = [
        ("processes", processes::rows as fn() -> _),
        ("window", window::rows),
        ("scale", scale::rows),
        ("fights", fights::rows),
        ("library", library::rows),
        ("web", web::rows),
        ("sizes", sizes),
    ];
    let asked: Vec<_> = std::env::args().skip(1).collect();
    let mut all_met = true;
    println!("| What | Hahmo | Baseline | Ratio | Target | |\n|---|---|---|---|---|---|");
    for (_, rows) in groups.iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|it| it == name)) {
        for Row { what, unit, ours, baseline: (name, baseline), target } in rows() {
            let ratio = ours / baseline;
            let (sign, bound, met) = match target {
                Target::AtMost(bound) => ('≤', bound, ratio <= bound),
                Target::AtLeast(bound) => ('≥', bound, ratio >= bound),
            };
            let shown = |figure: f64| format!("{figure:.*} {unit}", usize::from(figure < 100.0));
            let verdict = if met { "met" } else { "**missed**" };
            println!(
                "| {what} | {} | {}, {name} | {ratio:.2} | {sign} {bound} | {verdict} |",
                shown(ours),
                shown(baseline)
            );
            all_met &= met;
        }
    }
    if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
