use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use hahmo_api::settings::{Control, SETTINGS};
use hahmo_api::tables::Kind;
use hahmo_api::{Keyed, Message};
use hahmo_i18n::Locale;
use hahmo_tests::root;

/// Each message's key, and the variables that it uses.
fn messages(locale: Locale) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let (mut all, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in locale.source().lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some((own, _)) = line.split_once(" =").filter(|_| !line.starts_with(' ')) {
            assert!(locale.knows(own) && !all.contains_key(own), "{own} is unreadable, or stands twice");
            key = own;
        }
        let name = |rest: &'static str| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
        all.entry(key).or_default().extend(line.split('$').skip(1).map(name));
    }
    all
}

#[test]
fn finnish_has_every_message_with_the_same_variables() {
    let (english, finnish) = (messages(Locale::English), messages(Locale::Finnish));
    let differing: Vec<_> =
        english.keys().chain(finnish.keys()).filter(|key| english.get(*key) != finnish.get(*key)).collect();
    assert!(differing.is_empty(), "{differing:?}");
}

#[test]
fn a_move_that_needs_100_cannot_miss() {
    let accuracy = |needs: u32| Message::new("roll-accuracy").with("face", 7_u32).with("needs", needs);
    assert_eq!(Locale::English.say(&accuracy(95)), "Rolled 7, needs 95 or less");
    assert_eq!(Locale::English.say(&accuracy(100)), "Cannot miss");
    assert_eq!(Locale::Finnish.say(&accuracy(100)), "Ei voi mennä ohi");
}

fn keys_in(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return std::fs::read_dir(path).unwrap().flat_map(|entry| keys_in(&entry.unwrap().path())).collect();
    }
    let source = std::fs::read_to_string(path).unwrap_or_default();
    let code: String = source.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect();
    let calls = code.match_indices("!(").filter_map(|(place, _)| {
        let name = code[..place].rsplit(|c: char| !c.is_alphanumeric() && c != '_').next()?;
        let mut arguments = code[place + 2..].split([',', ')']).map(str::trim);
        let key = arguments.nth([("t", 0), ("msg", 0), ("refuse", 0), ("say", 1)].iter().find(|it| it.0 == name)?.1)?;
        Some(key.strip_prefix('"')?.strip_suffix('"')?.to_owned())
    });
    calls.collect()
}

#[test]
fn every_key_that_the_code_uses_has_a_message() {
    let mut keys: Vec<_> =
        ["src-ui/src", "src-tauri"].iter().flat_map(|folder| keys_in(&root().join(folder))).collect();
    assert!(keys.len() > 500);
    for setting in SETTINGS {
        let choices = if let Control::Choice(keys) = setting.control { keys } else { &[] };
        let labels = choices.iter().map(|choice| setting.choice_label(choice)).chain([setting.label(), setting.help()]);
        keys.extend(labels.map(|message| message.key));
    }
    for kind in Kind::ALL {
        keys.extend(["kind", "kinds", "about-kind"].map(|prefix| Message::keyed(prefix, *kind).key));
        let fields = kind.columns().filter(|field| field.key != "key");
        keys.extend(fields.flat_map(|field| ["field", "field-help"].map(|prefix| format!("{prefix}-{}", field.key))));
    }
    keys.retain(|key| !Locale::English.knows(key));
    assert!(keys.is_empty(), "{keys:?}");
}
