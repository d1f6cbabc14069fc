//! Each setting has a case that fails if it is ignored.

use std::collections::BTreeSet;

use hahmo_api::Snapshot;
use hahmo_api::commands::Encounter;
use hahmo_api::settings::{Group, SETTINGS};
use hahmo_api::*;
use hahmo_tests::*;

fn scores(it: &Character) -> Vec<i32> {
    let mut scores: Vec<_> = it.base_abilities.iter().map(|(_, score)| *score).collect();
    scores.sort();
    scores
}

fn sum(it: &Character) -> i32 {
    scores(it).iter().sum()
}

fn of_background(it: &Character, kind: ProficiencyKind) -> impl Iterator<Item = &Proficiency> {
    it.proficiencies.iter().filter(move |held| held.kind == kind && held.source == Source::Background)
}

fn lacks_tools(it: &Character, group: ToolGroup) -> bool {
    of_background(it, ProficiencyKind::Tool).all(|tool| tool.group != Some(group))
}

fn counted(it: &Character) -> impl Iterator<Item = &Language> {
    it.languages.iter().filter(|language| language.source == Source::Settings && !language.mother_tongue)
}

fn fluent_in(it: &Character, rarity: Rarity) -> bool {
    counted(it).filter(|language| language.rarity == rarity).all(|language| language.fluency == 2)
}

/// The change, what else it needs, and what then holds for every character.
type Case<T> = (&'static str, &'static str, fn(&T) -> bool);

