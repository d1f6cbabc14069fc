//! Every chance that a setting states, over 20,000 seeded characters.

use hahmo_api::{Ability, Alignment, AlignmentName, Character, Keyed, ProficiencyKind, Rarity, Source, ToolGroup};
use hahmo_tests::*;

const ROLLS: u64 = 20_000;

/// Only the parts that these tests count, to keep 20,000 of them small.
fn rolled(app: &App, pairs: &str) -> Vec<Character> {
    app.characters(pairs, ROLLS)
        .map(|it| Character { skills: Vec::new(), spells: Vec::new(), items: Vec::new(), ..it })
        .collect()
}

fn scores(all: &[Character]) -> impl Iterator<Item = i32> {
    // One score from each, as a character's six are not independent.
    all.iter().enumerate().map(|(index, it)| it.base_abilities[Ability::ALL[index % 6]])
}

fn sums(all: &[Character]) -> impl Iterator<Item = i32> {
    all.iter().map(|it| it.base_abilities.iter().map(|(_, score)| score).sum())
}

#[track_caller]
fn assert_languages(all: &[Character], rarity: [f64; 3], fluency: [[f64; 3]; 3]) {
    let drawn =
        || all.iter().flat_map(|it| &it.languages).filter(|it| it.source == Source::Settings && !it.mother_tongue);
    assert_odds(drawn().map(|it| it.rarity), &Rarity::ALL.iter().copied().zip(rarity).collect::<Vec<_>>());
    for (rarity, weights) in Rarity::ALL.iter().zip(fluency).filter(|(it, _)| rarity[it.index()] > 0.0) {
        assert_odds(
            drawn().filter(|it| it.rarity == *rarity).map(|it| it.fluency),
            &(1..).zip(weights).collect::<Vec<_>>(),
        );
    }
}

/// A language counts as no group.
fn background_slots(all: &[Character]) -> impl Iterator<Item = Option<ToolGroup>> {
    all.iter().flat_map(|it| {
        let tools =
            it.proficiencies.iter().filter(|it| it.source == Source::Background && it.kind == ProficiencyKind::Tool);
        let languages = it.languages.iter().filter(|it| it.source == Source::Background);
        tools.map(|it| it.group).chain(languages.map(|_| None))
    })
}

fn slot_weights([artisan, gaming_set, instrument, language]: [f64; 4]) -> [(Option<ToolGroup>, f64); 4] {
    use ToolGroup::*;
    [(Some(Artisan), artisan), (Some(GamingSet), gaming_set), (Some(Instrument), instrument), (None, language)]
}

#[test]
fn at_the_defaults() {
    let app = App::fresh();
    let all = rolled(&app, "");
    let percents = [21.3, 13.6, 10.8, 9.2, 8.1, 7.3, 6.7, 6.2, 5.7, 5.3, 5.7];
    assert_odds(scores(&all), &(8..).zip(percents).collect::<Vec<_>>());
    assert_odds(sums(&all), &evenly(65..=75));
    assert_languages(&all, [65.0, 34.9, 0.1], [[50.0, 35.0, 15.0], [75.0, 20.0, 5.0], [100.0, 0.0, 0.0]]);
    let scales = || {
        // An oath narrows them.
        all.iter()
            .filter(|it| &*it.classes[0].entry.key != "paladin")
            .map(|it| if let Alignment::Scales { order, morality } = it.alignment { (order, morality) } else { (0, 0) })
    };
    assert_odds(scales().map(|it| it.0), &evenly(1..=10));
    assert_odds(scales().map(|it| it.1), &evenly(1..=10));
    let keys = |kind| evenly(app.rows(kind).iter().map(|row| text(&row["key"]).to_owned()));
    assert_odds(all.iter().map(|it| it.race.key.to_string()), &keys("race"));
    assert_odds(all.iter().map(|it| it.classes[0].entry.key.to_string()), &keys("class"));
    assert_odds(all.iter().map(|it| it.background.key.to_string()), &keys("background"));
    for it in &all {
        assert_eq!((it.racials.len(), &*it.languages[0].entry.key, it.languages[0].fluency), (4, "common", 3));
        let secret = it.languages.iter().filter(|it| ["druidic", "thieves-cant"].contains(&&*it.entry.key));
        assert!(secret.into_iter().all(|it| it.source == Source::Class));
    }
}

#[test]
fn with_nothing_made_to_suit() {
    let all = rolled(&App::fresh(), "preset=wild racials.count=0 class=fighter");
    assert_odds(background_slots(&all), &slot_weights([45.0, 15.0, 15.0, 25.0]));
    let raised_by = |amount| {
        all.iter().map(move |it| {
            *Ability::ALL.iter().find(|key| it.abilities[**key] - it.base_abilities[**key] == amount).unwrap()
        })
    };
    assert_odds(raised_by(2), &evenly(Ability::ALL.iter().copied()));
    assert_odds(raised_by(1), &evenly(Ability::ALL.iter().copied()));
    let highest = all.iter().filter_map(|it| {
        it.base_abilities
            .iter()
            .find(|(_, score)| **score == 18)
            .filter(|_| it.base_abilities.iter().filter(|(_, score)| **score == 18).count() == 1)
    });
    assert_odds(highest.map(|(ability, _)| ability), &evenly(Ability::ALL.iter().copied()));
}

