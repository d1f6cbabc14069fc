//! The versions that a thing has been through. Two lineages show which side has changed it, with no clock.
//!
//! A stamp is made from the stamp before it and the thing's content, when the thing is next exported or compared. So
//! no write has to keep it up, and an edit made by any other means counts too.

use serde::Serialize;

use crate::documents::checksum;

const HALF: usize = 12;
/// A pack from further back than this looks like a change on both sides, and then both are kept.
const STAMPS_KEPT: usize = 100;

/// Of a thing's content.
#[derive(Debug, Clone, PartialEq)]
pub struct Digest(String);

impl Digest {
    /// The thing is not there, or is as the program came with it.
    pub fn absent() -> Self {
        Self("0".repeat(HALF))
    }

    pub fn of(content: &impl Serialize) -> Self {
        Self(checksum(&serde_json::json!(content).to_string())[..HALF].to_owned())
    }
}

/// The present version is the last.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Lineage(pub Vec<String>);

impl Lineage {
    fn head(&self) -> &str {
        self.0.last().map_or("", String::as_str)
    }

    pub fn digest(&self) -> Digest {
        self.head().get(HALF..).map_or_else(Digest::absent, |digest| Digest(digest.to_owned()))
    }

    pub fn is_absent(&self) -> bool {
        self.digest() == Digest::absent()
    }

    fn push(mut self, parents: &str, digest: &Digest) -> Self {
        self.0.push(format!("{}{}", &checksum(&format!("{parents} {}", digest.0))[..HALF], digest.0));
        self.0.drain(..self.0.len().saturating_sub(STAMPS_KEPT));
        self
    }

    /// With one more version, if the content has changed since the last.
    pub fn reaching(self, digest: &Digest) -> Self {
        if self.digest() == *digest {
            return self;
        }
        let parent = self.head().to_owned();
        self.push(&parent, digest)
    }

    /// Whether it is the other's present version, or has come from that.
    pub fn follows(&self, other: &Self) -> bool {
        other.0.last().is_none_or(|head| self.0.contains(head))
    }

    /// One that follows both, and has that content.
    pub fn joined(&self, other: &Self, digest: &Digest) -> Self {
        if let Some(later) = [(self, other), (other, self)].iter().find(|(one, other)| one.follows(other)) {
            return later.0.clone().reaching(digest);
        }
        let mut heads = [self.head(), other.head()];
        heads.sort_unstable();
        let earlier = self.0.iter().chain(other.0.iter().filter(|stamp| !self.0.contains(stamp)));
        let stamps = earlier.map(String::as_str).filter(|stamp| !heads.contains(stamp)).chain(heads);
        Self(stamps.map(str::to_owned).collect()).push(&heads.join(" "), digest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn through(contents: &str) -> Lineage {
        contents.chars().fold(Lineage::default(), |lineage, content| lineage.reaching(&Digest::of(&content)))
    }

    #[test]
    fn going_back_to_an_earlier_content_is_a_later_version() {
        assert!(through("aba").follows(&through("ab")) && !through("ab").follows(&through("aba")));
    }

    #[test]
    fn changes_on_both_sides_follow_neither_until_they_are_joined() {
        let (one, other) = (through("ab"), through("ac"));
        assert!(!one.follows(&other) && !other.follows(&one));
        let joined = one.joined(&other, &one.digest());
        assert!(joined.follows(&one) && joined.follows(&other));
        assert_eq!(joined.head(), other.joined(&one, &one.digest()).head());
    }
}
