use hahmo_api::commands::FightState;
use hahmo_api::{DiceRoll, Fight};
use hahmo_tests::*;

fn act(app: &App, action: Value) -> Fight {
    app.typed::<FightState>("fight", json!({ "act": action })).fight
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