#[test]
fn at_other_values() {
    let app = App::fresh();
    app.change("race", "elf", json!({ "weight": "0" }));
    app.change("race", "gnome", json!({ "weight": "0,25" }));
    app.change("race", "human", json!({ "weight": "10" }));
    let all = rolled(
        &app,
        "abilities.pool=60 abilities.variance=2 abilities.min=3 abilities.max=16 alignment=nine racials.count=0
         background.source=any background.other_weights.tool=1 background.other_weights.language=1
         background.tool_weights.artisan=0 background.tool_weights.gaming_set=1 background.tool_weights.instrument=4
         languages.rarity_weights.common=1 languages.rarity_weights.rare=0 languages.rarity_weights.legendary=1
         languages.fluency_weights.common=0,1,3 languages.fluency_weights.legendary=1,1,1
         languages.fluency_weights.mother=1,2,0 class=fighter",
    );
    assert_odds(sums(&all), &evenly(58..=62));
    assert_eq!((scores(&all).min(), scores(&all).max()), (Some(3), Some(16)));
    assert_odds(background_slots(&all), &slot_weights([0.0, 10.0, 40.0, 50.0]));
    assert_languages(&all, [1.0, 0.0, 1.0], [[0.0, 1.0, 3.0], [0.0; 3], [1.0; 3]]);
    assert_odds(all.iter().map(|it| it.languages[0].fluency), &[(1, 1.0), (2, 2.0), (3, 0.0)]);
    let named = all.iter().map(|it| if let Alignment::Named { key, .. } = it.alignment { Some(key) } else { None });
    assert_odds(named, &evenly(AlignmentName::ALL.iter().copied().map(Some)));
    let races = all.iter().map(|it| ["elf", "gnome", "human"].iter().position(|key| **key == *it.race.key));
    assert_odds(races, &[(Some(0), 0.0), (Some(1), 0.25), (Some(2), 10.0), (None, 6.0)]);
}

#[test]
fn of_four_dice_with_the_lowest_dropped() {
    let all = rolled(&App::fresh(), "preset=book abilities.assign=shuffled class=fighter");
    let ways = [1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21];
    assert_odds(scores(&all), &(3..).zip(ways.map(f64::from)).collect::<Vec<_>>());
}

#[test]
fn of_levels_and_classes() {
    let all = rolled(&App::fresh(), "preset=wild level.min=2 level.max=5 multiclass.max=4 items.starting=false");
    assert_odds(all.iter().map(|it| it.level), &evenly(2..=5));
    let counts = |level| all.iter().filter(move |it| it.level == level).map(|it| it.classes.len());
    assert_odds(counts(2), &[(1, 60.0), (2, 30.0)]);
    assert_odds(counts(3), &[(1, 60.0), (2, 30.0), (3, 10.0)]);
    assert_odds(counts(5), &[(1, 60.0), (2, 30.0), (3, 10.0), (4, 10.0)]);
    let of_two = all.iter().filter(|it| it.level == 5 && it.classes.len() == 2);
    assert_odds(of_two.map(|it| it.classes[0].level), &[(1, 1.0), (2, 3.0), (3, 3.0), (4, 1.0)]);
}

#[test]
fn of_feats_and_hit_dice() {
    let app = App::fresh();
    for (pairs, chance) in [("", 25.0), ("feats.chance=70", 70.0)] {
        let all = app.characters(&format!("class=barbarian:4 racials.count=0 items.starting=false {pairs}"), ROLLS);
        assert_odds(all.map(|it| it.feats.len()), &[(0, 100.0 - chance), (1, chance)]);
    }
    let all = app.characters("class=barbarian:2 racials.count=0 items.starting=false hit_points=rolled", ROLLS);
    let healthy = all.filter(|it| it.modifiers.con >= 0);
    assert_odds(healthy.map(|it| it.hit_points - 12 - 2 * it.modifiers.con), &evenly(1..=12));
}

#[test]
fn a_weight_of_zero_is_no_fallback() {
    let pairs =
        "languages.count=30 languages.rarity_weights.legendary=0 racials.count=0 class=fighter background.others=0";
    for it in App::fresh().characters(pairs, 50) {
        assert_eq!((it.languages.len(), it.notes.len()), (16, 1));
    }
}

#[test]
fn live_odds_come_from_the_same_engine() {
    let app = App::fresh();
    let set = settings(
        "abilities.pool=80 abilities.variance=1 level.min=3 level.max=3 multiclass.max=2 multiclass.weights=0,1 multiclass.prerequisites=false",
    );
    let odds: hahmo_api::CharacterOdds = app.typed("character_odds", json!({ "set": set }));
    let spread = |counts: Vec<(i32, u32)>| counts.into_iter().flat_map(|(value, count)| vec![value; count as usize]);
    assert_odds(spread(odds.score_sums), &evenly(79..=81));
    assert_eq!(odds.class_counts, [(2, 10_000)]);
    let enemy = app.call("enemy_odds", json!({ "species": "ditto", "level": 7 }));
    assert_eq!((&enemy["stats"]["hp"]["least"], &enemy["stats"]["hp"]["median"]), (&json!(24), &json!(33)));
}

#[test]
fn the_odds_of_a_pokemon_reach_the_highest_level() {
    let app = App::fresh();
    app.set("pokemon.max_level=200");
    for (asked, level, rolls) in [(100, 100, 10_000), (125, 125, 8000), (999, 200, 5000)] {
        let odds = app.call("enemy_odds", json!({ "species": "ditto", "level": asked }));
        assert_eq!((&odds["level"], &odds["rolls"]), (&json!(level), &json!(rolls)));
    }
}
