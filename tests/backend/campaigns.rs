//! The library between sessions: versions, wounds, rests, campaigns and groups.

use std::collections::HashSet;
use std::fs;

use hahmo_api::commands::{Altered, FightState, Library, Sheet, Shown, Sides, Version};
use hahmo_api::{Combatant, Snapshot, State};
use hahmo_i18n::Locale;
use hahmo_tests::*;

use crate::by_hand::number;
use crate::fight::monster;

/// Returns its home, which is `{"kept": id}`.
pub fn keep(app: &App, snapshot: impl Into<Snapshot>) -> Value {
    let snapshot: Snapshot = snapshot.into();
    json!({ "kept": app.call("edit_library", json!({ "save": { "snapshot": snapshot } })) })
}

#[track_caller]
pub fn show(app: &App, home: &Value) -> Shown {
    app.typed("show", json!({ "home": home }))
}

#[track_caller]
pub fn alter(app: &App, home: &Value, member: Option<&str>, change: Value) -> Shown {
    let altered: Altered = app.typed("alter", json!({ "home": home, "member": member, "change": change }));
    assert!(altered.side_effects.is_empty(), "{:?}", altered.side_effects);
    altered.shown
}

#[track_caller]
pub fn fight(app: &App, request: Value) -> Vec<Combatant> {
    app.typed::<FightState>("fight", request).fight.combatants
}

pub fn bring(app: &App, home: &Value, with_party: bool) -> Vec<Combatant> {
    fight(app, json!({ "bring": { "home": home, "member": null, "with_party": with_party } }))
}

pub fn describe(app: &App, home: &Value, name: &str, notes: &str) {
    app.call("edit_library", json!({ "describe": { "id": home["kept"], "name": name, "notes": notes, "tags": [] } }));
}

fn sheet(app: &App, home: &Value) -> Sheet {
    show(app, home).snapshot.characters.remove(0)
}

fn state(app: &App, home: &Value) -> State {
    show(app, home).card.unwrap().state
}

fn versions(app: &App, home: &Value) -> Vec<Version> {
    app.typed("list_versions", json!({ "id": home["kept"] }))
}

fn listed(app: &App, request: Value) -> Vec<String> {
    app.typed::<Library>("list_library", request).items.into_iter().rev().map(|card| card.name).collect()
}

fn add_player(app: &App, name: &str, level: u8) -> Value {
    let player = json!({ "name": name, "class": "Wizard", "level": level, "armor_class": 12, "hit_points": 30 });
    json!({ "kept": app.call("edit_library", json!({ "add_player": player })) })
}

/// A paladin 6 with 52 hit points.
fn rival(app: &App) -> Value {
    let home =
        keep(app, app.revise(&app.sheet("preset=book class=paladin:6"), json!({ "edit": number("hit_points", 52) })));
    describe(app, &home, "Sera", "Escaped by the roof.");
    home
}

fn first_release() -> App {
    let dir = tempfile::tempdir().unwrap();
    let packed = fs::File::open(root().join("tests/fixtures/0.1.0/hahmo.db.gz")).unwrap();
    let mut unpacked = fs::File::create(dir.path().join("hahmo.db")).unwrap();
    std::io::copy(&mut flate2::read::GzDecoder::new(packed), &mut unpacked).unwrap();
    drop(unpacked);
    App::at(dir)
}

#[test]
fn what_the_first_release_saved_is_edited_and_levelled_in_place() {
    let (app, home) = (first_release(), json!({ "kept": 1 }));
    let (old, names) = (sheet(&app, &home), app.kept());
    // Today's rules may give it more than was asked.
    let change = json!({ "character": [{ "edit": number("cha", 18) }] });
    app.call("alter", json!({ "home": home, "change": change, "accept": true }));
    let card = alter(&app, &home, None, json!({ "character": [{ "level": 5 }] })).card.unwrap();
    let it = sheet(&app, &home).character;
    assert_eq!((it.level, it.abilities.cha, &*it.race.key), (5, 18, "metsänväki"));
    assert_eq!((it.name.as_str(), it.base_abilities), ("Äijä Sammal", old.character.base_abilities));
    assert!(it.hit_points > 39 && it.classes[0].level >= 3 && &*it.classes[0].entry.key == "lamplighter");
    assert_eq!((card.notes.as_str(), card.tags.join(",")), ("Owes the party a lamp.", "harbour".to_owned()));
    assert_eq!(app.kept(), names);

    let app = app.restart();
    let earlier = versions(&app, &home);
    assert_eq!(earlier.len(), 2);
    let restored = alter(&app, &home, None, json!({ "restore": earlier[1].id }));
    assert_eq!(restored.snapshot.characters[0].character, old.character);
    assert_eq!(restored.card.unwrap().notes, "Owes the party a lamp.");
    // Going back is a change like any other, and loses nothing.
    alter(&app, &home, None, json!({ "restore": versions(&app, &home)[0].id }));
    assert_eq!(sheet(&app, &home).character, it);

    let group = json!({ "kept": 2 });
    let old = show(&app, &group).snapshot.enemies;
    let change = json!({ "enemy": [{ "level": { "level": 5 } }] });
    let new = alter(&app, &group, Some("fixture"), change).snapshot.enemies;
    assert_eq!((new[0].level, new[0].boosts.total(), &new[0].moves, &new[1]), (5, 12, &old[0].moves, &old[1]));
    assert!(old[0].boosts.iter().all(|(stat, count)| new[0].boosts[stat] >= *count));
}

