//! A row as a sheet shows it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::PickId;

/// Rule text, shared between the compiled rules and every sheet that shows it.
pub type Text = Arc<str>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Entry {
    pub key: Text,
    pub name: Text,
    pub description: Text,
    /// The decision that drew it, on sheets that can be revised.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pick: Option<PickId>,
}

impl Entry {
    /// An entry that no decision drew.
    pub fn new(key: impl Into<Text>, name: impl Into<Text>, description: impl Into<Text>) -> Self {
        Self { key: key.into(), name: name.into(), description: description.into(), pick: None }
    }
}
