//! The frontend. It knows the backend only through `hahmo_api`, and holds no game rule.

mod backend;
mod browser;
mod components;
mod enemy;
mod history;
mod keep;
mod live;
mod notices;
mod prelude;
mod route;
mod sheet;
mod shell;
mod shortcuts;
mod views;
mod words;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    backend::adopt_token();
    history::start();
    shortcuts::start();
    live::start();
    // The last roll then arrives with the settings, and the first frame is a whole one.
    views::character::follow_history();
    let root = browser::document().get_element_by_id("app").expect("the page has a mount point");
    yew::Renderer::<shell::App>::with_root(root).render();
}
