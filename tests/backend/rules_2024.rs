//! The 2024 rules: what others have got wrong, and how they stand beside the other rulebooks and homebrew.

use std::collections::BTreeSet;

use hahmo_api::{Ability, Character, HandEdit, Keyed, Monster, ProficiencyKind, Source, SpellMode};
use hahmo_tests::*;

use crate::campaigns::{alter, keep, show};
use crate::legality::check;

const BOOK_BACKGROUNDS: [&str; 4] = ["acolyte", "criminal", "sage", "soldier"];

/// Every score is `score`, and neither species nor background brings a spell, a speed or initiative.
fn plain(score: u32, rest: &str) -> String {
    let scores =
        format!("abilities.min={score} abilities.max={score} abilities.pool={} abilities.variance=0", 6 * score);
    let origin = "race=dwarf background=soldier abilities.bonus=none";
    format!("preset=book2024 abilities.method=pool {scores} {origin} feats.chance=0 {rest}")
}

fn prepared(it: &Character) -> usize {
    it.spells.iter().filter(|spell| spell.mode == SpellMode::Prepared).count()
}

fn feats<'a>(it: &'a Character, prefix: &str) -> Vec<&'a str> {
    let mut keys: Vec<_> = it.feats.iter().map(|feat| &*feat.key).filter(|key| key.starts_with(prefix)).collect();
    keys.sort();
    keys
}

fn has_racial(it: &Character, key: &str) -> bool {
    it.racials.iter().any(|racial| *racial.key == *key)
}

/// What each score has gained since it was rolled, from Strength to Charisma.
fn gains(it: &Character) -> Vec<i32> {
    it.abilities.iter().map(|(ability, score)| score - it.base_abilities[ability]).collect()
}

#[track_caller]
fn assert_one_bonus(it: &Character) {
    let mut raised: Vec<_> = gains(it).into_iter().filter(|gain| *gain != 0).collect();
    raised.sort();
    assert!(raised == [1, 2] || raised == [1, 1, 1], "{:?} for {}", gains(it), it.seed);
}

fn keys_tagged(app: &App, kind: &str, tag: &str) -> Vec<String> {
    let rows = app.rows(kind).into_iter().filter(|row| items_if_any(&row["tags"]).contains(&json!(tag)));
    rows.map(|row| text(&row["key"]).to_owned()).collect()
}

#[test]
fn a_half_casters_levels_round_up() {
    assert_eq!(App::fresh().character(&plain(14, "class=ranger:3,druid:1")).spell_slots[..3], [4, 2, 0]);
}

#[test]
fn a_paladin_casts_from_the_first_level() {
    let it = App::fresh().character(&plain(8, "class=paladin:1"));
    assert_eq!((it.abilities.cha, it.spell_slots[0], prepared(&it)), (8, 2, 2));
}

#[test]
fn prepared_spells_do_not_follow_the_score() {
    let app = App::fresh();
    for score in [8, 20] {
        assert_eq!(prepared(&app.character(&plain(score, "class=wizard:16"))), 21, "{score}");
    }
}

#[test]
fn jack_of_all_trades_adds_to_skills_alone() {
    let acrobatics = |it: &Character| it.skills.iter().find(|skill| &*skill.key == "acrobatics").unwrap().clone();
    let it = App::fresh().characters(&plain(14, "class=bard:5"), 40).find(|it| !acrobatics(it).rank.is_trained());
    let it = it.unwrap();
    assert_eq!((it.abilities.dex, acrobatics(&it).bonus, it.initiative, it.modifiers.dex), (14, 3, 2, 2));
}

#[test]
fn a_boon_raises_a_score_past_twenty() {
    let rolled = App::fresh().characters(&plain(20, "class=fighter:19"), 100);
    let with_boon = rolled.filter(|it| !feats(it, "boon-of-irresistible-offense").is_empty());
    let scores: BTreeSet<_> = with_boon.map(|it| (it.abilities.str, it.abilities.dex)).collect();
    assert!(scores.contains(&(21, 20)) && scores.is_subset(&[(21, 20), (20, 21)].into()), "{scores:?}");
}

