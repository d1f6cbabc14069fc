//! The whole file with its copies written out, and the ways to find things in it.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use hahmo_api::names::{fold, slug};
use hahmo_api::tables::Kind;
use serde_json::Value;

use super::super::incoming::Known;
use super::listed::{Allowance, Listed};
use super::tags::plain;
use super::values::{each, pairs, text};
use super::{FEATURE_LISTS, ROW_LISTS, TABLE_LIST, copies, is_row_list, old_classes};

/// Leaves room for a number within the 80 characters of a key.
const MAX_STEM_CHARS: usize = 72;

pub struct Brew<'k> {
    pub known: &'k Known,
    pub allowance: Allowance,
    /// The slugs of the classes that the file's spells name, and of its optional features' types.
    pub spell_lists: HashSet<String>,
    pub option_types: HashSet<String>,
    lists: HashMap<String, Vec<Listed>>,
    /// Of features and lore, by list and address, with and without the source.
    places: HashMap<String, usize>,
    rows: HashSet<(Kind, String)>,
    /// How often each key has been asked for.
    keys: RefCell<HashMap<String, usize>>,
}

/// What tells a feature from the others. Lore has only a name.
pub fn address(name: &str, class: &str, subclass: &str, level: &str) -> String {
    [name, class, subclass, level].map(fold).join("|")
}

impl<'k> Brew<'k> {
    pub fn new(json: &Value, known: &'k Known) -> Self {
        let allowance = Allowance::default();
        let (mut lists, mut places) = (HashMap::<String, Vec<Listed>>::new(), HashMap::new());
        for (name, list) in pairs(json) {
            let is_referred_to =
                FEATURE_LISTS.contains(&name.as_str()) || name.strip_suffix("Fluff").is_some_and(is_row_list);
            if !is_referred_to && !is_row_list(name) && name != TABLE_LIST {
                continue;
            }
            let list = copies::resolve(each(list), &allowance);
            for (index, listed) in list.iter().enumerate().filter(|_| is_referred_to) {
                let part = |key: &str| text(&listed.value[key]);
                let level = plain(&listed.value["level"]);
                let address = address(part("name"), part("className"), part("subclassShortName"), &level);
                places.entry(format!("{name}|{address}|{}", fold(part("source")))).or_insert(index);
                places.entry(format!("{name}|{address}")).or_insert(index);
            }
            lists.insert(name.clone(), list);
        }
        if let Some(classes) = lists.get("class") {
            let lifted = old_classes::lift_subclasses(classes, each(&json["subclass"]).len(), &allowance);
            lists.entry("subclass".to_owned()).or_default().extend(lifted);
        }

        let values = |name: &str| lists.get(name).into_iter().flatten().map(|listed| &listed.value);
        let mut rows = HashSet::new();
        for list in &ROW_LISTS {
            rows.extend(values(list.name).map(|value| (list.kind, slug(&plain(&value["name"])))));
        }
        let classes = values("spell").flat_map(super::spell_classes::classes);
        let spell_lists = classes.map(|class| slug(text(&class["name"]))).collect();
        let types = values("optionalfeature").flat_map(|option| each(&option["featureType"]));
        let option_types = types.map(|code| slug(text(code))).collect();
        Self { known, allowance, spell_lists, option_types, lists, places, rows, keys: RefCell::default() }
    }

    pub fn list(&self, name: &str) -> &[Listed] {
        self.lists.get(name).map(Vec::as_slice).unwrap_or_default()
    }

    /// A namesake from another source will do, as references are often careless about it.
    pub fn at(&self, list: &str, address: &str, source: &str) -> Option<&Listed> {
        let exact = self.places.get(&format!("{list}|{address}|{}", fold(source)));
        let index = exact.or_else(|| self.places.get(&format!("{list}|{address}")))?;
        self.list(list).get(*index).filter(|listed| self.allowance.spend(&listed.value))
    }

    pub fn key(&self, kind: Kind, name: &str) -> String {
        self.known.key_or_slug(kind, name)
    }

    /// What a rule calls the row, if the file or the tables have it under this name or one much like it.
    pub fn find(&self, kind: Kind, name: &str) -> Option<String> {
        let name = name.trim().to_lowercase();
        let (stem, bracketed) = name.split_once(" (").unwrap_or((name.as_str(), ""));
        let mut spellings = vec![name.clone(), format!("{} {stem}", bracketed.trim_end_matches(')')), stem.to_owned()];
        match kind {
            // The open rules leave out the names of spells' inventors.
            Kind::Spell => spellings.extend(stem.split_once("'s ").map(|(_, rest)| rest.to_owned())),
            Kind::Item | Kind::Proficiency => spellings.extend([
                format!("{stem}s"),
                stem.trim_end_matches('s').to_owned(),
                format!("{stem} armor"),
                format!("{stem} weapons"),
                stem.trim_end_matches(" armor").to_owned(),
                format!("crossbow {}", stem.trim_end_matches('s')),
            ]),
            _ => {}
        }
        let exists = |name: &String| self.rows.contains(&(kind, slug(name))) || self.known.key(kind, name).is_some();
        spellings.into_iter().find(exists).map(|name| slug(&name)).filter(|key| !key.is_empty())
    }

    /// A key for an owned row that no other in the file has.
    pub fn new_key(&self, owner: &str, name: &str) -> String {
        let stem: String = slug(&format!("{owner} {name}")).chars().take(MAX_STEM_CHARS).collect();
        let stem = stem.trim_end_matches('-');
        let mut keys = self.keys.borrow_mut();
        loop {
            let count = keys.entry(stem.to_owned()).or_default();
            *count += 1;
            if *count == 1 {
                return stem.to_owned();
            }
            let key = format!("{stem}-{count}");
            if !keys.contains_key(&key) {
                keys.insert(key.clone(), 1);
                return key;
            }
        }
    }
}
