//! Attacks, damage, dying, conditions and what is spent, by the D&D rules.

use hahmo_api::{Combatant, Fight, Guard, Repertoire, Resolution};
use hahmo_tests::*;

use crate::campaigns::{bring, keep};
use crate::fight::{
    act, add, add_monster, condition, heal, hurt, log, next, now, plan, player, preview, strike, viper, who, with,
};

const SWORD: &str = "actions.sword";

/// A brute with 100 hit points, who goes first, and a dummy with 40 and armour class 15.
fn duel() -> (App, u32, u32) {
    let app = App::fresh();
    let actions = [
        "Sword: +5 to hit; reach 5 ft; 1d8+3 slashing; two-handed 1d10+3; extra 2d6 fire when it charged",
        "Bow: +5 to hit; range 80/320 ft; 1d6 piercing",
        "Breath: 15 ft cone; DC 13 dex; 4d6 acid; half; recharge 5",
        "Glare: DC 13 wis; inflicts frightened until saved",
        "Spellcasting: casts with int; DC 14; +6 to hit; caster level 9; slots 4, 3, 1, 1; spells fireball, hold-person, bless",
    ];
    let brute = json!({
        "name": "Brute", "cr": "2", "hit_dice": "40d4", "actions": actions.join("\n"),
        "reactions": "Riposte: makes Sword", "legendary_uses": "3", "legendary_actions": "Swipe: makes Sword; costs 2",
    });
    let dummy = json!({
        "name": "Dummy", "cr": "1", "hit_dice": "16d4", "armor_class": "15", "dex": "10",
        "resistances": "fire", "vulnerabilities": "cold", "immunities": "poison",
    });
    app.add("monster", brute);
    app.add("monster", dummy);
    let (brute, dummy) = (add_monster(&app, "brute", 20), add_monster(&app, "dummy", 10));
    (app, brute, dummy)
}

fn at(target: u32) -> Value {
    json!({ "target": target })
}

fn unharmed(target: u32) -> Value {
    json!({ "target": target, "share": "none" })
}

fn dice_sum(it: &Resolution) -> u32 {
    it.faces.iter().sum()
}

fn answer(app: &App, success: bool) -> Fight {
    act(app, json!({ "answer": { "prompt": now(app).prompts[0].id, "success": success } }))
}

fn held(app: &App, id: u32) -> String {
    who(app, id).conditions.join(" ")
}

fn saves(it: &Combatant) -> (u8, u8) {
    it.death_saves.map(|saves| (saves.successes, saves.failures)).unwrap()
}

fn death_save(app: &App, id: u32, face: u32) -> Combatant {
    act(app, json!({ "death_save": { "id": id, "face": face } })).find(id).unwrap().clone()
}

#[test]
fn damage_is_halved_for_a_save_and_then_for_resistance() {
    let (app, brute, dummy) = duel();
    let area =
        |amount: &str, aims: Value| json!({ "amount": amount, "save": { "ability": "dex", "dc": 15 }, "aims": aims });
    for (amount, face, taken, guard) in [
        ("29 fire", 15, 7, Some(Guard::Resistant)),
        ("29 fire", 14, 14, Some(Guard::Resistant)),
        ("29 acid", 15, 14, None),
        ("29 cold", 15, 28, Some(Guard::Vulnerable)),
        ("29 cold", 14, 58, Some(Guard::Vulnerable)),
        ("29 poison", 14, 0, Some(Guard::Immune)),
    ] {
        let blow = preview(&app, area(amount, json!([{ "target": dummy, "face": face }]))).blows.remove(0);
        assert_eq!((blow.amount, blow.guards.first().map(|it| it.0)), (taken, guard), "{amount}, {face}");
    }
    strike(&app, area("29 fire", json!([{ "target": dummy, "saved": true }, { "target": brute, "saved": false }])));
    assert_eq!([dummy, brute].map(|id| who(&app, id).hit_points), [Some(33), Some(71)]);

    // All share one roll.
    let rolled = strike(
        &app,
        area("3d6+1", json!([{ "target": dummy, "share": "half" }, { "target": brute, "share": "full" }])),
    );
    let total = dice_sum(&rolled) + 1;
    assert_eq!((rolled.faces.len(), rolled.blows[0].amount, rolled.blows[1].amount), (3, total / 2, total));
}

