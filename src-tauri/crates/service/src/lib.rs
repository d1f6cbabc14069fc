//! One handler for each command. No handler knows which host called it.

mod alter;
mod characters;
mod compiled;
mod data;
mod database;
mod desks;
mod export;
mod fight;
mod import;
mod library;
mod monsters;
mod network;
mod packs;
mod parcels;
mod pokeapi;
mod pokemon;
mod profiles;
mod scenes;
mod service;
mod steps;
mod support;
mod tables;
mod trials;

pub use alter::ItemEdit;
pub use characters::CharacterBatch;
pub use data::{BackupWatch, USUAL_PAUSE};
pub use export::Order;
pub use hahmo_formats::import::field_for;
pub use hahmo_formats::sheets::{Exporter, scene_text, shows_portrait};
pub use network::{Network, StoreSpecies};
pub use pokemon::EnemyBatch;
pub use scenes::table_roll_of;
pub use service::{BUNDLED, Service};
pub use support::{lock, seeds};
