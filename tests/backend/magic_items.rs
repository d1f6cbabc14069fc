//! Magic items, and the wealth that levels bring.

use std::collections::BTreeSet;

use hahmo_api::commands::Sheet;
use hahmo_api::tables::Kind;
use hahmo_api::{Ability, Character, Entry, ItemKind, ItemRarity, Magic, SpellMode};
use hahmo_tests::*;

fn magic(it: &Character) -> impl Iterator<Item = &Magic> {
    it.items.iter().filter_map(|item| item.magic.as_ref())
}

fn edited(app: &App, sheet: &Sheet, edits: impl IntoIterator<Item = Value>) -> Sheet {
    edits.into_iter().fold(sheet.clone(), |sheet, edit| app.revise(&sheet, json!({ "edit": edit })))
}

fn add(item: &str) -> Value {
    json!({ "add": { "kind": "item", "key": item } })
}

fn score(figure: &str, value: i32) -> Value {
    json!({ "number": { "figure": figure, "value": value } })
}

#[test]
#[ignore = "needs the reference folder"]
fn every_item_agrees_with_the_reference() {
    let (rows, facts) = (hahmo_content::rows_of(Kind::Item), read_json(reference("reference/tables/magic-items.json")));
    let facts: Vec<_> = items(&facts).iter().filter(|it| it["edition"] == "5.1").collect();
    assert_eq!(facts.len(), 239);
    for it in facts {
        let key = text(&it["id"]);
        let row = rows.iter().find(|row| row.key == key).unwrap_or_else(|| panic!("{key} is missing"));
        assert_eq!(
            json!([row.name, row.text("rarity"), row.flag("attunement")]),
            json!([it["name"], it["rarity"], it["attunement"]])
        );
        let sort = match text(&it["kind"]) {
            "weapon" => "magic-weapon",
            "armor" => "magic-armor",
            "wondrous-item" => "wondrous",
            other => other,
        };
        assert!(row.has_tag(sort), "{key} is no {sort}");
        for who in items_if_any(&it["attunement_by"]) {
            let who = text(who).trim_start_matches("creature-of-").trim_end_matches("-alignment");
            assert!(row.text("attuned_by").contains(who), "{key} is for a {who}");
        }
        let ours = rows.iter().filter(|row| row.text("variant_of") == key).map(|row| row.text("rarity"));
        let theirs: BTreeSet<_> = items_if_any(&it["variants"]).iter().map(|it| text(&it["rarity"])).collect();
        assert!(theirs.is_empty() || theirs == ours.collect(), "the variants of {key}");
    }
}

#[test]
fn a_plus_one_longsword_adds_to_hit_and_damage() {
    let app = App::fresh();
    let fighter = edited(&app, &app.sheet("preset=book race=human class=fighter:1"), [score("str", 16)]);
    // A fighting style may add to the damage.
    let styles = fighter.character.features.iter().filter(|it| it.chosen);
    let others =
        fighter.character.items.iter().filter(|it| it.kind == ItemKind::Weapon && &*it.entry.key != "longsword");
    let drop = |kind: &str, entry: &Entry| json!({ "drop": { "kind": kind, "key": entry.key } });
    let drops = styles.map(|it| drop("feature", &it.entry)).chain(others.map(|it| drop("item", &it.entry)));
    let armed = edited(&app, &fighter, drops.chain([add("longsword")]));
    let blow = |sheet: &Sheet| {
        let attack = sheet.character.attacks.iter().find(|it| &*it.entry.key == "longsword").unwrap();
        format!("+{}, {}", attack.effect.to_hit.unwrap(), attack.effect.damage)
    };
    assert_eq!(blow(&armed), "+5, 1d8+3");
    for edit in [add("weapon-1"), json!({ "plus": { "item": "longsword", "bonus": 1 } })] {
        assert_eq!(blow(&edited(&app, &armed, [edit])), "+6, 1d8+4");
    }
    assert!(app.characters("preset=book class=fighter:1", 50).flat_map(|it| it.items).all(|item| item.plus == 0));
}

