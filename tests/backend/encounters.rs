//! Fights that are rolled for a party.

use std::collections::{BTreeMap, BTreeSet};

use hahmo_api::commands::{Altered, Encounter, FightState, FoesPreview, SavedItem, Shown};
use hahmo_api::{Difficulty, Keyed, Line, Rating, Side};
use hahmo_tests::*;

const PARTY: &str = "5,5,5,5";

fn roll(app: &App, mut request: Value) -> Encounter {
    let fields = request.as_object_mut().unwrap();
    fields.entry("seed").or_insert("test".into());
    fields.entry("party").or_insert(PARTY.into());
    app.typed("roll_foes", request)
}

fn generate(app: &App, request: Value, previous: Option<&Shown>) -> Shown {
    let previous = previous.map(|shown| shown.history.id);
    app.typed("generate_scene", json!({ "order": { "encounter": request }, "previous": previous }))
}

fn change(app: &App, shown: &Shown, change: Value) -> Shown {
    app.typed::<Altered>("alter", json!({ "home": { "roll": shown.history.id }, "change": { "scene": change } })).shown
}

fn lines(shown: &Shown) -> Vec<&Line> {
    shown.snapshot.scene.as_ref().unwrap().plain_lines().collect()
}

fn rating(shown: &Shown) -> &Rating {
    shown.snapshot.scene.as_ref().unwrap().rating.as_ref().unwrap()
}

fn counts(it: &Encounter) -> Vec<(&str, u32)> {
    it.monsters.iter().map(|kind| (&*kind.key, kind.count)).collect()
}

fn bestiary(app: &App) -> BTreeMap<String, Value> {
    app.rows("monster").into_iter().map(|row| (text(&row["key"]).to_owned(), row)).collect()
}

fn belong_together(one: &Value, other: &Value) -> bool {
    let keeps = |keeper: &Value, kept: &Value| items_if_any(&keeper["keeps"]).contains(&kept["key"]);
    let mut kinship =
        items_if_any(&one["tags"]).iter().filter(|tag| !["person", "mount", "swarm"].contains(&text(tag)));
    keeps(one, other) || keeps(other, one) || kinship.any(|tag| items_if_any(&other["tags"]).contains(tag))
}

#[test]
#[ignore = "needs the reference folder"]
fn the_budgets_agree_with_the_reference() {
    let (app, tables) = (App::fresh(), read_json(reference("reference/tables/encounter-budget.json")));
    let table = items(&tables).iter().find(|it| it["id"] == "xp_budget_per_character").unwrap();
    assert_eq!(items(&table["rows"]).len(), 20);
    for row in items(&table["rows"]) {
        let shown = generate(&app, json!({ "party": row["level"].to_string(), "with": ["wolf"] }), None);
        assert_eq!(json!(rating(&shown).budgets), json!([row["low"], row["moderate"], row["high"]]), "{row}");
    }
}

#[test]
fn the_difficulty_is_the_smallest_budget_that_holds_the_plain_sum() {
    let app = App::fresh();
    // A troll is worth 1,800, a dire wolf 200 and a rat 10.
    for (with, xp, difficulty, budget) in [
        ("troll, dire wolf", 2000, Difficulty::Low, 2000),
        ("troll, dire wolf, rat", 2010, Difficulty::Moderate, 3000),
        ("troll, 6 dire wolves", 3000, Difficulty::Moderate, 3000),
        ("troll, 6 dire wolves, rat", 3010, Difficulty::High, 4400),
        ("2 trolls, 4 dire wolves", 4400, Difficulty::High, 4400),
        ("2 trolls, 4 dire wolves, rat", 4410, Difficulty::Beyond, 4400),
    ] {
        let it = roll(&app, json!({ "with": [with] }));
        assert_eq!((it.xp, it.difficulty, it.budget), (xp, difficulty, budget), "{with}");
    }
    let moderate = |request: Value| roll(&app, request).budget;
    assert_eq!(moderate(json!({ "difficulty": "moderate", "party": "wizard:1, fighter:3, 20" })), 75 + 225 + 13_200);
    app.change("budget", "5", json!({ "moderate": "900" }));
    assert_eq!(moderate(json!({ "difficulty": "moderate" })), 3600);
}

