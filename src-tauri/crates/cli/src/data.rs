//! `pack`, `library` and `backup`.

use hahmo_api::commands::{
    BackupInfo, Backups, EditLibrary, ImportPack, ListLibrary, OpenSaved, PackChanges, PackOutcome, PackReport,
    PreparePack,
};
use hahmo_api::{Keyed, Message, msg};
use hahmo_service::Service;

use crate::args::{BackupAction, LibraryAction, PackAction, Shared};
use crate::output::{self, ENGLISH, Outcome};
use crate::roll;

pub fn pack(service: &Service, shared: &Shared, action: PackAction) -> Outcome {
    shared.wants_json()?;
    match action {
        PackAction::Export { file, with_library } => {
            let parcel = service.call(PreparePack { with_library })?;
            let mut sink = output::open(Some(&file))?;
            service.copy_parcel(&parcel.id, &mut sink)?;
            parcel.warnings.iter().for_each(output::tell);
            output::finish(sink)
        }
        PackAction::Import { file, dry_run, revive } => {
            let request = ImportPack { dry_run, revive, ..ImportPack::default() };
            let report = service.import_pack(output::seekable(&file)?, &request)?;
            report.warnings.iter().for_each(output::tell);
            output::list(shared, &[report], describe)
        }
    }
}

fn describe(report: &PackReport) -> String {
    let mut lines = Vec::new();
    for PackChanges { outcome, count, first } in &report.changes {
        lines.push(ENGLISH.say(&Message::keyed("pack-outcome", *outcome).with("count", *count)));
        lines.extend(first.iter().map(|what| format!("  {}", ENGLISH.say(what))));
        if first.len() < *count as usize {
            lines.push("  …".to_owned());
        }
        if *outcome == PackOutcome::RemovedHere {
            lines.push(ENGLISH.say(&msg!("cli-revive-advice")));
        }
    }
    let is_a_preview = !report.stored && report.changes_anything();
    lines.push(ENGLISH.say(&if is_a_preview { msg!("cli-dry-run") } else { report.message() }));
    lines.join("\n")
}

pub fn library(service: &Service, shared: &Shared, action: LibraryAction) -> Outcome {
    let edit = match action {
        LibraryAction::List => {
            let items = service.call(ListLibrary::default())?.items;
            for card in items.iter().filter(|card| card.damaged) {
                output::tell(&msg!("cli-item-damaged", name = &card.name, id = card.id));
            }
            return output::list(shared, &items, |card| format!("{}\t{}\t{}", card.id, card.name, card.summary));
        }
        LibraryAction::Show { id } => return roll::print(service, shared, &service.call(OpenSaved { id })?.snapshot),
        LibraryAction::Edit(arguments) => return crate::hand::edit(service, shared, arguments),
        LibraryAction::Remove { id } => EditLibrary::Remove { id },
        LibraryAction::Join { id } => EditLibrary::InParty { id, on: true },
        LibraryAction::Leave { id } => EditLibrary::InParty { id, on: false },
        LibraryAction::Undo => EditLibrary::Undo,
        LibraryAction::Redo => EditLibrary::Redo,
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
    let Some(damage) = service.call(Backups::List).ok().and_then(|list| list.damage) else { return };
    damage.account.iter().for_each(output::tell);
    output::tell(&match damage.newest_good_backup {
        _ if !damage.work_lost => msg!("cli-dismiss-advice"),
        Some(backup) => msg!("cli-restore-advice", id = backup.id),
        None => msg!("cli-no-backup"),
    });
}

fn utc(seconds: u32) -> String {
    humantime::format_rfc3339_seconds(std::time::UNIX_EPOCH + std::time::Duration::from_secs(seconds.into()))
        .to_string()
}
