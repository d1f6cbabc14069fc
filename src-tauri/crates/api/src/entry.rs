//! A row as a sheet shows it.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Deserializer, Serialize};
use specta::Type;

use crate::{PickId, Text};

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Entry {
    #[serde(flatten)]
    pub wording: Arc<Wording>,
    /// The decision that drew it, on sheets that can be revised.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pick: Option<PickId>,
}

/// A row's texts. Every sheet that has the row shares them, unless its description has a formula.
#[derive(Debug, Serialize, Type)]
#[repr(C)]
pub struct Wording {
    /// For the JSON writer, which meets the same rows again and again. First, to share a cache line with the `Arc`'s count.
    #[serde(skip)]
    pub written: OnceLock<Box<[u8]>>,
    pub key: Text,
    pub name: Text,
    pub description: Text,
}

impl Wording {
    pub fn new(key: impl Into<Text>, name: impl Into<Text>, description: impl Into<Text>) -> Self {
        Self { written: OnceLock::new(), key: key.into(), name: name.into(), description: description.into() }
    }
}

impl PartialEq for Wording {
    fn eq(&self, other: &Self) -> bool {
        (&self.key, &self.name, &self.description) == (&other.key, &other.name, &other.description)
    }
}

impl Entry {
    /// An entry that no decision drew.
    pub fn new(key: impl Into<Text>, name: impl Into<Text>, description: impl Into<Text>) -> Self {
        Self { wording: Wording::new(key, name, description).into(), pick: None }
    }

    pub fn reworded(self, change: impl FnOnce(&mut Wording)) -> Self {
        let mut wording = Wording::new(self.key.clone(), self.name.clone(), self.description.clone());
        change(&mut wording);
        Self { wording: wording.into(), ..self }
    }
}

impl Deref for Entry {
    type Target = Wording;

    fn deref(&self) -> &Wording {
        &self.wording
    }
}

/// Derived, this would buffer the fields once more for each level of flattening.
impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Entry", expecting = "struct Entry")]
        struct Fields {
            key: Text,
            name: Text,
            description: Text,
            pick: Option<PickId>,
        }
        let Fields { key, name, description, pick } = Fields::deserialize(deserializer)?;
        Ok(Self { pick, ..Self::new(key, name, description) })
    }
}
