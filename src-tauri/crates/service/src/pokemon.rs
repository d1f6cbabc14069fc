//! Rolling and changing Pokémon.

use std::sync::Arc;

use hahmo_api::commands::{
    CompleteSpecies, Desk, EnemyGuide, GeneratePokemon, GetEnemyOdds, GuideEnemy, Handle, RollEncounter, RollPokemon,
    Shown,
};
use hahmo_api::settings::Settings;
use hahmo_api::{
    Enemy, EnemyOdds, EnemyRecipe, EnemyRevision, Error, ErrorClass, Message, Result, Suggestion, msg, refuse,
};
use hahmo_engine::nth_seed;
use hahmo_engine::pokemon::{self, Change, Plan, Pokedex, Species};
use hahmo_formats::share_code::{self, SharedEnemy};

use crate::Service;
use crate::characters::{ODDS_ROLLS, check_count};
use crate::support::seed_or_random;

/// The most that any settings give.
const MAX_BOOSTS: u32 = 100_000;
/// A roll takes time by its level, so the odds of a higher level come from fewer rolls.
const FULL_ODDS_LEVEL: u32 = 100;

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
    pub fn enemy_batch(&self, request: RollPokemon, before_asking: impl Fn(&Error)) -> Result<EnemyBatch> {
        let settings = self.settings(request.profile.as_deref(), request.preset, &request.set)?;
        let pokedex = self.pokedex(&settings)?;
        let unknown = request.species.as_deref().and_then(|typed| Some((typed, pokedex.find(typed).err()?)));
        let worth_asking = unknown.filter(|(_, error)| error.class == ErrorClass::UnknownName);
        let may_fetch = settings.network && !request.local_only;
        let stranger = worth_asking.map(|(typed, error)| {
            self.network.stranger(typed, may_fetch.then_some(&before_asking), error).map(Species::new)
        });
        Ok(EnemyBatch { seed: seed_or_random(request.seed.as_deref())?, pokedex, settings, request, stranger })
    }
}

impl Handle<RollPokemon> for Service {
    fn handle(&self, request: RollPokemon) -> Result<Enemy> {
        let batch = self.enemy_batch(request, |_| ())?;
        let enemy = batch.plan(&batch.request)?.roll(&batch.seed);
        self.network.sprite(&enemy.species, batch.settings.network);
        Ok(enemy)
    }
}

impl Service {
    /// Those that it was rolled with, or for one that has none the profile's.
    fn enemy_settings(&self, recipe: &EnemyRecipe) -> Result<Settings> {
        recipe.settings.as_ref().map_or_else(|| self.current_settings(), |values| Settings::default().with(values))
    }

    pub fn revise_enemy(&self, mut enemy: Enemy, revisions: &[EnemyRevision]) -> Result<Enemy> {
        let settings = self.enemy_settings(&enemy.recipe)?;
        let pokedex = self.pokedex(&settings)?;
        let mut change = Change { pokedex: &pokedex, settings: &settings, enemy: &mut enemy };
        revisions.iter().try_for_each(|revision| change.apply(revision))?;
        Ok(enemy)
    }

    /// A move that is given by hand is never refused, even if it is one too many.
    pub fn too_many_moves(&self, enemy: &Enemy) -> Result<Option<Message>> {
        let most = self.enemy_settings(&enemy.recipe)?.moves;
        Ok((enemy.moves.len() > most as usize).then(|| msg!("ui-too-many-moves", count = most)))
    }

    /// The Pokémon that a share code stands for, stored nowhere.
    pub fn shared_enemy(&self, code: &str) -> Result<Enemy> {
        let SharedEnemy { seed, species, level, boss, boosts, recipe, revisions } = share_code::decode_enemy(code)?;
        let settings = self.enemy_settings(&recipe)?;
        let pokedex = self.pokedex(&settings)?;
        if !(1..=settings.max_enemy_level).contains(&level) || boosts.total() > MAX_BOOSTS {
            return Err(refuse!("bad-share-code").at("code"));
        }
        let needs_rules = |error: Error| refuse!("share-code-needs-rules", cause = error.to_message()).at("code");
        let bare = pokedex.bare(&settings, pokedex.find(&species).map_err(needs_rules)?, boosts);
        self.revise_enemy(Enemy { seed: seed_or_random(Some(&seed))?, level, boss, recipe, ..bare }, &revisions)
            .map_err(needs_rules)
    }
}

impl Handle<GeneratePokemon> for Service {
    fn handle(&self, GeneratePokemon { enemy, previous, code }: GeneratePokemon) -> Result<Shown> {
        let mut rolled = match &code {
            Some(code) => self.shared_enemy(code)?,
            None => self.handle(enemy)?,
        };
        if let Some(old) =
            self.previous(Desk::Pokemon, previous)?.and_then(|mut old| old.enemies.pop()).filter(|_| code.is_none())
        {
            let settings = self.enemy_settings(&rolled.recipe)?;
            let pokedex = self.pokedex(&settings)?;
            pokemon::carry_locks(Change { pokedex: &pokedex, settings: &settings, enemy: &mut rolled }, &old)?;
        }
        self.put_on(Desk::Pokemon, previous, vec![rolled].into(), Vec::new())
    }
}

impl Handle<GuideEnemy> for Service {
    fn handle(&self, GuideEnemy { enemy }: GuideEnemy) -> Result<EnemyGuide> {
        Ok(EnemyGuide {
            share_code: share_code::encode_enemy(&enemy),
            ..self.pokedex(&self.current_settings()?)?.guide(&self.enemy_settings(&enemy.recipe)?, &enemy)
        })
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
        Ok(self.pokedex(&self.current_settings()?)?.complete(&request.text))
    }
}

impl Handle<GetEnemyOdds> for Service {
    fn handle(&self, request: GetEnemyOdds) -> Result<EnemyOdds> {
        let settings = self.settings(request.profile.as_deref(), None, &request.set)?;
        let pokedex = self.pokedex(&settings)?;
        let species = match &request.species {
            Some(typed) => pokedex.find(typed)?,
            None => pokedex.all().first().ok_or_else(|| refuse!("species-missing").at("species"))?,
        };
        let level = request.level.min(settings.max_enemy_level);
        let rolls = ODDS_ROLLS * FULL_ODDS_LEVEL / level.max(FULL_ODDS_LEVEL);
        Ok(pokemon::odds(&settings, species, level, rolls))
    }
}
