mod wasm;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

const WATCHED: [&str; 6] =
    ["src-ui", "src-tauri/crates/api/src", "src-tauri/crates/i18n", "data/locales", "Cargo.toml", "Cargo.lock"];

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    WATCHED.iter().for_each(|path| println!("cargo::rerun-if-changed={}", root.join(path).display()));
    build_frontend(&out)?;

    let mut sheets: Vec<_> =
        fs::read_dir(root.join("src-ui/styles"))?.map(|entry| entry.map(|it| it.path())).collect::<Result<_, _>>()?;
    sheets.sort();
    fs::write(out.join("style.css"), sheets.iter().map(fs::read_to_string).collect::<Result<String, _>>()?)?;
    let [page, icons] =
        ["index.html", "icons.svg"].map(|name| fs::read_to_string(root.join("src-ui/static").join(name)));
    Ok(fs::write(out.join("index.html"), page?.replace("<!-- icons -->", &icons?))?)
}

/// In two files: see `src-ui/src/later.rs`.
fn build_frontend(out: &Path) -> Result<(), Box<dyn Error>> {
    let (whole, first) = (fs::read(wasm::compile("hahmo-ui", out)?)?, out.join("hahmo_ui.wasm"));
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path) = (out, &first);
    (options.main_module, options.link_name) = ("./hahmo_ui.js", "./split.js");
    for later in wasm_split_cli_support::transform(options)?.split_modules {
        // Writing it again drops the names, and the padding that relocation needed.
        let mut compact = walrus::ModuleConfig::new();
        compact.generate_name_section(false).generate_producers_section(false);
        compact.parse_file(&later)?.emit_wasm_file(&later)?;
    }
    wasm::bind(&first, out)
}
