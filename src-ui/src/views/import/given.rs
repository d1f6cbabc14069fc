//! What the user has given to import, and the choices of how it is read.

use hahmo_api::tables::Kind;

use crate::prelude::*;

/// What the user has given. It outlives a visit to another view.
#[derive(Clone, Default, PartialEq, Store)]
pub struct Given {
    pub pasted: String,
    pub files: Rc<Vec<ImportFile>>,
    pub choices: Vec<ImportChoice>,
    pub name: String,
    pub rulebook: String,
    /// The entry whose effect is shown, if not the first.
    pub weighed: Option<(Kind, String)>,
}

pub fn choose(part: u32, reading: Reading) {
    change(|given: &mut Given| {
        // Its header and its columns were those of another reading.
        if matches!(reading, Reading::Kind(_) | Reading::Layout(_)) {
            let is_stale = |it: &ImportChoice| {
                it.part == Some(part) && matches!(it.reading, Reading::Header(_) | Reading::Column { .. })
            };
            given.choices.retain(|it| !is_stale(it));
        }
        given.choices.push(ImportChoice { part: Some(part), reading });
    });
}
