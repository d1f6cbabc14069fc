//! A pack is planned against the database, and then stored as one step.

use std::io::{Cursor, Read as ReadBytes, Seek};

use hahmo_api::commands::{BackupReason, Handle, ImportPack, PackReport};
use hahmo_api::{Result, msg, refuse};
use hahmo_formats::pack::{Manifest, Reader};
use hahmo_store::Read;

use super::items::{self, ItemChanges};
use super::merge::Merge;
use super::profiles::{self, ProfileChanges};
use super::rows::{self, RowChanges};
use crate::Service;
use crate::database::Stored;
use crate::support::lock;

const MAX_PROFILES: usize = 500;

struct Plan {
    /// The state of the database that it is for.
    work: u32,
    merge: Merge,
    rows: RowChanges,
    profiles: ProfileChanges,
    items: ItemChanges,
}

fn plan(read: Read, manifest: &Manifest, reader: &mut Reader<impl ReadBytes + Seek>, revive: bool) -> Stored<Plan> {
    let mut merge = Merge::new(read, &manifest.stamps, revive)?;
    let rows = rows::plan(read, manifest, &mut merge)?;
    let profiles = profiles::plan(read, manifest, &mut merge)?;
    let items = items::plan(read, reader, &mut merge)?;
    merge.report.changes.retain(|changes| changes.count > 0);
    Ok(Plan { work: read.work()?, merge, rows, profiles, items })
}

impl Service {
    /// Of the request, only `dry_run` and `revive` are read.
    pub fn import_pack(&self, file: impl ReadBytes + Seek, request: &ImportPack) -> Result<PackReport> {
        let (mut manifest, mut reader) = Reader::open(file)?;
        if manifest.profiles.len() > MAX_PROFILES {
            return Err(refuse!("too-many-profiles", max = MAX_PROFILES));
        }
        rows::read_by_the_tables(&mut manifest)?;
        let planned = self.database.read(|read| plan(read, &manifest, &mut reader, request.revive))?;
        if request.dry_run {
            return Ok(planned.merge.report);
        }
        let changes_anything = planned.merge.report.changes_anything();
        if changes_anything {
            self.database.with(|store| store.back_up(BackupReason::Import))?;
        }
        // After damage the write is run again, on another database.
        let mut planned = Some(planned);
        self.database.write(None, |write| {
            let plan = match planned.take() {
                Some(plan) if plan.work == write.read().work()? => plan,
                _ => plan(write.read(), &manifest, &mut reader, request.revive)?,
            };
            if plan.merge.report.changes_anything() {
                write.name(msg!("edit-imported-pack"));
            }
            plan.rows.apply(write)?;
            plan.profiles.apply(write)?;
            plan.items.apply(write, &mut reader)?;
            write.put_lineages(&plan.merge.joined)?;
            Ok(PackReport { stored: true, ..plan.merge.report })
        })
    }
}

impl Handle<ImportPack> for Service {
    fn handle(&self, request: ImportPack) -> Result<PackReport> {
        match &request.parcel {
            Some(id) => self.import_pack(&mut *lock(&*self.parcels.get(id)?), &request),
            None => self.import_pack(Cursor::new(&request.bytes.0), &request),
        }
    }
}
