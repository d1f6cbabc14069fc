//! What a host's PokeAPI client does for the service. Nothing about rules or the database belongs here.

use hahmo_api::commands::{Job, PokeApiStatus, Sprite};
use hahmo_api::tables::Row;
use hahmo_api::{Error, Result};

/// Stores the species that a job has fetched, and says how many were added and changed.
pub type StoreSpecies = Box<dyn FnOnce(Vec<Row>) -> Result<(u32, u32)> + Send>;

pub trait Network: Send + Sync {
    /// A species that the Pokédex lacks. `unknown` is the answer if PokeAPI lacks it too, or may not be asked.
    /// Without `before_asking`, only the cache is.
    fn stranger(&self, typed: &str, before_asking: Option<&dyn Fn(&Error)>, unknown: Error) -> Result<Row>;

    /// Never waits: what is not cached is fetched in the background.
    fn sprite(&self, species: &str, may_fetch: bool) -> Sprite;

    /// The jobs run in the background, one at a time.
    fn download_sprites(&self, keys: Vec<String>) -> Result<()>;
    fn update_pokedex(&self, known: usize, store: StoreSpecies) -> Result<()>;
    fn job(&self) -> Option<Job>;
    fn cancel(&self);

    /// `species` is how many the Pokédex has.
    fn status(&self, species: u32) -> Result<PokeApiStatus>;
    fn clear_cache(&self) -> Result<()>;
}
