//! What a race, class, background or feat grants, level by level.

use std::collections::{HashMap, HashSet};

use hahmo_api::names::slug;
use hahmo_api::tables::Kind;
use hahmo_api::{Ability, Keyed, msg};
use serde_json::Value;

use super::document::{Document, Shelf, either, items, not_read, positive, whole, word, words};
use super::{effects, feat_facts, item, traits};
use crate::import::incoming::Entry;

/// A feature may grant features, but a chain of them ends here.
const MAX_DEPTH: usize = 3;
/// Leaves room for a number within a key's 80 characters.
const MAX_KEY_CHARS: usize = 72;

pub struct Advancer<'s, 'd> {
    shelf: &'s Shelf<'d>,
    /// The owner's, which begins the keys of its features.
    slug: String,
    /// Whether those are features or racials.
    kind: Kind,
    columns: Option<&'s [String]>,
    depth: usize,
    owned: Vec<Entry>,
    /// By the document's number.
    keys: HashMap<usize, String>,
    taken: HashSet<String>,
}

struct Granted {
    kind: Kind,
    key: String,
}

/// Those of one type.
pub fn advancements<'d>(document: Document<'d>, sort: &str) -> Vec<&'d Value> {
    items(&document.system["advancement"]).into_iter().filter(|step| step["type"] == sort).collect()
}

impl<'s, 'd> Advancer<'s, 'd> {
    pub fn new(shelf: &'s Shelf<'d>, owner: &str, kind: Kind, columns: Option<&'s [String]>) -> Self {
        let (owned, keys, taken) = Default::default();
        Self { shelf, slug: slug(owner), kind, columns, depth: 0, owned, keys, taken }
    }

    pub fn without_features(shelf: &'s Shelf<'d>) -> Self {
        Self { depth: MAX_DEPTH, ..Self::new(shelf, "", Kind::Feature, None) }
    }

    pub fn finish(mut self, document: Document, entry: &mut Entry) {
        self.advance(document, entry);
        entry.owned = self.owned;
    }

    fn advance(&mut self, document: Document, entry: &mut Entry) {
        let mut missing = 0_usize;
        for step in items(&document.system["advancement"]) {
            let configuration = &step["configuration"];
            let rules = match (word(&step["type"]), entry.kind) {
                ("Trait", _) => traits::rules(configuration, self.shelf.known, entry),
                ("ItemGrant", _) => self.grants(configuration, &mut missing),
                ("ItemChoice", _) => {
                    self.choices(step, &mut missing, entry);
                    continue;
                }
                // These are fields of the row.
                ("HitPoints" | "Subclass" | "AbilityScoreImprovement", Kind::Class)
                | ("ScaleValue", Kind::Class | Kind::Subclass)
                | ("Size", Kind::Race) => continue,
                ("AbilityScoreImprovement", _) => increases(configuration, entry),
                _ => {
                    not_read(entry, title(step));
                    continue;
                }
            };
            let level = match whole(&step["level"]) {
                Some(level @ 2..=20) => format!("at {level}: "),
                Some(21..) => {
                    not_read(entry, title(step));
                    continue;
                }
                _ => String::new(),
            };
            let condition = match word(&step["classRestriction"]) {
                "primary" => " if starting_class",
                "secondary" => " if not starting_class",
                _ => "",
            };
            rules.iter().for_each(|rule| entry.add_rule(format!("{level}{rule}{condition}")));
        }
        if missing > 0 {
            entry.notes.push(msg!("note-grants-missing", count = missing));
        }
    }

    fn grants(&mut self, configuration: &Value, missing: &mut usize) -> Vec<String> {
        let granted = self.find_all(&configuration["items"], false, missing);
        let rule = |it: Granted| format!("give {} {}{}", it.kind.key(), it.key, manner(it.kind, configuration));
        granted.into_iter().map(rule).collect()
    }

    fn choices(&mut self, step: &Value, missing: &mut usize, entry: &mut Entry) {
        let configuration = &step["configuration"];
        let pool = self.find_all(&configuration["pool"], true, missing);
        let kind = pool.first().map(|first| first.kind).filter(|kind| pool.iter().all(|other| other.kind == *kind));
        let Some(kind) = kind else { return not_read(entry, title(step)) };
        let keys = pool.into_iter().map(|granted| granted.key).collect::<Vec<_>>().join(", ");
        for level in 0..=20 {
            let choice = &configuration["choices"][level.to_string()];
            if let Some(count) = positive(either(&choice["count"], choice)) {
                let at = if level > 1 { format!("at {level}: ") } else { String::new() };
                entry.add_rule(format!("{at}choose {count} {} from {keys}{}", kind.key(), manner(kind, configuration)));
            }
        }
    }

