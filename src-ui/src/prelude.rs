//! What nearly every view uses.

pub use crate::backend::live::{use_profile, use_revision};
pub use crate::backend::{
    act, act_each_time, act_in_turn, act_undoably, call, query, submit, submit_each_time, submit_in_turn,
    submit_undoably, use_reply,
};
pub use crate::basics::*;
pub(crate) use crate::basics::{on, t};
pub use crate::components::*;
pub use crate::history::go;
pub use crate::notices::{announce, toast};
