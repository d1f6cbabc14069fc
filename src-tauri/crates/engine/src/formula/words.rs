use hahmo_api::names::slug;

use crate::random::{hash, mix};

/// A key, tag or column name, hashed so that comparing is cheap.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Word(u64);

impl Word {
    /// For text that is already a slug.
    pub const fn of(slug: &str) -> Self {
        Self(mix(0, hash(slug)))
    }

    pub fn new(text: &str) -> Self {
        let is_slug = text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
        if is_slug { Self::of(text) } else { Self::of(&slug(text)) }
    }

    fn bit(self) -> u64 {
        1 << (self.0 & 63)
    }
}

#[derive(Debug, Clone, Default)]
pub struct Words {
    /// Answers most questions without a search.
    bits: u64,
    list: Box<[Word]>,
}

impl Words {
    pub fn contains(&self, word: Word) -> bool {
        self.bits & word.bit() != 0 && self.list.contains(&word)
    }

    pub fn contains_all(&self, words: &[Word]) -> bool {
        words.iter().all(|word| self.contains(*word))
    }
}

impl FromIterator<Word> for Words {
    fn from_iter<I: IntoIterator<Item = Word>>(words: I) -> Self {
        let list: Box<[Word]> = words.into_iter().collect();
        Self { bits: list.iter().fold(0, |bits, word| bits | word.bit()), list }
    }
}
