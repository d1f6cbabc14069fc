//! Changes to one Pokémon. Each touches only what it names, so that a later edit of the tables alters nothing else.

use hahmo_api::settings::Settings;
use hahmo_api::tables::Kind;
use hahmo_api::{Enemy, EnemyPart, EnemyRevision, Entry, Keyed, PerStat, Result, Stat, refuse};

use super::moves::by_level;
use super::roll::{roll_boosts, stats, stream};
use super::{Pokedex, Species};
use crate::nth_seed;

const MAX_TEXT_CHARS: usize = 100;
const MAX_MOVES: usize = 100;
const REROLL_TRIES: usize = 20;

pub struct Change<'a> {
    pub pokedex: &'a Pokedex,
    pub settings: &'a Settings,
    pub enemy: &'a mut Enemy,
}

fn filled(text: &str) -> Result<Option<&str>> {
    if text.chars().count() > MAX_TEXT_CHARS {
        return Err(refuse!("text-too-long", max = MAX_TEXT_CHARS).at("text"));
    }
    Ok(Some(text.trim()).filter(|text| !text.is_empty()))
}

impl<'a> Change<'a> {
    pub fn apply(&mut self, revision: &EnemyRevision) -> Result<()> {
        let pokedex = self.pokedex;
        match revision {
            EnemyRevision::Level { level, place } => self.change_level(*level, *place)?,
            EnemyRevision::Boosts(boosts) => {
                self.check_boosts(boosts.total(), self.enemy.level)?;
                self.enemy.recipe.placed = *boosts;
                self.top_up(*boosts);
            }
            EnemyRevision::Learn(text) => {
                let known = pokedex.describe_move(&pokedex.require(Kind::Move, text)?.key);
                self.enemy.recipe.on_offer.retain(|key| **key != *known.entry.key);
                self.enemy.moves.retain(|other| other.entry.key != known.entry.key);
                self.enemy.moves.truncate(MAX_MOVES);
                self.enemy.moves.push(known);
            }
            EnemyRevision::Forget(text) => {
                let key = pokedex.entry(Kind::Move, text).key;
                let place = self.enemy.moves.iter().position(|known| known.entry.key == key);
                self.enemy.moves.remove(
                    place.ok_or_else(|| refuse!("move-not-known", name = &self.enemy.name, known = text).at("move"))?,
                );
            }
            EnemyRevision::Ability(text) => {
                self.enemy.ability = filled(text)?.map(|text| pokedex.entry(Kind::Ability, text))
            }
            EnemyRevision::Species(text) => self.become_one(pokedex.find(text)?),
            EnemyRevision::Nickname(text) => {
                let species = self.enemy.species_name().clone();
                let nickname = filled(text)?.filter(|text| **text != *species);
                self.enemy.name = nickname.map_or(species.clone(), Into::into);
                self.enemy.species_name = nickname.map(|_| species);
            }
            EnemyRevision::Owner(text) => self.enemy.owner = filled(text)?.map(str::to_owned),
            EnemyRevision::Hold(text) => {
                let typed = |text: &str| Entry { name: text.into(), ..pokedex.entry(Kind::Held, text) };
                let held = |text| {
                    if pokedex.row(Kind::Held, text).is_some() { pokedex.entry(Kind::Held, text) } else { typed(text) }
                };
                self.enemy.held_item = filled(text)?.map(held);
            }
            EnemyRevision::Reroll(part) => self.reroll(*part)?,
            EnemyRevision::Lock { part, on: true } => _ = self.enemy.recipe.locks.insert(*part),
            EnemyRevision::Lock { part, on: false } => _ = self.enemy.recipe.locks.remove(part),
        }
        Ok(())
    }

