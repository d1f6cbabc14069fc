//! One handler for each command. No handler knows which host called it.

mod characters;
mod compiled;
mod data;
mod database;
mod export;
mod fight;
mod library;
mod network;
mod packs;
mod parcels;
mod pokemon;
mod profiles;
mod service;
mod steps;
mod support;
mod tables;

pub use characters::CharacterBatch;
pub use data::{BackupWatch, USUAL_PAUSE};
pub use export::Order;
pub use hahmo_formats::sheets::{Exporter, shows_portrait};
pub use hahmo_formats::tables::field_for;
pub use network::{Network, StoreSpecies};
pub use pokemon::EnemyBatch;
pub use service::{BUNDLED, Service};
pub use support::lock;
