//! Hashes the rule tables, so that a database can tell at once whether it has these.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../data");
    for folder in ["rules", "portraits", "emblems"] {
        println!("cargo::rerun-if-changed={}", data.join(folder).display());
    }
    let mut hasher = DefaultHasher::new();
    hash_folder(&data.join("rules"), &mut hasher)?;
    println!("cargo::rustc-env=RULES_DIGEST={:016x}", hasher.finish());
    Ok(())
}

fn hash_folder(folder: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        path.file_name().hash(hasher);
        if path.is_dir() {
            hash_folder(&path, hasher)?;
        } else {
            fs::read(&path)?.hash(hasher);
        }
    }
    Ok(())
}
