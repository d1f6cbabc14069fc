//! The browser's own services.

mod dom;
mod picture;
mod wake_lock;

pub use dom::*;
pub use picture::square_picture;
pub use wake_lock::use_wake_lock;
