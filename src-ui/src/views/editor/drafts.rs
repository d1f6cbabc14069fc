//! Edits that are not saved yet. They outlive the form and the app, so leaving never drops them.

use std::collections::BTreeMap;

use hahmo_api::tables::{Cells, Kind};

use crate::prelude::*;

/// The cells that were changed, by table and key. Saving sends only these, so it never undoes what another screen
/// has done to the row's other fields.
#[derive(Default, Clone, PartialEq, Serialize, Deserialize, Store)]
#[store(storage = "local")]
pub struct Drafts(BTreeMap<String, Cells>);

fn id(kind: Kind, key: Option<&str>) -> String {
    format!("{}/{}", kind.key(), key.unwrap_or_default())
}

impl Drafts {
    pub fn of(&self, kind: Kind, key: Option<&str>) -> Option<&Cells> {
        self.0.get(&id(kind, key))
    }

    /// Without a text, the cell is as it is stored.
    pub fn enter(&mut self, kind: Kind, key: Option<&str>, field: &str, text: Option<String>) {
        let cells = self.0.entry(id(kind, key)).or_default();
        cells.remove(field);
        cells.extend(text.map(|text| (field.to_owned(), text)));
        self.0.retain(|_, cells| !cells.is_empty());
    }

    pub fn discard(&mut self, kind: Kind, key: Option<&str>) {
        self.0.remove(&id(kind, key));
    }
}
