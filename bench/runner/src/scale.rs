//! The same work on ten times the rows.

use hahmo_api::settings::Settings;
use hahmo_api::tables::{Family, Kind, Row as TableRow};
use hahmo_api::{Keyed, Recipe};
use hahmo_engine::{Rules, character, nth_seed};
use hahmo_tests::{App, hahmo, home, json};

use crate::Target::AtMost;
use crate::processes::peak_megabytes;
use crate::{Row, median, milliseconds};

/// The times of import, search and export, and the import's memory.
fn table_figures(count: usize) -> [f64; 4] {
    let line = |number| format!("Knack {number},You are good at thing {number}.,2,add 1 to speed\n");
    let file = format!("Name,Description,Weight,Rules\n{}", (0..count).map(line).collect::<String>());
    let mut app = App::fresh();
    let import = median(5, || {
        app = App::fresh();
        milliseconds(|| assert_eq!(app.import("feat", &file)["added"]["count"], count))
    });
    let dir = home();
    std::fs::write(dir.path().join("feats.csv"), &file).unwrap();
    let memory = peak_megabytes(hahmo(
        dir.path(),
        &["tables", "import", "feat", &dir.path().join("feats.csv").to_string_lossy()],
    ));
    let search = json!({ "kind": "feat", "filter": { "search": "thing 42" }, "limit": 120 });
    let export = json!({ "kind": "feat", "format": "csv" });
    let time = |command, body: hahmo_tests::Value| median(9, || milliseconds(|| app.call(command, body.clone())));
    [import, time("browse_rows", search), time("export_table", export), memory]
}

fn microseconds_a_roll(copies: usize) -> f64 {
    let mut rows = hahmo_engine::rulebooks::in_play(
        hahmo_content::rows(Kind::of_family(Family::Characters)),
        &Settings::default(),
    );
    for (kind, row) in rows.clone() {
        let copy = |number| TableRow {
            key: format!("{}-{number}", row.key),
            name: format!("{} {number}", row.name),
            ..row.clone()
        };
        // Every sheet lists all skills, so those are shown and not only drawn.
        let is_skill = row.text("type") == hahmo_api::ProficiencyKind::Skill.key();
        rows.extend((1..copies).filter(|_| !is_skill).map(|number| (kind, copy(number))));
    }
    let (rules, settings) = (Rules::compile(rows), Settings::default());
    let roll =
        |index| character::roll(&rules, &settings, &Recipe { seed: nth_seed("bench", index), ..Recipe::default() });
    median(5, || milliseconds(|| (0..10_000).filter_map(|index| roll(index).ok()).count()) / 10.0)
}

pub fn rows() -> Vec<Row> {
    let figures = table_figures(50_000).into_iter().zip(table_figures(5000));
    let names = [
        ("Import of 50,000 rows", "ms"),
        ("Search in them", "ms"),
        ("Export of them", "ms"),
        ("Memory of that import", "MB"),
    ];
    let tables = names.into_iter().zip(figures).map(|((what, unit), (ours, small))| Row {
        what,
        unit,
        ours,
        baseline: ("5,000 rows", small),
        target: AtMost(15.0),
    });
    let (ours, baseline) = (microseconds_a_roll(10), ("bundled", microseconds_a_roll(1)));
    tables
        .chain([Row { what: "One roll with ten times the entries", unit: "µs", ours, baseline, target: AtMost(15.0) }])
        .collect()
}
