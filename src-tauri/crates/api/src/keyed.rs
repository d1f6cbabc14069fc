/// An enum whose variants have stable text keys, which JSON, settings, rule text and translations share.
pub trait Keyed: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    const KEYS: &'static [&'static str];

    fn index(self) -> usize;

    fn key(self) -> &'static str {
        Self::KEYS[self.index()]
    }

    /// Forgives letter case, and hyphens or spaces for underscores.
    fn from_key(text: &str) -> Option<Self> {
        let fold = |byte: u8| if matches!(byte, b'-' | b' ') { b'_' } else { byte.to_ascii_lowercase() };
        let text = text.trim();
        let matches = |key: &&str| key.len() == text.len() && key.bytes().map(fold).eq(text.bytes().map(fold));
        Self::KEYS.iter().position(matches).map(|index| Self::ALL[index])
    }
}

macro_rules! keyed_enum {
    ($(#[$meta:meta])* $name:ident { $($(#[$variant_meta:meta])* $variant:ident = $key:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize, specta::Type)]
        pub enum $name {
            $($(#[$variant_meta])* #[serde(rename = $key)] $variant),+
        }

        impl $crate::Keyed for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const KEYS: &'static [&'static str] = &[$($key),+];

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}

/// A struct with one field for each variant of a keyed enum, indexed by that enum.
macro_rules! keyed_struct {
    ($(#[$meta:meta])* $name:ident by $key:ident { $($field:ident: $variant:ident),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize, specta::Type)]
        pub struct $name<T> {
            $(pub $field: T),+
        }



        impl<T> $name<T> {
            pub fn from_fn(mut value: impl FnMut($key) -> T) -> Self {
                Self { $($field: value($key::$variant)),+ }
            }

            pub fn iter(&self) -> impl Iterator<Item = ($key, &T)> {
                [$(($key::$variant, &self.$field)),+].into_iter()
            }
        }

        impl<T> std::ops::Index<$key> for $name<T> {
            type Output = T;

            fn index(&self, key: $key) -> &T {
                match key { $($key::$variant => &self.$field),+ }
            }
        }

        impl<T> std::ops::IndexMut<$key> for $name<T> {
            fn index_mut(&mut self, key: $key) -> &mut T {
                match key {
                    $($key::$variant => &mut self.$field),+
                }
            }
        }
    };
}

pub(crate) use {keyed_enum, keyed_struct};