const CHARACTER_CASES: &[Case<Character>] = &[
    ("abilities.method=array", "", |it| scores(it) == [8, 10, 12, 13, 14, 15]),
    ("abilities.method=point_buy", "", |it| {
        let cost = |score: &i32| [0, 1, 2, 3, 4, 5, 7, 9].get((score - 8) as usize).copied();
        scores(it).iter().map(cost).sum::<Option<i32>>() == Some(27)
    }),
    ("abilities.array=18,17,16,9,9,3", "abilities.method=array", |it| scores(it) == [3, 9, 9, 16, 17, 18]),
    ("abilities.points=0", "abilities.method=point_buy", |it| scores(it) == [8; 6]),
    ("abilities.point_costs=10:0,11:1", "abilities.method=point_buy", |it| scores(it) == [11; 6]),
    ("abilities.cap=16", "preset=book abilities.method=array class=fighter:12", |it| {
        it.abilities.iter().all(|(_, score)| *score <= 16)
    }),
    ("townsfolk.score=12", "townsfolk=1", |it| scores(it) == [12; 6]),
    ("townsfolk.hit_points=30", "townsfolk=1", |it| it.hit_points >= 25),
    ("townsfolk.hit_die=6", "townsfolk=1", |it| it.hit_dice == "1d6"),
    ("abilities.pool=90", "", |it| (85..=95).contains(&sum(it))),
    ("abilities.variance=0", "", |it| sum(it) == 70),
    ("abilities.min=10", "", |it| scores(it)[0] >= 10),
    ("abilities.max=14", "", |it| scores(it)[5] <= 14),
    ("abilities.dice=1d2+10", "preset=book", |it| scores(it).iter().all(|score| [11, 12].contains(score))),
    ("abilities.assign=suited", "preset=wild class=wizard", |it| it.base_abilities.int == scores(it)[5]),
    ("abilities.bonus=none", "racials.count=0", |it| it.abilities == it.base_abilities),
    ("abilities.bonus=race", "racials.count=0 race=human", |it| {
        it.abilities.iter().all(|(key, score)| *score == it.base_abilities[key] + 1)
    }),
    ("racials.source=own", "race=half-orc", |it| {
        it.racials.iter().any(|racial| &*racial.key == "relentless-endurance")
    }),
    ("racials.source=mixed", "preset=wild race=tiefling", |it| {
        let own = ["darkvision", "hellish-resistance", "infernal-legacy"];
        it.racials.iter().filter(|racial| own.contains(&&*racial.key)).count() >= 2
    }),
    ("racials.count=7", "", |it| it.racials.len() == 7),
    ("sources.race=own", "", |it| &*it.race.key == "homemade"),
    ("sources.race=bundled", "", |it| &*it.race.key != "homemade"),
    ("sources.racial=own", "", |it| it.racials.iter().all(|racial| &*racial.key == "homemade")),
    ("sources.background=own", "", |it| &*it.background.key == "homemade"),
    ("sources.class=own", "", |it| &*it.classes[0].entry.key == "homemade"),
    ("sources.feat=own", "feats.starting=1", |it| it.feats.iter().all(|feat| &*feat.key == "homemade")),
    ("sources.language=own", "", |it| counted(it).all(|language| &*language.entry.key == "homemade")),
    ("background.source=own", "background=acolyte", |it| of_background(it, ProficiencyKind::Tool).count() == 0),
    ("background.source=own_first", "preset=wild background=acolyte", |it| {
        it.skills
            .iter()
            .filter(|skill| ["insight", "religion"].contains(&&*skill.key))
            .all(|skill| skill.rank.is_trained())
    }),
    ("background.skills=5", "", |it| of_background(it, ProficiencyKind::Skill).count() == 5),
    ("background.others=0", "", |it| of_background(it, ProficiencyKind::Tool).count() == 0),
    ("background.other_weights.tool=0", "", |it| of_background(it, ProficiencyKind::Tool).count() == 0),
    ("background.other_weights.language=0", "", |it| of_background(it, ProficiencyKind::Tool).count() == 2),
    ("background.tool_weights.artisan=0", "", |it| lacks_tools(it, ToolGroup::Artisan)),
    ("background.tool_weights.gaming_set=0", "", |it| lacks_tools(it, ToolGroup::GamingSet)),
    ("background.tool_weights.instrument=0", "", |it| lacks_tools(it, ToolGroup::Instrument)),
    (
        "background.tool_weights.other=1000",
        "background.other_weights.language=0 background.tool_weights.artisan=1 background.tool_weights.gaming_set=0 background.tool_weights.instrument=0",
        |it| !lacks_tools(it, ToolGroup::Other),
    ),
    ("alignment=nine", "", |it| matches!(it.alignment, Alignment::Named { .. })),
    ("languages.source=race", "race=dwarf", |it| {
        it.languages.iter().any(|it| &*it.entry.key == "dwarvish" && it.fluency == 3)
    }),
    ("languages.count=5", "", |it| counted(it).count() == 4),
    ("languages.count=0", "", |it| counted(it).count() == 0 && it.languages[0].mother_tongue),
    ("languages.rarity_weights.common=0", "", |it| counted(it).all(|it| it.rarity != Rarity::Common)),
    ("languages.rarity_weights.rare=0", "", |it| counted(it).all(|it| it.rarity != Rarity::Rare)),
    ("languages.rarity_weights.legendary=1000000", "", |it| counted(it).all(|it| it.rarity == Rarity::Legendary)),
    ("languages.fluency_weights.common=0,1,0", "", |it| fluent_in(it, Rarity::Common)),
    ("languages.fluency_weights.rare=0,1,0", "", |it| fluent_in(it, Rarity::Rare)),
    ("languages.fluency_weights.legendary=0,1,0", "languages.rarity_weights.legendary=99", |it| {
        fluent_in(it, Rarity::Legendary)
    }),
    ("languages.fluency_weights.mother=1,0,0", "", |it| it.languages[0].fluency == 1),
    ("languages.mother_tongue=off", "", |it| it.languages.iter().all(|it| !it.mother_tongue)),
    ("languages.mother_tongue=race", "race=elf languages.mother_tongue_name=orc", |it| {
        ["common", "elvish"].contains(&&*it.languages[0].entry.key)
    }),
    ("languages.mother_tongue=common", "languages.mother_tongue_name=sylvan", |it| {
        it.languages[0].rarity == Rarity::Common
    }),
    ("languages.mother_tongue=any", "languages.rarity_weights.common=0", |it| it.languages[0].rarity == Rarity::Rare),
    ("languages.mother_tongue_name=goblin", "", |it| &*it.languages[0].entry.key == "goblin"),
    ("level.min=3", "level.max=4", |it| it.level >= 3),
    ("level.max=3", "level.max=6", |it| it.level <= 3),
    ("multiclass.min=3", "preset=wild level=5 multiclass.max=3", |it| it.classes.len() == 3),
    ("multiclass.max=2", "preset=wild level=5 multiclass.max=5", |it| it.classes.len() <= 2),
    ("multiclass.weights=0,0,1", "preset=wild level=5 multiclass.max=3", |it| it.classes.len() == 3),
    ("multiclass.prerequisites=true", "preset=wild class=wizard:1,cleric:1", |it| {
        it.abilities.int.min(it.abilities.wis) >= 13
    }),
    ("subclass_at_first_level=false", "class=fighter", |it| it.classes[0].subclass.is_none()),
    ("hit_points=average", "preset=wild class=fighter:3 racials.count=0", |it| {
        it.hit_points == 22 + 3 * it.modifiers.con
    }),
    ("feats.starting=3", "racials.count=0", |it| it.feats.len() == 3),
    ("feats.chance=100", "racials.count=0 class=fighter:6", |it| it.feats.len() == 2),
    ("items.starting=false", "racials.count=0", |it| it.items.is_empty() && it.coins == 0),
    ("items.extra=3", "racials.count=0 items.starting=false", |it| it.items.len() == 3),
];