    fn find_all(&mut self, references: &Value, is_option: bool, missing: &mut usize) -> Vec<Granted> {
        let references = items(references);
        let found: Vec<_> = references.iter().filter_map(|reference| self.find(reference, is_option)).collect();
        *missing += references.len() - found.len();
        found
    }

    fn find(&mut self, reference: &Value, is_option: bool) -> Option<Granted> {
        let document = self.shelf.find(reference).filter(|document| document.name().len() <= 300)?;
        let kind = match document.sort() {
            "feat" if feat_facts::kind(document) == Some(Kind::Feat) => Kind::Feat,
            "feat" => return Some(Granted { kind: self.kind, key: self.own(document, is_option)? }),
            "spell" => Kind::Spell,
            sort if item::SORTS.contains(&sort) => Kind::Item,
            _ => return None,
        };
        Some(Granted { kind, key: self.shelf.key(kind, document.name()) }).filter(|granted| !granted.key.is_empty())
    }

    /// Makes it one of the owner's rows, and gives its key.
    fn own(&mut self, document: Document, is_option: bool) -> Option<String> {
        if let Some(key) = self.keys.get(&document.number) {
            return Some(key.clone());
        }
        if self.depth >= MAX_DEPTH || !self.shelf.take(document) {
            return None;
        }
        let start: String = self.slug.chars().take(MAX_KEY_CHARS / 2).collect();
        let mut key = slug(&format!("{start} {}", document.name()).chars().take(MAX_KEY_CHARS).collect::<String>());
        while !self.taken.insert(key.clone()) {
            key = format!("{key}-{}", document.number);
        }
        self.keys.insert(document.number, key.clone());
        let mut entry = document.entry(self.kind);
        entry.set("key", &key);
        if is_option {
            feat_facts::require_level(document, &mut entry);
        }
        effects::apply(document, self.columns, &mut entry);
        self.depth += 1;
        self.advance(document, &mut entry);
        self.depth -= 1;
        self.owned.push(entry);
        Some(key)
    }
}

pub fn title(step: &Value) -> &str {
    word(either(&step["title"], &step["type"]))
}

/// How a granted spell is cast.
fn manner(kind: Kind, configuration: &Value) -> String {
    let spell = &configuration["spell"];
    if kind != Kind::Spell {
        return String::new();
    }
    let uses = positive(&spell["uses"]["max"]).zip(effects::period(&spell["uses"]["per"]));
    let mut manner = match word(either(&spell["method"], &spell["preparation"])) {
        "innate" | "atwill" => " as innate".to_owned(),
        mode if mode == "always" || spell["prepared"] == 2 || uses.is_some() => " as always".to_owned(),
        _ => String::new(),
    };
    let abilities: Vec<_> = words(&spell["ability"]).into_iter().filter(|it| Ability::parse(it).is_some()).collect();
    if !abilities.is_empty() {
        manner.push_str(&format!(" using {}", abilities.join("/")));
    }
    if let Some((count, per)) = uses {
        manner.push_str(&format!(" uses {count} per {}", if per == "short" { per } else { "long" }));
    }
    manner
}

fn increases(configuration: &Value, entry: &mut Entry) -> Vec<String> {
    let fixed = |key: &&str| {
        let amount = whole(&configuration["fixed"][*key]).filter(|amount| *amount != 0)?;
        Some(format!("add {amount} to {key}"))
    };
    let mut rules: Vec<_> = Ability::KEYS.iter().filter_map(fixed).collect();
    let locked = words(&configuration["locked"]);
    let open: Vec<_> = Ability::KEYS.iter().copied().filter(|key| !locked.contains(key)).collect();
    match positive(&configuration["points"]).filter(|_| !open.is_empty()) {
        Some(3) if entry.kind == Kind::Background && open.len() == 3 => entry.set("abilities", open.join(", ")),
        Some(points) => {
            let may_stack = points > 1 && positive(&configuration["cap"]).is_none_or(|cap| cap >= points);
            let repeat = if may_stack || points > open.len() as i64 { " repeat" } else { "" };
            rules.push(format!("choose {points} ability from {} by 1{repeat}", open.join(", ")));
        }
        None => {}
    }
    rules
}
