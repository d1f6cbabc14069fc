//! Builds a package for wasm with a cargo of its own, so that neither trunk nor Node is needed.

use std::env;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;

const TARGET: &str = "wasm32-unknown-unknown";
/// Meant for the outer build, and wrong for wasm.
const OUTER_SETTINGS: [&str; 5] =
    ["RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER", "CARGO_BUILD_TARGET", "CARGO_TARGET_DIR"];

/// Writes the package's wasm and its loader into `folder`. `out` is the build script's `OUT_DIR`.
pub fn build(package: &str, out: &Path, folder: &Path) -> Result<(), Box<dyn Error>> {
    // Clippy only needs the files to exist.
    if cfg!(clippy) {
        for ending in [".js", "_bg.wasm"] {
            std::fs::write(folder.join(package.replace('-', "_") + ending), "")?;
        }
        return Ok(());
    }
    bind(&compile(package, out)?, folder)
}

/// Returns the linked wasm.
fn compile(package: &str, out: &Path) -> Result<PathBuf, Box<dyn Error>> {
    // OUT_DIR is <target>/<profile>/build/<package>/out. One folder serves builds, checks and tests alike.
    let target_dir = out.ancestors().nth(4).unwrap_or(out).join("frontend");
    let profile = if env::var("PROFILE")? == "release" { "wasm" } else { "wasm-dev" };
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.args(["build", "--package", package, "--target", TARGET, "--profile", profile, "--target-dir"]);
    cargo.arg(&target_dir);
    for name in OUTER_SETTINGS {
        cargo.env_remove(name);
    }
    if !cargo.status()?.success() {
        return Err(
            format!("{package} did not build; if its target is missing, run `rustup target add {TARGET}`").into()
        );
    }
    Ok(target_dir.join(TARGET).join(profile).join(package.replace('-', "_")).with_extension("wasm"))
}

fn bind(wasm: &Path, out: &Path) -> Result<(), Box<dyn Error>> {
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(out)?;
    Ok(())
}
