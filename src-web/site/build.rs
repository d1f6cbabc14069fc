#[path = "../../src-tauri/crates/assets/wasm.rs"]
mod wasm;

use std::error::Error;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    for path in ["src-web/worker", "src-tauri/crates", "data", "Cargo.toml", "Cargo.lock"] {
        println!("cargo::rerun-if-changed=../../{path}");
    }
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    wasm::build("hahmo-worker", &out, &out)
}
