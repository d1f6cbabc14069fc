//! A sheet can be played as it is printed: each line has all that bears on it, and the choices fit each other.

use hahmo_api::*;
use hahmo_tests::*;

fn has(it: &Character, key: &str) -> bool {
    let features = it.features.iter().map(|feature| &feature.entry);
    let (spells, items) = (it.spells.iter().map(|it| &it.entry), it.items.iter().map(|it| &it.entry));
    features.chain(&it.racials).chain(&it.feats).chain(spells).chain(items).any(|entry| *entry.key == *key)
}

fn action<'a>(it: &'a Character, key: &str) -> Option<&'a Action> {
    it.actions().find(|action| action.entry.key.starts_with(key))
}

fn spell<'a>(it: &'a Character, key: &str) -> Option<&'a Spell> {
    it.spells.iter().find(|spell| *spell.entry.key == *key)
}

fn rider<'a>(action: &'a Action, name: &str) -> Option<&'a str> {
    action.riders.iter().find(|rider| *rider.name == *name).map(|rider| &*rider.damage)
}

fn levels_in(it: &Character, class: &str) -> u8 {
    it.classes.iter().find(|own| *own.entry.key == *class).map_or(0, |own| own.level)
}

/// `check` says whether its case came up, which it must do a few times.
#[track_caller]
fn whenever(all: &[Character], check: impl Fn(&Character) -> Option<bool>) {
    let cases: Vec<_> = all.iter().filter_map(|it| Some((check(it)?, it))).collect();
    assert!(cases.len() >= 2, "the case came up {} times", cases.len());
    let wrong: Vec<_> =
        cases.iter().filter(|(holds, _)| !holds).map(|(_, it)| (&it.seed, it.level, &it.race.key)).collect();
    assert!(
        wrong.is_empty(),
        "{} of {} are wrong, such as {:?}",
        wrong.len(),
        cases.len(),
        &wrong[..wrong.len().min(4)]
    );
}

fn many(app: &App) -> Vec<Character> {
    ["preset=book level=1-20", "level=1-20"].iter().flat_map(|pairs| app.characters(pairs, 1500)).collect()
}

/// The keys of the items that have all the tags.
fn tagged(app: &App, tags: &[&str]) -> Vec<String> {
    let has_all = |row: &Value| tags.iter().all(|tag| items(&row["tags"]).contains(&json!(tag)));
    app.rows("item").iter().filter(|row| has_all(row)).map(|row| text(&row["key"]).to_owned()).collect()
}

fn carried(it: &Character, keys: &[String]) -> u32 {
    it.items.iter().filter(|item| keys.iter().any(|key| **key == *item.entry.key)).map(|item| item.count).sum()
}

fn holds_shield(it: &Character) -> bool {
    it.items.iter().any(|item| item.equipped && item.kind == ItemKind::Shield)
}

#[test]
fn a_caster_has_spells_of_every_level_that_it_has_slots_for() {
    whenever(&many(&App::fresh()), |it| {
        let levels = (1..).zip(it.spell_slots).filter(|(_, count)| *count > 0).map(|(level, _)| level);
        let pact = (1..).zip(it.pact_slots).filter(|(_, count)| *count > 0).map(|(level, _)| level);
        let is_ready = |level| it.spells.iter().any(|spell| spell.level == level && spell.mode != SpellMode::Book);
        (it.classes.len() == 1).then(|| levels.chain(pact).all(is_ready))
    });
}