#[test]
fn a_resistance_to_nonmagical_attacks_holds_however_it_is_spelt() {
    let (app, brute, _) = duel();
    for (name, resistances) in [
        ("Mist Hound", "Bludgeoning, Piercing, and Slashing from Nonmagical Attacks"),
        ("Fen Hound", "slashing from non-magical attacks"),
    ] {
        app.add("monster", json!({ "name": name, "cr": "1", "armor_class": "10", "resistances": resistances }));
        let hound = add_monster(&app, name, 5);
        let blow = preview(&app, plan(brute, SWORD, json!({ "target": hound, "face": 15 }))).blows.remove(0);
        assert_eq!(blow.guards.first().map(|it| it.0), Some(Guard::Resistant), "{resistances}");
    }
}

#[test]
fn temporary_hit_points_go_first_never_stack_and_are_not_healed() {
    let (app, _, dummy) = duel();
    let points = |it: Combatant| (it.temporary_hit_points, it.hit_points.unwrap());
    let shield = |amount: u32| {
        act(&app, json!({ "temporary": { "id": dummy, "amount": amount } }));
        points(who(&app, dummy))
    };
    assert_eq!([shield(3), shield(5), shield(4)], [(3, 40), (5, 40), (5, 40)]);
    assert_eq!(points(hurt(&app, dummy, 14)), (0, 31));
    shield(5);
    assert_eq!([hurt(&app, dummy, 3), heal(&app, dummy, 20)].map(points), [(2, 31), (2, 40)]);
}

#[test]
fn an_attack_hits_on_the_armour_class_and_a_critical_doubles_only_the_dice() {
    let (app, brute, dummy) = duel();
    let swing = |face: u32| plan(brute, SWORD, json!({ "target": dummy, "face": face }));
    let lands = |face: u32| preview(&app, swing(face)).blows[0].lands();
    assert_eq!([9, 10].map(lands), [false, true]);
    let (plain, critical) = (preview(&app, swing(19)), strike(&app, swing(20)));
    assert_eq!((plain.faces.len(), plain.blows[0].amount, plain.blows[0].critical), (1, dice_sum(&plain) + 3, false));
    assert_eq!((critical.faces.len(), critical.blows[0].amount), (2, dice_sum(&critical) + 3));
    assert_eq!(who(&app, dummy).hit_points, Some(37 - dice_sum(&critical) as i32));

    for (armor_class, expected) in [(2, [false, true, true, true]), (30, [false, false, false, true])] {
        act(&app, json!({ "correct": { "id": dummy, "correction": { "armor_class": armor_class } } }));
        assert_eq!([1, 2, 19, 20].map(lands), expected);
    }
    assert_eq!(&*app.refusal("preview_plan", json!({ "plan": swing(21) })).code, "bad-face");
}

#[test]
fn advantage_takes_the_higher_die_and_cancels_with_disadvantage() {
    let (app, brute, dummy) = duel();
    let dice =
        |plan: Value| preview(&app, plan).blows[0].attack.as_ref().map(|it| (it.face.unwrap(), it.dropped)).unwrap();
    let (sword, bow) = (plan(brute, SWORD, at(dummy)), plan(brute, "actions.bow", at(dummy)));
    let even = dice(sword.clone());
    let [up, down] = ["advantage", "disadvantage"].map(|edge| dice(with(sword.clone(), "edge", json!(edge))));
    assert!(even.1.is_none() && up.0 >= down.0 && [up.0, down.0].contains(&even.0));
    assert_eq!((up.1, down.1), (Some(down.0), Some(up.0)));

    condition(&app, dummy, "prone", true);
    assert_eq!([dice(sword.clone()), dice(bow)], [up, down]);
    // Two of one do not outweigh one of the other.
    condition(&app, dummy, "restrained", true);
    condition(&app, brute, "poisoned", true);
    assert_eq!(dice(sword), even);
}

