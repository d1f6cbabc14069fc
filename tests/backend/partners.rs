//! Pokémon that players keep, and trainers.

use std::collections::HashSet;

use hahmo_api::commands::{EnemyGuide, Shown};
use hahmo_api::{Enemy, Keyed, PerStat, Snapshot, Stat};
use hahmo_tests::*;

use crate::campaigns::{alter, bring, describe, fight, keep, show};

fn per_stat(counts: [u32; 6]) -> Value {
    Stat::KEYS.iter().copied().zip(counts).collect()
}

fn values(counts: PerStat<u32>) -> Vec<u32> {
    counts.iter().map(|(_, count)| *count).collect()
}

fn moves(enemy: &Enemy) -> Vec<&str> {
    enemy.moves.iter().map(|known| &*known.entry.key).collect()
}

#[track_caller]
fn revise(app: &App, home: &Value, revisions: Value) -> Enemy {
    alter(app, home, None, json!({ "enemy": revisions })).snapshot.enemies.remove(0)
}

fn guide(app: &App, enemy: &Enemy) -> EnemyGuide {
    app.typed("guide_enemy", json!({ "enemy": enemy }))
}

fn level(level: u32, place: [u32; 6]) -> Value {
    json!({ "level": { "level": level, "place": per_stat(place) } })
}

/// Aino's Charmander of level 15, with seven boosts in each stat.
fn partner(app: &App) -> Value {
    let rolled = app.enemies(json!({ "species": "charmander", "level": 15, "boosts": per_stat([7; 6]) }), 1);
    let mut revisions: Vec<_> = moves(&rolled[0]).iter().map(|key| json!({ "forget": key })).collect();
    revisions.extend(["scratch", "Ember"].map(|key| json!({ "learn": key })));
    revisions.extend([
        json!({ "nickname": "Kipinä" }),
        json!({ "owner": "Aino" }),
        json!({ "hold": "charcoal" }),
        json!({ "ability": "solar-power" }),
    ]);
    let home = keep(app, rolled);
    revise(app, &home, json!(revisions));
    home
}

#[test]
fn a_partner_is_raised_from_15_to_17_and_evolves() {
    let app = App::fresh();
    let home = partner(&app);
    assert_eq!(app.kept(), ["Kipinä"]);
    describe(&app, &home, "Kipinä", "Afraid of rain.");
    let too_many = json!({ "home": home, "change": { "enemy": [level(16, [4, 0, 0, 0, 0, 0])] } });
    assert_eq!(&*app.refusal("alter", too_many).code, "boosts-do-not-fit");

    let sixteen = revise(&app, &home, json!([level(16, [1, 0, 0, 2, 0, 0])]));
    assert_eq!(values(sixteen.stats), [43, 80, 85, 96, 92, 86]);
    assert!(sixteen.recipe.on_offer.is_empty());
    let offered = guide(&app, &sixteen).evolutions;
    assert_eq!(offered.iter().map(|it| (it.key.as_str(), it.level)).collect::<Vec<_>>(), [("charmeleon", Some(16))]);

    let seventeen = revise(&app, &home, json!([level(17, [0, 0, 0, 0, 0, 3])]));
    assert_eq!(seventeen.recipe.on_offer, ["fire-fang"]);
    assert!(revise(&app, &home, json!([{ "learn": "fire-fang" }])).recipe.on_offer.is_empty());
    let it = revise(&app, &home, json!([{ "species": "charmeleon" }]));
    assert_eq!((it.level, values(it.boosts)), (17, vec![8, 7, 7, 9, 7, 10]));
    assert_eq!(moves(&it), ["scratch", "ember", "fire-fang"]);
    assert_eq!((&*it.name, &**it.species_name(), it.owner.as_deref()), ("Kipinä", "Charmeleon", Some("Aino")));
    assert_eq!([it.held_item, it.ability].map(|it| it.unwrap().key.to_string()), ["charcoal", "solar-power"]);
    assert_eq!(app.kept(), ["Kipinä"]);
}

#[test]
fn evolving_keeps_boosts_nickname_moves_notes_and_damage() {
    let app = App::fresh();
    let home = partner(&app);
    describe(&app, &home, "Kipinä", "Afraid of rain.");
    revise(&app, &home, json!([level(16, [1, 0, 0, 2, 0, 0])]));
    // A wild one beside it does not make it "Charmander 2".
    let wild = app.enemies(json!({ "species": "charmander", "level": 5, "seed": "wild" }), 1);
    fight(&app, json!({ "act": { "add": { "enemies": wild } } }));
    let all = bring(&app, &home, false);
    assert_eq!(all.iter().map(|it| it.title()).collect::<Vec<_>>(), ["Kipinä", "Charmander"]);
    fight(&app, json!({ "act": { "damage": { "id": all[0].id, "amount": 13 } } }));

    let it = revise(&app, &home, json!([{ "species": "charmeleon" }]));
    assert_eq!(values(it.start), [29, 64, 58, 80, 65, 80]);
    assert_eq!(values(it.stats), [53, 92, 100, 116, 107, 101]);
    assert_eq!((&*it.name, moves(&it)), ("Kipinä", vec!["scratch", "ember"]));
    let card = show(&app, &home).card.unwrap();
    assert_eq!((card.notes.as_str(), card.state.wounds), ("Afraid of rain.", 13));
    let fighter = fight(&app, json!("show")).remove(0);
    assert_eq!((fighter.hit_points, fighter.max_hit_points), (Some(40), Some(53)));
}