#[test]
fn every_party_gets_a_fight_within_the_bounds() {
    let app = App::fresh();
    let (rows, mut worth) = (bestiary(&app), BTreeMap::new());
    let (mut sizes, mut met) = (BTreeSet::new(), BTreeSet::new());
    for row in app.rows("challenge") {
        worth.insert(text(&row["name"]).to_owned(), row["xp"].as_u64().unwrap() as u32);
    }
    for level in 1..=20 {
        let each = app.row("budget", &level.to_string());
        for players in 1..=8_u32 {
            let mut below = 0;
            for &difficulty in &Difficulty::ALL[..3] {
                let seed = format!("{level}-{players}-{}", difficulty.key());
                let party = vec![level.to_string(); players as usize].join(",");
                let it = roll(&app, json!({ "party": party, "difficulty": difficulty, "seed": seed }));
                let budget = players * each[difficulty.key()].as_u64().unwrap() as u32;
                let kinds: Vec<_> = it.monsters.iter().map(|kind| (&rows[&kind.key], kind.count)).collect();
                let xp: u32 = kinds.iter().map(|(row, count)| worth[text(&row["cr"])] * count).sum();
                let foes: u32 = kinds.iter().map(|(_, count)| count).sum();
                assert_eq!((it.budget, it.xp), (budget, xp), "{it:?}");
                if xp * 5 >= budget * 4 && xp > below {
                    assert!(xp <= budget && it.difficulty == difficulty && it.notes.is_empty(), "{it:?}");
                } else {
                    // Few monsters are strong enough for the largest budgets.
                    assert!(budget > 100_000 && !it.notes.is_empty(), "{it:?}");
                }
                assert!((1..=3).contains(&kinds.len()) && foes <= 3 * players, "{it:?}");
                assert!(kinds.iter().all(|(row, _)| row["cr"] != "0"), "{it:?}");
                assert!(kinds[1..].iter().all(|(row, _)| belong_together(kinds[0].0, row)), "{it:?}");
                assert!(!it.title.is_empty() && !it.situation.is_empty(), "{it:?}");
                sizes.insert((kinds.len(), foes.min(7)));
                met.extend(it.monsters.into_iter().map(|kind| kind.key));
                below = budget;
            }
        }
    }
    // A lone foe, a pair, a horde, a leader with followers and a warband.
    assert!([(1, 1), (1, 2), (1, 7), (2, 4), (3, 7)].iter().all(|size| sizes.contains(size)), "{sizes:?}");
    assert!(met.len() > 120, "only {} kinds came up", met.len());
}

#[test]
fn pins_hold_and_a_seed_repeats() {
    let app = App::fresh();
    let (rows, mut seen) = (bestiary(&app), BTreeSet::new());
    for seed in 0..20 {
        let request = json!({ "terrain": "crypt", "type": "undead", "difficulty": "high", "seed": seed.to_string() });
        let it = roll(&app, request.clone());
        assert!((3520..=4400).contains(&it.xp), "{it:?}");
        for row in it.monsters.iter().map(|kind| &rows[&kind.key]) {
            assert!(row["type"] == "undead" && items(&row["terrains"]).contains(&json!("crypt")), "{row}");
        }
        assert_eq!(roll(&app, request), it);
        seen.insert(format!("{:?}", counts(&it)));
    }
    assert!(seen.len() >= 8, "{seen:?}");
}

