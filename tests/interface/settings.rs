use hahmo_tests::*;

use crate::{TAB, Visit};

#[test]
fn a_change_outlives_the_backend_and_shows_in_the_next_roll() {
    let visit = Visit::on(Screen::Desktop);
    visit.page.press("Settings");
    visit.page.press("Races and racials");
    visit.page.fill("#racials-count", &format!("7{TAB}"));
    visit.page.sees("[role=status]", "Saved");
    let visit = visit.restart_backend();
    visit.page.press("Character");
    visit.page.generate();
    visit.page.counts(".racials .term", 7);
}

#[test]
fn a_refused_change_names_the_way_out_and_the_odds_follow_a_good_one() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Desktop);
    let stored = |key: &str| server.call("get_settings", json!({}))["values"][key].clone();
    page.go("settings/abilities");
    page.find(".odds [title^='8: 21']");
    page.screenshot("settings");
    page.fill("#abilities-min", &format!("13{TAB}"));
    page.sees("#abilities-min-fault", "83");
    assert_eq!(stored("abilities.min"), "8");
    page.fill("#abilities-pool", &format!("90{TAB}"));
    page.counts("#abilities-min-fault", 0);
    page.find(".odds [title^='95: ']");
    page.counts(".odds [title^='8: ']", 0);
    page.press("Reset");
    page.find(".odds [title^='8: ']");
    page.click("[aria-label^=Undo]");
    page.find(".odds [title^='95: ']");
    assert_eq!([stored("abilities.min"), stored("abilities.pool")], ["13", "90"]);
    page.choose(".profile-switch select", "Book");
    page.find("#abilities-dice");
    page.counts("#abilities-pool", 0);
}

#[test]
fn finnish_takes_decimal_commas() {
    let Visit { page, server, home: _home } = &Visit::on(Screen::Desktop);
    page.go("settings/app");
    page.press("Suomi");
    page.sees("nav", "Asetukset");
    page.go("settings/languages");
    page.fill("#languages-rarity_weights-legendary", &format!("2,5{TAB}"));
    page.sees("[role=status]", "Tallennettu");
    assert_eq!(server.call("get_settings", json!({}))["values"]["languages.rarity_weights.legendary"], "2.5");
    page.go("character");
    page.sees("#generate", "Generoi");
    page.go("pokemon");
    page.fill("#level", "0");
    page.click("#submit");
    page.sees("#level-fault", "aso");
}
