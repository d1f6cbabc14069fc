//! Lists the files under `data/` for `include_str!`, so that adding a table or a portrait layer needs no code.

use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../data");
    let mut code = String::new();
    let mut edition = DefaultHasher::new();
    for (constant, folder) in [("TABLES", "rules"), ("PORTRAIT_PARTS", "portraits")] {
        println!("cargo::rerun-if-changed={}", data.join(folder).display());
        let _ = writeln!(code, "pub const {constant}: &[(&str, &str)] = &[");
        for group in sorted(&data.join(folder))?.into_iter().filter(|path| path.is_dir()) {
            for file in sorted(&group)? {
                let id = format!("{}/{}", stem(&group), stem(&file));
                let _ = writeln!(code, "({id:?}, include_str!({file:?})),");
                if folder == "rules" {
                    (id, fs::read(&file)?).hash(&mut edition);
                }
            }
        }
        code.push_str("];\n");
    }
    let _ = writeln!(
        code,
        "/// Changes whenever a bundled table does.\npub const EDITION: &str = \"{:016x}\";",
        edition.finish()
    );
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("bundled.rs"), code)
}

fn sorted(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !stem(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
