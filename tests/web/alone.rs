//! With no laptop and no signal.

use hahmo_tests::mock::{Mock, Reply};
use hahmo_tests::*;

use crate::{Phone, download, races};

#[test]
fn it_can_be_installed_and_then_does_everything_with_the_server_stopped() {
    let mut phone = Phone::new(None);
    assert_eq!(phone.page.devtools("Page.getInstallabilityErrors", json!({}))["installabilityErrors"], json!([]));
    phone.page.find("#install");
    phone.page.screenshot("web-welcome");
    phone.site.stop();
    let Phone { page, profile, .. } = &phone.restart_browser();

    page.generate();
    let name = page.text(".sheet h1");
    page.press("Export");
    let pdf = download(page, profile.path(), || page.press("PDF"));
    let printed = std::process::Command::new("pdftotext").arg(pdf).arg("-").output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&printed).contains(&name));
    page.press("Save");
    page.sees(".toast", "library");
    page.press("To fight");
    page.go("fight");
    page.click("#next");
    page.sees("h1", "Round 1");

    page.go("tables/race/+");
    page.fill("#field-name", "Mossling");
    page.click("#save-row");
    page.sees(".save-bar", "Saved");
    let file = profile.path().join("races.csv");
    std::fs::write(&file, "Name,Speed\nQuickling,40").unwrap();
    page.go("tables/race");
    page.press("Import");
    page.upload(".import input[type=file]", &file);
    page.click("#import");
    page.sees(".rows", "Quickling");
    page.call("export_table", json!({ "kind": "race", "format": "xlsx" }));
    page.go("settings/abilities");
    page.find(".odds [title^='8: 21']");

    page.reload();
    page.go("fight");
    page.sees(".fighter", &name);
    page.go("settings/data");
    page.sees("#persistence", "The browser has");
    page.screenshot("web-data");
    let backups = page.call("backups", json!("list"))["backups"].take();
    let before_import = items(&backups).iter().find(|backup| backup["reason"] == "import").unwrap();
    page.call("backups", json!({ "restore": { "id": before_import["id"] } }));
    assert_eq!(["Mossling", "Quickling"].map(|name| races(page).contains(&name.into())), [true, false]);
    assert_eq!(page.call("check_database", json!({})), json!({ "faults": [], "problems": [], "unreadable": [] }));
}

#[test]
fn two_hundred_seeds_roll_what_the_native_program_rolls() {
    let (Phone { page, .. }, native) = (&Phone::new(None), App::fresh());
    for seed in 0..200 {
        let preset = ["house", "wild", "book"][seed % 3];
        let request =
            json!({ "seed": seed.to_string(), "preset": preset, "level": "1-20", "set": { "multiclass.max": "3" } });
        assert!(page.call("roll_character", request.clone()) == native.call("roll_character", request), "seed {seed}");
    }
    let request = json!({ "enemy": { "seed": "a", "level": "1-100" }, "count": 50 });
    assert_eq!(page.call("roll_encounter", request.clone()), native.call("roll_encounter", request));
}

#[test]
fn pokeapi_is_asked_through_the_browser_and_nothing_is_downloaded_twice() {
    let mock = Mock::start(|request| match request.path.strip_prefix("/pokemon/") {
        Some("nomon") => Reply::not_found(),
        Some(name) => {
            let stats = ["hp", "attack", "defense", "special-attack", "special-defense", "speed"];
            let stats = stats.map(|stat| json!({ "base_stat": 80, "stat": { "name": stat } }));
            let sprites = json!({ "front_default": format!("{}/sprite.png", request.base) });
            Reply::Tagged("\"one\"", json!({ "name": name, "stats": stats, "sprites": sprites }).to_string().into())
        }
        None if request.path.contains("offset") => Reply::json(json!({ "results": [{ "name": "newmon" }] })),
        None if request.path == "/sprite.png" => Reply::Body(200, noise(8, 0)),
        None => Reply::not_found(),
    });
    let Phone { page, .. } = &Phone::new(Some(&mock.url));
    assert_eq!(
        page.attempt("roll_pokemon", json!({ "species": "nomon", "level": 1 })).unwrap_err()["code"],
        "unknown-species"
    );
    page.go("pokemon");
    page.fill("#species", "Newmon");
    page.click("#submit");
    page.find(".enemy img[src^='data:image/png']");

    page.go("settings/pokeapi");
    page.screenshot("web-pokeapi");
    page.press("Update the Pokédex (about 9 MB)");
    page.sees("#outcome", "1");
    let asked = mock.requests().into_iter().filter(|request| request.path == "/pokemon/newmon");
    assert_eq!(asked.map(|request| request.if_none_match).collect::<Vec<_>>(), ["", "\"one\""]);
    assert_eq!(page.call("open_row", json!({ "kind": "species", "key": "newmon" }))["cells"]["hp"], "80");
}

#[test]
fn show_fills_the_screen_and_can_be_left() {
    let Phone { page, .. } = &Phone::new(None);
    let enemy = page.call("roll_pokemon", json!({ "species": "oddish", "level": 5 }));
    page.call("fight", json!({ "act": { "add": { "enemies": [enemy] } } }));
    page.go("fight");
    page.click(".fighter .who");
    page.click("#show");
    page.sees(".showing h1", "Oddish");
    let fills = "(box => box.width >= innerWidth && box.height >= innerHeight)";
    page.until(&format!("{fills}(document.querySelector('.players').getBoundingClientRect())"), true);
    page.counts(".fighter, .order, nav", 0);
    page.screenshot("web-show");
    page.click("#leave");
    page.find(".fighter");
    page.until("JSON.parse((await ask('players_view', {}))[1]).shown ?? false", false);
}
