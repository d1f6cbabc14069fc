//! The order of turns, undo, and the end of a fight. Its helpers serve the other tests of fights.

use std::collections::{BTreeMap, BTreeSet};

use hahmo_api::commands::{FightState, Library, Logged, Preview};
use hahmo_api::{Combatant, DiceRoll, Fight, Resolution};
use hahmo_i18n::Locale;
use hahmo_tests::*;
use proptest::prelude::*;

use crate::campaigns::{alter, bring, keep, show};

#[track_caller]
pub fn act(app: &App, action: Value) -> Fight {
    app.typed::<FightState>("fight", json!({ "act": action })).fight
}

pub fn now(app: &App) -> Fight {
    app.typed::<FightState>("fight", json!("show")).fight
}

#[track_caller]
pub fn who(app: &App, id: u32) -> Combatant {
    now(app).find(id).unwrap().clone()
}

pub fn next(app: &App) -> Fight {
    act(app, json!("next"))
}

#[track_caller]
fn newcomer(app: &App, action: Value) -> u32 {
    let before = now(app);
    act(app, action).combatants.iter().map(|it| it.id).find(|id| before.find(*id).is_none()).unwrap()
}

/// Returns the id of the snapshot's one creature.
#[track_caller]
pub fn add(app: &App, snapshot: Value) -> u32 {
    newcomer(app, json!({ "add": snapshot }))
}

pub fn player(app: &App, name: &str, initiative: i32, hit_points: Option<i32>) -> u32 {
    newcomer(app, json!({ "join": { "name": name, "initiative": initiative, "hit_points": hit_points } }))
}

/// A snapshot of one.
pub fn monster(app: &App, key: &str) -> Value {
    let order = json!({ "encounter": { "party": "5", "seed": "test", "with": [key] } });
    json!({ "monsters": [app.call("generate_scene", json!({ "order": order }))["snapshot"]["monsters"][0]] })
}

/// A snapshot of one character, whose rider `toxin` adds 5,000 damage to a hit, once between rests.
pub fn viper(app: &App) -> Value {
    app.add("feature", json!({ "name": "Spite", "rules": "set uses to 1 per long" }));
    let toxin = json!({
        "name": "Toxin", "takes": "rider", "damage": "5000", "when": "for a use", "spends": "spite", "tags": "routine",
    });
    app.add("action", toxin);
    app.add("class", json!({ "name": "Viper", "rules": "give feature spite\ngive action toxin\ngive item dagger" }));
    json!({ "characters": [app.sheet("preset=book race=human class=viper:1")] })
}

pub fn add_monster(app: &App, key: &str, initiative: i32) -> u32 {
    let id = add(app, monster(app, key));
    act(app, json!({ "set_initiative": { "id": id, "initiative": initiative } }));
    id
}

/// A snapshot of one of level 16 with 160 hit points, both attacks 120 and both defences 95.
pub fn pokemon(app: &App, species: &str, speed: u32, moves: &[&str]) -> Value {
    let rolled = app.enemies(json!({ "species": species, "level": 16 }), 1);
    let forgotten = rolled[0].moves.iter().map(|known| json!({ "forget": known.entry.key }));
    let revisions: Vec<_> = forgotten.chain(moves.iter().map(|key| json!({ "learn": key }))).collect();
    let mut it = json!(alter(app, &keep(app, rolled), None, json!({ "enemy": revisions })).snapshot.enemies[0]);
    it["stats"] = json!({
        "hp": 160, "attack": 120, "defense": 95, "special_attack": 120, "special_defense": 95, "speed": speed,
    });
    json!({ "enemies": [it] })
}

pub fn hurt(app: &App, id: u32, amount: u32) -> Combatant {
    act(app, json!({ "damage": { "id": id, "amount": amount } })).find(id).unwrap().clone()
}

pub fn heal(app: &App, id: u32, amount: u32) -> Combatant {
    act(app, json!({ "heal": { "id": id, "amount": amount } })).find(id).unwrap().clone()
}

pub fn condition(app: &App, id: u32, name: &str, on: bool) -> Combatant {
    act(app, json!({ "condition": { "id": id, "name": name, "on": on } })).find(id).unwrap().clone()
}