#[test]
fn a_changed_class_is_shown_before_it_reaches_a_kept_character() {
    let app = App::fresh();
    let kept = app.sheet("preset=book race=human class=fighter:3");
    let (home, hit_points) = (keep(&app, kept.clone()), kept.character.hit_points);
    app.change("class", "fighter", json!({ "hit_die": "12" }));
    assert_eq!(sheet(&app, &home), kept);

    let level_up = |accept: bool| -> Altered {
        app.typed("alter", json!({ "home": home, "change": { "character": [{ "step": 1 }] }, "accept": accept }))
    };
    let effects = json!(level_up(false).side_effects);
    let effect = &effects[0]["args"];
    assert_eq!((items(&effects).len(), text(&effect["what"]["key"])), (1, "hit-points"));
    assert_eq!(json!([effect["from"], effect["to"]]), json!([hit_points, hit_points + 4]));
    assert_eq!((sheet(&app, &home), versions(&app, &home).len()), (kept, 0));

    assert!(level_up(true).side_effects.is_empty());
    assert_eq!((sheet(&app, &home).character.hit_dice.as_str(), versions(&app, &home).len()), ("4d12", 1));
}

#[test]
fn wounds_slots_and_conditions_follow_a_kept_creature_to_the_fight_and_back() {
    let app = App::fresh();
    let home = rival(&app);
    alter(&app, &home, None, json!({ "state": { "wound": 8 } }));
    alter(&app, &home, None, json!({ "state": { "condition": { "name": "poisoned", "on": true } } }));
    let sera = bring(&app, &home, false).remove(0);
    assert_eq!((sera.title().as_str(), sera.hit_points, sera.max_hit_points), ("Sera", Some(44), Some(52)));
    assert_eq!(sera.conditions, ["poisoned"]);
    assert_eq!(bring(&app, &home, false).len(), 1);

    for action in [
        json!({ "damage": { "id": sera.id, "amount": 20 } }),
        json!({ "condition": { "id": sera.id, "name": "blinded", "on": true } }),
        json!({ "spend": { "id": sera.id, "resource": "slot.1", "used": 2 } }),
        json!({ "damage": { "id": sera.id, "amount": 9 } }),
    ] {
        fight(&app, json!({ "act": action }));
    }
    assert_eq!(fight(&app, json!("undo"))[0].hit_points, Some(24));
    fight(&app, json!({ "act": "clear" }));
    let app = app.restart();
    let escaped = json!({ "wounds": 28, "spent": { "slot.1": 2 }, "conditions": ["poisoned", "blinded"] });
    assert_eq!(json!(state(&app, &home)), escaped);

    let card = alter(&app, &home, None, json!({ "character": [{ "step": 1 }] })).card.unwrap();
    assert_eq!((json!(card.state), card.notes.as_str()), (escaped, "Escaped by the roof."));
    assert_eq!((app.kept(), sheet(&app, &home).character.level), (vec!["Sera".to_owned()], 7));
    let back = bring(&app, &home, false).remove(0);
    assert_eq!((back.hit_points, back.spent["slot.1"], back.conditions.len()), (Some(24), 2, 2));

    describe(&app, &home, "Sera the Grey", "");
    assert_eq!(fight(&app, json!("show"))[0].title(), "Sera the Grey");
    assert_eq!(sheet(&app, &home).character.name, "Sera the Grey");
}

