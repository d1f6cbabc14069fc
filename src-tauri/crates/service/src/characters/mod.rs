//! Rolling characters that are stored nowhere.

mod effects;
mod sheets;

use std::sync::Arc;

use hahmo_api::commands::{
    GetCharacterOdds, Handle, MAX_GROUP, PinChoices, PinOptions, RollCharacter, RollParty, Sheet,
};
use hahmo_api::settings::{Group, Preset, Setting, Settings};
use hahmo_api::tables::Kind;
use hahmo_api::{Character, CharacterOdds, Pins, Recipe, Result, refuse};
use hahmo_engine::pokemon::terrain_levels;
use hahmo_engine::{character, nth_seed};

pub(crate) use effects::differences;
pub(crate) use sheets::{keep_picture, settings_of, share_code_of};

use crate::Service;
use crate::compiled::CharacterRules;
use crate::support::seed_or_random;

pub(crate) const ODDS_ROLLS: u32 = 10_000;
/// How many seeds a party's member may take to find a class that the others lack.
const PARTY_TRIES: u64 = 300;

/// A checked request, from which any number of characters can be rolled.
pub struct CharacterBatch {
    service: Service,
    rules: Arc<CharacterRules>,
    pub settings: Settings,
    recipe: Recipe,
    explain: bool,
}

impl CharacterBatch {
    fn recipe(&self, index: u64) -> Recipe {
        Recipe { seed: nth_seed(&self.recipe.seed, index), ..self.recipe.clone() }
    }

    pub fn character(&self, index: u64) -> Result<Character> {
        let recipe = self.recipe(index);
        let mut character = match self.explain {
            true => character::roll_detailed(&self.rules, &self.settings, &recipe)?.character,
            false => character::roll(&self.rules, &self.settings, &recipe)?,
        };
        self.service.finish(&self.settings, &recipe, &mut character)?;
        Ok(character)
    }
}

/// A recipe that carries the settings that bear on characters.
pub(crate) fn new_recipe(settings: &Settings, seed: Option<&str>, pins: Pins) -> Result<Recipe> {
    let mut values = settings.changes_from(Preset::House);
    values.retain(|key, _| {
        Setting::find(key).is_ok_and(|setting| {
            !matches!(setting.group, Group::App | Group::Pokemon | Group::Fight)
                && !key.starts_with("encounters.")
                && !key.starts_with("monsters.")
        })
    });
    Ok(Recipe {
        seed: seed_or_random(seed)?,
        settings: values,
        pins: Pins { edition: None, ..pins },
        ..Recipe::default()
    })
}

pub(crate) fn check_count(count: u32) -> Result<u64> {
    if (1..=MAX_GROUP).contains(&count) {
        Ok(count.into())
    } else {
        Err(refuse!("bad-count", max = MAX_GROUP).at("count"))
    }
}

impl Service {
    pub fn character_batch(&self, request: RollCharacter) -> Result<CharacterBatch> {
        let mut settings = self.settings(request.profile.as_deref(), request.preset, &request.set)?;
        let mut pins = Pins {
            edition: None,
            level: None,
            race: request.race,
            background: request.background,
            classes: request.classes,
        };
        match request.level.map(|levels| levels.range(20)).transpose()? {
            Some((least, most)) if least == most => pins.level = Some(least as u8),
            Some(range) => (settings.min_level, settings.max_level) = range,
            None => {}
        }
        let mut recipe =
            Recipe { townsfolk: request.townsfolk, ..new_recipe(&settings, request.seed.as_deref(), pins)? };
        let rules = self.rules(&settings)?;
        for edit in &request.edits {
            character::add_edit(&rules, &mut recipe.edits, edit)?;
        }
        Ok(CharacterBatch { service: self.clone(), rules, settings, recipe, explain: request.explain })
    }

    /// The batch's character with its portrait and all else that the library keeps.
    pub fn batch_sheet(&self, batch: &CharacterBatch, index: u64) -> Result<Sheet> {
        self.make_sheet(&batch.rules, &batch.settings, batch.recipe(index))
    }
}

impl Handle<RollCharacter> for Service {
    fn handle(&self, request: RollCharacter) -> Result<Character> {
        self.character_batch(request)?.character(0)
    }
}

