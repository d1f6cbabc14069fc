use hahmo_tests::mock::{Mock, Reply};
use hahmo_tests::*;

use crate::Visit;

fn submit(page: &Page, species: &str, level: &str) {
    page.go("pokemon");
    page.fill("#species", species);
    page.fill("#level", level);
    page.click("#submit");
    page.sees(".enemy h2", species);
}

#[test]
fn boosts_are_given_by_hand_and_kept_through_a_level_and_a_form() {
    let Visit { page, server: _server, home: _home } = &Visit::on(Screen::Desktop);
    submit(page, "Raichu", "3");
    page.press("Edit: Boosts");
    for stat in ["attack", "defense", "special_attack", "special_defense", "speed"] {
        page.fill(&format!("#boost-{stat}"), "0");
    }
    page.fill("#boost-hp", "7");
    page.find("#boosts-fault");
    page.fill("#boost-hp", "6");
    page.sees("dialog [role=status]", "Every boost is placed");
    page.press("Done");
    page.sees(".stat", "30 + 6×3");
    page.press("Alolan Raichu");
    page.sees(".badges", "Psychic");
    page.press("Level up");
    page.click("#level-done");
    page.sees(".enemy-level", "4");
    page.until("+document.querySelector('.stat > b').textContent >= 48", true);
    page.hover(".move .term");
    page.sees("#tip .fact", " · ");

    page.press("Level up");
    page.double_click("#place-speed", "");
    page.sees("dialog .save-bar", "One boost is not placed");
    page.click("#level-done");
    page.sees(".enemy-level", "5");
    page.press("Edit: Boosts");
    page.fill("#boost-level", "7");
    page.press("Done");
    page.sees(".enemy-level", "7");
    page.until("+document.querySelector('.stat > b').textContent >= 48", true);
}

#[test]
fn one_enemy_of_an_encounter_is_rerolled_alone() {
    let Visit { page, server: _server, home: _home } = &Visit::on(Screen::Desktop);
    page.go("encounter");
    page.choose(".pin:nth-child(1) select", "Cave");
    page.fill("#count", "50");
    page.click("#submit");
    page.counts(".cards article", 50);
    let (first, others) =
        (".cards article", "[...document.querySelectorAll('.cards article')].slice(1).map((it) => it.textContent)");
    let before = (page.text(first), page.script(&format!("return {others}"), []));
    page.click(".cards article .reroll");
    page.until(&format!("document.querySelector('{first}').textContent != {}", json!(before.0)), true);
    page.until(others, before.1);
}

#[test]
fn a_card_gains_its_picture_and_settings_clear_it() {
    let dir = home();
    run(dir.path(), "character --format token --output sprite.png");
    let sprite = std::fs::read(dir.path().join("sprite.png")).unwrap();
    let mock = Mock::start(move |request| {
        let stat = |name| json!({ "base_stat": 1, "stat": { "name": name } });
        let stats = ["hp", "attack", "defense", "special-attack", "special-defense", "speed"].map(stat);
        match request.path.as_str() {
            "/pokemon/pichu" => Reply::json(
                json!({ "name": "pichu", "stats": stats, "sprites": { "front_default": format!("{}/sprite", request.base) } }),
            ),
            "/sprite" => Reply::Body(200, sprite.clone()),
            _ => Reply::Body(403, Vec::new()),
        }
    });
    let server = Served::by(
        hahmo(dir.path(), &["serve", "--port", "0"]).env_remove("HAHMO_OFFLINE").env("HAHMO_POKEAPI_URL", &mock.url),
    );
    let page = Page::browser(&server.url(), Screen::Desktop);
    submit(&page, "Pichu", "2");
    page.until("document.querySelector('.enemy-picture img')?.naturalWidth", 512);
    page.fill("#species", "Pikachuu");
    page.click("#submit");
    page.sees("#species-fault", "PokeAPI");
    page.sees(".suggestions", "Pikachu");

    page.go("settings/pokeapi");
    page.sees("#cache", "One picture");
    page.press("Download every picture (about 13 MB)");
    page.sees("#outcome", "403");
    page.press("Clear the cache");
    page.sees("#cache", "No pictures");
}

#[test]
fn a_chosen_floor_fills_in_its_levels() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Desktop);
    let cells = json!({ "name": "Cellar B3", "species": "zubat", "min_level": "21", "max_level": "23" });
    server.call("edit_rows", json!({ "add": { "kind": "terrain", "cells": cells } }));
    page.go("encounter");
    page.counts("option[value=cellar-b3]", 1);
    page.choose("select:has(option[value=cellar-b3])", "Cellar B3");
    page.until("[0, 1].map((end) => document.querySelector(`#level-${end}`).value).join()", "21,23");
}