#[test]
fn a_short_rest_restores_some_and_a_long_rest_all_but_half_the_hit_dice() {
    let app = App::fresh();
    let rolled = app.sheet("preset=book race=human class=fighter:1,warlock:2,wizard:2");
    let home = keep(&app, app.revise(&rolled, json!({ "edit": number("con", 14) })));
    let player = add_player(&app, "Aino", 1);
    let spend = |home: &Value, resource: &str, count: i32| {
        alter(&app, home, None, json!({ "state": { "use": { "resource": resource, "count": count } } }));
    };
    let rest = |long: bool, resting: Value| {
        app.call("edit_library", json!({ "rest": { "long": long, "resting": resting } }));
        let left = state(&app, &home);
        (left.wounds, json!(left.spent))
    };
    for resource in ["second-wind", "pact.1", "slot.1"] {
        spend(&home, resource, 1);
    }
    spend(&player, "hit_dice", 1);
    for wounded in [&home, &player] {
        alter(&app, wounded, None, json!({ "state": { "wound": 25 } }));
    }

    let with_real_dice = json!([{ "id": home["kept"], "hit_dice": 2, "healed": 5 }]);
    assert_eq!(rest(false, with_real_dice), (20, json!({ "hit_dice": 2, "slot.1": 1 })));
    // The d10 and a d8 are gone, so this is 1d8+2.
    let (wounds, _) = rest(false, json!([{ "id": home["kept"], "hit_dice": 1 }]));
    assert!((10..=17).contains(&wounds), "{wounds}");
    assert_eq!(rest(false, json!([{ "id": home["kept"], "hit_dice": 9 }])).1, json!({ "hit_dice": 5, "slot.1": 1 }));
    assert_eq!(state(&app, &player).wounds, 25);

    let everyone = json!([{ "id": home["kept"] }, { "id": player["kept"] }]);
    assert_eq!(rest(true, everyone), (0, json!({ "hit_dice": 3 })));
    // Half of one hit die is one.
    assert_eq!(state(&app, &player), State::default());
    app.call("edit_library", json!("undo"));
    assert_eq!((state(&app, &home).used("hit_dice"), state(&app, &player).wounds), (5, 25));
}

#[test]
fn each_campaign_has_its_own_items_and_standing_party() {
    let app = App::fresh();
    let edit = |edit: Value| app.call("edit_library", edit);
    let open = |id: &Value| edit(json!({ "open_campaign": { "id": id } }));
    let [coast, mines] = ["Coast", "Mines"].map(|name| edit(json!({ "add_campaign": { "name": name } })));
    let budget = || app.call("roll_foes", json!({ "seed": "test", "difficulty": "moderate" }))["budget"].clone();
    open(&mines);
    add_player(&app, "Otso", 1);
    open(&coast);
    for name in ["Aino", "Eero", "Ilta"] {
        add_player(&app, name, 5);
    }
    let (hireling, innkeeper) = (keep(&app, app.sheet("level=5")), app.keep("Innkeeper"));
    describe(&app, &hireling, "Hireling", "");
    edit(json!({ "in_party": { "id": hireling["kept"], "on": true } }));

    assert_eq!(listed(&app, json!({ "in_campaign": true })), ["Aino", "Eero", "Ilta", "Hireling", "Innkeeper"]);
    assert_eq!(listed(&app, json!({ "in_campaign": true, "shelf": "people" })), ["Innkeeper"]);
    assert_eq!(listed(&app, json!({ "in_campaign": true, "search": "otso" })), ["Otso"]);
    assert_eq!(budget(), 3000);
    let party = bring(&app, &Value::Null, true);
    let mut names: Vec<_> = party.iter().map(Combatant::title).collect();
    names.sort();
    assert_eq!(names, ["Aino", "Eero", "Hireling", "Ilta"]);
    assert_eq!(party.iter().find(|it| it.name == "Aino").unwrap().hit_points, Some(30));

    edit(json!({ "move": { "id": innkeeper, "campaign": mines } }));
    open(&mines);
    assert_eq!(listed(&app, json!({ "in_campaign": true })), ["Otso", "Innkeeper"]);
    assert_eq!(budget(), 75);
    edit(json!({ "remove": { "id": mines } }));
    assert_eq!(listed(&app, json!({ "in_campaign": true })), ["Otso", "Innkeeper"]);
    let campaigns = app.typed::<Library>("list_library", json!({})).campaigns;
    assert_eq!(campaigns.iter().map(|it| (it.name.as_str(), it.kept)).collect::<Vec<_>>(), [("Coast", 4)]);
}

fn repeated_lines(group: &Snapshot) -> Vec<&str> {
    let mut seen = HashSet::new();
    let lines = group.characters.iter().flat_map(|sheet| &sheet.character.personality);
    lines.map(|line| &*line.entry.key).filter(|key| !seen.insert(*key)).collect()
}

