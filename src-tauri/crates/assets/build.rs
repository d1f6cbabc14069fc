//! Builds the frontend for wasm with a cargo of its own, so that neither trunk nor Node is needed.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const WASM_TARGET: &str = "wasm32-unknown-unknown";
const WATCHED: [&str; 6] =
    ["src-ui", "src-tauri/crates/api", "src-tauri/crates/i18n", "data/locales", "Cargo.toml", "Cargo.lock"];
/// Meant for the outer build, and wrong for wasm.
const OUTER_SETTINGS: [&str; 5] =
    ["RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER", "CARGO_BUILD_TARGET", "CARGO_TARGET_DIR"];

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    WATCHED.iter().for_each(|path| println!("cargo::rerun-if-changed={}", root.join(path).display()));

    // OUT_DIR is <target>/<profile>/build/<package>/out. One folder serves builds, checks and tests alike.
    let target_dir = out.ancestors().nth(4).unwrap_or(&out).join("frontend");
    let profile = if env::var("PROFILE")? == "release" { "wasm" } else { "wasm-dev" };
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo
        .current_dir(&root)
        .args(["build", "--package", "hahmo-ui", "--target", WASM_TARGET, "--profile", profile, "--target-dir"])
        .arg(&target_dir);
    OUTER_SETTINGS.iter().for_each(|name| _ = cargo.env_remove(name));
    if !cargo.status()?.success() {
        return Err(format!(
            "the frontend did not build; if its target is missing, run `rustup target add {WASM_TARGET}`"
        )
        .into());
    }
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(target_dir.join(WASM_TARGET).join(profile).join("hahmo_ui.wasm"))
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&out)?;

    let mut sheets: Vec<_> =
        fs::read_dir(root.join("src-ui/styles"))?.map(|entry| entry.map(|it| it.path())).collect::<Result<_, _>>()?;
    sheets.sort();
    fs::write(out.join("style.css"), sheets.iter().map(fs::read_to_string).collect::<Result<String, _>>()?)?;
    let [page, icons] =
        ["index.html", "icons.svg"].map(|name| fs::read_to_string(root.join("src-ui/static").join(name)));
    Ok(fs::write(out.join("index.html"), page?.replace("<!-- icons -->", &icons?))?)
}
