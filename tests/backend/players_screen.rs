//! What the players are shown, and what they never are.

use hahmo_api::PlayersView;
use hahmo_tests::*;

use crate::campaigns::{bring, describe, keep};
use crate::fight::{act, add, add_monster, condition, hurt, monster, next, player, pokemon};

fn view(app: &App) -> PlayersView {
    app.typed("players_view", json!({}))
}

fn names(app: &App) -> Vec<String> {
    view(app).fighters.into_iter().map(|it| it.name).collect()
}

fn mark(app: &App, id: u32, mark: &str, on: bool) {
    act(app, json!({ "mark": { "id": id, "mark": mark, "on": on } }));
}

fn numbers_in(value: &Value) -> Vec<i64> {
    match value {
        Value::Object(fields) => fields.values().flat_map(numbers_in).collect(),
        Value::Array(list) => list.iter().flat_map(numbers_in).collect(),
        other => other.as_i64().into_iter().collect(),
    }
}

#[test]
fn no_note_hidden_foe_secret_name_typed_condition_or_foes_number_is_sent() {
    let app = App::fresh();
    let home = keep(&app, app.sheet("race=human class=wizard:9"));
    describe(&app, &home, "Secret duke", "Secret note");
    let duke = bring(&app, &home, false)[0].id;
    let (mut ogre, mut pet) = (monster(&app, "ogre"), pokemon(&app, "tangela", 80, &["absorb"]));
    ogre["monsters"][0]["monster"]["own_name"] = json!("Secret ogre");
    pet["enemies"][0]["species_name"] = json!("Tangela");
    pet["enemies"][0]["name"] = json!("Secret pet");
    let (ogre, pet, spy) = (add(&app, ogre), add(&app, pet), player(&app, "Secret spy", 60, Some(77)));
    mark(&app, spy, "ally", false);
    mark(&app, add_monster(&app, "troll", 99), "hidden", true);
    let aino = player(&app, "Aino", 50, Some(88));
    act(&app, json!({ "start": { "initiatives": [[duke, 40], [ogre, 30]] } }));
    for id in [duke, ogre, pet, spy, aino] {
        hurt(&app, id, 11);
        condition(&app, id, "Secret curse", true);
        condition(&app, id, "poisoned", true);
    }
    app.call("show_to_players", json!({ "fighter": duke }));

    let it = view(&app);
    assert_eq!(names(&app), ["Tangela", "?", "Aino", "Human", "Ogre"]);
    assert!(it.fighters.iter().all(|it| it.conditions == ["poisoned"] && !it.acting));
    assert_eq!(it.shown.unwrap().name, "Human");
    let sent = app.call("players_view", json!({}));
    let words = sent.to_string().to_lowercase();
    assert!(!words.contains("secret") && !words.contains("troll"));
    // The round, and places among the portraits.
    assert_eq!(it.portraits.len(), 3);
    assert_eq!(numbers_in(&sent).into_iter().max(), Some(2));
}

#[test]
fn it_shows_the_order_the_bloodied_and_the_fallen() {
    let app = App::fresh();
    let aino = player(&app, "Aino", 20, Some(20));
    let wolves = [15, 14, 13].map(|initiative| add_monster(&app, "wolf", initiative));
    mark(&app, wolves[0], "hidden", true);
    next(&app);
    assert_eq!(names(&app), ["Aino", "Wolf 1", "Wolf 2"]);
    // Of 11 hit points.
    hurt(&app, wolves[1], 5);
    hurt(&app, wolves[2], 6);
    let marks: Vec<_> = view(&app).fighters.iter().map(|it| [it.ally, it.acting, it.is_next, it.bloodied]).collect();
    assert_eq!(marks, [[true, true, false, false], [false, false, true, false], [false, false, false, true]]);

    for id in [wolves[0], wolves[1], aino] {
        hurt(&app, id, 20);
    }
    act(&app, json!({ "death_save": { "id": aino, "face": 5 } }));
    act(&app, json!({ "correct": { "id": wolves[2], "correction": { "public_name": "A grey shape" } } }));
    let it = view(&app);
    assert_eq!(names(&app), ["Aino", "A grey shape"]);
    assert_eq!((it.round, it.fallen_foes, it.fighters[0].down), (1, 1, true));
    assert_eq!(json!(it.fighters[0].death_saves), json!({ "successes": 0, "failures": 1 }));
}

#[test]
fn whoever_is_shown_stays_until_dismissed_and_an_unchanged_view_is_not_sent_again() {
    let app = App::fresh();
    let stamp = view(&app).stamp;
    let again = || app.call("players_view", json!({ "stamp": stamp }));
    assert_eq!(again(), Value::Null);
    assert_eq!(&*app.refusal("show_to_players", json!({ "caption": "Who?" })).code, "nobody-shown");

    app.call("show_to_players", json!({ "creature": monster(&app, "ogre") }));
    assert_eq!(again()["shown"], json!({ "name": "Ogre", "caption": "", "portrait": 0 }));
    app.call("show_to_players", json!({ "name": "The toll keeper" }));
    app.call("show_to_players", json!({ "caption": "Two coins each" }));
    assert_eq!(again()["shown"], json!({ "name": "The toll keeper", "caption": "Two coins each", "portrait": 0 }));
    app.call("show_to_players", json!("dismiss"));
    assert_eq!((view(&app).shown, view(&app).portraits.len()), (None, 0));
}
