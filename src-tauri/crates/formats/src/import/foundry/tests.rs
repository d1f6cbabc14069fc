//! Small exports of each sort.

use serde_json::json;

use super::*;

fn found(documents: &[Value]) -> Found {
    let mut all = Found::default();
    for piece in read(documents, None, &Known::default()).unwrap() {
        if let Content::Found(found) = piece.content {
            all.entries.extend(found.entries);
            all.unused.extend(found.unused);
        }
    }
    all
}

fn rows(table: Value) -> Vec<String> {
    let Content::Grid(grid) = read(&[table], None, &Known::default()).unwrap().remove(0).content else { panic!() };
    grid.lines.iter().map(|line| line.cells.join("|")).collect()
}

#[test]
fn leaves_ordinary_rows_alone() {
    assert!(!is_one(&[json!({"name": "Omens", "results": ["3: Crows"]}), json!({"name": "Oar", "type": "weapon"})]));
    assert!(is_one(&[json!({"name": "Omens", "results": [{"range": [1, 2], "text": "Crows"}]})]));
}

#[test]
fn keeps_the_words_of_links_and_rolls() {
    let written = r#"<p>[[/r 1d4 # eels]] or [[2d6]] <a href="x">eels</a> &amp; @UUID[Item.a]{a net} {wet}</p>"#;
    assert_eq!(html::plain(written, ""), "1d4 or 2d6 eels & a net (wet)");
    assert_eq!(html::plain("[[/save ability=dex dc=13]] save", ""), "DC 13 Dexterity save");
}

#[test]
fn joins_results_that_are_drawn_together() {
    let results = json!([{"range": [2, 12], "text": "Fog"}, {"range": [7, 7], "name": "Bell", "description": "Far."}]);
    assert_eq!(
        rows(json!({"name": "Sea", "formula": "2d6", "results": results})),
        ["2d6|Name|Description", "2-6|Fog", "7|Fog, Bell|Far.", "8-12|Fog"]
    );
}

#[test]
fn works_out_the_odds_of_mixed_dice() {
    let results = json!([{"range": [2, 2], "text": "Whale"}, {"range": [3, 6], "text": "Gull"}]);
    assert_eq!(
        rows(json!({"name": "Sea", "formula": "1d2 + 1d4", "results": results}))[1..],
        ["12.50|Whale", "87.50|Gull"]
    );
}

#[test]
fn counts_only_the_last_line_of_a_pack() {
    let oar = |id: &str, price: u8| json!({"_id": id, "name": "Oar", "type": "loot", "data": {"price": price}});
    let found = found(&[oar("a", 1), oar("b", 2), oar("a", 3), json!({"_id": "b", "$$deleted": true})]);
    assert_eq!((found.entries.len(), found.entries[0].get("cost"), found.unused.len()), (1, "3", 3));
}

#[test]
fn a_race_owns_the_traits_that_it_grants() {
    let advancement = json!([
        {"type": "ItemGrant", "level": 3, "configuration": {"items": [{"uuid": "Item.mud"}, "Item.absent"]}},
        {"type": "Trait", "configuration": {"choices": [{"count": 1, "pool": ["skills:ste", "skills:nat"]}]}},
    ]);
    let found = found(&[
        json!({"name": "Fenling", "type": "race", "system": {"advancement": advancement}}),
        json!({"_id": "mud", "name": "Mud Skin", "type": "feat", "system": {"uses": {"max": "@prof", "per": "lr"}}}),
    ]);
    let [race] = &found.entries[..] else { panic!() };
    assert_eq!(race.get("rules"), "at 3: give racial fenling-mud-skin\nchoose 1 skill from stealth, nature");
    assert_eq!((race.owned[0].get("rules"), race.notes.len()), ("set uses to PROF per long", 1));
}

#[test]
fn works_out_the_attack_of_a_monster() {
    let bite = json!({"name": "Bite", "type": "weapon", "system": {
        "damage": {"base": {"number": 1, "denomination": 6, "types": ["piercing"]}},
        "activities": {"a": {"type": "attack", "activation": {"type": "action"}}},
    }});
    let eel = json!({"name": "Eel", "type": "npc", "system": {"abilities": {"str": {"value": 14}}}, "items": [bite]});
    assert!(found(&[eel]).entries[0].get("actions").starts_with("Bite: +4 to hit; reach 5 ft; 1d6+2 piercing"));
}

#[test]
fn a_half_caster_that_rounds_up_has_spells_from_the_first_level() {
    let rules = |progression: &str| {
        let system = json!({"spellcasting": {"progression": progression, "ability": "int"}});
        found(&[json!({"name": "Tinker", "type": "class", "system": system})]).entries[0].get("rules").to_owned()
    };
    assert!(rules("artificer").starts_with("choose "));
    assert!(rules("half").starts_with("at 2: choose "));
}
