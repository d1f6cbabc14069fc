//! Rolls on free tables: one result, or a whole scene from a layout.

mod layout;
mod reference;
mod roller;
mod tables;

pub use reference::Sort;
pub use roller::{Drawn, Roller, Setting, World, number_text};
pub use tables::Tables;
