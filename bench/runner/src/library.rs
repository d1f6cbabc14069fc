//! A library of years beside one a tenth its size. Every tenth item has a picture of the user's own.

use hahmo_api::Bytes;
use hahmo_tests::{App, hahmo, home, json, noise};

use crate::Target::AtMost;
use crate::processes::peak_megabytes;
use crate::{Row, median, milliseconds};

fn filled(count: u32) -> App {
    let app = App::fresh();
    for number in 0..count {
        let mut sheet = app.call("generate", json!({ "seed": number.to_string(), "pins": { "level": 5 } }));
        if number % 10 == 0 {
            let request = json!({ "history_id": sheet["history"]["id"], "picture": Bytes(noise(512, number)) });
            sheet = app.call("set_picture", request);
        }
        app.call("edit_library", json!({ "save": { "snapshot": { "characters": [sheet] } } }));
    }
    app
}

/// In the order of the rows below.
fn figures(count: u32) -> [f64; 5] {
    let (app, other) = (filled(count), home());
    let search = median(9, || milliseconds(|| app.call("list_library", json!({ "search": "elf", "limit": 60 }))));
    let file = app.dir.path().join("everything.zip").to_string_lossy().into_owned();
    let (mut out, mut back) = (0.0, 0.0);
    let export =
        milliseconds(|| out = peak_megabytes(hahmo(app.dir.path(), &["pack", "export", &file, "--with-library"])));
    let import = milliseconds(|| back = peak_megabytes(hahmo(other.path(), &["pack", "import", &file])));
    assert_eq!(App::at(other).kept(), app.kept());
    [search, export, import, out, back]
}

pub fn rows() -> Vec<Row> {
    let (large, small) = (figures(5000), figures(500));
    let names = [
        ("Search in 5,000 library items", "ms"),
        ("Export of them, with 500 pictures", "ms"),
        ("Import of that pack", "ms"),
        ("Memory of the export", "MB"),
        ("Memory of the import", "MB"),
    ];
    let row = |(which, (what, unit))| Row {
        what,
        unit,
        ours: large[which],
        baseline: ("500 items", small[which]),
        target: AtMost(15.0),
    };
    let mut rows: Vec<_> = names.into_iter().enumerate().map(row).collect();
    let ours = large[3].max(large[4]);
    rows.push(Row {
        what: "The greater of those two",
        unit: "MB",
        ours,
        baseline: ("limit", 300.0),
        target: AtMost(1.0),
    });
    rows
}
