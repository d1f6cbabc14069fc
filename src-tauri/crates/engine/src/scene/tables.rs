//! The free tables, and what is wrong with them.

use hahmo_api::commands::{Chance, TableChoice};
use hahmo_api::names::{self, slug};
use hahmo_api::tables::{Kind, Origin, Problem, Row, Severity};
use hahmo_api::{Result, Suggestion, msg, refuse};
use rustc_hash::{FxHashMap, FxHashSet};

use super::reference::{Reference, Sort};
use crate::formula::{Formula, Parsed, Word, Words};
use crate::free_table::{Piece, Table};
use crate::turned_off::TurnedOff;

const FEATURED: &str = "featured";
const TOWN: &str = "town";

pub struct Tables {
    /// By key.
    all: Vec<(Row, Table)>,
    /// By key, and by the slug of the name.
    places: FxHashMap<String, usize>,
    turned_off: TurnedOff,
}

fn lines(row: &Row) -> impl Iterator<Item = (&'static str, &str)> {
    ["results", "layout"].into_iter().flat_map(|field| row.list(field).map(move |line| (field, line)))
}

pub(super) fn formula(text: &str) -> Parsed<Formula> {
    Formula::parse(text, &Words::from_iter([Word::of(TOWN)]))
}

/// What stands in braces, and after `if:`.
fn formulas(line: &str) -> Vec<String> {
    let braced = line.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.to_owned()));
    braced.chain([Piece::parse(line).condition]).filter(|text| !text.is_empty()).collect()
}

impl Tables {
    pub fn new(mut rows: Vec<Row>) -> Self {
        let turned_off = TurnedOff::among(rows.iter().map(|row| (Kind::Table, row)));
        rows.retain(|row| row.enabled);
        rows.sort_by(|one, other| one.key.cmp(&other.key));
        let by = |name: fn(&Row) -> String| rows.iter().map(name).zip(0..);
        let places = by(|row| slug(&row.name)).chain(by(|row| row.key.clone())).collect();
        Self {
            places,
            turned_off,
            all: rows
                .into_iter()
                .map(|row| (Table::read(&row, &mut Vec::new()), row))
                .map(|(table, row)| (row, table))
                .collect(),
        }
    }

    pub(super) fn find(&self, name: &str) -> Option<&(Row, Table)> {
        self.places.get(&slug(name)).map(|place| &self.all[*place])
    }

    pub fn require(&self, name: &str) -> Result<&Row> {
        self.find(name).map(|(row, _)| row).ok_or_else(|| {
            if let Some(refusal) = self.turned_off.refusal(Kind::Table, name) {
                return refusal.at("table");
            }
            let near = names::closest(&slug(name), self.all.iter().map(|(row, _)| (&row.key, row.suggestion())));
            refuse!("unknown-row", kind = Kind::Table.label(), name = name).at("table").suggesting(near)
        })
    }

    pub fn names(&self) -> Vec<Suggestion> {
        self.all.iter().filter(|(row, _)| row.origin == Origin::Own).map(|(row, _)| row.suggestion()).collect()
    }

    /// The table, and all that it can lead to.
    fn reach<'a>(&'a self, start: &'a Row) -> Vec<&'a Row> {
        let (mut found, mut seen, mut next) = (vec![start], FxHashSet::from_iter([&start.key]), 0);
        while let Some(row) = found.get(next).copied() {
            let named = lines(row).flat_map(|(_, line)| Reference::all_in(line)).filter_map(|it| self.find(it.name));
            found.extend(named.map(|(row, _)| row).filter(|row| seen.insert(&row.key)));
            next += 1;
        }
        found
    }

    /// The featured ones by weight, and then the group's own.
    pub fn choices(&self) -> Vec<TableChoice> {
        let mut offered: Vec<_> =
            self.all.iter().filter(|(row, _)| row.has_tag(FEATURED) || row.origin == Origin::Own).collect();
        offered.sort_by_key(|(row, _)| (!row.has_tag(FEATURED), std::cmp::Reverse(row.weight)));
        let choice = |(row, table): &(Row, Table)| {
            let reach = self.reach(row);
            let texts: Vec<_> = reach
                .iter()
                .flat_map(|row| lines(row))
                .flat_map(|(_, line)| {
                    formulas(line).into_iter().chain(line.split_once(" x ").map(|(count, _)| count.to_owned()))
                })
                .collect();
            let has_creatures = reach
                .iter()
                .flat_map(|row| lines(row))
                .flat_map(|(_, line)| Reference::all_in(line))
                .any(|it| matches!(Sort::parse(it.name), Some(Sort::Pokemon | Sort::Character)));
            let scenes = table.results.iter().filter_map(|result| self.find(Reference::whole(&result.text)?.name));
            TableChoice {
                key: row.key.clone(),
                name: row.name.clone(),
                featured: row.has_tag(FEATURED),
                sorts: scenes.filter(|(_, table)| !table.layout.is_empty()).map(|(row, _)| row.suggestion()).collect(),
                asks_level: has_creatures || texts.iter().any(|text| text.replace("spell_level", "").contains("level")),
                asks_town: texts.iter().any(|text| text.contains(TOWN)),
            }
        };
        offered.into_iter().map(choice).collect()
    }

    pub fn chances(row: &Row) -> Vec<Chance> {
        let results = Table::read(row, &mut Vec::new()).results;
        let whole = results.iter().map(|result| u64::from(result.weight)).sum::<u64>().max(1);
        results
            .into_iter()
            .map(|it| Chance { share: ((u64::from(it.weight) * 10_000 + whole / 2) / whole) as u32, text: it.text })
            .collect()
    }

    pub fn problems_of(&self, row: &Row) -> Vec<Problem> {
        let mut flaws = Vec::new();
        Table::read(row, &mut flaws);
        for (field, line) in lines(row) {
            let missing =
                Reference::all_in(line).filter(|it| self.find(it.name).is_none() && Sort::parse(it.name).is_none());
            flaws.extend(missing.map(|it| (field, msg!("unknown-row", kind = Kind::Table.label(), name = it.name))));
            flaws
                .extend(formulas(line).iter().filter_map(|text| formula(text).err()).map(|flaw| (field, flaw.message)));
        }
        flaws.dedup();
        let problem = |(field, message): (&str, _)| Problem {
            kind: Kind::Table,
            key: row.key.clone(),
            field: field.into(),
            message,
            severity: Severity::Mild,
        };
        flaws.into_iter().map(problem).collect()
    }

    pub fn problems(&self) -> Vec<Problem> {
        self.all.iter().flat_map(|(row, _)| self.problems_of(row)).collect()
    }

    /// The other tables that roll on any of these.
    pub fn users(&self, keys: &[&str]) -> Vec<(Kind, Suggestion)> {
        let is_used = |it: Reference| self.find(it.name).is_some_and(|(row, _)| keys.contains(&row.key.as_str()));
        let uses = |row: &&Row| {
            !keys.contains(&row.key.as_str()) && lines(row).flat_map(|(_, line)| Reference::all_in(line)).any(is_used)
        };
        self.all.iter().map(|(row, _)| row).filter(uses).map(|row| (Kind::Table, row.suggestion())).collect()
    }
}