#[test]
fn every_attack_has_its_line() {
    let app = App::fresh();
    let (all, light) = (many(&app), tagged(&app, &["light", "melee"]));
    whenever(&all, |it| {
        has(it, "pact-of-the-blade").then(|| action(it, "pact-weapon").is_some_and(|it| it.reach != "".into()))
    });
    whenever(&all, |it| {
        Some(
            action(it, "off-hand").or(action(it, "trained-off")).is_some()
                == (carried(it, &light) > 1 && !holds_shield(it)),
        )
    });
    whenever(&all, |it| {
        let line = action(it, "off-hand").filter(|_| it.feats.is_empty() && it.modifiers.str >= 0)?;
        Some(line.cost == Cost::Bonus && line.per_action == 1 && !line.effect.damage.contains('+'))
    });
    whenever(&all, |it| {
        let least = it.modifiers[spell(it, "shillelagh")?.ability] + it.proficiency_bonus;
        let fits = |line: &Action| line.effect.to_hit >= Some(least) || levels_in(it, "druid") == 0;
        Some(action(it, "shillelagh").is_some_and(|line| fits(line) && !line.effect.damage.starts_with("1d6")))
    });
    whenever(&all, |it| {
        let dc = Some(8 + it.proficiency_bonus + it.modifiers.con);
        let is_whole = |it: &Action| {
            it.effect.dc == dc && !it.effect.area.is_empty() && !it.effect.damage_type.is_empty() && it.uses.is_some()
        };
        has(it, "breath-weapon").then(|| action(it, "breath-").is_some_and(is_whole))
    });
}

#[test]
fn riders_stand_on_the_attacks_that_they_add_to() {
    let all = many(&App::fresh());
    whenever(&all, |it| {
        Some(
            rider(action(it, "javelin")?, "Improved Divine Smite") == (levels_in(it, "paladin") >= 11).then_some("1d8"),
        )
    });
    whenever(&all, |it| {
        let dice = format!("{}d6", levels_in(it, "rogue").div_ceil(2));
        has(it, "sneak-attack").then_some(rider(action(it, "dagger")?, "Sneak Attack") == Some(&dice))
    });
    whenever(&all, |it| has(it, "sneak-attack").then_some(rider(action(it, "club")?, "Sneak Attack").is_none()));
    whenever(&all, |it| {
        let bonus = ["2", "3", "4"][usize::from(it.level >= 9) + usize::from(it.level >= 16)];
        (levels_in(it, "barbarian") == it.level).then_some(rider(action(it, "javelin")?, "Rage") == Some(bonus))
    });
    whenever(&all, |it| {
        has(it, "divine-strike").then(|| it.attacks.iter().any(|line| rider(line, "Divine Strike").is_some()))
    });
    whenever(&all, |it| Some(it.actions().all(|line| !line.spell || line.riders.is_empty())));
    whenever(&all, |it| {
        Some(action(it, "longsword")?.two_handed.as_ref().is_some_and(|it| it.starts_with("1d10")) != holds_shield(it))
    });
    whenever(&all, |it| action(it, "javelin").map(|line| (&*line.reach, &*line.range) == ("5 ft", "30/120 ft")));
}

#[test]
fn disadvantage_is_shown_and_avoided() {
    let app = App::fresh();
    let (all, noisy, heavy) = (many(&app), tagged(&app, &["noisy"]), tagged(&app, &["heavy", "martial"]));
    let is_noisy =
        |it: &Character| it.items.iter().any(|item| item.equipped && noisy.contains(&item.entry.key.to_string()));
    whenever(&all, |it| {
        // Magic can silence armour.
        it.items
            .iter()
            .all(|item| item.magic.is_none())
            .then(|| it.skills.iter().all(|skill| skill.disadvantage == (&*skill.key == "stealth" && is_noisy(it))))
    });
    let is_sneak = |it: &Character| it.skills.iter().any(|skill| &*skill.key == "stealth" && skill.rank.is_trained());
    whenever(&all, |it| {
        (is_sneak(it) && it.modifiers.dex >= 2 && levels_in(it, "ranger") == it.level).then(|| !is_noisy(it))
    });
    whenever(&all, |it| {
        (it.size == Size::Small).then(|| carried(it, &heavy) == 0 && it.attacks.iter().all(|line| !line.disadvantage))
    });

    let wild: Vec<_> = app.characters("preset=wild race=gnome class=ranger", 20).collect();
    whenever(&wild, |it| Some(action(it, "longbow")?.disadvantage));
}

