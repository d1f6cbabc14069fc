//! What the editor's parts share.

use hahmo_api::tables::Kind;

use crate::prelude::*;

/// Changes a list by the text that was entered.
pub type ListEdit<T> = Box<dyn Fn(&mut Vec<T>, String)>;

/// Whose drafts a row's cells are. A new row has no key.
pub fn owner(kind: Kind, key: Option<&str>) -> String {
    format!("{}/{}", kind.key(), key.unwrap_or_default())
}

/// Runs an edit, says what it did, and offers to take it back.
pub fn edit(request: EditRows, then: impl FnOnce(Edited) + 'static) {
    act_undoably(request, |edited| {
        let said = say(&edited.summary);
        then(edited);
        said
    });
}
