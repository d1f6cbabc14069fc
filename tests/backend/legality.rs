//! A referee that reads a sheet beside the bundled rows. It asks the engine only which rows an edition has.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use hahmo_api::settings::Settings;
use hahmo_api::tables::{Family, Kind, Row};
use hahmo_api::{Ability, Character, Keyed, ProficiencyKind, Rank, SpellMode};
use hahmo_engine::{Rules, rulebooks};
use hahmo_tests::*;
use proptest::prelude::*;
use proptest::sample::select;

type Rows = HashMap<(Kind, String), Row>;

fn rows_of(edition: &str) -> Rows {
    let profile = Settings::default().with(&settings(&format!("edition={edition}"))).unwrap();
    let rules = Rules::compile(rulebooks::in_play(hahmo_content::rows(Kind::of_family(Family::Characters)), &profile));
    rules.rows().map(|(kind, row)| ((*kind, row.key.clone()), row.clone())).collect()
}

fn row(it: &Character, kind: Kind, key: &str) -> &'static Row {
    static OLD: LazyLock<Rows> = LazyLock::new(|| rows_of("2014"));
    static NEW: LazyLock<Rows> = LazyLock::new(|| rows_of("2024"));
    let rows: &'static Rows = if &*it.edition == "2024" { &NEW } else { &OLD };
    rows.get(&(kind, key.to_owned())).unwrap_or_else(|| panic!("{} has no {} {key}", it.edition, kind.key()))
}

fn held(it: &Character) -> Vec<(Kind, &'static Row)> {
    let features = it
        .features
        .iter()
        .filter(|feature| feature.spent_on.is_empty() && !feature.entry.key.starts_with("ability-score"));
    let lists: [(Kind, Vec<_>); 9] = [
        (Kind::Class, it.classes.iter().map(|it| &it.entry).collect()),
        (Kind::Subclass, it.classes.iter().flat_map(|it| &it.subclass).collect()),
        (Kind::Racial, it.racials.iter().collect()),
        (Kind::Feat, it.feats.iter().collect()),
        (Kind::Feature, features.map(|it| &it.entry).collect()),
        (Kind::Proficiency, it.proficiencies.iter().map(|it| &it.entry).collect()),
        (Kind::Language, it.languages.iter().map(|it| &it.entry).collect()),
        (Kind::Spell, it.spells.iter().map(|it| &it.entry).collect()),
        (Kind::Item, it.items.iter().map(|it| &it.entry).collect()),
    ];
    lists
        .into_iter()
        .flat_map(|(kind, list)| list.into_iter().map(move |entry| (kind, row(it, kind, &entry.key))))
        .collect()
}

/// Reads `and`, `or` and parentheses, and leaves the rest to `holds`.
fn is_true(condition: &str, holds: &dyn Fn(&str) -> bool) -> bool {
    let split = |word: &str| {
        let is_outside = |at: &usize| condition[..*at].matches('(').count() == condition[..*at].matches(')').count();
        let at = condition.match_indices(word).map(|(at, _)| at).find(is_outside)?;
        Some([&condition[..at], &condition[at + word.len()..]].map(|side| is_true(side, holds)))
    };
    if let Some([left, right]) = split(" or ") {
        left || right
    } else if let Some([left, right]) = split(" and ") {
        left && right
    } else if let Some(inner) = condition.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        is_true(inner, holds)
    } else {
        holds(condition)
    }
}

fn meets(it: &Character, all: &[(Kind, &Row)], owner: &Row) -> bool {
    let has = |words: &[&str]| {
        let has_word = |kind: Kind, row: &Row, word: &str| {
            kind.key() == word || row.key == word || row.tags.iter().any(|tag| tag == word)
        };
        all.iter().any(|(kind, row)| !std::ptr::eq(*row, owner) && words.iter().all(|word| has_word(*kind, row, word)))
    };
    let class_level = || {
        let class = &it.features.iter().find(|feature| *feature.entry.key == owner.key).unwrap().class;
        it.classes.iter().find(|other| Some(&other.entry.key) == class.as_ref()).map_or(it.level, |class| class.level)
    };
    let holds = |test: &str| match test.split(' ').collect::<Vec<_>>()[..] {
        ["has", ref words @ ..] => has(words),
        ["not", "has", ref words @ ..] => !has(words),
        ["level", ">=", least] => it.level >= least.parse().unwrap(),
        ["class_level", ">=", least] => class_level() >= least.parse().unwrap(),
        [ability, ">=", least] => it.abilities[Ability::parse(ability).unwrap()] >= least.parse().unwrap(),
        _ => panic!("the referee cannot read {test:?}"),
    };
    owner.requires.is_empty() || is_true(&owner.requires, &holds)
}