#[test]
fn extra_attacks_count_only_where_they_apply() {
    let all = many(&App::fresh());
    whenever(&all, |it| (it.attacks_per_action > 1).then_some(action(it, "crossbow")?.per_action == 1));
    whenever(&all, |it| (it.attacks_per_action > 1).then_some(action(it, "eldritch-blast")?.per_action == 1));
    whenever(&all, |it| has(it, "extra-attack").then_some(action(it, "javelin")?.per_action > 1));
    whenever(&all, |it| {
        let counts = [action(it, "pact-weapon")?, action(it, "dagger")?].map(|line| line.per_action);
        (has(it, "thirsting-blade") && !has(it, "extra-attack")).then_some(counts == [2, 1])
    });
}

#[test]
fn spells_have_this_casters_numbers_and_costs() {
    let app = App::fresh();
    let all = many(&app);
    whenever(&all, |it| {
        let rebuke = spell(it, "hellish-rebuke").filter(|spell| spell.mode == SpellMode::Innate)?;
        Some(
            rebuke.effect.damage.starts_with("3d10")
                && rebuke.entry.description.contains("3d10")
                && rebuke.cost == Some(SpellCost::Use),
        )
    });
    whenever(&all, |it| Some((&*action(it, "eldritch-blast")?.range == "300 ft") == has(it, "eldritch-spear")));
    whenever(&all, |it| {
        let cure = spell(it, "cure-wounds").filter(|spell| spell.cast_at.is_none())?;
        let bonus = it.modifiers[cure.ability] + 3;
        (has(it, "disciple-of-life") && bonus > 0)
            .then(|| cure.healing == format!("1d8+{bonus}") && cure.entry.description.contains(&cure.healing))
    });
    whenever(&all, |it| {
        let is_ready = |spell: &&Spell| {
            spell.class.is_some() && spell.level > 0 && matches!(spell.mode, SpellMode::Prepared | SpellMode::Innate)
        };
        (has(it, "spell-mastery") && it.classes.len() == 1)
            .then(|| it.spells.iter().filter(is_ready).count() as i32 == it.modifiers.int + i32::from(it.level))
    });
    whenever(&all, |it| {
        has(it, "mire-the-mind").then_some(
            spell(it, "slow").filter(|spell| spell.class.is_some() && it.resource("slow").is_some())?.cost
                == Some(SpellCost::SlotAndUse),
        )
    });
    whenever(&all, |it| {
        let dc_of = |spell: &Spell| {
            it.spellcasting.iter().find(|casting| casting.ability == spell.ability).map(|it| it.save_dc)
        };
        it.has_several_dcs()
            .then(|| it.spells.iter().all(|spell| spell.effect.save.is_none() || spell.effect.dc == dc_of(spell)))
    });
    let both: Vec<_> = app.characters("preset=book class=sorcerer:1,wizard:10 feats.chance=0", 60).collect();
    for (class, is_empowered) in [("wizard", true), ("sorcerer", false)] {
        whenever(&both, |it| {
            let bolt = spell(it, "fire-bolt").filter(|spell| spell.class.as_deref() == Some(class))?;
            Some(bolt.effect.damage.contains('+') == is_empowered)
        });
    }
}

#[test]
fn gear_fits_the_options() {
    let app = App::fresh();
    let all: Vec<_> = many(&app).into_iter().chain(app.characters("preset=wild level=1-20", 1000)).collect();
    whenever(&all, |it| (levels_in(it, "wizard") > 0).then(|| has(it, "spellbook")));
    let needs: [(&str, &[&str], u32); 4] = [
        ("style-archery", &["ammunition", "ranged"], 1),
        ("style-dueling", &["one-handed"], 1),
        ("style-protection", &["one-handed"], 1),
        ("style-two-weapon-fighting", &["light", "melee"], 2),
    ];
    for (style, tags, count) in needs {
        let keys = tagged(&app, tags);
        whenever(&all, |it| has(it, style).then(|| carried(it, &keys) >= count));
    }
    let both_hands = [tagged(&app, &["two-handed", "melee"]), tagged(&app, &["versatile"])].concat();
    whenever(&all, |it| has(it, "style-great-weapon-fighting").then(|| carried(it, &both_hands) > 0));
    whenever(&all, |it| has(it, "style-protection").then(|| it.items.iter().any(|item| item.kind == ItemKind::Shield)));
}

