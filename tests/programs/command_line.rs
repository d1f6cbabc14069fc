use std::io::Read;
use std::process::Stdio;

use hahmo_tests::mock::{Mock, Reply};
use hahmo_tests::*;

#[test]
fn the_first_run_makes_its_database_and_stores_no_roll() {
    let dir = tempfile::tempdir().unwrap();
    let it = json_lines(dir.path(), "character --data-dir nested/data --class Paladin:5 --class SORCERER:3").remove(0);
    assert!(dir.path().join("nested/data/hahmo.db").exists());
    let pointers = "/seed /name /race/description /background/key /classes/1/subclass/name /base_abilities/str /abilities/cha
        /proficiency_bonus /hit_points /armor_class /speed /initiative /passive_perception /saves/wis/proficient /skills/17/rank
        /proficiencies/0/kind /proficiencies/0/group /proficiencies/0/source /languages/0/rarity /languages/0/fluency
        /languages/0/mother_tongue /racials/0/description /feats /features/0/level /features/0/source /items/0/count
        /items/0/equipped /attacks/0/to_hit /attacks/0/damage /spell_slots/8 /pact_slots/8 /spells/0/level /spells/0/source
        /alignment/morality /appearance/age /appearance/height_cm /appearance/weight_kg /appearance/eyes /appearance/hair
        /appearance/skin /notes /subrace";
    pointers.split_whitespace().for_each(|pointer| assert!(it.pointer(pointer).is_some(), "{pointer}"));
    assert_eq!(it["level"], 8);
    assert!(json_lines(dir.path(), "library list --data-dir nested/data").is_empty());
}

#[test]
fn an_enemy_takes_given_boosts() {
    let it = json_lines(home().path(), "pokemon pichu --level 2 --boosts hp,attack,special_defense").remove(0);
    let stats =
        json!({ "hp": 13, "attack": 44, "defense": 15, "special_attack": 35, "special_defense": 41, "speed": 60 });
    assert_eq!(
        [&it["stats"], &it["types"], &it["base_stats"]["hp"], &it["boosts"]["hp"]],
        [&stats, &json!(["electric"]), &json!(20), &json!(1)]
    );
    assert!(it["ability"]["description"].is_string() && it["moves"][0]["description"].is_string());
}

#[test]
fn the_pokemon_of_a_share_code_takes_hand_edits() {
    let dir = home();
    let enemy = json_lines(dir.path(), "pokemon pichu --level 9 --seed s").remove(0);
    let guide = Served::start(dir.path()).call("guide_enemy", json!({ "enemy": enemy }));
    let (code, known) = (text(&guide["share_code"]), text(&enemy["moves"][0]["key"]));
    let it = json_lines(dir.path(), &format!("pokemon --code {code} --add move:ember --drop move:{known}")).remove(0);
    let knows = |key: &str| items(&it["moves"]).iter().any(|own| own["key"] == key);
    assert_eq!((knows("ember"), knows(known), &it["stats"]), (true, false, &enemy["stats"]));
}

#[test]
fn a_larger_count_only_appends_and_each_seed_reproduces_its_result() {
    let dir = home();
    for roll in ["character --level 1-20", "pokemon --level 5-50 --terrain cave", "pokemon eevee --level 9"] {
        let five = json_lines(dir.path(), &format!("{roll} --seed ä --count 5"));
        assert_eq!(json_lines(dir.path(), &format!("{roll} --seed ä --count 3")), five[..3]);
        assert_eq!(json_lines(dir.path(), &format!("{roll} --count 1 --seed {}", text(&five[4]["seed"]))), five[4..]);
    }
}

#[test]
fn the_server_and_the_command_line_agree() {
    let dir = home();
    let server = Served::start(dir.path());
    // The server then has the whole Pokédex, while the command line reads one family.
    server.call("complete_species", json!({ "text": "a" }));
    for species in ["pichu", "Raichu", "meowth-galar", "charizard-mega-x", "Deoxys", "#25"] {
        let served = server.call("roll_pokemon", json!({ "species": species, "level": 30, "seed": "s" }));
        assert_eq!(json_lines(dir.path(), &format!("pokemon {species} --level 30 --seed s")), [served]);
    }
    let served = server.call("roll_character", json!({ "level": 9, "seed": "s" }));
    assert_eq!(json_lines(dir.path(), "character --level 9 --seed s"), [served]);
}

#[test]
fn bad_input_exits_with_two_names_the_cause_and_changes_nothing() {
    let dir = home();
    std::fs::write(dir.path().join("bad.csv"), "Name,Speed\nGood,30\nBad,fast").unwrap();
    let state =
        || (run(dir.path(), "settings show"), run(dir.path(), "tables list race"), run(dir.path(), "tables list feat"));
    let before = state();
    for (line, cause) in [
        ("pokemon pikachuu --level 5", "Pikachu"),
        ("pokemon pichu --level 101", "100"),
        ("pokemon pichu --level 2 --boosts hp", "3"),
        ("character --race elff", "Elf"),
        ("character --level 21", "20"),
        ("character --set no.such=1", "no.such"),
        ("character --format docx", "docx"),
        ("character --profile nobody", "nobody"),
        ("settings set feats.chance=50 abilities.pool=10", "abilities.pool"),
        ("tables import race bad.csv", "fast"),
        ("tables import race absent.csv", "absent.csv"),
        ("tables add race Odd speed=fast", "fast"),
        ("tables add feat Odd requires=1001d6>1", "1000"),
        ("library show 7", "7"),
        ("backup restore ../hahmo", "../hahmo"),
    ] {
        let output = hahmo(dir.path(), &line.split(' ').collect::<Vec<_>>()).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{line}: {said}");
        assert!(said.contains(cause) && !said.contains('\x1b'), "{line}: {said}");
    }
    assert!(state() == before);
}

