//! A lock holds what its section shows, whatever else happens.

use hahmo_api::commands::Sheet;
use hahmo_api::{Entry, Keyed, Part, SpellMode};
use hahmo_tests::*;
use proptest::prelude::*;
use proptest::sample::select;

fn sorted<T: Ord + serde::Serialize>(items: impl Iterator<Item = T>) -> Value {
    let mut items: Vec<_> = items.collect();
    items.sort();
    json!(items)
}

fn section(sheet: &Sheet, part: Part) -> Value {
    let it = &sheet.character;
    let names = |entries: &[Entry]| sorted(entries.iter().map(|entry| &entry.name));
    match part {
        Part::Race => json!([Some(&it.race.name), it.subrace.as_ref().map(|it| &it.name)]),
        Part::Classes => {
            sorted(it.classes.iter().map(|it| (&it.entry.name, it.level, it.subclass.as_ref().map(|it| &it.name))))
        }
        Part::Background => json!(it.background.name),
        Part::Scores => json!(it.abilities),
        Part::Racials => names(&it.racials),
        Part::Languages => sorted(it.languages.iter().map(|it| (&it.entry.name, it.fluency, it.mother_tongue))),
        Part::Skills => sorted(it.skills.iter().filter(|it| it.rank.is_trained()).map(|it| (&it.name, it.rank.key()))),
        // The lines of ability increases tell of the scores and the feats.
        Part::Features => {
            sorted(it.features.iter().filter(|it| !it.entry.key.starts_with("ability-score")).map(|it| &it.entry.key))
        }
        Part::Feats => names(&it.feats),
        Part::Spells => sorted(it.spells.iter().map(|it| (&it.entry.name, it.mode == SpellMode::Book))),
        Part::Gear => json!([sorted(it.items.iter().map(|it| (&it.entry.name, it.count))), it.coins]),
        Part::Alignment => json!(it.alignment),
        Part::Name => json!(it.name),
        // Its traits are the racials'.
        Part::Looks => json!(hahmo_api::Appearance { traits: Vec::new(), ..it.appearance.clone() }),
        Part::Personality => sorted(it.personality.iter().map(|it| (&it.entry.name, &it.entry.description))),
        Part::Portrait => json!(sheet.portrait),
        Part::Tables => json!(it.sections),
    }
}

#[derive(Debug, Clone)]
enum Change {
    Generate(u16),
    Reroll(Part),
    Level(u8),
    /// Of the drawn entries, counted round.
    Swap(usize),
    Lock(Part),
    Unlock(Part),
    Name,
}

/// The sheet after the change, and the section that the change itself asks to alter.
fn apply(app: &App, sheet: &Sheet, change: &Change) -> (Sheet, Option<Part>) {
    let (revision, target) = match *change {
        Change::Generate(seed) => {
            return (app.typed("generate", json!({ "previous": sheet.recipe, "seed": seed.to_string() })), None);
        }
        Change::Reroll(part) => (json!({ "reroll": part }), Some(part)),
        Change::Level(level) => (json!({ "level": level }), Some(Part::Classes)),
        Change::Lock(part) => (json!({ "lock": part }), None),
        Change::Unlock(part) => (json!({ "unlock": part }), None),
        Change::Name => (json!({ "type": { "field": "name", "text": "Aino" } }), Some(Part::Name)),
        Change::Swap(place) => {
            let it = &sheet.character;
            let mut drawn =
                vec![(Part::Race, &it.race), (Part::Background, &it.background), (Part::Classes, &it.classes[0].entry)];
            drawn.extend(it.racials.iter().map(|entry| (Part::Racials, entry)));
            drawn.extend(it.feats.iter().map(|entry| (Part::Feats, entry)));
            drawn.extend(it.spells.iter().take(2).map(|spell| (Part::Spells, &spell.entry)));
            drawn.retain(|(_, entry)| entry.pick.is_some());
            let (part, entry) = drawn[place % drawn.len()];
            let options: Vec<Entry> = app.typed("swap_options", json!({ "recipe": sheet.recipe, "pick": entry.pick }));
            let Some(option) = options.iter().cycle().nth(place) else { return (sheet.clone(), None) };
            (json!({ "swap": { "pick": entry.pick, "key": option.key } }), Some(part))
        }
    };
    (app.revise(sheet, revision), target)
}

