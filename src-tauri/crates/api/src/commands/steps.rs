//! Undo and redo of a named step, for any screen.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::Message;
use crate::keyed::keyed_enum;

keyed_enum!(
    /// Each has its own revision and its own undo stack.
    Scope { Rules = "rules", Settings = "settings", Library = "library", Fight = "fight", History = "history" }
);

#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct NextSteps {
    pub scope: Scope,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Steps {
    pub undo: Option<Step>,
    pub redo: Option<Step>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Step {
    pub id: u32,
    pub label: Message,
}

/// It is refused if a later step has touched the same thing. The reply says what was done.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum TakeStep {
    Undo(u32),
    Redo(u32),
    /// The step that the write of this id made.
    UndoWrite(String),
}