#[test]
fn a_boon_needs_the_nineteenth_level_of_any_classes() {
    let app = App::fresh();
    let most_boons = |level: u8, as_rogue: &[u8]| {
        let mut order = request(&plain(14, &format!("class=fighter:{level} feats.chance=100")));
        order.edits = as_rogue.iter().map(|level| HandEdit::Level { level: *level, class: "rogue".into() }).collect();
        let batch = app.service.character_batch(order).unwrap();
        (0..40).map(|index| feats(&batch.character(index).unwrap(), "boon-").len()).max()
    };
    assert_eq!(most_boons(16, &[]), Some(0));
    assert_eq!(most_boons(19, &[16, 17, 18, 19]), Some(1));
    // The same classes, with every increase taken before the nineteenth level.
    assert_eq!(most_boons(19, &[2, 3, 4, 5]), Some(0));
}

#[test]
fn magic_initiate_comes_again_with_another_list() {
    let rolled = App::fresh().characters(&plain(14, "race=human background=sage class=fighter:1"), 200);
    let mut pairs = BTreeSet::new();
    for it in rolled.filter(|it| feats(it, "magic-initiate").len() > 1) {
        pairs.insert(feats(&it, "magic-initiate").join(" "));
        let levels: Vec<_> = it.spells.iter().map(|spell| spell.level).collect();
        assert_eq!(levels, [0, 0, 0, 0, 1, 1], "{}", it.seed);
    }
    let expected = ["cleric", "druid"].map(|list| format!("magic-initiate-{list} magic-initiate-wizard"));
    assert_eq!(pairs, BTreeSet::from(expected));
}

#[test]
fn agonizing_blast_comes_once_for_each_cantrip() {
    let mut seen = BTreeSet::new();
    for it in App::fresh().characters(&plain(16, "class=warlock:2"), 1500) {
        let invocations: Vec<_> = it.features.iter().filter(|it| it.chosen).map(|it| &*it.entry.key).collect();
        assert_eq!(invocations.len(), 3, "{invocations:?}");
        let cantrips = ["eldritch-blast", "chill-touch"];
        let damage = cantrips.map(|key| it.attacks.iter().find(|it| *it.entry.key == *key).map(|it| &it.effect.damage));
        if let [Some(blast), Some(touch)] = damage {
            let agonizing = cantrips.map(|key| invocations.contains(&format!("agonizing-blast-{key}").as_str()));
            let expected = agonizing.map(|adds| if adds { "1d10+3" } else { "1d10" });
            assert_eq!([blast.as_str(), touch.as_str()], expected, "{}", it.seed);
            seen.insert(agonizing);
        }
    }
    assert!(seen.contains(&[true, true]) && seen.contains(&[true, false]), "{seen:?}");
}

#[test]
fn a_second_class_gives_masteries_but_no_skills_saves_or_heavy_armor() {
    let it = App::fresh().character(&plain(13, "class=wizard:1,fighter:1"));
    let of_class = |kind: ProficiencyKind| -> BTreeSet<&str> {
        let held = it.proficiencies.iter().filter(|held| held.kind == kind && held.source == Source::Class);
        held.map(|held| &*held.entry.key).collect()
    };
    assert_eq!(of_class(ProficiencyKind::Armor), BTreeSet::from(["light-armor", "medium-armor", "shields"]));
    assert_eq!(of_class(ProficiencyKind::Weapon), BTreeSet::from(["martial-weapons", "simple-weapons"]));
    assert_eq!((of_class(ProficiencyKind::Skill).len(), it.masteries.len()), (2, 3));
    let saves: Vec<_> = it.saves.iter().filter(|(_, save)| save.proficient).map(|(ability, _)| ability).collect();
    assert_eq!(saves, [Ability::Int, Ability::Wis]);
}

#[test]
fn a_short_rest_gives_back_one_rage_and_a_long_rest_all() {
    let app = App::fresh();
    let sheet = app.sheet(&plain(14, "class=barbarian:16"));
    let rage = json!(sheet.character.resource("rage"));
    assert_eq!((&rage["uses"], &rage["regains"]), (&json!(5), &json!(1)));
    let home = keep(&app, sheet);
    alter(&app, &home, None, json!({ "state": { "use": { "resource": "rage", "count": 5 } } }));
    let left_after = |long: bool| {
        app.call("edit_library", json!({ "rest": { "long": long, "resting": [{ "id": home["kept"] }] } }));
        5 - show(&app, &home).card.unwrap().state.used("rage")
    };
    assert_eq!([false, false, true].map(left_after), [1, 2, 5]);
}

