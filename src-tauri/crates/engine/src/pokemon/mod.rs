//! Rolls Pokémon enemies.

mod guide;
mod lookup;
mod moves;
mod pokedex;
mod revise;
mod roll;
mod spelling;
mod wild;

pub use lookup::pokeapi_name;
pub use pokedex::{Pokedex, Species};
pub use revise::{Change, carry_locks};
pub use roll::{Plan, odds, terrain_levels};
