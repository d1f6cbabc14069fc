//! A character's sheet, wherever it is shown.

mod actions;
mod add;
mod card;
mod editable;
mod hand;
mod header;
mod house;
mod lists;
mod numbers;
mod page;
mod person;
mod spells;
mod swap;
mod type_over;

pub use card::{CompactSheet, SheetCard};
pub use editable::EditableSheet;
pub use page::{MAX_LEVEL, Mode};
