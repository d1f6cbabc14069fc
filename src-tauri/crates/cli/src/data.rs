//! `pack`, `library` and `backup`.

use hahmo_api::commands::{BackupInfo, Backups, EditLibrary, ExportPack, ImportPack, ListLibrary, OpenSaved};
use hahmo_api::{Keyed, msg};
use hahmo_service::Service;

use crate::args::{BackupAction, LibraryAction, PackAction, Shared};
use crate::output::{self, Outcome};
use crate::{ENGLISH, roll};

pub fn pack(service: &Service, shared: &Shared, action: PackAction) -> Outcome {
    shared.wants_json()?;
    match action {
        PackAction::Export { file, with_library } => {
            output::write_all(Some(&file), &service.call(ExportPack { with_library })?.bytes.0)
        }
        PackAction::Import { file } => {
            let report = service.call(ImportPack { bytes: output::read_file(&file)? })?;
            output::list(shared, &[report], |report| ENGLISH.say(&report.message()))
        }
    }
}

pub fn library(service: &Service, shared: &Shared, action: LibraryAction) -> Outcome {
    let edit = match action {
        LibraryAction::List => {
            return output::list(shared, &service.call(ListLibrary::default())?.items, |card| {
                format!("{}\t{}\t{}", card.id, card.name, card.summary)
            });
        }
        LibraryAction::Show { id } => return roll::print(service, shared, &service.call(OpenSaved { id })?.snapshot),
        LibraryAction::Remove { id } => EditLibrary::Remove { id },
        LibraryAction::Undo => EditLibrary::Undo,
    };
    shared.wants_json()?;
    service.call(edit)?;
    output::confirm(shared, &msg!("cli-done"))
}

pub fn backup(service: &Service, shared: &Shared, action: BackupAction) -> Outcome {
    shared.wants_json()?;
    let line = |backup: &BackupInfo| {
        format!("{}\t{}\t{}\t{} kB", backup.id, utc(backup.made_at), backup.reason.key(), backup.kilobytes)
    };
    match action {
        BackupAction::List => output::list(shared, &service.call(Backups::List)?.backups, line),
        BackupAction::Create => {
            output::list(shared, &service.call(Backups::Create)?.backups[..1], |backup| backup.id.clone())
        }
        BackupAction::Restore { id } => {
            service.call(Backups::Restore { id })?;
            output::confirm(shared, &msg!("backup-restored"))
        }
        BackupAction::Dismiss => Ok(service.call(Backups::DismissDamage).map(drop)?),
    }
}

pub fn warn_of_damage(service: &Service) {
    if let Some(damage) = service.call(Backups::List).ok().and_then(|list| list.damage) {
        output::tell(&msg!("damage-set-aside", file = damage.set_aside_as));
        output::tell(
            &damage
                .newest_good_backup
                .map_or_else(|| msg!("cli-no-backup"), |backup| msg!("cli-restore-advice", id = backup.id)),
        );
    }
}

fn utc(seconds: u32) -> String {
    humantime::format_rfc3339_seconds(std::time::UNIX_EPOCH + std::time::Duration::from_secs(seconds.into()))
        .to_string()
}
