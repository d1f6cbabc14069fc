//! Packs between devices: whatever is written is read, and neither side's work is lost.

use hahmo_api::settings::{EDITIONS, Settings};
use hahmo_api::tables::{Kind, Origin, Row};
use hahmo_api::{Bytes, Keyed};
use hahmo_engine::rulebooks::Rulebooks;
use hahmo_tests::*;

fn pack_of(app: &App) -> Bytes {
    app.file("export_pack", json!({ "with_library": true }))
}

fn send(from: &App, to: &App) -> Value {
    to.call("import_pack", json!({ "bytes": pack_of(from) }))
}

/// Such as `["both_kept 1", "added 2"]`.
fn outcomes(report: &Value) -> Vec<String> {
    items(&report["changes"]).iter().map(|it| format!("{} {}", text(&it["outcome"]), it["count"])).collect()
}

fn describe(app: &App, id: u32, name: &str, notes: &str) {
    app.call("edit_library", json!({ "describe": { "id": id, "name": name, "notes": notes, "tags": [] } }));
}

fn handwritten(rows: Value) -> Value {
    json!({ "bytes": Bytes(json!({ "format": "hahmo-pack", "version": 1, "rows": rows }).to_string().into()) })
}

#[test]
fn a_pack_gives_the_same_rolls_on_a_clean_install() {
    let (app, other) = (App::fresh(), App::fresh());
    app.add("race", json!({ "name": "Mossling", "weight": "5", "rules": "add 5 to speed" }));
    app.change("class", "wizard", json!({ "hit_die": "12" }));
    app.act("class", "bard", "remove");
    app.call("change_profiles", json!({ "add": { "name": "Ours", "preset": "wild" } }));
    app.call("change_profiles", json!({ "use": { "name": "Ours" } }));
    app.set("level.max=9 feats.starting=1");
    other.call("import_pack", json!({ "bytes": app.file("export_pack", json!({})) }));
    assert!(app.characters("", 100).eq(other.characters("", 100)));
    assert!(other.service.shared_sheet(&app.sheet("").share_code).unwrap().warnings.is_empty());
    let newer = Bytes(r#"{"format": "hahmo-pack", "version": 99}"#.into());
    assert!(other.refusal("import_pack", json!({ "bytes": newer })).message.contains("newer"));
}

#[test]
fn a_friends_pack_is_previewed_and_takes_nothing_of_mine() {
    let (mine, friends) = (App::fresh(), App::fresh());
    mine.set("abilities.pool=85");
    mine.add("feat", json!({ "name": "Blood Pact", "description": "Mine" }));
    friends.add("feat", json!({ "name": "Blood Pact", "description": "Theirs" }));
    friends.add("race", json!({ "name": "Mossling" }));

    let preview = mine.call("import_pack", json!({ "bytes": pack_of(&friends), "dry_run": true }));
    assert_eq!(outcomes(&preview), ["both_kept 1", "added 1"]);
    assert!(preview["changes"][0].to_string().contains("Blood Pact (2)"));
    assert!(mine.row("race", "Mossling").is_null());

    assert_eq!(send(&friends, &mine)["changes"], preview["changes"]);
    assert_eq!(mine.setting("abilities.pool"), "85");
    let description = |name| mine.row("feat", name)["description"].take();
    assert_eq!(["Blood Pact", "Blood Pact (2)"].map(description), ["Mine", "Theirs"]);
    assert_eq!(outcomes(&send(&friends, &mine)), ["kept_here 1"]);
}

#[test]
fn settings_merge_one_by_one_and_a_clash_keeps_both_profiles() {
    let (mine, friends) = (App::fresh(), App::fresh());
    mine.set("abilities.pool=85 app.theme=dark");
    friends.set("feats.starting=1 app.theme=light");
    send(&friends, &mine);
    assert_eq!(["abilities.pool", "feats.starting", "app.theme"].map(|key| mine.setting(key)), ["85", "1", "dark"]);

    friends.set("abilities.pool=60");
    assert_eq!(outcomes(&send(&friends, &mine)), ["both_kept 1"]);
    assert_eq!(mine.setting("abilities.pool"), "85");
    assert_eq!(mine.call("get_settings", json!({ "profile": "House (2)" }))["values"]["abilities.pool"], "60");
}

#[test]
fn edits_renames_and_removals_arrive_in_both_directions() {
    let (laptop, phone) = (App::fresh(), App::fresh());
    for name in ["Innkeeper", "Rival", "Guard"] {
        laptop.keep(name);
    }
    laptop.add("race", json!({ "name": "Mossling" }));
    laptop.change("race", "elf", json!({ "speed": "40" }));
    laptop.set("feats.starting=2");
    let first = pack_of(&laptop);
    send(&laptop, &phone);

    describe(&phone, 1, "Innkeeper", "Owes us a horse");
    describe(&phone, 2, "Nemesis", "");
    phone.call("edit_library", json!({ "remove": { "id": 3 } }));
    phone.act("race", "mossling", "remove");
    phone.act("race", "elf", "restore");
    phone.set("feats.starting=0");
    assert_eq!(outcomes(&send(&phone, &laptop)), ["removed 2", "changed 4"]);
    assert_eq!(laptop.kept(), ["Innkeeper", "Nemesis"]);
    assert_eq!(laptop.call("open_saved", json!({ "id": 1 }))["card"]["notes"], "Owes us a horse");
    assert_eq!(laptop.rows("race"), App::fresh().rows("race"));
    assert_eq!(laptop.setting("feats.starting"), "0");
    assert!(outcomes(&send(&laptop, &phone)).is_empty());

    // An old pack undoes none of it, unless it is asked to bring back what was removed.
    assert_eq!(phone.call("import_pack", json!({ "bytes": first }))["saved"], 0);
    phone.call("import_pack", json!({ "bytes": first, "revive": true }));
    assert_eq!(phone.kept(), ["Innkeeper", "Nemesis", "Guard"]);
}

#[test]
fn an_item_changed_on_both_sides_is_kept_twice_and_a_change_outlives_a_removal() {
    let (laptop, phone) = (App::fresh(), App::fresh());
    laptop.keep("Innkeeper");
    laptop.keep("Rival");
    send(&laptop, &phone);
    describe(&laptop, 1, "Innkeeper", "Lies");
    describe(&phone, 1, "Innkeeper", "Honest");
    describe(&laptop, 2, "Rival", "Escaped");
    phone.call("edit_library", json!({ "remove": { "id": 2 } }));
    send(&phone, &laptop);
    assert_eq!(laptop.kept(), ["Innkeeper", "Rival", "Innkeeper (2)"]);
    let notes = |id| laptop.call("open_saved", json!({ "id": id }))["card"]["notes"].take();
    assert_eq!([1, 2, 3].map(notes), ["Lies", "Escaped", "Honest"]);
    send(&laptop, &phone);
    assert_eq!(phone.kept().len(), 3);
    assert!(outcomes(&send(&phone, &laptop)).is_empty());
}

#[test]
fn one_step_takes_a_whole_import_back() {
    let (friends, mine) = (App::fresh(), App::fresh());
    friends.add("race", json!({ "name": "Mossling" }));
    friends.act("class", "bard", "remove");
    friends.call("change_profiles", json!({ "add": { "name": "Ours", "preset": "wild" } }));
    friends.call("change_profiles", json!({ "use": { "name": "Ours" } }));
    friends.set("feats.starting=2");
    friends.keep("Rival");
    let state = || {
        let profile = mine.call("get_settings", json!({}));
        json!([mine.rows("race"), mine.rows("class"), profile["profiles"], profile["values"], mine.kept()])
    };
    let before = state();
    let report = send(&friends, &mine);
    let after = state();
    assert_eq!((mine.setting("feats.starting"), mine.kept().len()), ("2".into(), 1));
    mine.call("edit_rows", json!("undo"));
    assert_eq!(state(), before);
    mine.call("edit_library", json!("redo"));
    assert_eq!(state(), after);
    mine.call("edit_library", json!("undo"));
    assert_eq!(send(&friends, &mine)["changes"], report["changes"]);
}

#[test]
fn a_handwritten_row_is_stored_as_the_table_reads_it() {
    let app = App::fresh();
    let slug = |speed| handwritten(json!({ "race": [{ "key": "slug", "name": "Slug", "speed": speed }] }));
    assert!(app.refusal("import_pack", slug("fast")).message.contains("fast"));
    app.call("import_pack", slug("15"));
    assert_eq!(app.row("race", "slug")["speed"], 15);
    assert_eq!(app.character("race=slug class=wizard racials.count=0 items.starting=false").speed, 15);
}

#[test]
fn every_bundled_row_travels_unchanged() {
    let app = App::fresh();
    let own = |row| Row { origin: Origin::Edited, ..row };
    let rows = |kind: &Kind| {
        (kind.key().to_owned(), json!(Vec::from_iter(hahmo_content::rows_of(*kind).into_iter().map(own))))
    };
    app.call("import_pack", handwritten(Value::Object(Kind::ALL.iter().map(rows).collect())));
    for (kind, edition) in Kind::ALL.iter().flat_map(|kind| EDITIONS.iter().map(move |edition| (kind, edition))) {
        let stored: Vec<Row> = app.typed("list_rows", json!({ "kind": kind, "set": { "edition": edition } }));
        let settings = Settings { edition: (*edition).into(), ..Settings::default() };
        let [played, _] =
            Rulebooks::new(hahmo_content::rows_of(Kind::Rulebook), &settings).split(hahmo_content::rows([*kind]));
        let bundled: Vec<_> = played.into_iter().map(|(_, row)| own(row)).collect();
        assert_eq!(stored.len(), bundled.len());
        for (mut stored, mut bundled) in stored.into_iter().zip(bundled) {
            // The list adds this for scripts.
            stored.fields.remove("base_stats");
            // An empty list is stored as none.
            bundled.fields.retain(|_, value| *value != json!([]));
            assert_eq!(stored, bundled);
        }
    }
}

#[test]
fn a_picture_is_stored_once_and_a_pack_larger_than_a_table_travels_in_pieces() {
    let (app, other) = (App::fresh(), App::fresh());
    let roll = app.call("generate", json!({}));
    let mut last = Value::Null;
    for number in 0..8 {
        let picture = Bytes(noise(256, number % 4));
        let sheet = app.call("set_picture", json!({ "history_id": roll["history"]["id"], "picture": picture }));
        app.call("edit_library", json!({ "save": { "snapshot": { "characters": [sheet] } } }));
        last = sheet;
    }
    let database = rusqlite::Connection::open(app.dir.path().join("hahmo.db")).unwrap();
    assert_eq!(database.query_row("SELECT count(*) FROM pictures", [], |row| row.get(0)), Ok(4));

    let parcel = app.call("prepare_pack", json!({ "with_library": true }));
    let Bytes(mut whole) = app.typed("read_parcel", json!({ "id": parcel["id"], "offset": 0 }));
    assert_eq!(parcel["bytes"], whole.len());
    let mut padded = zip::ZipWriter::new_append(std::io::Cursor::new(&mut whole)).unwrap();
    let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    padded.start_file("padding", stored).unwrap();
    std::io::Write::write_all(&mut padded, &vec![0; 21 << 20]).unwrap();
    padded.finish().unwrap();

    let mut id = None;
    for (index, piece) in whole.chunks(2 << 20).enumerate() {
        let request = hahmo_api::commands::WriteParcel { id, offset: (index as u32) << 21, bytes: Bytes(piece.into()) };
        id = Some(other.service.call(request).unwrap());
    }
    assert_eq!(other.call("import_pack", json!({ "parcel": id }))["saved"], 8);
    assert_eq!(other.call("open_saved", json!({ "id": 8 }))["snapshot"]["characters"][0]["portrait"], last["portrait"]);
}