#[test]
fn a_rider_adds_damage_of_its_own_type() {
    let (app, brute, dummy) = duel();
    let swing = plan(brute, SWORD, json!({ "target": dummy, "face": 15 }));
    let it = strike(&app, with(swing, "riders", json!(["two-handed", "extra.1"])));
    assert_eq!((it.dice.as_str(), it.faces.len()), ("1d10+3 slashing + 2d6 fire", 3));
    assert_eq!(it.blows[0].amount, it.faces[0] + 3 + (it.faces[1] + it.faces[2]) / 2);
}

#[test]
fn a_rider_with_no_use_left_is_unpaid() {
    let (app, _, dummy) = duel();
    let hero = add(&app, viper(&app));
    let actions = app.typed::<Repertoire>("repertoire", json!({ "id": hero })).actions;
    let weapon = actions.iter().find(|it| it.riders.iter().any(|rider| rider.key == "toxin")).unwrap();
    let stab = plan(hero, &weapon.key, json!({ "target": dummy, "face": 19, "share": "none" }));
    let poisoned = with(stab.clone(), "riders", json!(["toxin"]));
    assert_eq!([(); 2].map(|()| strike(&app, poisoned.clone()).is_paid), [true, false]);
    assert!(preview(&app, stab).is_paid);
}

#[test]
fn a_spell_spends_the_chosen_slot_or_the_lowest_that_is_left() {
    let (app, brute, dummy) = duel();
    let fireball = plan(brute, "spell.fireball", unharmed(dummy));
    let cast = |plan: Value| {
        let it = strike(&app, plan);
        format!("{} {} {}", it.slot.unwrap(), it.dice, it.is_paid)
    };
    assert_eq!(cast(with(fireball.clone(), "slot", json!("slot.4"))), "slot.4 9d6 fire true");
    app.call("fight", json!("undo"));
    let casts = [(); 3].map(|()| cast(fireball.clone()));
    assert_eq!(casts, ["slot.3 8d6 fire true", "slot.4 9d6 fire true", "slot.3 8d6 fire false"]);
    assert_eq!(json!(who(&app, brute).spent), json!({ "slot.3": 1, "slot.4": 1 }));
    let too_low = json!({ "act": { "strike": with(fireball, "slot", json!("slot.2")) } });
    assert_eq!(&*app.refusal("fight", too_low).code, "unknown-supply");
}

#[test]
fn a_paladin_smites_only_on_a_hit_and_heals_from_a_pool() {
    let (app, brute, dummy) = duel();
    let paladin = add(&app, json!({ "characters": [app.sheet("race=human class=paladin:5")] }));
    let actions = app.typed::<Repertoire>("repertoire", json!({ "id": paladin })).actions;
    let weapon = actions.iter().find(|it| it.riders.iter().any(|rider| rider.key == "divine-smite-damage")).unwrap();
    let smite = |face: u32, slot: &str| {
        let swing = plan(paladin, &weapon.key, json!({ "target": brute, "face": face }));
        strike(&app, with(with(swing, "riders", json!(["divine-smite-damage"])), "slot", json!(slot))).dice
    };
    assert!(smite(1, "slot.1").ends_with("+ 2d8 radiant"));
    assert!(smite(19, "slot.2").ends_with("+ 3d8 radiant"));
    assert_eq!(json!(who(&app, paladin).spent), json!({ "slot.2": 1 }));

    hurt(&app, dummy, 30);
    let touch = |amount: &str| with(plan(paladin, "pool.lay-on-hands", at(dummy)), "amount", json!(amount));
    assert_eq!(&*app.refusal("fight", json!({ "act": { "strike": touch("") } })).code, "amount-needed");
    strike(&app, touch("18"));
    assert_eq!((who(&app, dummy).hit_points, who(&app, paladin).used("lay-on-hands")), (Some(28), 18));
    assert_eq!(["7", "8"].map(|amount| preview(&app, touch(amount)).is_paid), [true, false]);
}