impl Service {
    /// One more for a group: of a class that the others lack while there is one, and with lines of personality of their own.
    pub(crate) fn roll_member(&self, request: &RollParty, seed: &str, others: &[Sheet]) -> Result<Sheet> {
        let settings = self.settings(request.profile.as_deref(), request.preset, &request.pins.over(&request.set))?;
        let recipe =
            Recipe { townsfolk: request.townsfolk, ..new_recipe(&settings, Some(seed), request.pins.clone())? };
        let (rules, varies) = (self.rules(&settings)?, !recipe.townsfolk && recipe.pins.classes.is_empty());
        let classes = others.iter().filter_map(|sheet| sheet.character.classes.first());
        let times_taken = |key: &str| classes.clone().filter(|class| *class.entry.key == *key).count();
        let rarest = rules.choices(Kind::Class).iter().map(|class| times_taken(&class.key)).min().unwrap_or(0);
        let mut chosen = recipe.clone();
        for index in (0..PARTY_TRIES).filter(|_| varies) {
            chosen.seed = nth_seed(seed, index);
            if times_taken(&character::roll(&rules, &settings, &chosen)?.classes[0].entry.key) <= rarest {
                break;
            }
        }
        let taken: Vec<_> =
            others.iter().flat_map(|sheet| &sheet.character.personality).map(|quirk| &*quirk.entry.key).collect();
        self.make_sheet(&rules, &settings, character::vary_personality(&rules, &settings, &chosen, &taken)?)
    }

    /// `request.count` more beside those who are there.
    pub(crate) fn roll_members(&self, request: &RollParty, mut members: Vec<Sheet>) -> Result<Vec<Sheet>> {
        let seed = seed_or_random(request.seed.as_deref())?;
        for place in 0..u64::from(request.count) {
            members.push(self.roll_member(request, &nth_seed(&seed, place * PARTY_TRIES), &members)?);
        }
        Ok(members)
    }
}

impl Handle<RollParty> for Service {
    fn handle(&self, request: RollParty) -> Result<Vec<Sheet>> {
        check_count(request.count)?;
        self.roll_members(&request, Vec::new())
    }
}

impl Handle<GetCharacterOdds> for Service {
    fn handle(&self, request: GetCharacterOdds) -> Result<CharacterOdds> {
        let settings = self.settings(request.profile.as_deref(), None, &request.set)?;
        character::odds(&*self.rules(&settings)?, &settings, ODDS_ROLLS)
    }
}

impl Handle<PinOptions> for Service {
    fn handle(&self, request: PinOptions) -> Result<PinChoices> {
        if request.pokemon {
            let pokedex = self.pokedex(&self.current_settings()?)?;
            let generations: std::collections::BTreeSet<_> =
                pokedex.all().iter().filter_map(|species| species.row.number("generation")).collect();
            let [types, mut terrains] = [Kind::Type, Kind::Terrain].map(|kind| pokedex.choices(kind));
            terrains
                .retain(|it| pokedex.row(Kind::Terrain, &it.key).is_some_and(|row| !row.text("species").is_empty()));
            let levels = |key: &String| Some((key.clone(), terrain_levels(pokedex.row(Kind::Terrain, key)?)?));
            return Ok(PinChoices {
                types,
                terrain_levels: terrains.iter().filter_map(|terrain| levels(&terrain.key)).collect(),
                terrains,
                generations: generations.into_iter().collect(),
                ..PinChoices::default()
            });
        }
        let pins = Pins { edition: request.edition, ..Pins::default() };
        let rules = self.rules(&self.settings(None, None, &pins.over(&Default::default()))?)?;
        let books = self.database.read(|read| read.rows(Kind::Rulebook))?;
        let [races, classes, backgrounds, trades, languages] =
            [Kind::Race, Kind::Class, Kind::Background, Kind::Trade, Kind::Language].map(|kind| rules.choices(kind));
        Ok(PinChoices {
            races,
            classes,
            backgrounds,
            trades,
            languages,
            tables: self.tables(&self.current_settings()?)?.names(),
            rulebooks: books.into_iter().map(|book| hahmo_api::Suggestion { key: book.key, name: book.name }).collect(),
            race_term: rules.rulebooks_say("race_term").map(str::to_owned),
            ..PinChoices::default()
        })
    }
}
