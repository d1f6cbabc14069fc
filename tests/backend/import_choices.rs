//! What the user decides about an import: how it is read, what it replaces, and its rulebook.

use hahmo_api::commands::{Fate, ImportReport, RollMonster};
use hahmo_tests::*;

use crate::import_promises::{lines, said, upload};

const BOOK: &str = r#"{
    "races": [{ "name": "Toadkin", "speed": 25 }],
    "monsters": [{ "name": "Bog Hen", "cr": "1/8" }],
    "fakemon": [{ "name": "Pebblit", "type": "rock" }],
    "tables": [{ "name": "Fen Omens", "results": ["Rain"] }]
}"#;
const IN_BOOK: [(&str, &str); 4] =
    [("race", "toadkin"), ("monster", "bog-hen"), ("species", "pebblit"), ("table", "fen-omens")];

#[track_caller]
fn import(app: &App, file: impl AsRef<[u8]>, mut request: Value) -> ImportReport {
    request["files"] = json!([upload("", file)]);
    app.typed("import_table", request)
}

fn stored(app: &App) -> [bool; 4] {
    IN_BOOK.map(|(kind, key)| !app.row(kind, key).is_null())
}

#[test]
fn many_kinds_in_one_file_are_one_undo_step() {
    let app = App::fresh();
    assert_eq!(import(&app, BOOK, json!({ "dry_run": true })).added.count, 4);
    assert_eq!(stored(&app), [false; 4]);
    import(&app, BOOK, json!({}));
    assert_eq!(stored(&app), [true; 4]);
    app.call("edit_rows", json!("undo"));
    assert_eq!(stored(&app), [false; 4]);
    import(&app, BOOK, json!({ "kind": "monster" }));
    assert_eq!(stored(&app), [false, true, false, false]);
}

