use std::cell::Cell;
use std::pin::Pin;

pub use gloo_timers::future::sleep;
use reqwest::{Client, RequestBuilder};
pub use wasm_bindgen_futures::spawn_local as spawn;

pub trait MaybeSend {}

impl<T> MaybeSend for T {}

type Task = Pin<Box<dyn Future<Output = ()>>>;

thread_local! {
    static UNFINISHED: Cell<Option<Task>> = const { Cell::new(None) };
}

/// A worker cannot wait inside a command, so the task is left for [`take_unfinished`].
pub fn finish_now(task: impl Future<Output = ()> + 'static) -> bool {
    UNFINISHED.set(Some(Box::pin(task)));
    false
}

/// What the last command could not wait for. The host awaits it, and runs that command again.
pub fn take_unfinished() -> Option<Task> {
    UNFINISHED.take()
}

pub fn blocking<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// The browser's own cache sends the ETag. A header of ours would cost a preflight request each time.
pub fn revalidating(request: RequestBuilder, _: Option<&str>) -> RequestBuilder {
    request.fetch_cache_no_cache()
}

/// The browser asks for gzip, and names itself.
pub fn client() -> Result<Client, Box<dyn std::error::Error>> {
    Ok(Client::builder().build()?)
}
