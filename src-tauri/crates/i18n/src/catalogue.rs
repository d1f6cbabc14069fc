//! One language's messages as Fluent source, each parsed when it is first said.

use fluent_bundle::{FluentBundle, FluentResource};

use crate::key_hash::key_hash;

pub type Bundle = FluentBundle<FluentResource>;

pub struct Catalogue {
    pub source: &'static str,
    /// Each message's hash, start and end, in the order of the hashes.
    index: &'static [(u32, usize, usize)],
}

pub static ENGLISH: Catalogue = include!(concat!(env!("OUT_DIR"), "/en.rs"));
pub static FINNISH: Catalogue = include!(concat!(env!("OUT_DIR"), "/fi.rs"));

impl Catalogue {
    fn find(&self, key: &str) -> Option<&'static str> {
        let place = self.index.binary_search_by_key(&key_hash(key), |(hash, ..)| *hash).ok()?;
        let (_, start, end) = self.index[place];
        Some(&self.source[start..end])
            .filter(|source| source.strip_prefix(key).is_some_and(|rest| rest.starts_with(' ')))
    }

    /// The text of a message that is one line with nothing to fill in. Most are, and need no parser.
    pub fn plain(&self, key: &str) -> Option<&'static str> {
        let text = self.find(key)?[key.len()..].strip_prefix(" = ")?.trim_ascii();
        (!text.bytes().any(|byte| matches!(byte, b'{' | b'\n'))).then_some(text)
    }

    /// Adds the message to the bundle, with those that it quotes.
    pub fn load(&self, key: &str, bundle: &mut Bundle) {
        let Some(source) = (!bundle.has_message(key)).then(|| self.find(key)).flatten() else { return };
        let Ok(resource) = FluentResource::try_new(source.to_owned()) else { return };
        bundle.add_resource_overriding(resource);
        for (placeable, _) in source.split('{').skip(1).filter_map(|rest| rest.split_once('}')) {
            self.load(placeable.trim(), bundle);
        }
    }
}
