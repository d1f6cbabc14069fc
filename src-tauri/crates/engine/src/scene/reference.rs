//! What stands between `[[` and `]]`.

use hahmo_api::Keyed;
use hahmo_api::tables::{Family, Kind};

/// What a reference can draw besides a table's result.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Sort {
    Townsfolk,
    Character,
    Monster,
    Pokemon,
    Row(Kind),
}

impl Sort {
    pub(super) fn parse(name: &str) -> Option<Self> {
        match name.trim().to_lowercase().as_str() {
            "townsfolk" => Some(Self::Townsfolk),
            "character" => Some(Self::Character),
            "monster" => Some(Self::Monster),
            "pokemon" | "pokémon" => Some(Self::Pokemon),
            other => Kind::from_key(other).filter(|kind| kind.family() == Family::Characters).map(Self::Row),
        }
    }
}

/// `[COUNT x] NAME [where FILTER]`
pub(super) struct Reference<'t> {
    pub count: Option<&'t str>,
    pub name: &'t str,
    pub filter: &'t str,
}

/// The formula before ` x `, and the rest.
pub(super) fn split_count(text: &str) -> (Option<&str>, &str) {
    let counted = text.split_once(" x ").or_else(|| text.split_once(" × "));
    let is_count = |count: &str| {
        !count.contains("[[")
            && count.trim_start().trim_start_matches('d').starts_with(|c: char| c.is_ascii_digit() || c == '(')
    };
    counted.filter(|(count, _)| is_count(count)).map_or((None, text), |(count, rest)| (Some(count), rest))
}

impl<'t> Reference<'t> {
    pub fn parse(inner: &'t str) -> Self {
        let (count, rest) = split_count(inner);
        let (name, filter) = rest.split_once(" where ").unwrap_or((rest, ""));
        Self { count, name: name.trim(), filter: filter.trim() }
    }

    /// If the text is one reference and nothing else.
    pub fn whole(text: &'t str) -> Option<Self> {
        text.trim().strip_prefix("[[")?.strip_suffix("]]").filter(|inner| !inner.contains("]]")).map(Self::parse)
    }

    pub fn all_in(text: &'t str) -> impl Iterator<Item = Self> {
        text.split("[[").skip(1).filter_map(|rest| rest.split_once("]]")).map(|(inner, _)| Self::parse(inner))
    }
}
