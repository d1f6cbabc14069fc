//! The frontend. It knows the backend only through `hahmo_api`, and holds no game rule.

mod backend;
mod basics;
mod browser;
mod clipboard;
mod components;
mod conditions;
mod creature;
mod drafts;
mod enemy;
mod fight_log;
mod files;
mod history;
mod keep;
mod monster;
mod notices;
mod panic;
mod picture;
mod pins;
mod prelude;
mod profile_switch;
mod route;
mod scene;
mod share;
mod sheet;
mod shell;
mod shortcuts;
mod subject;
mod views;
mod web_app;
mod weighing;
mod words;

use wasm_bindgen::prelude::wasm_bindgen;

/// A sheet makes thousands of small allocations.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    yew::set_custom_panic_hook(Box::new(panic::show));
    let root = browser::document().get_element_by_id("app").expect("the page has a mount point");
    if backend::players_token().is_some() {
        yew::Renderer::<views::players::PlayersScreen>::with_root(root).render();
        return;
    }
    backend::adopt_token();
    history::start();
    shortcuts::start();
    match backend::web_host::setup() {
        Some(setup) => wasm_bindgen_futures::spawn_local(web_app::start(setup)),
        None => backend::live::start(),
    }
    yew::Renderer::<shell::App>::with_root(root).render();
}
