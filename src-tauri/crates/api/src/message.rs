use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{Keyed, Text};

/// A Fluent key with its arguments. It becomes a sentence only where it is shown.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Message {
    pub key: String,
    pub args: BTreeMap<String, Arg>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(untagged)]
pub enum Arg {
    Number(i32),
    Text(String),
    Message(Message),
}

/// `msg!("note-exhausted", kind = label)`
#[macro_export]
macro_rules! msg {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($key)$(.with(stringify!($name), $value))*
    };
}

impl Message {
    pub fn new(key: impl Into<String>) -> Self {
        Self { key: key.into(), args: BTreeMap::new() }
    }

    /// The label of an enum's variant, such as `ability-dex`.
    pub fn keyed(prefix: &str, variant: impl Keyed) -> Self {
        Self::new(format!("{prefix}-{}", variant.key()))
    }

    /// Text that is the same in every language, such as a row's name.
    pub fn verbatim(text: impl Into<Arg>) -> Self {
        msg!("verbatim", text = text)
    }

    pub fn with(mut self, name: &str, value: impl Into<Arg>) -> Self {
        self.args.insert(name.to_owned(), value.into());
        self
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

macro_rules! text_args {
    ($($type:ty),+) => {
        $(impl From<$type> for Arg {
            fn from(text: $type) -> Self {
                Self::Text(text.to_string())
            }
        })+
    };
}
text_args!(&str, String, &String, &Text);

macro_rules! number_args {
    ($($type:ty),+) => {
        $(impl From<$type> for Arg {
            fn from(number: $type) -> Self {
                i32::try_from(number as i64).map_or_else(|_| Self::Text(number.to_string()), Self::Number)
            }
        })+
    };
}
number_args!(u8, i32, u32, u64, usize);