#[test]
fn a_backgrounds_three_points_never_go_to_one_score() {
    let pairs = "preset=book2024 race=dwarf background=soldier abilities.method=array abilities.assign=shuffled";
    let seen: BTreeSet<_> = App::fresh().characters(pairs, 300).map(|it| gains(&it)).collect();
    let spreads = [[2, 1, 0], [2, 0, 1], [1, 2, 0], [0, 2, 1], [1, 0, 2], [0, 1, 2], [1, 1, 1]];
    assert_eq!(seen, BTreeSet::from(spreads.map(|spread| [spread, [0; 3]].concat())));
}

#[test]
fn a_mastered_trident_topples() {
    let app = App::fresh();
    app.add("background", json!({ "name": "Eel Catcher", "rules": "give item trident" }));
    let mut rolled = app.characters(&plain(16, "class=fighter:1 background=eel-catcher"), 60);
    let it = rolled.find(|it| it.masteries.iter().any(|weapon| &*weapon.key == "trident")).unwrap();
    let trident = json!(it.attacks.iter().find(|attack| &*attack.entry.key == "trident"));
    assert_eq!(json!([trident["to_hit"], trident["damage"], trident["two_handed"]]), json!([5, "1d8+3", "1d10+3"]));
    let mastery = ["key", "save", "dc", "condition"].map(|field| &trident["mastery"][field]);
    assert_eq!(json!(mastery), json!(["topple", "con", 13, "prone"]));
}

#[test]
fn a_weapon_shows_its_mastery_only_to_one_who_has_mastered_it() {
    let mut seen = BTreeSet::new();
    for it in App::fresh().characters("preset=book2024 background=soldier", 100) {
        for attack in it.attacks.iter().filter(|attack| it.items.iter().any(|it| it.entry.key == attack.entry.key)) {
            let is_mastered = it.masteries.iter().any(|weapon| weapon.key == attack.entry.key);
            assert_eq!(!json!(attack)["mastery"].is_null(), is_mastered, "{} {}", attack.entry.key, it.seed);
            seen.insert(is_mastered);
        }
    }
    assert_eq!(seen.len(), 2);
}

#[test]
fn each_edition_rolls_and_lists_its_own_races() {
    let app = App::fresh();
    assert_eq!(&*app.character("").edition, "2014");
    let in_both = ["dragonborn", "dwarf", "elf", "gnome", "halfling", "human", "tiefling"];
    for (edition, own) in [("2024", ["goliath", "orc"]), ("2014", ["half-elf", "half-orc"])] {
        app.set(&format!("edition={edition}"));
        let expected: BTreeSet<_> = in_both.into_iter().chain(own).map(str::to_owned).collect();
        let listed: BTreeSet<_> = app.rows("race").iter().map(|row| text(&row["key"]).to_owned()).collect();
        let rolled: BTreeSet<_> = app.characters("", 150).map(|it| it.race.key.to_string()).collect();
        assert_eq!((&listed, &rolled), (&expected, &expected));
        let it = app.character("");
        assert_eq!((&*it.edition, it.race_term.as_deref() == Some("species")), (edition, edition == "2024"));
    }
}

#[test]
fn a_rulebook_that_is_switched_off_gives_nothing() {
    let app = App::fresh();
    let bundled_by_hahmo = |pairs: &str| {
        let rolled: Vec<_> = app.characters(&format!("{pairs} racials.source=any feats.starting=3"), 200).collect();
        [
            rolled.iter().any(|it| !BOOK_BACKGROUNDS.contains(&&*it.background.key)),
            rolled.iter().any(|it| !feats(it, "first-off-the-mark").is_empty()),
            rolled.iter().any(|it| has_racial(it, "gills")),
        ]
    };
    for edition in ["2014", "2024"] {
        assert_eq!(bundled_by_hahmo(&format!("edition={edition}")), [true; 3], "{edition}");
        assert_eq!(bundled_by_hahmo(&format!("edition={edition} rulebooks.off=hahmo")), [false; 3], "{edition}");
    }
    assert_eq!(bundled_by_hahmo("preset=book2024"), [false; 3]);
}

