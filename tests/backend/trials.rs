//! Trial fights, against duels whose chances can be worked out.

use hahmo_api::Enemy;
use hahmo_api::commands::{Encounter, Shown, Sides, TrialStory, Trials};
use hahmo_tests::*;

use crate::campaigns::{alter, keep};
use crate::fight::{monster, pokemon, viper, with};

/// The hits that it needs to win, and its chance to hit in a round.
type Odds = (usize, f64);

/// For each round, the chance that it lands its last hit then.
fn winning_rounds((hits, chance): Odds) -> Vec<f64> {
    let mut landed = vec![0.0; hits];
    landed[0] = 1.0;
    let round = |_| {
        let mut gained = 0.0;
        for share in &mut landed {
            (*share, gained) = (*share * (1.0 - chance) + gained, *share * chance);
        }
        gained
    };
    (0..50).map(round).collect()
}

/// Of two d20s. A tie goes to the higher bonus, or else either way.
fn goes_first(bonus: i32, other: i32) -> f64 {
    let wins = |own: i32, theirs: i32| match (own + bonus, bonus).cmp(&(theirs + other, other)) {
        std::cmp::Ordering::Greater => 1.0,
        std::cmp::Ordering::Equal => 0.5,
        std::cmp::Ordering::Less => 0.0,
    };
    (1..=20).flat_map(|own| (1..=20).map(move |theirs| wins(own, theirs))).sum::<f64>() / 400.0
}

/// Within 4.5 standard errors.
#[track_caller]
fn assert_duel(found: &Trials, hero: Odds, foe: Odds, foe_is_first: f64) {
    let (mut falls, mut mean, mut square) = (0.0_f64, 0.0_f64, 0.0_f64);
    for (hero_round, hero_chance) in (1..).zip(winning_rounds(hero)) {
        for (foe_round, foe_chance) in (1..).zip(winning_rounds(foe)) {
            let (chance, rounds) = (hero_chance * foe_chance, f64::from(u32::min(hero_round, foe_round)));
            falls += chance * if foe_round == hero_round { foe_is_first } else { f64::from(foe_round < hero_round) };
            mean += chance * rounds;
            square += chance * rounds * rounds;
        }
    }
    let margin = |variance: f64| 4.5 * (variance / f64::from(found.count)).sqrt();
    assert!((found.party_falls - falls).abs() <= margin(falls * (1.0 - falls)), "{found:?}, not {falls}");
    assert!((found.rounds - mean).abs() <= margin(square - mean * mean), "{found:?}, not {mean} rounds");
    assert_eq!(found.someone_drops, found.party_falls);
}

fn duel(app: &App, hero: &Value, wounds: u32, foe: &Value, count: u32) -> Trials {
    let sides =
        json!({ "party": [{ "creature": hero, "state": { "wounds": wounds } }], "foes": [{ "creature": foe }] });
    app.typed("run_trials", json!({ "sides": sides, "count": count, "seed": "test" }))
}

/// It has 20 hit points and armour class 15.
fn duellist(app: &App, name: &str, dexterity: &str, attack: &str) -> Value {
    let cells = json!({
        "name": name, "cr": "1", "hit_dice": "8d4", "con": "10", "dex": dexterity, "armor_class": "15", "actions": attack,
    });
    app.add("monster", cells);
    monster(app, name)
}

fn join_party(app: &App, home: &Value) {
    app.call("edit_library", json!({ "in_party": { "id": home["kept"], "on": true } }));
}

fn sides_of(app: &App, shown: &Shown) -> Sides {
    app.typed("muster_sides", json!({ "home": { "roll": shown.history.id } }))
}

#[test]
fn a_duel_comes_out_as_the_sums_say_and_wounds_count() {
    let app = App::fresh();
    let hero = duellist(&app, "Hero", "10", "Jab: +6 to hit; reach 5 ft; 5 piercing");
    let foe = duellist(&app, "Rival", "16", "Slam: +3 to hit; reach 5 ft; 7 bludgeoning");
    for (wounds, hits) in [(0, 3), (6, 2), (13, 1)] {
        assert_duel(&duel(&app, &hero, wounds, &foe, 3000), (4, 0.6), (hits, 0.45), goes_first(3, 0));
    }
    let fallen = duel(&app, &hero, 20, &foe, 10);
    assert_eq!((fallen.party_falls, fallen.rounds), (1.0, 0.0));
}

#[test]
fn a_tie_of_initiative_goes_to_the_higher_bonus_or_else_either_way() {
    let app = App::fresh();
    let blow = "Smash: +30 to hit; reach 5 ft; 20 bludgeoning";
    let (slow, quick) = (duellist(&app, "Slow", "10", blow), duellist(&app, "Quick", "12", blow));
    assert_eq!([goes_first(1, 0), goes_first(0, 0)], [229.0 / 400.0, 0.5]);
    for (foe, bonus) in [(&quick, 1), (&slow, 0)] {
        assert_duel(&duel(&app, &slow, 0, foe, 20_000), (1, 0.95), (1, 0.95), goes_first(bonus, 0));
    }
}

#[test]
fn a_duel_of_pokemon_comes_out_as_the_sums_say() {
    let app = App::fresh();
    // Scratch does 10.
    let scratcher = |speed: u32, hit_points: u32, accuracy: u32| {
        let mut it = pokemon(&app, "charmander", speed, &["scratch"]);
        it["enemies"][0]["stats"]["hp"] = json!(hit_points);
        it["enemies"][0]["moves"][0]["accuracy"] = json!(accuracy);
        it
    };
    let hero = scratcher(100, 30, 80);
    for (speed, foe_is_first) in [(99, 0.0), (100, 0.5), (101, 1.0)] {
        assert_duel(&duel(&app, &hero, 0, &scratcher(speed, 31, 60), 2000), (4, 0.8), (3, 0.6), foe_is_first);
    }
}

