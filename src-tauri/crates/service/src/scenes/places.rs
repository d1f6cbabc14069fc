//! Rolls on free tables, with the creatures and rows that their results name.

use std::cell::RefCell;

use hahmo_api::commands::{Handle, Levels, RollPokemon, RollTable, Sheet, TableRoll};
use hahmo_api::settings::Settings;
use hahmo_api::tables::{Kind, Row};
use hahmo_api::{ClassPin, Creature, Line, Pins, Recipe, Result, SceneOrder, Snapshot, refuse};
use hahmo_engine::character;
use hahmo_engine::scene::{Drawn, Roller, Setting, Sort, Tables, World, number_text};
use hahmo_formats::sheets::scene_text;
use hahmo_i18n::Locale;

use crate::Service;
use crate::characters::new_recipe;

const USUAL_TOWN: u8 = 3;
const MAX_TOWN: u8 = 4;

struct Sources<'a> {
    service: &'a Service,
    settings: &'a Settings,
    /// So that no two of them share a line of personality.
    people: RefCell<Vec<Sheet>>,
    /// On a sheet a person is only a name, whose own tables are not rolled.
    names_only: bool,
}

/// In the largest coin that needs no fraction.
fn price(gold: f64) -> String {
    match (gold * 100.0).round() as u64 {
        copper if copper % 100 == 0 => format!("{} gp", number_text((copper / 100) as i64)),
        copper if copper % 10 == 0 => format!("{} sp", copper / 10),
        copper => format!("{copper} cp"),
    }
}

fn of_row(row: &Row) -> Drawn {
    let aside =
        row.fields.get("cost").and_then(|cost| cost.as_f64()).filter(|cost| *cost > 0.0).map(price).unwrap_or_default();
    Drawn {
        key: row.key.clone(),
        text: row.name.clone(),
        description: row.description.clone(),
        aside,
        ..Drawn::default()
    }
}

fn of_creature(key: &str, snapshot: Snapshot) -> Drawn {
    let text = match snapshot.alone() {
        Some(Creature::Monster(foe)) => foe.monster.name.clone(),
        _ => snapshot.title(),
    };
    Drawn { key: key.to_owned(), text, creature: Some(snapshot), ..Drawn::default() }
}

impl Sources<'_> {
    /// The filter picks a trade or a class, or else a race or a background.
    fn person(&self, townsfolk: bool, filter: &str, level: u8, taken: &[String], seed: &str) -> Result<Option<Drawn>> {
        let (rules, mut pins) =
            (self.service.rules(self.settings)?, Pins { level: (!townsfolk).then_some(level), ..Pins::default() });
        let key_of = |kind| rules.draw(kind, filter, taken, seed).map(|row| row.map(|row| row.key.clone()));
        if let Some(trade) = key_of(Kind::Trade)?.filter(|_| townsfolk) {
            pins.background = Some(trade);
        } else if let Some(key) = key_of(Kind::Class)?.filter(|_| !townsfolk) {
            pins.classes.push(ClassPin { key, levels: None });
        } else if let Some(race) = key_of(Kind::Race)? {
            pins.race = Some(race);
        } else if let Some(background) = key_of(Kind::Background)?.filter(|_| !townsfolk) {
            pins.background = Some(background);
        } else {
            return Ok(None);
        }
        let key = pins.background.clone().or(pins.classes.first().map(|pin| pin.key.clone())).unwrap_or_default();
        let recipe = Recipe { townsfolk, ..new_recipe(self.settings, Some(seed), pins)? };
        if self.names_only {
            return Ok(Some(Drawn {
                key,
                text: character::roll(&rules, self.settings, &recipe)?.name,
                ..Drawn::default()
            }));
        }
        let mut people = self.people.borrow_mut();
        let lines: Vec<_> =
            people.iter().flat_map(|sheet| &sheet.character.personality).map(|quirk| &*quirk.entry.key).collect();
        let sheet =
            self.service.sheet(self.settings, character::vary_personality(&rules, self.settings, &recipe, &lines)?)?;
        Ok(Some(of_creature(&key, people.push_mut(sheet).clone().into())))
    }

    fn pokemon(&self, filter: &str, level: u8, seed: &str) -> Result<Option<Drawn>> {
        let (pokedex, mut roll) = (
            self.service.pokedex(self.settings)?,
            RollPokemon { level: Some(Levels::Number(level.into())), ..RollPokemon::default() },
        );
        for word in filter.split_whitespace().filter(|word| *word != "and") {
            let field = match () {
                () if pokedex.row(Kind::Terrain, word).is_some() => &mut roll.terrain,
                () if pokedex.row(Kind::Type, word).is_some() => &mut roll.of_type,
                () => &mut roll.species,
            };
            *field = Some(word.to_owned());
        }
        let named = roll.species.as_deref().map(|name| pokedex.find(name));
        let enemy =
            hahmo_engine::pokemon::Plan::new(&pokedex, self.settings, &roll, named).ok().map(|plan| plan.roll(seed));
        Ok(enemy.map(|enemy| of_creature(&enemy.species.clone(), vec![enemy].into())))
    }
}