#[test]
fn a_group_shares_a_pinned_trade_and_repeats_no_line_of_personality() {
    let app = App::fresh();
    let generate = |seed: &str, previous: Option<u32>| -> Shown {
        let party =
            json!({ "seed": seed, "count": 12, "townsfolk": true, "pins": { "background": "charcoal-burner" } });
        app.typed("generate_scene", json!({ "order": { "party": party }, "previous": previous }))
    };
    let change = |shown: &Shown, change: Value| {
        alter(&app, &json!({ "roll": shown.history.id }), None, json!({ "scene": change }))
    };
    let first = generate("first", None);
    let lines = first.snapshot.as_scene().lines;
    let rerolled = change(&first, json!({ "reroll": lines[1].id }));
    let locked = change(&rerolled, json!({ "lock": { "line": lines[0].id, "on": true } }));
    let next = generate("second", Some(locked.history.id));

    for (group, staying) in [(&first.snapshot, 12), (&rerolled.snapshot, 11), (&next.snapshot, 1)] {
        assert_eq!(group.characters.len(), 12);
        assert_eq!(group.characters.iter().filter(|it| first.snapshot.characters.contains(it)).count(), staying);
        for sheet in &group.characters {
            assert_eq!((&*sheet.character.background.key, sheet.character.personality.len()), ("charcoal-burner", 5));
        }
        assert_eq!(repeated_lines(group), [""; 0]);
    }
}

#[test]
fn a_kept_group_takes_any_members_and_is_found_by_them() {
    let app = App::fresh();
    let characters = vec![app.sheet("class=druid:2 seed=a"), app.sheet("townsfolk=true background=charcoal-burner")];
    let enemies = app.enemies(json!({ "species": "pichu", "level": 3, "seed": "b" }), 1);
    let group = keep(&app, Snapshot { characters, enemies, ..Snapshot::default() });
    describe(&app, &group, "Ferry", "");
    let home = rival(&app);
    let seed = sheet(&app, &home).character.seed;
    let found = |search: &str| listed(&app, json!({ "search": search }));
    alter(&app, &group, None, json!({ "scene": { "add_foes": "2 bandit" } }));
    alter(&app, &group, Some("a"), json!({ "character": [{ "type": { "field": "name", "text": "Väinö" } }] }));
    for search in ["väinö", "druid", "charcoal burner", "pichu", "pokemon", "bandit"] {
        assert_eq!(found(search), ["Ferry"], "{search}");
    }
    assert_eq!(found("paladin"), ["Sera"]);

    // One who is kept alone is the same creature in the group.
    let other = keep(&app, app.enemies(json!({ "species": "ditto", "level": 3, "seed": "c" }), 2));
    describe(&app, &other, "Gate", "");
    alter(&app, &other, None, json!({ "scene": { "add_kept": home["kept"] } }));
    assert_eq!(found("paladin"), ["Sera", "Gate"]);
    let shown = alter(&app, &other, Some(seed.as_str()), json!({ "character": [{ "edit": number("cha", 19) }] }));
    assert_eq!(shown.snapshot.characters[0].character.abilities.cha, 19);
    assert_eq!(sheet(&app, &home).character.abilities.cha, 19);
    alter(&app, &home, None, json!({ "state": { "wound": 28 } }));
    assert_eq!(bring(&app, &other, false).iter().find(|it| it.name == "Sera").unwrap().hit_points, Some(24));
    describe(&app, &home, "Kaarina", "");
    assert_eq!(found("kaarina"), ["Kaarina", "Gate"]);
}

#[test]
fn a_player_with_no_class_is_summarised_by_level() {
    let app = App::fresh();
    let id = app.call("edit_library", json!({ "add_player": { "name": "Otso", "level": 1 } }));
    let homes = [json!({ "kept": id }), add_player(&app, "Aino", 5)];
    let summaries = homes.map(|home| show(&app, &home).card.unwrap().summary);
    assert_eq!(summaries, ["Level 1", "Wizard 5"]);
    assert_eq!(summaries.map(|summary| Locale::Finnish.stored_summary(&summary)), ["Taso 1", "Wizard 5"]);
}

fn duplicate(app: &App, home: &Value) -> Value {
    json!({ "kept": app.call("edit_library", json!({ "duplicate": { "id": home["kept"] } })) })
}

/// A kept group of two Dittos and those items.
fn group_with(app: &App, homes: &[&Value]) -> Value {
    let group = keep(app, app.enemies(json!({ "species": "ditto", "level": 3, "seed": "group" }), 2));
    for home in homes {
        alter(app, &group, None, json!({ "scene": { "add_kept": home["kept"] } }));
    }
    group
}