#[test]
fn the_party_is_mustered_as_it_is_and_each_trial_can_be_read() {
    let app = App::fresh();
    app.call("edit_library", json!({ "add_player": { "name": "Aino", "class": "Cleric", "level": 3 } }));
    let home = keep(&app, app.sheet("class=fighter:3"));
    join_party(&app, &home);
    alter(&app, &home, None, json!({ "state": { "wound": 9 } }));
    let order = json!({ "encounter": { "seed": "test", "with": ["ogre", "2 wolf"] } });
    let sides = sides_of(&app, &app.typed("generate_scene", json!({ "order": order })));
    let mut wounds: Vec<_> = sides.party.iter().map(|it| it.state.wounds).collect();
    wounds.sort_unstable();
    assert_eq!((wounds, sides.foes.len()), (vec![0, 9], 3));

    let request = json!({ "sides": sides, "count": 20, "seed": "test" });
    let trials = |request: &Value| app.typed::<Trials>("run_trials", request.clone());
    let found = trials(&request);
    assert_eq!(trials(&request), found);
    assert_ne!(trials(&with(request.clone(), "seed", json!("other"))), found);

    let stories: Vec<TrialStory> =
        (0..20).map(|number| app.typed("read_trial", json!({ "trials": request, "number": number }))).collect();
    let mean = |of: fn(&TrialStory) -> u32| f64::from(stories.iter().map(of).sum::<u32>()) / 20.0;
    let told = [mean(|it| it.someone_drops.into()), mean(|it| it.party_falls.into()), mean(|it| it.rounds)];
    assert_eq!(told, [found.someone_drops, found.party_falls, found.rounds]);
    assert!(stories.iter().all(|it| it.turns.last().unwrap().round == it.rounds));

    for (field, value, code) in [("count", json!(0), "bad-trial-count"), ("sides", json!({}), "trials-need-sides")] {
        assert_eq!(&*app.refusal("run_trials", with(request.clone(), field, value)).code, code);
    }
}

#[test]
fn an_encounter_is_rolled_with_its_trials_if_asked() {
    let app = App::fresh();
    let request = |foe: &str| json!({ "party": "fighter:3 cleric:3 wizard:3", "seed": "test", "with": [foe] });
    let trials = |request: Value| app.typed::<Encounter>("roll_foes", request).trials;
    assert_eq!(trials(request("rat")), None);
    let [rat, ogres, dragon] =
        ["rat", "2 ogre", "adult-red-dragon"].map(|foe| trials(with(request(foe), "trials", json!(100))).unwrap());
    assert_eq!((rat.count, rat.someone_drops, dragon.party_falls), (100, 0.0, 1.0));
    assert!(
        0.0 < ogres.party_falls && ogres.party_falls < ogres.someone_drops && ogres.someone_drops < 1.0,
        "{ogres:?}"
    );
}

#[test]
fn pokemon_are_rolled_to_a_difficulty() {
    let app = App::fresh();
    let order = json!({ "pokemon": { "enemy": { "species": "rattata", "seed": "test" }, "count": 2 } });
    let request = |difficulty: &str| json!({ "order": order, "difficulty": difficulty });
    assert_eq!(&*app.refusal("generate_scene", request("low")).code, "no-pokemon-party");
    for species in ["charmander", "squirtle"] {
        let partner: Enemy = app.typed("roll_pokemon", json!({ "species": species, "level": 20, "seed": species }));
        join_party(&app, &keep(&app, vec![partner]));
    }
    let [low, moderate, high] = ["low", "moderate", "high"].map(|difficulty| {
        let shown: Shown = app.typed("generate_scene", request(difficulty));
        let found: Trials =
            app.typed("run_trials", json!({ "sides": sides_of(&app, &shown), "count": 400, "seed": "other" }));
        100.0 * (found.someone_drops + found.party_falls)
    });
    assert!(low < moderate && moderate < high, "{low} {moderate} {high}");
    for (danger, wanted) in [(low, 20.0), (moderate, 65.0), (high, 115.0)] {
        assert!(f64::abs(danger - wanted) < 25.0, "{danger}, not {wanted}");
    }
    let level = |difficulty| app.typed::<Shown>("generate_scene", request(difficulty)).snapshot.enemies[0].level;
    let usual = ["low", "moderate", "high"].map(level);
    app.set("pokemon.danger.low=115");
    app.set("pokemon.danger.moderate=20");
    app.set("pokemon.danger.high=65");
    assert_eq!(["moderate", "high", "low"].map(level), usual);
}

#[test]
fn a_routine_rider_is_played_while_its_uses_last() {
    let app = App::fresh();
    let hero = viper(&app);
    let rounds = |name: &str, hit_points: &str| {
        // With a score and no action, it never strikes back.
        let cells = json!({ "name": name, "cr": "1", "str": "10", "armor_class": "5", "hit_points": hit_points });
        app.add("monster", cells);
        duel(&app, &hero, 0, &monster(&app, name), 20).rounds
    };
    assert!(rounds("Thin Post", "4000") < 5.0);
    assert_eq!(rounds("Thick Post", "9000"), 50.0);
}

#[test]
fn an_action_that_suits_only_some_targets_is_not_played() {
    let app = App::fresh();
    let order = json!({ "encounter": { "seed": "test", "party": "fighter:9", "with": ["elephant"] } });
    let sides = sides_of(&app, &app.typed("generate_scene", json!({ "order": order })));
    let story = app.call("read_trial", json!({ "trials": { "sides": sides }, "number": 0 })).to_string();
    assert!(story.contains("Gore") && !story.contains("Stomp"), "{story}");
}