impl World for Sources<'_> {
    fn draw(&self, sort: Sort, filter: &str, level: u8, taken: &[String], seed: &str) -> Result<Option<Drawn>> {
        match sort {
            Sort::Townsfolk | Sort::Character => {
                self.person(sort == Sort::Townsfolk, filter, level.min(20), taken, seed)
            }
            Sort::Pokemon => self.pokemon(filter, level, seed),
            Sort::Row(kind) => {
                let rules = self.service.rules(self.settings)?;
                let named = |row| Drawn { text: rules.full_name(kind, row, seed), ..of_row(row) };
                Ok(rules.draw(kind, filter, taken, seed)?.map(named))
            }
            Sort::Monster => {
                let bestiary = self.service.bestiary(self.settings)?;
                let foe = bestiary
                    .draw(filter, taken, seed)?
                    .map(|beast| self.service.foe(self.settings, beast, seed))
                    .transpose()?;
                Ok(foe.map(|foe| of_creature(&foe.row.key.clone(), foe.into())))
            }
        }
    }
}

impl Service {
    /// Runs `work` on a roller of these tables.
    pub(crate) fn with_roller<T>(
        &self,
        tables: &Tables,
        request: &RollTable,
        seed: &str,
        people: Vec<Sheet>,
        work: impl FnOnce(&mut Roller) -> Result<T>,
    ) -> Result<T> {
        let settings = self.settings(request.profile.as_deref(), request.preset, &request.set)?;
        let level = match request.level {
            Some(level) => level,
            None => self.party_levels().map(|levels| {
                (levels.iter().map(|level| usize::from(*level)).sum::<usize>() / levels.len().max(1)).max(1) as u8
            })?,
        };
        let town = request.town.unwrap_or(USUAL_TOWN);
        for (field, value, max) in [("level", level, 100), ("town", town, MAX_TOWN)] {
            if !(1..=max).contains(&value) {
                return Err(refuse!("hand-bad-number", value = value, min = 1, max = max).at(field));
            }
        }
        work(&mut Roller::new(
            tables,
            &Sources { service: self, settings: &settings, people: people.into(), names_only: false },
            Setting { level, town },
            seed,
        ))
    }

    /// A text on a character's sheet.
    pub(crate) fn expand(&self, settings: &Settings, text: &str, level: u8, seed: &str) -> Result<String> {
        let sources = Sources { service: self, settings, people: RefCell::default(), names_only: true };
        Roller::new(&*self.tables(settings)?, &sources, Setting { level, town: USUAL_TOWN }, seed).expand(text)
    }

    /// A locked line takes the place of the new one with its id.
    pub(super) fn roll_place(&self, request: &RollTable, seed: &str, mut locked: Snapshot) -> Result<Snapshot> {
        let kept = locked.as_scene();
        let mut rolled = self.with_roller(
            &*self.tables(&self.settings(request.profile.as_deref(), request.preset, &request.set)?)?,
            request,
            seed,
            locked.characters.clone(),
            |roller| {
                roller.kept.clone_from(&kept.lines);
                roller.roll(&request.table, kept.layout.as_deref())
            },
        )?;
        let mut scene = rolled.scene.take().unwrap_or_default();
        scene.lines.retain(|line| kept.lines.iter().all(|old| old.id != line.id));
        scene.lines.extend(kept.lines);
        scene.lines.sort_by_key(|line| line.id);
        locked.absorb(rolled);
        Ok(Snapshot { scene: Some(scene), ..locked })
    }

    /// Another by the same pattern. Its creature joins the snapshot.
    pub(super) fn other_line(
        &self,
        request: &RollTable,
        pattern: &str,
        others: &[Line],
        seed: &str,
        into: &mut Snapshot,
    ) -> Result<Line> {
        self.with_roller(
            &*self.tables(&self.settings(request.profile.as_deref(), request.preset, &request.set)?)?,
            request,
            seed,
            into.characters.clone(),
            |roller| roller.line(pattern, others, into),
        )
    }
}

impl Handle<RollTable> for Service {
    fn handle(&self, request: RollTable) -> Result<TableRoll> {
        Ok(table_roll_of(&self.roll_scene(SceneOrder::Table(request), Snapshot::default())?))
    }
}

/// A roll on a table as scripts get it.
pub fn table_roll_of(snapshot: &Snapshot) -> TableRoll {
    let scene = snapshot.as_scene();
    let table = if let Some(SceneOrder::Table(request)) = scene.order { request.table } else { String::new() };
    TableRoll { seed: scene.seed, table, text: scene_text(snapshot, Locale::English) }
}