fn gains(it: &Enemy, stat: Stat, points: u32) -> bool {
    it.stats[stat] == it.start[stat] + points * it.boosts[stat]
}

/// The middle is the species, at level 20.
const ENEMY_CASES: &[Case<Enemy>] = &[
    ("pokemon.boosts_per_level=5", "pichu", |it| it.boosts.iter().map(|(_, count)| count).sum::<u32>() == 95),
    ("pokemon.spread=suited", "shuckle", |it| it.boosts.defense + it.boosts.special_defense > 40),
    ("pokemon.points.hp=9", "pichu", |it| gains(it, Stat::Hp, 9)),
    ("pokemon.points.attack=9", "pichu", |it| gains(it, Stat::Attack, 9)),
    ("pokemon.points.defense=9", "pichu", |it| gains(it, Stat::Defense, 9)),
    ("pokemon.points.special_attack=9", "pichu", |it| gains(it, Stat::SpecialAttack, 9)),
    ("pokemon.points.special_defense=9", "pichu", |it| gains(it, Stat::SpecialDefense, 9)),
    ("pokemon.points.speed=9", "pichu", |it| gains(it, Stat::Speed, 9)),
    ("pokemon.hp_divisor=3", "pichu", |it| it.start.hp == 6),
    ("pokemon.moves=2", "pichu", |it| it.moves.len() == 2),
    ("pokemon.move_source=any", "magikarp", |it| it.moves.len() == 4),
];

/// These have tests of their own.
const ELSEWHERE: [&str; 20] = [
    "fight.shared_initiative",
    "fight.death_save_dc",
    "fight.concentration_dc",
    "pokemon.damage",
    "pokemon.same_type",
    "pokemon.danger.low",
    "pokemon.danger.moderate",
    "pokemon.danger.high",
    "edition",
    "rulebooks.off",
    "pokemon.max_level",
    "pokemon.boss_levels",
    "pokemon.trainer_race",
    "items.wealth",
    "items.attunement",
    "sheet.tables",
    "monsters.hit_points",
    "encounters.least_spent",
    "encounters.kinds",
    "encounters.foes_per_player",
];

#[test]
fn each_character_setting_has_its_effect() {
    let app = App::fresh();
    for kind in ["race", "racial", "background", "class", "feat", "language"] {
        app.add(kind, json!({ "name": "Homemade" }));
    }
    for (change, others, holds) in CHARACTER_CASES {
        assert!(app.characters(&format!("{others} {change}"), 100).all(|it| holds(&it)), "{change} is ignored");
        assert!(!app.characters(others, 100).all(|it| holds(&it)), "{change} makes no difference to its case");
    }
}

