use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::dom::{call_method, document, navigator_part};

/// Releases the lock when it is dropped.
struct Sentinel(JsValue);

impl Drop for Sentinel {
    fn drop(&mut self) {
        let sentinel = self.0.clone();
        spawn_local(async move { _ = call_method(&sentinel, "release", &JsValue::UNDEFINED).await });
    }
}

/// Keeps the screen awake while the component is shown, where the browser allows that.
#[hook]
pub fn use_wake_lock() {
    use_effect_with((), |()| {
        let held = Rc::new(RefCell::new(None));
        let request = move || {
            let held = held.clone();
            spawn_local(async move {
                let sentinel = call_method(&navigator_part("wakeLock"), "request", &"screen".into()).await;
                held.replace(sentinel.ok().map(Sentinel));
            });
        };
        request();
        // The browser lets go of the lock whenever the page is hidden.
        let listener = EventListener::new(&document(), "visibilitychange", move |_| request());
        || drop(listener)
    });
}