pub fn plan(actor: u32, action: &str, aim: Value) -> Value {
    json!({ "seed": "test", "actor": actor, "action": action, "aims": [aim] })
}

pub fn with(mut object: Value, field: &str, value: Value) -> Value {
    object[field] = value;
    object
}

#[track_caller]
pub fn preview(app: &App, plan: Value) -> Resolution {
    app.typed::<Preview>("preview_plan", json!({ "plan": plan })).resolution
}

/// Applies the plan. Its preview must store nothing, and show just what applying it then does.
#[track_caller]
pub fn strike(app: &App, plan: Value) -> Resolution {
    let before = now(app);
    let shown: Preview = app.typed("preview_plan", json!({ "plan": plan }));
    assert_eq!(now(app), before);
    let mut changed = act(app, json!({ "strike": plan })).combatants;
    changed.retain(|it| before.find(it.id) != Some(it));
    assert_eq!(shown.after, changed);
    shown.resolution
}

pub fn order(fight: &Fight) -> Vec<String> {
    fight.combatants.iter().map(Combatant::title).collect()
}

/// The latest step first.
pub fn log(app: &App) -> Vec<String> {
    let step = |step: &Logged| {
        let lines: Vec<_> = step.lines.iter().map(|line| Locale::English.say(line)).collect();
        format!("{}: {}", step.round, lines.join(" "))
    };
    app.typed::<Vec<Logged>>("fight_log", json!({})).iter().map(step).collect()
}

#[test]
fn turns_follow_speed_and_pass_over_fallen_enemies() {
    let app = App::fresh();
    act(&app, json!({ "add": { "enemies": app.enemies(json!({ "species": "pichu", "level": 1 }), 2) } }));
    let fight = act(&app, json!({ "join": { "name": "Aino", "initiative": 61 } }));
    assert_eq!(fight.combatants.iter().map(|it| it.title()).collect::<Vec<_>>(), ["Aino", "Pichu 1", "Pichu 2"]);
    let ids: Vec<_> = fight.combatants.iter().map(|it| it.id).collect();
    assert_eq!(act(&app, json!({ "damage": { "id": ids[1], "amount": 99 } })).combatants[1].hit_points, Some(0));
    let turns =
        ["next", "next", "next", "previous"].map(|step| act(&app, json!(step))).map(|it| (it.round, it.turn.unwrap()));
    assert_eq!(turns, [(1, ids[0]), (1, ids[2]), (2, ids[0]), (1, ids[2])]);
    assert_eq!(act(&app, json!({ "heal": { "id": ids[1], "amount": 99 } })).combatants[1].hit_points, Some(10));
}

#[test]
fn undo_works_after_a_restart() {
    let app = App::fresh();
    let sheet = app.sheet("class=cleric:3");
    let id = act(&app, json!({ "add": { "characters": [sheet] } })).combatants[0].id;
    act(&app, json!({ "condition": { "id": id, "name": "prone", "on": true } }));
    let before = act(&app, json!({ "spend": { "id": id, "resource": "slot.1", "used": 2 } }));
    assert!(act(&app, json!("clear")).combatants.is_empty());
    let app = app.restart();
    assert_eq!(app.typed::<FightState>("fight", json!("undo")).fight, before);
    assert_eq!(app.call("open_combatant", json!({ "id": id }))["characters"][0], json!(sheet));
}

#[test]
fn dice_show_their_faces() {
    let roll: DiceRoll = App::fresh().typed("roll_dice", json!({ "dice": "2d6+1d8-1" }));
    assert_eq!(roll.dice.iter().map(|(sides, _)| *sides).collect::<Vec<_>>(), [6, 6, 8]);
    assert!(roll.dice.iter().all(|(sides, face)| (1..=*sides).contains(face)));
    assert_eq!(roll.total, roll.dice.iter().map(|(_, face)| *face as i32).sum::<i32>() - 1);
}

