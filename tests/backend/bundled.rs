//! The rows that ship with the programs, and how a database takes newer ones.

use std::fs;
use std::path::Path;

use hahmo_api::Keyed;
use hahmo_api::tables::{Family, Kind, Origin, Row};

use hahmo_store::Bundled;
use hahmo_tests::*;

#[test]
fn they_have_no_problems() {
    assert_eq!(
        App::fresh().call("check_database", json!({})),
        json!({ "faults": [], "problems": [], "unreadable": [] })
    );
}

#[test]
fn they_are_many_and_described() {
    let least = [
        (Kind::Class, 12),
        (Kind::Race, 9),
        (Kind::Racial, 60),
        (Kind::Background, 25),
        (Kind::Feat, 41),
        (Kind::Feature, 200),
        (Kind::Spell, 319),
        (Kind::Item, 200),
        (Kind::Move, 800),
        (Kind::Ability, 250),
    ];
    for (kind, least) in least {
        let rows = hahmo_content::rows_of(kind);
        assert!(rows.len() >= least, "{kind:?}");
        let bare: Vec<_> = rows
            .iter()
            .filter(|row| row.description.is_empty() && row.text("type") != "trinket")
            .map(|row| &row.key)
            .collect();
        assert!(bare.is_empty(), "{bare:?}");
    }
    let count = |kind, field, value| hahmo_content::rows_of(kind).iter().filter(|row| row.text(field) == value).count();
    assert!(count(Kind::Item, "type", "trinket") >= 100);
    assert_eq!(count(Kind::Language, "rarity", "legendary"), 3);
    assert!(hahmo_api::Aspect::KEYS.iter().all(|aspect| count(Kind::Personality, "aspect", aspect) >= 60));
}

fn source_of(folder: &Path) -> String {
    let read =
        |path: std::path::PathBuf| if path.is_dir() { source_of(&path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn the_engine_names_no_class_race_or_species() {
    let source = source_of(&root().join("src-tauri/crates/engine/src")).to_lowercase();
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let words: std::collections::HashSet<_> =
        code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric())).collect();
    for (_, row) in hahmo_content::rows([Kind::Class, Kind::Race, Kind::Species]) {
        assert!(!words.contains(row.key.as_str()), "{}", row.key);
    }
}

/// No spells, slower races, and a race that the present rows lack.
fn other_rows() -> Vec<(Kind, Row)> {
    let mut rows = hahmo_content::rows(Kind::of_family(Family::Characters).filter(|kind| *kind != Kind::Spell));
    for (_, row) in rows.iter_mut().filter(|(kind, _)| *kind == Kind::Race) {
        row.fields.insert("speed".into(), 5.into());
    }
    rows.push((Kind::Race, Row { key: "dropped".into(), name: "Dropped".into(), ..Row::default() }));
    rows
}

/// As a release of that version with [`other_rows`] left it, after a few edits.
fn home_of(version: &'static str) -> tempfile::TempDir {
    let dir = tempfile::tempdir().unwrap();
    let mut store = open_store(dir.path(), Bundled { version, digest: "other", rows: other_rows }).unwrap();
    let edits = store.write(None, |write| {
        let dwarf = write.read().row(Kind::Race, "dwarf")?.unwrap().row;
        write.put_row(Kind::Race, &Row { origin: Origin::Edited, ..dwarf })?;
        write.put_row(Kind::Spell, &Row { key: "light".into(), name: "Our Light".into(), ..Row::default() })?;
        write.delete_row(Kind::Race, "gnome")
    });
    assert!(edits.unwrap());
    dir
}

#[test]
fn an_older_program_leaves_newer_rules_alone() {
    let app = App::at(home_of("99.0.0"));
    assert_eq!(app.row("race", "elf")["speed"], 5);
    assert_eq!(app.row("race", "dropped")["name"], "Dropped");
}

#[test]
fn newer_rules_arrive_and_keep_the_users_edits_and_removals() {
    let app = App::at(home_of("0.0.1"));
    assert_eq!(app.rows("spell").len(), 319);
    assert!(!app.character("class=wizard").spells.is_empty());
    assert_eq!(app.row("race", "elf")["speed"], 30);
    assert_eq!(app.row("race", "dwarf")["speed"], 5);
    assert_eq!(app.row("spell", "light")["name"], "Our Light");
    assert!(app.row("race", "gnome").is_null() && app.row("race", "dropped").is_null());
    app.act("race", "dwarf", "restore");
    assert_eq!(app.row("race", "dwarf")["speed"], 25);
}
