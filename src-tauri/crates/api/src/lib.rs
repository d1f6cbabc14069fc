//! What the backend and its clients say to each other. This crate also builds for wasm, so it does no I/O and rolls nothing.

mod ability;
mod action;
mod character;
pub mod commands;
mod deed;
mod dice_odds;
mod enemy;
mod entry;
mod error;
mod fight;
mod file;
mod hand;
pub mod host;
mod keyed;
mod message;
mod monster;
pub mod names;
mod odds;
mod recipe;
mod scene;
pub mod settings;
mod snapshot;
mod state;
pub mod tables;

mod weight;

pub use ability::{Ability, PerAbility};
pub use action::*;
pub use character::*;
pub use deed::*;
pub use dice_odds::dice_odds;
pub use enemy::*;
pub use entry::{Entry, Text};
pub use error::{Error, ErrorClass, Result, Suggestion};
pub use fight::*;
pub use file::{Bytes, File};
pub use hand::*;
pub use keyed::Keyed;
pub use message::{Arg, Message};
pub use monster::*;
pub use odds::*;
pub use recipe::*;
pub use scene::*;
pub use snapshot::*;
pub use state::*;

pub use weight::Weight;