fn check_spells(it: &Character, all: &[(Kind, &Row)]) {
    let reaches_everywhere =
        ["magical-secrets", "additional-magical-secrets", "magical-discoveries", "pact-of-the-tome"];
    let borrowed_cantrips = [("blessed-warrior", "cleric"), ("druidic-warrior", "druid")];
    for spell in it.spells.iter().filter(|spell| spell.class.is_some()) {
        let (key, class) = (&*spell.entry.key, spell.class.as_deref().unwrap());
        let level = it.classes.iter().find(|it| *it.entry.key == *class).unwrap().level;
        let highest = match class {
            "paladin" | "ranger" => level.div_ceil(4),
            _ => level.div_ceil(2),
        };
        let is_named =
            all.iter().flat_map(|(_, row)| &row.rules).any(|rule| rule.split([' ', ',']).any(|word| word == key));
        assert!(spell.level <= highest || (is_named && spell.mode == SpellMode::Innate), "{key} is too high");
        let has = |key: &str| it.features.iter().any(|it| *it.entry.key == *key && it.class == spell.class);
        let is_on = |list: &str| row(it, Kind::Spell, key).list("lists").any(|own| own == list);
        let is_free = reaches_everywhere.into_iter().any(has);
        let is_borrowed = spell.level == 0 && borrowed_cantrips.iter().any(|(style, list)| has(style) && is_on(list));
        assert!(is_on(class) || is_named || is_free || is_borrowed, "{key} is off the list");
    }
}

fn check_numbers(it: &Character) {
    let explains = |key: &str, number: i32| {
        assert_eq!(it.explanations[key].iter().map(|term| term.value).sum::<i32>(), number, "{key}");
    };
    explains("armor_class", it.armor_class);
    explains("hit_points", it.hit_points);
    explains("speed", it.speed);
    explains("initiative", it.initiative);
    explains("passive_perception", it.passive_perception);
    let unaided = if &*it.edition == "2024" { 25 } else { 24 };
    for (ability, score) in it.abilities.iter() {
        explains(&format!("score.{}", ability.key()), *score);
        explains(&format!("save.{}", ability.key()), it.saves[ability].bonus);
        assert_eq!(it.modifiers[ability], score / 2 - 5);
        let most = if it.items.iter().any(|item| item.magic.is_some()) { 30 } else { unaided };
        assert!((1..=most.max(it.base_abilities[ability])).contains(score));
    }
    for skill in &it.skills {
        explains(&format!("skill.{}", skill.key), skill.bonus);
        let times = i32::from(skill.rank.is_trained()) + i32::from(skill.rank == Rank::Expert);
        assert!(skill.bonus >= it.modifiers[skill.ability] + times * it.proficiency_bonus, "{}", skill.key);
        let listed = it.proficiencies.iter().any(|held| held.entry.key == skill.key);
        assert_eq!(listed, skill.rank.is_trained());
    }
    it.attacks
        .iter()
        .for_each(|attack| explains(&format!("to_hit.{}", attack.entry.key), attack.effect.to_hit.unwrap()));
    assert_eq!(it.classes.iter().map(|class| class.level).sum::<u8>(), it.level);
    assert_eq!(it.proficiency_bonus, 1 + i32::from(it.level.div_ceil(4)));
}

fn check_gear(it: &Character) {
    let trained = |key: &str| {
        it.proficiencies.iter().any(|held| held.kind == ProficiencyKind::Armor && held.entry.key.starts_with(key))
    };
    for worn in it.items.iter().filter(|item| item.equipped).map(|item| row(it, Kind::Item, &item.entry.key)) {
        match worn.text("type") {
            "armor" => assert!(worn.tags.iter().any(|tag| trained(tag)), "{} is worn untrained", worn.key),
            "shield" => assert!(trained("shield")),
            _ => {}
        }
    }
}