#[test]
fn a_question_of_an_import_exits_with_two_and_names_the_flag_that_answers_it() {
    let dir = home();
    for (kind, file, flag, value, table, row) in [
        (
            "item ",
            "Name,Weight\nPocket Anvil,90",
            "--map",
            "Weight=pounds",
            "item",
            json!({ "name": "Pocket Anvil", "pounds": 90, "weight": 1 }),
        ),
        (
            "subclass ",
            "Name,Class\nLife,Cleric",
            "--same",
            "Life=new",
            "subclass",
            json!({ "name": "Life", "class": "cleric" }),
        ),
        ("", "Rope Walker\nIron Belly", "--part", "1=feat", "feat", json!({ "name": "Iron Belly" })),
    ] {
        std::fs::write(dir.path().join("ours.txt"), file).unwrap();
        let line = format!("tables import {kind}ours.txt");
        let stored =
            || json_lines(dir.path(), &format!("tables list {table}")).into_iter().find(|it| it["name"] == row["name"]);
        let output = hahmo(dir.path(), &line.split(' ').collect::<Vec<_>>()).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), stored()), (Some(2), None), "{said}");
        assert!(said.contains(&format!("{flag} '{value}'")), "{said}");
        run(dir.path(), &format!("{line} {flag} {value}"));
        let stored = stored().unwrap();
        row.as_object().unwrap().iter().for_each(|(field, value)| assert_eq!(stored[field], *value, "{file}"));
    }
}

#[test]
fn a_question_of_an_import_cannot_steer_the_terminal() {
    let dir = home();
    std::fs::write(dir.path().join("ours.txt"), "Name,Class\nLife\x1b,Cleric").unwrap();
    let output = hahmo(dir.path(), &["tables", "import", "subclass", "ours.txt"]).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.contains("--same") && !said.contains('\x1b'), "{said:?}");
}

#[test]
fn a_long_batch_streams_and_a_closed_pipe_ends_it_quietly() {
    let dir = home();
    let mut command = hahmo(dir.path(), &["character", "--count", "1000000000", "--format", "json"]);
    let mut process = Process(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
    process.0.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    assert_eq!(std::io::read_to_string(process.0.stderr.take().unwrap()).unwrap(), "");
    assert!(process.0.wait().unwrap().success());
}

#[test]
fn settings_tables_packs_the_library_and_backups_have_commands() {
    let (dir, other) = (home(), home());
    let (run, list) = (|line: &str| run(dir.path(), line), |line: &str| json_lines(dir.path(), line));
    for line in [
        "profiles add Ours --preset book",
        "profiles use ours",
        "settings set feats.starting=2",
        "tables add race Mossling speed=25",
    ] {
        run(line);
    }
    assert_eq!(list("settings show")[0]["feats"], json!({ "starting": 2, "chance": 0 }));
    assert_eq!(list("settings show --profile house")[0]["feats"]["starting"], 0);
    assert!(
        list("tables list race")
            .iter()
            .any(|row| row["key"] == "mossling" && row["speed"] == 25 && row["enabled"] == true)
    );

    let backup = run("backup create");
    let saved = list("character --save --race mossling").remove(0);
    assert_eq!(list(&format!("library show {}", list("library list")[0]["id"]))[0]["name"], saved["name"]);
    run("pack export pack.json");
    hahmo_tests::run(other.path(), &format!("pack import {}", dir.path().join("pack.json").display()));
    assert_eq!(json_lines(other.path(), "character --seed 1 --count 20"), list("character --seed 1 --count 20"));

    run("tables remove race mossling");
    assert_eq!(list("tables list race").len(), 9);
    run("tables undo");
    run(&format!("backup restore {}", backup.trim()));
    assert_eq!((list("tables list race").len(), list("library list").len()), (10, 0));
    run("tables check");
    assert!(run("completions bash").contains("--terrain"));
}

#[test]
fn pokeapi_is_asked_only_when_allowed() {
    let (dir, mock) = (home(), Mock::start(|_| Reply::Body(403, "<html>".into())));
    let status = |arguments: &[&str]| {
        let mut command = hahmo(dir.path(), &[&["pokemon", "--level", "1"], arguments].concat());
        command.env_remove("HAHMO_OFFLINE").env("HAHMO_POKEAPI_URL", &mock.url).output().unwrap().status.code()
    };
    assert_eq!([status(&["newmon", "--offline"]), status(&["pichu"])], [Some(2), Some(0)]);
    assert!(mock.paths().is_empty());
    assert_eq!(status(&["newmon"]), Some(1));
    assert_eq!(mock.paths(), ["/pokemon/newmon"]);
}