#[test]
fn a_changed_initiative_costs_no_turn_and_gives_no_second_one() {
    let app = App::fresh();
    let join = |name: &str, initiative: i32| act(&app, json!({ "join": { "name": name, "initiative": initiative } }));
    let next = || {
        let fight = act(&app, json!("next"));
        format!("{} {}", fight.round, fight.combatants.iter().find(|it| Some(it.id) == fight.turn).unwrap().name)
    };
    join("A", 30);
    join("B", 20);
    let ids: Vec<_> = join("C", 10).combatants.iter().map(|it| it.id).collect();
    let set = |place: usize, to: i32| act(&app, json!({ "set_initiative": { "id": ids[place], "initiative": to } }));
    assert_eq!(next(), "1 A");
    set(0, 5);
    assert_eq!(next(), "1 B");
    set(2, 25);
    join("Late", 40);
    assert_eq!([next(), next(), next(), next(), next()], ["1 C", "2 Late", "2 C", "2 B", "2 A"]);

    let all = act(&app, json!("previous")).combatants;
    let left: Vec<_> = all.iter().map(|it| act(&app, json!({ "remove": { "id": it.id } }))).collect();
    assert_eq!(left[3], Fight::default());
}

#[test]
fn foes_share_an_initiative_when_asked_or_by_the_setting() {
    let app = App::fresh();
    let aino = player(&app, "Aino", 15, None);
    let wolf = add_monster(&app, "wolf", 40);
    add_monster(&app, "ogre", 3);
    let initiatives = |fight: Fight| fight.combatants.iter().map(|it| it.initiative.unwrap()).collect::<Vec<_>>();
    assert_eq!(initiatives(act(&app, json!({ "share_initiative": { "id": wolf } }))), [40, 40, 15]);

    // No die gives 40.
    let rolled = add(&app, monster(&app, "wolf"));
    assert!((3..=22).contains(&who(&app, rolled).initiative.unwrap()));
    act(&app, json!({ "remove": { "id": rolled } }));
    app.set("fight.shared_initiative=true");
    add(&app, monster(&app, "wolf"));
    assert_eq!(initiatives(now(&app)), [40, 40, 40, 15]);

    // Of equals, the higher bonus goes first.
    let started = act(&app, json!({ "start": { "initiatives": [[aino, 41]] } }));
    assert_eq!(order(&started), ["Aino", "Wolf 1", "Wolf 2", "Ogre"]);
    assert_eq!((started.round, started.turn), (1, Some(aino)));
}

#[test]
fn the_end_gives_xp_and_keeps_the_wounds_of_the_party_and_of_those_who_escaped() {
    let app = App::fresh();
    let aino = player(&app, "Aino", 20, Some(20));
    let home = keep(&app, app.sheet("class=fighter:3"));
    app.call("edit_library", json!({ "in_party": { "id": home["kept"], "on": true } }));
    let kept = bring(&app, &Value::Null, true).into_iter().find(|it| it.kept.is_some()).unwrap();
    let [ogre, ..] = ["ogre", "wolf", "wolf"].map(|key| add_monster(&app, key, 5));
    next(&app);
    for (id, amount) in [(aino, 7), (kept.id, 4), (ogre, 30)] {
        hurt(&app, id, amount);
        condition(&app, id, "poisoned", true);
        act(&app, json!({ "condition": { "id": id, "name": "blinded", "on": true, "until": { "rounds": 5 } } }));
    }
    let states = || {
        let cards = app.typed::<Library>("list_library", json!({})).items.into_iter();
        cards.map(|card| (card.name, (card.state.wounds, card.state.conditions.join(" ")))).collect::<BTreeMap<_, _>>()
    };
    let before = (now(&app), states(), log(&app));

    let ended = act(&app, json!({ "end": { "escaped": [ogre] } }));
    assert_eq!((ended.round, ended.turn, order(&ended)), (0, None, vec!["Aino".to_owned()]));
    let left = &ended.combatants[0];
    assert_eq!((left.hit_points, left.initiative, left.conditions.join(" ").as_str()), (Some(13), None, "poisoned"));
    assert_eq!(log(&app), ["0: The fight is over: 100 XP, 50 each. Ogre escapes, and is kept in the library."]);
    let wounded =
        [(kept.name, 4), ("Ogre".to_owned(), 30)].map(|(name, wounds)| (name, (wounds, "poisoned".to_owned())));
    assert_eq!(states(), BTreeMap::from(wounded));

    app.call("fight", json!("undo"));
    assert_eq!((now(&app), states(), log(&app)), before);
}

