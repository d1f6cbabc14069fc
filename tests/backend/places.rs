//! Taverns, shops, treasure and dungeon floors, as the bundled tables make them.

use std::collections::BTreeSet;
use std::process::Command;

use hahmo_api::commands::{Altered, SceneChoices, Shown};
use hahmo_api::tables::Kind;
use hahmo_api::{Line, Role, Scene, SceneOrder, Snapshot};
use hahmo_tests::*;

/// With every reference found and every formula worked out.
#[track_caller]
pub fn scene(app: &App, request: Value) -> Snapshot {
    let order = SceneOrder::Table(serde_json::from_value(request).unwrap());
    let snapshot = app.service.roll_scene(order, Snapshot::default()).unwrap();
    let scene = snapshot.as_scene();
    assert!(scene.remarks.is_empty(), "{:?}: {:?}", scene.order, scene.remarks);
    for Line { text, description, aside, .. } in &scene.lines {
        let whole = format!("{text} {description} {aside}");
        assert!(!text.is_empty() && !whole.contains(['[', '{', '|']), "{whole}");
    }
    snapshot
}

fn export(app: &App, snapshot: &Snapshot, format: &str) -> Vec<u8> {
    app.file("export", json!({ "snapshot": snapshot, "format": format })).0
}

pub fn pdf_of(app: &App, snapshot: &Snapshot) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, export(app, snapshot, "pdf")).unwrap();
    String::from_utf8(Command::new("pdftotext").arg(file.path()).args(["-raw", "-"]).output().unwrap().stdout).unwrap()
}

fn under<'a>(scene: &'a Scene, heading: &str) -> Vec<&'a Line> {
    scene.lines.iter().filter(|line| line.heading == heading).collect()
}

fn is_price(aside: &str) -> bool {
    let parts = aside.split_once(' ');
    parts.is_some_and(|(sum, coin)| number(sum).is_some_and(|sum| sum > 0.0) && ["cp", "sp", "gp"].contains(&coin))
}

fn number(text: &str) -> Option<f64> {
    text.replace(',', "").parse().ok()
}

fn sorts_of(app: &App, table: &str) -> Vec<String> {
    let choices: SceneChoices = app.typed("scene_options", json!({}));
    let choice = choices.tables.into_iter().find(|choice| choice.featured && choice.key == table).unwrap();
    choice.sorts.into_iter().map(|sort| sort.key).collect()
}

fn generate(app: &App, table: &str, seed: u32, previous: Option<&Shown>) -> Shown {
    let order = json!({ "table": { "table": table, "seed": seed.to_string() } });
    app.typed("generate_scene", json!({ "order": order, "previous": previous.map(|it| it.history.id) }))
}

fn change(app: &App, shown: &Shown, change: Value) -> Shown {
    app.typed::<Altered>("alter", json!({ "home": { "roll": shown.history.id }, "change": { "scene": change } })).shown
}

#[test]
fn taverns_are_whole_and_200_hardly_repeat_a_rumour() {
    let app = App::fresh();
    let (mut rumours, mut truths) = (BTreeSet::new(), Vec::new());
    for seed in 0..200 {
        let snapshot = scene(&app, json!({ "table": "tavern", "town": 1 + seed % 4, "seed": seed.to_string() }));
        let it = snapshot.as_scene();
        assert!(it.text_of(Role::Title).is_some() && it.text_of(Role::Mood).is_some());
        let (keeper, patrons) = (under(&it, "Keeper")[0], under(&it, "Patrons and rumours"));
        let person = |line: &Line| snapshot.characters.iter().find(|it| it.character.seed == line.members[0]).unwrap();
        assert_eq!(&*person(keeper).character.background.key, "innkeeper");
        assert_eq!(patrons.len(), 3);
        for patron in patrons {
            assert_eq!(person(patron).character.name, patron.text);
            rumours.insert(patron.description.clone());
            truths.push(patron.aside.clone());
        }
        let slate = under(&it, "On the slate");
        assert!(slate.len() >= 4 && slate.iter().all(|line| is_price(&line.aside)), "{slate:?}");
        assert_eq!(slate.iter().map(|line| &line.text).collect::<BTreeSet<_>>().len(), slate.len(), "{slate:?}");
    }
    assert!(rumours.len() >= 588, "{} of 600 are new", rumours.len());
    assert_odds(truths.iter().map(String::as_str), &[("true", 4.0), ("half true", 3.0), ("false", 3.0)]);
}

