//! Rule packs, and the file that holds everything.

use std::collections::{BTreeMap, HashMap, HashSet};

use hahmo_api::commands::{ExportPack, Handle, ImportPack, PackReport};
use hahmo_api::names::slug;
use hahmo_api::settings::{Group, Settings};
use hahmo_api::tables::{Kind, Origin, Row};
use hahmo_api::{File, Keyed, Result, msg, refuse};
use hahmo_formats::bundled;
use hahmo_formats::pack::{self, Pack, PackedItem, PackedProfile};
use hahmo_formats::tables::cells;
use hahmo_store::{Reason, Scope, StoredProfile, Write};

use crate::tables::{fault_error, with_cells};
use crate::{Service, library, profiles};

type Stored<T> = hahmo_store::Result<T>;

impl Handle<ExportPack> for Service {
    fn handle(&self, request: ExportPack) -> Result<File> {
        let pack = self.database.read(|read| {
            let mut pack = Pack::default();
            for &kind in Kind::ALL {
                let originals: HashMap<_, _> =
                    bundled::rows_of(kind).into_iter().map(|row| (row.key.clone(), row)).collect();
                let rows: Vec<_> =
                    read.rows(kind)?.into_iter().filter(|row| originals.get(&row.key) != Some(row)).collect();
                pack.rows.extend((!rows.is_empty()).then_some((kind, rows)));
            }
            read.removed()?.into_iter().for_each(|(kind, key)| pack.removed.entry(kind).or_default().push(key));
            let current = profiles::find(read, None)?.id;
            let packed = |StoredProfile { id, name, preset, values }| PackedProfile {
                name,
                preset,
                values,
                current: id == current,
            };
            pack.profiles = read.profiles()?.into_iter().map(packed).collect();
            for id in read.library()?.iter().rev().map(|saved| saved.id).filter(|_| request.with_library) {
                let (saved, snapshot) = library::load(read, id)?;
                pack.library.push(PackedItem {
                    name: saved.name,
                    notes: saved.notes,
                    tags: saved.tags,
                    saved_at: saved.saved_at,
                    snapshot,
                });
            }
            Ok(pack)
        })?;
        pack::write(&pack, request.with_library)
    }
}

impl Handle<ImportPack> for Service {
    fn handle(&self, request: ImportPack) -> Result<PackReport> {
        let mut pack = pack::read(&request.bytes.0)?;
        // Some editors store ä as two characters, which would make another key.
        pack.rows.values_mut().flatten().filter(|row| !row.key.is_ascii()).for_each(|row| row.key = slug(&row.key));
        check_rows(&pack.rows)?;
        self.database.with(|store| store.back_up(Reason::Import))?;
        self.database.write(Scope::Rules, Some(&msg!("edit-imported-pack")), |write| {
            let mut report = PackReport::default();
            for (kind, row) in pack.rows.iter().flat_map(|(kind, rows)| rows.iter().map(|row| (*kind, row))) {
                if write.read().row(kind, &row.key)?.is_none_or(|stored| stored.row != *row) {
                    write.put_row(kind, row)?;
                    report.rows += 1;
                }
            }
            for (kind, key) in pack.removed.iter().flat_map(|(kind, keys)| keys.iter().map(|key| (*kind, key))) {
                // A pack's removals are of bundled rows, never of what the user made under the same key.
                if write.read().row(kind, key)?.is_some_and(|stored| stored.row.origin != Origin::Own) {
                    report.removals += u32::from(write.delete_row(kind, key)?);
                }
            }
            report.profiles = write.also(Scope::Settings, |write| import_profiles(write, &pack.profiles))?;
            report.saved = write.also(Scope::Library, |write| import_library(write, &pack.library))?;
            Ok(report)
        })
    }
}

/// A pack may have been edited by hand, so each row must be one that the editor would take.
fn check_rows(tables: &BTreeMap<Kind, Vec<Row>>) -> Result<()> {
    for (kind, row) in tables.iter().flat_map(|(kind, rows)| rows.iter().map(|row| (*kind, row))) {
        let bad = |cause| refuse!("bad-pack-row", kind = kind.label(), name = &row.name, cause = cause);
        if row.key.is_empty() || slug(&row.key) != row.key {
            return Err(bad(msg!("bad-key", key = &row.key)));
        }
        if let Some(fault) = with_cells(kind, &Row::default(), &cells::of_row(kind, row)).1.into_iter().next() {
            return Err(bad(fault_error(fault).to_message()));
        }
    }
    Ok(())
}

fn import_profiles(write: &mut Write, packed: &[PackedProfile]) -> Stored<u32> {
    let read = write.read();
    let device = profiles::find(read, None)?;
    for PackedProfile { name, preset, values, current } in packed {
        let (id, name) = match profiles::find(read, Some(name)) {
            // A profile that the sender never touched has nothing to say about the receiver's own.
            Ok(_) if !current && values.keys().all(|key| profiles::is_in(key, Group::App)) => continue,
            Ok(same) => (same.id, same.name),
            Err(_) => (profiles::next_id(read)?, profiles::free_name(read, name, None)?),
        };
        let values = profiles::with_app_settings(Settings::salvage(*preset, values).0.changes_from(*preset), &device);
        write.put_profile(&StoredProfile { id, name, preset: *preset, values })?;
        if *current {
            profiles::make_current(write, id)?;
        }
    }
    Ok(packed.len() as u32)
}

/// What is there already is left as it is.
fn import_library(write: &mut Write, items: &[PackedItem]) -> Stored<u32> {
    let present: HashSet<_> = write.read().library()?.into_iter().map(|saved| (saved.saved_at, saved.name)).collect();
    let new: Vec<_> = items.iter().filter(|item| !present.contains(&(item.saved_at, item.name.clone()))).collect();
    for item in &new {
        library::save(write, (&item.name, &item.notes, &item.tags), item.saved_at, &item.snapshot)?;
    }
    Ok(new.len() as u32)
}
