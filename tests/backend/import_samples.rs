//! Files as game masters keep them, with their right results in the reference folder.

use hahmo_api::commands::{Fate, ImportReport};
use hahmo_tests::*;

use crate::import_promises::{said, upload};

struct Sample {
    expected: Value,
    name: String,
    bytes: Vec<u8>,
}

fn samples() -> Vec<Sample> {
    let mut samples = Vec::new();
    for folder in ["tables", "everyday", "formats"].map(|name| reference(&format!("inputs/{name}"))) {
        for expected in items(&read_json(folder.join("expected.json"))) {
            let name = text(&expected["file"]).to_owned();
            samples.push(Sample {
                bytes: std::fs::read(folder.join(&name)).unwrap(),
                name,
                expected: expected.clone(),
            });
        }
    }
    samples
}

impl Sample {
    fn request(&self, bytes: &[u8]) -> Value {
        json!({ "kind": self.expected["kind"], "files": [upload(&self.name, bytes)] })
    }
}

#[test]
#[ignore = "needs the reference folder"]
fn every_sample_gives_its_expected_result() {
    for sample in samples() {
        let (app, expected, name) = (App::fresh(), &sample.expected, &sample.name);
        let (kind, mut request) = (text(&expected["kind"]), sample.request(&sample.bytes));
        let own_rows = || app.rows(kind).into_iter().filter(|row| row["origin"] != "bundled").collect::<Vec<_>>();
        let first = app.attempt::<ImportReport>("import_table", request.clone());
        let told = first.as_ref().map_or_else(|error| format!("{}", error.message), said);
        let words = [expected.get("mentions"), expected.get("unreadable")].into_iter().flatten();
        for word in words.chain(items_if_any(&expected["refused"])) {
            assert!(told.contains(text(word)), "{name}: {told}");
        }
        if expected.get("unreadable").is_some() {
            continue;
        }
        let first = first.unwrap_or_else(|error| panic!("{name}: {}", error.message));
        assert_eq!(first.bad_rows > 0, expected.get("refused").is_some(), "{name}: {told}");
        if !first.stored {
            assert!(own_rows().is_empty(), "{name}");
        }
        if !first.questions.is_empty() {
            assert!(expected.get("ambiguous").is_some_and(|word| told.contains(text(word))), "{name}: {told}");
            continue;
        }
        request["skip_bad"] = json!(true);
        app.call("import_table", request);
        let rows = own_rows();
        assert_eq!(rows.len(), items(&expected["entries"]).len(), "{name}: {rows:?}");
        for entry in items(&expected["entries"]) {
            let row = rows.iter().find(|row| row["name"] == entry["name"]).unwrap_or_else(|| panic!("{name}: {entry}"));
            entry
                .as_object()
                .unwrap()
                .iter()
                .for_each(|(field, value)| assert_eq!(row[field], *value, "{name}: {field}"));
        }
    }
}

fn keys(list: &Value) -> Vec<&str> {
    items(list).iter().map(|it| text(&it["key"])).collect()
}

/// The keys of those that the race, the class or the background gave.
fn given<'v>(list: &'v Value, source: &str) -> Vec<&'v str> {
    items(list).iter().filter(|it| it["source"] == source).map(|it| text(&it["key"])).collect()
}

fn count(keys: &[&str], among: &str) -> usize {
    among.split(' ').filter(|key| keys.contains(key)).count()
}

fn raised(sheet: &Value, ability: &str) -> i64 {
    sheet["abilities"][ability].as_i64().unwrap() - sheet["base_abilities"][ability].as_i64().unwrap()
}

fn saves(sheet: &Value) -> Vec<&'static str> {
    ["str", "dex", "con", "int", "wis", "cha"]
        .into_iter()
        .filter(|key| sheet["saves"][*key]["proficient"] == true)
        .collect()
}

