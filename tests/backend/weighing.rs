//! What an edit of the rules does to the rolls, and what is never drawn.

use hahmo_api::Bytes;
use hahmo_api::commands::{CheckReport, Weighed};
use hahmo_i18n::Locale;
use hahmo_tests::*;

fn weigh(app: &App, kind: &str, key: &str, cells: Value) -> Weighed {
    app.typed("weigh_change", json!({ "kind": kind, "key": key, "change": { "cells": cells } }))
}

/// Of 1,000 rolls, within 4.5 standard errors.
#[track_caller]
fn assert_drawn(count: u32, chance: f64) {
    let expected = 1000.0 * chance;
    assert!((f64::from(count) - expected).abs() <= 4.5 * (expected * (1.0 - chance)).sqrt(), "{count}, not {expected}");
}

/// Those of the races that are in play, but the gnome.
fn other_weights(app: &App) -> f64 {
    let races = app.rows("race");
    races.iter().filter(|row| row["key"] != "gnome").map(|row| row["weight"].as_f64().unwrap()).sum()
}

#[test]
fn a_weight_changes_how_often_it_is_drawn_and_nothing_is_stored() {
    let app = App::fresh();
    let (stored, others) = (app.row("race", "gnome"), other_weights(&app));
    let [never, often] = ["0", "10"].map(|weight| weigh(&app, "race", "gnome", json!({ "weight": weight })));
    assert_eq!((never.rolls, never.drawn, never.drawn_before), (1000, 0, often.drawn_before));
    let weight = stored["weight"].as_f64().unwrap();
    assert_drawn(often.drawn_before.unwrap(), weight / (weight + others));
    assert_drawn(often.drawn, 10.0 / (10.0 + others));
    assert_eq!(app.row("race", "gnome"), stored);

    let species = weigh(&app, "species", "rattata", json!({ "weight": "0" }));
    assert_eq!((species.rolls, species.drawn, species.might), (10_000, 0, None));
    assert!(species.drawn_before > Some(0));
}

#[test]
fn a_larger_hit_die_adds_its_hit_points_and_nothing_else() {
    let app = App::fresh();
    let it = weigh(&app, "class", "wizard", json!({ "hit_die": "12" }));
    let (after, before) = (it.might.unwrap(), it.might_before.unwrap());
    // From a d6: 6 at the first level, and 3 at each of the others.
    let gained = [0, 1, 2, 3].map(|place: usize| (after.hit_points[place] - before.hit_points[place]).round());
    assert_eq!(gained, [6.0, 18.0, 36.0, 54.0]);
    assert_eq!((after.armor_class, after.damage, Some(it.drawn)), (before.armor_class, before.damage, it.drawn_before));
    assert!(before.damage[0] > 0.0 && before.damage[3] > 2.0 * before.damage[0], "{before:?}");
    assert!(it.bundled.len() == 12 && it.bundled.contains(&before));
}

#[test]
fn an_import_is_weighed_before_it_is_stored() {
    let app = App::fresh();
    let others = other_weights(&app) + app.row("race", "gnome")["weight"].as_f64().unwrap();
    let import = json!({ "kind": "race", "bytes": Bytes(b"Name,Weight\nOxkin,10\nMothkin,20".to_vec()) });
    let it: Weighed =
        app.typed("weigh_change", json!({ "kind": "race", "key": "oxkin", "change": { "import": import } }));
    assert_drawn(it.drawn, 10.0 / (30.0 + others));
    assert_eq!((it.drawn_before, it.might_before, it.might.unwrap().name.as_str()), (None, None, "Oxkin"));
    assert!(app.row("race", "oxkin").is_null());
}

#[test]
fn what_is_never_drawn_is_listed_with_its_reason() {
    let app = App::fresh();
    let undrawn = |request: Value| {
        let problems = app.typed::<CheckReport>("check_database", request).problems;
        let found = problems.iter().filter(|it| it.message.key == "never-drawn");
        let mut lines: Vec<_> = found.map(|it| format!("{}: {}", it.key, Locale::English.say(&it.message))).collect();
        lines.sort();
        lines
    };
    assert!(undrawn(json!({ "undrawn": "own" })).is_empty());
    for (kind, cells) in [
        ("race", json!({ "name": "Oxkin" })),
        ("race", json!({ "name": "Mothkin", "weight": "0" })),
        ("subrace", json!({ "name": "Dusk", "race": "mothkin" })),
        ("feat", json!({ "name": "Titan", "requires": "STR >= 40" })),
        ("spell", json!({ "name": "Lost", "level": "1" })),
        ("feature", json!({ "name": "Stray" })),
        ("species", json!({ "name": "Nomon", "weight": "0" })),
    ] {
        app.add(kind, cells);
    }
    assert!(undrawn(json!({})).is_empty());
    let reasons = [
        ("dusk", "It comes with Mothkin, which was never drawn either."),
        ("lost", "It is on no class’s list."),
        ("mothkin", "Its weight is 0, and no rule gives it."),
        ("nomon", "Its weight is 0, and no rule gives it."),
        ("stray", "No rule gives it."),
        ("titan", "It may be that nobody meets “STR >= 40”."),
    ];
    let found = undrawn(json!({ "undrawn": "own" }));
    assert_eq!(found.len(), reasons.len(), "{found:?}");
    for (line, (key, reason)) in found.iter().zip(reasons) {
        assert!(line.starts_with(&format!("{key}: Never drawn in ")) && line.ends_with(reason), "{line}");
    }
}
