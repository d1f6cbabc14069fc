use std::collections::HashSet;

use hahmo_api::{Enemy, Keyed, Stat};
use hahmo_tests::*;

fn stats(enemy: &Enemy) -> Vec<u32> {
    enemy.stats.iter().map(|(_, value)| *value).collect()
}

fn boosts(counts: [u32; 6]) -> Value {
    Stat::KEYS.iter().copied().zip(counts).collect()
}

#[test]
fn worked_examples() {
    let app = App::fresh();
    for (species, level, counts, expected) in [
        ("Pichu", 1, [0; 6], [10, 40, 15, 35, 35, 60]),
        ("Pichu", 2, [1, 1, 0, 0, 1, 0], [13, 44, 15, 35, 41, 60]),
        ("Ditto", 7, [3; 6], [33, 60, 66, 60, 66, 57]),
        ("Bulbasaur", 1, [0; 6], [22, 49, 49, 65, 65, 45]),
        ("Shedinja", 1, [0; 6], [1, 90, 45, 30, 30, 40]),
    ] {
        let enemy = app.typed("roll_pokemon", json!({ "species": species, "level": level, "boosts": boosts(counts) }));
        assert_eq!(stats(&enemy), expected);
    }
    let too_many = json!({ "species": "pichu", "level": 2, "boosts": boosts([1; 6]) });
    assert_eq!(app.refusal("roll_pokemon", too_many).field.as_deref(), Some("boosts"));
}

#[test]
fn boosts_fall_evenly_and_independently() {
    let all = App::fresh().enemies(json!({ "species": "ditto", "level": 2 }), 20_000);
    let each = all.iter().flat_map(|it| it.boosts.iter().flat_map(|(stat, count)| vec![stat; *count as usize]));
    assert_odds(each, &evenly(Stat::ALL.iter().copied()));
    assert_odds(all.iter().map(|it| it.boosts.speed), &[(0, 125.0), (1, 75.0), (2, 15.0), (3, 1.0)]);
}

#[test]
fn a_move_weighs_one_more_than_the_level_that_teaches_it() {
    let app = App::fresh();
    app.add(
        "species",
        json!({ "name": "Pebblit", "level_moves": "1:tackle 4:growl 9:ember 10:surf", "other_moves": "fly" }),
    );
    let first = |pairs| {
        app.enemies(json!({ "species": "pebblit", "level": 9, "set": settings(pairs) }), 5000)
            .into_iter()
            .map(|it| it.moves[0].entry.key.to_string())
    };
    assert_odds(first(""), &[("tackle".into(), 2.0), ("growl".into(), 5.0), ("ember".into(), 10.0)]);
    assert_odds(
        first("pokemon.move_source=any"),
        &evenly(["tackle", "growl", "ember", "surf", "fly"].map(String::from)),
    );
    assert_eq!(app.enemies(json!({ "species": "pebblit", "level": 9 }), 1)[0].moves.len(), 3);
    let young = app.enemies(json!({ "species": "ninetales", "level": 1 }), 200);
    assert!(young.iter().flat_map(|it| &it.moves).all(|known| &*known.entry.key != "fire-blast"));
}

#[test]
fn levelling_up_keeps_the_boosts_and_rolls_only_the_new_ones() {
    let request =
        json!({ "species": "pichu", "level": 4, "boosts": boosts([6, 0, 0, 0, 0, 0]), "top_up_boosts": true });
    for it in App::fresh().enemies(request, 50) {
        assert!(it.boosts.hp >= 6 && it.boosts.iter().map(|(_, count)| count).sum::<u32>() == 9);
    }
}

#[test]
fn a_card_has_matchups_and_other_forms() {
    let it = App::fresh().enemies(json!({ "species": "charizard", "level": 40 }), 1).remove(0);
    let percent = |key: &str| it.matchups.iter().find(|it| *it.attacker.key == *key).map(|it| it.percent);
    assert_eq!(
        ["rock", "water", "ice", "grass", "ground"].map(percent),
        [Some(400), Some(200), None, Some(25), Some(0)]
    );
    assert_eq!(it.other_forms.len(), 3);
}

#[test]
fn random_enemies_are_ordinary_and_suit_their_level() {
    let app = App::fresh();
    let rows = app.rows("species");
    for it in app.enemies(json!({ "level": "1-40", "type": "Fire", "generation": 1 }), 500) {
        let row = rows.iter().find(|row| row["key"] == *it.species).unwrap();
        assert!(it.types.contains(&"fire".into()) && row["generation"] == 1 && items(&row["tags"]).is_empty(), "{row}");
        let evolves_at =
            [("charmeleon", 16), ("charizard", 36), ("arcanine", 30)].into_iter().find(|(key, _)| **key == *it.species);
        assert!(evolves_at.is_none_or(|(_, level)| it.level >= level));
    }
    let legends = app.enemies(json!({ "level": 60, "type": "fire", "generation": 1, "legendary": true }), 200);
    assert!(legends.iter().any(|it| &*it.species == "moltres"));
}

