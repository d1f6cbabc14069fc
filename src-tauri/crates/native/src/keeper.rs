//! A backup when work pauses, and when it ends.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use hahmo_api::Result;
use hahmo_api::commands::BackupReason;
use hahmo_service::Service;

pub const USUAL_PAUSE: Duration = Duration::from_secs(60);
const LOOKS_IN_A_PAUSE: u32 = 10;
/// Work that never pauses is backed up after this many pauses' time. A backup that failed waits as long.
const LONGEST_WAIT: u32 = 20;
/// A single command does not wait for the copy of a larger database, if there is a recent one.
const QUICK_MEGABYTES: u64 = 20;
const RECENT_SECONDS: u64 = 15 * 60;

/// It watches until it is dropped, and then backs up what is left.
pub struct Keeper {
    stop: Option<Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Keeper {
    pub fn start(service: Service, pause: Duration) -> Self {
        let (stop, stopped) = mpsc::channel::<()>();
        let thread = thread::spawn(move || {
            let mut watch = Watch::default();
            while stopped.recv_timeout(pause / LOOKS_IN_A_PAUSE) == Err(RecvTimeoutError::Timeout) {
                watch.look(&service, pause);
            }
            if service.unprotected_work().is_ok_and(|work| work.is_some()) {
                back_up(&service);
            }
        });
        Self { stop: Some(stop), thread: Some(thread) }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.stop.take();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

#[derive(Default)]
struct Watch {
    first_change: Option<Instant>,
    /// With the count of work that it left.
    last_change: Option<(Instant, u32)>,
    failed: Option<Instant>,
}

impl Watch {
    fn look(&mut self, service: &Service, pause: Duration) {
        let Ok(Some(work)) = service.unprotected_work() else {
            *self = Self::default();
            return;
        };
        self.last_change.take_if(|(_, count)| *count != work.count);
        let (last_change, _) = *self.last_change.get_or_insert((Instant::now(), work.count));
        let first_change = *self.first_change.get_or_insert(last_change);
        let is_due = last_change.elapsed() >= pause || first_change.elapsed() >= pause * LONGEST_WAIT;
        if is_due && self.failed.is_none_or(|failed| failed.elapsed() >= pause * LONGEST_WAIT) {
            *self = Self { failed: (!back_up(service)).then(Instant::now), ..Self::default() };
        }
    }
}

/// The screens hear of a failure from the store.
fn back_up(service: &Service) -> bool {
    service.back_up(BackupReason::Daily).inspect_err(|error| tracing::error!(%error, "no backup was made")).is_ok()
}

/// For a program that runs one command.
pub fn back_up_at_end(service: &Service) -> Result<()> {
    match service.unprotected_work()? {
        Some(work)
            if work.megabytes < QUICK_MEGABYTES || work.seconds_since_backup.is_none_or(|age| age > RECENT_SECONDS) =>
        {
            service.back_up(BackupReason::Daily)
        }
        _ => Ok(()),
    }
}
