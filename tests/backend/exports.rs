//! Each export, read back by a parser of its format.

use std::collections::HashMap;
use std::process::Command;

use hahmo_api::commands::Sheet;
use hahmo_api::{Character, Entry};

use hahmo_tests::*;
use pulldown_cmark::{Event, Options, Parser};

fn caster(app: &App) -> Sheet {
    let sheet = app.sheet("class=wizard:11,cleric:6,warlock:3 feats.starting=1");
    app.revise(&sheet, json!({ "type": { "field": "name", "text": AWKWARD_NAME } }))
}

fn export(app: &App, snapshot: Value, format: &str) -> Vec<u8> {
    app.file("export", json!({ "snapshot": snapshot, "format": format })).0
}

fn exported(format: &str) -> (Character, String) {
    let app = App::fresh();
    let sheet = caster(&app);
    let file = export(&app, json!({ "characters": [sheet] }), format);
    (sheet.character, String::from_utf8(file).unwrap())
}

fn poppler(tool: &str, pdf: &[u8], after: &[&str]) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, pdf).unwrap();
    let output = Command::new(tool).arg(file.path()).args(after).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    String::from_utf8(output.stdout).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn markdown_text(markdown: &str) -> String {
    let words = |event| match event {
        Event::Text(text) => text.into_string(),
        Event::Html(html) | Event::InlineHtml(html) => panic!("{html} became markup"),
        _ => " ".to_owned(),
    };
    Parser::new_ext(markdown, Options::ENABLE_TABLES)
        .map(words)
        .collect::<String>()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

#[track_caller]
fn assert_agrees(text: &str, it: &Character) {
    let names = it
        .spells
        .iter()
        .map(|it| &it.entry)
        .chain(&it.racials)
        .chain(&it.feats)
        .chain(it.attacks.iter().map(|it| &it.entry));
    let numbers = [it.hit_points, it.armor_class].map(|number| number.to_string());
    for wanted in names.map(|entry| entry.name.to_string()).chain(numbers).chain([it.name.clone()]) {
        assert!(text.to_lowercase().contains(&wanted.to_lowercase()), "{wanted} is not in {text}");
    }
}

#[test]
fn json() {
    let (it, file) = exported("json");
    assert_eq!(serde_json::from_str::<Character>(&file).unwrap(), it);
}

#[test]
fn plain_text() {
    let (it, file) = exported("text");
    assert_agrees(&file.split_whitespace().collect::<Vec<_>>().join(" "), &it);
}

#[test]
fn a_copy_fits_a_discord_message() {
    let app = App::fresh();
    for snapshot in
        [json!({ "characters": [caster(&app)] }), json!({ "enemies": app.enemies(json!({ "level": 50 }), 50) })]
    {
        let file = String::from_utf8(export(&app, snapshot, "discord")).unwrap();
        assert!((1000..=2000).contains(&file.encode_utf16().count()), "{file}");
    }
}

#[test]
fn markdown() {
    let (it, file) = exported("markdown");
    assert_agrees(&markdown_text(&file), &it);
    assert!(markdown_text(&file).contains(&*it.feats[0].description));
}

#[test]
fn homebrewery() {
    let (it, file) = exported("homebrewery");
    assert!(file.starts_with("{{monster,frame") && file.trim_end().ends_with("}}"));
    let pages = file.split("\\page").count();
    assert_eq!([file.matches("{{").count(), file.matches("}}").count()], [pages, pages]);
    assert!(file.lines().filter(|line| line.contains("::")).all(|line| line.starts_with("**")));
    assert_agrees(&markdown_text(&file), &it);
}

#[test]
fn csv() {
    let (it, file) = exported("csv");
    let row: HashMap<String, String> = csv::Reader::from_reader(file.as_bytes()).deserialize().next().unwrap().unwrap();
    assert_eq!(row["name"], format!("'{AWKWARD_NAME}"));
    assert_eq!([&row["hit_points"], &row["int"]], [&it.hit_points.to_string(), &it.abilities.int.to_string()]);
}

#[test]
fn fantasy_statblocks() {
    let (it, file) = exported("statblock");
    let yaml = file.trim().strip_prefix("```statblock\n").unwrap().strip_suffix("```").unwrap();
    let block = yaml_rust2::YamlLoader::load_from_str(yaml).unwrap().remove(0);
    assert_eq!(block["name"].as_str(), Some(AWKWARD_NAME));
    let numbers = [&block["ac"], &block["hp"], &block["stats"][3]].map(|it| it.as_i64().unwrap() as i32);
    assert_eq!(numbers, [it.armor_class, it.hit_points, it.abilities.int]);
    let traits: Vec<_> = block["traits"].as_vec().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect();
    assert_eq!(traits.iter().collect::<std::collections::HashSet<_>>().len(), traits.len());
    assert!(traits.iter().any(|name| name.starts_with(&*it.feats[0].name)));
}

#[test]
fn improved_initiative() {
    let (it, file) = exported("improved-initiative");
    let all: HashMap<String, Value> = serde_json::from_str(&file).unwrap();
    let (key, block) = all.iter().next().unwrap();
    assert_eq!((key, key.matches('.').count()), (&format!("Creatures.{}", text(&block["Id"])), 1));
    assert_eq!(
        [&block["Name"], &block["HP"]["Value"], &block["AC"]["Value"]],
        [&json!(AWKWARD_NAME), &json!(it.hit_points), &json!(it.armor_class)]
    );
    assert_eq!(block["InitiativeModifier"], it.initiative - it.modifiers.dex);
    assert!(
        ["Str", "Dex", "Con", "Int", "Wis", "Cha"].map(|key| file.find(&format!("\"{key}\":")).unwrap()).is_sorted()
    );
}

#[test]
fn a_characters_pdf() {
    let app = App::fresh();
    let sheet = caster(&app);
    let pdf = || export(&app, json!({ "characters": [sheet] }), "pdf");
    let text = poppler("pdftotext", &pdf(), &["-raw", "-"]);
    assert_agrees(&text, &sheet.character);
    assert!(text.contains(&*sheet.character.spells.last().unwrap().entry.description));
    let fonts = poppler("pdffonts", &pdf(), &[]);
    assert!(fonts.contains("Alegreya") && !fonts.contains(" no "), "{fonts}");
    assert!(poppler("pdfinfo", &pdf(), &[]).contains("(A4)"));
    app.set("app.paper=letter app.units=imperial");
    assert!(poppler("pdfinfo", &pdf(), &[]).contains("(letter)"));
    assert!(text.contains(" kg") && poppler("pdftotext", &pdf(), &["-"]).contains(" lb"));
}

#[test]
fn a_pdf_has_every_latin_letter_and_the_rules_of_items() {
    let (app, name) = (App::fresh(), "Nguyễn Łukasz Şoǧǎ Ɔkɔ");
    let sheet = app.revise(&app.sheet("class=fighter"), json!({ "type": { "field": "name", "text": name } }));
    let text = poppler("pdftotext", &export(&app, json!({ "characters": [sheet] }), "pdf"), &["-raw", "-"]);
    assert!(text.contains(name), "{text}");
    assert!(sheet.character.items.iter().all(|item| text.contains(&*item.entry.description)), "{text}");
}

#[test]
fn a_pdf_names_a_feat_or_a_racial_that_has_no_description() {
    let app = App::fresh();
    let mut sheet = app.sheet("class=fighter");
    sheet.character.feats.push(Entry::new("cold-blood", "Cold Blood", ""));
    sheet.character.racials.push(Entry::new("moss-coat", "Moss Coat", ""));
    let text = poppler("pdftotext", &export(&app, json!({ "characters": [sheet] }), "pdf"), &["-raw", "-"]);
    assert!(text.contains("Cold Blood") && text.contains("Moss Coat"), "{text}");
}

#[test]
fn a_pdf_has_every_skill_however_many() {
    let app = App::fresh();
    for number in 100..230 {
        app.add("proficiency", json!({ "name": format!("Lore{number}"), "type": "skill", "ability": "int" }));
    }
    let sheet = app.sheet("class=wizard");
    let text = poppler("pdftotext", &export(&app, json!({ "characters": [sheet] }), "pdf"), &["-raw", "-"]);
    assert_eq!(sheet.character.skills.len(), 148);
    for skill in &sheet.character.skills {
        assert!(text.contains(&*skill.name), "{} is missing", skill.name);
    }
}

#[test]
fn enemies_in_every_format() {
    let app = App::fresh();
    app.add("species", json!({ "name": AWKWARD_NAME }));
    let mut enemies = app.enemies(json!({ "level": 30 }), 11);
    enemies.extend(app.enemies(json!({ "species": AWKWARD_NAME, "level": 3 }), 1));
    let file = |format| export(&app, json!({ "enemies": enemies }), format);
    let words = |format| String::from_utf8(file(format)).unwrap();
    let cells = csv::Reader::from_reader(&file("csv")[..])
        .into_records()
        .flat_map(|it| it.unwrap().iter().map(|cell| format!("{cell} ")).collect::<Vec<_>>())
        .collect();
    for text in
        [poppler("pdftotext", &file("pdf"), &["-raw", "-"]), markdown_text(&words("markdown")), words("text"), cells]
    {
        for it in &enemies {
            assert!(
                text.contains(&*it.name) && text.contains(&it.stats.speed.to_string()),
                "{} is not in {text}",
                it.name
            );
            assert!(it.moves.iter().all(|known| text.contains(&*known.entry.name)));
        }
    }
    assert_eq!(
        words("json").lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<hahmo_api::Enemy>>(),
        enemies
    );
}

#[test]
fn portraits() {
    let app = App::fresh();
    let file = |format| export(&app, json!({ "characters": [app.sheet("")] }), format);
    assert!(
        roxmltree::Document::parse(str::from_utf8(&file("svg")).unwrap()).unwrap().root_element().has_tag_name("svg")
    );
    for (format, side, corner) in [("png", 1024, 255), ("token", 512, 0)] {
        let mut reader = png::Decoder::new(std::io::Cursor::new(file(format))).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        let alpha = |place: usize| pixels[4 * (place * side + place) + 3];
        assert_eq!((frame.width as usize, alpha(0), alpha(side / 2)), (side, corner, 255));
    }
}
