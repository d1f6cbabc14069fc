//! Rolls Pokémon enemies.

mod lookup;
mod moves;
mod pokedex;
mod roll;
mod wild;

pub use lookup::pokeapi_name;
pub use pokedex::{Pokedex, Species, title_case};
pub use roll::{Plan, odds, terrain_levels};
