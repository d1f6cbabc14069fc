//! An enemy's level, boosts and stats.

use hahmo_api::commands::RollPokemon;
use hahmo_api::settings::{Group, Preset, Setting, Settings, Spread, Values};
use hahmo_api::tables::{Kind, Row};
use hahmo_api::{Enemy, EnemyOdds, EnemyRecipe, Error, Keyed, PerStat, Result, Stat, StatRange, original_seed, refuse};

use super::wild::Candidate;
use super::{Pokedex, Species};
use crate::random::{Stream, hash, mix, nth_seed};

/// A request that has been checked, and can be rolled with any number of seeds.
pub struct Plan<'a> {
    pokedex: &'a Pokedex,
    settings: &'a Settings,
    request: &'a RollPokemon,
    terrain: Option<&'a Row>,
    candidates: Vec<Candidate<'a>>,
    levels: (u32, u32),
    /// The settings that a recipe carries.
    values: Values,
}

impl<'a> Plan<'a> {
    /// `named` is what looking up the request's species gave, if it names one.
    pub fn new(
        pokedex: &'a Pokedex,
        settings: &'a Settings,
        request: &'a RollPokemon,
        named: Option<Result<&'a Species>>,
    ) -> Result<Self> {
        let max = settings.max_enemy_level;
        let terrain = request.terrain.as_deref().map(|text| pokedex.require(Kind::Terrain, text)).transpose()?;
        let levels = match (&request.level, terrain.and_then(terrain_levels)) {
            (Some(levels), _) => levels.range(max),
            (None, None) => Err(refuse!("level-missing", max = max).at("level")),
            (None, Some(own)) => Ok(own.map(|level| level.clamp(1, max)).into()),
        };
        let (named, levels) = Error::both(named.transpose(), levels)?;
        let candidates = match named {
            Some(species) => vec![Candidate { species, weight: 1, min_level: 1 }],
            None => pokedex.candidates(request, terrain, levels.1)?,
        };
        let mut values = settings.changes_from(Preset::House);
        values.retain(|key, _| Setting::find(key).is_ok_and(|setting| setting.group == Group::Pokemon));
        let plan = Self { pokedex, settings, request, terrain, candidates, levels, values };
        plan.check_boosts()?;
        Ok(plan)
    }

    fn check_boosts(&self) -> Result<()> {
        let Some(boosts) = &self.request.boosts else { return Ok(()) };
        let given = boosts.total();
        let (level, top) = (self.raised(self.levels.0), self.raised(self.levels.1));
        let due = (level - 1) * self.settings.boosts_per_level;
        match self.request.top_up_boosts {
            true if given <= due => Ok(()),
            false if level != top => Err(refuse!("boosts-need-one-level").at("boosts")),
            false if given == due => Ok(()),
            _ => Err(refuse!("boosts-do-not-fit", given = given, level = level, due = due).at("boosts")),
        }
    }

    fn raised(&self, level: u32) -> u32 {
        if self.request.boss { (level + self.settings.boss_levels).min(self.settings.max_enemy_level) } else { level }
    }

    /// The size of the terrain's groups, if it has one.
    pub fn group_size(&self, seed: &str) -> Option<u32> {
        let [least, most] = ["min_count", "max_count"].map(|field| self.terrain?.number(field));
        Some(stream(seed, "group").between(least.or(most)?, most.max(least)?))
    }

    pub fn roll(&self, seed: &str) -> Enemy {
        let (pokedex, settings) = (self.pokedex, self.settings);
        let lowest = self.candidates.iter().map(|it| it.min_level).min().unwrap_or(1);
        let level = stream(seed, "level").between(self.levels.0.max(lowest), self.levels.1);
        let weights = self.candidates.iter().map(|it| if it.min_level <= level { it.weight } else { 0 });
        let species = self.candidates[stream(seed, "species").weighted(weights).unwrap_or(0)].species;
        let level = self.raised(level);

        let boosts = roll_boosts(settings, species.base_stats, level, self.request.boosts.unwrap_or_default(), seed);
        let abilities: Vec<_> = species.row.list("abilities").collect();
        let placed = self.request.boosts.filter(|_| !self.request.top_up_boosts).unwrap_or_default();
        Enemy {
            seed: seed.to_owned(),
            level,
            boss: self.request.boss,
            ability: stream(seed, "ability").pick(&abilities).map(|key| pokedex.entry(Kind::Ability, key)),
            moves: pokedex.draw_moves(settings, species, level, &self.request.keep_moves, &mut stream(seed, "moves")),
            recipe: EnemyRecipe { settings: Some(self.values.clone()), placed, ..EnemyRecipe::default() },
            ..pokedex.bare(settings, species, boosts)
        }
    }
}

