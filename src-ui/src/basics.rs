//! What nearly every file uses, and that uses none of them.

pub use std::rc::Rc;

pub use hahmo_api::commands::*;
pub use hahmo_api::{Error, Keyed, Message, Suggestion, msg};
pub use hahmo_i18n::signed;
pub use serde::{Deserialize, Serialize};
pub use wasm_bindgen_futures::spawn_local;
pub use yew::prelude::*;
pub use yewdux::prelude::{Dispatch, Store, use_selector, use_store_value};

pub use crate::route::{Route, Site};
pub(crate) use crate::words::t;
pub use crate::words::{locale, named, say, sentence};

/// A callback with its own clones of the listed values: `on!([count] |_| count.set(0))`.
macro_rules! on {
    ([$($captured:ident),*] |$input:pat_param| $body:expr) => {{
        $(let $captured = $captured.clone();)*
        Callback::from(move |$input| $body)
    }};
    ([$($captured:ident),*] |$input:ident: $type:ty| $body:expr) => {{
        $(let $captured = $captured.clone();)*
        Callback::from(move |$input: $type| $body)
    }};
}
pub(crate) use on;

pub fn current<S: Store>() -> Rc<S> {
    Dispatch::<S>::global().get()
}

pub fn change<S: Store + Clone>(edit: impl FnOnce(&mut S)) {
    Dispatch::<S>::global().reduce_mut(edit);
}
