//! The fourth host. `worker.js` hands it the page's messages, in their order.

mod opfs;
mod pool;

use std::cell::RefCell;
use std::sync::Arc;

use hahmo_api::host::worker::{ADOPT_RULES, BACK_UP_WORK, COPY_RULES, IS_BACKUP_DUE, Setup};
use hahmo_api::{Error, Result, msg};
use hahmo_pokeapi::{Config, Patience, PokeApiClient, USUAL_URL};
use hahmo_service::{BackupWatch, Network, Service, USUAL_PAUSE};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use opfs::Opfs;

#[wasm_bindgen]
extern "C" {
    /// Tells the page, which ends this worker and starts another: after a panic no lock here can be trusted.
    #[wasm_bindgen(js_name = reportCrash)]
    fn report_crash(cause: &str);
}

thread_local! {
    /// If the database cannot be opened, every command answers with the reason.
    static SERVICE: RefCell<Result<Service>> = RefCell::new(Err(Error::failure(msg!("database-busy"))));
    static WATCH: RefCell<BackupWatch> = RefCell::default();
}

fn network(offline: bool, url: Option<String>) -> Arc<dyn Network> {
    let url = url.unwrap_or_else(|| USUAL_URL.to_owned());
    Arc::new(PokeApiClient::new(Config { disk: Arc::new(Opfs), offline, url, patience: Patience::default() }))
}

#[wasm_bindgen]
pub async fn open(setup: String) {
    std::panic::set_hook(Box::new(|panic| report_crash(&panic.to_string())));
    let Setup { folder, offline, pokeapi_url } = serde_json::from_str(&setup).expect("the page names its workers");
    if let Some(folder) = folder {
        pool::install(&folder).await;
        opfs::tidy();
        SERVICE.set(Service::open(Arc::new(Opfs), network(offline, pokeapi_url)));
    }
}

/// The error is the JSON of an [`Error`].
#[wasm_bindgen]
pub async fn answer(name: String, body: JsValue, write: Option<String>) -> std::result::Result<JsValue, String> {
    let mut reply = run(&name, &body, write.as_deref());
    while let Some(asking) = hahmo_pokeapi::take_unfinished() {
        asking.await;
        reply = run(&name, &body, write.as_deref());
    }
    reply.map_err(|error| serde_json::to_string(&error).unwrap_or_default())
}

fn run(name: &str, body: &JsValue, write: Option<&str>) -> Result<JsValue> {
    if name == ADOPT_RULES {
        SERVICE.set(Service::replica(&Uint8Array::new(body).to_vec(), Arc::new(Opfs), network(true, None)));
    }
    let service = SERVICE.with_borrow(Result::clone)?;
    Ok(match name {
        ADOPT_RULES => JsValue::NULL,
        COPY_RULES => Uint8Array::from(&service.rules_image()?[..]).into(),
        IS_BACKUP_DUE => WATCH.with_borrow_mut(|watch| watch.is_due(&service, USUAL_PAUSE)).into(),
        BACK_UP_WORK => {
            WATCH.with_borrow_mut(|watch| watch.back_up(&service));
            JsValue::NULL
        }
        _ => service.call_by_name(name, body.as_string().expect("a request is JSON").as_bytes(), write)?.into(),
    })
}
