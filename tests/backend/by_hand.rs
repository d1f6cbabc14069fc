//! What is set by hand on one character.

use hahmo_api::commands::{Offers, Sheet};
use hahmo_api::{Ability, Character, Item, Keyed, Part, SpellMode};
use hahmo_tests::*;
use proptest::prelude::*;
use proptest::sample::select;

use crate::campaigns::{alter, keep, show};

pub fn number(figure: &str, value: i32) -> Value {
    json!({ "number": { "figure": figure, "value": value } })
}

fn add(kind: &str, key: &str) -> Value {
    json!({ "add": { "kind": kind, "key": key } })
}

fn remove(kind: &str, key: &str) -> Value {
    json!({ "drop": { "kind": kind, "key": key } })
}

fn wield(item: &str) -> Value {
    json!({ "use": { "item": item, "on": true } })
}

fn plus(item: &str, bonus: u8) -> Value {
    json!({ "plus": { "item": item, "bonus": bonus } })
}

fn level_of(class: &str, level: u8) -> Value {
    json!({ "level": { "level": level, "class": class } })
}

fn one_off(kind: &str, name: &str) -> Value {
    json!({ "one_off": { "kind": kind, "name": name, "description": "It hums near water." } })
}

fn edited(app: &App, sheet: &Sheet, edits: impl IntoIterator<Item = Value>) -> Sheet {
    edits.into_iter().fold(sheet.clone(), |sheet, edit| app.revise(&sheet, json!({ "edit": edit })))
}

fn item<'a>(it: &'a Character, name: &str) -> Option<&'a Item> {
    it.items.iter().find(|item| item.entry.name.contains(name))
}

fn classes(it: &Character) -> Vec<(&str, u8)> {
    it.classes.iter().map(|class| (&*class.entry.key, class.level)).collect()
}

fn warnings(it: &Character) -> Vec<&str> {
    it.note_messages.iter().map(|note| note.key.as_str()).filter(|key| key.starts_with("note-hand")).collect()
}

#[test]
fn a_paladins_aura_dc_and_prepared_spells_follow_a_typed_charisma() {
    let app = App::fresh();
    for seed in 0..4 {
        let rolled = app.sheet(&format!("preset=book race=human class=paladin:6 items.wealth=false seed={seed}"));
        for (charisma, aura, dc, prepared) in [(18, 4, 15, 7), (10, 1, 11, 3)] {
            let it = edited(&app, &rolled, [number("cha", charisma)]).character;
            assert_eq!((it.abilities.cha, it.spellcasting[0].save_dc), (charisma, dc), "seed {seed}");
            for (ability, save) in it.saves.iter() {
                assert_eq!(save.bonus, it.modifiers[ability] + 3 * i32::from(save.proficient) + aura, "{ability:?}");
            }
            assert_eq!(it.spells.iter().filter(|spell| spell.mode == SpellMode::Prepared).count(), prepared);
            assert_eq!(it.marked("cha").unwrap().rolled, Some(rolled.character.abilities.cha));
        }
    }
}

#[test]
fn a_plus_one_longsword_is_one_fighters_alone() {
    let app = App::fresh();
    let others = || app.characters("preset=book class=fighter:1", 40).collect::<Vec<_>>();
    let (before, rolled) = (others(), app.sheet("preset=book race=human class=fighter:1"));
    // A fighting style could add to the damage.
    let styles = rolled.character.features.iter().filter(|it| it.chosen).map(|it| remove("feature", &it.entry.key));
    let sword = [number("str", 16), add("item", "longsword"), plus("longsword", 1), wield("longsword")];
    let sheet = edited(&app, &rolled, styles.chain(sword));
    let attack = &sheet.character.attacks.iter().find(|it| &*it.entry.key == "longsword").unwrap().effect;
    assert_eq!((attack.to_hit, attack.damage.as_str()), (Some(6), "1d8+4"));
    assert_eq!(item(&sheet.character, "Longsword").map(|it| (it.plus, it.equipped)), Some((1, true)));

    keep(&app, sheet);
    assert!(before.iter().any(|it| item(it, "Longsword").is_some_and(|sword| sword.plus == 0)));
    assert!(others() == before);
}