#[test]
fn every_kind_of_shop_has_a_keeper_and_more_stock_in_a_larger_town() {
    let app = App::fresh();
    let kinds = sorts_of(&app, "shop");
    assert!(kinds.len() >= 8, "{kinds:?}");
    for kind in &kinds {
        let stock = |town: u8| {
            let in_shop = |seed: u8| {
                let it =
                    scene(&app, json!({ "table": kind, "town": town, "seed": format!("{town}-{seed}") })).as_scene();
                assert_eq!(under(&it, "Keeper")[0].members.len(), 1, "{kind}");
                let wares: Vec<_> = it.plain_lines().filter(|line| line.members.is_empty()).collect();
                assert!(wares.iter().all(|line| !line.aside.is_empty()), "{wares:?}");
                wares.iter().filter(|line| is_price(&line.aside)).count()
            };
            (0..3).map(in_shop).sum::<usize>()
        };
        let [hamlet, village, town, city] = [1, 2, 3, 4].map(stock);
        assert!(hamlet >= 9 && hamlet < town && village < city, "{kind}: {hamlet}, {village}, {town}, {city}");
    }

    let found = |town: u8| {
        let layout = |seed: u8| scene(&app, json!({ "table": "shop", "town": town, "seed": seed.to_string() }));
        (0..40).map(layout).any(|it| it.as_scene().layout.as_deref() == Some("shop-jeweller"))
    };
    assert_eq!([1, 4].map(found), [false, true]);
    assert_eq!(app.refusal("roll_table", json!({ "table": "shop", "town": 5 })).field.as_deref(), Some("town"));
}

#[test]
fn treasure_grows_with_the_level() {
    let (app, rows) = (App::fresh(), hahmo_content::rows_of(Kind::Item));
    let roll = |table: &str, level: u8, seed: u8| {
        scene(&app, json!({ "table": table, "level": level, "seed": seed.to_string() })).as_scene()
    };
    let gold = |table: &str, level: u8| {
        let worth = |line: &Line| {
            let (sum, metal) = line.text.strip_suffix(" pieces").unwrap().split_once(' ').unwrap();
            let rates = [("silver", 0.1), ("gold", 1.0), ("platinum", 10.0)];
            number(sum).unwrap() * rates.iter().find(|(name, _)| *name == metal).unwrap().1
        };
        (0..5).map(|seed| under(&roll(table, level, seed), "Coins").into_iter().map(worth).sum::<f64>()).sum::<f64>()
    };
    let levels = [1, 4, 5, 10, 11, 16, 17, 20];
    let [foe, hoard] = ["treasure-foe", "treasure-hoard"].map(|table| levels.map(|level| gold(table, level)));
    assert!(foe[0] > 0.0 && foe.is_sorted() && hoard.is_sorted(), "{foe:?} {hoard:?}");
    assert!(foe.iter().zip(hoard).all(|(foe, hoard)| hoard > foe * 4.0), "{foe:?} {hoard:?}");

    let rarities = |level: u8| {
        let lines = (0..20).flat_map(|seed| roll("treasure-hoard", level, seed).lines);
        let magic = lines.filter(|line| line.heading == "Magic");
        let found =
            magic.filter_map(|line| rows.iter().find(|row| row.name == line.text && row.text("rarity") != "varies"));
        found.map(|row| row.text("rarity")).collect::<BTreeSet<_>>()
    };
    assert_eq!(rarities(2), BTreeSet::from(["common", "uncommon"]));
    assert_eq!(rarities(20), BTreeSet::from(["rare", "very-rare", "legendary"]));
}

#[test]
fn an_encounter_adds_treasure_for_its_partys_level() {
    let app = App::fresh();
    let order = json!({ "encounter": { "party": "18,18,18", "with": ["lich"], "seed": "test" } });
    let before: Shown = app.typed("generate_scene", json!({ "order": order }));
    let after = change(&app, &before, json!({ "add_table": "treasure-hoard" })).snapshot.as_scene();
    let before = before.snapshot.as_scene();
    assert!(after.lines.starts_with(&before.lines) && after.rating == before.rating);
    assert!(under(&after, "Hoard").iter().any(|line| line.text.ends_with(" platinum pieces")), "{after:?}");
}

#[test]
fn a_dungeon_floor_has_its_terrains_enemies_with_items_and_traps() {
    let (app, terrains) = (App::fresh(), hahmo_content::rows_of(Kind::Terrain));
    let floors = sorts_of(&app, "floor");
    assert!(floors.len() >= 12, "{floors:?}");
    for floor in &floors {
        let terrain = terrains.iter().find(|it| floor.strip_prefix("floor-") == Some(it.key.as_str())).unwrap();
        let snapshot = scene(&app, json!({ "table": floor, "level": 35, "seed": terrain.key }));
        let it = snapshot.as_scene();
        assert_eq!(under(&it, "Enemies").len(), snapshot.enemies.len());
        assert!(snapshot.enemies.len() >= 3 && under(&it, "Items").len() >= 3 && under(&it, "Traps").len() >= 2);
        let natives: Vec<_> = terrain.text("species").split([' ', ':']).collect();
        for enemy in &snapshot.enemies {
            assert!(enemy.level == 35 && natives.contains(&&*enemy.species), "{} in {}", enemy.name, terrain.key);
        }
    }
}

