//! Joins each language's files, and lists where its messages begin, so that a program parses only those that it says.

#[path = "src/key_hash.rs"]
mod key_hash;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../data/locales");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    println!("cargo::rerun-if-changed={}", locales.display());
    for language in fs::read_dir(locales)?.flatten().filter(|entry| entry.path().is_dir()) {
        let mut files: Vec<_> = fs::read_dir(language.path())?.flatten().map(|entry| entry.path()).collect();
        files.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
        files.sort();
        let (mut source, mut starts) = (String::new(), Vec::new());
        for file in files {
            for line in fs::read_to_string(file)?.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
                starts.extend((!line.starts_with(' ')).then_some(source.len()));
                source.extend([line, "\n"]);
            }
        }
        let ends = starts.iter().copied().skip(1).chain([source.len()]);
        let mut index: Vec<_> = starts
            .iter()
            .zip(ends)
            .map(|(&start, end)| {
                (key_hash::key_hash(source[start..].split(' ').next().unwrap_or_default()), start, end)
            })
            .collect();
        index.sort();
        if let Some(pair) = index.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            let [one, other] = [pair[0], pair[1]].map(|(_, start, end)| &source[start..end]);
            return Err(io::Error::other(format!("rename one of these messages:\n{one}{other}")));
        }
        let code = format!("Catalogue {{ source: {source:?}, index: &{index:?} }}");
        fs::write(out.join(language.file_name()).with_extension("rs"), code)?;
    }
    Ok(())
}
