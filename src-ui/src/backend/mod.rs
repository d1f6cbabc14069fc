//! Typed calls to the backend.

pub mod live;
mod reply;
mod transport;
mod writes;

pub use reply::use_reply;
pub use transport::{adopt_token, call, in_window};
pub use writes::*;
