#[path = "../../src-tauri/crates/assets/wasm.rs"]
mod wasm;

use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let pages = out.join("pages");
    fs::create_dir_all(&pages)?;
    wasm::build("empty-ui", &out, &pages)?;
    fs::write(
        pages.join("index.html"),
        r#"<!doctype html><script type="module">import start from "./empty_ui.js"; start()</script>"#,
    )?;
    println!(r#"cargo::rustc-env=TAURI_CONFIG={{"build": {{"frontendDist": {pages:?}}}}}"#);
    println!("cargo::rerun-if-changed=../empty-ui");
    tauri_build::build();
    Ok(())
}
