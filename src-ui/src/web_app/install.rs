//! The browser's offer to put Hahmo on the home screen.

use gloo_events::EventListener;
use js_sys::Reflect;
use wasm_bindgen::JsValue;

use crate::browser::{call_method, window};
use crate::prelude::*;

#[derive(Default, Clone, PartialEq, Store)]
struct Offer(Option<JsValue>);

/// `install.js` keeps the offer, which may come before the frontend has started.
pub fn listen() {
    let look = || {
        let offer = Reflect::get(&window(), &"installOffer".into()).ok().filter(JsValue::is_object);
        change(|known: &mut Offer| known.0 = offer);
    };
    look();
    EventListener::new(&window(), "beforeinstallprompt", move |_| look()).forget();
    EventListener::new(&window(), "appinstalled", |_| change(|known: &mut Offer| known.0 = None)).forget();
}

#[component]
pub fn InstallButton() -> Html {
    let Some(offer) = use_store_value::<Offer>().0.clone() else { return Html::default() };
    let on = move |()| {
        let offer = offer.clone();
        // An offer can be shown once.
        change(|known: &mut Offer| known.0 = None);
        spawn_local(async move { _ = call_method(&offer, "prompt", &JsValue::UNDEFINED).await });
    };
    html! { <Button id="install" icon="smartphone" label={t!("ui-install")} {on} /> }
}