#[test]
fn every_line_rerolls_alone_and_a_locked_one_stays() {
    let app = App::fresh();
    let mut shown = generate(&app, "tavern", 0, None);
    for (place, line) in shown.snapshot.as_scene().lines.into_iter().enumerate() {
        let mut before = shown.snapshot.as_scene().lines;
        shown = change(&app, &shown, json!({ "reroll": line.id }));
        let mut after = shown.snapshot.as_scene().lines;
        let (old, new) = (before.remove(place), after.remove(place));
        assert_ne!((&old.text, &old.members), (&new.text, &new.members));
        assert_eq!((old.role, old.heading, before), (new.role, new.heading, after));
        assert_eq!(shown.snapshot.characters.len(), 4);
    }

    let old = shown.snapshot.as_scene();
    let (title, keeper) = (&old.lines[0], under(&old, "Keeper")[0]);
    for line in [title, keeper] {
        shown = change(&app, &shown, json!({ "lock": { "line": line.id, "on": true } }));
    }
    let next = generate(&app, "tavern", 1, Some(&shown)).snapshot;
    let new = next.as_scene();
    assert_eq!((&new.lines[0].text, &under(&new, "Keeper")[0].description), (&title.text, &keeper.description));
    assert_eq!(next.member(&keeper.members[0]).unwrap(), shown.snapshot.member(&keeper.members[0]).unwrap());
    assert_eq!((new.lines.len(), next.characters.len()), (old.lines.len(), 4));
    assert_ne!(under(&new, "Patrons and rumours"), under(&old, "Patrons and rumours"));
}

#[test]
fn new_lines_do_not_repeat_a_locked_one() {
    let app = App::fresh();
    app.add("table", json!({ "name": "Wares", "results": "Ale\nBread" }));
    app.add("table", json!({ "name": "Stall", "layout": "2 x [[wares]]" }));
    let first = generate(&app, "stall", 0, None);
    let line = first.snapshot.as_scene().lines[0].id;
    let mut shown = change(&app, &first, json!({ "lock": { "line": line, "on": true } }));
    for seed in 1..10 {
        shown = generate(&app, "stall", seed, Some(&shown));
        let lines = shown.snapshot.as_scene().lines;
        assert_ne!(lines[0].text, lines[1].text);
    }
}

#[test]
fn a_scene_is_kept_printed_and_exported_whole() {
    let app = App::fresh();
    let shown = generate(&app, "tavern", 0, None);
    let id = app.call("edit_library", json!({ "keep": { "home": { "roll": shown.history.id } } }));
    let app = app.restart();
    let kept = app.typed::<Shown>("show", json!({ "home": { "kept": id } })).snapshot;
    let it = shown.snapshot.as_scene();
    assert_eq!((kept.as_scene(), kept.characters.len()), (it.clone(), 4));
    assert_eq!(app.kept(), [it.text_of(Role::Title).unwrap()]);

    // Formats differ in their marks and line breaks.
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let written = |format| (format, String::from_utf8(export(&app, &kept, format)).unwrap());
    for (format, file) in
        ["text", "markdown", "json", "csv"].map(written).into_iter().chain([("pdf", pdf_of(&app, &kept))])
    {
        let file = letters(&file);
        for words in it.lines.iter().flat_map(|line| [&line.text, &line.description, &line.aside]) {
            assert!(file.contains(&letters(words)), "{format} lacks {words}");
        }
    }
}

#[test]
fn a_magic_weapon_says_which_weapon_it_is() {
    let app = App::fresh();
    app.add("item", json!({ "name": "Edge +2", "rarity": "rare", "base": "rapier", "tags": "edge" }));
    app.add("item", json!({ "name": "Sting", "rarity": "rare", "base": "dagger or dart", "tags": "edge" }));
    app.add("table", json!({ "name": "Rack", "results": "[[item where edge]]" }));
    let roll =
        |seed: u32| scene(&app, json!({ "table": "rack", "seed": seed.to_string() })).as_scene().lines.remove(0).text;
    assert_eq!(
        (0..30).map(roll).collect::<BTreeSet<_>>(),
        ["Rapier +2", "Sting (Dagger)", "Sting (Dart)"].map(String::from).into()
    );
}
