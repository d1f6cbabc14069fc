use std::collections::BTreeSet;
use std::io::{BufWriter, Seek, SeekFrom, Write};

use hahmo_api::commands::{ExportPack, Handle, MAX_INLINE_PACK_MEGABYTES, NoteExport, Parcel, PreparePack};
use hahmo_api::{Bytes, Error, ErrorClass, File, Message, Result, refuse};
use hahmo_formats::pack::{self, Manifest, PackedItem, PackedProfile, Writer};
use hahmo_store::{Frozen, Read, Saved, StoredProfile, StoredSnapshot, Thing};
use serde_json::value::RawValue;

use crate::database::Stored;
use crate::library::unless_damaged;
use crate::parcels::cannot_write;
use crate::{Service, profiles};

fn manifest(read: Read, with_library: bool) -> Stored<Manifest> {
    let mut manifest = Manifest::default();
    for (kind, row) in read.rows_not_as_bundled()? {
        manifest.rows.entry(kind).or_default().push(row);
    }
    for (kind, key) in read.removed()? {
        manifest.removed.entry(kind).or_default().push(key);
    }
    let current = profiles::find(read, None)?.id;
    for StoredProfile { id, name, preset, values } in read.profiles()? {
        manifest.profiles.push(PackedProfile { name, preset, values, current: id == current });
    }
    let lineages = read.lineages()?.into_iter().filter(|(thing, _)| with_library || !matches!(thing, Thing::Item(_)));
    manifest.stamps = lineages.map(|(thing, lineage)| (thing.to_string(), lineage.0)).collect();
    Ok(manifest)
}

/// With those of its pictures that are not in the pack yet.
fn pack_item(read: Read, saved: &Saved, packed: &BTreeSet<String>) -> Stored<(PackedItem, Vec<(String, String)>)> {
    let frozen = Frozen::<StoredSnapshot>::from_text(&read.snapshot_text(saved)?)?;
    let new = frozen.pictures.into_keys().filter(|hash| !packed.contains(hash));
    let pictures = new.map(|hash| read.picture(&hash).map(|svg| (hash, svg))).collect::<Stored<_>>()?;
    let Saved { uid, name, notes, tags, saved_at, life, .. } = saved.clone();
    let life = serde_json::from_value(serde_json::to_value(life)?)?;
    Ok((
        PackedItem { uid: Some(uid), name, notes, tags, saved_at, life, snapshot: RawValue::from_string(frozen.json)? },
        pictures,
    ))
}

/// Returns what had to be left out.
fn write_everything(read: Read, out: impl Write + Seek) -> Stored<Vec<Message>> {
    let (mut writer, mut packed, mut left_out) = (Writer::new(BufWriter::new(out)), BTreeSet::new(), Vec::new());
    for saved in read.library()?.iter().rev() {
        match unless_damaged(saved, pack_item(read, saved, &packed))? {
            Ok((item, pictures)) => {
                writer.item(&item)?;
                for (hash, svg) in pictures {
                    writer.picture(&hash, &svg)?;
                    packed.insert(hash);
                }
            }
            Err(damage) => left_out.push(hahmo_api::msg!("pack-left-out", cause = damage)),
        }
    }
    writer.finish(&manifest(read, true)?)?;
    Ok(left_out)
}

impl Handle<PreparePack> for Service {
    fn handle(&self, PreparePack { with_library }: PreparePack) -> Result<Parcel> {
        // Unless the versions that leave are remembered, a later merge keeps both sides where one would do.
        if let Err(error) =
            self.database.with(|store| store.write(None, |write| write.put_lineages(&write.read().lineages()?)))
        {
            tracing::warn!(%error, "the exported versions could not be remembered");
        }
        let (mut file, warnings, work) = self.database.read(|read| {
            let (mut file, mut warnings) = (self.parcels.spool(), Vec::new());
            if with_library {
                warnings = write_everything(read, &mut file)?;
            } else {
                file.write_all(pack::rules_json(&manifest(read, false)?)?.as_bytes()).map_err(cannot_write)?;
            }
            Ok((file, warnings, read.portable_work()?))
        })?;
        let (name, mime) = if with_library {
            ("hahmo-everything.zip", "application/zip")
        } else {
            ("hahmo-rules.json", "application/json")
        };
        let bytes = file.seek(SeekFrom::End(0)).map_err(Error::internal)? as u32;
        Ok(Parcel { id: self.parcels.keep(file), name: name.into(), mime: mime.into(), bytes, warnings, work })
    }
}

impl Handle<ExportPack> for Service {
    fn handle(&self, ExportPack { with_library }: ExportPack) -> Result<File> {
        let Parcel { id, name, mime, bytes, warnings, .. } = self.handle(PreparePack { with_library })?;
        if bytes as usize > MAX_INLINE_PACK_MEGABYTES << 20 {
            return Err(refuse!("pack-needs-parcel", max = MAX_INLINE_PACK_MEGABYTES).of_class(ErrorClass::TooLarge));
        }
        let mut whole = Vec::with_capacity(bytes as usize);
        self.copy_parcel(&id, &mut whole).map_err(Error::internal)?;
        Ok(File { name, mime, bytes: Bytes(whole), warnings })
    }
}

impl Handle<NoteExport> for Service {
    fn handle(&self, NoteExport { work }: NoteExport) -> Result<()> {
        self.database.write(None, |write| write.note_export(work))
    }
}
