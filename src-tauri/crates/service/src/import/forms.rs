//! Which stored species an entry may be under another spelling of its form.

use hahmo_api::names::slug;
use hahmo_api::tables::{Kind, Row};
use hahmo_api::{Keyed, Stat};
use hahmo_engine::pokemon::{Pokedex, Species};
use hahmo_formats::import::Entry;

pub struct Forms(Pokedex);

fn has_stats_of(entry: &Entry, species: &Species) -> bool {
    let is_equal = |stat: &str| entry.get(stat).parse::<u32>().is_ok_and(|own| species.row.number(stat) == Some(own));
    Stat::KEYS.iter().copied().all(is_equal)
}

fn has_types_of(entry: &Entry, species: &Species) -> bool {
    slug(entry.get("types")) == species.row.list("types").collect::<Vec<_>>().join("-")
}

impl Forms {
    pub fn new(species: impl Iterator<Item = Row>) -> Self {
        Self(Pokedex::new(species.map(|row| (Kind::Species, row)).collect()))
    }

    /// The forms of each family that the entry's name mentions. An entry with a key is known by that.
    fn relatives(&self, entry: &Entry) -> Vec<&Species> {
        if !entry.get("key").is_empty() {
            return Vec::new();
        }
        let name = slug(entry.get("name"));
        self.0.all().iter().filter(|species| name.contains(species.family())).collect()
    }

    /// The one that a roll would take the name for.
    fn named(&self, entry: &Entry) -> Option<&Species> {
        // A search that fails is slow, and most new species are of no known family.
        if self.relatives(entry).is_empty() { None } else { self.0.find(entry.get("name")).ok() }
    }

    /// The key of the species that its name, stats and types all point to.
    pub fn certain(&self, entry: &Entry) -> Option<&str> {
        let species = self.named(entry)?;
        (has_stats_of(entry, species) && has_types_of(entry, species)).then_some(species.row.key.as_str())
    }

    /// The key of a species that its name or its stats point to.
    pub fn likely(&self, entry: &Entry) -> Option<&str> {
        let named = self.named(entry);
        let alike = named.into_iter().chain(self.relatives(entry)).find(|species| has_stats_of(entry, species));
        alike.or(named).map(|species| species.row.key.as_str())
    }
}
