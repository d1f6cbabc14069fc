//! How a class or subclass casts, and from which list it picks its spells.

use hahmo_api::msg;
use hahmo_api::names::slug;
use hahmo_api::tables::Kind;

use super::super::incoming::Entry;
use super::columns::{self, BOOK, CANTRIPS, Columns, KNOWN, PREPARED};
use super::record::Record;
use super::values::{ability, bare, decode, each, text};
use super::{grants, spell_grants};

/// The one that is not a fraction is half, rounded up.
const SHARES: [(&str, &str); 5] =
    [("full", "1"), ("1/2", "1/2"), ("1/3", "1/3"), ("pact", "pact"), ("artificer", "1/2")];
const OPEN_LIST: &str = "Open Spell List";

/// Comes after the features, whose text may be all that names the ability.
pub fn read(record: &Record, entry: &mut Entry, class: &str) {
    record.pass_over("preparedSpellsChange spellsKnownProgressionFixedAllowLowerLevel");
    let mut columns = columns::read(record);
    let is_pact = columns::spread_pact_slots(&mut columns);
    entry.set("progression", columns::as_cell(&columns));
    let stated = record.parsed("casterProgression", |code| decode(&SHARES, text(code)));
    let share = stated.or(is_pact.then_some("pact")).or_else(|| share_by_slots(&columns));
    let rounds_up = share == Some("1/2") && stated.is_some() && record.value["casterProgression"] != "1/2";
    let casts_with = record.parsed("spellcastingAbility", |name| ability(text(name)));

    let granted = spell_grants::read(record, true);
    let is_listing = entry.kind == Kind::Subclass && granted.rules.iter().any(|rule| rule.ends_with(" as listed"));
    grants::add_all(entry, granted.rules);
    let mut lists: Vec<_> = granted.lists.into_iter().collect();
    let has_own_list = own_list(record, entry, &mut lists) || is_listing;
    if share.is_none() && !columns.contains_key(CANTRIPS) {
        entry.set("spell_ability", casts_with.unwrap_or_default());
        if !lists.is_empty() {
            record.leave(format!("spells of {}", lists.join(", ")));
        }
        return;
    }
    match casts_with.or_else(|| ability_in_words(entry)) {
        Some(key) => entry.set("spell_ability", key),
        None => entry.notes.push(msg!("note-spell-ability-missing")),
    }
    entry.set("caster", share.unwrap_or_default());
    if rounds_up {
        entry.set("caster_rounding", "up");
    }

    // A class that is there already has a list, unless it is this one from an earlier import.
    let known = record.brew.known;
    let was_open = known.key(Kind::Feature, &slug(&format!("{} {OPEN_LIST}", entry.get("name")))).is_some();
    let is_established = entry.kind == Kind::Class && known.key(Kind::Class, class).is_some() && !was_open;
    let has_list =
        has_own_list || is_established || !lists.is_empty() || record.brew.spell_lists.contains(&slug(class));
    lists.insert(0, record.brew.key(Kind::Class, class));
    let among = if has_list { format!("({}) and ", lists.join(" or ")) } else { String::new() };
    let mut rules = Vec::new();
    if columns.contains_key(CANTRIPS) {
        rules.push(format!("choose {CANTRIPS} spell where {among}cantrip"));
    }
    match share {
        Some(share) => {
            let level = first_slot_level(&columns, share, rounds_up);
            let picks = picks(record, entry, &columns, share, &format!("{among}not cantrip"));
            rules.extend(picks.into_iter().map(|rule| format!("at {level}: {rule}")));
        }
        None if columns.contains_key(KNOWN) => record.leave("spellsKnownProgression"),
        None => {}
    }
    if has_list {
        return grants::add_all(entry, rules);
    }
    let mut feature = record.owned(entry, Kind::Feature, OPEN_LIST);
    grants::add_all(&mut feature, rules);
    entry.add_rule(format!("give feature {}", feature.get("key")));
    entry.owned.push(feature);
    entry.notes.push(msg!("note-spell-list-missing"));
}

fn share_by_slots(columns: &Columns) -> Option<&'static str> {
    let shares = [("slots_7", "1"), ("slots_5", "1/2"), ("slots_1", "1/3")];
    shares.into_iter().find(|(column, _)| columns.contains_key(*column)).map(|(_, share)| share)
}

fn first_slot_level(columns: &Columns, share: &str, rounds_up: bool) -> usize {
    let in_table = columns.get("slots_1").and_then(|slots| slots.iter().position(|count| *count > 0));
    match (in_table, share) {
        (Some(index), _) => index + 1,
        (None, "1/2") if !rounds_up => 2,
        (None, "1/3") => 3,
        _ => 1,
    }
}

fn ability_in_words(entry: &Entry) -> Option<&'static str> {
    let said = crate::pattern!(r"(\w+) is your spellcasting ability");
    entry.owned.iter().find_map(|feature| ability(&said.captures(feature.get("description"))?[1]))
}

/// Lists the spells that it names, and adds to `lists` the classes whose spells it shares.
fn own_list(record: &Record, entry: &mut Entry, lists: &mut Vec<String>) -> bool {
    let mut keys = Vec::new();
    for property in ["classSpells", "subclassSpells"] {
        for spell in each(record.get(property)) {
            match (spell.as_str().or(spell["name"].as_str()), spell["className"].as_str().or(spell["class"].as_str())) {
                (Some(name), _) => keys.extend(record.find(Kind::Spell, bare(name))),
                (_, Some(class)) => lists.extend(record.find(Kind::Class, class)),
                _ => record.leave(format!("{property} {}", text(&spell["groupName"]))),
            }
        }
    }
    if !keys.is_empty() {
        entry.add_rule(format!("give spell {} as listed", keys.join(", ")));
    }
    !keys.is_empty()
}

fn picks(record: &Record, entry: &mut Entry, columns: &Columns, share: &str, filter: &str) -> Vec<String> {
    let has_book = columns.contains_key(BOOK);
    let formula = record.parsed("preparedSpells", |formula| prepared_count(text(formula)));
    let count = match formula {
        _ if columns.contains_key(PREPARED) => PREPARED.to_owned(),
        Some(formula) => formula,
        None if columns.contains_key(KNOWN) => return vec![format!("choose {KNOWN} spell where {filter}")],
        None if has_book => return vec![format!("choose {BOOK} spell where {filter}")],
        None => {
            entry.notes.push(msg!("note-spell-count-missing"));
            format!("(max(1, SPELL + floor(class_level / {})))", share.strip_prefix("1/").unwrap_or("1"))
        }
    };
    if has_book {
        vec![
            format!("choose {BOOK} spell where {filter} as book"),
            format!("choose {count} spell where book as prepared"),
        ]
    } else {
        vec![format!("choose {count} spell where {filter} as prepared")]
    }
}

/// From `<$level$> / 2 + <$wis_mod$>`.
fn prepared_count(written: &str) -> Option<String> {
    let term = |term: &str| match term.trim().trim_start_matches("<$").trim_end_matches("$>") {
        "level" => Some("class_level".to_owned()),
        name => match name.strip_suffix("_mod") {
            Some(name) => ability(name).map(str::to_uppercase),
            None => name.parse::<u8>().ok().filter(|number| *number > 0).map(|number| number.to_string()),
        },
    };
    let quotient = |part: &str| Some(part.split('/').map(term).collect::<Option<Vec<_>>>()?.join(" / "));
    let sum = written.split('+').map(quotient).collect::<Option<Vec<_>>>()?.join(" + ");
    Some(format!("(max(1, floor({sum})))"))
}
