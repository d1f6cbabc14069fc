//! Controls that know nothing of any one view.

mod buttons;
mod dialog;
mod inputs;
mod layout;
mod tip;

pub use buttons::*;
pub use dialog::*;
pub use inputs::*;
pub use layout::*;
pub use tip::*;