#[test]
fn a_use_heals_or_shields_its_user_as_its_row_says() {
    let app = App::fresh();
    let fighter = add(&app, json!({ "characters": [app.sheet("race=human class=fighter:5")] }));
    let actions = app.typed::<Repertoire>("repertoire", json!({ "id": fighter })).actions;
    let card = actions.iter().find(|it| it.key == "use.second-wind").unwrap();
    assert_eq!(json!([card.dice, card.takes, card.aiming]), json!(["1d10+5", "bonus", "own"]));
    hurt(&app, fighter, 16);
    let before = who(&app, fighter).hit_points.unwrap();
    let breather = plan(fighter, &card.key, at(fighter));
    let healed = dice_sum(&strike(&app, breather.clone())) as i32 + 5;
    assert_eq!(who(&app, fighter).hit_points, Some(before + healed));
    assert!(!preview(&app, breather).is_paid);

    let orc = add(&app, json!({ "characters": [app.sheet("preset=book2024 race=orc class=wizard:5")] }));
    strike(&app, plan(orc, "use.adrenaline-rush", at(orc)));
    assert_eq!((who(&app, orc).temporary_hit_points, who(&app, orc).used("adrenaline-rush")), (3, 1));
}

#[test]
fn a_magic_weapon_is_magical_in_the_off_hand_too() {
    let app = App::fresh();
    let (plain, wolf) = (app.sheet("race=human class=rogue:1 seed=blades"), add_monster(&app, "werewolf-hybrid", 10));
    let enchant = |sheet, item: &hahmo_api::Item| {
        let edit = json!({ "edit": { "plus": { "item": item.entry.key, "bonus": 1 } } });
        if item.kind == hahmo_api::ItemKind::Weapon { app.revise(&sheet, edit) } else { sheet }
    };
    let magic = plain.character.items.iter().fold(plain.clone(), enchant);
    for (sheet, taken) in [(plain, 0), (magic, 4)] {
        let rogue = add(&app, json!({ "characters": [sheet] }));
        let actions = app.typed::<Repertoire>("repertoire", json!({ "id": rogue })).actions;
        let off_hand = actions.iter().find(|it| it.key.starts_with("bonus.") && it.to_hit.is_some()).unwrap();
        let stab = with(plan(rogue, &off_hand.key, json!({ "target": wolf, "face": 19 })), "amount", json!("4"));
        assert_eq!(preview(&app, stab).blows[0].amount, taken);
    }
}

#[test]
fn a_metal_that_a_resistance_excepts_gets_through() {
    let app = App::fresh();
    let blades = ["Dagger", "Silvered Dagger", "Adamantine Dagger"];
    let actions = blades.map(|name| format!("{name}: +5 to hit; reach 5 ft; 1d4 piercing"));
    app.add("monster", json!({ "name": "Hunter", "actions": actions.join("\n") }));
    let resistances = "piercing from nonmagical attacks not made with adamantine weapons";
    app.add("monster", json!({ "name": "Statue", "resistances": resistances }));
    let hunter = add_monster(&app, "hunter", 20);
    for (target, taken) in [("werewolf-hybrid", [0, 4, 0]), ("statue", [2, 2, 4]), ("specter", [2, 2, 2])] {
        let target = add_monster(&app, target, 10);
        let stab = |name: &str| {
            let key = format!("actions.{}", hahmo_api::names::slug(name));
            preview(&app, with(plan(hunter, &key, json!({ "target": target, "face": 19 })), "amount", json!("4")))
        };
        assert_eq!(blades.map(|name| stab(name).blows[0].amount), taken);
    }
}