#[test]
fn every_ordinary_species_lives_in_some_terrain() {
    let app = App::fresh();
    let terrains = app.rows("terrain");
    let listed = terrains.iter().filter_map(|it| it["species"].as_str()).flat_map(|list| list.split(' '));
    let listed: HashSet<_> = listed.map(|item| item.split(':').next().unwrap()).collect();
    for row in app.rows("species").iter().filter(|row| items(&row["tags"]).is_empty()) {
        assert!(listed.contains(text(&row["key"])), "{}", row["key"]);
    }
}

#[test]
fn a_dungeon_floor_has_its_own_levels_and_group_size() {
    let app = App::fresh();
    let floor = json!({ "name": "B2F", "species": "Mewtwo: 3, Alolan Golem", "min_level": "4", "max_level": "6", "min_count": "7", "max_count": "7" });
    app.add("terrain", floor);
    let room: Vec<Enemy> = app.typed("roll_encounter", json!({ "enemy": { "terrain": "b2f" }, "boss": true }));
    assert!(room.len() == 7 && room[0].boss && (9..=11).contains(&room[0].level));
    assert!(room[1..].iter().all(|it| !it.boss && (4..=6).contains(&it.level)));
    let species = app.enemies(json!({ "terrain": "B2F" }), 2000).into_iter().map(|it| it.species);
    assert_odds(species, &[("mewtwo".into(), 3.0), ("golem-alola".into(), 1.0)]);
}

#[test]
fn a_filter_that_matches_nothing_says_what_to_loosen() {
    let error = App::fresh().refusal("roll_pokemon", json!({ "level": 5, "type": "dark", "generation": 1 }));
    assert_eq!((&*error.code, error.field.as_deref()), ("no-species-match", Some("type")));
}

/// `expected` is a species, `SUGGEST:` and one, or `ERROR`.
fn assert_typed(app: &App, typed: &str, expected: &str) {
    let rolled = app.attempt::<Enemy>("roll_pokemon", json!({ "species": typed, "level": 1 }));
    match (rolled, expected.strip_prefix("SUGGEST:")) {
        (Ok(enemy), _) => assert_eq!(&*enemy.species, expected, "{typed}"),
        (Err(error), Some(key)) => assert!(error.suggestions.iter().any(|it| it.key == key), "{typed}"),
        (Err(_), None) => assert_eq!(expected, "ERROR", "{typed}"),
    }
}

#[test]
fn names_work_as_people_type_them() {
    let app = App::fresh();
    for (typed, expected) in [
        ("sandshrew-Alola", "sandshrew-alola"),
        ("Alolan Sandshrew", "sandshrew-alola"),
        ("Mr. Mime", "mr-mime"),
        ("deoxys", "deoxys-normal"),
        ("#172", "pichu"),
        ("Pikachuu", "SUGGEST:pikachu"),
        ("Mega Charizard", "SUGGEST:charizard-mega-y"),
    ] {
        assert_typed(&app, typed, expected);
    }
    assert_eq!(app.call("complete_species", json!({ "text": "alolan sands" }))[0]["key"], "sandshrew-alola");
}

#[test]
#[ignore = "needs the reference folder"]
fn the_sample_of_typed_names_works() {
    let app = App::fresh();
    for line in csv::Reader::from_path(reference("inputs/typed-names.csv")).unwrap().into_deserialize() {
        let (typed, expected): (String, String) = line.unwrap();
        assert_typed(&app, &typed, &expected);
    }
}

#[test]
#[ignore = "needs the reference folder"]
fn all_base_stats_and_types_equal_pokeapis() {
    let rows = App::fresh().rows("species");
    assert_eq!(rows.len(), 1351);
    let path = reference("reference/pokeapi/pokemon.csv");
    let lines: Vec<_> = csv::Reader::from_path(path).unwrap().into_records().map(Result::unwrap).collect();
    assert_eq!(lines.len(), 1351);
    for line in lines {
        let row = rows.iter().find(|row| row["key"] == line[1]).unwrap_or_else(|| panic!("{line:?}"));
        let stats = Stat::KEYS.iter().map(|stat| row["base_stats"][stat].to_string());
        let ours: Vec<_> = stats.chain(items(&row["types"]).iter().map(|it| text(it).to_owned())).collect();
        assert_eq!(ours, line.iter().skip(4).filter(|cell| !cell.is_empty()).collect::<Vec<_>>(), "{}", &line[1]);
    }
}
