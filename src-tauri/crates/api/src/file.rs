use std::borrow::Cow;

use base64::Engine;
use base64::display::Base64Display;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use specta::Type;

use crate::Message;

/// Base64 in JSON. Commands take and return bytes, never paths.
#[derive(Debug, Clone, Default, PartialEq, Type)]
pub struct Bytes(#[specta(type = String)] pub Vec<u8>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct File {
    pub name: String,
    pub mime: String,
    pub bytes: Bytes,
    /// What had to be left out.
    #[serde(default)]
    pub warnings: Vec<Message>,
}

impl Bytes {
    pub fn data_url(mime: &str, bytes: &[u8]) -> String {
        format!("data:{mime};base64,{}", BASE64_STANDARD.encode(bytes))
    }

    pub fn from_data_url(url: &str) -> Option<Self> {
        BASE64_STANDARD.decode(url.split_once(";base64,")?.1).ok().map(Self)
    }
}

impl File {
    /// The name is made safe for any file system.
    pub fn new(stem: &str, extension: &str, mime: &str, bytes: Vec<u8>) -> Self {
        let stem: String = crate::names::slug(stem).chars().take(60).collect();
        Self {
            name: format!("{}.{extension}", if stem.is_empty() { "hahmo" } else { &stem }),
            mime: mime.to_owned(),
            bytes: Bytes(bytes),
            warnings: Vec::new(),
        }
    }
}

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&Base64Display::new(&self.0, &BASE64_STANDARD))
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Borrowed<'a>(#[serde(borrow)] Cow<'a, str>);
        BASE64_STANDARD.decode(&*Borrowed::deserialize(deserializer)?.0).map(Self).map_err(de::Error::custom)
    }
}