#[test]
fn typed_foes_are_rated_and_with_a_difficulty_filled_out() {
    let app = App::fresh();
    for with in [
        json!(["4 bandit, 1 bandit captain"]),
        json!(["bandit:4", "bandit-captain"]),
        json!(["4 Bandits; Bandit Captain"]),
    ] {
        let it = roll(&app, json!({ "with": with }));
        assert_eq!((counts(&it), it.xp), (vec![("bandit", 4), ("bandit-captain", 1)], 550), "{with}");
    }
    // The bounds on kinds and numbers give way to what is asked for.
    let crowd = roll(&app, json!({ "party": "1", "with": ["9 rat, wolf, ogre, zombie"] }));
    assert_eq!(counts(&crowd), [("rat", 9), ("wolf", 1), ("ogre", 1), ("zombie", 1)]);

    let rows = bestiary(&app);
    let is_a_band = |it: &Encounter| belong_together(&rows["bandit-captain"], &rows[&it.monsters[1].key]);
    let filled = roll(&app, json!({ "party": "3,3,3,3", "with": ["bandit-captain"], "difficulty": "moderate" }));
    assert_eq!(counts(&filled)[0], ("bandit-captain", 1));
    assert!((720..=900).contains(&filled.xp) && is_a_band(&filled), "{filled:?}");
    // Its own sort are too weak to fill this, and strangers do not join it unannounced.
    let strained = roll(&app, json!({ "with": ["bandit-captain"], "difficulty": "high" }));
    assert!(!strained.notes.is_empty() || is_a_band(&strained), "{strained:?}");

    let preview: FoesPreview = app.typed("preview_foes", json!({ "text": "2 death d" }));
    assert_eq!((preview.found, preview.xp), (vec!["2 Death Dog".to_owned()], 400));
    let refusal = app.refusal("roll_foes", json!({ "party": PARTY, "with": ["3 gobiln"] }));
    assert_eq!((refusal.field.as_deref(), &*refusal.suggestions[0].key), (Some("with"), "goblin"));
}

#[test]
fn the_meter_follows_a_count_and_a_locked_line_outlasts_a_reroll() {
    let app = App::fresh();
    let first = generate(&app, json!({ "party": "2,2,2,2", "with": ["4 goblin, ogre"], "seed": "test" }), None);
    assert_eq!(*rating(&first), Rating { xp: 650, budgets: [400, 600, 800], difficulty: Difficulty::High });
    let goblins = lines(&first)[0].id;
    let fewer = change(&app, &first, json!({ "count": { "line": goblins, "by": -1 } }));
    assert_eq!((rating(&fewer).xp, rating(&fewer).difficulty), (600, Difficulty::Moderate));
    let more = change(&app, &fewer, json!({ "count": { "line": goblins, "by": 2 } }));
    assert_eq!((rating(&more).xp, more.snapshot.monsters.len()), (700, 6));

    let locked = change(&app, &more, json!({ "lock": { "line": goblins, "on": true } }));
    let mut others = BTreeSet::new();
    for seed in 0..8 {
        let request = json!({ "party": "2,2,2,2", "difficulty": "high", "seed": seed.to_string() });
        let next = generate(&app, request, Some(&locked));
        let all = lines(&next);
        assert_eq!(all[0], lines(&locked)[0]);
        assert!((640..=800).contains(&rating(&next).xp) && all.len() <= 3, "{all:?}");
        others.extend(all[1..].iter().map(|line| line.text.clone()));
    }
    assert!(others.len() > 1 && !others.contains("Goblin"), "{others:?}");
}

#[test]
fn the_groups_own_monster_and_terrain_are_drawn() {
    let app = App::fresh();
    app.add("terrain", json!({ "name": "Moon", "monsters": "troll" }));
    app.add("monster", json!({ "name": "Moon Calf", "cr": "5", "type": "lunar", "terrains": "moon" }));
    let low = |mut request: Value, seed: u32| {
        (request["difficulty"], request["seed"]) = (json!("low"), json!(seed.to_string()));
        roll(&app, request).monsters.into_iter().map(|kind| kind.key)
    };
    let on_the_moon: BTreeSet<_> = (0..30).flat_map(|seed| low(json!({ "terrain": "Moon" }), seed)).collect();
    assert_eq!(json!(on_the_moon), json!(["moon-calf", "troll"]));
    assert_eq!(low(json!({ "type": "lunar" }), 0).collect::<Vec<_>>(), ["moon-calf"]);
    let choices = app.call("scene_options", json!({}));
    for (list, key) in [("terrains", "moon"), ("types", "lunar")] {
        assert!(items(&choices[list]).iter().any(|it| it["key"] == key), "{key}");
    }
}

