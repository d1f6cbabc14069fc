//! Rules that are easy to get wrong.

use hahmo_api::{Ability, Character, ProficiencyKind, Rank, Source};
use hahmo_tests::*;

fn slots(listed: &[u8]) -> [u8; 9] {
    std::array::from_fn(|level| listed.get(level).copied().unwrap_or(0))
}

fn has_feature(it: &Character, key: &str) -> bool {
    it.features.iter().any(|feature| &*feature.entry.key == key)
}

/// Every score is `score`, and nothing but the classes changes a number.
fn plain(score: u32, rest: &str) -> String {
    let scores =
        format!("abilities.min={score} abilities.max={score} abilities.pool={} abilities.variance=0", 6 * score);
    format!("{scores} abilities.bonus=none racials.count=0 feats.chance=0 {rest}")
}

#[test]
fn one_spellcasting_class_keeps_its_own_table() {
    let app = App::fresh();
    assert_eq!(app.character("class=paladin:1").spell_slots, slots(&[]));
    assert_eq!(app.character("class=paladin:5,fighter:2").spell_slots, slots(&[4, 2]));
}

#[test]
fn shared_slots_do_not_raise_the_spells_chosen() {
    for it in App::fresh().characters("class=paladin:5,sorcerer:3", 50) {
        assert_eq!(it.spell_slots, slots(&[4, 3, 2]));
        assert_eq!(it.spells.iter().filter(|spell| spell.class.is_some()).map(|spell| spell.level).max(), Some(2));
    }
}

#[test]
fn pact_slots_stand_apart() {
    let it = App::fresh().character("class=warlock:2,wizard:3");
    assert_eq!((it.spell_slots, it.pact_slots), (slots(&[4, 2]), slots(&[2])));
}

#[test]
fn a_casters_fraction_and_rounding_are_data() {
    let app = App::fresh();
    app.add("class", json!({ "name": "Runeblade", "caster": "1/3", "spell_ability": "int" }));
    assert_eq!(app.character("class=runeblade:4,wizard:5").spell_slots, slots(&[4, 3, 3]));
    app.change("class", "runeblade", json!({ "caster_rounding": "up" }));
    assert_eq!(app.character("class=runeblade:4,wizard:5").spell_slots, slots(&[4, 3, 3, 1]));
}

#[test]
fn a_dull_wizard_cannot_take_a_second_class() {
    let app = App::fresh();
    app.add("class", json!({ "name": "Open to all" }));
    let it = app.character(&plain(12, "class=wizard level=2 multiclass.min=2 multiclass.max=2"));
    assert_eq!((it.classes.len(), it.notes.len()), (1, 1));
    let pinned = request(&plain(12, "class=wizard:1,open-to-all:1"));
    assert_eq!(&*app.refusal("roll_character", json!(pinned)).code, "pinned-classes-unmet");
    assert_eq!(app.character(&plain(12, "class=wizard:1,fighter:1 multiclass.prerequisites=false")).classes.len(), 2);
}

#[test]
fn a_second_class_gives_no_saves_and_fewer_proficiencies() {
    let it = App::fresh().character(&plain(14, "class=wizard:1,fighter:1"));
    let saves: Vec<_> = it.saves.iter().filter(|(_, save)| save.proficient).map(|(ability, _)| ability).collect();
    assert_eq!(saves, [Ability::Int, Ability::Wis]);
    let of_class = |kind| it.proficiencies.iter().filter(move |held| held.kind == kind && held.source == Source::Class);
    let armor: Vec<_> = of_class(ProficiencyKind::Armor).map(|held| &*held.entry.key).collect();
    assert_eq!(armor, ["light-armor", "medium-armor", "shields"]);
    assert_eq!(of_class(ProficiencyKind::Skill).count(), 2);
}

#[test]
fn hit_dice_of_one_size_are_pooled() {
    assert_eq!(App::fresh().character("class=bard:1,monk:1").hit_dice, "2d8");
}

#[test]
fn only_the_first_unarmored_defense_is_gained() {
    let app = App::fresh();
    for (first, second) in [("barbarian", "monk"), ("monk", "barbarian")] {
        let it = app.character(&format!("class={first}:1,{second}:1"));
        assert!(has_feature(&it, &format!("unarmored-defense-{first}")));
        assert!(!has_feature(&it, &format!("unarmored-defense-{second}")));
    }
}

