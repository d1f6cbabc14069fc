//! Rolling enemies.

mod client;
mod facts;
mod http;
mod jobs;

use std::sync::Arc;

use hahmo_api::commands::{CompleteSpecies, GetEnemyOdds, GetSprite, Handle, RollEncounter, RollPokemon, Sprite};
use hahmo_api::settings::Settings;
use hahmo_api::{Enemy, EnemyOdds, Error, Result, Suggestion, refuse};
use hahmo_engine::nth_seed;
use hahmo_engine::pokemon::{self, Plan, Pokedex, Species};

pub(crate) use client::PokeApiClient;
pub use http::Patience;

use crate::characters::{ODDS_ROLLS, check_count};
use crate::{Service, seed_or_random};

/// A request with all that it needs, from which any number of enemies can be rolled.
pub struct EnemyBatch {
    pokedex: Arc<Pokedex>,
    pub settings: Settings,
    request: RollPokemon,
    seed: String,
    /// What PokeAPI said of a name that the Pokédex lacks.
    stranger: Option<Result<Species>>,
}

impl EnemyBatch {
    fn plan<'a>(&'a self, request: &'a RollPokemon) -> Result<Plan<'a>> {
        let named = match &self.stranger {
            Some(stranger) => Some(stranger.as_ref().map_err(Error::clone)),
            None => request.species.as_deref().map(|typed| self.pokedex.find(typed)),
        };
        Plan::new(&self.pokedex, &self.settings, request, named)
    }

    /// The terrain's, or else one.
    pub fn group_size(&self) -> Result<u32> {
        Ok(self.plan(&self.request)?.group_size(&self.seed).unwrap_or(1))
    }

    /// An endless run of them. With `boss`, the first is one.
    pub fn enemies(&self, boss: bool) -> Result<impl Iterator<Item = Enemy>> {
        let as_boss = RollPokemon { boss: true, ..self.request.clone() };
        let boss = boss.then(|| self.plan(&as_boss).map(|plan| plan.roll(&self.seed))).transpose()?;
        let (plan, first) = (self.plan(&self.request)?, u64::from(boss.is_some()));
        Ok(boss.into_iter().chain((first..).map(move |index| plan.roll(&nth_seed(&self.seed, index)))))
    }
}

impl Service {
    /// `before_asking` hears of a name that the Pokédex lacks before the wait for PokeAPI begins.
    pub fn enemy_batch(&self, request: RollPokemon, before_asking: impl FnOnce(&Error)) -> Result<EnemyBatch> {
        let settings = self.settings(request.profile.as_deref(), request.preset, &request.set)?;
        let pokedex = request.species.as_deref().map_or_else(|| self.pokedex(), |typed| self.pokedex_for(typed))?;
        let unknown = request.species.as_deref().and_then(|typed| Some((typed, pokedex.find(typed).err()?)));
        let worth_asking =
            unknown.filter(|(_, error)| ["unknown-species", "unknown-form", "unknown-number"].contains(&&*error.code));
        let may_fetch = settings.network && !request.local_only;
        let stranger = worth_asking.map(|(typed, error)| {
            self.pokeapi.stranger(typed, may_fetch.then_some(before_asking), error).map(Species::new)
        });
        Ok(EnemyBatch { seed: seed_or_random(request.seed.as_deref())?, pokedex, settings, request, stranger })
    }
}

impl Handle<RollPokemon> for Service {
    fn handle(&self, request: RollPokemon) -> Result<Enemy> {
        let batch = self.enemy_batch(request, |_| ())?;
        let enemy = batch.plan(&batch.request)?.roll(&batch.seed);
        self.pokeapi.sprite(&enemy.species, batch.settings.network);
        Ok(enemy)
    }
}

impl Handle<RollEncounter> for Service {
    fn handle(&self, RollEncounter { enemy, count, boss }: RollEncounter) -> Result<Vec<Enemy>> {
        let batch = self.enemy_batch(enemy, |_| ())?;
        let count = check_count(count.map_or_else(|| batch.group_size(), Ok)?)?;
        Ok(batch.enemies(boss)?.take(count as usize).collect())
    }
}

impl Handle<CompleteSpecies> for Service {
    fn handle(&self, request: CompleteSpecies) -> Result<Vec<Suggestion>> {
        Ok(self.pokedex()?.complete(&request.text))
    }
}

impl Handle<GetEnemyOdds> for Service {
    fn handle(&self, request: GetEnemyOdds) -> Result<EnemyOdds> {
        let (pokedex, settings) = (self.pokedex()?, self.settings(request.profile.as_deref(), None, &request.set)?);
        let species = match &request.species {
            Some(typed) => pokedex.find(typed)?,
            None => pokedex.all().first().ok_or_else(|| refuse!("species-missing").at("species"))?,
        };
        Ok(pokemon::odds(&settings, species, request.level.min(100), ODDS_ROLLS))
    }
}

impl Handle<GetSprite> for Service {
    fn handle(&self, request: GetSprite) -> Result<Sprite> {
        let settings = self.settings(request.profile.as_deref(), None, &Default::default())?;
        Ok(self.pokeapi.sprite(&request.species, settings.network))
    }
}
