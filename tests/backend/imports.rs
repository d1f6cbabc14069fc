//! Tables and packs, in and out.

use hahmo_api::tables::Kind;
use hahmo_api::{Bytes, Keyed};
use hahmo_tests::*;
use proptest::prelude::*;

use crate::import_promises::upload;

fn utf16(text: &str, big_endian: bool) -> Vec<u8> {
    text.encode_utf16().flat_map(|unit| if big_endian { unit.to_be_bytes() } else { unit.to_le_bytes() }).collect()
}

#[test]
fn one_table_reads_the_same_however_it_was_saved() {
    let tabs = "Name\tWeight\r\nMetsänväki\t2,5\r\nJäätiäinen\t1\r\n";
    let files: Vec<Vec<u8>> = vec![
        "Name,Weight\nMetsänväki,2.5\nJäätiäinen,1".into(),
        "\u{feff}NIMI;PAINO\rMetsänväki;2,5\rJäätiäinen;1\r\r".into(),
        "Our races\n\nname|weight\nMetsänväki|2.5\nJäätiäinen|1".into(),
        "sep=;\nName;Weight\n\"Metsänväki\";\"2,5\"\n Jäätiäinen ;1\n;\n".into(),
        "# Races\n\n| Name | Weight |\n|---|--:|\n| **Metsänväki** | 2.5 |\n| Jäätiäinen | 1 |".into(),
        r#"[{"name": "Metsänväki", "weight": 2.5}, {"name": "Jäätiäinen"}]"#.into(),
        tabs.chars().map(|c| c as u8).collect(),
        utf16(&format!("\u{feff}{tabs}"), false),
        utf16(&format!("\u{feff}{tabs}"), true),
        "Here you are:\n```csv\nName,Weight\nMetsänväki,2.5\nJäätiäinen,1\nTotal,3.5\n```".into(),
        "Name,Weight,Name,Weight\nMetsänväki,2.5,Jäätiäinen,1".into(),
    ];
    let app = App::fresh();
    for file in files {
        assert_eq!(app.import("race", &file)["added"]["count"], 2, "{}", String::from_utf8_lossy(&file));
        assert_eq!(
            ["Metsänväki", "Jäätiäinen"].map(|name| app.row("race", name)["weight"].as_f64()),
            [Some(2.5), Some(1.0)]
        );
        assert_eq!(app.import("race", &file)["unchanged"]["count"], 2);
        app.call("edit_rows", json!("undo"));
        assert_eq!(app.rows("race").len(), 9);
    }
}

#[test]
fn lists_and_dice_tables_are_read() {
    let app = App::fresh();
    app.import("item", "d20 Pocket finds\n1-15 Some lint\n16–19 A button\n20 A ruby");
    assert_eq!(["Some lint", "A button", "A ruby"].map(|name| app.row("item", name)["weight"].clone()), [15, 4, 1]);
    assert_eq!(
        app.import("feat", "1. First Knack\n2) Second Knack")["added"]["first"],
        json!(["First Knack", "Second Knack"])
    );
    app.import("feat", "- Third Knack: You can whistle.\n- Fourth Knack: You cannot.");
    assert_eq!(app.row("feat", "Third Knack")["description"], "You can whistle.");
}

