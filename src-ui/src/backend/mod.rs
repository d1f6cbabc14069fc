//! Typed calls to the backend.

mod reply;
mod transport;

use std::cell::Cell;

use hahmo_api::commands::Command;
use hahmo_api::{Error, Result};
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, future_to_promise, spawn_local};

pub use reply::use_reply;
pub use transport::{adopt_token, in_window};

use crate::{live, notices};

pub async fn call<C: Command>(request: C) -> Result<C::Reply> {
    read::<C>(transport::send(C::NAME, serde_json::to_string(&request).map_err(Error::internal)?).await)
}

fn read<C: Command>(reply: Result<String>) -> Result<C::Reply> {
    serde_json::from_str(&reply?).map_err(Error::internal)
}

/// For a command that may write: the views that show what it wrote catch up at once.
pub fn submit<C: Command + 'static>(request: C, then: impl FnOnce(Result<C::Reply>) + 'static) {
    spawn_local(async move {
        then(call(request).await);
        live::catch_up().await;
    });
}

/// Like [`submit`], where there is no field to show an error beside.
pub fn act<C: Command + 'static>(request: C, then: impl FnOnce(C::Reply) + 'static) {
    submit(request, |reply| reply.map_or_else(|error| notices::complain(&error), then));
}

/// Like [`act`], for a change to what is on screen. The request is made once the change before it has been shown, so
/// that no quick press is lost.
pub fn act_in_turn<C: Command + 'static>(
    request: impl FnOnce() -> Option<C> + 'static,
    then: impl FnOnce(C::Reply) + 'static,
) {
    in_turn(async {
        if let Some(request) = request() {
            call(request).await.map_or_else(|error| notices::complain(&error), then);
            spawn_local(live::catch_up());
        }
    });
}

/// Starts once all the work that was given a turn before it has ended.
pub fn in_turn(work: impl Future<Output = ()> + 'static) {
    thread_local! {
        static LAST_TURN: Cell<Option<Promise>> = const { Cell::new(None) };
    }
    let before = LAST_TURN.take();
    LAST_TURN.set(Some(future_to_promise(async move {
        if let Some(before) = before {
            JsFuture::from(before).await?;
        }
        work.await;
        Ok(JsValue::UNDEFINED)
    })));
}
