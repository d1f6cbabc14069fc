//! A Web Lock says which tab has the data.

use futures_channel::oneshot;
use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::AbortSignal;

use crate::backend::web_host;
use crate::browser::window;
use crate::prelude::*;

/// After a reload, the page before this one may hold the lock for a moment.
const PATIENCE_MS: u32 = 1500;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, options: &Object, holder: &JsValue) -> Promise;
}

#[derive(Default, Clone, PartialEq, Store)]
pub struct Tab {
    pub is_elsewhere: bool,
}

/// Returns once the lock is granted, and else never. It is held until the page ends or another tab takes it.
async fn lock(option: &str, value: JsValue) {
    let (options, (grant, granted)) = (Object::new(), oneshot::channel());
    let _ = Reflect::set(&options, &option.into(), &value);
    let holder = Closure::once_into_js(move || {
        let _ = grant.send(());
        Promise::new(&mut |_, _| ())
    });
    let ended = JsFuture::from(request_lock(&web_host::folder(), &options, &holder));
    spawn_local(async {
        let _ = ended.await;
        web_host::stop();
        change(|tab: &mut Tab| tab.is_elsewhere = true);
    });
    let _ = granted.await;
}

/// Returns only in the tab that gets the data.
pub async fn claim() {
    lock("signal", AbortSignal::timeout_with_u32(PATIENCE_MS).into()).await
}

/// The other tab may have taken a newer version, so this one starts afresh.
fn take_over() {
    spawn_local(async {
        lock("steal", true.into()).await;
        let _ = window().location().reload();
    });
}

#[component]
pub fn Elsewhere() -> Html {
    let take_over = html! { <Button id="take-over" class="primary" label={t!("ui-use-here")} on={|()| take_over()} /> };
    html! { <main class="scroll alone">{ empty_state("smartphone", t!("ui-elsewhere"), t!("ui-elsewhere-help"), take_over) }</main> }
}