    fn species(&self) -> Option<&'a Species> {
        self.pokedex.by_key(&self.enemy.species)
    }

    fn due(&self, level: u32) -> u32 {
        level.saturating_sub(1) * self.settings.boosts_per_level
    }

    fn check_boosts(&self, given: u32, level: u32) -> Result<()> {
        let due = self.due(level);
        if given > due {
            Err(refuse!("boosts-do-not-fit", given = given, level = level, due = due).at("boosts"))
        } else {
            Ok(())
        }
    }

    fn seed_of(&self, part: EnemyPart) -> String {
        nth_seed(&self.enemy.seed, self.enemy.recipe.rerolls.get(&part).copied().unwrap_or(0).into())
    }

    /// Rolls the boosts that are due besides these.
    fn top_up(&mut self, given: PerStat<u32>) {
        let boosts = roll_boosts(
            self.settings,
            self.enemy.base_stats,
            self.enemy.level,
            given,
            &self.seed_of(EnemyPart::Boosts),
        );
        (self.enemy.boosts, self.enemy.stats) = (boosts, stats(self.enemy.start, boosts, self.enemy.points));
    }

    fn change_level(&mut self, level: u32, place: PerStat<u32>) -> Result<()> {
        let (old, max) = (self.enemy.level, self.settings.max_enemy_level);
        if !(1..=max).contains(&level) {
            return Err(refuse!("bad-level", text = level.to_string(), max = max).at("level"));
        }
        let (mut boosts, mut placed) = (self.enemy.boosts, self.enemy.recipe.placed);
        // Going down takes rolled boosts before placed ones.
        while level < old && boosts.total() > self.due(level) {
            let Some(&stat) =
                Stat::ALL.iter().max_by_key(|stat| (boosts[**stat].saturating_sub(placed[**stat]), boosts[**stat]))
            else {
                break;
            };
            boosts[stat] -= 1;
            placed[stat] = placed[stat].min(boosts[stat]);
        }
        if place.total() > 0 {
            self.check_boosts(boosts.total().saturating_add(place.total()), level)?;
        }
        (self.enemy.level, self.enemy.recipe.placed) = (level, PerStat::from_fn(|stat| placed[stat] + place[stat]));
        self.top_up(PerStat::from_fn(|stat| boosts[stat] + place[stat]));
        for (key, _) in
            self.species().into_iter().flat_map(by_level).filter(|(_, taught)| (old + 1..=level).contains(taught))
        {
            let key = self.pokedex.entry(Kind::Move, key).key.to_string();
            if !self.enemy.recipe.on_offer.contains(&key)
                && self.enemy.moves.iter().all(|known| *known.entry.key != key)
            {
                self.enemy.recipe.on_offer.push(key);
            }
        }
        Ok(())
    }

    /// Its ability becomes the one in the same place of the new species' list.
    fn become_one(&mut self, species: &Species) {
        let (pokedex, old) = (self.pokedex, self.enemy.clone());
        let is_own = |key: &str| {
            old.ability.as_ref().is_some_and(|ability| pokedex.entry(Kind::Ability, key).key == ability.key)
        };
        let place = self.species().and_then(|species| species.row.list("abilities").position(is_own));
        let mut abilities = species.row.list("abilities");
        let follows = place
            .filter(|_| !species.row.list("abilities").any(is_own))
            .and_then(|place| species.row.list("abilities").nth(place).or(abilities.next()));
        let new = pokedex.bare(self.settings, species, old.boosts);
        *self.enemy = Enemy {
            name: if old.species_name.is_some() { old.name } else { new.name.clone() },
            species_name: old.species_name.map(|_| new.name.clone()),
            ability: follows.map(|key| pokedex.entry(Kind::Ability, key)).or(old.ability),
            stats: stats(new.start, old.boosts, old.points),
            points: old.points,
            seed: old.seed,
            level: old.level,
            boss: old.boss,
            owner: old.owner,
            held_item: old.held_item,
            moves: old.moves,
            recipe: old.recipe,
            ..new
        };
    }

    fn reroll(&mut self, part: EnemyPart) -> Result<()> {
        let before = self.enemy.clone();
        let species =
            self.species().ok_or_else(|| refuse!("unknown-species", name = before.species_name()).at("species"));
        for _ in 0..REROLL_TRIES {
            *self.enemy.recipe.rerolls.entry(part).or_default() += 1;
            let mut stream = stream(&self.seed_of(part), part.key());
            match part {
                EnemyPart::Boosts => self.top_up(before.recipe.placed),
                EnemyPart::Moves => {
                    self.enemy.moves =
                        self.pokedex.draw_moves(self.settings, species.clone()?, before.level, &[], &mut stream)
                }
                EnemyPart::Ability => {
                    let abilities: Vec<_> = species.clone()?.row.list("abilities").collect();
                    self.enemy.ability = stream.pick(&abilities).map(|key| self.pokedex.entry(Kind::Ability, key));
                }
            }
            if (self.enemy.boosts, &self.enemy.moves, &self.enemy.ability)
                != (before.boosts, &before.moves, &before.ability)
            {
                break;
            }
        }
        Ok(())
    }
}

/// Gives a new roll the locked parts of the previous one.
pub fn carry_locks(mut change: Change, previous: &Enemy) -> Result<()> {
    change.enemy.recipe.locks = previous.recipe.locks.clone();
    for part in &previous.recipe.locks {
        match part {
            EnemyPart::Moves => change.enemy.moves = previous.moves.clone(),
            EnemyPart::Ability => change.enemy.ability = previous.ability.clone(),
            EnemyPart::Boosts => {
                let level = std::mem::replace(&mut change.enemy.level, previous.level);
                (change.enemy.boosts, change.enemy.recipe.placed) = (previous.boosts, previous.recipe.placed);
                change.change_level(level, PerStat::default())?;
                change.enemy.recipe.on_offer.clear();
            }
        }
    }
    Ok(())
}
