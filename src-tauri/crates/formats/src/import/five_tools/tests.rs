//! Small files of our own, read whole.

use serde_json::json;

use super::*;

fn entries(json: &Value) -> Vec<Entry> {
    let pieces = read(json, &Known::default()).unwrap();
    let found = pieces.into_iter().filter_map(|piece| match piece.content {
        Content::Found(found) => Some(found.entries),
        _ => None,
    });
    found.flatten().collect()
}

#[test]
fn tags_show_their_words() {
    assert_eq!(tags::strip("{@b {@spell fog cloud|phb|a fog}} {x} {@item net|phb}"), "a fog (x) net");
    assert_eq!(tags::strip("{@atk mw,rw} {@hit 4}. {@h}{@damage 1d8}"), "Melee or Ranged Weapon Attack: +4. Hit: 1d8");
    assert!(!tags::strip(&"{@i ".repeat(100)).contains('{'));
}

#[test]
fn a_copy_inherits_and_a_cycle_is_a_fault() {
    let wader = json!({"mode": "appendArr", "items": {"name": "Wader", "entries": ["Wades."]}});
    let races = entries(&json!({"race": [
        {"name": "Newt", "source": "X", "speed": 25, "entries": [{"name": "Damp", "entries": ["Drips."]}]},
        {"name": "Eft", "source": "X", "_copy": {"name": "Newt", "source": "X", "_mod": {"entries": wader}}},
        {"name": "Loop", "source": "X", "_copy": {"name": "Loop", "source": "X"}},
    ]}));
    assert_eq!(races[1].get("speed"), "25");
    assert_eq!(races[1].get("rules"), "give racial eft-damp\ngive racial eft-wader");
    assert_eq!(races[2].faults[0].key, "note-copy-missing");
}

#[test]
fn a_caster_gets_features_increases_and_spells() {
    let rows = entries(&json!({
        "spell": [{"name": "Drip", "source": "X", "level": 1}],
        "class": [{
            "name": "Dowser", "source": "X", "casterProgression": "1/2", "spellcastingAbility": "wis",
            "preparedSpells": "<$level$> / 2 + <$wis_mod$>", "classSpells": ["drip|x"], "oddity": 1,
            "classFeatures": ["Twig|Dowser|X|1", "Ability Score Improvement|Dowser|X|4"],
        }],
        "classFeature": [{"name": "Twig", "source": "X", "className": "Dowser", "level": 1, "entries": ["It dips."]}],
    }));
    let class = &rows[1];
    let rules: Vec<_> = class.get("rules").lines().collect();
    assert_eq!(rules[..2], ["at 1: give feature dowser-twig", "give spell drip as listed"]);
    assert!(rules[2].starts_with("at 2: choose (max(1, floor(class_level / 2 + WIS))) spell where (dowser) and"));
    assert_eq!(class.get("increases"), "4");
    assert_eq!(class.notes, [msg!("unused-property", name = "oddity")]);
}

#[test]
fn an_older_class_has_its_subclasses_within() {
    let rows = entries(&json!({"class": [{
        "name": "Dowser", "source": "X",
        "classFeatures": [[], [{"name": "Well", "entries": ["Pick."], "gainSubclassFeature": true}]],
        "subclasses": [{"name": "Deep", "subclassFeatures": [[{"entries": [{"name": "Echo", "entries": ["Hi."]}]}]]}],
    }]}));
    assert_eq!(rows[0].get("subclass_level"), "2");
    assert_eq!(rows[1].get("rules"), "at 2: give feature deep-echo");
}

#[test]
fn a_monster_keeps_its_attack() {
    let beak = "{@atk mw} {@hit 4} to hit, reach 5 ft., one target. {@h}6 ({@damage 1d8 + 2}) piercing damage.";
    let rows =
        entries(&json!({"monster": [{"name": "Crane", "cr": "1", "action": [{"name": "Beak", "entries": [beak]}]}]}));
    assert!(rows[0].get("actions").starts_with("Beak: +4 to hit"));
}
