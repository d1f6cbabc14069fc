//! The user's data as a whole: backups, checks, and what has changed.

mod backups;
mod changes;
mod check;
mod watch;

pub use watch::{BackupWatch, USUAL_PAUSE};
