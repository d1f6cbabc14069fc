//! What the backend and its clients say to each other. This crate also builds for wasm, so it does no I/O and rolls nothing.

mod ability;
mod action;
mod character;
pub mod commands;
mod enemy;
mod entry;
mod error;
mod fight;
mod file;
pub mod host;
mod keyed;
mod message;
pub mod names;
mod odds;
mod recipe;
pub mod settings;
pub mod tables;

mod weight;

pub use ability::{Ability, PerAbility};
pub use action::*;
pub use character::*;
pub use enemy::*;
pub use entry::{Entry, Text};
pub use error::{Error, ErrorClass, Result, Suggestion};
pub use fight::*;
pub use file::{Bytes, File};
pub use keyed::Keyed;
pub use message::{Arg, Message};
pub use odds::*;
pub use recipe::*;

pub use weight::Weight;