#[test]
fn a_reroll_spares_boosts_that_were_placed_by_hand() {
    let app = App::fresh();
    let home = keep(&app, app.enemies(json!({ "species": "pichu", "level": 1 }), 1));
    let mut last = revise(&app, &home, json!([level(4, [0, 0, 0, 0, 0, 9]), level(6, [0; 6])]));
    for _ in 0..5 {
        let it = revise(&app, &home, json!([{ "reroll": "boosts" }]));
        assert!(it.boosts.speed >= 9 && it.boosts.total() == 15 && it.boosts != last.boosts, "{:?}", it.boosts);
        last = it;
    }
    assert_eq!(values(revise(&app, &home, json!([level(4, [0; 6])])).boosts), [0, 0, 0, 0, 0, 9]);
    app.call("edit_library", json!("undo"));
    assert_eq!(show(&app, &home).snapshot.enemies, [last]);
}

#[test]
fn an_enemy_has_share_codes_locks_and_a_history() {
    let (app, other_device) = (App::fresh(), App::fresh());
    let raised = revise(&app, &partner(&app), json!([level(17, [6, 0, 0, 0, 0, 0]), { "species": "charmeleon" }]));
    // The code carries the settings that it was rolled with.
    other_device.set("pokemon.boosts_per_level=5");
    let shared: Shown = other_device.typed("generate_pokemon", json!({ "code": guide(&app, &raised).share_code }));
    assert_eq!(shared.snapshot.enemies, [raised]);
    assert_eq!(&*app.refusal("generate_pokemon", json!({ "code": "Kipinä" })).code, "bad-share-code");

    let generate = |seed: &str, previous: Option<u32>| -> Shown {
        let enemy = json!({ "species": "pikachu", "level": 30, "seed": seed });
        app.typed("generate_pokemon", json!({ "enemy": enemy, "previous": previous }))
    };
    let lock = json!({ "enemy": [{ "lock": { "part": "boosts", "on": true } }] });
    let locked = alter(&app, &json!({ "roll": generate("first", None).history.id }), None, lock);
    let next = generate("second", Some(locked.history.id));
    let (old, new) = (&locked.snapshot.enemies[0], &next.snapshot.enemies[0]);
    assert_eq!((new.seed.as_str(), new.boosts), ("second", old.boosts));
    assert_ne!(moves(new), moves(old));
    let back: Shown = app.typed("open_desk", json!({ "desk": "pokemon", "id": next.history.previous }));
    assert_eq!(back.snapshot, locked.snapshot);
}

#[test]
fn a_trainer_has_a_face_and_a_team_with_one_ace() {
    let app = App::fresh();
    let team = |mut request: Value, seed: u32| {
        (request["seed"], request["level"]) = (json!(seed.to_string()), json!(20));
        let Snapshot { characters, enemies, .. } = app.typed("roll_trainer", request);
        assert!(characters.len() == 1 && characters[0].portrait.contains("<svg"));
        assert!(enemies.iter().all(|it| it.owner.as_ref() == Some(&characters[0].character.name)));
        let ranks: Vec<_> = enemies.iter().map(|it| (it.boss, it.level)).collect();
        assert_eq!(ranks, [(true, 25), (false, 20), (false, 20)]);
        assert_eq!(enemies.iter().map(|it| &it.species).collect::<HashSet<_>>().len(), 3);
        enemies
    };
    let all_are = |team: &[Enemy], key: &str| team.iter().all(|it| it.types.iter().any(|own| **own == *key));
    let volcano = app.row("terrain", "volcano");
    let natives: Vec<_> = text(&volcano["species"]).split([' ', ':']).collect();
    for seed in 0..4 {
        assert!(all_are(&team(json!({ "type": "water" }), seed), "water"));
        assert!(team(json!({ "terrain": "volcano" }), seed).iter().all(|it| natives.contains(&&*it.species)));
        let chosen = team(json!({ "species": ["onix", "Pikachu"] }), seed);
        assert_eq!([&*chosen[0].species, &*chosen[1].species], ["onix", "pikachu"]);
        let any = team(json!({}), seed);
        assert!(any[0].types.iter().any(|key| all_are(&any, key)), "seed {seed}");
    }
}
