//! Rows with only a name, which stand in when a table has nothing to draw.

use hahmo_api::Weight;
use hahmo_api::tables::{Kind, Row};

/// No row of the user's can have this key, as it is not a slug.
pub const KEY: &str = "_";

pub fn rows() -> impl Iterator<Item = (Kind, Row)> {
    let names = [
        (Kind::Race, "Stranger"),
        (Kind::Class, "Adventurer"),
        (Kind::Background, "Drifter"),
        (Kind::Trade, "Labourer"),
        (Kind::Language, "Local speech"),
    ];
    names
        .into_iter()
        .map(|(kind, name)| (kind, Row { key: KEY.into(), name: name.into(), weight: Weight(0), ..Row::default() }))
}
