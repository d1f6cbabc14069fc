//! A new version is fetched whole by the service worker, and runs only once the user has said so.

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{EventTarget, RequestInit, Response};

use crate::backend::web_host;
use crate::browser::{call_method, document, navigator_part, window};
use crate::prelude::*;

#[derive(Default, Clone, PartialEq, Store)]
struct Update {
    is_ready: bool,
    is_put_off: bool,
}

/// The service worker answers. It says whether a newer version is ready, and takes it when posted to.
async fn ask(method: &str) -> Result<bool, JsValue> {
    let request = RequestInit::new();
    request.set_method(method);
    let response: Response = JsFuture::from(window().fetch_with_str_and_init("update", &request)).await?.dyn_into()?;
    Ok(JsFuture::from(response.text()?).await? == "true")
}

async fn look() {
    let is_ready = ask("GET").await.unwrap_or(false);
    change(|update: &mut Update| update.is_ready = is_ready);
}

async fn fetch_any() -> Result<JsValue, JsValue> {
    let registration = call_method(&navigator_part("serviceWorker"), "getRegistration", &JsValue::UNDEFINED).await?;
    call_method(&registration, "update", &JsValue::UNDEFINED).await
}

/// The browser looks for a new version as the page loads. An installed app is seldom loaded, only shown again.
pub fn watch() {
    spawn_local(look());
    let workers: EventTarget = navigator_part("serviceWorker").unchecked_into();
    EventListener::new(&workers, "controllerchange", |_| spawn_local(look())).forget();
    let on_return = EventListener::new(&document(), "visibilitychange", |_| {
        if !document().hidden() {
            spawn_local(async { _ = fetch_any().await });
        }
    });
    on_return.forget();
}

fn take() {
    spawn_local(async {
        web_host::back_up_work().await;
        let _ = ask("POST").await;
        let _ = window().location().reload();
    });
}

#[component]
pub fn UpdateBanner() -> Html {
    let update = use_store_value::<Update>();
    html! {
        if update.is_ready && !update.is_put_off {
            <p class="banner calm" id="update" role="status">
                <span class="grow">{ t!("ui-update-ready") }</span>
                <Button class="small" label={t!("ui-update")} on={|()| take()} />
                <Button class="small quiet" label={t!("ui-later")} on={|()| change(|it: &mut Update| it.is_put_off = true)} />
            </p>
        }
    }
}
