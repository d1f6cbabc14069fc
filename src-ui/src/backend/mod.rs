//! Typed calls to the backend.

pub mod live;
mod reply;
mod transport;
pub mod web_host;
mod worker;
mod writes;

pub use reply::use_reply;
pub use transport::{adopt_token, call, in_web_app, in_window, players_token};
pub use writes::*;