fn check_masteries(it: &Character) {
    let mastered: HashSet<_> = it.masteries.iter().map(|weapon| &*weapon.key).collect();
    assert_eq!(mastered.len(), it.masteries.len(), "a weapon is mastered twice");
    assert_eq!(mastered.is_empty(), !it.features.iter().any(|it| it.entry.key.starts_with("weapon-mastery")));
    for key in mastered {
        assert_ne!(row(it, Kind::Item, key).text("mastery"), "", "{key} has no mastery");
    }
}

pub fn check(it: &Character, prerequisites: bool) {
    let all = held(it);
    let mut seen = HashSet::new();
    for (kind, row) in &all {
        // A magic weapon is listed apart from the plain ones of its sort.
        let is_apart =
            *kind == Kind::Item && it.items.iter().any(|item| *item.entry.key == row.key && item.magic.is_some());
        assert!(seen.insert((kind, &row.key)) || is_apart, "{} is held twice", row.key);
        let binds = *kind != Kind::Class || (prerequisites && it.classes.len() > 1);
        assert!(!binds || meets(it, &all, row), "{} needs {}", row.key, row.requires);
    }
    check_spells(it, &all);
    check_numbers(it);
    check_gear(it);
    check_masteries(it);
}

fn any_settings() -> impl Strategy<Value = String> {
    let one_of = |key: &'static str, values: &'static [&'static str]| {
        select(values).prop_map(move |value| format!("{key}={value}"))
    };
    let parts = [
        one_of("preset", &["house", "wild", "book", "book2024"]),
        one_of("edition", &["2014", "2024"]),
        one_of("rulebooks.off", &["", "hahmo"]),
        one_of("abilities.method", &["pool", "dice", "array", "point_buy"]),
        one_of("abilities.pool", &["55", "70", "100"]),
        one_of("abilities.assign", &["suited", "shuffled"]),
        one_of("abilities.bonus", &["random", "race", "none"]),
        one_of("racials.source", &["own", "mixed", "any"]),
        one_of("racials.count", &["0", "4", "12"]),
        one_of("background.source", &["own", "own_first", "any"]),
        one_of("background.skills", &["0", "2", "20"]),
        one_of("background.others", &["0", "2", "9"]),
        one_of("languages.source", &["rolled", "race"]),
        one_of("languages.count", &["0", "2", "25"]),
        one_of("languages.mother_tongue", &["named", "race", "common", "any", "off"]),
        one_of("level", &["1", "2-6", "1-20", "20"]),
        one_of("multiclass.max", &["1", "3", "12"]),
        one_of("multiclass.weights", &["60,30,10", "0,1"]),
        one_of("multiclass.prerequisites", &["true", "false"]),
        one_of("subclass_at_first_level", &["true", "false"]),
        one_of("feats.starting", &["0", "1", "8"]),
        one_of("feats.chance", &["0", "25", "100"]),
        one_of("items.starting", &["true", "false"]),
        one_of("items.extra", &["0", "5"]),
    ];
    (parts, any::<u32>()).prop_map(|(parts, seed)| format!("{} seed={seed}", parts.join(" ")))
}

#[test]
fn no_settings_give_an_illegal_character() {
    let app = App::fresh();
    proptest!(crate::seeded(500), |(pairs in any_settings())| {
        for it in app.characters(&format!("{pairs} explain=yes"), 8) {
            assert!(pairs.contains(&format!("edition={} ", it.edition)));
            check(&it, pairs.contains("prerequisites=true"));
        }
    });
}

#[test]
fn a_seed_gives_one_character_with_or_without_explanations() {
    let app = App::fresh();
    let numbers = |it: &Character| {
        (it.name.clone(), it.abilities, it.hit_points, it.armor_class, it.spells.len(), it.items.len())
    };
    for it in app.characters("level=1-20 multiclass.max=3", 100) {
        assert_eq!(
            numbers(&app.sheet(&format!("level=1-20 multiclass.max=3 seed={}", it.seed)).character),
            numbers(&it)
        );
    }
}
