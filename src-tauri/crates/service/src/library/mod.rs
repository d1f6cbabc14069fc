//! Kept creatures, groups and scenes. Each is a whole snapshot, which no later change of rules touches until it is edited.

mod cards;
mod edit;
mod items;
mod party;

pub(crate) use cards::vitals_of;
pub(crate) use edit::keep_wounded;
pub(crate) use items::*;
pub(crate) use party::{checked, standing_party, visit_party};
