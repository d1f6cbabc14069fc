//! Bytes in and out. Nothing here touches a file, the database or the network.

mod archive;
mod budget;
pub mod import;
pub mod pack;
pub mod pasted_monster;
pub mod picture;
pub mod rows;
pub mod share_code;
pub mod sheets;
mod spreadsheet;

/// A regular expression, compiled once.
macro_rules! pattern {
    ($text:literal) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($text).expect("the pattern is valid"));
        &*PATTERN
    }};
}
use pattern;
