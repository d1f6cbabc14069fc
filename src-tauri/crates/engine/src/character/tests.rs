//! Each rule on a table of a few rows.

use hahmo_api::settings::{Preset, Settings, Values};
use hahmo_api::tables::{Kind, Row};
use hahmo_api::{Character, ClassPin, Part, Recipe, Revision};
use serde_json::{Value, json};

use super::{carry_locks, revise, roll};
use crate::Rules;

/// By the book, with scores of 10, so that only the rows under test change a number.
struct Game {
    rows: Vec<(Kind, Row)>,
    changes: Values,
}

impl Game {
    fn new() -> Self {
        let game = Self { rows: Vec::new(), changes: Values::new() };
        game.set("abilities.method", "array").set("abilities.array", "10,10,10,10,10,10")
    }

    fn set(mut self, key: &str, value: &str) -> Self {
        self.changes.insert(key.to_owned(), value.to_owned());
        self
    }

    fn row(mut self, kind: Kind, key: &str, fields: Value) -> Self {
        let row = Row { key: key.to_owned(), name: key.to_owned(), ..serde_json::from_value(fields).unwrap() };
        self.rows.push((kind, row));
        self
    }

    fn rules(self, kind: Kind, key: &str, rules: &[&str]) -> Self {
        self.row(kind, key, json!({ "rules": rules }))
    }

    fn compiled(&self) -> (Rules, Settings) {
        (Rules::compile(self.rows.clone()), Settings::preset(Preset::Book).with(&self.changes).unwrap())
    }

    fn roll(&self, recipe: &Recipe) -> Character {
        let (rules, settings) = self.compiled();
        roll(&rules, &settings, recipe).unwrap()
    }

    fn revised(&self, recipe: Recipe, revisions: &[Revision]) -> Recipe {
        let (rules, settings) = self.compiled();
        revisions.iter().fold(recipe, |recipe, revision| revise(&rules, &settings, &recipe, revision).unwrap())
    }
}

fn at(level: u8) -> Recipe {
    let mut recipe = Recipe { seed: "test".into(), ..Recipe::default() };
    recipe.pins.level = Some(level);
    recipe
}

fn total(it: &Character) -> i32 {
    it.abilities.iter().map(|(_, score)| score).sum()
}

fn notes(it: &Character) -> Vec<&str> {
    it.note_messages.iter().map(|note| note.key.as_str()).filter(|key| key.starts_with("note-lock")).collect()
}

#[test]
fn hit_points_are_a_full_die_then_averages_with_constitution_at_every_level() {
    let game = Game::new().row(Kind::Class, "warden", json!({ "hit_die": 10, "rules": ["at 3: add 4 to con"] }));
    assert_eq!([1, 2, 3].map(|level| game.roll(&at(level)).hit_points), [10, 16, 22 + 3 * 2]);
}

#[test]
fn a_score_stops_at_the_cap_unless_its_rule_names_another() {
    let game = Game::new().rules(Kind::Race, "giant", &["add 30 to str", "add 30 to con max 24"]);
    let scores = game.roll(&at(1)).abilities;
    assert_eq!((scores.str, scores.con), (20, 24));
    assert_eq!(game.set("abilities.cap", "17").roll(&at(1)).abilities.str, 17);
}

#[test]
fn the_best_offer_wins_and_bonuses_add_to_it() {
    let rules = ["set armor_class to 13", "set armor_class to 12", "add 1 to armor_class", "add 5 to ac if level >= 2"];
    let game = Game::new().rules(Kind::Race, "scaled", &rules);
    assert_eq!([1, 2].map(|level| game.roll(&at(level)).armor_class), [14, 19]);
}

#[test]
fn a_prerequisite_that_is_unmet_or_unreadable_keeps_a_feat_out() {
    let game = Game::new()
        .set("feats.starting", "3")
        .row(Kind::Feat, "open", json!({ "requires": "strength >= 10" }))
        .row(Kind::Feat, "unmet", json!({ "requires": "strength >= 13" }))
        .row(Kind::Feat, "prose", json!({ "requires": "must have seen the sea" }));
    let feats = game.roll(&at(1)).feats;
    assert_eq!(feats.iter().map(|feat| &*feat.key).collect::<Vec<_>>(), ["open"]);
}

#[test]
fn point_buy_spends_as_much_as_the_costs_allow() {
    let game = Game::new().set("abilities.method", "point_buy").set("abilities.point_costs", "8:0, 18:5");
    assert_eq!(total(&game.set("abilities.points", "14").roll(&at(1))), 2 * 18 + 4 * 8);
}

#[test]
fn locked_scores_hold_against_an_increase_and_the_sheet_says_so() {
    let game = Game::new().rules(Kind::Class, "warden", &[]);
    let locked = game.revised(at(3), &[Revision::Lock(Part::Scores), Revision::Level(4)]);
    assert_eq!(total(&game.roll(&locked)), 60);
    assert!(notes(&game.roll(&locked)).contains(&"note-lock-score"));

    let unlocked = game.revised(locked, &[Revision::Unlock(Part::Scores)]);
    assert_eq!(total(&game.roll(&unlocked)), 60);
    assert_eq!(total(&game.roll(&game.revised(unlocked, &[Revision::Level(5)]))), 62);
}

#[test]
fn what_a_lock_leaves_out_takes_its_effects_and_gifts_along() {
    let game = Game::new()
        .rules(Kind::Class, "warden", &["at 2: give feature hide"])
        .rules(Kind::Feature, "hide", &["add 2 to armor_class", "add 1 to str", "give language growl"])
        .row(Kind::Language, "growl", json!({ "rarity": "rare" }));
    let effects = |it: Character| (it.armor_class, total(&it), it.languages.iter().any(|it| &*it.entry.key == "growl"));
    assert_eq!(effects(game.roll(&at(2))), (12, 61, true));
    let locked = game.roll(&game.revised(at(1), &[Revision::Lock(Part::Features), Revision::Level(2)]));
    assert_eq!(notes(&locked), ["note-lock-keeps-out"]);
    assert_eq!(effects(locked), (10, 60, false));
}

#[test]
fn a_pin_wins_over_a_lock() {
    let game = Game::new().rules(Kind::Class, "warden", &[]).rules(Kind::Class, "seer", &[]);
    let of_class = |key: &str, level| {
        let mut recipe = at(level);
        recipe.pins.classes = vec![ClassPin { key: key.to_owned(), levels: None }];
        recipe
    };
    let (rules, settings) = game.compiled();
    let locked = game.revised(of_class("warden", 8), &[Revision::Lock(Part::Classes)]);
    for (fresh, class, level, yields) in [
        (Recipe::default(), "warden", 8, false),
        (of_class("warden", 8), "warden", 8, false),
        (at(3), "warden", 3, true),
        (of_class("seer", 8), "seer", 8, true),
    ] {
        let carried = carry_locks(&rules, (&settings, &locked), (&settings, &fresh)).unwrap();
        let it = game.roll(&carried.recipe);
        assert_eq!((&*it.classes[0].entry.key, it.level), (class, level));
        assert_eq!((carried.yielded_to_pins == [Part::Classes], carried.lost), (yields, Vec::new()));
    }
}
