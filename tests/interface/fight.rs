use hahmo_tests::*;

use crate::{ENTER, Visit};

#[test]
fn a_fight_is_found_as_it_was_after_a_restart() {
    let visit = Visit::on(Screen::Desktop);
    let page = &visit.page;
    page.go("encounter");
    page.fill("#species", "Snorlax");
    page.click("#submit");
    page.counts(".cards article", 4);
    page.press("Save");
    page.sees(".toast", "library");
    page.press("To fight");
    page.press("Fight");
    page.sees(".combatants", "Snorlax 4");
    page.press("Player");
    page.fill("#player", &format!("Aino{ENTER}"));
    page.sees(".combatants", "Aino");
    page.press("Close");
    page.click("#next");
    page.sees("h1", "Round 1");
    let hit_points: i32 = page.text(".hp").parse().unwrap();
    page.fill("#amount", "7");
    page.click("#damage");
    page.until("+document.querySelector('.hp').textContent", hit_points - 7);
    page.press("Conditions");
    page.press("Asleep");
    page.press("Done");
    page.sees(".combatant .tag", "Asleep");
    page.screenshot("fight");
    let before = page.text(".combatants");

    let visit = visit.restart_backend();
    visit.page.load(&visit.server.url());
    visit.page.sees(".combatants", &before);
    visit.page.click("[aria-label^=Undo]");
    visit.page.counts(".combatant .tag", 0);
    visit.page.press("Library");
    visit.page.sees(".kept h3", "Snorlax +3");
}

#[test]
fn a_bonus_rolls_and_a_slot_is_ticked_off() {
    let Visit { page, server: _server, home: _home } = &Visit::on(Screen::Desktop);
    page.choose(".pin:nth-child(3) select", "Cleric");
    page.generate();
    page.press("To fight");
    page.press("Fight");
    page.click(".combatant .summary");
    let bonus: i32 = page.text(".attack .roll").parse().unwrap();
    page.click(".attack .roll");
    let face = page.script("while (!document.querySelector('.die')) await new Promise(requestAnimationFrame); return +document.querySelector('.die').firstChild.data", []);
    assert_eq!(page.text("#total").parse::<i32>().unwrap() - bonus, face);
    page.press("Spend one: Level 1 slots");
    page.find(".tracker [aria-label='1/2']");
    page.screenshot("fight-dice");
}
