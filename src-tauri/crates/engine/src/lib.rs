//! Rules, settings and a seed go in; a creature or a scene comes out. Nothing here does I/O or names a class, race, species or monster.

pub mod character;
pub mod fight;
mod formula;
pub mod free_table;
pub mod monster;
pub mod pokemon;
pub mod portrait;
mod random;
pub mod rulebooks;
mod rules;
pub mod scene;
pub mod state;
mod turned_off;

/// Goes up whenever the same recipe and rules would give another character. Share codes carry it.
pub const GENERATOR_VERSION: u32 = 2;

pub use formula::check_dice;
pub use random::{hash, nth_seed, seed_text};
pub use rules::Rules;
