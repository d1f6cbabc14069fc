//! Moves, stages and status.

use hahmo_api::{Fight, Repertoire, Stage};
use hahmo_tests::*;

use crate::campaigns::{alter, bring, keep};
use crate::fight::{act, add, condition, hurt, next, now, order, plan, player, pokemon, preview, strike, who, with};

/// A Fire type with Speed 100, and a Grass type with 80.
fn duel() -> (App, u32, u32) {
    let app = App::fresh();
    let fire = add(&app, pokemon(&app, "charmander", 100, &["ember", "scratch", "low-kick", "double-edge"]));
    let grass = add(&app, pokemon(&app, "tangela", 80, &["absorb", "string-shot", "swords-dance", "quick-attack"]));
    (app, fire, grass)
}

fn using(user: u32, key: &str, target: u32) -> Value {
    plan(user, &format!("move.{key}"), json!({ "target": target }))
}

fn damage(app: &App, user: u32, key: &str, target: u32) -> u32 {
    preview(app, using(user, key, target)).blows[0].rolled
}

fn shift(app: &App, id: u32, stage: &str, by: i8) -> Fight {
    act(app, json!({ "stage": { "id": id, "stage": stage, "by": by } }))
}

#[test]
fn ember_does_10_and_15_and_30_and_spends_its_pp() {
    let (app, fire, grass) = duel();
    let blow = strike(&app, using(fire, "ember", grass)).blows.remove(0);
    assert_eq!(blow.terms.iter().map(|term| term.0).collect::<Vec<_>>(), [10, 150, 200]);
    assert_eq!((blow.amount, blow.chance, who(&app, grass).hit_points), (30, Some(10), Some(130)));
    let plain = add(&app, pokemon(&app, "rattata", 50, &["ember"]));
    assert_eq!([damage(&app, plain, "ember", plain), damage(&app, fire, "ember", plain)], [10, 15]);

    strike(&app, plan(fire, "move.ember", json!({ "target": grass, "hit": false })));
    assert_eq!((who(&app, fire).used("pp.ember"), who(&app, grass).hit_points), (2, Some(130)));
    for (used, is_paid) in [(24, true), (25, false)] {
        act(&app, json!({ "spend": { "id": fire, "resource": "pp.ember", "used": used } }));
        assert_eq!(strike(&app, using(fire, "ember", grass)).is_paid, is_paid);
        assert_eq!(who(&app, fire).used("pp.ember"), 25);
    }
}

#[test]
fn the_formula_is_a_setting_and_a_hit_does_at_least_1_unless_immune() {
    let (app, fire, grass) = duel();
    let ghost = add(&app, pokemon(&app, "gastly", 50, &["lick"]));
    app.set("pokemon.damage=power/2+level+attack-defense");
    // 61, then 91.5 rounded down, and twice that.
    assert_eq!(damage(&app, fire, "ember", grass), 182);
    app.set("pokemon.same_type=100");
    assert_eq!(damage(&app, fire, "ember", grass), 122);
    app.set("pokemon.damage=1");
    assert_eq!([damage(&app, grass, "absorb", fire), damage(&app, fire, "scratch", ghost)], [1, 0]);
    app.refusal("change_settings", json!({ "change": { "set": { "pokemon.damage": "power * luck" } } }));
    assert_eq!(app.setting("pokemon.damage"), "1");
}

#[test]
fn stages_multiply_stats_up_to_six() {
    let (app, fire, grass) = duel();
    let speeds = [1, 1, 9, -7, -1, -9].map(|by| shift(&app, fire, "speed", by).find(fire).unwrap().initiative.unwrap());
    assert_eq!(speeds, [150, 200, 400, 66, 50, 25]);

    // Attack 240, 480 and 80, against 95.
    let scratches = [2, 6, -7].map(|by| {
        shift(&app, fire, "attack", by);
        damage(&app, fire, "scratch", grass)
    });
    assert_eq!((scratches, damage(&app, fire, "ember", grass)), ([18, 34, 7], 30));
    shift(&app, grass, "special_defense", 2);
    assert_eq!(damage(&app, fire, "ember", grass), 18);

    let lands =
        |face: u32| preview(&app, plan(fire, "move.ember", json!({ "target": grass, "face": face }))).blows[0].lands();
    shift(&app, fire, "accuracy", -1);
    assert_eq!([75, 76].map(lands), [true, false]);
    shift(&app, grass, "evasion", 1);
    assert_eq!([60, 61].map(lands), [true, false]);
}

#[test]
fn a_burn_and_poison_wear_and_a_burn_halves_physical_damage() {
    let (app, fire, grass) = duel();
    let ember = |target: u32| plan(fire, "move.ember", json!({ "target": target, "effects": true, "share": "none" }));
    assert_eq!(damage(&app, grass, "quick-attack", fire), 10);
    strike(&app, ember(grass));
    strike(&app, ember(fire));
    assert_eq!(who(&app, grass).conditions, ["burned"]);
    assert_eq!(condition(&app, fire, "poisoned", true).conditions, ["poisoned"]);
    assert_eq!([damage(&app, grass, "quick-attack", fire), damage(&app, grass, "absorb", fire)], [5, 4]);

    let left = ["next", "next", "next", "previous", "next", "next"]
        .map(|step| act(&app, json!(step)))
        .map(|fight| [fire, grass].map(|id| fight.find(id).unwrap().hit_points.unwrap()));
    assert_eq!(left, [[160, 160], [140, 160], [140, 150], [140, 150], [140, 150], [120, 150]]);
}

