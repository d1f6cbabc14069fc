//! The rule tables and portrait layers that ship inside the programs.

use hahmo_api::Keyed;
use hahmo_api::tables::{Kind, Origin, Row};

include!(concat!(env!("OUT_DIR"), "/bundled.rs"));

pub const PORTRAIT_DEFAULTS: &str = include_str!("../../../../data/portraits/defaults.txt");

pub fn rows_of(kind: Kind) -> Vec<Row> {
    let files = TABLES.iter().filter(|(id, _)| id.split('/').next() == Some(kind.key()));
    let rows = files
        .flat_map(|(id, json)| serde_json::from_str::<Vec<Row>>(json).unwrap_or_else(|error| panic!("{id}: {error}")));
    rows.map(|row| Row { origin: Origin::Bundled, ..row }).collect()
}

pub fn rows(kinds: impl IntoIterator<Item = Kind>) -> Vec<(Kind, Row)> {
    kinds.into_iter().flat_map(|kind| rows_of(kind).into_iter().map(move |row| (kind, row))).collect()
}
