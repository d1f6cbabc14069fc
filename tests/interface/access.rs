//! Every view, with something in it, before axe-core and a ruler.

use hahmo_tests::*;

use crate::Visit;
use crate::import::SALT_ROAD;

/// The address, what shows that the view is ready, and what to press in it first, with ` then ` between presses.
/// What a press changes holds for the views after it.
const VIEWS: &[(&str, &str, &str)] = &[
    ("character", ".sheet", ""),
    ("character", "#tip", ".racials .term"),
    ("character", "#share-code", "[aria-label='Share code']"),
    ("character", "#add-search", ".gear .heading .tool"),
    ("character", "#figure", "[data-score=cha] .term"),
    ("scene", ".compact", ""),
    ("scene", "#trials[aria-busy=false]", "#generate"),
    ("scene", "dialog [role=status]:not(:empty)", "#read-trial"),
    ("scene", "dialog #note", ".foes .words"),
    ("scene", ".stat-block", ".foes .face"),
    ("pokemon", "#species-fault", "#submit"),
    ("encounter", ".compact", "#submit"),
    ("fight", ".initiatives", ""),
    ("fight", ".action-card", "#next"),
    ("fight", ".caught", ".action-card then .aimed .fighter:not(.acting) .who"),
    ("fight", ".caught .called", "#area then .aimed .ally .who"),
    ("fight", "dialog .action-card", ".fighter .who"),
    ("fight", "#amount", ".fighter .wounds"),
    ("fight", "#player", "[aria-label='Add a player']"),
    ("fight", ".escapee", "#end-fight"),
    ("fight", "#players-link", "#screen"),
    ("library", ".kept", ""),
    ("library", "#player-name", ".button:has([href='#i-user-plus'])"),
    ("library/1", ".sheet", ""),
    ("library/2", ".enemy", ""),
    ("library/2", "#level-done", ".enemy-actions .button"),
    ("settings", ".side-list", ""),
    ("settings/abilities", ".odds", ""),
    ("settings/racials", "#racials-count", ""),
    ("settings/background", ".odds-bar", ""),
    ("settings/languages", "#languages-count", ""),
    ("settings/classes", "#level-min", ""),
    ("settings/feats", "#feats-chance", ""),
    ("settings/pokemon", "#odds-level", ""),
    ("settings/scenes", "[data-key='sheet.tables']", ""),
    ("settings/fight", "[data-key='fight.death_save_dc']", ""),
    ("settings/app", "[data-key='app.theme']", ""),
    ("settings/profiles", ".choices", ""),
    ("settings/data", ".backups .line", ""),
    ("settings/pokeapi", "#cache", ""),
    ("settings/about", "kbd", ""),
    ("tables", ".side-list.dense", ""),
    ("tables/feat", ".table-row", ""),
    ("tables/feat", ".bulk", "[aria-label='Change many at once']"),
    ("import", "#question", ""),
    ("import", ".import-paste .file", "[aria-label='Start over']"),
    ("tables/class/wizard", ".progression", "details summary"),
    ("tables/race/elf", ".might", ""),
    ("tables/race/elf", ".picks", ".add-chip"),
    ("tables/species/pichu", ".trial", ""),
    ("tables/monster/bandit", ".trial .stat-block", ""),
    ("tables/table/tavern-name", "#sample", ""),
    ("tables/score/+", "#field-dice", ""),
    ("players", ".order li", ""),
];

const AXE: &str =
    "return (await axe.run()).violations.flatMap((it) => it.nodes.map((node) => `${it.id} ${node.target}`))";

const RULER: &str = "
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility({ visibilityProperty: true }));
    const name = (it) => `${it.tagName}.${it.className} ${it.ariaLabel ?? it.textContent.slice(0, 20)}`;
    const size = (it) => (it.closest('label') ?? it).getBoundingClientRect();
    const small = shown('button, a, input, select, summary').filter((it) => Math.min(size(it).width, size(it).height) < 43.5);
    const wide = shown('html, main, .scroll, .pane, .panes, .dialog-body, .toolbar, .dock').filter((it) => it.scrollWidth > it.clientWidth + 1);
    return [...small.map((it) => `small ${name(it)}`), ...wide.map((it) => `wide ${name(it)}`)];";

fn survey(screen: Screen, theme: &str, checks: &[&str]) {
    let Visit { page, server, home: _home } = &Visit::on(screen);
    server.call("change_settings", json!({ "change": { "set": { "app.theme": theme } } }));
    let sheet =
        server.call("generate", json!({ "seed": "survey", "pins": { "classes": [{ "key": "wizard", "levels": 5 }] } }));
    let enemy = server.call("roll_pokemon", json!({ "seed": "survey", "species": "charizard", "level": 40 }));
    for snapshot in [json!({ "characters": [sheet] }), json!({ "enemies": [enemy] })] {
        server.call("edit_library", json!({ "save": { "snapshot": snapshot } }));
        server.call("fight", json!({ "act": { "add": snapshot } }));
    }
    server.call("edit_library", json!({ "add_player": { "name": "Ormund", "class": "Cleric", "level": 3 } }));
    server.call("fight", json!({ "act": { "join": { "name": "Aino", "hit_points": 20 } } }));
    server.call("generate_scene", json!({ "order": { "party": { "seed": "survey", "count": 4 } } }));
    server.call("backups", json!("create"));
    page.until("document.documentElement.dataset.theme", theme);
    let axe = std::fs::read_to_string(root().join("node_modules/axe-core/axe.min.js")).expect("run `npm ci` first");
    page.script(&format!("{axe};"), []);
    page.go("import");
    page.fill("#pasted", SALT_ROAD);

    let mut faults = Vec::new();
    for (number, (route, ready, press)) in VIEWS.iter().copied().enumerate() {
        page.go(route);
        for selector in press.split_terminator(" then ") {
            page.click(selector);
        }
        page.find(ready);
        page.script("await Promise.allSettled(document.getAnimations().map((it) => it.finished))", []);
        page.screenshot(&format!("{screen:?}-{theme}-{number:02}"));
        for check in checks {
            faults.extend(items(&page.script(check, [])).iter().map(|fault| format!("{route} {ready}: {fault}")));
        }
        if page.script("return history.state", []) == 1 {
            page.back();
            page.counts("dialog, #tip, #aiming", 0);
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn on_a_desktop_in_the_light_theme() {
    survey(Screen::Desktop, "light", &[AXE]);
}

#[test]
fn on_a_desktop_in_the_dark_theme() {
    survey(Screen::Desktop, "dark", &[AXE]);
}

#[test]
fn on_a_phone() {
    survey(Screen::Phone, "dark", &[AXE, RULER]);
}

#[test]
fn on_a_phone_in_landscape() {
    survey(Screen::Landscape, "light", &[AXE, RULER]);
}
