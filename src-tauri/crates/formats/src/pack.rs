//! A rule pack is a group's rows, edits, removals and settings, as JSON. With a library it is a ZIP file that has that
//! JSON, a file for each item and one for each picture, so that it is written and read an item at a time.

use std::collections::BTreeMap;
use std::io::{Read, Seek, SeekFrom, Write};

use hahmo_api::commands::MAX_PACK_MEGABYTES;
use hahmo_api::settings::{Preset, Values};
use hahmo_api::tables::{Kind, Row};
use hahmo_api::{Error, Result, msg, refuse};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::archive::{is_zip, unreadable};
use crate::budget::{self, MAX_ROWS, too_large};
use crate::import::text::{decode, unwrap};

const FORMAT: &str = "hahmo-pack";
const VERSION: u32 = 2;
const MANIFEST: &str = "hahmo.json";
const ITEMS: &str = "library/";
const MAX_RULES_MEGABYTES: u64 = 100;
/// Version 1 has its whole library in the manifest.
const MAX_MANIFEST_MEGABYTES: u64 = 200;
const MAX_ITEM_MEGABYTES: u64 = 32;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Manifest {
    /// The user's own rows, and the bundled ones that they changed.
    pub rows: BTreeMap<Kind, Vec<Row>>,
    pub removed: BTreeMap<Kind, Vec<String>>,
    pub profiles: Vec<PackedProfile>,
    /// The versions that each thing has been through, the present one last.
    pub stamps: BTreeMap<String, Vec<String>>,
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
    /// Version 1 has none.
    pub uid: Option<String>,
    pub name: String,
    pub notes: String,
    pub tags: Vec<String>,
    /// Milliseconds since 1970.
    pub saved_at: i64,
    /// Where it is filed, and its creatures' wounds.
    #[serde(default)]
    pub life: serde_json::Map<String, serde_json::Value>,
    /// As it is stored, with its own version.
    pub snapshot: Box<RawValue>,
}

/// The manifest's parts, still as text.
#[derive(Deserialize)]
struct Outline<'a> {
    format: String,
    version: u32,
    #[serde(borrow)]
    library: Option<&'a RawValue>,
}

fn picture_name(hash: &str) -> String {
    format!("pictures/{hash}.svg")
}

fn cannot_write(cause: impl ToString) -> Error {
    Error::failure(msg!("cannot-write", cause = cause.to_string()))
}

/// Refuses what [`Reader`] would, so that no pack is written that cannot be read.
pub fn rules_json(manifest: &Manifest) -> Result<String> {
    #[derive(Serialize)]
    struct Whole<'a> {
        format: &'a str,
        version: u32,
        #[serde(flatten)]
        manifest: &'a Manifest,
    }
    let json = serde_json::to_string_pretty(&Whole { format: FORMAT, version: VERSION, manifest });
    let json = json.map_err(Error::internal)?;
    check_length(json.len() as u64, MAX_RULES_MEGABYTES)?;
    budget::check_text(&json)?;
    Ok(json)
}

fn check_length(bytes: u64, max_megabytes: u64) -> Result<()> {
    if bytes > max_megabytes << 20 {
        return Err(too_large(msg!("file-too-large", max = max_megabytes)));
    }
    Ok(())
}

pub struct Writer<W: Write + Seek> {
    zip: ZipWriter<W>,
    items: usize,
}

impl<W: Write + Seek> Writer<W> {
    pub fn new(out: W) -> Self {
        Self { zip: ZipWriter::new(out), items: 0 }
    }

    fn add(&mut self, name: &str, text: &str) -> Result<()> {
        self.zip.start_file(name, SimpleFileOptions::default()).map_err(cannot_write)?;
        self.zip.write_all(text.as_bytes()).map_err(cannot_write)
    }

    pub fn item(&mut self, item: &PackedItem) -> Result<()> {
        self.items += 1;
        self.add(&format!("{ITEMS}{:06}.json", self.items), &serde_json::to_string(item).map_err(Error::internal)?)
    }

    pub fn picture(&mut self, hash: &str, svg: &str) -> Result<()> {
        self.add(&picture_name(hash), svg)
    }

    pub fn finish(mut self, manifest: &Manifest) -> Result<()> {
        self.add(MANIFEST, &rules_json(manifest)?)?;
        let mut out = self.zip.finish().map_err(cannot_write)?;
        check_length(out.stream_position().map_err(cannot_write)?, MAX_PACK_MEGABYTES)?;
        out.flush().map_err(cannot_write)
    }
}

