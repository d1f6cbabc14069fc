//! The rule tables and portrait layers that ship inside the programs.

use std::collections::HashMap;
use std::sync::OnceLock;

use hahmo_api::Keyed;
use hahmo_api::tables::{BOOKS, Kind, Origin, Row};
use include_dir::{Dir, File, include_dir};
use serde_json::Value;

static RULES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../data/rules");
static PORTRAITS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../data/portraits");

static EMBLEMS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../data/emblems");

/// Changes whenever a bundled table does.
pub const DIGEST: &str = env!("RULES_DIGEST");
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
pub const PORTRAIT_DEFAULTS: &str = include_str!("../../../../data/portraits/defaults.txt");

pub fn rows_of(kind: Kind) -> Vec<Row> {
    let parse = |file: &File| {
        let rows = serde_json::from_slice::<Vec<Row>>(file.contents());
        rows.unwrap_or_else(|error| panic!("{}: {error}", file.path().display()))
    };
    let files = RULES.get_dir(kind.key()).into_iter().flat_map(Dir::files);
    let tables = files.filter(|file| file.path().extension().is_some_and(|extension| extension == "json"));
    tables.flat_map(parse).map(|row| Row { origin: Origin::Bundled, ..row }).collect()
}

pub fn rows(kinds: impl IntoIterator<Item = Kind>) -> Vec<(Kind, Row)> {
    kinds.into_iter().flat_map(|kind| rows_of(kind).into_iter().map(move |row| (kind, row))).collect()
}

/// The `books` field of a bundled row. A kind's files are parsed for it only once.
pub fn books_of(kind: Kind, key: &str) -> Option<&'static Value> {
    static BY_KIND: [OnceLock<HashMap<String, Value>>; Kind::ALL.len()] = [const { OnceLock::new() }; Kind::ALL.len()];
    let key_and_books = |Row { key, mut fields, .. }: Row| Some((key, fields.remove(BOOKS)?));
    BY_KIND[kind.index()].get_or_init(|| rows_of(kind).into_iter().filter_map(key_and_books).collect()).get(key)
}

/// Each layer's id, such as `hair/braid`, and its text.
pub fn portrait_parts() -> Vec<(&'static str, &'static str)> {
    let part = |file: &'static File| Some((file.path().to_str()?.strip_suffix(".svg")?, file.contents_utf8()?));
    PORTRAITS.dirs().flat_map(Dir::files).filter_map(part).collect()
}

/// The SVG of a creature type. A type that has none gets `other.svg`.
pub fn emblem(creature_type: &str) -> &'static str {
    let file = |name: &str| EMBLEMS.get_file(format!("{name}.svg"))?.contents_utf8();
    creature_type.split_whitespace().find_map(file).or_else(|| file("other")).unwrap_or_default()
}