#[test]
fn edits_survive_rerolls_levels_and_share_codes_until_each_is_reset() {
    let (app, other_device) = (App::fresh(), App::fresh());
    let rolled = app.sheet("class=fighter:4");
    let figures = [("cha", 18), ("hit_points", 52), ("armor_class", 23), ("speed", 45), ("coins", 77)];
    let rows = [
        add("spell", "fireball"),
        add("feat", "grappler"),
        add("item", "longsword"),
        plus("longsword", 2),
        one_off("item", "Dowsing Spoon"),
        one_off("feature", "Tide Sense"),
        remove("feature", "second-wind"),
    ];
    let has_second_wind = |it: &Character| it.features.iter().any(|it| &*it.entry.key == "second-wind");
    assert!(has_second_wind(&rolled.character));
    let mut sheet = edited(&app, &rolled, figures.map(|(figure, value)| number(figure, value)).into_iter().chain(rows));

    let levels = [json!({ "level": 9 }), json!({ "step": -1 }), json!({ "level": 1 })];
    for revision in levels.into_iter().chain(Part::ALL.iter().map(|part| json!({ "reroll": part }))) {
        sheet = app.revise(&sheet, revision.clone());
        let it = &sheet.character;
        let shown = [it.abilities.cha, it.hit_points, it.armor_class, it.speed, it.coins];
        assert_eq!(shown, [18, 52, 23, 45, 77], "{revision}");
        assert!(it.spells.iter().any(|it| &*it.entry.key == "fireball"), "{revision}");
        assert!(it.feats.iter().any(|it| &*it.key == "grappler"), "{revision}");
        assert!(it.features.iter().any(|it| &*it.entry.name == "Tide Sense") && !has_second_wind(it), "{revision}");
        assert_eq!(["Longsword", "Dowsing Spoon"].map(|name| item(it, name).map(|it| it.plus)), [Some(2), Some(0)]);
        assert_eq!(&other_device.service.shared_sheet(&sheet.share_code).unwrap().character, it, "{revision}");
    }

    let reset = app.revise(&sheet, json!({ "reset": "hit_points" })).character;
    assert_eq!(Some(reset.hit_points), sheet.character.marked("hit_points").unwrap().rolled);
    assert!(reset.hit_points < 52);
    assert_eq!((reset.edits.len(), reset.armor_class), (11, 23));
}

fn any_edit() -> impl Strategy<Value = Value> {
    let figures = Ability::KEYS.iter().copied().chain(hahmo_api::FIGURES).collect::<Vec<_>>();
    let rows = vec![
        ("spell", "fireball"),
        ("feat", "grappler"),
        ("item", "longsword"),
        ("item", "shield"),
        ("language", "elvish"),
        ("proficiency", "stealth"),
    ];
    let gear = vec!["longsword", "shield", "dagger"];
    prop_oneof![
        (select(figures), 1..=30).prop_map(|(figure, value)| number(figure, value)),
        select(rows.clone()).prop_map(|(kind, key)| add(kind, key)),
        select(rows).prop_map(|(kind, key)| remove(kind, key)),
        select(gear.clone()).prop_map(wield),
        (select(gear), 1..=3u8).prop_map(|(item, bonus)| plus(item, bonus)),
        (select(vec!["wizard", "monk"]), 1..=3u8).prop_map(|(class, level)| level_of(class, level)),
        select(vec!["item", "feature"]).prop_map(|kind| one_off(kind, AWKWARD_NAME)),
    ]
}

