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
        Self::of(&slug(text))
    }
}

#[derive(Debug, Clone, Default)]
pub struct Words(Box<[Word]>);

impl Words {
    pub fn contains(&self, word: Word) -> bool {
        self.0.contains(&word)
    }

    pub fn contains_all(&self, words: &[Word]) -> bool {
        words.iter().all(|word| self.contains(*word))
    }
}

impl FromIterator<Word> for Words {
    fn from_iter<I: IntoIterator<Item = Word>>(words: I) -> Self {
        Self(words.into_iter().collect())
    }
}