#[test]
fn each_enemy_setting_has_its_effect() {
    let app = App::fresh();
    for (change, species, holds) in ENEMY_CASES {
        let all = |pairs| app.enemies(json!({ "species": species, "level": 20, "set": settings(pairs) }), 100);
        assert!(all(change).iter().all(holds), "{change} is ignored");
        assert!(!all("").iter().all(holds), "{change} makes no difference to its case");
    }
}

#[test]
fn every_rule_setting_has_a_case() {
    let changes = CHARACTER_CASES.iter().map(|case| case.0).chain(ENEMY_CASES.iter().map(|case| case.0));
    let covered: BTreeSet<_> = changes.map(|change| change.split_once('=').unwrap().0).chain(ELSEWHERE).collect();
    assert_eq!(covered, SETTINGS.iter().filter(|it| it.group != Group::App).map(|it| it.key).collect());
}

#[test]
fn the_highest_level_holds_on_every_path() {
    let app = App::fresh();
    app.set("pokemon.max_level=12");
    for level in [json!(13), json!("10-13")] {
        assert_eq!(app.refusal("roll_pokemon", json!({ "level": level })).field.as_deref(), Some("level"));
    }
    assert_eq!(app.call("roll_pokemon", json!({ "level": 10, "boss": true }))["level"], 12);
    app.add("terrain", json!({ "name": "Floor", "species": "zubat", "min_level": "30", "max_level": "40" }));
    assert_eq!(app.call("roll_pokemon", json!({ "terrain": "floor" }))["level"], 12);
}

#[test]
fn a_boss_gains_the_levels_that_are_set() {
    let app = App::fresh();
    let level = || app.call("roll_pokemon", json!({ "level": 10, "boss": true }))["level"].take();
    assert_eq!(level(), 15);
    app.set("pokemon.boss_levels=2");
    assert_eq!(level(), 12);
}

#[test]
fn the_manual_lists_every_setting() {
    let manual = std::fs::read_to_string(root().join("docs/settings.md")).unwrap();
    for setting in SETTINGS {
        let line = manual.lines().find(|line| line.starts_with(&format!("| `{}` |", setting.key)));
        assert!(line.is_some_and(|line| line.contains(&format!("`{}`", setting.presets[0]))), "{}", setting.key);
    }
}

#[test]
fn the_bounds_of_an_encounter_are_settings() {
    type Holds = fn(&Encounter) -> bool;
    let app = App::fresh();
    let all_hold = |holds: Holds| {
        let roll = |seed: u32| json!({ "party": "5,5,5,5", "difficulty": "low", "seed": seed.to_string() });
        (0..20).all(|seed| holds(&app.typed("roll_foes", roll(seed))))
    };
    let changes: [(_, Holds); 3] = [
        ("encounters.least_spent=90", |it| it.xp >= 1800),
        ("encounters.foes_per_player=1", |it| it.monsters.iter().map(|kind| kind.count).sum::<u32>() <= 4),
        ("encounters.kinds=1", |it| it.monsters.len() == 1),
    ];
    assert!(changes.iter().all(|(_, holds)| !all_hold(*holds)));
    for (change, holds) in changes {
        app.set(change);
        assert!(all_hold(holds), "{change} is ignored");
    }
}

#[test]
fn the_trainers_race_and_the_attunement_limit_are_settings() {
    let app = App::fresh();
    app.set("pokemon.trainer_race=dwarf items.attunement=0");
    let team: Snapshot = app.typed("roll_trainer", json!({ "level": 5 }));
    assert_eq!(&*team.characters[0].character.race.key, "dwarf");
    let mut magic = app.characters("level=20", 20).flat_map(|it| it.items).filter_map(|item| item.magic).peekable();
    assert!(magic.peek().is_some() && magic.all(|it| !it.attuned));
}