impl Pokedex {
    /// One of level 1 that knows nothing, with all that its species decides.
    pub fn bare(&self, settings: &Settings, species: &Species, boosts: PerStat<u32>) -> Enemy {
        let (start, points) = (start(settings, species), points(settings));
        let badges: Vec<_> = species.row.list("types").map(|key| self.badge(key)).collect();
        Enemy {
            seed: String::new(),
            species: species.row.key.as_str().into(),
            name: species.row.name.as_str().into(),
            species_name: None,
            owner: None,
            held_item: None,
            number: species.row.number("number"),
            level: 1,
            boss: false,
            types: badges.iter().map(|badge| badge.key.clone()).collect(),
            base_stats: species.base_stats,
            start,
            boosts,
            points,
            stats: stats(start, boosts, points),
            ability: None,
            moves: Vec::new(),
            badges,
            matchups: self.matchups(species),
            other_forms: self
                .forms(species)
                .filter(|it| it.row.key != species.row.key)
                .map(Species::suggestion)
                .collect(),
            recipe: EnemyRecipe::default(),
        }
    }
}

pub(super) fn stats(start: PerStat<u32>, boosts: PerStat<u32>, points: PerStat<u32>) -> PerStat<u32> {
    PerStat::from_fn(|stat| start[stat].saturating_add(boosts[stat].saturating_mul(points[stat])))
}

/// Its lowest and highest, if it has either.
pub fn terrain_levels(terrain: &Row) -> Option<[u32; 2]> {
    let [least, most] = ["min_level", "max_level"].map(|field| terrain.number(field));
    Some([least.or(most)?, most.max(least)?])
}

pub(super) fn stream(seed: &str, label: &str) -> Stream {
    Stream::new(mix(hash(original_seed(seed)), hash(label)))
}

pub(super) fn start(settings: &Settings, species: &Species) -> PerStat<u32> {
    PerStat { hp: (species.base_stats.hp / settings.hp_divisor).max(1), ..species.base_stats }
}

fn points(settings: &Settings) -> PerStat<u32> {
    PerStat {
        hp: settings.hp_points,
        attack: settings.attack_points,
        defense: settings.defense_points,
        special_attack: settings.special_attack_points,
        special_defense: settings.special_defense_points,
        speed: settings.speed_points,
    }
}

/// A seed's boosts come in a fixed order, so a higher level only adds to a lower one's.
pub(super) fn roll_boosts(
    settings: &Settings,
    base_stats: PerStat<u32>,
    level: u32,
    mut boosts: PerStat<u32>,
    seed: &str,
) -> PerStat<u32> {
    let weights: [u32; 6] =
        std::array::from_fn(|index| if settings.spread == Spread::Suited { base_stats[Stat::ALL[index]] } else { 1 });
    let given = boosts.total();
    let mut stream = stream(seed, "boosts");
    for nth in 0..(level - 1) * settings.boosts_per_level {
        let stat = Stat::ALL[stream.weighted(weights.into_iter()).unwrap_or(0)];
        boosts[stat] += u32::from(nth >= given);
    }
    boosts
}

pub fn odds(settings: &Settings, species: &Species, level: u32, rolls: u32) -> EnemyOdds {
    let level = level.clamp(1, settings.max_enemy_level);
    let trial = |trial: u32| {
        roll_boosts(settings, species.base_stats, level, PerStat::default(), &nth_seed("odds", trial.into()))
    };
    let trials: Vec<_> = (0..rolls.max(1)).map(trial).collect();
    let (start, points) = (start(settings, species), points(settings));
    let range = |stat| {
        let mut values: Vec<_> = trials.iter().map(|boosts| start[stat] + boosts[stat] * points[stat]).collect();
        values.sort_unstable();
        let at = |percent: usize| values[(values.len() - 1) * percent / 100];
        StatRange { least: at(0), low: at(5), median: at(50), high: at(95), most: at(100) }
    };
    EnemyOdds { rolls, name: species.row.name.as_str().into(), level, stats: PerStat::from_fn(range) }
}
