//! A step at the table, and trial fights.

use hahmo_api::FightAction;
use hahmo_api::commands::{FightState, RunFight};
use hahmo_tests::{App, Value, json};

use crate::Target::AtMost;
use crate::{Row, in_turns, milliseconds};

fn fight_of(count: usize) -> (App, FightState) {
    let app = App::fresh();
    for _ in 0..count / 20 {
        let rolled =
            app.call("generate_scene", json!({ "order": { "encounter": { "party": "5", "with": ["goblin:20"] } } }));
        app.call("fight", json!({ "bring": { "home": { "roll": rolled["history"]["id"] }, "with_party": false } }));
    }
    let state: FightState = app.typed("fight", json!({ "act": "next" }));
    assert_eq!(state.fight.combatants.len(), count);
    (app, state)
}

/// The mean of a blow and a change of turn, from the request's JSON to the reply's, each stored on disk.
fn step((app, state): &(App, FightState)) -> f64 {
    let id = state.fight.combatants[0].id;
    let actions = [
        FightAction::Damage { id, amount: 1 },
        FightAction::Next,
        FightAction::Heal { id, amount: 1 },
        FightAction::Next,
    ];
    let bodies = actions.map(|action| json!(RunFight::Act(action)).to_string());
    milliseconds(|| bodies.each_ref().map(|body| app.service.call_by_name("fight", body.as_bytes(), None).unwrap()))
        / 4.0
}

/// Four of level 5, as typed-in players, against six.
pub fn four_against_six(call: impl Fn(&str, Value) -> Value) -> Value {
    let with = ["bandit captain", "cult fanatic", "ogre", "hell hound", "bandit:2"];
    let order = json!({ "seed": "bench", "party": "fighter:5, cleric:5, wizard:5, rogue:5", "with": with });
    let rolled = call("generate_scene", json!({ "order": { "encounter": order } }));
    json!({ "sides": call("muster_sides", json!({ "home": { "roll": rolled["history"]["id"] } })) })
}

pub fn rows() -> Vec<Row> {
    let fights = [200, 20].map(fight_of);
    let [large, small] = in_turns(51, || fights.each_ref().map(step));
    let app = App::fresh();
    let request = four_against_six(|command, body| app.call(command, body));
    let [trials, rolls] = in_turns(15, || {
        [
            milliseconds(|| app.call("run_trials", request.clone())),
            milliseconds(|| app.call("character_odds", json!({}))),
        ]
    });
    vec![
        Row {
            what: "A step of a fight of 200",
            unit: "ms",
            ours: large,
            baseline: ("a fight of 20", small),
            target: AtMost(3.0),
        },
        Row {
            what: "1,000 trials of four against six",
            unit: "ms",
            ours: trials,
            baseline: ("the live odds", rolls),
            target: AtMost(5.0),
        },
    ]
}
