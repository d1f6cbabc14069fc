//! What the window and the command line share: the environment, the network, timed backups, and saving a file.

mod config;
mod keeper;
mod replacement;
mod signals;

pub use config::Config;
pub use hahmo_pokeapi::Patience;
pub use hahmo_service::USUAL_PAUSE;
pub use hahmo_store::create_private;
pub use keeper::{Keeper, back_up_at_end};
pub use replacement::Replacement;
pub use signals::wait_for_stop_signal;