#[test]
fn one_who_escapes_keeps_a_corrected_name_and_maximum() {
    let app = App::fresh();
    for (snapshot, name) in [
        (monster(&app, "ogre"), "Mörkö"),
        (json!({ "characters": [app.sheet("class=fighter:3")] }), "Sera"),
        (json!({ "enemies": app.enemies(json!({ "species": "pichu", "level": 3 }), 1) }), "Kipinä"),
    ] {
        let id = add(&app, snapshot);
        for correction in [json!({ "name": name }), json!({ "max_hit_points": 200 })] {
            act(&app, json!({ "correct": { "id": id, "correction": correction } }));
        }
        hurt(&app, id, 150);
        act(&app, json!({ "end": { "escaped": [id] } }));

        let card = app.typed::<Library>("list_library", json!({})).items.remove(0);
        let home = json!({ "kept": card.id });
        assert_eq!((card.name.as_str(), show(&app, &home).snapshot.title().as_str()), (name, name));
        let back = bring(&app, &home, false).remove(0);
        assert_eq!((back.name.as_str(), back.hit_points, back.max_hit_points), (name, Some(50), Some(200)));
        act(&app, json!("clear"));
    }
}

/// `what` picks the change, and `whom` the fighter.
fn change(fight: &Fight, (what, whom, number): (u8, usize, i32)) -> Value {
    let id = fight.combatants[whom % fight.combatants.len()].id;
    match what {
        0 | 1 => json!({ "set_initiative": { "id": id, "initiative": number } }),
        2 => json!({ "share_initiative": { "id": id } }),
        3 => json!({ "join": { "name": "Late", "initiative": number, "hit_points": 10 } }),
        4 if fight.combatants.len() > 1 => json!({ "remove": { "id": id } }),
        5 | 6 => json!({ "damage": { "id": id, "amount": number * number / 4 } }),
        7 => json!({ "heal": { "id": id, "amount": number } }),
        8 => json!({ "stage": { "id": id, "stage": "speed", "by": number % 7 - 3 } }),
        9 => json!({ "condition": { "id": id, "name": "paralyzed", "on": true, "until": "turn_ends" } }),
        _ => json!("next"),
    }
}

#[test]
fn each_fighter_acts_once_a_round_whatever_is_changed_and_undo_restores_the_start() {
    let app = App::fresh();
    let home = keep(&app, app.sheet("class=fighter:3"));
    let kept = bring(&app, &home, false)[0].id;
    hurt(&app, kept, 3);
    player(&app, "Aino", 30, Some(20));
    add_monster(&app, "wolf", 20);
    add(&app, pokemon(&app, "tangela", 15, &["absorb"]));
    add(&app, pokemon(&app, "caterpie", 12, &["tackle"]));
    act(&app, json!({ "start": { "initiatives": [[kept, 25]] } }));
    let last_step = || app.call("next_steps", json!({ "scope": "fight" }))["undo"]["id"].clone();
    let stored = || (now(&app), show(&app, &home).states, log(&app));
    let able = |fight: &Fight| -> BTreeSet<u32> {
        fight.combatants.iter().filter(|it| !it.is_out()).map(|it| it.id).collect()
    };

    let runs = prop::collection::vec((0..18_u8, 0..60_usize, 0..40_i32), 20..40);
    proptest!(crate::seeded(16), |(run in runs)| {
        let (start, first_step) = (stored(), last_step());
        let mut fight = start.0.clone();
        let (mut due, mut acted) = (able(&fight), BTreeSet::from_iter(fight.turn));
        for step in &run {
            let after = act(&app, change(&fight, *step));
            if after.round != fight.round {
                prop_assert_eq!(after.round, fight.round + 1);
                prop_assert!(due.is_subset(&acted), "someone had no turn in {:?}", fight);
                (due, acted) = (able(&after), BTreeSet::new());
            }
            if let Some(id) = after.turn.filter(|_| (after.round, after.turn) != (fight.round, fight.turn)) {
                prop_assert!(acted.insert(id), "a second turn in {:?}", after);
                prop_assert!(able(&after).contains(&id), "a turn for the fallen in {:?}", after);
            }
            due = &due & &able(&after);
            fight = after;
        }
        for _ in &run {
            if last_step() != first_step {
                app.call("fight", json!("undo"));
            }
        }
        prop_assert_eq!(stored(), start);
    });
}
