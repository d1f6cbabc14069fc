use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["__TAURI__", "core"])]
    fn invoke(command: &str) -> js_sys::Promise;
}

#[component]
fn App() -> Html {
    let reply = use_state(String::new);
    let setter = reply.setter();
    let onclick = move |_| {
        let setter = setter.clone();
        spawn_local(async move {
            setter.set(JsFuture::from(invoke("now")).await.ok().and_then(|it| it.as_string()).unwrap_or_default());
        });
    };
    html! { <><button id="generate" {onclick}>{ "Generate" }</button><p class="sheet">{ &*reply }</p></> }
}

#[wasm_bindgen(start)]
fn start() {
    yew::Renderer::<App>::new().render();
}
