//! The editor's live check and test roll, of a row that is not saved.

use hahmo_api::commands::{Handle, Levels, RollPokemon, RollTable, Sheet, Snapshot, Trial, TryRow};
use hahmo_api::settings::Settings;
use hahmo_api::tables::{Family, Kind, Problem, Row, Severity};
use hahmo_api::{Character, ClassPin, Keyed, Pins, Recipe, Result, Weight, msg};
use hahmo_engine::Rules;
use hahmo_engine::monster::{self, Bestiary};
use hahmo_engine::pokemon::{Plan, Pokedex};
use hahmo_engine::scene::Tables;
use serde_json::json;

use super::editions::{rows_in_play, rulebooks_under};
use super::{problems, rows_with, species_problems, with_cells};
use crate::Service;
use crate::characters::new_recipe;
use crate::compiled::{CharacterRules, with_sheet_tables};

/// The key of a row that has none yet.
pub(crate) const NEW_KEY: &str = "new-entry-on-trial";

impl Handle<TryRow> for Service {
    fn handle(&self, request: TryRow) -> Result<Trial> {
        let TryRow { kind, level, .. } = request;
        let mut settings = self.settings(request.profile.as_deref(), None, &Default::default())?;
        let key = request.key.clone().unwrap_or_else(|| NEW_KEY.to_owned());
        let stored = self.database.read(|read| read.row(kind, &key))?;
        let (row, faults) = with_cells(
            kind,
            &stored.map_or_else(|| Row { key: key.clone(), ..Row::default() }, |stored| stored.row),
            &request.cells,
        );
        let mut trial = Trial::default();
        trial.problems.extend(faults.into_iter().map(|fault| Problem {
            kind,
            key: key.clone(),
            field: fault.field,
            message: fault.expected,
            severity: Severity::Unreadable,
        }));

        let mut rows = self.database.read(|read| rows_with(read, kind, std::slice::from_ref(&row)))?;
        let rolled = if kind.family() == Family::Monsters {
            rows.extend(self.database.read(|read| {
                read.rows_of(monster::KINDS.into_iter().filter(|kind| kind.family() != Family::Monsters))
            })?);
            let bestiary = Bestiary::new(rows);
            trial.problems.extend(bestiary.problems_of(kind, &row));
            let foe = (kind == Kind::Monster).then(|| self.foe(&settings, &bestiary.beast(row.clone()), &request.seed));
            foe.transpose().map(|foe| foe.map(Snapshot::from).unwrap_or_default())
        } else if kind == Kind::Table {
            let tables = Tables::new(rows.into_iter().map(|(_, row)| row).collect());
            let rules = Rules::compile(
                self.database
                    .read(|read| rows_with(read, Kind::Race, &[]))?
                    .into_iter()
                    .chain([(kind, row.clone())])
                    .collect(),
            );
            let of_rules = rules
                .problems()
                .into_iter()
                .filter(|problem| problem.kind == kind && problem.field.starts_with("rules"));
            trial.problems.extend(
                tables
                    .problems_of(&row)
                    .into_iter()
                    .chain(of_rules.map(|problem| Problem { field: "results".into(), ..problem })),
            );
            trial.chances = Tables::chances(&row);
            let order = RollTable { level: Some(level.max(1)), ..RollTable::default() };
            self.with_roller(&tables, &order, &request.seed, Vec::new(), |roller| roller.roll(&key, None))
        } else if kind.family() != Family::Characters {
            let pokedex = Pokedex::new(rows);
            trial.problems.extend(species_problems(&pokedex, kind, &row));
            try_enemy(&pokedex, &settings, kind, &row, &request)
        } else {
            // It is tried under its own edition, with its rulebook on.
            let books = self.database.read(|read| rulebooks_under(read, &settings))?;
            if let Some(edition) = books.edition_of(&row).filter(|_| !books.is_in_play(&row)) {
                settings.edition = edition.to_owned();
            }
            settings.rulebooks_off.0.retain(|off| books.of(&row).all(|book| book.key != *off));
            let key = books.plain_key(&row).to_owned();
            let (mut rows, row) = (rows_in_play(rows, &settings), Row { key: key.clone(), ..row });
            let is_own =
                |other: &str| other == key || !row.text("options").is_empty() && other.starts_with(&format!("{key}-"));
            let mut recipe = new_recipe(
                &settings,
                Some(&request.seed),
                Pins { level: Some(level.clamp(1, 20)), ..Pins::default() },
            )?;
            pin(&mut rows, &mut recipe, kind, &row);
            let rules =
                CharacterRules::new(self.database.read(|read| with_sheet_tables(read, rows.clone(), &settings))?);
            trial.problems.extend(
                problems(&rules, [(kind, &row)].into_iter())
                    .into_iter()
                    .chain(rules.idle_rules(&settings))
                    .filter(|problem| problem.kind == kind && is_own(&problem.key)),
            );
            self.make_sheet(&rules, &settings, recipe).map(|sheet: Sheet| {
                trial.description = description(&sheet.character, kind, &key);
                sheet.into()
            })
        };
        match rolled {
            Ok(rolled) => trial.rolled = rolled,
            Err(error) => trial.problems.push(Problem {
                kind,
                key,
                field: String::new(),
                message: msg!("trial-failed", cause = error.to_message()),
                severity: Severity::Unreadable,
            }),
        }
        Ok(trial)
    }
}

