//! Every line of a file is imported or named, and nothing is misread in silence.

use hahmo_api::commands::{Fate, ImportLine, ImportReport};
use hahmo_api::{Bytes, Keyed};
use hahmo_i18n::Locale;
use hahmo_tests::*;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

pub fn upload(name: &str, bytes: impl AsRef<[u8]>) -> Value {
    json!({ "name": name, "bytes": Bytes(bytes.as_ref().to_vec()) })
}

pub fn lines(report: &ImportReport) -> impl Iterator<Item = &ImportLine> {
    report.parts.iter().flat_map(|part| &part.lines)
}

/// Its questions, faults, warnings and notes, in English.
pub fn said(report: &ImportReport) -> String {
    let asked = report.questions.iter().map(|question| &question.text);
    let messages =
        asked.chain(&report.faults).chain(&report.warnings).chain(lines(report).flat_map(|line| &line.notes));
    messages.map(|message| Locale::English.say(message)).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn import(app: &App, kind: &str, file: impl AsRef<[u8]>) -> ImportReport {
    app.typed("import_table", json!({ "kind": kind, "files": [upload("", file)] }))
}

/// Imports the file again with that answer to its one question.
#[track_caller]
fn answer(app: &App, kind: &str, file: &str, nth: usize) -> ImportReport {
    let asked = import(app, kind, file);
    assert_eq!((asked.stored, asked.questions.len()), (false, 1), "{}", said(&asked));
    let choices = json!([{ "part": 1, "reading": asked.questions[0].answers[nth].reading }]);
    app.typed("import_table", json!({ "kind": kind, "files": [upload("", file)], "choices": choices }))
}

/// `@` is the line's own word, and `%` its number.
const SHAPES: [&str; 23] = [
    "@",
    "- @",
    "%. @",
    "%-% @",
    "@: It is soft.",
    "  @",
    "@,%",
    "@;soft",
    "@\tsoft",
    "@,soft,damp",
    "soft,@",
    "# @",
    "## @",
    "### @",
    "**@.** soft",
    "| @ | soft |",
    "|---|---|",
    "Name,Description",
    "",
    "> @",
    "@:",
    "\\page",
    "# Feats",
];

#[test]
fn no_line_goes_unaccounted_for() {
    let app = App::fresh();
    let kinds = select(vec!["feat", "race", "item", "table", "class", "subclass", "background", "names"]);
    let picks = proptest::collection::vec(any::<Index>(), 1..8);
    proptest!(crate::seeded(40), |(kind in kinds, shapes in subsequence(SHAPES.to_vec(), 1..5), picks in picks)| {
        let word = |number: u32| format!("Zq{}x", char::from(b'a' + number as u8));
        let line = |(number, pick): (u32, &Index)| {
            shapes[pick.index(shapes.len())].replace('@', &word(number)).replace('%', &number.to_string())
        };
        let file = (1..).zip(&picks).map(line).collect::<Vec<_>>().join("\n");
        let request = json!({ "kind": kind, "files": [upload("ours", &file)], "skip_bad": true, "skip_unanswered": true });
        let report = match app.attempt::<ImportReport>("import_table", request) {
            Ok(report) => report,
            Err(error) => {
                prop_assert!(!error.internal, "{}", file);
                return Ok(());
            }
        };
        let tables = report.parts.iter().filter_map(|part| part.kind).map(|kind| kind.key());
        let rows = tables.chain(["racial", "feature", "subrace", "subclass"]).flat_map(|kind| app.rows(kind));
        let stored: String = rows.filter(|row| row["origin"] != "bundled").map(|row| row.to_string()).collect();
        for (number, text) in (1..).zip(file.lines()).filter(|(_, text)| !text.is_empty()) {
            let own = word(number);
            let fates: Vec<_> = lines(&report).filter(|it| it.numbers.contains(&number)).map(|it| it.fate).collect();
            prop_assert!(!fates.is_empty(), "{}: line {} is not in the report of\n{}", kind, number, file);
            let is_named = fates.iter().any(|fate| matches!(fate, Fate::Unused | Fate::Bad | Fate::Asked));
            // A title or a header is shown as such, and so is a column that is not used.
            let is_shown = report.parts.iter().any(|part| {
                let has_line = part.lines.iter().any(|it| it.numbers.contains(&number));
                let is_lost = |column: &hahmo_api::commands::ImportColumn| {
                    let cell = text.split([',', ';', '\t']).nth(column.number as usize - 1);
                    column.field.is_none() && cell.is_some_and(|cell| cell.contains(&own))
                };
                has_line && part.columns.iter().any(is_lost)
            }) || fates.contains(&Fate::Heading);
            let is_stored = stored.to_lowercase().contains(&own.to_lowercase());
            let is_names_only = said(&report).contains("keeps only the names");
            prop_assert!(
                !text.contains(&own) || is_stored || is_named || is_shown || is_names_only,
                "{}: {} was lost from\n{}", kind, own, file
            );
        }
        if !stored.is_empty() {
            app.call("edit_rows", json!("undo"));
        }
    });
}

#[test]
fn a_weight_in_pounds_is_not_taken_for_odds() {
    let app = App::fresh();
    let weights =
        |kind: &str, name: &str, field: &str| json!([app.row(kind, name)["weight"], app.row(kind, name)[field]]);
    answer(&app, "item", "Name,Weight\nAnvil,90", 0);
    assert_eq!(weights("item", "Anvil", "pounds"), json!([1, 90]));
    answer(&app, "item", "Name,Weight\nQuill,3", 1);
    assert_eq!(weights("item", "Quill", "pounds"), json!([3, null]));
    assert!(said(&import(&app, "item", "Name,Weight\nTrap,4 lb.")).contains("how heavy"));
    assert_eq!(weights("item", "Trap", "pounds"), json!([1, 4]));
    import(&app, "species", "Name,Weight (kg)\nPebblit,6.5");
    assert_eq!(weights("species", "Pebblit", "kilograms"), json!([1, 6.5]));
}

#[test]
fn a_flag_is_not_taken_for_a_rule() {
    let app = App::fresh();
    for (name, file) in [("Rope", "Name,Prereq\nRope,1\nIron,0"), ("Wick", "Name,Prereq\nWick,TRUE\nTar,FALSE")] {
        assert!(said(&import(&app, "feat", file)).contains("“Prereq” has only yes and no"));
        assert_eq!(app.row("feat", name)["requires"], "");
    }
    let mixed = import(&app, "feat", "Name,Prereq\nHaul,Strength 13\nHeave,1");
    assert!(!mixed.stored && mixed.bad_rows == 1 && said(&mixed).contains("Line 3"), "{}", said(&mixed));
}

#[test]
fn a_cell_that_is_no_value_is_not_taken_for_one() {
    let app = App::fresh();
    for (kind, file, named) in [
        ("species", "Name,HP,Attack\nBlob,n/a,30", "n/a"),
        ("race", "Name,Size\nBlob,Minuscule", "Minuscule"),
        ("race", "Name,Description\nBlob,Wet.\n\nName,Prerequisite\nRope,Strength 13", "Line 4 looks like the header"),
    ] {
        let report = import(&app, kind, file);
        assert!(said(&report).contains(named), "{}", said(&report));
        assert_eq!((report.stored, app.row(kind, "Blob")), (false, Value::Null));
    }
    import(&app, "race", "Name,Size\nMite,Tiny");
    assert_eq!(app.row("race", "Mite")["size"], "tiny");
    assert_eq!(json!(app.character("preset=book race=mite"))["size"], "tiny");
}

#[test]
fn a_short_name_makes_no_twin_unasked() {
    let app = App::fresh();
    let (file, before) = ("Name,Class\nLife,Cleric", app.rows("subclass").len());
    assert_eq!(answer(&app, "subclass", file, 0).unchanged.first, ["Life Domain"]);
    assert_eq!(app.rows("subclass").len(), before);
    assert_eq!(answer(&app, "subclass", file, 1).added.first, ["Life"]);
}

#[test]
fn a_json_row_is_never_a_comment() {
    let app = App::fresh();
    import(&app, "feat", r##"[{"description": "# Terms", "name": "Blood Pact"}, {"name": "Slow Pulse"}]"##);
    assert_eq!(app.row("feat", "Blood Pact")["description"], "# Terms");
}

#[test]
fn a_row_that_can_never_be_drawn_or_used_is_named() {
    let app = App::fresh();
    for (kind, file, named) in [
        ("feat", "Name,Chance\nRope,0", "never drawn"),
        ("subclass", "Name\nDuelist", "names no class"),
        ("spell", "Name,Level\nZap,1", "no class’s list"),
        ("feature", "Name\nReed Step", "Nothing in the file gives it"),
        ("move", "Name,Type\nReed Lash,Grass", "No species in the file learns it"),
        ("class", "Name,Hit die,Spellcasting ability,Caster\nHexer,d8,INT,full", "no rule gives it spells"),
        ("item", "Name,Type\nFoam Sword,martial weapon", "has no damage"),
    ] {
        let told = said(&import(&app, kind, file));
        assert!(told.contains(named), "{file}: {told}");
    }
}

#[test]
fn an_assumed_encoding_and_a_foreign_format_are_named() {
    let app = App::fresh();
    let latin: Vec<u8> = "Nimi;Kuvaus\nMetsänväki;Elää syvällä metsässä".chars().map(|c| c as u8).collect();
    let told = said(&import(&app, "race", latin));
    assert!(["windows-125", "Metsänväki", "save the file as UTF-8"].iter().all(|words| told.contains(words)), "{told}");
    let orcbrew = upload("ours.orcbrew", r#"{"Ours" {:orcpub.dnd.e5/races {:toad {:name "Toad"}}}}"#);
    assert!(app.refusal("import_table", json!({ "files": [orcbrew] })).message.contains("OrcPub"));
}

#[test]
fn a_dice_table_inside_an_entry_is_a_free_table() {
    let app = App::fresh();
    let note = "## Rope\nYou climb.\n\n| d4 | Feat |\n|---|---|\n| 1-3 | Bowline |\n| 4 | Hitch |\n\n## Iron\nYou eat.";
    assert_eq!(import(&app, "feat", note).added.first, ["Rope", "Iron"]);
    import(&app, "table", note);
    assert_eq!(app.row("table", "Rope Feat")["results"], json!(["1-3: Bowline", "4: Hitch"]));
}

#[test]
fn lore_after_a_stat_block_is_no_part_of_its_last_action() {
    let block = "## Bog Hen\n*Small beast, unaligned*\n- **Armor Class** 12\n- **Hit Points** 7 (2d6)\n- **Speed** 20 ft.\n\n\
        |STR|DEX|CON|INT|WIS|CHA|\n|-|-|-|-|-|-|\n|8 (-1)|14 (+2)|10 (+0)|2 (-4)|10 (+0)|5 (-3)|\n\
        - **Challenge** 1/8 (25 XP)\n### Actions\n***Cackle.*** It is loud.\n\nAll hear it.";
    let quoted: String = block.lines().map(|line| format!("> {line}\n")).collect();
    for framed in [quoted, ["{{monster,frame", block, "}}"].join("\n")] {
        let app = App::fresh();
        import(&app, "monster", framed + "\nThey nest in reeds.");
        let hen = app.row("monster", "Bog Hen");
        assert_eq!(hen["description"], "They nest in reeds.");
        assert!(text(&hen["actions"][0]).ends_with("All hear it."), "{hen}");
    }
}

#[test]
fn a_subclass_finds_the_spells_of_its_own_note_and_tells_a_guessed_class() {
    let app = App::fresh();
    let note = "## Tide Domain\nA cleric of the sea.\n### Tide Spells\n| Cleric Level | Spells |\n|-|-|\n| 1st | bless, salt ward |\n\
        ### Wet Feet\nAt 1st level, you wade.\n### Undertow\nAt 6th level, you pull.\n\n\
        ## Salt Ward\n*1st-level abjuration*\n\nSalt rings you.";
    let told = said(&app.typed("import_table", json!({ "files": [upload("tide.md", note)] })));
    let domain = app.row("subclass", "Tide Domain");
    assert!(items(&domain["rules"]).contains(&json!("at 1: give spell bless, salt-ward as always")), "{domain}");
    assert!(domain["class"] == "cleric" && told.contains("put under “cleric”"), "{told}");
}

#[test]
fn a_spell_of_a_table_has_the_damage_of_its_text() {
    let app = App::fresh();
    let burst = "Each foe must make a Dexterity saving throw. It takes 2d6 cold damage, or half as much on a success.";
    let told =
        said(&import(&app, "spell", format!("Name;Text\nSleet Burst;{burst}\nNettle;Ivy deals 1d4 poison damage.")));
    let spell = app.row("spell", "Sleet Burst");
    assert_eq!([&spell["save"], &spell["damage"], &spell["damage_type"]], ["dex", "2d6", "cold"]);
    assert_eq!(spell["half"], true);
    assert_eq!(told.matches("damage in its description was not read").count(), 1, "{told}");

    import(&app, "spell", format!("Name;Damage;Text\nSleet Puff;;{burst}"));
    let spell = app.row("spell", "Sleet Puff");
    assert!(spell["save"] == "dex" && spell["damage"] != "2d6", "a blank in its own column is believed: {spell}");
}

#[test]
fn a_form_under_another_spelling_makes_no_twin_unasked() {
    let app = App::fresh();
    let file = |line: &str| format!("Name,Form,Type,HP,Attack,Defense,Sp. Atk,Sp. Def,Speed\n{line}");
    let normal = import(&app, "species", file("Deoxys,Normal Forme,Psychic,50,150,50,150,50,150"));
    assert_eq!(normal.unchanged.first, ["Deoxys"]);
    let cloak = file("Burmy,Sandy Cloak,Bug,40,29,45,29,45,36");
    assert_eq!(answer(&app, "species", &cloak, 0).unchanged.first, ["Burmy"]);
    assert_eq!(answer(&app, "species", &cloak, 1).added.first, ["Burmy (Sandy Cloak)"]);
    let stronger = file("Deoxys,Normal Forme,Psychic,99,150,50,150,50,150");
    assert_eq!(answer(&app, "species", &stronger, 0).changed.first, ["Deoxys"]);
    let own = import(&app, "species", file("Burmy,Tin Cloak,Steel,40,29,90,29,45,20"));
    assert_eq!(own.added.first, ["Burmy (Tin Cloak)"]);
}

#[test]
fn lore_after_a_stat_block_with_no_frame_is_its_description() {
    let app = App::fresh();
    let note = "# Bog Hen\n*Small beast, unaligned*\n\n**Armor Class** 12\n\n**Hit Points** 7 (2d6)\n\n### Actions\n\
        ***Cackle.*** It is loud.\n\nAll hear it.\n\n***Flap.*** It stirs dust.\n\nThey nest in reeds.\n\nFoxes shun them.";
    let told = said(&import(&app, "monster", note));
    let hen = app.row("monster", "Bog Hen");
    assert_eq!(hen["description"], "They nest in reeds.\nFoxes shun them.");
    assert!(text(&hen["actions"][0]).ends_with("All hear it."), "{hen}");
    assert!(text(&hen["actions"][1]).ends_with("It stirs dust."), "{hen}");
    assert!(told.contains("was read as the description"), "{told}");
}

#[test]
fn traits_that_may_be_those_of_a_subrace_are_named() {
    let note = "# Toadkin\n**Ability Score Increase.** Your Wisdom score increases by 2.\n\n**Size.** Your size is Small.\n\n\
        **Speed.** Your speed is 25 feet.\n\n**Hop.** You jump far.\n\nCave Toadkin\n\n\
        **Ability Score Increase.** Your Strength score increases by 1.\n\n**Pale.** You shun the sun.";
    let told = said(&import(&App::fresh(), "race", note));
    assert!(told.contains("may be those of subraces: Pale."), "{told}");
}

#[test]
fn a_sentence_in_a_heading_is_no_part_of_the_name() {
    let app = App::fresh();
    let note = "# Items\n## Owl mask - it shows things hidden by night\n## Reed Flute - Greater\nYou call ducks.";
    assert_eq!(import(&app, "item", note).added.first, ["Owl mask", "Reed Flute - Greater"]);
    assert_eq!(app.row("item", "Owl mask")["description"], "it shows things hidden by night");
}

#[test]
fn a_type_is_read_in_wide_letters_and_named_if_unknown() {
    let app = App::fresh();
    let told = said(&import(&app, "species", "Name,Type\nSaunix,Ｆｉｒｅ／Ｗａｔｅｒ\nPebblit,Rokk"));
    assert_eq!(app.row("species", "Saunix")["types"], json!(["fire", "water"]));
    assert!(told.contains("no type “rokk”") && told.matches("no type").count() == 1, "{told}");
}

#[test]
fn a_dice_table_lined_up_with_spaces_keeps_its_columns() {
    let app = App::fresh();
    import(
        &app,
        "table",
        "## Warps\nd100   Warp        Effect\n01-50  Scaly hide  +1 AC\n51-00  Glass eyes  Sees heat",
    );
    assert_eq!(app.row("table", "Warps")["results"][0], "1-50: Scaly hide | +1 AC");
}

#[test]
fn hit_points_are_compared_with_those_that_the_hit_dice_give() {
    let app = App::fresh();
    assert_eq!(import(&app, "monster", "Name,HP\nMastiff,5").unchanged.first, ["Mastiff"]);
    let report = import(&app, "monster", "Name,HP\nMastiff,9");
    let values: Vec<_> = lines(&report).flat_map(|line| &line.values).collect();
    assert_eq!(json!(values), json!([{ "of": "", "field": "hit_points", "old": "5", "new": "9" }]));
}

#[test]
fn the_example_of_odds_is_the_greatest_weight() {
    let app = App::fresh();
    let example = |file: &str| {
        let report = import(&app, "item", file);
        Locale::English.say(report.questions[0].answers[1].example.as_ref().unwrap())
    };
    assert!(example("Name,Weight\nSled,8\nMask,1").starts_with("Sled turns up 8 times as often"));
    assert_eq!(example("Name,Weight\nMask,1"), "Mask turns up as often as an ordinary entry.");
}

#[test]
fn a_stray_line_after_a_single_bullet_is_no_entry() {
    let app = App::fresh();
    let report = import(&app, "monster", "- Dune jackal: CR 1/4, AC 13, HP 9\ncamels?? ask on Thursday");
    assert_eq!(report.added.first, ["Dune jackal"]);
}

#[test]
fn a_number_in_a_list_keeps_its_sign() {
    let app = App::fresh();
    import(&app, "racial", "Reed Thin: -2 CON\nOak Thick: +2 CON");
    assert_eq!(app.row("racial", "Reed Thin")["rules"], json!(["add -2 to con"]));
    import(&app, "item", "Cursed band: AC -1\nLucky band: AC +1");
    assert_eq!(
        ["Cursed band", "Lucky band"].map(|name| app.row("item", name)["description"].clone()),
        ["AC -1", "AC +1"]
    );
}

#[test]
fn a_half_after_a_whole_number_is_added_to_it() {
    let app = App::fresh();
    import(&app, "item", "Name,Weight\nShot bag,1½ lb.\nWhetting strap,½ lb.\nReed pen,1/4 lb.");
    let pounds = ["Shot bag", "Whetting strap", "Reed pen"].map(|name| app.row("item", name)["pounds"].as_f64());
    assert_eq!(pounds, [Some(1.5), Some(0.5), Some(0.25)]);
}

#[test]
fn a_level_before_a_choice_of_scores_is_no_alternative_to_them() {
    let app = App::fresh();
    import(&app, "feat", "Name,Prerequisite\nStar Reader,\"4th level, Intelligence or Wisdom 13\"");
    assert_eq!(app.row("feat", "Star Reader")["requires"], "level >= 4 and (intelligence >= 13 or wisdom >= 13)");
}

#[test]
fn a_heavy_weapon_is_no_armour() {
    let app = App::fresh();
    import(&app, "item", "Name,Type,Damage,AC\nBeam maul,heavy weapon,2d6 bludgeoning,\nBark coat,heavy,,16");
    assert_eq!(["Beam maul", "Bark coat"].map(|name| app.row("item", name)["type"].clone()), ["weapon", "armor"]);
}

#[test]
fn a_short_note_is_read_below_its_metadata_and_keeps_a_leading_point() {
    let app = App::fresh();
    import(&app, "item", "```metadata\ntitle: Odds\n```\n## Reed Whistle\n**Cost:** 2 gp\n**Weight:** .5 lb");
    assert_eq!(app.row("item", "Reed Whistle")["pounds"], 0.5);
}
