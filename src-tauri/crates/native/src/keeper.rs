//! A backup when work pauses, and when it ends.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use hahmo_api::Result;
use hahmo_api::commands::BackupReason;
use hahmo_service::{BackupWatch, Service};

const LOOKS_IN_A_PAUSE: u32 = 10;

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
            let mut watch = BackupWatch::default();
            while stopped.recv_timeout(pause / LOOKS_IN_A_PAUSE) == Err(RecvTimeoutError::Timeout) {
                if watch.is_due(&service, pause) {
                    watch.back_up(&service);
                }
            }
            watch.back_up(&service);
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
