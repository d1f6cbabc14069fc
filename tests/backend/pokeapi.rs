//! The PokeAPI client, against a mock on loopback.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};

use hahmo_api::{Keyed, Stat};
use hahmo_tests::mock::{Mock, Reply, Request};
use hahmo_tests::*;

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n and so on";

fn entry(name: &str, base: &str) -> Value {
    // The stats are in an unusual order on purpose.
    let stats = Stat::KEYS.iter().zip([80, 11, 12, 13, 14, 15]).rev();
    json!({
        "name": name,
        "stats": stats.map(|(key, value)| json!({ "base_stat": value, "stat": { "name": key.replace('_', "-") } })).collect::<Value>(),
        "types": [{ "slot": 2, "type": { "name": "ice" } }, { "slot": 1, "type": { "name": "fire" } }],
        "sprites": { "front_default": format!("{base}/sprites/{name}.png") },
    })
}

fn healthy(request: &Request) -> Reply {
    match request.path.strip_prefix("/pokemon/") {
        Some(name) => Reply::json(entry(name, &request.base)),
        None => Reply::Body(200, PNG.into()),
    }
}

fn online(answer: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> (Mock, App) {
    let mock = Mock::start(answer);
    let app = App::online(&mock.url);
    (mock, app)
}

fn roll(species: &str) -> Value {
    json!({ "species": species, "level": 1 })
}

fn sprite(app: &App, species: &str) -> Value {
    eventually(|| {
        Some(app.call("sprite", json!({ "species": species }))).filter(|it| it != "fetching").ok_or("fetching".into())
    })
}

fn run_job(app: &App, job: &str) -> Value {
    app.call("pokeapi", json!({ "start": { "job": job } }));
    finished(app)
}

fn finished(app: &App) -> Value {
    eventually(|| {
        Some(app.call("pokeapi", json!("status"))).filter(|it| !it["job"]["outcome"].is_null()).ok_or("running".into())
    })
}

#[test]
fn a_new_species_is_asked_for_once() {
    let (mock, app) = online(healthy);
    for _ in 0..2 {
        let enemy = app.call("roll_pokemon", roll("Newmon"));
        assert_eq!(
            (&enemy["stats"]["hp"], &enemy["stats"]["speed"], &enemy["types"]),
            (&json!(40), &json!(15), &json!(["fire", "ice"]))
        );
        assert!(text(&sprite(&app, "newmon")["ready"]).starts_with("data:image/png"));
    }
    assert_eq!(mock.paths(), ["/pokemon/newmon", "/sprites/newmon.png"]);
    assert!(mock.requests().iter().all(|request| request.user_agent.starts_with("Hahmo/")));
    assert_eq!(app.restart().call("roll_pokemon", roll("newmon"))["species"], "newmon");
}

#[test]
fn a_known_species_never_waits_and_keeps_its_bundled_facts() {
    let released = Arc::new(AtomicBool::new(false));
    let gate = released.clone();
    let (mock, app) = online(move |request| {
        eventually(|| gate.load(SeqCst).then_some(()).ok_or("held".into()));
        healthy(request)
    });
    assert_eq!(app.call("roll_pokemon", roll("pichu"))["stats"]["hp"], 10);
    assert_eq!(app.call("sprite", json!({ "species": "pichu" })), "fetching");
    released.store(true, SeqCst);
    assert!(sprite(&app, "pichu")["ready"].is_string());
    assert_eq!(app.call("roll_pokemon", roll("pichu"))["stats"]["hp"], 10);
    assert_eq!(mock.paths().len(), 2);
}

#[test]
fn a_species_without_its_own_entry_takes_its_default_form() {
    let varieties = json!({ "varieties": [
        { "is_default": false, "pokemon": { "name": "newmon-odd" } },
        { "is_default": true, "pokemon": { "name": "newmon-usual" } },
    ] });
    let (_mock, app) = online(move |request| match request.path.as_str() {
        "/pokemon/newmon" => Reply::not_found(),
        "/pokemon-species/newmon" => Reply::json(varieties.clone()),
        _ => healthy(request),
    });
    assert_eq!(app.call("roll_pokemon", roll("newmon"))["species"], "newmon-usual");
}

#[test]
fn null_fields_and_a_dead_sprite_cost_only_themselves() {
    let (_mock, app) = online(|request| match request.path.as_str() {
        "/pokemon/nullmon" => {
            let stats = entry("", "")["stats"].clone();
            let sprites = json!({ "front_default": null, "other": null });
            Reply::json(
                json!({ "name": "nullmon", "stats": stats, "sprites": sprites, "moves": null, "abilities": [], "species": null }),
            )
        }
        "/sprites/deadmon.png" => Reply::not_found(),
        _ => healthy(request),
    });
    for species in ["nullmon", "deadmon"] {
        assert_eq!(app.call("roll_pokemon", roll(species))["stats"]["attack"], 11);
        assert_eq!(sprite(&app, species), "unavailable");
    }
}

#[test]
fn a_plain_text_404_is_no_such_pokemon() {
    let (_mock, app) = online(|_| Reply::not_found());
    let error = app.refusal("roll_pokemon", roll("Pikachuu"));
    assert_eq!((&*error.code, error.suggestions[0].key.as_str()), ("unknown-species", "pikachu"));
}

#[test]
fn no_failure_is_taken_for_a_missing_species_or_cached() {
    type Failure = fn(&Request) -> Reply;
    let failures: [(Failure, usize); 7] = [
        (|_| Reply::Body(403, "<html>Forbidden</html>".into()), 1),
        (|_| Reply::Body(500, Vec::new()), 3),
        (|_| Reply::RetryAfter(3600), 1),
        (|_| Reply::Silence, 3),
        (|request| Reply::CutOff(entry("newmon", &request.base).to_string().into()), 3),
        (|_| Reply::Body(200, vec![b' '; 5 << 20]), 1),
        (|_| Reply::json(json!({ "results": [] })), 1),
    ];
    for (failure, tries) in failures {
        let (mock, app) =
            online(move |request| if request.repeats < tries { failure(request) } else { healthy(request) });
        assert_eq!(&*app.refusal("roll_pokemon", roll("newmon")).code, "pokeapi-unreachable");
        assert_eq!(mock.paths().len(), tries);
        assert_eq!(app.call("roll_pokemon", roll("newmon"))["species"], "newmon");
    }
}

#[test]
fn retry_after_is_honoured() {
    let (_mock, app) = online(|request| if request.repeats == 0 { Reply::RetryAfter(1) } else { healthy(request) });
    app.call("roll_pokemon", json!({ "level": 1, "set": settings("app.network=false") }));
    let start = Instant::now();
    app.call("roll_pokemon", roll("newmon"));
    assert!(start.elapsed() >= Duration::from_secs(1));
}

#[test]
fn with_the_network_off_nothing_is_asked() {
    let (mock, app) = online(healthy);
    app.set("app.network=false");
    assert_eq!(&*app.refusal("roll_pokemon", roll("newmon")).code, "unknown-species");
    assert_eq!(sprite(&app, "pichu"), "unavailable");
    assert_eq!(&*app.refusal("pokeapi", json!({ "start": { "job": "sprites" } })).code, "network-off");
    assert!(mock.paths().is_empty());
}

#[test]
fn the_sprite_download_can_be_cancelled_resumed_and_cleared() {
    let (mock, app) = online(|request| {
        std::thread::sleep(Duration::from_millis(2));
        healthy(request)
    });
    app.call("pokeapi", json!({ "start": { "job": "sprites" } }));
    eventually(|| (mock.paths().len() > 40).then_some(()).ok_or("no progress".into()));
    app.call("pokeapi", json!("cancel"));
    assert_eq!(finished(&app)["job"]["outcome"]["key"], "job-cancelled");
    assert_eq!(run_job(&app, "sprites")["sprites"], 1351);
    // Only what the cancellation cut short is fetched twice.
    assert!(mock.paths().len() <= 2 * 1351 + 4);
    assert_eq!(app.call("pokeapi", json!("clear_cache"))["sprites"], 0);
}

#[test]
fn a_sprite_that_arrives_while_it_is_asked_for_is_never_called_unavailable() {
    let (_mock, app) = online(healthy);
    let ask_for_each = || {
        for number in 0..40 {
            let ask = || app.call("sprite", json!({ "species": format!("mon-{number}") }));
            let reply = std::iter::repeat_with(ask).find(|reply| reply != "fetching").unwrap();
            assert!(reply["ready"].is_string(), "sprite {number}: {reply}");
        }
    };
    // Many callers that never pause, so that a sprite arrives while one is part-way through a call.
    std::thread::scope(|scope| (0..8).for_each(|_| _ = scope.spawn(ask_for_each)));
}

#[test]
fn at_most_four_requests_are_out_at_once() {
    let (mock, app) = online(|request| {
        std::thread::sleep(Duration::from_millis(100));
        healthy(request)
    });
    let species = ["abra", "mew", "onix", "zubat", "eevee", "ditto", "jynx", "muk", "seel", "doduo"];
    species.iter().for_each(|key| _ = app.call("sprite", json!({ "species": key })));
    assert!(species.iter().all(|key| sprite(&app, key)["ready"].is_string()));
    assert!((2..=4).contains(&mock.most_at_once()));
}

#[test]
fn an_update_reads_every_page_and_leaves_the_users_edits() {
    let page = |names: [&str; 2], next: Value| {
        Reply::json(json!({ "next": next, "results": names.map(|name| json!({ "name": name })) }))
    };
    let (_mock, app) = online(move |request| match request.path.split_once("offset=") {
        Some((_, "0")) => page(["pichu", "ditto"], json!("more")),
        Some(_) => page(["mew", "newmon"], Value::Null),
        None => healthy(request),
    });
    app.change("species", "ditto", json!({ "hp": "99" }));
    app.act("species", "mew", "remove");
    run_job(&app, "pokedex");
    assert_eq!(
        ["pichu", "ditto", "mew", "newmon"].map(|key| app.row("species", key)["hp"].as_u64()),
        [Some(80), Some(99), None, Some(80)]
    );

    let dir = app.close();
    let next_release = hahmo_store::Bundled { version: "99.0.0", digest: "next", ..hahmo_service::BUNDLED };
    drop(open_store(dir.path(), next_release).unwrap());
    let app = App::at(dir);
    assert_eq!(["pichu", "newmon"].map(|key| app.row("species", key)["hp"].as_u64()), [Some(80); 2]);
}

#[test]
fn a_damaged_cache_can_be_cleared() {
    let (_mock, app) = online(healthy);
    assert!(sprite(&app, "pichu")["ready"].is_string());
    let file = app.dir.path().join("pokeapi-cache.db");
    let mut bytes = std::fs::read(&file).unwrap();
    bytes[24..].fill(0x55);
    std::fs::write(file, bytes).unwrap();
    assert_eq!(app.call("pokeapi", json!("clear_cache"))["sprites"], 0);
    assert!(sprite(&app, "pichu")["ready"].is_string());
}

#[test]
#[ignore = "needs the reference folder"]
fn real_replies_are_read() {
    let folder = reference("reference/pokeapi/replies");
    let files: Vec<_> =
        std::fs::read_dir(&folder).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    // The replies name real hosts for their sprites, so those addresses are turned to the mock's.
    let serve = move |name: &str, request: &Request| match std::fs::read_to_string(folder.join(format!("{name}.json")))
    {
        Ok(reply) => Reply::Body(200, reply.replace("https://", &format!("{}/elsewhere/", request.base)).into()),
        Err(_) => Reply::not_found(),
    };
    let bundled = App::fresh();
    for file in files.iter().filter_map(|name| name.strip_suffix(".json")) {
        let (serve, own) = (serve.clone(), file.to_owned());
        let (mock, app) = online(move |request| match (own.split_once('_').unwrap(), request.path.as_str()) {
            ((_, "list_all" | "list_page1"), path) if path.ends_with("offset=0") => serve(&own, request),
            (_, path) if path.contains("offset=") => Reply::json(json!({ "results": [], "next": null })),
            (("pokemon-species", _), "/pokemon-species/asked") | (("pokemon", _), "/pokemon/asked") => {
                serve(&own, request)
            }
            (("pokemon-species", _), path) if path != "/pokemon/asked" => healthy(request),
            _ => Reply::not_found(),
        });
        match file.split_once('_').unwrap() {
            (_, "list_all") => assert_eq!(run_job(&app, "pokedex")["job"]["total"], 1351),
            (_, "list_page1") => assert_eq!(
                (run_job(&app, "pokedex")["job"]["total"].as_u64(), mock.paths()[1].contains("offset=20")),
                (Some(20), true)
            ),
            ("pokemon", name) => {
                let facts = |app: &App, name| {
                    ["base_stats", "types"].map(|field| app.call("roll_pokemon", roll(name))[field].take())
                };
                assert_eq!(facts(&app, "asked"), facts(&bundled, name), "{file}");
            }
            (_, name) => assert_eq!(
                app.call("roll_pokemon", roll("asked"))["species"],
                bundled.call("roll_pokemon", roll(name))["species"]
            ),
        }
    }
}

#[test]
fn an_update_takes_gzip_says_its_size_and_downloads_nothing_twice() {
    let (mock, app) = online(|request| match request.path.strip_prefix("/pokemon/") {
        Some(name) => Reply::Tagged("\"one\"", entry(name, &request.base).to_string().into()),
        None => Reply::json(json!({ "results": [{ "name": "pichu" }, { "name": "ditto" }] })),
    });
    let size = |status: Value| status["pokedex_download_kilobytes"].as_u64().unwrap();
    let first = size(app.call("pokeapi", json!("status")));
    assert!((6800..9000).contains(&first));
    assert!(size(run_job(&app, "pokedex")) < first);
    app.call("edit_rows", json!("undo"));
    run_job(&app, "pokedex");
    assert_eq!(app.row("species", "pichu")["hp"], 80);
    let asked = mock.requests().into_iter().filter(|request| request.path == "/pokemon/pichu");
    assert_eq!(asked.map(|request| request.if_none_match).collect::<Vec<_>>(), ["", "\"one\""]);
}

#[test]
fn a_slow_reply_that_keeps_coming_is_waited_for() {
    let (mock, app) =
        online(|request| Reply::Trickle(Duration::from_millis(900), entry("newmon", &request.base).to_string().into()));
    assert_eq!(app.call("roll_pokemon", roll("newmon"))["species"], "newmon");
    assert_eq!(mock.paths().iter().filter(|path| *path == "/pokemon/newmon").count(), 1);
}

#[test]
fn the_newest_game_is_chosen_by_its_order() {
    let learned = |name, game| {
        let group = json!({ "url": format!("/version-group/{game}/") });
        let detail =
            json!({ "level_learned_at": 1, "move_learn_method": { "name": "level-up" }, "version_group": group });
        json!({ "move": { "name": name }, "version_group_details": [detail] })
    };
    let (mock, app) = online(move |request| match request.path.as_str() {
        "/version-group/25" => Reply::json(json!({ "order": 27 })),
        "/version-group/29" => Reply::json(json!({ "order": 2 })),
        path => {
            let mut reply = entry(path.trim_start_matches("/pokemon/"), &request.base);
            reply["moves"] = json!([learned("tackle", 29), learned("ember", 25)]);
            Reply::json(reply)
        }
    });
    for species in ["newmon", "othermon"] {
        assert_eq!(app.call("roll_pokemon", roll(species))["moves"][0]["key"], "ember");
    }
    assert_eq!(mock.paths().iter().filter(|path| path.starts_with("/version-group")).count(), 2);
}