#[test]
fn layouts_made_for_the_eye_are_read() {
    let app = App::fresh();
    for (kind, file, field, expected) in [
        ("item", "10 foot pole\n3 candles", "weight", json!({ "10 foot pole": 1, "3 candles": 1 })),
        ("item", "Name,Weight,Damage\nSai,1 lb.,1d4 piercing", "damage_type", json!({ "Sai": "piercing" })),
        ("race", "Toad, Ox, Imp", "description", json!({ "Toad": "", "Ox": "", "Imp": "" })),
        ("race", "Our races:\nToad\nOx", "description", json!({ "Toad": "", "Ox": "" })),
        ("race", "Name;Weight\nToad;1.200\nOx;2,5", "weight", json!({ "Toad": 1200, "Ox": 2.5 })),
        ("race", "Name,Chance\nToad,0.999\nOx,0.001", "weight", json!({ "Toad": 99.9, "Ox": 0.1 })),
        ("race", "Name,Height,Weight\nOx,7 ft,300", "weight", json!({ "Ox": 1 })),
        (
            "feat",
            "# Feats\n### Rope\nYou climb.\n\n### Iron\nYou eat.",
            "description",
            json!({ "Rope": "You climb.", "Iron": "You eat." }),
        ),
        (
            "feat",
            "Rope: You climb, fast.\n**Iron.** You eat.",
            "description",
            json!({ "Rope": "You climb, fast.", "Iron": "You eat." }),
        ),
        (
            "feat",
            "- Rope\n  - You climb.\n  - Fast.\n- Iron",
            "description",
            json!({ "Rope": "You climb. Fast.", "Iron": "" }),
        ),
        ("racial", "Name,Effect\nStout,CON +2", "rules", json!({ "Stout": ["add 2 to con"] })),
        (
            "language",
            "Common,Rare\nTrade,Marsh\nRiver",
            "rarity",
            json!({ "Trade": "common", "Marsh": "rare", "River": "common" }),
        ),
        ("language", "Marsh,rare\nHigh,legendary", "rarity", json!({ "Marsh": "rare", "High": "legendary" })),
        ("subclass", "Fighter,Rogue\nDuelist,Fence", "class", json!({ "Duelist": "fighter", "Fence": "rogue" })),
        (
            "subclass",
            "## Fighter\n- Duelist\n## Rogue\n- Fence",
            "class",
            json!({ "Duelist": "fighter", "Fence": "rogue" }),
        ),
        (
            "subclass",
            "Class,Subclass\nFighter,Duelist\n,Warlord",
            "class",
            json!({ "Duelist": "fighter", "Warlord": "fighter" }),
        ),
        ("race", "Ours\n\nName,Toad,Ox\nSpeed,25,35\nSize,Small,Large", "speed", json!({ "Toad": 25, "Ox": 35 })),
        (
            "subclass",
            "Ours\n\nFighter,Rogue\nDuelist,Fence",
            "class",
            json!({ "Duelist": "fighter", "Fence": "rogue" }),
        ),
        (
            "feat",
            "Ours\n\nRope\tYou climb.\nIron\tYou eat.",
            "description",
            json!({ "Rope": "You climb.", "Iron": "You eat." }),
        ),
        ("feat", "Rope:\u{a0}You\u{a0}climb.", "description", json!({ "Rope": "You climb." })),
        ("item", "2D6;Find\n2-6;Lint\n7-12;Ruby", "weight", json!({ "Lint": 15, "Ruby": 21 })),
        ("item", "NAME;DAMAGE\nSAI;1D4 PIERCING", "damage", json!({ "SAI": "1d4" })),
        ("species", "Name,Type 2,Type 1\nSaunix,Water,Fire", "types", json!({ "Saunix": ["fire", "water"] })),
        ("feat", "Name,Notes\nRope,Strength 13", "rules", json!({ "Rope": [] })),
        ("race", "Name,ASI\nToad,Any two +1", "rules", json!({ "Toad": ["choose 2 ability by 1"] })),
        (
            "race",
            "Name,Traits\nToad,\"Hop: You jump, and far.\nSkin: You are wet.\"",
            "rules",
            json!({ "Toad": ["give racial toad-hop, toad-skin"] }),
        ),
        ("species", "Name,SAtk,SDef,Spd\nPebblit,30,35,25", "speed", json!({ "Pebblit": 25 })),
    ] {
        let report = app.import(kind, file);
        let found =
            items(&report["added"]["first"]).iter().map(|name| (text(name), app.row(kind, text(name))[field].clone()));
        assert_eq!((found.collect::<Value>(), &report["changed"]["count"]), (expected, &json!(0)), "{file}");
        app.call("edit_rows", json!("undo"));
    }
    for file in ["<table><tr><td>Rope</td></tr></table>", "- name: Rope\n  text: climb", "{\\rtf1 Rope}"] {
        assert_eq!(
            &*app.refusal("import_table", json!({ "kind": "feat", "bytes": Bytes(file.into()) })).code,
            "format-not-read"
        );
    }
}

#[test]
fn a_bad_row_is_named_and_the_rest_can_be_imported() {
    let app = App::fresh();
    let bytes = Bytes("Folk,Pace,Colour\nMossling,25,green\nQuickling,fast,blue".into());
    let import = |skip_bad, dry_run| {
        let mapping = json!({ "Folk": "name", "Pace": "speed" });
        app.call(
            "import_table",
            json!({ "kind": "race", "bytes": bytes, "mapping": mapping, "skip_bad": skip_bad, "dry_run": dry_run }),
        )
    };
    let report = import(false, false);
    let fault = &report["faults"][0]["args"];
    assert_eq!([&fault["line"], &fault["column"], &fault["value"]], [&json!(3), &json!("Pace"), &json!("fast")]);
    assert!(report["warnings"].to_string().contains("Colour"));
    assert_eq!(import(true, true)["added"]["first"], json!(["Mossling"]));
    assert_eq!(app.rows("race").len(), 9);
    import(true, false);
    assert_eq!(app.row("race", "Mossling")["speed"], 25);
}

