//! The window's one backend.

use std::sync::{Mutex, OnceLock};

use hahmo_api::{Error, Result};
use hahmo_native::{Config, Keeper};
use hahmo_service::{Service, lock};
use tauri::{AppHandle, Manager};

/// If the database cannot be opened, every command answers with the reason, which the window then shows.
static SERVICE: OnceLock<Result<Service>> = OnceLock::new();
static KEEPER: Mutex<Option<Keeper>> = Mutex::new(None);

pub fn open(config: impl FnOnce() -> Result<Config>) -> Result<Service> {
    let start = || {
        let config = config()?;
        crate::log::start(&config.data_dir);
        let service = config.open().inspect_err(|error| tracing::error!(%error, "the data cannot be opened"))?;
        *lock(&KEEPER) = Some(Keeper::start(service.clone(), hahmo_native::USUAL_PAUSE));
        Ok(service)
    };
    SERVICE.get_or_init(start).clone()
}

pub fn service(app: &AppHandle) -> Result<Service> {
    // A phone has no home folder, only the app's private one.
    let private_folder = || cfg!(mobile).then(|| app.path().app_data_dir().map_err(Error::internal)).transpose();
    open(|| Config::from_env(private_folder()?))
}

/// Backs up the work that no backup has yet.
pub fn close() {
    lock(&KEEPER).take();
}
