use hahmo_tests::*;

use crate::{TAB, Visit};

fn add_rule(page: &Page, template: &str, number: usize, picks: &[&str]) {
    page.click("#add-rule");
    page.click(&format!("[data-template={template}]"));
    page.click(&format!("#rule-{number} .add-chip"));
    for pick in picks {
        page.press(pick);
        page.sees(&format!("#rule-{number} .chip"), pick);
    }
}

#[test]
fn a_class_is_made_through_the_forms_alone() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Desktop);
    page.press("Settings");
    page.press("Edit tables");
    page.click("a[href='#/tables/class']");
    page.sees(".rows", "Wizard");
    page.press("New entry");
    page.fill("#field-name", "Lamplighter");
    page.fill("#field-hit_die", "10");
    add_rule(page, "saves", 0, &["Dexterity", "Wisdom"]);
    page.press("Done");
    add_rule(page, "skills", 1, &["Arcana", "History", "Nature"]);
    page.press("Done");
    add_rule(page, "feature", 2, &[]);
    page.fill("dialog .search input", "Wick Trick");
    page.fill("#new-description", "You snuff every flame within {10 * PROF} feet.");
    page.click("#create");
    page.sees("#rule-2 .chip", "Wick Trick");
    page.press("Done");
    page.fill("#rule-2 .levels input", &format!("3{TAB}"));
    page.sees(".trial", "Wick Trick");
    page.sees(".trial", "No problems");
    page.click("#save-row");
    page.sees(".rows", "Lamplighter");
    page.screenshot("editor");

    page.press("Character");
    page.choose(".pin:nth-child(1) select", "Level 3");
    page.choose(".pin:nth-child(3) select", "Lamplighter");
    page.generate();
    page.hover(".features .term");
    page.sees("#tip", "You snuff every flame within 20 feet.");
    let it = server.call("roll_character", json!({ "classes": [{ "key": "lamplighter", "levels": 2 }] }));
    assert_eq!([&it["hit_dice"], &it["saves"]["wis"]["proficient"]], [&json!("2d10"), &json!(true)]);
    let of_class = |list: &str| items(&it[list]).iter().filter(|it| it["source"] == "class").count();
    assert_eq!([of_class("proficiencies"), of_class("features")], [2, 0]);
}

#[test]
fn a_draft_survives_leaving_and_a_removal_shows_what_it_costs() {
    let Visit { page, server: _server, home: _home } = &Visit::on(Screen::Desktop);
    page.go("tables/racial/fey-ancestry");
    page.fill("#field-description", "Half {written +}");
    page.find("#field-description-fault");
    page.go("character");
    page.reload();
    page.go("tables/racial/fey-ancestry");
    assert_eq!(page.property("#field-description", "value"), "Half {written +}");
    page.click("#remove-row");
    page.sees("#used-by", "Half-Elf");
    page.click("#confirm-removal");
    page.sees(".row-list", "Removed (1)");
    page.press("Undo");
    page.sees(".rows", "Fey Ancestry");
}

#[test]
fn an_import_is_previewed_and_a_long_table_draws_only_what_is_in_sight() {
    let Visit { page, server: _server, home } = &Visit::on(Screen::Desktop);
    let rows: String = (0..10_000).map(|number| format!("Zed {number:05};25\n")).collect();
    let file = home.path().join("races.csv");
    std::fs::write(&file, format!("Name;Pace\nQuickling;fast\n{rows}")).unwrap();
    page.go("tables/race");
    page.press("Import");
    page.upload(".import input[type=file]", &file);
    page.sees("#preview", "Pace");
    page.choose(".column [aria-label=Pace]", "Speed");
    page.sees("#preview .fault", "fast");
    page.click("#import");
    page.sees(".rows", "Zed 00000");
    page.script("document.querySelector('.rows').scrollTop = 1e7", []);
    page.sees(".rows", "Zed 09999");
    page.until("document.querySelectorAll('.table-row').length < 200", true);
}

#[test]
fn a_race_picks_its_parts_from_thumbnails_and_a_backup_takes_it_back() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Desktop);
    let races = || items(&server.call("list_rows", json!({ "kind": "race" }))).to_vec();
    server.call("backups", json!("create"));
    page.go("tables/race/+");
    page.fill("#field-name", "Aurochs");
    page.press("Horns");
    page.press("curled");
    page.press("Done");
    page.click("#save-row");
    page.sees(".rows", "Aurochs");
    assert_eq!(races()[0]["parts"], json!(["horns/curled"]));

    page.go("settings/data");
    page.press("Restore");
    page.click("dialog .primary");
    page.counts(".backups .line", 2);
    assert_eq!(races().len(), 9);
    page.press("Check database");
    page.find("[role=status] .teal");
}

#[test]
fn a_stat_block_is_pasted_a_reference_is_completed_and_a_race_takes_its_subraces_along() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Desktop);
    page.go("tables/monster");
    page.press("New entry");
    page.press("Paste a stat block");
    page.fill(
        "#pasted",
        "Bog Pup\nSmall beast, unaligned\nArmor Class 14\nHit Points 9 (2d6 + 2)\nChallenge 1/4 (50 XP)",
    );
    page.until("document.querySelector('dialog .primary').disabled", false);
    page.press("Fill the form");
    page.sees(".trial", "Bog Pup");
    page.screenshot("editor-monster");
    page.click("#save-row");
    page.sees(".save-bar", "Saved");
    assert_eq!(server.call("roll_monster", json!({ "key": "bog-pup" }))["armor_class"], 14);

    page.go("tables/table");
    page.find("a[href='#/tables/table'][aria-current]");
    page.press("New entry");
    page.fill("#field-results", "Owes [[townsf");
    page.sees(".completions", "townsfolk");
    page.press("townsfolk");
    page.until("document.querySelector('#field-results').value", "Owes [[townsfolk]]");

    page.go("tables/feat/grappler");
    page.click("#add-rule");
    page.click("[data-template=uses]");
    page.sees(".trial", "Grappler (1 per long rest)");

    page.go("tables/race/elf");
    page.until("document.querySelector('#field-name')?.value", "Elf");
    page.click("#remove-row");
    page.sees("dialog", "High Elf");
    page.screenshot("editor-removal");
    page.click("#confirm-removal + button");
    eventually(|| {
        let subraces = server.call("list_rows", json!({ "kind": "subrace" }));
        if items(&subraces).iter().any(|row| row["race"] == "elf") { Err("a subrace is left".into()) } else { Ok(()) }
    });
}

#[test]
fn a_class_shows_what_it_does() {
    let Visit { page, server: _server, home: _home } = &Visit::on(Screen::Desktop);
    page.go("tables/class/wizard");
    page.sees("#weighing", "What it does");
    page.sees("#drawn", "characters of levels 1–20 have it");
    page.counts(".might .own", 3);
    page.sees(".might", "Damage a round");
    page.screenshot("editor-weighing");
}