fn try_enemy(pokedex: &Pokedex, settings: &Settings, kind: Kind, row: &Row, request: &TryRow) -> Result<Snapshot> {
    let own_levels = kind == Kind::Terrain && row.fields.keys().any(|field| field.ends_with("_level"));
    let roll = RollPokemon {
        level: (!own_levels)
            .then(|| Levels::Number(u32::from(request.level).clamp(1, settings.max_enemy_level).into())),
        terrain: (kind == Kind::Terrain).then(|| row.key.clone()),
        ..RollPokemon::default()
    };
    let named = match kind {
        Kind::Species => pokedex.all().iter().find(|species| species.row.key == row.key).map(Ok),
        Kind::Terrain => None,
        _ => return Ok(Snapshot::default()),
    };
    Ok(vec![Plan::new(pokedex, settings, &roll, named)?.roll(&request.seed)].into())
}

/// Makes sure that the roll has the row: by a pin, by leaving it without rivals, or by a gift from every class.
fn pin(rows: &mut [(Kind, Row)], recipe: &mut Recipe, kind: Kind, row: &Row) {
    let class = |key: &str| vec![ClassPin { key: key.to_owned(), levels: None }];
    let rival_field = match kind {
        Kind::Race | Kind::Subrace => {
            recipe.pins.race = Some(row.key.clone()).filter(|_| kind == Kind::Race || !row.text("race").is_empty());
            return;
        }
        Kind::Class => {
            recipe.pins.classes = class(&row.key);
            return;
        }
        Kind::Background => {
            recipe.pins.background = Some(row.key.clone());
            return;
        }
        Kind::Score | Kind::Rulebook => return,
        Kind::Subclass => "class",
        Kind::Look => "feature",
        Kind::Personality => "aspect",
        Kind::Trade => "",
        _ => {
            // A feature's formulas need its class, so a class that gives it is the one to roll.
            let gives = |other: &Row| other.rules.iter().any(|rule| rule.split([' ', ',']).any(|word| word == row.key));
            if let Some((_, giver)) = rows
                .iter()
                .find(|(own, other)| kind == Kind::Feature && *own == Kind::Class && other.enabled && gives(other))
            {
                recipe.pins.classes = class(&giver.key);
                return;
            }
            for (own, other) in rows {
                match (kind, *own) {
                    (Kind::Names, Kind::Race) => _ = other.fields.insert("names".into(), json!(row.key)),
                    (_, Kind::Class) if kind != Kind::Names => {
                        other.rules.insert(0, format!("give {} {}", kind.key(), row.key))
                    }
                    _ => {}
                }
            }
            return;
        }
    };
    recipe.townsfolk = kind == Kind::Trade;
    if kind == Kind::Subclass && !row.text("class").is_empty() {
        recipe.pins.classes = class(row.text("class"));
    }
    for (_, other) in
        rows.iter_mut().filter(|(own, other)| *own == kind && other.text(rival_field) == row.text(rival_field))
    {
        other.weight = if other.key == row.key { Weight::ONE } else { Weight(0) };
    }
}

fn description(character: &Character, kind: Kind, key: &str) -> Option<String> {
    let it = character;
    let entries: Vec<_> = match kind {
        Kind::Race | Kind::Subrace => [&it.race].into_iter().chain(&it.subrace).collect(),
        Kind::Class | Kind::Subclass => {
            it.classes.iter().flat_map(|class| [&class.entry].into_iter().chain(&class.subclass)).collect()
        }
        Kind::Background | Kind::Trade => vec![&it.background],
        Kind::Racial => it.racials.iter().collect(),
        Kind::Feat => it.feats.iter().collect(),
        Kind::Feature => it.features.iter().map(|feature| &feature.entry).collect(),
        Kind::Spell => it.spells.iter().map(|spell| &spell.entry).collect(),
        Kind::Action => it.actions().map(|action| &action.entry).collect(),
        Kind::Item => it.items.iter().map(|item| &item.entry).collect(),
        _ => Vec::new(),
    };
    entries.into_iter().find(|entry| *entry.key == *key).map(|entry| entry.description.to_string())
}
