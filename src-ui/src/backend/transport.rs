//! The one way out: Tauri's bridge in the app's window, a worker in the web app, and otherwise HTTP.

use hahmo_api::commands::{Changes, Command, GetPlayersView};
use hahmo_api::{Error, ErrorClass, Result, msg};
use js_sys::{JSON, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Headers, RequestInit, Response};

use super::web_host;
use crate::browser::{document, recall, remember, window};

const TOKEN_KEY: &str = "token";
/// The import of a large library takes minutes on a small computer.
const PATIENCE_MS: u32 = 600_000;
/// A lost connection should show soon, and the poll is what finds it.
const POLL_PATIENCE_MS: u32 = 5000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["__TAURI__", "core"])]
    fn invoke(command: &str, arguments: &Object) -> Promise;
}

pub fn in_window() -> bool {
    Reflect::has(&window(), &"__TAURI__".into()).unwrap_or(false)
}

/// The backend runs in this browser.
pub fn in_web_app() -> bool {
    document().get_element_by_id("web-app").is_some()
}

/// Moves the token out of the address, where it would be seen and bookmarked.
pub fn adopt_token() {
    let location = window().location();
    if let Some(token) = location.search().unwrap_or_default().strip_prefix("?token=") {
        remember(TOKEN_KEY, Some(token));
        if recall(TOKEN_KEY).is_some() {
            let address = format!("/{}", location.hash().unwrap_or_default());
            let _ = window().history().and_then(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
        }
    }
}

/// The page is the players' screen. Its token stays in the address, so that the link can be passed on and reloaded.
pub fn players_token() -> Option<String> {
    Some(window().location().search().ok()?.strip_prefix("?players=")?.to_owned()).filter(|_| !in_web_app())
}

fn token() -> Option<String> {
    let in_address = window().location().search().ok().and_then(|it| Some(it.strip_prefix("?token=")?.to_owned()));
    players_token().or(in_address).or_else(|| recall(TOKEN_KEY))
}

pub async fn call<C: Command>(request: C) -> Result<C::Reply> {
    read::<C>(send(C::NAME, &serde_json::to_string(&request).map_err(Error::internal)?, None).await)
}

pub fn read<C: Command>(reply: Result<String>) -> Result<C::Reply> {
    serde_json::from_str(&reply?).map_err(Error::internal)
}

/// Commands with the same `write` id act once.
pub async fn send(name: &str, body: &str, write: Option<&str>) -> Result<String> {
    let sent = if in_window() {
        through_bridge(name, body, write).await
    } else if in_web_app() {
        let sent = web_host::send(name, body, write).await;
        sent.map(|answer| answer.map(|reply| reply.as_string().unwrap_or_default()))
    } else {
        over_http(name, body, write).await
    };
    match sent.map_err(|_| Error::failure(msg!("ui-connection-lost")).of_class(ErrorClass::Disconnected))? {
        Ok(reply) => Ok(reply),
        Err(error) => Err(serde_json::from_str(&error).unwrap_or_else(|_| Error::internal(error))),
    }
}

/// The JSON of a reply or of an error.
type Answer = std::result::Result<String, String>;

async fn through_bridge(name: &str, body: &str, write: Option<&str>) -> std::result::Result<Answer, JsValue> {
    let arguments = Object::new();
    Reflect::set(&arguments, &"name".into(), &name.into())?;
    Reflect::set(&arguments, &"body".into(), &body.into())?;
    Reflect::set(&arguments, &"write".into(), &write.map_or(JsValue::NULL, JsValue::from))?;
    Ok(match JsFuture::from(invoke("command", &arguments)).await {
        Ok(reply) => Ok(reply.as_string().unwrap_or_default()),
        Err(error) => Err(JSON::stringify(&error)?.into()),
    })
}

async fn over_http(name: &str, body: &str, write: Option<&str>) -> std::result::Result<Answer, JsValue> {
    let headers = Headers::new()?;
    headers.set("Content-Type", "application/json")?;
    if let Some(token) = token() {
        headers.set("Authorization", &format!("Bearer {token}"))?;
    }
    if let Some(id) = write {
        headers.set("Idempotency-Key", id)?;
    }
    let request = RequestInit::new();
    request.set_method("POST");
    request.set_headers(&headers);
    request.set_body(&body.into());
    let patience = if [Changes::NAME, GetPlayersView::NAME].contains(&name) { POLL_PATIENCE_MS } else { PATIENCE_MS };
    request.set_signal(Some(&AbortSignal::timeout_with_u32(patience)));
    let sending = window().fetch_with_str_and_init(&format!("/api/{name}"), &request);
    let response: Response = JsFuture::from(sending).await?.dyn_into()?;
    let text = JsFuture::from(response.text()?).await?.as_string().unwrap_or_default();
    Ok(if response.ok() { Ok(text) } else { Err(text) })
}
