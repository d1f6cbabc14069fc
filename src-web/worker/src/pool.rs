//! SQLite's pool of files in OPFS. Each file takes one of its slots, and none can be renamed.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use hahmo_store::{Error, Result};
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_rs::vfs::VfsErrorCode;
use sqlite_wasm_vfs::sahpool::{self, OpfsSAHError, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil};
use wasm_bindgen::JsValue;

/// The live database, the archive and the cache, each with a journal; a file set aside; and two drafts.
const SLOTS: usize = 9;
/// A worker that was ended keeps its files for some seconds.
const TRIES: u32 = 400;
const PAUSE_MS: u32 = 25;

enum State {
    /// Another worker has the files.
    Elsewhere,
    Refused(ErrorKind, String),
    Installed(Rc<OpfsSAHPoolUtil>),
}

thread_local! {
    static STATE: RefCell<State> = const { RefCell::new(State::Elsewhere) };
}

fn is_named(error: &OpfsSAHError, names: &[&str]) -> bool {
    let OpfsSAHError::Opfs { value, .. } = error else { return false };
    let name = js_sys::Reflect::get(value, &"name".into()).unwrap_or(JsValue::NULL);
    names.iter().any(|wanted| name == *wanted)
}

pub fn io_error(error: OpfsSAHError) -> io::Error {
    let is_full = matches!(&error, OpfsSAHError::Backend(cause) if cause.code() == VfsErrorCode::Full);
    let is_full = is_full || is_named(&error, &["QuotaExceededError"]);
    io::Error::new(if is_full { ErrorKind::StorageFull } else { ErrorKind::Other }, error.to_string())
}

pub async fn install(folder: &str) {
    let config = OpfsSAHPoolCfgBuilder::new().directory(folder).initial_capacity(SLOTS).build();
    for _ in 0..TRIES {
        match sahpool::install::<WasmOsCallback>(&config, true).await {
            Ok(pool) => return STATE.set(State::Installed(Rc::new(pool))),
            Err(error) if is_named(&error, &["NoModificationAllowedError", "InvalidStateError"]) => {
                TimeoutFuture::new(PAUSE_MS).await;
            }
            Err(error) => {
                let error = io_error(error);
                return STATE.set(State::Refused(error.kind(), error.to_string()));
            }
        }
    }
}

pub fn pool() -> Result<Rc<OpfsSAHPoolUtil>> {
    STATE.with_borrow(|state| match state {
        State::Elsewhere => Err(Error::Busy),
        State::Refused(kind, cause) => Err(io::Error::new(*kind, cause.clone()).into()),
        State::Installed(pool) => Ok(pool.clone()),
    })
}
