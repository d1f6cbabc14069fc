//! The PokeAPI client of the native hosts.

mod client;
mod facts;
mod http;
mod jobs;

pub use client::{Config, PokeApiClient};
pub use http::Patience;
