//! What only the web app has: one tab at a time, installing, updates, and storage that the browser may clear.

mod install;
mod storage;
mod tab;
mod update;

use gloo_events::EventListener;
pub use install::InstallButton;
pub use storage::{ExportReminder, StorageStatus};
pub use tab::{Elsewhere, Tab};
pub use update::UpdateBanner;

use crate::backend::{live, web_host};
use crate::basics::*;
use crate::browser::document;

pub async fn start(setup: hahmo_api::host::worker::Setup) {
    tab::claim().await;
    web_host::start(setup);
    live::start();
    install::listen();
    update::watch();
    // A hidden page may never run again.
    let on_leaving = EventListener::new(&document(), "visibilitychange", |_| {
        if document().hidden() {
            spawn_local(web_host::back_up_work());
        }
    });
    on_leaving.forget();
}