#[test]
fn a_filter_that_leaves_too_little_says_what_to_loosen() {
    let app = App::fresh();
    app.add("terrain", json!({ "name": "Pantry", "monsters": "giant-rat" }));
    let nothing = app.refusal("roll_foes", json!({ "party": PARTY, "terrain": "pantry", "type": "dragon" }));
    assert_eq!(&*nothing.code, "no-monsters-match");
    assert!(nothing.message.contains("type") && nothing.message.contains("terrain"), "{}", nothing.message);
    assert!(!nothing.message.contains("loosen-"), "{}", nothing.message);

    let short = roll(&app, json!({ "terrain": "pantry", "difficulty": "high" }));
    assert_eq!((&*short.monsters[0].key, short.budget, short.difficulty), ("giant-rat", 4400, Difficulty::Low));
    assert!(short.monsters[0].count <= 12 && short.notes[0].contains("terrain"), "{short:?}");
    assert_eq!(app.refusal("roll_foes", json!({})).field.as_deref(), Some("party"));
}

#[test]
fn named_levels_come_first_then_the_standing_party_and_then_the_forms() {
    let app = App::fresh();
    let budgets = |order: Value| {
        rating(&app.typed("generate_scene", json!({ "order": { "encounter": order }, "else_party": "3, 3" }))).budgets
    };
    assert_eq!(budgets(json!({})), [300, 450, 800]);
    app.call("edit_library", json!({ "add_player": { "name": "Aino", "level": 5 } }));
    assert_eq!(budgets(json!({})), [500, 750, 1100]);
    assert_eq!(budgets(json!({ "party": "1" })), [50, 75, 100]);
}

#[test]
fn a_fight_for_the_standing_party_is_kept_and_started() {
    let app = App::fresh();
    for name in ["Aino", "Eero"] {
        app.call("edit_library", json!({ "add_player": { "name": name, "level": 3, "hit_points": 20 } }));
    }
    let unpinned = generate(&app, json!({ "seed": "test" }), None);
    assert_eq!(rating(&unpinned).budgets, [300, 450, 800]);
    assert!((240..=800).contains(&rating(&unpinned).xp));

    let wolves = generate(&app, json!({ "with": ["2 wolf"] }), None);
    let shown = change(&app, &wolves, json!({ "add_person": { "townsfolk": false } }));
    let rival = &shown.snapshot.characters[0].character;
    assert_eq!((rival.level, rating(&shown).xp), (3, 100 + 450));
    let id = app.call("edit_library", json!({ "keep": { "home": { "roll": shown.history.id } } }));

    // What was prepared does not follow the table.
    app.change("monster", "wolf", json!({ "hit_dice": "9d8" }));
    let app = app.restart();
    let kept: SavedItem = app.typed("open_saved", json!({ "id": id }));
    assert_eq!((&kept.snapshot.monsters, &kept.snapshot.scene), (&shown.snapshot.monsters, &shown.snapshot.scene));
    let state: FightState = app.typed("fight", json!({ "bring": { "home": { "kept": id }, "with_party": true } }));
    let fighters: BTreeSet<_> = state.fight.combatants.iter().map(|it| (it.title(), it.side, it.hit_points)).collect();
    let wanted = [
        ("Aino", Side::Player, 20),
        ("Eero", Side::Player, 20),
        ("Wolf 1", Side::Monster, 11),
        ("Wolf 2", Side::Monster, 11),
        (rival.name.as_str(), Side::Character, rival.hit_points),
    ];
    assert_eq!(fighters, BTreeSet::from(wanted.map(|(name, side, points)| (name.to_owned(), side, Some(points)))));
}

#[test]
fn a_monster_that_is_named_twice_makes_two_groups() {
    let shown = generate(&App::fresh(), json!({ "party": PARTY, "with": ["2 wolf, 3 wolf"] }), None);
    assert_eq!((shown.snapshot.monsters.len(), rating(&shown).xp), (5, 250));
}

#[test]
fn one_more_of_a_saved_monster_is_another_creature() {
    let app = App::fresh();
    let id = app.call("edit_library", json!({ "save": { "snapshot": crate::fight::monster(&app, "ogre") } }));
    let wolf = generate(&app, json!({ "party": PARTY, "with": ["wolf"] }), None);
    let joined = change(&app, &wolf, json!({ "add_kept": id }));
    let line = lines(&joined)[1].id;
    let more = change(&app, &joined, json!({ "count": { "line": line, "by": 1 } }));
    assert_eq!(rating(&more).xp, 50 + 2 * 450);

    let fighters = crate::campaigns::bring(&app, &json!({ "roll": more.history.id }), false);
    assert_eq!((fighters.len(), fighters.iter().filter(|it| it.kept.is_some()).count()), (3, 1));
}
