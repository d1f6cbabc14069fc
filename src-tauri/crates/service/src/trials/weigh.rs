//! What a change of rules does: the same seeds, with and without it.

use std::collections::HashSet;

use hahmo_api::commands::{Handle, MEASURED_LEVELS, Might, RollPokemon, RuleChange, Undrawn, WeighChange, Weighed};
use hahmo_api::settings::Settings;
use hahmo_api::tables::{Family, Kind, Origin, Problem, Row, Severity};
use hahmo_api::{ClassPin, HandEdit, Pins, Recipe, Result, msg};
use hahmo_engine::character::{self, Census};
use hahmo_engine::fight::FightRules;
use hahmo_engine::fight::trial::damage_a_round;
use hahmo_engine::pokemon::{Plan, Pokedex};
use hahmo_engine::{Rules, nth_seed};

use crate::Service;
use crate::compiled::with_sheet_tables;
use crate::fight::fight_rules_under;
use crate::tables::{NEW_KEY, playable_rows, rows_in_play, rulebooks_under, with_cells, with_changes};

const CHARACTER_ROLLS: u32 = 1000;
const SPECIES_ROLLS: u32 = 10_000;
const CHECK_ROLLS: u32 = 10_000;
/// At each level. Every row is measured on the same seeds, so what differs is the row's doing.
const MEASURED_ROLLS: u64 = 12;

/// The bundled rows of one kind, measured.
pub(crate) struct Yardsticks(Vec<Might>);

fn might(rules: &Rules, settings: &Settings, fight: &FightRules, kind: Kind, row: &Row) -> Option<Might> {
    let mut might = Might { name: row.name.clone(), ..Might::default() };
    for (place, level) in MEASURED_LEVELS.into_iter().enumerate() {
        for nth in 0..MEASURED_ROLLS {
            let mut recipe = Recipe {
                seed: nth_seed("might", nth),
                pins: Pins { level: Some(level), ..Pins::default() },
                ..Recipe::default()
            };
            match kind {
                Kind::Class => recipe.pins.classes = vec![ClassPin { key: row.key.clone(), levels: Some(level) }],
                Kind::Race => recipe.pins.race = Some(row.key.clone()),
                Kind::Feat => recipe.edits.push(HandEdit::Add { kind, key: row.key.clone() }),
                _ => return None,
            }
            let it = character::roll(rules, settings, &recipe).ok()?;
            let damage = damage_a_round(&it, fight, &|kind, key| rules.row_named(kind, key).cloned()).ok()?;
            might.hit_points[place] += it.hit_points as f32 / MEASURED_ROLLS as f32;
            might.armor_class[place] += it.armor_class as f32 / MEASURED_ROLLS as f32;
            might.damage[place] += damage as f32 / MEASURED_ROLLS as f32;
        }
    }
    Some(might)
}

/// Of random Pokémon at every level in turn.
fn species_drawn(pokedex: &Pokedex, settings: &Settings, rolls: u32) -> Vec<hahmo_api::Text> {
    let level = hahmo_api::commands::Levels::Text(format!("1-{}", settings.max_enemy_level));
    let request = RollPokemon { level: Some(level), ..RollPokemon::default() };
    let Ok(plan) = Plan::new(pokedex, settings, &request, None) else { return Vec::new() };
    (0..rolls).map(|nth| plan.roll(&nth_seed("census", nth.into())).species).collect()
}

