//! Rolling characters that are stored nowhere.

mod sheets;

use std::sync::Arc;

use hahmo_api::commands::{
    GetCharacterOdds, Handle, MAX_GROUP, PinChoices, PinOptions, RollCharacter, RollParty, Sheet,
};
use hahmo_api::settings::{Group, Preset, Setting, Settings};
use hahmo_api::tables::Kind;
use hahmo_api::{Character, CharacterOdds, Pins, Recipe, Result, refuse};
use hahmo_engine::pokemon::terrain_levels;
use hahmo_engine::{Rules, character, nth_seed};

pub(crate) use sheets::make_sheet;

use crate::Service;
use crate::support::{seed_or_random, word_notes};

pub(crate) const ODDS_ROLLS: u32 = 10_000;
/// How many seeds a party's member may take to find a class that the others lack.
const PARTY_TRIES: u64 = 300;

/// A checked request, from which any number of characters can be rolled.
pub struct CharacterBatch {
    rules: Arc<Rules>,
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
        word_notes(&mut character);
        Ok(character)
    }
}

/// A recipe that carries the settings that bear on characters.
pub(crate) fn new_recipe(settings: &Settings, seed: Option<&str>, pins: Pins) -> Result<Recipe> {
    let mut values = settings.changes_from(Preset::House);
    values
        .retain(|key, _| Setting::find(key).is_ok_and(|setting| !matches!(setting.group, Group::App | Group::Pokemon)));
    Ok(Recipe { seed: seed_or_random(seed)?, settings: values, pins, ..Recipe::default() })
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
        let mut pins =
            Pins { level: None, race: request.race, background: request.background, classes: request.classes };
        match request.level.map(|levels| levels.range(20)).transpose()? {
            Some((least, most)) if least == most => pins.level = Some(least as u8),
            Some(range) => (settings.min_level, settings.max_level) = range,
            None => {}
        }
        let recipe = Recipe { townsfolk: request.townsfolk, ..new_recipe(&settings, request.seed.as_deref(), pins)? };
        Ok(CharacterBatch { rules: self.rules()?, settings, recipe, explain: request.explain })
    }

    /// The batch's character with its portrait and all else that the library keeps.
    pub fn batch_sheet(&self, batch: &CharacterBatch, index: u64) -> Result<Sheet> {
        make_sheet(&batch.rules, &batch.settings, batch.recipe(index), self.fingerprint()?)
    }
}

impl Handle<RollCharacter> for Service {
    fn handle(&self, request: RollCharacter) -> Result<Character> {
        self.character_batch(request)?.character(0)
    }
}

impl Handle<RollParty> for Service {
    fn handle(&self, request: RollParty) -> Result<Vec<Sheet>> {
        let count = check_count(request.count)?;
        let settings = self.settings(request.profile.as_deref(), None, &request.set)?;
        let recipe =
            Recipe { townsfolk: request.townsfolk, ..new_recipe(&settings, request.seed.as_deref(), request.pins)? };
        let varies = !recipe.townsfolk && recipe.pins.classes.is_empty();
        let batch = CharacterBatch { rules: self.rules()?, settings, recipe, explain: false };

        let mut taken = Vec::new();
        let mut member = |place: u64| {
            let first = place * PARTY_TRIES;
            for index in (first..first + PARTY_TRIES).filter(|_| varies) {
                let class = batch.character(index)?.classes[0].entry.key.clone();
                if !taken.contains(&class) {
                    taken.push(class);
                    return self.batch_sheet(&batch, index);
                }
            }
            // Every class is taken, so the round begins again.
            let sheet = self.batch_sheet(&batch, first)?;
            taken = sheet.character.classes.iter().take(1).map(|class| class.entry.key.clone()).collect();
            Ok(sheet)
        };
        (0..count).map(&mut member).collect()
    }
}

impl Handle<GetCharacterOdds> for Service {
    fn handle(&self, request: GetCharacterOdds) -> Result<CharacterOdds> {
        character::odds(&*self.rules()?, &self.settings(request.profile.as_deref(), None, &request.set)?, ODDS_ROLLS)
    }
}

impl Handle<PinOptions> for Service {
    fn handle(&self, request: PinOptions) -> Result<PinChoices> {
        if request.pokemon {
            let pokedex = self.pokedex()?;
            let generations: std::collections::BTreeSet<_> =
                pokedex.all().iter().filter_map(|species| species.row.number("generation")).collect();
            let [types, terrains] = [Kind::Type, Kind::Terrain].map(|kind| pokedex.choices(kind));
            let levels = |key: &String| Some((key.clone(), terrain_levels(pokedex.row(Kind::Terrain, key)?)?));
            return Ok(PinChoices {
                types,
                terrain_levels: terrains.iter().filter_map(|terrain| levels(&terrain.key)).collect(),
                terrains,
                generations: generations.into_iter().collect(),
                ..PinChoices::default()
            });
        }
        let rules = self.rules()?;
        let [races, classes, backgrounds, languages] =
            [Kind::Race, Kind::Class, Kind::Background, Kind::Language].map(|kind| rules.choices(kind));
        Ok(PinChoices { races, classes, backgrounds, languages, ..PinChoices::default() })
    }
}
