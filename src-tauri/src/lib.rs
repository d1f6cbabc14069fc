//! The Tauri shell: the window, one bridge for all commands, and what only a window can do.

mod frontend;
mod host;

use std::sync::{Arc, OnceLock};

use hahmo_api::{Error, Result};
use hahmo_service::{Config, Service};
use tauri::{AppHandle, Manager};

/// If the database cannot be opened, every command answers with the reason, which the window then shows.
static BACKEND: OnceLock<Result<Arc<Service>>> = OnceLock::new();

fn open(config: impl FnOnce() -> Result<Config>) -> Result<Arc<Service>> {
    BACKEND.get_or_init(|| Service::open(config()?).map(Arc::new)).clone()
}

fn service(app: &AppHandle) -> Result<Arc<Service>> {
    // A phone has no home folder, only the app's private one.
    let private_folder = || cfg!(mobile).then(|| app.path().app_data_dir().map_err(Error::internal)).transpose();
    open(|| Config::from_env(private_folder()?))
}

fn warm_up(service: impl FnOnce() -> Result<Arc<Service>> + Send + 'static) {
    std::thread::spawn(|| service().map(|service| service.warm_up()));
}

#[tauri::command]
async fn command(app: AppHandle, name: String, body: String) -> Result<String> {
    let run =
        move || host::answer(&app, &name, &body).unwrap_or_else(|| service(&app)?.call_by_name(&name, body.as_bytes()));
    tauri::async_runtime::spawn_blocking(run).await.map_err(Error::internal)?
}

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    // The toolkit starts on one core, which leaves another for the database. The web view then takes them all.
    if cfg!(desktop) {
        let config = Config::from_env(None);
        warm_up(|| open(|| config));
    }
    tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .manage(host::Sharing::default())
        .setup(|app| {
            if cfg!(mobile) {
                let app = app.handle().clone();
                warm_up(move || service(&app));
            }
            Ok(())
        })
        .invoke_handler(tauri::generate_handler![command])
        .run(tauri::generate_context!(assets = frontend::Frontend))
        .expect("the window opens");
}
