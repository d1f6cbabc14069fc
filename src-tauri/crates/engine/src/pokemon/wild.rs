//! Which species a random enemy may be.

use hahmo_api::commands::RollPokemon;
use hahmo_api::names::slug;
use hahmo_api::tables::{Kind, Origin, Row};
use hahmo_api::{Message, Result, Weight, msg, refuse};
use rustc_hash::FxHashMap;

use super::moves::list;
use super::{Pokedex, Species};

pub struct Candidate<'a> {
    pub species: &'a Species,
    pub weight: u32,
    pub min_level: u32,
}

type Test<'a> = Box<dyn Fn(&Candidate) -> bool + 'a>;

impl Pokedex {
    pub(super) fn candidates(
        &self,
        request: &RollPokemon,
        terrain: Option<&Row>,
        top_level: u32,
    ) -> Result<Vec<Candidate<'_>>> {
        // What the user lists is never filtered by stage or rarity.
        let listed_by_user = terrain.is_some_and(|terrain| terrain.origin == Origin::Own);
        let weights = terrain.map(|terrain| self.weights_in(terrain));
        let everyone = self.species.iter().map(|species| Candidate {
            species,
            weight: weights
                .as_ref()
                .map_or(species.row.weight.0, |weights| weights.get(species.row.key.as_str()).copied().unwrap_or(0)),
            min_level: species.row.number("min_level").filter(|_| !listed_by_user).unwrap_or(1),
        });

        let mut conditions: Vec<(&str, Message, Test)> =
            vec![("level", msg!("loosen-level"), Box::new(|it| it.min_level <= top_level))];
        if let Some(wanted) = request.of_type.as_deref().map(|text| self.require(Kind::Type, text)).transpose()? {
            conditions.push((
                "type",
                msg!("loosen-type"),
                Box::new(|it| it.species.row.list("types").any(|key| slug(key) == wanted.key)),
            ));
        }
        if let Some(wanted) = request.generation {
            conditions.push((
                "generation",
                msg!("loosen-generation"),
                Box::new(move |it| it.species.row.number("generation") == Some(wanted)),
            ));
        }
        if terrain.is_some() {
            conditions.push(("terrain", msg!("loosen-terrain"), Box::new(|it| it.weight > 0)));
        }
        for (allowed, tag, field, advice) in [
            (request.legendary, "legendary", "legendary", msg!("loosen-legendary")),
            (request.battle_forms, "battle-only", "battle_forms", msg!("loosen-battle-forms")),
        ] {
            if !allowed && !listed_by_user {
                conditions.push((field, advice, Box::new(move |it| !it.species.has_tag(tag))));
            }
        }

        let eligible: Vec<_> = everyone
            .filter(|it| listed_by_user || (it.species.row.weight.0 > 0 && !it.species.has_tag("cosmetic")))
            .collect();
        let passes = |it: &Candidate, except: usize| {
            conditions.iter().enumerate().all(|(index, (.., test))| index == except || test(it))
        };
        if eligible.iter().any(|it| passes(it, usize::MAX)) {
            return Ok(eligible.into_iter().filter(|it| passes(it, usize::MAX)).collect());
        }
        Err(match (0..conditions.len()).find(|index| eligible.iter().any(|it| passes(it, *index))) {
            Some(index) => refuse!("no-species-match", advice = conditions[index].1.clone()).at(conditions[index].0),
            None => refuse!("no-species-match", advice = msg!("loosen-several")).at("terrain"),
        })
    }

    /// Reads `zubat:5 geodude`, or with commas `Zubat: 5, Alolan Geodude`.
    fn weights_in<'a>(&'a self, terrain: &Row) -> FxHashMap<&'a str, u32> {
        let by_key: FxHashMap<_, _> = self.species.iter().map(|it| (it.row.key.as_str(), it)).collect();
        let listed = |item: &str| {
            let (name, weight) = item
                .rsplit_once(':')
                .and_then(|(name, weight)| Some((name, Weight::parse(weight)?)))
                .unwrap_or((item, Weight::ONE));
            let species = by_key.get(name).copied().or_else(|| self.find(name).ok())?;
            Some((species.row.key.as_str(), weight.0))
        };
        list(terrain.text("species")).filter_map(listed).collect()
    }

    /// The names in a terrain's list that are no species.
    pub fn strangers_in(&self, terrain: &Row) -> Vec<String> {
        let name = |item: &str| {
            item.rsplit_once(':')
                .filter(|(_, weight)| Weight::parse(weight).is_some())
                .map_or(item, |(name, _)| name)
                .to_owned()
        };
        list(terrain.text("species")).map(name).filter(|name| self.find(name).is_err()).take(20).collect()
    }
}
