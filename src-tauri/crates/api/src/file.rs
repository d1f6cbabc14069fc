use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use specta::Type;

/// Base64 in JSON. Commands take and return bytes, never paths.
#[derive(Debug, Clone, Default, PartialEq, Type)]
pub struct Bytes(#[specta(type = String)] pub Vec<u8>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct File {
    pub name: String,
    pub mime: String,
    pub bytes: Bytes,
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
        }
    }
}

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        BASE64_STANDARD.decode(String::deserialize(deserializer)?).map(Self).map_err(de::Error::custom)
    }
}