#[test]
fn the_book_profile_rolls_as_written_with_nothing_missing() {
    let app = App::fresh();
    app.call("change_profiles", json!({ "use": { "name": "Book 2024" } }));
    for it in app.characters("level=1-20 explain=true", 200) {
        assert_eq!(&*it.edition, "2024");
        // The book has only seven cleric cantrips, which Magic Initiate can help to use up.
        let may_run_out = &*it.classes[0].entry.key == "cleric" && !feats(&it, "magic-initiate").is_empty();
        assert!(it.notes.is_empty() || may_run_out, "{:?} for {}", it.notes, it.seed);
        assert!(it.languages.len() >= 3 && it.languages.iter().any(|it| &*it.entry.key == "common"), "{}", it.seed);
        assert_eq!(it.classes[0].subclass.is_some(), it.level >= 3, "{}", it.seed);
        check(&it, true);
    }
}

#[test]
fn the_house_rules_hold_and_their_bonus_does_not_stack() {
    let pairs = "edition=2024 class=fighter abilities.method=array racials.count=0 background=soldier";
    for it in App::fresh().characters(pairs, 100) {
        assert_one_bonus(&it);
        assert_eq!(
            (it.languages.iter().filter(|it| it.source != Source::Background).count(), it.racials.len()),
            (2, 0)
        );
        assert!(it.classes[0].subclass.is_some() && json!(it.alignment)["order"].is_number());
        assert_eq!(feats(&it, "savage-attacker").len(), 1);
    }
}

#[test]
fn every_background_gives_one_bonus_and_one_origin_feat() {
    let app = App::fresh();
    app.set("edition=2024");
    app.add("background", json!({ "name": "Bare" }));
    let (backgrounds, origin) = (app.rows("background"), keys_tagged(&app, "feat", "origin"));
    assert!(backgrounds.len() > BOOK_BACKGROUNDS.len() + 1);
    for background in &backgrounds {
        let key = text(&background["key"]);
        let pairs =
            format!("preset=book2024 rulebooks.off= abilities.method=array race=dwarf class=monk background={key}");
        for it in app.characters(&pairs, 5) {
            assert_eq!(it.feats.len(), 1, "{key}");
            assert!(origin.iter().any(|feat| it.feats[0].key.starts_with(feat.as_str())), "{key}: {}", it.feats[0].key);
            assert_one_bonus(&it);
            let named = items_if_any(&background["abilities"]);
            let mut raised = it.abilities.iter().filter(|(ability, score)| **score > it.base_abilities[*ability]);
            assert!(named.is_empty() || raised.all(|(ability, _)| named.contains(&json!(ability.key()))), "{key}");
        }
    }
}

#[test]
fn homebrew_made_for_2014_rolls_under_2024_with_one_bonus() {
    let app = App::fresh();
    app.add("race", json!({ "name": "Mossling", "speed": "25", "rules": "add 2 to con\nadd 1 to wis" }));
    app.add("background", json!({ "name": "Peat Cutter", "rules": "give skill nature" }));
    let rules = "give weapon martial-weapons\ngive item longsword\nadd 1 to masteries";
    app.add("class", json!({ "name": "Bog Knight", "hit_die": "d10", "priorities": "str, dex, cha", "rules": rules }));
    let pins = "abilities.method=array race=mossling background=peat-cutter class=bog-knight";
    let old = app.character(&format!("preset=book {pins}"));
    assert_eq!((gains(&old), old.feats.len()), (vec![0, 0, 2, 0, 1, 0], 0));
    for it in app.characters(&format!("preset=book2024 {pins}"), 30) {
        assert_one_bonus(&it);
        assert!(it.abilities.str > it.base_abilities.str, "the bonus suits the class: {:?}", gains(&it));
        assert_eq!((it.speed, it.feats.len(), it.hit_dice.as_str()), (25, 1, "1d10"));
        assert_eq!(json!(it.attacks.iter().find(|it| &*it.entry.key == "longsword"))["mastery"]["key"], "sap");
    }
}

