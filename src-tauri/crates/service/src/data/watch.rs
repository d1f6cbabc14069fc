//! When work has paused for long enough to be backed up. The host looks, and makes the backup.

use std::time::Duration;

use web_time::Instant;

use crate::Service;

pub const USUAL_PAUSE: Duration = Duration::from_secs(60);
/// Work that never pauses is backed up after this many pauses' time. A backup that failed waits as long.
const LONGEST_WAIT: u32 = 20;

#[derive(Default)]
pub struct BackupWatch {
    first_change: Option<Instant>,
    /// With the count of work that it left.
    last_change: Option<(Instant, u32)>,
    failed: Option<Instant>,
}

impl BackupWatch {
    pub fn is_due(&mut self, service: &Service, pause: Duration) -> bool {
        let Ok(Some(work)) = service.unprotected_work() else {
            *self = Self::default();
            return false;
        };
        self.last_change.take_if(|(_, count)| *count != work.count);
        let (last_change, _) = *self.last_change.get_or_insert((Instant::now(), work.count));
        let first_change = *self.first_change.get_or_insert(last_change);
        let has_waited = last_change.elapsed() >= pause || first_change.elapsed() >= pause * LONGEST_WAIT;
        has_waited && self.failed.is_none_or(|failed| failed.elapsed() >= pause * LONGEST_WAIT)
    }

    /// Of any work that no backup has. The screens hear of a failure from the store.
    pub fn back_up(&mut self, service: &Service) {
        *self = Self::default();
        if service.unprotected_work().is_ok_and(|work| work.is_some())
            && let Err(error) = service.back_up(hahmo_api::commands::BackupReason::Daily)
        {
            tracing::error!(%error, "no backup was made");
            self.failed = Some(Instant::now());
        }
    }
}