#[test]
fn each_hit_tests_concentration_and_losing_it_ends_the_spell() {
    let (app, brute, dummy) = duel();
    let hold = || {
        strike(&app, plan(brute, "spell.hold-person", json!({ "target": dummy, "saved": false })));
        assert_eq!([held(&app, brute), held(&app, dummy)], ["concentrating", "paralyzed"]);
    };
    hold();
    act(&app, json!({ "temporary": { "id": brute, "amount": 20 } }));
    hurt(&app, brute, 29);
    hurt(&app, brute, 3);
    let due: Vec<_> = now(&app).prompts.iter().map(|it| it.save).collect();
    assert_eq!(json!(due), json!([{ "ability": "con", "dc": 14 }, { "ability": "con", "dc": 10 }]));
    answer(&app, true);
    assert_eq!(held(&app, dummy), "paralyzed");
    assert!(answer(&app, false).prompts.is_empty());
    assert_eq!([held(&app, brute), held(&app, dummy)], ["", ""]);

    for (ending, left) in [
        (json!({ "strike": plan(brute, "spell.bless", at(brute)) }), "concentrating"),
        (json!({ "condition": { "id": brute, "name": "stunned", "on": true } }), "stunned"),
        (json!({ "damage": { "id": brute, "amount": 100 } }), ""),
    ] {
        hold();
        assert!(act(&app, ending).prompts.is_empty());
        assert_eq!([held(&app, brute), held(&app, dummy)], [left, ""]);
        app.call("fight", json!("undo"));
    }
    act(&app, json!({ "remove": { "id": brute } }));
    assert_eq!(held(&app, dummy), "");
}

#[test]
fn death_saves_count_to_three() {
    let (app, brute, _) = duel();
    let aino = player(&app, "Aino", 15, Some(30));
    let fall = || {
        assert_eq!(saves(&heal(&app, aino, 30)), (0, 0));
        assert!(hurt(&app, aino, 30).is_dying());
    };
    fall();
    assert_eq!([next(&app).turn, next(&app).turn], [Some(brute), Some(aino)]);
    assert_eq!([10, 9].map(|face| saves(&death_save(&app, aino, face))), [(1, 0), (1, 1)]);
    assert!(death_save(&app, aino, 1).is_dead());
    assert_eq!(&*app.refusal("fight", json!({ "act": { "death_save": { "id": aino } } })).code, "not-dying");

    fall();
    assert_eq!(saves(&death_save(&app, aino, 1)), (0, 2));
    let risen = death_save(&app, aino, 20);
    assert_eq!((risen.hit_points, saves(&risen)), (Some(1), (0, 0)));

    fall();
    strike(&app, plan(brute, SWORD, json!({ "target": aino, "face": 20 })));
    assert_eq!(saves(&who(&app, aino)), (0, 2));
    assert_eq!(saves(&heal(&app, aino, 1)), (0, 0));

    fall();
    let [.., stable] = [10, 15, 19].map(|face| death_save(&app, aino, face));
    assert!(stable.is_out() && !stable.is_dead());
    assert!((0..4).all(|_| next(&app).turn != Some(aino)));
    assert_eq!(saves(&hurt(&app, aino, 1)), (0, 1));
}

#[test]
fn a_kept_character_is_dying_where_a_foe_is_out() {
    let app = App::fresh();
    let sheet = app.sheet("class=fighter:3");
    let kept = bring(&app, &keep(&app, sheet.clone()), false)[0].id;
    let foe = add(&app, json!({ "characters": [sheet] }));
    let [kept, foe] = [kept, foe].map(|id| hurt(&app, id, sheet.character.hit_points.unsigned_abs()));
    assert!(kept.is_dying() && foe.is_out());
    assert_eq!([next(&app), next(&app)].map(|it| (it.round, it.turn)), [(1, Some(kept.id)), (2, Some(kept.id))]);
}

#[test]
fn damage_left_over_that_reaches_the_maximum_kills_for_good() {
    let app = App::fresh();
    let [aino, eero] = ["Aino", "Eero"].map(|name| player(&app, name, 10, Some(12)));
    assert_eq!([aino, eero].map(|id| hurt(&app, id, 6).hit_points), [Some(6); 2]);
    assert!(hurt(&app, aino, 18).is_dead() && hurt(&app, eero, 17).is_dying());

    for _ in 0..3 {
        death_save(&app, eero, 10);
    }
    assert!(hurt(&app, eero, 12).is_dead());
    assert!(hurt(&app, eero, 1).is_dead());
}

