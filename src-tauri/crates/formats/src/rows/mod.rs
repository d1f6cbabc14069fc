//! The rows of the rule tables as cells of text: in a form, in an import and in an export.

pub mod cells;
mod export;
pub(crate) mod notation;
pub(crate) mod requirement;
pub(crate) mod rule_columns;

pub use export::export;
