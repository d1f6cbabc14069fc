use gloo_events::EventListener;
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Document, HtmlElement, MediaQueryList, Window};
use yew::prelude::*;

/// The same as in the style sheets.
const PHONE: &str = "(max-width: 759px), (max-height: 499px)";

pub fn window() -> Window {
    web_sys::window().expect("the frontend runs in a window")
}

pub fn document() -> Document {
    window().document().expect("the window has a document")
}

/// Sites under other paths of the host share its storage, and have other data.
fn own_key(key: &str) -> String {
    let path = window().location().pathname().unwrap_or_default();
    format!("{}{key}", path.trim_start_matches('/').trim_end_matches("index.html"))
}

pub fn recall(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(&own_key(key)).ok()?
}

pub fn remember(key: &str, value: Option<&str>) {
    let key = &own_key(key);
    if let Ok(Some(storage)) = window().local_storage() {
        let _ = value.map_or_else(|| storage.remove_item(key), |value| storage.set_item(key, value));
    }
}

pub fn focus(selector: &str) {
    let found = document().query_selector(selector).ok().flatten();
    let _ = found.and_then(|element| element.dyn_into::<HtmlElement>().ok()).map(|element| element.focus());
}

/// Scrolls no further than it takes to see it.
pub fn reveal(selector: &str) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    if let Ok(Some(element)) = document().query_selector(selector) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

pub fn is_android() -> bool {
    window().navigator().user_agent().is_ok_and(|agent| agent.contains("Android"))
}

pub fn is_phone() -> bool {
    window().match_media(PHONE).ok().flatten().is_some_and(|query| query.matches())
}

#[hook]
pub fn use_media(query: &'static str) -> bool {
    let (list, redraw) = (use_memo((), |()| window().match_media(query).ok().flatten()), use_force_update());
    use_effect_with(list.clone(), move |list| {
        let listener = (**list).as_ref().map(|list| EventListener::new(list, "change", move |_| redraw.force_update()));
        || drop(listener)
    });
    list.iter().any(MediaQueryList::matches)
}

#[hook]
pub fn use_phone() -> bool {
    use_media(PHONE)
}

pub fn random_seed() -> String {
    format!("{:010x}", (js_sys::Math::random() * (1_u64 << 40) as f64) as u64)
}

/// Awaits `object.method(argument)`, for the interfaces that a page served over plain HTTP lacks.
pub async fn call_method(object: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    let method: Function = Reflect::get(object, &method.into())?.dyn_into()?;
    JsFuture::from(method.call1(object, argument)?.dyn_into::<Promise>()?).await
}

pub fn navigator_part(name: &str) -> JsValue {
    Reflect::get(&window().navigator(), &name.into()).unwrap_or_default()
}
