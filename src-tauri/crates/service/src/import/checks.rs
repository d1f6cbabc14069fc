//! What in the imported rows cannot be used, or would never be drawn.

use std::collections::{HashMap, HashSet};

use hahmo_api::commands::Layout;
use hahmo_api::tables::{Blank, Family, Kind, Problem, Row, Rule, Severity};
use hahmo_api::{Message, Weight, msg};
use hahmo_engine::Rules;
use hahmo_engine::monster::{self, Bestiary};
use hahmo_engine::pokemon::Pokedex;
use hahmo_engine::scene::Tables;
use hahmo_formats::rows::cells;
use hahmo_store::Read;

use super::merge::Outcome;
use crate::compiled::with_sheet_tables;
use crate::database::Stored;
use crate::profiles;
use crate::tables::{current_rulebooks, problems, rows_in_play, species_problems, with_changes};

/// Marks the entries that are bad, notes what is doubtful, and returns what holds for the whole import.
pub fn judge(read: Read, outcomes: &mut [Outcome], rulebook: Option<&Row>) -> Stored<Vec<Message>> {
    let (mut places, books) = (HashMap::new(), current_rulebooks(read)?);
    let mut new: Vec<_> = rulebook.map(|row| (Kind::Rulebook, row.clone())).into_iter().collect();
    for (index, outcome) in outcomes.iter().enumerate().filter(|(_, outcome)| outcome.is_stored()) {
        for (nth, row) in outcome.rows.iter().enumerate().filter(|(_, row)| row.differs()) {
            places.insert((row.kind, books.plain_key(&row.new).to_owned()), (index, nth));
            new.push((row.kind, Row { enabled: true, ..row.new.clone() }));
        }
    }
    let mut warnings = Vec::new();
    for problem in problems_of(read, &new)? {
        let Some(&(index, nth)) = places.get(&(problem.kind, problem.key.clone())) else { continue };
        if problem.severity == Severity::Idle && problem.field.starts_with("rules") {
            // Mostly the profile's doing, and then the same for every row.
            if !warnings.contains(&problem.message) {
                warnings.push(problem.message);
            }
        } else {
            blame(&mut outcomes[index], nth, problem);
        }
    }
    let named = named_in_rules(&new);
    for outcome in outcomes.iter_mut().filter(|outcome| outcome.is_stored() && outcome.rows[0].old.is_none()) {
        outcome.notes.extend(lacks(outcome.entry.kind, &outcome.rows[0].new, &named));
    }
    Ok(warnings.into_iter().map(|problem| msg!("import-some-rules", problem = problem)).collect())
}

fn problems_of(read: Read, new: &[(Kind, Row)]) -> Stored<Vec<Problem>> {
    let of = |family: Family| new.iter().filter(move |(kind, _)| kind.family() == family);
    let with_new = |family: Family| -> Stored<Vec<(Kind, Row)>> {
        Ok(with_changes(read.rows_of(Kind::of_family(family))?, new, family))
    };
    let has = |family: Family| of(family).any(|(kind, _)| *kind != Kind::Rulebook);
    let mut found = Vec::new();
    if has(Family::Characters) {
        let mut settings = profiles::current(read)?;
        settings.rulebooks_off.0.clear();
        let rules =
            Rules::compile(with_sheet_tables(read, rows_in_play(with_new(Family::Characters)?, &settings), &settings)?);
        found.extend(problems(&rules, of(Family::Characters).map(|(kind, row)| (*kind, row))));
        found.extend(rules.idle_rules(&settings));
    }
    if has(Family::Pokemon) {
        let pokedex = Pokedex::new(with_new(Family::Pokemon)?);
        found.extend(of(Family::Pokemon).flat_map(|(kind, row)| species_problems(&pokedex, *kind, row)));
        found.extend(of(Family::Pokemon).flat_map(|(kind, row)| unknown_types(&pokedex, *kind, row)));
    }
    if has(Family::Monsters) {
        let mut rows = with_new(Family::Monsters)?;
        rows.extend(read.rows_of(monster::KINDS.into_iter().filter(|kind| kind.family() != Family::Monsters))?);
        found.extend(Bestiary::new(rows).problems());
    }
    if has(Family::Tables) {
        found.extend(Tables::new(with_new(Family::Tables)?.into_iter().map(|(_, row)| row).collect()).problems());
    }
    Ok(found)
}