#[test]
fn a_groups_own_orc_leaves_the_bundled_one_alone() {
    let app = App::fresh();
    let bundled = || app.character("preset=book2024 race=orc class=wizard");
    let before = bundled();
    assert!(has_racial(&before, "adrenaline-rush"));
    assert_eq!(app.import("race", "Name,Speed\nOrc,40")["added"]["count"], 1);
    let own = app.characters("preset=book class=wizard", 100).find(|it| &*it.race.name == "Orc").unwrap();
    assert_eq!((&*own.race.key, own.speed, own.racials.len()), ("orc", 40, 0));
    // It keeps its key under either edition, and the bundled one waits behind it.
    assert_eq!(bundled().speed, 40);
    app.act("race", "orc", "remove");
    assert_eq!(bundled(), before);
}

#[test]
fn a_share_code_carries_its_edition() {
    let (app, other_device) = (App::fresh(), App::fresh());
    for pairs in ["preset=book2024", "edition=2024", "edition=2024 rulebooks.off=hahmo"] {
        let rolled = app.sheet(&format!("{pairs} race=goliath class=fighter:4,warlock:3"));
        let sheet = app.revise(&rolled, json!({ "reroll": "feats" }));
        let shared = other_device.service.shared_sheet(&sheet.share_code).unwrap();
        assert_eq!(&*shared.character.edition, "2024");
        assert_eq!((shared.character, shared.warnings), (sheet.character, Vec::new()), "{pairs}");
    }
    let old = app.sheet("class=fighter:4");
    other_device.set("edition=2024");
    assert_eq!(other_device.service.shared_sheet(&old.share_code).unwrap().character, old.character);
}

#[test]
fn a_drawn_background_can_raise_what_the_class_needs_most() {
    let rolled = App::fresh().characters("preset=book2024 class=barbarian", 30);
    assert_eq!(rolled.map(|it| it.background.key.to_string()).collect::<BTreeSet<_>>(), ["soldier".to_owned()].into());
}

#[test]
fn each_spell_in_a_monsters_lists_is_found_among_its_spells() {
    let deva: Monster = App::fresh().typed("roll_monster", json!({ "key": "deva", "preset": "book2024" }));
    let casting = deva.traits.iter().find_map(|deed| deed.casting.as_ref()).unwrap();
    let keys = casting.lists.iter().flat_map(|(_, keys)| keys);
    let found: Vec<_> = keys.map(|key| deva.spells.iter().filter(|spell| spell.is_listed_as(key)).count()).collect();
    assert_eq!(found, [1, 1, 1]);
}

#[test]
fn a_class_is_removed_with_the_subclasses_of_its_own_edition() {
    let app = App::fresh();
    let is_there = |key: &str| app.attempt::<Value>("open_row", json!({ "kind": "subclass", "key": key })).is_ok();
    app.act("class", "fighter", "remove_with_children");
    assert_eq!(["champion", "champion-2024"].map(is_there), [false, true]);

    app.add("subclass", json!({ "name": "Candlemancy", "class": "wizard" }));
    app.act("class", "wizard-2024", "remove_with_children");
    assert_eq!(["evocation", "evoker-2024", "candlemancy"].map(is_there), [true, false, true]);
    app.act("class", "wizard", "remove_with_children");
    assert_eq!(["evocation", "candlemancy"].map(is_there), [false, false]);
}

#[test]
fn a_scaled_monster_has_the_spells_of_the_edition_that_was_asked_for() {
    let app = App::fresh();
    let keys = |request: Value| -> Vec<String> {
        app.typed::<Monster>("roll_monster", request).spells.iter().map(|spell| spell.entry.key.to_string()).collect()
    };
    let scaled = keys(json!({ "key": "deva", "preset": "book2024", "cr": "12" }));
    assert_eq!(scaled, keys(json!({ "key": "deva", "preset": "book2024" })));
    assert_ne!(scaled, keys(json!({ "key": "deva" })));
}
