use hahmo_api::commands::{BackupInfo, BackupList, BackupReason, Backups, Damage, Handle};
use hahmo_api::{Result, msg};
use hahmo_store::{Backup, Store};

use crate::Service;
use crate::database::Stored;

fn info(backup: Backup) -> BackupInfo {
    BackupInfo {
        id: backup.id,
        made_at: (backup.made_at / 1000) as u32,
        reason: backup.reason,
        kilobytes: (backup.bytes / 1000) as u32,
    }
}

fn damage(store: &Store) -> Stored<Option<Damage>> {
    let Some(damage) = store.damage()? else { return Ok(None) };
    let mut account = vec![match damage.set_aside_as.as_str() {
        "" => msg!("damage-missing"),
        file => msg!("damage-set-aside", file = file),
    }];
    account.extend(damage.lost.into_iter().map(|what| msg!("damage-lost", what = what)));
    if !damage.work_lost {
        account.push(msg!("damage-work-intact"));
    }
    Ok(Some(Damage {
        set_aside_as: damage.set_aside_as,
        account,
        work_lost: damage.work_lost,
        newest_good_backup: damage.newest_good_backup.map(info),
    }))
}

/// Work that no backup has.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Unprotected {
    /// Rises as the work goes on.
    pub count: u32,
    pub megabytes: u64,
    pub seconds_since_backup: Option<u64>,
}

impl Service {
    pub fn unprotected_work(&self) -> Result<Option<Unprotected>> {
        self.database.with(|store| {
            let count = store.read(|read| Ok(read.needs_backup()?.then_some(read.work()?)))?;
            Ok(count.map(|count| Unprotected {
                count,
                megabytes: store.megabytes(),
                seconds_since_backup: store.seconds_since_backup(),
            }))
        })
    }

    /// Other commands go on meanwhile.
    pub fn back_up(&self, reason: BackupReason) -> Result<()> {
        let job = self.database.with(Store::plan_backup)?;
        let mut outcome = Some(job.run(reason));
        self.database.with(|store| match outcome.take() {
            Some(outcome) => store.conclude_backup(&job, outcome).map(drop),
            // The copy met damage, which has been dealt with.
            None => store.back_up(reason).map(drop),
        })
    }
}

impl Handle<Backups> for Service {
    fn handle(&self, request: Backups) -> Result<BackupList> {
        match &request {
            Backups::List => {}
            Backups::Create => self.back_up(BackupReason::Manual)?,
            Backups::Restore { id } => self.database.with(|store| store.restore(id))?,
            Backups::DismissDamage => self.database.with(Store::dismiss_damage)?,
        }
        self.database.with(|store| {
            Ok(BackupList { backups: store.backups().into_iter().map(info).collect(), damage: damage(store)? })
        })
    }
}
