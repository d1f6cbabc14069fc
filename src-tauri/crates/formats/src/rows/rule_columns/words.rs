//! How people write a choice.

const NUMBERS: [(&str, u32); 8] =
    [("one", 1), ("two", 2), ("three", 3), ("four", 4), ("yksi", 1), ("kaksi", 2), ("kolme", 3), ("neljä", 4)];
pub const CHOOSING: [&str; 7] = ["choose", "pick", "any", "choice", "valitse", "vapaavalintainen", "extra"];

pub fn from(options: &[&str]) -> String {
    if options.is_empty() { String::new() } else { format!(" from {}", options.join(", ")) }
}

pub fn count(word: &str) -> Option<u32> {
    word.parse().ok().or_else(|| NUMBERS.iter().find(|(name, _)| *name == word).map(|(_, count)| *count))
}
