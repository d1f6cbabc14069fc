mod wasm;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

const WATCHED: [&str; 6] =
    ["src-ui", "src-tauri/crates/api/src", "src-tauri/crates/i18n/src", "data/locales", "Cargo.toml", "Cargo.lock"];

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for path in WATCHED {
        println!("cargo::rerun-if-changed={}", root.join(path).display());
    }
    wasm::build("hahmo-ui", &out, &out)?;

    let mut sheets: Vec<_> =
        fs::read_dir(root.join("src-ui/styles"))?.map(|entry| entry.map(|it| it.path())).collect::<Result<_, _>>()?;
    sheets.sort();
    fs::write(out.join("style.css"), sheets.iter().map(fs::read_to_string).collect::<Result<String, _>>()?)?;
    let [page, icons] =
        ["index.html", "icons.svg"].map(|name| fs::read_to_string(root.join("src-ui/static").join(name)));
    Ok(fs::write(out.join("index.html"), page?.replace("<!-- icons -->", &icons?))?)
}