/// The library's part of a pack.
pub struct Reader<R> {
    zip: Option<ZipArchive<R>>,
    /// The items that stand in the manifest itself.
    inline: Vec<Box<RawValue>>,
    files: Vec<String>,
}

/// The stated size may be false, so no more than it is read.
fn text_in(zip: &mut ZipArchive<impl Read + Seek>, name: &str, max_megabytes: u64) -> Result<String> {
    let entry = zip.by_name(name).map_err(|cause| unreadable(format!("{name}: {cause}")))?;
    let size = entry.size();
    if size > max_megabytes << 20 {
        return Err(refuse!("file-too-large-unpacked", max = max_megabytes));
    }
    let mut text = String::with_capacity(size as usize + 1);
    entry.take(size + 1).read_to_string(&mut text).map_err(|cause| unreadable(format!("{name}: {cause}")))?;
    Ok(text)
}

impl<R: Read + Seek> Reader<R> {
    pub fn open(mut file: R) -> Result<(Manifest, Self)> {
        let length = file.seek(SeekFrom::End(0)).map_err(unreadable)?;
        check_length(length, MAX_PACK_MEGABYTES)?;
        let mut bytes = Vec::new();
        file.rewind().and_then(|()| file.by_ref().take(4).read_to_end(&mut bytes)).map_err(unreadable)?;
        if !is_zip(&bytes) {
            check_length(length, MAX_RULES_MEGABYTES)?;
            file.read_to_end(&mut bytes).map_err(unreadable)?;
            let text = unwrap(&decode(&bytes).map_err(|_| refuse!("not-a-pack"))?.0);
            drop(bytes);
            let (manifest, inline) = parse(&text)?;
            return Ok((manifest, Self { zip: None, inline, files: Vec::new() }));
        }
        let mut zip = ZipArchive::new(file).map_err(unreadable)?;
        zip.index_for_name(MANIFEST).ok_or_else(|| refuse!("not-a-pack"))?;
        let text = text_in(&mut zip, MANIFEST, MAX_MANIFEST_MEGABYTES)?;
        let (manifest, inline) = parse(text.trim_start_matches('\u{feff}'))?;
        let names = zip.file_names().flatten().filter(|name| name.starts_with(ITEMS) && name.ends_with(".json"));
        let mut files: Vec<_> = names.map(String::from).collect();
        files.sort();
        Ok((manifest, Self { zip: Some(zip), inline, files }))
    }

    pub fn item_count(&self) -> usize {
        self.inline.len() + self.files.len()
    }

    pub fn item(&mut self, index: usize) -> Result<PackedItem> {
        let parse = |text: &str| {
            budget::check_text(text)?;
            serde_json::from_str(text).map_err(unreadable)
        };
        match (index.checked_sub(self.inline.len()), &mut self.zip) {
            (Some(index), Some(zip)) => parse(&text_in(zip, &self.files[index], MAX_ITEM_MEGABYTES)?),
            _ => parse(self.inline[index].get()),
        }
    }

    pub fn picture(&mut self, hash: &str) -> Result<String> {
        let zip = self.zip.as_mut().ok_or_else(|| unreadable(picture_name(hash)))?;
        text_in(zip, &picture_name(hash), MAX_ITEM_MEGABYTES)
    }
}

fn parse(text: &str) -> Result<(Manifest, Vec<Box<RawValue>>)> {
    let outline: Outline = serde_json::from_str(text)
        .map_err(|error| if text.contains(FORMAT) { unreadable(error) } else { refuse!("not-a-pack") })?;
    if outline.format != FORMAT {
        return Err(refuse!("not-a-pack"));
    }
    if outline.version > VERSION {
        return Err(refuse!("pack-newer", found = outline.version, known = VERSION));
    }
    let library = outline.library.map_or("[]", RawValue::get);
    // Its items are weighed one by one as they are read.
    let (before, after) = text.split_once(library).unwrap_or((text, ""));
    budget::check_text(before).and(budget::check_text(after))?;
    if serde_json::from_str::<Vec<IgnoredAny>>(library).map_err(unreadable)?.len() > MAX_ROWS {
        return Err(refuse!("too-many-rows", max = MAX_ROWS));
    }
    Ok((serde_json::from_str(text).map_err(unreadable)?, serde_json::from_str(library).map_err(unreadable)?))
}
