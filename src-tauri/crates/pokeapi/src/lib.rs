//! The PokeAPI client.

mod client;
mod facts;
mod http;
mod jobs;
mod platform;

pub use client::{Config, PokeApiClient, USUAL_URL};
pub use http::Patience;
#[cfg(target_family = "wasm")]
pub use platform::take_unfinished;
