//! A rule pack: a group's rows, edits, removals and settings, as JSON. With a library in it, it is zipped.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use hahmo_api::commands::Snapshot;
use hahmo_api::settings::{Preset, Values};
use hahmo_api::tables::{Kind, Row};
use hahmo_api::{Error, File, Result, refuse};
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;

use crate::archive;
use crate::tables::{MAX_ROWS, decode, unwrap};

const FORMAT: &str = "hahmo-pack";
const VERSION: u32 = 1;
const ENTRY: &str = "hahmo.json";

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Pack {
    /// The user's own rows, and the bundled ones that they changed.
    pub rows: BTreeMap<Kind, Vec<Row>>,
    pub removed: BTreeMap<Kind, Vec<String>>,
    pub profiles: Vec<PackedProfile>,
    pub library: Vec<PackedItem>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct PackedProfile {
    pub name: String,
    pub preset: Preset,
    pub values: Values,
    pub current: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct PackedItem {
    pub name: String,
    pub notes: String,
    pub tags: Vec<String>,
    /// Milliseconds since 1970.
    pub saved_at: i64,
    pub snapshot: Snapshot,
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
}

pub fn write(pack: &Pack, zipped: bool) -> Result<File> {
    #[derive(Serialize)]
    struct Whole<'a> {
        #[serde(flatten)]
        header: Header,
        #[serde(flatten)]
        pack: &'a Pack,
    }
    let whole = Whole { header: Header { format: FORMAT.into(), version: VERSION }, pack };
    if !zipped {
        return Ok(File::new(
            "hahmo-rules",
            "json",
            "application/json",
            serde_json::to_vec_pretty(&whole).map_err(Error::internal)?,
        ));
    }
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    writer.start_file(ENTRY, SimpleFileOptions::default()).map_err(Error::internal)?;
    writer.write_all(&serde_json::to_vec(&whole).map_err(Error::internal)?).map_err(Error::internal)?;
    Ok(File::new("hahmo-everything", "zip", "application/zip", writer.finish().map_err(Error::internal)?.into_inner()))
}

pub fn read(bytes: &[u8]) -> Result<Pack> {
    archive::check_size(bytes)?;
    let mut unpacked = Vec::new();
    if archive::is_zip(bytes) {
        archive::open(bytes)?
            .by_name(ENTRY)
            .map_err(|_| refuse!("not-a-pack"))?
            .read_to_end(&mut unpacked)
            .map_err(archive::unreadable)?;
    }
    let text = decode(if unpacked.is_empty() { bytes } else { &unpacked }).map_err(|_| refuse!("not-a-pack"))?;
    let text = unwrap(&text);
    let header: Header = serde_json::from_str(&text)
        .map_err(|error| if text.contains(FORMAT) { archive::unreadable(error) } else { refuse!("not-a-pack") })?;
    if header.format != FORMAT {
        return Err(refuse!("not-a-pack"));
    }
    if header.version > VERSION {
        return Err(refuse!("pack-newer", found = header.version, known = VERSION));
    }
    let pack: Pack = serde_json::from_str(&text).map_err(archive::unreadable)?;
    if pack.rows.values().map(Vec::len).sum::<usize>() > MAX_ROWS {
        Err(refuse!("too-many-rows", max = MAX_ROWS))
    } else {
        Ok(pack)
    }
}