/// A type that has no row has no matchups either.
fn unknown_types(pokedex: &Pokedex, kind: Kind, row: &Row) -> Vec<Problem> {
    let (field, keys): (&str, Vec<&str>) = match kind {
        Kind::Species => ("types", row.list("types").collect()),
        Kind::Move => ("type", vec![row.text("type")]),
        _ => return Vec::new(),
    };
    let problem = |key: &str| Problem {
        kind,
        key: row.key.clone(),
        field: field.into(),
        message: msg!("unknown-row", kind = Kind::Type.label(), name = key),
        severity: Severity::Mild,
    };
    keys.into_iter().filter(|key| !key.is_empty() && pokedex.row(Kind::Type, key).is_none()).map(problem).collect()
}

/// A cell that the user wrote is theirs to mend. What a reader made of prose is kept, with a note.
fn blame(outcome: &mut Outcome, nth: usize, problem: Problem) {
    let (field, rule) = problem
        .field
        .split_once('.')
        .map_or((problem.field.as_str(), None), |(field, index)| (field, index.parse::<usize>().ok()));
    let is_typed = outcome.part.about.layout.is_some_and(|layout| !matches!(layout, Layout::Headings | Layout::Note));
    let is_grave = problem.severity == Severity::PastLimit
        || (problem.severity == Severity::Unreadable && is_typed && problem.kind != Kind::Table);
    let row = &outcome.rows[nth];
    if is_grave && outcome.entry.cells.contains_key(field) {
        let value = rule
            .and_then(|index| row.new.rules.get(index).cloned())
            .or_else(|| cells::of_row(row.kind, &row.new).remove(field));
        outcome.refuse(field, &value.unwrap_or_default(), problem.message);
    } else if nth > 0 {
        outcome.notes.push(msg!("import-of-owned", name = &row.new.name, problem = problem.message));
    } else if !outcome.notes.contains(&problem.message) {
        outcome.notes.push(problem.message);
    }
}

/// The keys and words that the new rows' rules and learnsets have.
fn named_in_rules(rows: &[(Kind, Row)]) -> HashSet<String> {
    let mut named = HashSet::new();
    for (_, row) in rows {
        let rules = row.rules.iter().filter_map(|line| Rule::parse(line).ok());
        let lists = rules.flat_map(|rule| [rule.amount].into_iter().chain(rule.clauses.into_values()));
        for text in lists.chain(["level_moves", "other_moves"].map(|field| row.text(field).to_owned())) {
            named.extend(text.split([',', ':']).chain(text.split([' ', ':'])).map(hahmo_api::names::slug));
        }
    }
    named
}

/// Why a new row would never be drawn, or would be played with figures that the file did not give.
fn lacks(kind: Kind, row: &Row, named: &HashSet<String>) -> Option<Message> {
    let is_blank = |field: &str| !row.fields.contains_key(field);
    let is_named = named.contains(&row.key) || row.tags.iter().any(|tag| named.contains(tag));
    let figures = |fields: &[&str]| {
        let missing: Vec<_> = fields.iter().copied().filter(|field| is_blank(field)).collect();
        let usual = missing.first().and_then(|field| kind.field(field)?.blank);
        let usual = if let Some(Blank::Whole(number)) = usual { number } else { 0 };
        (!missing.is_empty()).then(|| msg!("import-figures-missing", fields = missing.join(", "), usual = usual))
    };
    match kind {
        _ if row.weight == Weight(0) && !is_named => Some(msg!("import-never-weight")),
        Kind::Spell if is_blank("lists") && !is_named => Some(msg!("import-never-spell")),
        Kind::Feature | Kind::Action if !is_named && row.tags.is_empty() => Some(msg!("import-never-given")),
        Kind::Move if !is_named => Some(msg!("import-never-learnt")),
        Kind::Names if row.fields.keys().all(|field| kind.fields().iter().all(|own| own.key != field)) => {
            Some(msg!("import-empty-names"))
        }
        Kind::Terrain if is_blank("species") && is_blank("monsters") => Some(msg!("import-empty-terrain")),
        Kind::Species => figures(<hahmo_api::Stat as hahmo_api::Keyed>::KEYS),
        Kind::Class => figures(&["hit_die"]),
        Kind::Item if row.text("type") == "weapon" && is_blank("damage") && is_blank("rarity") => {
            Some(msg!("import-weapon-harmless"))
        }
        Kind::Item if row.text("type") == "armor" && is_blank("armor_class") && is_blank("rarity") => {
            Some(msg!("import-armor-bare"))
        }
        _ => None,
    }
}
