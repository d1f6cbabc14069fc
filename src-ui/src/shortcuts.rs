//! A control names its own key in `aria-keyshortcuts`. Pressing the key works the first such control that is shown.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use crate::browser::{document, window};

pub const ROLL: &str = "G";
pub const SAVE: &str = "Control+S";
pub const UNDO: &str = "Control+Z";
pub const REDO: &str = "Control+Shift+Z";
pub const SEARCH: &str = "/";
pub const NEXT_TURN: &str = "N";

pub fn start() {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "keydown", options, |event| {
        let Some(control) = event.dyn_ref().and_then(keys).and_then(|keys| control_for(&keys)) else { return };
        event.prevent_default();
        // Leaving a field hands its text over, which must come before the click.
        let _ = control.focus();
        Timeout::new(0, move || control.click()).forget();
    })
    .forget();
}

fn keys(event: &KeyboardEvent) -> Option<String> {
    let key = event.key().to_uppercase();
    if event.alt_key() || !(key == "/" || matches!(key.as_bytes(), [letter] if letter.is_ascii_alphanumeric())) {
        return None;
    }
    let keys = match (event.ctrl_key() || event.meta_key(), event.shift_key(), key.as_str()) {
        (true, _, "Y") => REDO.to_owned(),
        (true, true, _) => format!("Control+Shift+{key}"),
        (true, false, _) => format!("Control+{key}"),
        (false, ..) => key,
    };
    let typing = event.target()?.dyn_ref::<Element>().is_some_and(|target| {
        let is = |selector| target.matches(selector).unwrap_or(false);
        // An empty field has nothing of its own to undo.
        let is_empty = target.dyn_ref::<web_sys::HtmlInputElement>().is_some_and(|input| input.value().is_empty());
        is("textarea, select, input:not([type=range], [type=checkbox], [type=radio])") && !(keys == UNDO && is_empty)
    });
    (!typing || keys == SAVE).then_some(keys)
}

fn control_for(keys: &str) -> Option<HtmlElement> {
    let within = if document().query_selector("dialog[open]").ok()?.is_some() { "dialog[open] " } else { "" };
    let found = document().query_selector_all(&format!("{within}[aria-keyshortcuts='{keys}']")).ok()?;
    let controls = (0..found.length()).filter_map(|index| found.get(index)?.dyn_into::<HtmlElement>().ok());
    controls.into_iter().find(|control| control.offset_width() > 0)
}
