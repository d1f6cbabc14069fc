//! The classes on whose lists a spell says that it is.

use serde_json::Value;

use super::values::each;

pub const CLASS_LISTS: [&str; 2] = ["fromClassList", "fromClassListVariant"];

pub fn classes(spell: &Value) -> Vec<&Value> {
    CLASS_LISTS.into_iter().flat_map(|list| each(&spell["classes"][list])).collect()
}