#[test]
fn without_a_maximum_damage_is_counted_upward() {
    let app = App::fresh();
    let aino = player(&app, "Aino", 10, None);
    let counted = [hurt(&app, aino, 400), hurt(&app, aino, 12), heal(&app, aino, 405)];
    assert_eq!(counted.map(|it| (it.damage_taken, it.is_down())), [(400, false), (412, false), (7, false)]);
    act(&app, json!({ "correct": { "id": aino, "correction": { "max_hit_points": 20 } } }));
    assert_eq!((who(&app, aino).hit_points, who(&app, aino).damage_taken), (Some(13), 0));
}

#[test]
fn conditions_end_by_rounds_by_turns_or_when_removed() {
    let (app, brute, dummy) = duel();
    next(&app);
    for (name, until, clock) in [
        ("lasting", json!(null), None),
        ("two-rounds", json!({ "rounds": 2 }), None),
        ("own-start", json!("turn_starts"), None),
        ("own-end", json!("turn_ends"), None),
        ("brute-start", json!("turn_starts"), Some(brute)),
        ("brute-end", json!("turn_ends"), Some(brute)),
    ] {
        act(&app, json!({ "condition": { "id": dummy, "name": name, "on": true, "until": until, "clock": clock } }));
    }
    let after = |step: &str| {
        act(&app, json!(step));
        held(&app, dummy)
    };
    assert_eq!(after("next"), "lasting two-rounds own-end brute-start brute-end");
    // Going back a turn and on again repeats nothing.
    assert_eq!(["next", "previous", "next"].map(after), ["lasting two-rounds brute-end"; 3]);
    assert_eq!(["next", "next"].map(after), ["lasting two-rounds", "lasting"]);
    assert!(condition(&app, dummy, "lasting", false).conditions.is_empty());
}

#[test]
fn a_condition_runs_out_although_its_source_has_fallen() {
    let (app, brute, dummy) = duel();
    next(&app);
    act(&app, json!({ "condition": { "id": dummy, "name": "blinded", "on": true, "until": { "rounds": 2 } } }));
    hurt(&app, brute, 100);
    let turns = [(); 3].map(|()| next(&app)).map(|it| (it.round, it.find(dummy).unwrap().conditions.len()));
    assert_eq!(turns, [(1, 1), (2, 1), (3, 0)]);
}

#[test]
fn a_save_at_the_end_of_the_bearers_turn_ends_a_condition() {
    let (app, brute, dummy) = duel();
    next(&app);
    for (saved, left) in [(true, ""), (false, "frightened")] {
        strike(&app, plan(brute, "actions.glare", json!({ "target": dummy, "saved": saved })));
        assert_eq!(held(&app, dummy), left);
    }
    for (success, left) in [(false, "frightened"), (true, "")] {
        assert!(next(&app).prompts.is_empty());
        let due = next(&app).prompts;
        assert_eq!((due.len(), due[0].combatant, due[0].save.dc), (1, dummy, 13));
        answer(&app, success);
        assert_eq!(held(&app, dummy), left);
    }
}

#[test]
fn a_side_is_surprised_until_its_first_turns_end() {
    let (app, brute, dummy) = duel();
    let aino = player(&app, "Aino", 15, None);
    let surprised = |fight: Fight| [brute, aino, dummy].map(|id| fight.find(id).unwrap().conditions == ["surprised"]);
    assert_eq!(surprised(act(&app, json!({ "surprise": { "allies": true } }))), [false, true, false]);
    assert_eq!(surprised(act(&app, json!({ "surprise": { "allies": false } }))), [true, false, true]);
    let turns = [(); 4].map(|()| surprised(next(&app)));
    assert_eq!(turns, [[true, false, true], [false, false, true], [false, false, true], [false; 3]]);
}

#[test]
fn the_reaction_and_legendary_actions_return_at_the_start_of_the_turn() {
    let (app, brute, dummy) = duel();
    next(&app);
    let is_paid = |action: &str| preview(&app, plan(brute, action, at(dummy))).is_paid;
    let actions = ["reactions.riposte", "legendary_actions.swipe"];
    for action in actions {
        assert!(strike(&app, plan(brute, action, unharmed(dummy))).is_paid);
    }
    assert_eq!(json!(next(&app).find(brute).unwrap().spent), json!({ "turn.legendary": 2, "turn.reaction": 1 }));
    assert_eq!(actions.map(is_paid), [false; 2]);
    assert!(next(&app).find(brute).unwrap().spent.is_empty());
    assert_eq!(actions.map(is_paid), [true; 2]);
}