#[test]
fn no_edit_changes_another_creature_and_resetting_all_gives_the_rolled_sheet() {
    let app = App::fresh();
    proptest!(crate::seeded(16), |(seed: u16, edits in proptest::collection::vec(any_edit(), 1..6))| {
        let roll = |who: &str| app.sheet(&format!("level=1-9 multiclass.max=2 seed={who}{seed}"));
        let (rolled, neighbour) = (roll("a"), roll("b"));
        let group = keep(&app, hahmo_api::Snapshot { characters: vec![rolled.clone(), neighbour.clone()], ..Default::default() });
        // It has the same seed, and is another creature all the same.
        let twin = keep(&app, rolled.clone());
        let revise = |revisions: Value| {
            alter(&app, &group, Some(rolled.character.seed.as_str()), json!({ "character": revisions })).snapshot.characters
        };

        let after = revise(edits.iter().map(|edit| json!({ "edit": edit })).collect());
        let marked: Vec<_> = after[0].character.edits.iter().map(|it| json!(it.edit)).collect();
        prop_assert_eq!(marked.last(), edits.last());
        prop_assert_eq!(&after[1], &neighbour);
        prop_assert_eq!(&show(&app, &twin).snapshot.characters[0], &rolled);
        prop_assert_eq!(&roll("b"), &neighbour);
        prop_assert_eq!(&revise(json!(["reset_all"]))[0], &rolled);
    });
}

#[test]
fn an_edit_that_breaks_a_rule_warns_and_holds() {
    let app = App::fresh();
    let wizard = app.sheet("preset=book race=human class=wizard:1");
    let with = |edits: &[Value]| edited(&app, &wizard, edits.iter().cloned()).character;
    assert!(warnings(&with(&[add("spell", "alarm"), number("str", 20)])).is_empty());

    for (spell, cause) in [("fireball", "objection-no-slot"), ("cure-wounds", "objection-off-list")] {
        let search = spell.replace('-', " ");
        let offers: Offers =
            app.typed("add_options", json!({ "recipe": wizard.recipe, "kind": "spell", "search": search }));
        let offer = &offers.first[0];
        assert_eq!((&*offer.entry.key, offer.warning.as_ref().unwrap().key.as_str()), (spell, cause));
        let it = with(&[add("spell", spell)]);
        assert!(it.spells.iter().any(|it| &*it.entry.key == spell));
        assert_eq!(warnings(&it), ["note-hand-breaks"]);
    }

    let it = with(&[number("str", 25)]);
    assert_eq!((it.modifiers.str, warnings(&it)), (7, vec!["note-hand-past-cap"]));
    let it = with(&[add("item", "chain-mail"), wield("chain-mail")]);
    assert_eq!(it.armor_class, 16);
    assert_eq!(warnings(&it), ["note-hand-breaks"], "one broken rule is said once");
    let it = with(&[number("str", 8), add("feat", "grappler")]);
    assert!(it.feats.iter().any(|it| &*it.key == "grappler"));
    assert_eq!(warnings(&it), ["note-hand-breaks"]);
}

#[test]
fn a_removed_feature_takes_its_saves_and_leaves_those_of_the_class() {
    let app = App::fresh();
    let saves = |it: &Character| -> Vec<Ability> {
        Ability::ALL.iter().copied().filter(|ability| it.saves[*ability].proficient).collect()
    };
    let monk = app.sheet("preset=book race=human class=monk:14 feats.chance=0 items.wealth=false");
    assert_eq!(saves(&monk.character).len(), 6);
    let it = edited(&app, &monk, [remove("feature", "diamond-soul")]).character;
    assert_eq!((saves(&it), it.saves[Ability::Wis].bonus), (vec![Ability::Str, Ability::Dex], it.modifiers.wis));
}

#[test]
fn a_removed_feature_takes_the_expertise_that_it_chose() {
    let app = App::fresh();
    let experts = |it: &Character| it.proficiencies.iter().filter(|held| held.expert).count();
    let rogue = app.sheet("preset=book race=human class=rogue:1");
    let it = edited(&app, &rogue, [remove("feature", "expertise-rogue")]).character;
    assert_eq!((experts(&rogue.character), experts(&it)), (2, 0));
    assert_eq!(it.proficiencies.len(), rogue.character.proficiencies.len());
}

