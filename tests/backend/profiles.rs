use hahmo_tests::*;

fn value(app: &App, key: &str) -> Value {
    app.call("get_settings", json!({}))["values"][key].clone()
}

#[test]
fn an_impossible_change_names_the_way_out_and_stores_nothing() {
    let app = App::fresh();
    let refusal = |pairs| app.refusal("change_settings", json!({ "change": { "set": settings(pairs) } }));
    let error = refusal("abilities.min=13 abilities.variance=0 feats.chance=50");
    assert!(error.message.contains("78"), "{}", error.message);
    assert_eq!(value(&app, "feats.chance"), "25");
    for pairs in [
        "background.other_weights.tool=0 background.other_weights.language=0",
        "languages.fluency_weights.rare=0,0,0",
        "abilities.dice=4d",
        "level.min=2",
        "level.max=21",
        "no.such.key=1",
    ] {
        assert!(refusal(pairs).field.is_some(), "{pairs}");
    }
    app.set("abilities.min=13 abilities.pool=90");
}

#[test]
fn each_profile_remembers_its_own_settings() {
    let app = App::fresh();
    let profiles = |change| app.call("change_profiles", change);
    profiles(json!({ "add": { "name": "Äijät", "preset": "book" } }));
    profiles(json!({ "use": { "name": "äijät" } }));
    app.set("feats.starting=2");
    profiles(json!({ "copy": { "from": "Äijät", "name": "Copy" } }));
    profiles(json!({ "rename": { "from": "Copy", "name": "Sunday" } }));
    profiles(json!({ "remove": { "name": "Äijät" } }));
    assert_eq!(value(&app, "feats.starting"), "0");
    profiles(json!({ "use": { "name": "Sunday" } }));
    let app = app.restart();
    assert_eq!([value(&app, "feats.starting"), value(&app, "abilities.method")], ["2", "dice"]);
    assert_eq!(app.character("").feats.len(), 2);
}

#[test]
fn a_reset_can_be_undone() {
    let app = App::fresh();
    app.set("abilities.pool=80 feats.starting=1");
    let change = |change| app.call("change_settings", json!({ "change": change }));
    let both = || [value(&app, "abilities.pool"), value(&app, "feats.starting")];
    change(json!({ "reset_group": "abilities" }));
    assert_eq!(both(), ["70", "1"]);
    change(json!({ "reset_all": null }));
    assert_eq!(both(), ["70", "0"]);
    change(json!("undo"));
    change(json!("undo"));
    assert_eq!(both(), ["80", "1"]);
}

#[test]
fn an_unreadable_value_costs_that_value_alone() {
    let dir = home();
    let written = open_store(dir.path(), hahmo_service::BUNDLED).unwrap().write(None, |write| {
        let mut profile = write.read().profiles()?.remove(0);
        profile.values = settings("abilities.pool=lots feats.starting=2 abilities.dice=(((");
        write.put_profile(&profile)
    });
    written.unwrap();
    let app = App::at(dir);
    assert_eq!(app.call("get_settings", json!({}))["unreadable"], json!(["abilities.pool", "abilities.dice"]));
    assert_eq!([value(&app, "abilities.pool"), value(&app, "feats.starting")], ["70", "2"]);
}
