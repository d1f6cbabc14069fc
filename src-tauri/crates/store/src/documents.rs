//! Whatever is stored as JSON has a version, and passes [`Document::upgrade`] on reading.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::error::{Error, Result};

pub const VERSION: u32 = 2;

pub trait Document: Serialize + DeserializeOwned {
    /// From that version to the next.
    fn upgrade(json: &mut Value, from: u32);
}

#[derive(Serialize, Deserialize)]
struct Header {
    /// Version 1 has none.
    version: Option<u32>,
}

pub fn write(document: &impl Document) -> Result<String> {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        version: u32,
        #[serde(flatten)]
        document: &'a T,
    }
    Ok(serde_json::to_string(&Versioned { version: VERSION, document })?)
}

pub fn version(text: &str) -> Result<u32> {
    Ok(serde_json::from_str::<Header>(text)?.version.unwrap_or(1))
}

pub fn read<T: Document>(text: &str) -> Result<T> {
    match version(text)? {
        VERSION => Ok(serde_json::from_str(text)?),
        found if found > VERSION => Err(Error::Unreadable(format!("its format {found} is newer than {VERSION}"))),
        found => {
            let mut json = serde_json::from_str(text)?;
            for from in found..VERSION {
                T::upgrade(&mut json, from);
            }
            Ok(serde_json::from_value(json)?)
        }
    }
}

/// The first half of its SHA-256, in hexadecimal.
pub fn checksum(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..16])
}
