//! What a Pokémon can learn, hold and become.

use hahmo_api::commands::{EnemyGuide, Evolution, Lesson};
use hahmo_api::settings::Settings;
use hahmo_api::tables::{Kind, Row};
use hahmo_api::{Enemy, PerStat};

use super::Pokedex;
use super::moves::{by_level, list};
use super::roll::start;

/// `charmeleon:16` or `hitmonlee:20 with Attack above Defense`: the species, the level and what else it takes.
fn evolutions(species: &Row) -> impl Iterator<Item = (&str, Option<u32>, &str)> {
    species.text("evolves_to").split([',', '\n']).filter(|item| !item.trim().is_empty()).map(|item| {
        let (name, terms) = item.split_once(':').unwrap_or((item, ""));
        let (first, rest) = terms.trim().split_once(' ').unwrap_or((terms.trim(), ""));
        let level = first.parse().ok();
        (name.trim(), level, if level.is_some() { rest } else { terms.trim() })
    })
}

impl Pokedex {
    /// The share code is for the caller to fill in.
    pub fn guide(&self, settings: &Settings, enemy: &Enemy) -> EnemyGuide {
        let species = self.by_key(&enemy.species);
        let taught = species.into_iter().flat_map(by_level).map(|(key, level)| (key, Some(level), true));
        let learnable =
            species.into_iter().flat_map(|it| list(it.row.text("other_moves"))).map(|key| (key, None, true));
        let mut others: Vec<_> = self.rows(Kind::Move).map(|row| (row.key.as_str(), None, false)).collect();
        others.sort_unstable();
        let mut seen = rustc_hash::FxHashSet::default();
        let lessons = taught.chain(learnable).chain(others).map(|(key, level, learnable)| Lesson {
            known: self.describe_move(key),
            level,
            learnable,
        });
        let evolution = |(name, level, needs): (&str, Option<u32>, &str)| {
            let next = self.find(name).ok()?;
            let gains = PerStat::from_fn(|stat| start(settings, next)[stat] as i32 - enemy.start[stat] as i32);
            Some(Evolution {
                key: next.row.key.clone(),
                name: next.row.name.clone(),
                level,
                needs: needs.to_owned(),
                gains,
            })
        };
        EnemyGuide {
            share_code: String::new(),
            boosts_per_level: settings.boosts_per_level,
            most_moves: settings.moves,
            max_level: settings.max_enemy_level,
            moves: lessons.filter(|lesson| seen.insert(lesson.known.entry.key.clone())).collect(),
            abilities: species
                .into_iter()
                .flat_map(|it| it.row.list("abilities"))
                .map(|key| self.entry(Kind::Ability, key))
                .collect(),
            held_items: self.choices(Kind::Held).iter().map(|it| self.entry(Kind::Held, &it.key)).collect(),
            evolutions: species.into_iter().flat_map(|it| evolutions(&it.row)).filter_map(evolution).collect(),
        }
    }

    /// The names among a species' evolutions that are no species.
    pub fn unknown_evolutions(&self, species: &Row) -> Vec<String> {
        evolutions(species)
            .map(|(name, ..)| name.to_owned())
            .filter(|name| self.by_key(name).is_none() && self.find(name).is_err())
            .collect()
    }
}
