//! `docs/api.d.ts` is what scripts are written against, so a change to any command shows in its diff.

use std::fs;

use hahmo_api::Error;
use hahmo_api::commands::Commands;
use specta::Types;
use specta_typescript::Typescript;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../docs/api.d.ts");

#[test]
fn the_published_types_are_current() {
    let types = Types::default().register::<Commands>().register::<Error>();
    let current = Typescript::default().export(&types, specta_serde::PhasesFormat).unwrap();
    if std::env::var_os("HAHMO_WRITE_TYPES").is_some() {
        fs::write(FILE, &current).unwrap();
    }
    assert!(fs::read_to_string(FILE).unwrap() == current, "run this test with HAHMO_WRITE_TYPES=1, and read the diff");
}