#[test]
fn the_order_follows_speed_as_it_now_is_and_priority_is_only_shown() {
    let (app, fire, grass) = duel();
    let moves = app.typed::<Repertoire>("repertoire", json!({ "id": grass })).actions;
    assert_eq!(moves.iter().map(|it| it.priority).collect::<Vec<_>>(), [0, 0, 0, 1]);
    strike(&app, using(grass, "quick-attack", fire));
    assert_eq!(order(&now(&app)), ["Charmander", "Tangela"]);
    assert_eq!(condition(&app, fire, "paralyzed", true).initiative, Some(50));
    assert_eq!(order(&now(&app)), ["Tangela", "Charmander"]);
    assert_eq!(condition(&app, fire, "paralyzed", false).initiative, Some(100));

    assert_eq!([next(&app).turn, next(&app).turn], [Some(fire), Some(grass)]);
    strike(&app, plan(grass, "move.string-shot", json!({ "target": fire, "hit": true })));
    assert_eq!((who(&app, fire).stage(Stage::Speed), who(&app, fire).initiative), (-2, Some(50)));
    assert_eq!([next(&app), next(&app)].map(|it| (it.round, it.turn)), [(2, Some(grass)), (2, Some(fire))]);
}

#[test]
fn a_kept_pokemon_that_evolves_in_the_fight_takes_its_new_place() {
    let app = App::fresh();
    let rolled = app.enemies(json!({ "species": "charmander", "level": 16 }), 1);
    let (speed, home) = (rolled[0].stats.speed as i32, keep(&app, rolled));
    let id = bring(&app, &home, false)[0].id;
    let aino = player(&app, "Aino", speed + 1, None);
    hurt(&app, id, 5);
    assert_eq!(next(&app).turn, Some(aino));

    let evolved =
        alter(&app, &home, None, json!({ "enemy": [{ "species": "charmeleon" }] })).snapshot.enemies.remove(0);
    assert_eq!(order(&now(&app)), ["Charmeleon", "Aino"]);
    let it = who(&app, id);
    assert_eq!((it.initiative, it.hit_points), (Some(evolved.stats.speed as i32), Some(evolved.stats.hp as i32 - 5)));
    let turns = [(); 3].map(|()| next(&app)).map(|it| (it.round, it.turn.unwrap()));
    assert_eq!(turns, [(1, id), (2, id), (2, aino)]);
}

#[test]
fn a_move_without_a_power_asks_for_one() {
    let (app, fire, grass) = duel();
    let kick = using(fire, "low-kick", grass);
    assert!(preview(&app, kick.clone()).is_wanting);
    assert_eq!(&*app.refusal("fight", json!({ "act": { "strike": kick } })).code, "amount-needed");
    strike(&app, with(kick, "power", json!(40)));
    assert_eq!((who(&app, grass).hit_points, who(&app, fire).used("pp.low-kick")), (Some(150), 1));

    let at_player = using(fire, "ember", player(&app, "Aino", 1, Some(20)));
    assert_eq!(&*app.refusal("preview_plan", json!({ "plan": at_player })).code, "target-has-no-stats");
    assert_eq!(strike(&app, with(at_player, "amount", json!("10"))).blows[0].amount, 15);
}

#[test]
fn a_move_brings_its_recoil_drain_and_stages() {
    let (app, fire, grass) = duel();
    let left = || [fire, grass].map(|id| who(&app, id).hit_points.unwrap());
    assert_eq!((strike(&app, using(fire, "double-edge", grass)).drain, left()), (-8, [152, 134]));
    assert_eq!((strike(&app, using(grass, "absorb", fire)).drain, left()), (2, [148, 136]));
    strike(&app, using(grass, "swords-dance", grass));
    assert_eq!((json!(who(&app, grass).stages), left()), (json!({ "attack": 2 }), [148, 136]));
}

#[test]
fn a_trainer_looks_on_and_a_long_rest_cures_a_pokemon() {
    let app = App::fresh();
    let rolled = app.call("generate_scene", json!({ "order": { "trainer": { "seed": "test", "count": 2 } } }));
    let team = crate::campaigns::bring(&app, &json!({ "roll": rolled["history"]["id"] }), false);
    assert_eq!(team.iter().map(|it| it.side).collect::<Vec<_>>(), [hahmo_api::Side::Enemy; 2]);

    let partner: hahmo_api::Enemy = app.typed("roll_pokemon", json!({ "species": "oddish", "level": 5 }));
    let home = crate::campaigns::keep(&app, vec![partner]);
    let burned = crate::campaigns::alter(
        &app,
        &home,
        None,
        json!({ "state": { "condition": { "name": "burned", "on": true } } }),
    );
    assert_eq!(burned.states.len(), 1);
    app.call("edit_library", json!({ "rest": { "long": true, "resting": [{ "id": home["kept"], "hit_dice": 0 }] } }));
    assert!(crate::campaigns::show(&app, &home).states.is_empty());
}