#[test]
fn a_duplicate_is_another_creature_with_the_same_sheet() {
    let app = App::fresh();
    app.set("monsters.hit_points=rolled");
    let (sera, ogre) = (rival(&app), keep(&app, serde_json::from_value::<Snapshot>(monster(&app, "ogre")).unwrap()));
    alter(&app, &sera, None, json!({ "state": { "wound": 8 } }));
    let (twin, other_ogre) = (duplicate(&app, &sera), duplicate(&app, &ogre));
    let group = group_with(&app, &[&sera, &twin, &ogre, &other_ogre]);
    assert_eq!(show(&app, &group).snapshot.names().count(), 6);

    // Working them out again gives what it gives for their originals.
    for home in [&sera, &twin] {
        alter(&app, home, None, json!({ "character": [{ "step": 1 }] }));
    }
    let (original, mut copy) = (sheet(&app, &sera), sheet(&app, &twin));
    assert_ne!(copy.character.seed, original.character.seed);
    copy.character.seed.clone_from(&original.character.seed);
    assert_eq!(copy.character, original.character);
    assert_eq!((copy.portrait, copy.share_code), (original.portrait, original.share_code));
    let named = alter(&app, &other_ogre, None, json!({ "monster": { "name": "Mörkö" } })).snapshot;
    assert_eq!(named.monsters[0].monster.hit_points, show(&app, &ogre).snapshot.monsters[0].monster.hit_points);

    alter(&app, &twin, None, json!({ "state": { "wound": 5 } }));
    let mut wounds: Vec<_> = bring(&app, &group, false).iter().map(|it| it.state().wounds).collect();
    wounds.sort_unstable();
    assert_eq!(wounds, [0, 0, 0, 0, 8, 13]);

    // Of a group's duplicate, only the Dittos are new.
    let second = duplicate(&app, &group);
    let both = alter(&app, &group, None, json!({ "scene": { "add_kept": second["kept"] } })).snapshot;
    assert_eq!((both.enemies.len(), both.names().count()), (4, 8));
}

#[test]
fn a_fight_follows_the_members_of_a_kept_group() {
    let app = App::fresh();
    let mut members: Snapshot = serde_json::from_value(monster(&app, "ogre")).unwrap();
    members.characters.push(app.sheet("class=fighter:3 seed=a"));
    let ogre = members.monsters[0].monster.seed.clone();
    let group = keep(&app, members);
    for it in bring(&app, &group, false) {
        fight(&app, json!({ "act": { "damage": { "id": it.id, "amount": 5 } } }));
    }
    let revisions = json!([{ "edit": number("hit_points", 70) }, { "type": { "field": "name", "text": "Väinö" } }]);
    alter(&app, &group, Some("a"), json!({ "character": revisions }));
    alter(&app, &group, Some(ogre.as_str()), json!({ "monster": { "cells": { "hit_points": "90" } } }));
    let all = fight(&app, json!("show"));
    let numbers = |name: &str| all.iter().find(|it| it.name == name).map(|it| (it.hit_points, it.max_hit_points));
    assert_eq!([numbers("Väinö"), numbers("Ogre")], [Some((Some(65), Some(70))), Some((Some(85), Some(90)))]);
}

#[test]
fn a_member_that_is_kept_alone_rests_and_is_mustered_once_and_as_itself() {
    let app = App::fresh();
    let sera = rival(&app);
    let group = group_with(&app, &[&sera]);
    let edit = |edit: Value| app.call("edit_library", edit);
    let foes = keep(&app, serde_json::from_value::<Snapshot>(monster(&app, "ogre")).unwrap());
    let mustered = || -> Vec<u32> {
        app.typed::<Sides>("muster_sides", json!({ "home": foes })).party.iter().map(|it| it.state.wounds).collect()
    };
    alter(&app, &sera, None, json!({ "state": { "wound": 28 } }));
    edit(json!({ "in_party": { "id": group["kept"], "on": true } }));
    assert_eq!(mustered(), [28]);
    assert!(bring(&app, &Value::Null, true).iter().all(|it| it.ally));
    edit(json!({ "in_party": { "id": sera["kept"], "on": true } }));
    assert_eq!(mustered(), [28]);

    let both = json!([{ "id": group["kept"], "hit_dice": 1 }, { "id": sera["kept"], "hit_dice": 2, "healed": 5 }]);
    edit(json!({ "rest": { "long": false, "resting": both } }));
    assert_eq!((state(&app, &sera).wounds, state(&app, &sera).used("hit_dice")), (23, 2));
    edit(json!({ "rest": { "long": true, "resting": [{ "id": group["kept"] }] } }));
    assert_eq!(state(&app, &sera), State::default());
}