#[test]
fn the_person_agrees_with_the_sheet_unless_wild() {
    let app = App::fresh();
    let (all, wild) = (many(&app), app.characters("preset=wild level=1-20", 1500).collect::<Vec<_>>());
    let tools: Vec<_> = app.rows("proficiency").into_iter().filter(|row| row["group"].is_string()).collect();
    let scales = |it: &Character| {
        let ancestry = it.features.iter().find_map(|feature| feature.entry.key.strip_prefix("ancestry-"))?;
        (&*it.race.key == "dragonborn").then(|| it.appearance.skin.starts_with(ancestry))
    };
    let devotion = |it: &Character| {
        let alignment = match it.alignment {
            Alignment::Scales { order, morality } => AlignmentName::of_scales(order.into(), morality.into()),
            Alignment::Named { key, .. } => key,
        };
        has(it, "sacred-oath").then(|| alignment.key().ends_with("good"))
    };
    let own_tools = |it: &Character| {
        let carried = tools.iter().map(|row| text(&row["key"])).filter(|key| has(it, key));
        Some(carried.into_iter().all(|key| it.proficiencies.iter().any(|held| *held.entry.key == *key)))
    };
    let veteran = |it: &Character| (it.level >= 11).then_some(it.appearance.age >= 22);
    let useful = |it: &Character| {
        (levels_in(it, "fighter") > 0).then(|| !has(it, "palisade-upbringing") && !has(it, "pangolin-plates"))
    };
    for check in [&scales as &dyn Fn(&Character) -> Option<bool>, &devotion, &own_tools, &veteran, &useful] {
        whenever(&all, check);
        assert!(wild.iter().any(|it| check(it) == Some(false)));
    }
    whenever(&all, |it| Some(it.appearance.hair.is_empty() == (&*it.race.key == "dragonborn")));
    whenever(&all, |it| has(it, "gills").then(|| it.appearance.traits.iter().any(|it| it.contains("gills"))));
}

#[test]
fn the_portrait_shows_the_weapon_in_hand_and_the_racials() {
    let app = App::fresh();
    let shape = |part: &str| {
        let file = std::fs::read_to_string(root().join(format!("data/portraits/{part}.svg"))).unwrap();
        file.split(" d=\"")
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap().to_owned())
            .max_by_key(String::len)
            .unwrap()
    };
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..40 {
        let sheet = app.sheet(&format!("class=fighter:1 seed={seed}"));
        let wielded = sheet.character.items.iter().find(|item| item.equipped && item.kind == ItemKind::Weapon).unwrap();
        let part = text(&app.row("item", &wielded.entry.key)["parts"][0]).to_owned();
        assert!(sheet.portrait.contains(&shape(&part)), "{seed}");
        assert_eq!(sheet.portrait.contains(&shape("prop/sword")), part == "prop/sword", "{seed}");
        seen.insert(part);
    }
    assert!(seen.len() > 3);
    app.change("class", "fighter", json!({ "rules": "give racial late-wings" }));
    assert!(app.sheet("class=fighter:1").portrait.contains(&shape("wings/half-grown")));
}

