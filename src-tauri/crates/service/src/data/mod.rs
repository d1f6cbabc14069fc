//! The user's data as a whole: backups, checks, and what has changed.

mod import;
mod packs;

use hahmo_api::commands::*;
use hahmo_api::tables::Kind;
use hahmo_api::{File, Result};
use hahmo_store::{Backup, Reason, Scope, Store};

use crate::tables::{problems, terrain_problems};
use crate::{Service, sync_bundled};

impl Handle<ExportTable> for Service {
    fn handle(&self, ExportTable { kind, format }: ExportTable) -> Result<File> {
        hahmo_formats::tables::export(kind, &self.database.read(|read| read.rows(kind))?, format)
    }
}

fn info(backup: Backup) -> BackupInfo {
    BackupInfo {
        id: backup.id,
        made_at: (backup.made_at / 1000) as u32,
        reason: backup.reason,
        kilobytes: (backup.bytes / 1000) as u32,
    }
}

fn damage(store: &Store) -> hahmo_store::Result<Option<Damage>> {
    let Some(set_aside_as) = store.read(|read| read.note(Store::DAMAGE_NOTE))? else { return Ok(None) };
    // Later backups are of the fresh database, and have none of what was lost.
    let damaged_at = set_aside_as.trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap_or(i64::MAX);
    Ok(Some(Damage { newest_good_backup: store.newest_good_backup(damaged_at)?.map(info), set_aside_as }))
}

impl Handle<Backups> for Service {
    fn handle(&self, request: Backups) -> Result<BackupList> {
        self.database.with(|store| {
            match &request {
                Backups::List => {}
                Backups::Create => _ = store.back_up(Reason::Manual)?,
                Backups::Restore { id } => store.restore(id).and_then(|()| sync_bundled(store))?,
                Backups::DismissDamage => {
                    store.write(Scope::Settings, None, |write| write.set_note(Store::DAMAGE_NOTE, None))?
                }
            }
            Ok(BackupList { backups: store.backups()?.into_iter().map(info).collect(), damage: damage(store)? })
        })
    }
}

impl Handle<CheckDatabase> for Service {
    fn handle(&self, request: CheckDatabase) -> Result<CheckReport> {
        let faults = if request.rules_only { Vec::new() } else { self.database.with(|store| store.faults())? };
        let rows =
            self.database.read(|read| read.rows_of([Kind::Subclass, Kind::Subrace, Kind::Terrain].into_iter()))?;
        let pokedex = self.pokedex()?;
        let mut found = problems(&*self.rules()?, rows.iter().map(|(kind, row)| (*kind, row)));
        found.extend(
            rows.iter().filter(|(kind, _)| *kind == Kind::Terrain).flat_map(|(_, row)| terrain_problems(&pokedex, row)),
        );
        Ok(CheckReport { faults, problems: found })
    }
}

impl Handle<Changes> for Service {
    fn handle(&self, _: Changes) -> Result<Revisions> {
        self.database.read(|read| {
            Ok(Revisions {
                rules: read.revision(Scope::Rules)?,
                settings: read.revision(Scope::Settings)?,
                library: read.revision(Scope::Library)?,
                fight: read.revision(Scope::Fight)?,
                history: read.revision(Scope::History)?,
                job: self.pokeapi.job(),
                damaged: read.note(Store::DAMAGE_NOTE)?.is_some(),
            })
        })
    }
}