#[test]
fn a_given_expertise_goes_with_the_last_row_that_gives_it() {
    let app = App::fresh();
    for name in ["Mouse", "Shadow"] {
        app.add("feature", json!({ "name": name, "rules": "give skill stealth as expert" }));
    }
    app.add(
        "class",
        json!({ "name": "Prowler", "rules": "give skill stealth\ngive feature mouse\ngive feature shadow" }),
    );
    let prowler = app.sheet("preset=book race=human class=prowler:1");
    let is_expert = |sheet: &Sheet| sheet.character.proficiencies.iter().any(|held| held.expert);
    let with_one = edited(&app, &prowler, [remove("feature", "mouse")]);
    let with_none = edited(&app, &with_one, [remove("feature", "shadow")]);
    assert_eq!([&prowler, &with_one, &with_none].map(is_expert), [true, true, false]);
}

#[test]
fn a_subclass_and_the_next_levels_class_are_chosen() {
    let app = App::fresh();
    app.add("subclass", json!({ "name": "Lamplighter", "class": "fighter" }));
    let rolled = app.sheet("preset=book race=human class=fighter:3");
    for key in ["lamplighter", "champion"] {
        let chosen = edited(&app, &rolled, [json!({ "subclass": { "class": "fighter", "key": key } })]);
        let sheet = app.revise(&edited(&app, &chosen, [level_of("wizard", 4)]), json!({ "level": 4 }));
        let it = &sheet.character;
        assert_eq!((classes(it), it.spell_slots[0]), (vec![("fighter", 3), ("wizard", 1)], 2));
        assert_eq!(&*it.classes[0].subclass.as_ref().unwrap().key, key);
        assert_eq!(it.features.iter().any(|it| &*it.entry.key == "improved-critical"), key == "champion");
        assert_eq!((&it.name, it.abilities), (&rolled.character.name, rolled.character.abilities));
        assert_eq!(classes(&app.revise(&sheet, json!({ "reset": "level 4" })).character), [("fighter", 4)]);
    }
}

/// The layer that fills the face's outline. The rest of a portrait changes, as a class brings its outfit.
fn head(portrait: &str) -> &str {
    let svg = roxmltree::Document::parse(portrait).unwrap();
    let clip = svg.descendants().find(|node| node.attribute("id") == Some("face")).unwrap();
    let outline = clip.first_element_child().unwrap().attribute("d");
    let skin = svg.descendants().find(|node| node.attribute("d") == outline && node.has_attribute("fill")).unwrap();
    &portrait[skin.parent().unwrap().range()]
}

#[test]
fn a_townsperson_who_is_given_a_class_is_the_same_person() {
    let app = App::fresh();
    let person = |sheet: &Sheet| {
        let it = &sheet.character;
        // Its traits are the racials', which a commoner lacks.
        let looks = hahmo_api::Appearance { traits: Vec::new(), ..it.appearance.clone() };
        let subrace = it.subrace.as_ref().map(|it| &it.key);
        json!([it.name, it.race.key, subrace, looks, it.personality, sheet.looks, head(&sheet.portrait)])
    };
    for (seed, class) in ["fighter", "wizard", "cleric", "rogue"].into_iter().cycle().take(12).enumerate() {
        let commoner = app.sheet(&format!("townsfolk=true seed={seed}"));
        assert!(commoner.character.classes.is_empty());
        let novice = edited(&app, &commoner, [level_of(class, 1)]);
        let veteran = app.revise(&novice, json!({ "level": 5 }));
        assert_eq!((classes(&novice.character), veteran.character.level), (vec![(class, 1)], 5), "seed {seed}");
        for sheet in [novice, veteran] {
            assert_eq!(person(&sheet), person(&commoner), "seed {seed}");
        }
    }
}
