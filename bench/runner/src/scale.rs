//! The same work on ten times the rows.

use hahmo_api::settings::Settings;
use hahmo_api::tables::{Kind, Row as TableRow};
use hahmo_api::{Keyed, Recipe};
use hahmo_engine::{Rules, character, nth_seed};
use hahmo_tests::{App, json};

use crate::Target::AtMost;
use crate::{Row, median, milliseconds};

/// Import, search and export.
fn table_times(count: usize) -> [f64; 3] {
    let line = |number| format!("Knack {number},You are good at thing {number}.,2,add 1 to speed\n");
    let file = format!("Name,Description,Weight,Rules\n{}", (0..count).map(line).collect::<String>());
    let mut app = App::fresh();
    let import = median(5, || {
        app = App::fresh();
        milliseconds(|| assert_eq!(app.import("feat", &file)["added"]["count"], count))
    });
    let search = json!({ "kind": "feat", "filter": { "search": "thing 42" }, "limit": 120 });
    let export = json!({ "kind": "feat", "format": "csv" });
    let time = |command, body: hahmo_tests::Value| median(9, || milliseconds(|| app.call(command, body.clone())));
    [import, time("browse_rows", search), time("export_table", export)]
}

fn microseconds_a_roll(copies: usize) -> f64 {
    let mut rows = hahmo_formats::bundled::rows(Kind::characters());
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
    let times = table_times(50_000).into_iter().zip(table_times(5000));
    let tables = ["Import of 50,000 rows", "Search in them", "Export of them"].into_iter().zip(times);
    let tables = tables.map(|(what, (ours, small))| Row {
        what,
        unit: "ms",
        ours,
        baseline: ("5,000 rows", small),
        target: AtMost(15.0),
    });
    let (ours, baseline) = (microseconds_a_roll(10), ("bundled", microseconds_a_roll(1)));
    tables
        .chain([Row { what: "One roll with ten times the entries", unit: "µs", ours, baseline, target: AtMost(3.0) }])
        .collect()
}
