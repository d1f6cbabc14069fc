//! Rerolls, swaps, levels, the history and share codes.

use hahmo_api::{Character, Entry, Keyed, Part};
use hahmo_tests::*;
use proptest::prelude::*;

use crate::legality::check;

fn keys<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Value {
    let mut keys: Vec<_> = entries.into_iter().map(|entry| &entry.key).collect();
    keys.sort();
    json!(keys)
}

fn part(it: &Character, part: Part) -> Value {
    match part {
        Part::Race => json!(it.race.key),
        Part::Classes => json!(it.classes.iter().map(|class| (&class.entry.key, class.level)).collect::<Vec<_>>()),
        Part::Background => json!(it.background.key),
        Part::Scores => json!(it.base_abilities),
        Part::Racials => keys(&it.racials),
        Part::Languages => keys(it.languages.iter().map(|it| &it.entry)),
        Part::Spells => keys(it.spells.iter().filter(|it| it.class.is_some()).map(|it| &it.entry)),
        Part::Gear => keys(it.items.iter().map(|it| &it.entry)),
        Part::Name => json!(it.name),
        // Its traits are the racials'.
        Part::Looks => json!(hahmo_api::Appearance { traits: Vec::new(), ..it.appearance.clone() }),
        Part::Personality => keys(it.personality.iter().map(|it| &it.entry)),
        _ => unreachable!(),
    }
}

const SHOWN: [Part; 11] = {
    use Part::*;
    [Race, Classes, Background, Scores, Racials, Languages, Spells, Gear, Name, Looks, Personality]
};

fn may_follow(rerolled: Part) -> &'static [Part] {
    use Part::*;
    match rerolled {
        Race => &[Racials, Languages, Spells, Gear, Name, Looks],
        Classes => &[Scores, Languages, Spells, Gear],
        Background | Racials => &[Languages, Spells, Gear],
        Scores => &[Spells, Gear],
        _ => &[],
    }
}

#[test]
fn a_reroll_changes_its_part_and_only_what_depends_on_it() {
    let app = App::fresh();
    for seed in 0..8 {
        let before = app.sheet(&format!("class=wizard:3 items.extra=2 seed={seed}"));
        for rerolled in SHOWN {
            let after = app.revise(&before, json!({ "reroll": rerolled })).character;
            check(&after, true);
            for other in SHOWN.into_iter().filter(|other| !may_follow(rerolled).contains(other)) {
                let is_same = part(&before.character, other) == part(&after, other);
                assert_eq!(is_same, other != rerolled, "{other:?} after a reroll of {rerolled:?}, seed {seed}");
            }
        }
    }
}

#[test]
fn a_drawn_entry_swaps_only_for_a_legal_one() {
    let app = App::fresh();
    let before = app.sheet("class=wizard:3 feats.starting=1");
    let spell = before.character.spells.iter().find(|it| it.level == 0 && it.class.is_some()).unwrap();
    for entry in [&spell.entry, &before.character.feats[0], &before.character.racials[3]] {
        let options: Vec<Entry> = app.typed("swap_options", json!({ "recipe": before.recipe, "pick": entry.pick }));
        assert!(options.len() > 5);
        for option in options.iter().take(12) {
            let after = app.revise(&before, json!({ "swap": { "pick": entry.pick, "key": option.key } })).character;
            check(&after, true);
            assert!(json!(after).to_string().contains(&format!(r#""key":"{}""#, option.key)));
            assert_eq!((&after.name, after.base_abilities), (&before.character.name, before.character.base_abilities));
        }
    }
    let illegal = json!({ "swap": { "pick": spell.entry.pick, "key": "wish" } });
    assert_eq!(&*app.refusal("revise", json!({ "recipe": before.recipe, "revision": illegal })).code, "swap-illegal");
}

#[test]
fn a_character_levels_up_and_down_and_stays_the_same_person() {
    let app = App::fresh();
    for seed in 0..20 {
        let before = app.sheet(&format!("level=6 multiclass.max=3 hit_points=rolled seed={seed}"));
        let up = app.revise(&before, json!({ "level": 12 }));
        for same in [Part::Race, Part::Background, Part::Scores, Part::Racials, Part::Name, Part::Looks] {
            assert_eq!(part(&before.character, same), part(&up.character, same));
        }
        assert_eq!((up.character.level, &up.portrait), (12, &before.portrait));
        assert!(before.character.feats.iter().all(|feat| up.character.feats.iter().any(|it| it.key == feat.key)));
        let down = app.revise(&up, json!({ "level": 1 }));
        assert_eq!(app.revise(&down, json!({ "level": 6 })).character, before.character, "{seed}");
    }
}

#[test]
fn any_run_of_revisions_stays_legal_and_fits_in_a_share_code() {
    let (app, other_device) = (App::fresh(), App::fresh());
    let revision = prop_oneof![
        proptest::sample::select(Part::ALL).prop_map(|part| json!({ "reroll": part })),
        proptest::sample::select(Part::ALL).prop_map(|part| json!({ "lock": part })),
        (1..=20).prop_map(|level| json!({ "level": level })),
        Just(json!({ "type": { "field": "name", "text": AWKWARD_NAME } })),
    ];
    proptest!(crate::seeded(40), |(seed: u16, revisions in proptest::collection::vec(revision, 1..6))| {
        let first = app.sheet(&format!("level=1-9 multiclass.max=3 feats.starting=1 seed={seed}"));
        let last = revisions.into_iter().fold(first, |sheet, revision| app.revise(&sheet, revision));
        // What a lock holds against the rules is noted on the sheet.
        if !last.character.note_messages.iter().any(|note| note.key.starts_with("note-lock")) {
            check(&last.character, true);
        }
        let shared = other_device.service.shared_sheet(&last.share_code).unwrap();
        prop_assert_eq!((shared.character, shared.recipe, shared.warnings), (last.character, last.recipe, Vec::new()));
    });
}

#[test]
fn a_share_code_says_when_the_rules_differ() {
    let app = App::fresh();
    let code = app.sheet("").share_code;
    assert!(code.len() < 60, "{code}");
    app.add("race", json!({ "name": "Mossling" }));
    assert_eq!(app.call("open_share_code", json!({ "code": code }))["warnings"][0]["key"], "warning-rules-differ");
}

#[test]
fn the_last_hundred_rolls_survive_a_restart() {
    let app = App::fresh();
    let rolled: Vec<_> = (0..102).map(|_| app.call("generate", json!({}))["character"].take()).collect();
    let (app, mut id, mut found) = (app.restart(), Value::Null, Vec::new());
    loop {
        let mut sheet = app.call("open_history", json!({ "id": id }));
        found.insert(0, sheet["character"].take());
        id = sheet["history"]["previous"].take();
        if id.is_null() {
            break;
        }
    }
    assert!(found == rolled[2..]);
}