#[test]
fn homebrew_can_give_actions_and_riders() {
    let app = App::fresh();
    let spit = json!({ "name": "Spit", "takes": "bonus", "to_hit": "PROF + 1", "damage": "{level}d4", "range": "20 ft", "condition": "blinded" });
    app.add("action", spit);
    app.add(
        "action",
        json!({ "name": "Toxin", "takes": "rider", "made_with": "piercing", "damage": "1d6", "damage_type": "poison" }),
    );
    app.add("class", json!({ "name": "Viper", "rules": "give action spit, toxin\ngive item dagger, mace\nadd 1 to disadvantage(mace or history)" }));
    let it = app.character("class=viper:3 racials.count=0 feats.chance=0");
    let spit = action(&it, "spit").unwrap();
    assert_eq!(
        (spit.cost, spit.effect.to_hit, &*spit.effect.damage, &*spit.effect.condition),
        (Cost::Bonus, Some(3), "3d4", "blinded")
    );
    let lines = ["dagger", "mace"].map(|key| action(&it, key).map(|line| (rider(line, "Toxin"), line.disadvantage)));
    assert_eq!(lines, [Some((Some("1d6"), false)), Some((None, true))]);
    assert_eq!(
        it.skills.iter().filter(|skill| skill.disadvantage).map(|skill| &*skill.key).collect::<Vec<_>>(),
        ["history"]
    );
}

#[test]
fn the_tools_rolled_follow_the_odds_set() {
    let pairs = "class=fighter racials.count=0 background.tool_weights.artisan=0 background.tool_weights.gaming_set=0";
    whenever(&App::fresh().characters(pairs, 300).collect::<Vec<_>>(), |it| {
        let tools = it.proficiencies.iter().filter(|held| held.source == Source::Background);
        Some(tools.filter_map(|held| held.group).all(|group| group == ToolGroup::Instrument))
    });
}

#[test]
fn a_rule_that_does_nothing_is_named_with_its_reason() {
    let app = App::fresh();
    let told = || {
        let report = app.call("check_database", json!({ "rules_only": true }));
        items(&report["problems"])
            .iter()
            .map(|it| format!("{} {}", text(&it["field"]), text(&it["message"]["key"])))
            .collect::<Vec<_>>()
    };
    let rules = "add 10 to Strength\nset untrained(skil) to 1\nset untrained(skill) to 3\nadd 1 to hit_points(big)";
    app.add("race", json!({ "name": "Titan", "rules": rules }));
    app.add("class", json!({ "name": "Mute", "caster": "1" }));
    assert_eq!(
        told(),
        ["rules.0 idle-replaced", "rules.1 idle-unknown-word", "rules.3 idle-not-narrowed", "caster idle-caster"]
    );
    let trial = app.call("try_row", json!({ "kind": "race", "key": "titan", "cells": {}, "level": 1, "seed": "1" }));
    assert_eq!(items(&trial["problems"]).len(), 3);
    let it = app.character("race=titan class=fighter:1");
    assert!(it.skills.iter().all(|skill| skill.rank != Rank::None));

    app.set("abilities.bonus=race");
    app.change("class", "mute", json!({ "rules": "choose 2 spell where wizard" }));
    assert_eq!(told(), ["rules.1 idle-unknown-word", "rules.3 idle-not-narrowed"]);
}

#[test]
fn every_enemy_can_attack_and_use_its_moves() {
    let app = App::fresh();
    let moves = app.rows("move");
    for it in [1, 5, 20, 60].into_iter().flat_map(|level| app.enemies(json!({ "level": level }), 400)) {
        assert!(it.moves.iter().any(|known| known.category != MoveCategory::Status), "{} {}", it.name, it.level);
        for row in moves
            .iter()
            .filter(|row| row["needs"].is_array() && it.moves.iter().any(|known| row["key"] == *known.entry.key))
        {
            assert!(it.moves.iter().any(|known| items(&row["needs"]).contains(&json!(known.entry.key))), "{}", it.name);
        }
    }
    let known = |species| app.enemies(json!({ "species": species, "level": 5 }), 1).remove(0);
    assert_eq!(known("Abra").moves.iter().map(|known| &*known.entry.key).collect::<Vec<_>>(), ["teleport", "struggle"]);
    assert_eq!([known("Male Nidoran").number, known("female nidoran").number], [Some(32), Some(29)]);
    assert_eq!([&app.row("species", "azumarill")["min_level"], &app.row("species", "raichu")["min_level"]], [18, 30]);
    assert!(app.row("species", "pikachu")["min_level"].as_u64().unwrap_or(1) == 1);
}
