//! Typed calls to the backend.

mod reply;
mod transport;

use hahmo_api::commands::Command;
use hahmo_api::{Error, Result};
use wasm_bindgen_futures::spawn_local;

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
