use std::borrow::Borrow;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use arrayvec::ArrayString;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use specta::Type;

/// Rule text, shared between the compiled rules and every sheet that shows it. A character holds hundreds, so a short
/// one is copied and not counted, and each is searched only once for what JSON must escape.
#[derive(Clone, PartialEq, Eq, Type)]
#[specta(inline, transparent)]
pub struct Text(#[specta(type = String)] Held);

/// With a tag of one byte, a copy is made in overlapping pieces, and the processor stalls on reading them back.
#[derive(Clone, PartialEq, Eq)]
#[repr(u64)]
enum Held {
    Short(ArrayString<20>),
    Long(Arc<str>),
    WithEscapes(Arc<str>),
}

impl Text {
    /// None if it has a quote, a backslash or a control character.
    #[inline]
    pub fn plain(&self) -> Option<&str> {
        match &self.0 {
            Held::Short(text) => Some(text),
            Held::Long(text) => Some(text),
            Held::WithEscapes(_) => None,
        }
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        // With no early exit, this compiles to vector instructions.
        let escapes = text.bytes().fold(false, |found, byte| found | (byte < b' ') | (byte == b'"') | (byte == b'\\'));
        Self(match ArrayString::from(text) {
            _ if escapes => Held::WithEscapes(text.into()),
            Ok(short) => Held::Short(short),
            Err(_) => Held::Long(text.into()),
        })
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl Default for Text {
    fn default() -> Self {
        Self(Held::Short(ArrayString::new()))
    }
}

impl Deref for Text {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        match &self.0 {
            Held::Short(text) => text,
            Held::Long(text) | Held::WithEscapes(text) => text,
        }
    }
}

impl Borrow<str> for Text {
    fn borrow(&self) -> &str {
        self
    }
}

impl Hash for Text {
    fn hash<H: Hasher>(&self, state: &mut H) {
        str::hash(self, state);
    }
}

impl Ord for Text {
    fn cmp(&self, other: &Self) -> Ordering {
        str::cmp(self, other)
    }
}

impl PartialOrd for Text {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&**self, f)
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(&**self, f)
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::from)
    }
}