#[test]
fn a_locked_section_stays_as_shown_through_every_kind_of_revision() {
    let part = || select(Part::ALL);
    let change = prop_oneof![
        3 => any::<u16>().prop_map(Change::Generate),
        4 => part().prop_map(Change::Reroll),
        2 => (1..=20_u8).prop_map(Change::Level),
        2 => (0..100_usize).prop_map(Change::Swap),
        1 => part().prop_map(Change::Lock),
        1 => part().prop_map(Change::Unlock),
        1 => Just(Change::Name),
    ];
    let apps = ["House", "Wild", "Book"].map(|name| {
        let app = App::fresh();
        app.call("change_profiles", json!({ "use": { "name": name } }));
        app.set("level.max=12 level.min=4 multiclass.max=2");
        app
    });
    let (locks, changes) = (proptest::collection::vec(part(), 1..4), proptest::collection::vec(change, 1..5));
    proptest!(crate::seeded(200), |(profile in 0..3_usize, seed: u16, locks in locks, changes in changes)| {
        let app = &apps[profile];
        let mut sheet = app.sheet(&format!("seed={seed}"));
        for part in locks {
            sheet = app.revise(&sheet, json!({ "lock": part }));
        }
        for change in changes {
            let (after, target) = apply(app, &sheet, &change);
            for part in sheet.recipe.locks.iter().copied().filter(|part| Some(*part) != target) {
                prop_assert_eq!(section(&after, part), section(&sheet, part), "{:?} after {:?}", part, change);
            }
            prop_assert_eq!(&app.service.shared_sheet(&after.share_code).unwrap().character, &after.character);
            sheet = after;
        }
    });
}

#[test]
fn a_lock_that_the_roll_cannot_fit_says_what_is_irregular() {
    let app = App::fresh();
    let locked = app.revise(&app.sheet("class=wizard:9"), json!({ "lock": "spells" }));
    let lowered = app.revise(&locked, json!({ "level": 1 }));
    assert_eq!(section(&lowered, Part::Spells), section(&locked, Part::Spells));
    let highest = locked.character.spells.iter().max_by_key(|spell| spell.level).unwrap();
    assert!(
        lowered.character.notes.iter().any(|note| note.contains(&*highest.entry.name)),
        "{:?}",
        lowered.character.notes
    );
}

#[test]
fn a_feature_that_a_lock_keeps_out_brings_no_gear() {
    let app = App::fresh();
    app.add("feature", json!({ "name": "Armed", "rules": "give item trident" }));
    app.add("class", json!({ "name": "Warden", "rules": "at 2: give feature armed" }));
    let first = app.sheet("preset=book race=human class=warden:1 items.wealth=false");
    let gains_trident = |sheet: &Sheet| {
        let it = app.revise(sheet, json!({ "level": 2 })).character;
        it.items.iter().any(|item| &*item.entry.key == "trident")
    };
    assert!(gains_trident(&first));
    assert!(!gains_trident(&app.revise(&first, json!({ "lock": "features" }))));
}

#[test]
fn a_pin_wins_over_a_leftover_lock_and_says_so() {
    let app = App::fresh();
    for (lock, pins, pointer, wanted) in [
        ("classes", json!({ "level": 3 }), "/level", json!(3)),
        ("race", json!({ "race": "dwarf" }), "/race/key", json!("dwarf")),
        ("classes", json!({ "classes": [{ "key": "monk" }] }), "/classes/0/key", json!("monk")),
    ] {
        let locked = app.revise(&app.sheet("race=elf class=wizard:8"), json!({ "lock": lock }));
        let sheet = app.call("generate", json!({ "previous": locked.recipe, "pins": pins }));
        assert_eq!(sheet["character"].pointer(pointer), Some(&wanted));
        assert_eq!(sheet["warnings"][0]["key"], "warning-pin-won");
    }
}
