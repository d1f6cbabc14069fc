//! The Pokémon tables. Learnsets stay text until a roll needs one.

use hahmo_api::names::slug;
use hahmo_api::tables::{Kind, Row};
use hahmo_api::{Entry, Keyed, Matchup, PerStat, Result, Suggestion, Text, TypeBadge, names, refuse};
use rustc_hash::FxHashMap;

use super::spelling::Spelling;
use crate::turned_off::TurnedOff;

const PLAIN_COLOR: &str = "#cfc6b4";

pub struct Pokedex {
    /// By number, and each family's default form first.
    pub(super) species: Vec<Species>,
    others: FxHashMap<(Kind, String), Row>,
    types: Vec<String>,
    pub(super) turned_off: TurnedOff,
}

pub struct Species {
    pub row: Row,
    pub base_stats: PerStat<u32>,
    pub(super) spelling: Spelling,
}

impl Species {
    pub fn new(row: Row) -> Self {
        let base_stats = PerStat::from_fn(|stat| Kind::Species.whole(&row, stat.key()));
        Self { spelling: Spelling::default(), base_stats, row }
    }

    pub fn family(&self) -> &str {
        Some(self.row.text("family")).filter(|family| !family.is_empty()).unwrap_or(&self.row.key)
    }

    pub fn is_default(&self) -> bool {
        self.row.flag("default_form") || self.row.text("family").is_empty()
    }

    pub fn has_tag(&self, tag: &str) -> bool {
        self.row.has_tag(tag)
    }

    pub fn suggestion(&self) -> Suggestion {
        self.row.suggestion()
    }
}

impl Pokedex {
    pub fn new(rows: Vec<(Kind, Row)>) -> Self {
        let turned_off = TurnedOff::among(rows.iter().map(|(kind, row)| (*kind, row)));
        let (mut species, mut others) = (Vec::new(), FxHashMap::default());
        for (kind, row) in rows.into_iter().filter(|(_, row)| row.enabled) {
            if kind == Kind::Species {
                species.push(Species::new(row));
            } else {
                others.insert((kind, row.key.clone()), row);
            }
        }
        species.sort_by_cached_key(|it| {
            (it.row.number("number").unwrap_or(u32::MAX), !it.is_default(), it.row.key.clone())
        });
        let mut types: Vec<_> =
            others.keys().filter(|(kind, _)| *kind == Kind::Type).map(|(_, key)| key.clone()).collect();
        types.sort();
        Self { species, others, types, turned_off }
    }

    pub(super) fn by_key(&self, key: &str) -> Option<&Species> {
        self.species.iter().find(|it| it.row.key == key)
    }

    pub fn all(&self) -> &[Species] {
        &self.species
    }

    /// A move, ability, type or terrain, by key or name.
    pub fn row(&self, kind: Kind, text: &str) -> Option<&Row> {
        self.others.get(&(kind, text.to_owned())).or_else(|| {
            let wanted = slug(text);
            let by_name = || self.rows(kind).filter(|row| slug(&row.name) == wanted).min_by_key(|row| &row.key);
            self.others.get(&(kind, wanted.clone())).or_else(by_name)
        })
    }

    pub(super) fn rows(&self, kind: Kind) -> impl Iterator<Item = &Row> {
        self.others.iter().filter(move |((own, _), _)| *own == kind).map(|(_, row)| row)
    }

    pub(super) fn tagged(&self, kind: Kind, tag: &str) -> Option<&Row> {
        self.rows(kind).filter(|row| row.has_tag(tag)).min_by_key(|row| &row.key)
    }

    pub(super) fn require(&self, kind: Kind, text: &str) -> Result<&Row> {
        self.row(kind, text).ok_or_else(|| {
            if let Some(refusal) = self.turned_off.refusal(kind, text) {
                return refusal.at(kind.key());
            }
            let near = names::closest(&slug(text), self.choices(kind).into_iter().map(|it| (it.key.clone(), it)));
            refuse!("unknown-row", kind = kind.label(), name = text).at(kind.key()).suggesting(near)
        })
    }

    pub fn choices(&self, kind: Kind) -> Vec<Suggestion> {
        let mut choices: Vec<_> = self.rows(kind).map(Row::suggestion).collect();
        choices.sort_by(|a, b| a.name.cmp(&b.name));
        choices
    }

    /// What a species names need not have a row: it then shows by its name alone.
    pub(super) fn entry(&self, kind: Kind, key: &str) -> Entry {
        match self.row(kind, key) {
            Some(row) => Entry::new(&*row.key, &*row.name, &*row.description),
            None => Entry::new(slug(key), names::title_case(key), Text::default()),
        }
    }

    pub(super) fn badge(&self, key: &str) -> TypeBadge {
        let is_color = |text: &&str| {
            text.len() == 7 && text.starts_with('#') && text[1..].bytes().all(|it| it.is_ascii_hexdigit())
        };
        let color = self.row(Kind::Type, key).map(|row| row.text("color")).filter(is_color).unwrap_or(PLAIN_COLOR);
        let entry = self.entry(Kind::Type, key);
        TypeBadge { key: entry.key.clone(), name: entry.name.clone(), color: color.into() }
    }

    pub(super) fn matchups(&self, species: &Species) -> Vec<Matchup> {
        let own: Vec<_> = species.row.list("types").filter_map(|key| self.row(Kind::Type, key)).take(8).collect();
        let matchup = |attacker: &String| {
            let effect = |row: &Row| {
                let lists = [("immune_to", 0), ("weak_to", 200), ("resists", 50)];
                lists
                    .into_iter()
                    .find(|(field, _)| row.list(field).any(|key| key == attacker))
                    .map_or(100, |(_, percent)| percent)
            };
            let percent = own.iter().fold(100, |percent, row| percent * effect(row) / 100);
            (percent != 100).then(|| Matchup { attacker: self.badge(attacker), percent })
        };
        let mut matchups: Vec<_> = self.types.iter().filter_map(matchup).collect();
        matchups.sort_by_key(|matchup| std::cmp::Reverse(matchup.percent));
        matchups
    }

    pub(super) fn forms<'a>(&'a self, of: &'a Species) -> impl Iterator<Item = &'a Species> {
        let number = of.row.number("number");
        let start =
            self.species.partition_point(|it| it.row.number("number").unwrap_or(u32::MAX) < number.unwrap_or(u32::MAX));
        self.species[start..]
            .iter()
            .take_while(move |it| it.row.number("number") == number)
            .filter(move |it| it.family() == of.family())
    }
}