#[test]
#[ignore = "needs the reference folder"]
fn what_the_samples_bring_is_rolled() {
    let app = App::fresh();
    let mut told = String::new();
    for sample in samples().iter().filter(|sample| sample.expected.get("rolled").is_some()) {
        let likely = &sample.expected["kind"];
        told += &said(
            &app.typed("import_table", json!({ "likely": likely, "files": [upload(&sample.name, &sample.bytes)] })),
        );
    }
    assert!(told.contains("no rule gives it spells"), "{told}");
    let roll = |pins: &str| json!(app.character(&format!("preset=book {pins}")));

    assert_eq!(roll("race=otterkin class=fighter:1")["other_speeds"], json!([{ "name": "swim", "feet": 30 }]));
    let mut met: Vec<_> =
        app.enemies(json!({ "terrain": "mossy-steps" }), 40).iter().map(|it| json!(it)["name"].to_string()).collect();
    met.sort();
    met.dedup();
    assert_eq!(met, ["\"Oddish\"", "\"Zubat\""]);

    let fenling = roll("race=fenling class=fighter:1 background=eel-catcher");
    assert_eq!([raised(&fenling, "dex"), raised(&fenling, "int") + raised(&fenling, "wis")], [2, 1]);
    assert_eq!(fenling["other_speeds"], json!([{ "name": "swim", "feet": 25 }]));
    assert_eq!(fenling["senses"], json!([{ "name": "darkvision", "feet": 60 }]));
    assert_eq!(fenling["resistances"], json!(["poison"]));
    assert_eq!(given(&fenling["proficiencies"], "race"), ["survival"]);
    assert!(matches!(given(&fenling["languages"], "race")[..], ["common", _]));
    assert_eq!(keys(&fenling["racials"]), ["fenling-mud-skin", "fenling-marsh-lights", "peat-fenling-smoulder"]);
    assert_eq!(given(&fenling["spells"], "race"), ["druidcraft"]);
    assert_eq!(given(&roll("race=fenling class=barbarian:3")["spells"], "race"), ["druidcraft", "fog-cloud"]);
    assert!(keys(&roll("race=great-fenling class=fighter:1")["racials"]).contains(&"great-fenling-wader"));

    let warden = roll("race=fenling class=dykewarden:4 background=eel-catcher");
    let of_background = given(&warden["proficiencies"], "background");
    assert_eq!([count(&of_background, "nature herbalism-kit"), count(&of_background, "athletics stealth")], [2, 1]);
    assert_eq!(given(&warden["languages"], "background").len(), 1);
    assert_eq!((count(&keys(&warden["items"]), "dagger pouch"), &warden["coins"]), (2, &json!(10)));
    assert_eq!(saves(&warden), ["str", "wis"]);
    assert_eq!(count(&given(&warden["proficiencies"], "class"), "athletics nature perception"), 2);
    let features = "dykewarden-hold-the-line watch-of-the-sluice-open-the-gate ability-score-improvement";
    assert_eq!(count(&keys(&warden["features"]), features), 3);

    let ringer = roll("race=wickfolk class=bellringer:2 background=eel-catcher");
    assert_eq!((raised(&ringer, "cha"), keys(&ringer["racials"])), (2, vec!["wickfolk-own-light"]));
    assert_eq!(given(&ringer["languages"], "race"), ["common", "primordial"]);
    assert_eq!(saves(&ringer), ["str", "cha"]);
    assert_eq!(count(&given(&ringer["proficiencies"], "class"), "athletics perception religion"), 2);
    assert_eq!(given(&ringer["features"], "class"), ["bellringer-toll", "bellringer-warning-peal"]);
    assert_eq!(given(&roll("race=wickfolk class=bellringer:1")["features"], "class"), ["bellringer-toll"]);
}

fn with_separator(table: &str, from: u8, to: u8) -> String {
    let mut writer = csv::WriterBuilder::new().delimiter(to).flexible(true).from_writer(Vec::new());
    let reader =
        csv::ReaderBuilder::new().delimiter(from).has_headers(false).flexible(true).from_reader(table.as_bytes());
    reader.into_records().for_each(|record| writer.write_record(&record.unwrap()).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

fn saved_again(name: &str, file: &str) -> Vec<String> {
    let file = file.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut ways = vec![file.replace('\n', "\r\n"), file.replace('\n', "\r"), format!("\u{feff}{file}\n\n")];
    if name.ends_with(".csv") || name.ends_with(".tsv") {
        let first = file.lines().next().unwrap();
        let own = [b'\t', b';', b','].into_iter().find(|mark| first.contains(char::from(*mark))).unwrap_or(b',');
        ways.extend([b'\t', b';', b','].map(|other| with_separator(&file, own, other)));
        ways.extend([file.to_uppercase(), file.to_lowercase(), format!("Our campaign\n\n{file}")]);
    }
    ways
}

/// Each entry with its values, in lower case. None where the import stops at a question or a fault.
fn read_by(app: &App, sample: &Sample, bytes: &[u8]) -> Option<Vec<String>> {
    let mut request = sample.request(bytes);
    request["dry_run"] = json!(true);
    let report: ImportReport = app.attempt("import_table", request).ok()?;
    let lines =
        report.parts.iter().flat_map(|part| &part.lines).filter(|it| !matches!(it.fate, Fate::Heading | Fate::Unused));
    let entries = lines.map(|line| json!([line.name, line.values, line.owned]).to_string().to_lowercase());
    (report.questions.is_empty() && report.bad_rows == 0).then(|| entries.collect())
}

#[test]
#[ignore = "needs the reference folder"]
fn a_sample_saved_in_another_way_reads_the_same_or_stops() {
    let app = App::fresh();
    let (mut same, mut stopped) = (0, 0);
    for sample in samples() {
        let (Ok(file), Some(expected)) = (str::from_utf8(&sample.bytes), read_by(&app, &sample, &sample.bytes)) else {
            continue;
        };
        for file in saved_again(&sample.name, file) {
            match read_by(&app, &sample, file.as_bytes()) {
                Some(read) => {
                    assert_eq!(read, expected, "{}: {file}", sample.name);
                    same += 1;
                }
                None => stopped += 1,
            }
        }
    }
    assert!(same > 10 * stopped, "{same} read the same, and {stopped} stopped");
}