#[test]
fn an_absent_or_blank_column_changes_nothing() {
    let app = App::fresh();
    let mut expected = app.row("race", "elf");
    app.import("race", "Name,Description,Speed\nELF,,35");
    (expected["speed"], expected["origin"]) = (json!(35), json!("edited"));
    assert_eq!(app.row("race", "elf"), expected);
}

#[test]
fn every_table_exports_and_imports_unchanged() {
    let (app, other) = (App::fresh(), App::fresh());
    for kind in Kind::KEYS {
        app.add(kind, json!({ "name": AWKWARD_NAME, "description": "@a\n'b'; \"c\"", "tags": "-x, +y" }));
        for format in ["csv", "xlsx", "json"] {
            let exported: hahmo_api::File = app.typed("export_table", json!({ "kind": kind, "format": format }));
            let file = exported.bytes.0;
            let report = other.import(kind, &file);
            assert_eq!([&report["added"]["count"], &report["changed"]["count"]], [1, 0], "{kind} {format}: {report}");
            // Some tables have the same columns, and then the file's name tells.
            let without_kind = app.call("import_table", json!({ "files": [upload(&exported.name, &file)] }));
            assert_eq!(without_kind["parts"][0]["kind"], *kind, "{format}");
            assert_eq!(
                without_kind["unchanged"]["count"],
                report["unchanged"]["count"].as_u64().unwrap() + 1,
                "{kind} {format}"
            );
            assert_eq!(other.row(kind, AWKWARD_NAME), app.row(kind, AWKWARD_NAME), "{kind} {format}");
            other.call("edit_rows", json!("undo"));
            if format == "csv" {
                let records = csv::Reader::from_reader(&file[..]).into_records().map(Result::unwrap);
                assert!(
                    records.into_iter().all(|record| record.iter().all(|cell| !cell.starts_with(['=', '+', '-', '@'])))
                );
            }
        }
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    let app = App::fresh();
    let refusal = |file: Vec<u8>| {
        let request = hahmo_api::commands::ImportTable {
            kind: Some(Kind::Feat),
            bytes: Bytes(file),
            skip_bad: true,
            ..Default::default()
        };
        app.service.call(request).unwrap_err().message
    };
    assert!(refusal(vec![b'a'; (20 << 20) + 1]).contains("20"));
    assert!(refusal(format!("Name\n{}", "a\n".repeat(100_001)).into()).contains("100"));
    assert!(!refusal("[".repeat(100_000).into()).is_empty());
}

#[test]
fn no_file_makes_an_importer_panic() {
    let app = App::fresh();
    let samples = ["csv", "xlsx", "json"]
        .map(|format| app.file("export_table", json!({ "kind": "subrace", "format": format })).0);
    let damaged = (proptest::sample::select(samples.to_vec()), proptest::collection::vec(any::<(usize, u8)>(), 1..6));
    let damaged = damaged.prop_map(|(mut bytes, changes)| {
        let length = bytes.len();
        changes.into_iter().for_each(|(place, byte)| bytes[place % length] = byte);
        bytes
    });
    let typed =
        r#"(\PC|[,;|\t\n\r"\[\]{}:*#–-]|Name|weight|Skills|Choose 2: |CON \+|d100|[0-9]{1,11}|1\. |\|---\|\n){0,40}"#;
    let files = prop_oneof![damaged, typed.prop_map(String::into_bytes), any::<Vec<u8>>()];
    proptest!(crate::seeded(3000), |(kind in proptest::option::of(proptest::sample::select(Kind::ALL)), file in files)| {
        let request = hahmo_api::commands::ImportTable { kind, bytes: Bytes(file.clone()), ..Default::default() };
        match hahmo_formats::import::read(&request, &Default::default()) {
            Ok(read) => read.parts.iter().flat_map(|part| &part.entries).for_each(|it| _ = hahmo_formats::rows::cells::apply(it.kind, &mut Default::default(), &it.cells)),
            Err(error) => prop_assert!(!error.internal && hahmo_i18n::Locale::English.knows(&error.code)),
        }
        prop_assert!(hahmo_formats::pack::Reader::open(std::io::Cursor::new(&file)).is_err());
    });
}