#[test]
fn an_items_rules_hold_and_a_fourth_is_not_attuned() {
    let app = App::fresh();
    let wizard = app.sheet("preset=book race=human class=wizard:1");
    let three = ["ring-of-protection", "gauntlets-of-ogre-power", "wand-of-web"];
    let sheet = edited(&app, &wizard, three.into_iter().chain(["cloak-of-protection"]).map(add));
    let (before, it) = (&wizard.character, &sheet.character);
    let attuned: BTreeSet<_> = magic(it).filter(|it| it.attuned).map(|it| &*it.key).collect();
    assert_eq!((attuned, magic(it).count()), (three.into(), 4));
    let save = |it: &Character| it.saves[Ability::Wis].bonus;
    assert_eq!([it.armor_class - before.armor_class, save(it) - save(before), it.abilities[Ability::Str]], [1, 1, 19]);
    assert_eq!(it.resource("wand-of-web").unwrap().uses, 7);
}

#[test]
fn wealth_comes_above_level_4_under_house_and_never_under_book() {
    let app = App::fresh();
    for (pairs, is_rich) in [
        ("preset=house level=4", false),
        ("preset=house level=5", true),
        ("preset=house level=17", true),
        ("preset=house level=17 items.wealth=false", false),
        ("preset=book level=17", false),
        ("preset=book level=17 items.wealth=true", true),
    ] {
        for it in app.characters(pairs, 30) {
            assert_eq!([it.coins >= 500, magic(&it).count() > 0], [is_rich; 2], "{pairs} seed={}", it.seed);
        }
    }
}

#[test]
fn wealth_suits_the_level_and_the_class() {
    let (app, rows) = (App::fresh(), hahmo_content::rows_of(Kind::Item));
    let mut most_attuned = 0;
    for (level, best, coins) in
        [(5, ItemRarity::Uncommon, 500), (11, ItemRarity::Rare, 4000), (17, ItemRarity::VeryRare, 18_000)]
    {
        for class in ["barbarian", "rogue", "cleric", "wizard"] {
            for it in app.characters(&format!("class={class}:{level}"), 15) {
                assert_eq!(magic(&it).map(|it| it.rarity).max(), Some(best), "{class} {level} seed={}", it.seed);
                assert!(it.coins >= coins, "{class} {level}: {} gp", it.coins);
                for item in magic(&it) {
                    let row = rows.iter().find(|row| row.key == *item.key).unwrap();
                    let by = row.text("attuned_by");
                    let casts = by.contains("spellcaster") && !it.spells.is_empty();
                    let is_for_others = ["bard", "cleric", "paladin", "wizard", "druid", "spellcaster"]
                        .iter()
                        .any(|who| by.contains(who));
                    assert!(
                        !row.has_tag("cursed") && (!is_for_others || casts || by.contains(class)),
                        "{class}: {}",
                        row.key
                    );
                    assert_eq!(item.attuned, row.flag("attunement"), "{}", row.key);
                }
                most_attuned = most_attuned.max(magic(&it).filter(|it| it.attuned).count());
            }
        }
    }
    assert_eq!(most_attuned, 3);
}

#[test]
fn a_caster_can_pay_for_its_components() {
    let (app, spells) = (App::fresh(), hahmo_content::rows_of(Kind::Spell));
    // Otherwise the usual coins would hide a fault.
    app.change("feature", "spoils", json!({ "rules": "at 5: give coins 1" }));
    for class in ["cleric:9", "wizard:17"] {
        let mut dearest = 0;
        for it in app.characters(&format!("class={class}"), 20) {
            let cost = |key: &str| spells.iter().find(|row| row.key == key).unwrap().signed("material_cost");
            let castable = it.spells.iter().filter(|spell| spell.mode != SpellMode::Innate);
            let bill: i32 = castable.filter_map(|spell| cost(&spell.entry.key)).sum();
            assert!(it.coins >= bill, "{class} seed={}: {} gp for {bill}", it.seed, it.coins);
            dearest = dearest.max(bill);
        }
        assert!(dearest >= 300, "{class}");
    }
}

#[test]
fn no_magic_item_is_starting_gear() {
    let app = App::fresh();
    for preset in ["house", "wild", "book"] {
        for it in app.characters(&format!("preset={preset} level=1 items.extra=40"), 40) {
            assert!(it.items.len() >= 40 && magic(&it).count() == 0, "{preset} seed={}", it.seed);
        }
    }
}
