//! Controls that know nothing of any one view.

mod buttons;
mod dialog;
mod inputs;
mod layout;
mod notices;
mod pin;
mod steps;
mod stored_text;
mod tip;

pub use buttons::*;
pub use dialog::*;
pub use inputs::*;
pub use layout::*;
pub use notices::*;
pub use pin::*;
pub use steps::*;
pub use stored_text::*;
pub use tip::*;