#[test]
fn a_recharge_is_rolled_at_the_start_of_the_turn() {
    let (app, brute, dummy) = duel();
    next(&app);
    let mut seen = [false; 2];
    // The table's dice have no seed.
    for _ in 0..200 {
        strike(&app, plan(brute, "actions.breath", unharmed(dummy)));
        assert_eq!(next(&app).find(brute).unwrap().used("breath"), 1);
        let said = app.call("fight", json!({ "act": "next" }))["said"].clone();
        let is_back = said[0]["args"]["face"].as_u64().unwrap() >= 5;
        assert_eq!(who(&app, brute).used("breath"), u32::from(!is_back));
        seen[usize::from(is_back)] = true;
        if seen == [true; 2] {
            break;
        }
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn the_log_says_who_rolled_what() {
    let (app, brute, dummy) = duel();
    let swing = |face: u32| with(plan(brute, SWORD, json!({ "target": dummy, "face": face })), "amount", json!("40"));
    next(&app);
    strike(&app, swing(9));
    strike(&app, swing(12));
    let miss = "1: Brute uses Sword. Misses Dummy: 9 + 5 = 14 against 15.";
    let hit = "1: Brute uses Sword. Hits Dummy: 12 + 5 = 17 against 15. Dummy takes 40. Dummy falls.";
    let app = app.restart();
    assert_eq!(log(&app)[..2], [hit, miss]);
    app.call("fight", json!("undo"));
    assert_eq!(log(&app)[0], miss);
    act(&app, json!("clear"));
    assert!(log(&app).is_empty());
}

#[test]
fn the_dcs_of_death_saves_and_concentration_are_settings() {
    let (app, brute, _) = duel();
    app.set("fight.death_save_dc=15");
    app.set("fight.concentration_dc=12");
    let aino = player(&app, "Aino", 15, Some(30));
    hurt(&app, aino, 30);
    assert_eq!([14, 15].map(|face| saves(&death_save(&app, aino, face))), [(0, 1), (1, 1)]);
    strike(&app, plan(brute, "spell.bless", at(brute)));
    hurt(&app, brute, 3);
    assert_eq!(now(&app).prompts[0].save.dc, 12);
}

#[test]
fn under_the_2024_rules_the_surprised_roll_initiative_with_disadvantage() {
    let app = App::fresh();
    app.set("edition=2024");
    let order = json!({ "encounter": { "party": "5", "with": ["ogre:20"] } });
    let home = json!({ "roll": app.call("generate_scene", json!({ "order": order }))["history"]["id"] });
    app.call("fight", json!({ "bring": { "home": home, "with_party": false } }));
    let rolls = (0..20).flat_map(|_| act(&app, json!({ "surprise": { "allies": false } })).combatants);
    let faces: Vec<_> = rolls.map(|it| it.initiative.unwrap() - it.initiative_bonus.unwrap()).collect();
    let mean = f64::from(faces.iter().sum::<i32>()) / faces.len() as f64;
    // The lower of two d20 has the mean 7.175, and this allows six standard errors.
    assert!((mean - 7.175).abs() < 1.4, "{mean}");
}

#[test]
fn a_real_die_needs_no_face_and_passing_conditions_end_with_the_fight() {
    let (app, ..) = duel();
    let aino = player(&app, "Aino", 15, Some(30));
    app.set("fight.death_save_dc=20");
    hurt(&app, aino, 30);
    for success in [true, false] {
        act(&app, json!({ "death_save": { "id": aino, "success": success } }));
    }
    assert_eq!(saves(&who(&app, aino)), (1, 1));
    heal(&app, aino, 5);
    for name in ["prone", "poisoned"] {
        act(&app, json!({ "condition": { "id": aino, "name": name, "on": true } }));
    }
    act(&app, json!({ "end": { "escaped": [] } }));
    assert_eq!(held(&app, aino), "poisoned");
}
