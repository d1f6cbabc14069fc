//! Monsters' stat blocks, and encounters made of them.

mod bestiary;
mod block;
mod encounter;
mod fit;
mod spells;
mod texts;

pub use bestiary::{Beast, Bestiary, KINDS};
pub use encounter::{Brief, Fixed, Group};
pub use fit::average_hit_points;
