//! The frontend. It knows the backend only through `hahmo_api`, and holds no game rule.

mod backend;
mod browser;
mod components;
mod enemy;
mod history;
mod keep;
mod later;
mod live;
mod notices;
mod prelude;
mod route;
mod sheet;
mod shell;
mod shortcuts;
mod views;
mod words;

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::spawn_local;

/// A sheet makes thousands of small allocations, at launch before the browser has optimised any code.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// How long the window may stay blank for a slow backend.
const BLANK_MS: u32 = 300;

#[wasm_bindgen(start)]
fn start() {
    backend::adopt_token();
    history::start();
    shortcuts::start();
    // The first frame waits for the last roll, and so is a whole one.
    spawn_local(async {
        live::first_look(views::character::follow_history()).await;
        mount();
    });
    Timeout::new(BLANK_MS, mount).forget();
    live::start();
}

fn mount() {
    thread_local! {
    static MOUNTED: Cell<bool> = const { Cell::new(false) };
    }
    let root = browser::document().get_element_by_id("app").expect("the page has a mount point");
    if !MOUNTED.replace(true) {
        yew::Renderer::<shell::App>::with_root(root).render();
        later::start();
    }
}