#[test]
fn two_ways_to_armor_class_never_add_up() {
    let app = App::fresh();
    let armor_class = |score| app.character(&plain(score, "class=monk:1,sorcerer:1 items.starting=false")).armor_class;
    assert_eq!(armor_class(14), 13 + 2);
    assert_eq!(armor_class(18), 10 + 4 + 4);
}

#[test]
fn a_skill_given_twice_is_replaced() {
    let app = App::fresh();
    app.change("class", "cleric", json!({ "rules": "choose 2 skill from insight, medicine" }));
    for it in app.characters("preset=book race=human class=cleric background=acolyte", 50) {
        assert_eq!(it.skills.iter().filter(|skill| skill.rank == Rank::Proficient).count(), 4);
    }
}

#[test]
fn an_increase_stops_at_twenty_and_lowers_nothing() {
    let app = App::fresh();
    let raised = app.character(&plain(19, "class=wizard:4")).abilities;
    assert_eq!(raised.iter().filter(|(_, score)| **score == 20).count(), 2);
    assert_eq!(raised.iter().filter(|(_, score)| **score == 19).count(), 4);
    assert!(
        app.character(&plain(22, "class=wizard:19 items.wealth=false")).abilities.iter().all(|(_, score)| *score == 22)
    );
}

#[test]
fn constitution_counts_for_every_level() {
    let app = App::fresh();
    assert_eq!(app.character(&plain(17, "class=fighter:3")).hit_points, 31);
    app.change("class", "fighter", json!({ "priorities": "con" }));
    let later = app.character(&plain(17, "class=fighter:4"));
    assert_eq!((later.modifiers.con, later.hit_points), (4, 10 + 3 * 6 + 4 * 4));
}

#[test]
fn a_level_always_adds_a_hit_point() {
    assert_eq!(App::fresh().character(&plain(1, "class=wizard:3")).hit_points, 3);
}

#[test]
fn a_hill_dwarf_has_one_more_hit_point_a_level() {
    let it = App::fresh().character("preset=book race=hill-dwarf class=fighter:5");
    assert_eq!(it.hit_points, 10 + 4 * 6 + 5 * it.modifiers.con + 5);
}

#[test]
fn a_deleted_mother_tongue_gives_way_to_another_common_one() {
    let app = App::fresh();
    app.act("language", "common", "remove");
    for it in app.characters("", 50) {
        let mother = it.languages.iter().find(|language| language.mother_tongue).unwrap();
        assert_eq!(mother.rarity, hahmo_api::Rarity::Common);
        assert!(it.notes.iter().any(|note| note.contains("common")), "{:?}", it.notes);
    }
}

#[test]
fn the_asked_number_of_classes_is_met_whenever_the_scores_allow() {
    // One score of 13 in Charisma opens three classes, so only a character with none may fall short.
    let pairs = "level=6 multiclass.min=3 multiclass.max=3 abilities.bonus=none racials.count=0 abilities.pool=60";
    let (mut met, mut short) = (0, 0);
    for it in App::fresh().characters(pairs, 2000) {
        let possible = it.base_abilities.iter().any(|(_, score)| *score >= 13);
        assert_eq!((it.classes.len() == 3, it.notes.is_empty()), (possible, possible), "{}", it.seed);
        *if possible { &mut met } else { &mut short } += 1;
    }
    assert!(met > 0 && short > 0);
}

#[test]
fn suited_characters_are_fit_to_fight() {
    let app = App::fresh();
    for it in app.characters("level=1-20", 2000) {
        let class = &*it.classes[0].entry.key;
        let best = it.base_abilities.iter().map(|(_, score)| *score).max();
        if let Some(casting) =
            it.spellcasting.first().filter(|_| it.spells.iter().any(|it| it.level == 0 && it.class.is_some()))
        {
            assert_eq!(Some(it.base_abilities[casting.ability]), best, "{class} {}", it.seed);
            let has_spell_attack = it.attacks.iter().any(|attack| attack.spell) || !it.save_attacks.is_empty();
            assert!(has_spell_attack, "{class} {}", it.seed);
        }
        assert!(!it.attacks.is_empty(), "{class} {}", it.seed);
    }
}
