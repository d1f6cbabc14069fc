//! What can be done to a saved item, on its card and on its page.

use crate::prelude::*;

/// Whose drafts its typed texts are.
pub fn owner(card: &SavedCard) -> String {
    format!("saved/{}/{}", card.id, card.saved_at)
}

pub fn remove(card: &SavedCard, then: fn()) -> Html {
    let (id, name) = (card.id, card.name.clone());
    let label = t!("ui-remove-name", name = &name);
    let on = move |()| {
        let removed = t!("edit-removed", rows = &name);
        act_undoably(EditLibrary::Remove { id }, move |_| {
            then();
            removed
        });
    };
    html! { <IconButton icon="trash-2" {label} {on} /> }
}

pub fn duplicate(card: &SavedCard) -> Html {
    let (id, name) = (card.id, card.name.clone());
    let label = t!("ui-duplicate-name", name = &name);
    let on = move |()| {
        let duplicated = t!("edit-duplicated", name = &name);
        act_undoably(EditLibrary::Duplicate { id }, |_| duplicated);
    };
    html! { <IconButton icon="copy-plus" {label} {on} /> }
}
