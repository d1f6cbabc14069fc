//! Names, looks, personality and portraits.

use std::collections::HashSet;

use hahmo_api::commands::Sheet;
use hahmo_api::tables::LookFeature;
use hahmo_tests::*;

#[test]
fn a_thousand_rolls_of_a_race_are_adults_with_many_names() {
    let app = App::fresh();
    app.add("race", json!({ "name": "Mossling" }));
    for race in app.rows("race") {
        let all: Vec<_> = app.characters(&format!("class=fighter race={}", text(&race["key"])), 1000).collect();
        let names: HashSet<_> = all.iter().map(|it| &it.name).collect();
        assert!(names.len() >= 950, "{}: {}", race["key"], names.len());
        let adult = race["adult_age"].as_u64().unwrap_or(18) as u32;
        assert!(all.iter().all(|it| it.appearance.age >= adult && it.personality.len() == 5));
        let mut bodies: Vec<_> = all.iter().map(|it| (it.appearance.height_cm, it.appearance.weight_kg)).collect();
        bodies.sort_by_key(|(height, _)| *height);
        let weight = |bodies: &[(u32, u32)]| bodies.iter().map(|(_, weight)| weight).sum::<u32>();
        assert!(10 * weight(&bodies[900..]) > 11 * weight(&bodies[..100]), "{}", race["key"]);
    }
}

#[test]
fn a_seed_gives_the_same_picture() {
    let portrait = |seed| App::fresh().sheet(seed).portrait;
    assert_eq!(portrait("seed=a"), portrait("seed=a"));
    assert_ne!(portrait("seed=a"), portrait("seed=b"));
}

#[test]
fn the_drawn_colours_are_the_rolled_ones() {
    let app = App::fresh();
    let looks = app.rows("look");
    for seed in 0..100 {
        let sheet = app.sheet(&format!("class=sorcerer seed={seed}"));
        roxmltree::Document::parse(&sheet.portrait).unwrap();
        let is_bald = sheet.character.appearance.hair_style.contains("shave")
            || sheet.character.appearance.hair_style.contains("bald");
        for (feature, entry) in sheet.looks.iter().filter(|(feature, _)| !is_bald || *feature != LookFeature::Hair) {
            let row = looks.iter().find(|row| row["key"] == *entry.key).unwrap();
            assert!(
                row["color"].as_str().is_none_or(|color| sheet.portrait.contains(color)),
                "{feature:?} {} {seed}",
                entry.key
            );
        }
        assert!(!sheet.portrait.contains("#ff00ff") && !sheet.portrait.contains('$'));
    }
}

/// The files of a slot that have the most outlines in the picture.
fn parts(sheet: &Sheet, slot: &str) -> Vec<&'static str> {
    let files = hahmo_content::portrait_parts().into_iter().filter(|(id, _)| id.split('/').next() == Some(slot));
    let share = |svg: &str| {
        let outlines: Vec<_> = svg.split(" d=\"").skip(1).map(|rest| rest.split_once('"').unwrap().0).collect();
        outlines.iter().filter(|outline| sheet.portrait.contains(**outline)).count()
    };
    let best = files.clone().map(|(_, svg)| share(svg)).max().filter(|share| *share > 0).expect("the slot is drawn");
    files.filter(|(_, svg)| share(svg) == best).map(|(id, _)| id).collect()
}

#[test]
fn a_new_class_keeps_the_face_and_a_new_race_keeps_the_outfit() {
    let app = App::fresh();
    for seed in 0..20 {
        let before = app.sheet(&format!("race=human seed={seed}"));
        let new_class = app.revise(&before, json!({ "reroll": "classes" }));
        for slot in ["head", "eyes", "nose"] {
            assert_eq!(parts(&before, slot), parts(&new_class, slot), "{slot} {seed}");
        }
        assert_ne!(parts(&before, "outfit"), parts(&new_class, "outfit"));
        let new_race = app.revise(&before, json!({ "reroll": "race" }));
        for slot in ["outfit", "prop"] {
            assert_eq!(parts(&before, slot), parts(&new_race, slot), "{slot} {seed}");
        }
        let cloths = app.row("class", &before.character.classes[0].entry.key)["cloth"].clone();
        let cloth =
            |sheet: &Sheet| items(&cloths).iter().position(|color| sheet.portrait.contains(text(color))).unwrap();
        assert_eq!(cloth(&before), cloth(&new_race));
    }
}

#[test]
fn a_picture_of_the_users_own_stays_until_the_portrait_is_rerolled() {
    let app = App::fresh();
    let first: Sheet = app.typed("generate", json!({}));
    let png = app.file("export", json!({ "snapshot": { "characters": [first] }, "format": "token" }));
    let own: Sheet = app.typed("set_picture", json!({ "history_id": first.history.id, "picture": png }));
    let revised = |revision| {
        app.typed::<Sheet>(
            "revise",
            json!({ "recipe": own.recipe, "revision": revision, "history_id": own.history.id }),
        )
    };
    assert!(own.portrait.contains("data:image/png"));
    assert_eq!(revised(json!({ "level": 2 })).portrait, own.portrait);
    assert!(!revised(json!({ "reroll": "portrait" })).own_picture);
    assert_eq!(
        &*app.refusal("set_picture", json!({ "history_id": first.history.id, "picture": "AAAA" })).code,
        "bad-picture"
    );
}

#[test]
fn a_party_repeats_no_class_and_townsfolk_have_none() {
    let app = App::fresh();
    let party: Vec<Sheet> = app.typed("roll_party", json!({ "count": 12, "seed": "party" }));
    assert_eq!(party.iter().map(|it| &it.character.classes[0].entry.key).collect::<HashSet<_>>().len(), 12);
    let tavern: Vec<Sheet> = app.typed("roll_party", json!({ "count": 50, "townsfolk": true }));
    assert_eq!(tavern.len(), 50);
    for Sheet { character: it, .. } in tavern {
        assert_eq!((it.classes.len(), it.hit_points, it.armor_class, it.personality.len()), (0, 4, 10, 5));
    }
    assert_eq!(app.refusal("roll_party", json!({ "count": 51 })).field.as_deref(), Some("count"));
}

/// The frontend rolls ahead with this.
#[test]
fn a_party_of_one_is_what_generate_gives_for_its_seed() {
    let app = App::fresh();
    for pins in [json!({}), json!({ "level": 9, "classes": [{ "key": "cleric" }] })] {
        let ahead = app.call("roll_party", json!({ "count": 1, "pins": pins }))[0].take();
        let mut stored = app.call("generate", json!({ "seed": ahead["recipe"]["seed"], "pins": pins }));
        stored["history"] = ahead["history"].clone();
        assert_eq!(stored, ahead);
    }
}
