//! Workbooks of several sheets.

use hahmo_api::commands::ImportReport;
use hahmo_api::tables::Kind;
use hahmo_tests::*;
use rust_xlsxwriter::{Chart, ChartType, Workbook};

use crate::import_promises::{said, upload};

fn workbook() -> Vec<u8> {
    let mut workbook = Workbook::new();
    for (title, name) in [("Races", "Toadkin"), ("Feats", "Old Draft"), ("Sheet3", "Rope Walker")] {
        let sheet = workbook.add_worksheet().set_name(title).unwrap();
        sheet.write_column(0, 0, ["Name", name]).unwrap().set_hidden(title == "Feats");
    }
    let mut chart = Chart::new(ChartType::Column);
    chart.add_series().set_values("Races!$A$1:$A$2");
    workbook.add_chartsheet().set_name("Graph").unwrap().insert_chart(0, 0, &chart).unwrap();
    workbook.save_to_buffer().unwrap()
}

#[test]
fn hidden_and_chart_sheets_are_skipped_and_the_others_offered() {
    let app = App::fresh();
    let import = |choices: Value| -> ImportReport {
        app.typed("import_table", json!({ "files": [upload("ours.xlsx", workbook())], "choices": choices }))
    };
    let report = import(json!([]));
    let parts: Vec<_> = report.parts.iter().map(|part| (part.title.as_str(), part.kind)).collect();
    assert_eq!(parts, [("Races", Some(Kind::Race)), ("Sheet3", None)]);
    assert!(["“Feats” is hidden", "“Graph” is hidden or a chart"].iter().all(|words| said(&report).contains(words)));
    assert_eq!((report.stored, report.questions.len(), report.questions[0].part), (false, 1, 2));

    let report = import(json!([{ "part": 2, "reading": { "kind": "feat" } }]));
    assert_eq!(report.added.first, ["Toadkin", "Rope Walker"]);
    assert_eq!(app.row("feat", "rope-walker")["name"], "Rope Walker");
}