#[test]
fn several_files_come_in_together() {
    let app = App::fresh();
    let mut files = vec![
        upload("Bog Walker.md", "---\ntags: [feat]\n---\n*Prerequisite: Constitution 13*\n\nMud does not slow you."),
        upload("races.csv", "Name,Speed\nToadkin,25"),
    ];
    let report: ImportReport = app.typed("import_table", json!({ "files": files }));
    assert_eq!(report.added.first, ["Bog Walker", "Toadkin"]);
    assert_eq!(app.row("feat", "Bog Walker")["requires"], "constitution >= 13");
    app.call("edit_rows", json!("undo"));
    files.push(upload("broken.json", r#"[{"name": "#));
    assert!(app.refusal("import_table", json!({ "files": files })).message.contains("broken.json"));
    assert!(app.row("feat", "Bog Walker").is_null() && app.row("race", "Toadkin").is_null());
}

#[test]
fn the_kind_the_layout_the_header_and_each_column_can_be_changed() {
    let column = |column: &str, field: &str| json!({ "column": { "column": column, "field": field } });
    let (race, feat) = (json!({ "kind": "race" }), json!({ "kind": "feat" }));
    for (file, readings, kind, field, expected) in [
        ("# Feats\n- Toad\n- Ox", vec![race.clone()], "race", "speed", json!({ "Toad": 30, "Ox": 30 })),
        (
            "Rope, tarred\nIron, cold",
            vec![feat.clone(), json!({ "layout": "list" })],
            "feat",
            "description",
            json!({ "Rope, tarred": "", "Iron, cold": "" }),
        ),
        (
            "Name,Toad\nSpeed,25",
            vec![race.clone(), json!({ "layout": "sideways" })],
            "race",
            "speed",
            json!({ "Toad": 25 }),
        ),
        (
            "Title,Text\nRope,You climb.",
            vec![feat, json!({ "header": 0 })],
            "feat",
            "description",
            json!({ "Title": "Text", "Rope": "You climb." }),
        ),
        (
            "Ours,2026\nFolk,Pace,Speed\nToad,25,99",
            vec![race, json!({ "header": 2 }), column("Folk", "name"), column("2", "speed"), column("Speed", "")],
            "race",
            "speed",
            json!({ "Toad": 25 }),
        ),
    ] {
        let app = App::fresh();
        let choices: Vec<_> = readings.iter().map(|reading| json!({ "part": 1, "reading": reading })).collect();
        let report = import(&app, file, json!({ "choices": choices }));
        let found: Value =
            report.added.first.iter().map(|name| (name.as_str(), app.row(kind, name)[field].clone())).collect();
        assert_eq!(found, expected, "{file}: {}", said(&report));
    }
}

#[test]
fn a_change_shows_old_beside_new_and_spares_another_rulebook() {
    let app = App::fresh();
    let speeds = || ["elf", "toadkin"].map(|key| app.row("race", key)["speed"].clone());
    let ours = json!({ "kind": "race", "rulebook": "Fen Lore", "spare_other_rulebooks": true });
    import(&app, "Name,Speed\nToadkin,25", ours.clone());

    let file = "Name,Speed\nElf,35\nToadkin,20";
    let report = import(&app, file, ours.clone());
    let changes: Vec<_> = lines(&report)
        .filter(|it| it.fate == Fate::Changed)
        .map(|it| json!([it.name, it.replace, it.values]))
        .collect();
    let speed = |old: &str, new: &str| json!([{ "of": "", "field": "speed", "old": old, "new": new }]);
    assert_eq!(changes, [json!(["Elf", false, speed("30", "35")]), json!(["Toadkin", true, speed("25", "20")])]);
    assert_eq!(speeds(), [30, 20]);

    let mut chosen = ours;
    let replace = |name: &str, on: bool| json!({ "part": null, "reading": { "replace": { "name": name, "on": on } } });
    chosen["choices"] = json!([replace("Elf", true), replace("Toadkin", false)]);
    import(&app, "Name,Speed\nElf,35\nToadkin,15", chosen);
    assert_eq!(speeds(), [35, 20]);
}

#[test]
fn a_rulebook_is_named_turned_off_and_removed_whole() {
    let app = App::fresh();
    import(&app, BOOK, json!({ "rulebook": "Fen Lore" }));
    assert_eq!(app.row("rulebook", "fen-lore")["name"], "Fen Lore");
    for (kind, key) in IN_BOOK {
        assert_eq!(app.row(kind, key)["books"], json!(["fen-lore"]), "{kind}");
    }
    let can_be_rolled = || {
        [
            app.service.character_batch(request("race=toadkin")).is_ok_and(|batch| batch.character(0).is_ok()),
            app.service.roll_foe(&RollMonster { key: "bog-hen".into(), ..RollMonster::default() }).is_ok(),
            app.attempt::<Value>("roll_pokemon", json!({ "species": "pebblit", "level": 5 })).is_ok(),
            app.attempt::<Value>("roll_table", json!({ "table": "fen-omens", "seed": "test" })).is_ok(),
        ]
    };
    assert_eq!(can_be_rolled(), [true; 4]);
    app.set("rulebooks.off=fen-lore");
    assert_eq!((can_be_rolled(), stored(&app)), ([false; 4], [true; 4]));
    let monster = app.service.roll_foe(&RollMonster { key: "Bog Hen".into(), ..RollMonster::default() });
    assert!(monster.is_err_and(|refusal| &*refusal.code == "row-disabled"));
    for refusal in [
        app.refusal("roll_pokemon", json!({ "species": "Pebblit", "level": 5 })),
        app.refusal("roll_table", json!({ "table": "Fen Omens", "seed": "test" })),
    ] {
        assert_eq!(&*refusal.code, "row-disabled");
    }
    app.set("rulebooks.off=");
    assert_eq!(can_be_rolled(), [true; 4]);

    app.import("race", "Name\nOxkin");
    app.act("rulebook", "fen-lore", "remove_with_children");
    assert_eq!((stored(&app), app.row("rulebook", "fen-lore")), ([false; 4], Value::Null));
    assert_eq!(app.row("race", "oxkin")["name"], "Oxkin");
    app.call("edit_rows", json!("undo"));
    assert_eq!(stored(&app), [true; 4]);
}