impl Handle<WeighChange> for Service {
    fn handle(&self, WeighChange { kind, key, change }: WeighChange) -> Result<Weighed> {
        let (settings, key) = (self.current_settings()?, key.unwrap_or_else(|| NEW_KEY.to_owned()));
        let old = self.database.read(|read| read.row(kind, &key))?.map(|stored| stored.row);
        let changed = match change {
            RuleChange::Cells(cells) => vec![(
                kind,
                with_cells(kind, &old.clone().unwrap_or_else(|| Row { key: key.clone(), ..Row::default() }), &cells).0,
            )],
            RuleChange::Import(request) => self.imported_rows(&request)?,
        };
        let Some((_, new)) =
            changed.iter().find(|(own, row)| *own == kind && row.key == key).filter(|_| kind.is_counted())
        else {
            return Ok(Weighed::default());
        };
        if kind == Kind::Species {
            let rows = self.database.read(|read| playable_rows(read, Kind::of_family(Family::Pokemon), &settings))?;
            let count = |pokedex: &Pokedex| {
                species_drawn(pokedex, &settings, SPECIES_ROLLS).iter().filter(|own| ***own == *key).count() as u32
            };
            let drawn_before = old.map(|_| self.pokedex(&settings)).transpose()?.map(|pokedex| count(&pokedex));
            let drawn = count(&Pokedex::new(with_changes(rows, &changed, Family::Pokemon)));
            return Ok(Weighed { rolls: SPECIES_ROLLS, drawn_before, drawn, ..Weighed::default() });
        }
        let (rows, books, fight) = self.database.read(|read| {
            let rows = rows_in_play(
                with_changes(read.rows_of(Kind::of_family(Family::Characters))?, &changed, Family::Characters),
                &settings,
            );
            Ok((
                with_sheet_tables(read, rows, &settings)?,
                rulebooks_under(read, &settings)?,
                fight_rules_under(read, &settings)?,
            ))
        })?;
        let (before, after) = (self.rules(&settings)?, Rules::compile(rows));
        let weigh = |rules: &Rules, row: &Row| {
            let row = Row { key: books.plain_key(row).to_owned(), ..row.clone() };
            (
                Census::take(rules, &settings, CHARACTER_ROLLS).count(kind, &row.key),
                might(rules, &settings, &fight, kind, &row),
            )
        };
        let (drawn, measured) = weigh(&after, new);
        let (drawn_before, might_before) =
            old.filter(|old| old != new || changed.len() > 1).map(|old| weigh(&before, &old)).unzip();
        let is_bundled = |(own, row): &&(Kind, Row)| *own == kind && row.enabled && row.origin == Origin::Bundled;
        let measure = || {
            Yardsticks(
                before
                    .rows()
                    .filter(is_bundled)
                    .filter_map(|(_, row)| might(&before, &settings, &fight, kind, row))
                    .collect(),
            )
        };
        let bundled = if measured.is_some() { self.yardsticks(kind, measure)?.0.clone() } else { Vec::new() };
        Ok(Weighed {
            rolls: CHARACTER_ROLLS,
            drawn_before,
            drawn,
            might: measured,
            might_before: might_before.flatten(),
            bundled,
        })
    }
}

impl Service {
    /// Nothing is rolled where there is nothing to look for.
    pub(crate) fn undrawn(&self, settings: &Settings, which: Undrawn) -> Result<Vec<Problem>> {
        let is_sought = |row: &Row| row.enabled && (which == Undrawn::All || row.origin != Origin::Bundled);
        let problem = |kind, row: &Row, why| {
            let message = msg!("never-drawn", rolls = CHECK_ROLLS, why = why);
            Problem { kind, key: row.key.clone(), field: "weight".to_owned(), message, severity: Severity::Idle }
        };
        let (rules, pokedex, mut found) = (self.rules(settings)?, self.pokedex(settings)?, Vec::new());
        let rows: Vec<_> = rules.rows().filter(|(kind, row)| kind.is_counted() && is_sought(row)).collect();
        if !rows.is_empty() {
            let census = Census::take(&rules, settings, CHECK_ROLLS);
            found.extend(
                rows.into_iter().filter_map(|(kind, row)| Some(problem(*kind, row, census.why_never(*kind, row)?))),
            );
        }
        let species: Vec<_> = pokedex.all().iter().map(|it| &it.row).filter(|row| is_sought(row)).collect();
        if !species.is_empty() {
            let drawn: HashSet<_> = species_drawn(&pokedex, settings, CHECK_ROLLS).into_iter().collect();
            let why = |row: &Row| match row.tags.first() {
                _ if row.weight.0 == 0 => msg!("undrawn-weight"),
                Some(tag) => msg!("undrawn-tagged", tag = tag),
                None => msg!("undrawn"),
            };
            found.extend(
                species
                    .into_iter()
                    .filter(|row| !drawn.contains(row.key.as_str()))
                    .map(|row| problem(Kind::Species, row, why(row))),
            );
        }
        Ok(found)
    }
}
