//! Typed text that is not stored yet. It outlives its form and the app, so neither leaving nor a reload drops it.

use std::collections::BTreeMap;

use hahmo_api::tables::Cells;

use crate::basics::*;
use crate::browser::{recall, remember};

/// Users have drafts under this key.
const TEXTS_KEY: &str = "hahmo_ui::views::editor::drafts::Drafts";
const BASES_KEY: &str = "draft-bases";

/// By owner, such as `race/elf` or `saved/3`, and then by field.
type ByOwner = BTreeMap<String, Cells>;

#[derive(Clone, PartialEq, Store)]
pub struct Drafts {
    texts: ByOwner,
    /// What each field had when the user began to change it.
    bases: ByOwner,
}

/// As the browser has them now.
impl Default for Drafts {
    fn default() -> Self {
        let load = |key| recall(key).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default();
        Self { texts: load(TEXTS_KEY), bases: load(BASES_KEY) }
    }
}

impl Drafts {
    pub fn texts(&self, owner: &str) -> Cells {
        self.texts.get(owner).cloned().unwrap_or_default()
    }

    pub fn bases(&self, owner: &str) -> Cells {
        self.bases.get(owner).cloned().unwrap_or_default()
    }

    pub fn text(&self, owner: &str, field: &str) -> Option<&String> {
        self.texts.get(owner)?.get(field)
    }

    pub fn base(&self, owner: &str, field: &str) -> Option<&String> {
        self.bases.get(owner)?.get(field)
    }

    /// The owner's fields that differ from their bases.
    pub fn unstored(&self, owner: &str) -> Vec<String> {
        let texts = self.texts(owner).into_iter();
        texts.filter(|(field, text)| self.base(owner, field) != Some(text)).map(|(field, _)| field).collect()
    }
}

/// Changes one owner's texts and bases. Other tabs write to the same storage, so the other owners are read anew.
fn edit(owner: &str, edit: impl FnOnce(&mut Cells, &mut Cells)) {
    let known = current::<Drafts>();
    let (mut texts, mut bases) = (known.texts(owner), known.bases(owner));
    edit(&mut texts, &mut bases);
    bases.retain(|field, _| texts.contains_key(field));
    let put = |all: &mut ByOwner, cells: &Cells| match cells.is_empty() {
        true => all.remove(owner),
        false => all.insert(owner.to_owned(), cells.clone()),
    };
    let mut stored = Drafts::default();
    for (key, all, cells) in [(TEXTS_KEY, &mut stored.texts, &texts), (BASES_KEY, &mut stored.bases, &bases)] {
        put(all, cells);
        remember(key, serde_json::to_string(all).ok().as_deref());
    }
    change(|drafts: &mut Drafts| {
        put(&mut drafts.texts, &texts);
        put(&mut drafts.bases, &bases);
    });
}

/// `stored` is what the backend has for the field, as far as this screen knows.
pub fn enter(owner: &str, field: &str, stored: &str, text: String) {
    edit(owner, |texts, bases| {
        let base = bases.entry(field.to_owned()).or_insert_with(|| stored.to_owned());
        if text == stored && base == stored {
            texts.remove(field)
        } else {
            texts.insert(field.to_owned(), text)
        };
    });
}

/// From now on the draft is a change to this text.
pub fn rebase(owner: &str, field: &str, base: &str) {
    edit(owner, |_, bases| _ = bases.insert(field.to_owned(), base.to_owned()));
}

pub fn discard_field(owner: &str, field: &str) {
    edit(owner, |texts, _| _ = texts.remove(field));
}

pub fn discard(owner: &str) {
    edit(owner, |texts, _| texts.clear());
}
