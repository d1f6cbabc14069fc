//! The Tauri shell: the window, one bridge for all commands, and what only a window can do.

mod frontend;
mod host;

use std::sync::{Arc, OnceLock};

use hahmo_api::{Error, Result};
use hahmo_service::{Config, Service};
use tauri::{AppHandle, Manager};

/// If the database cannot be opened, every command answers with the reason, which the window then shows.
#[derive(Default)]
struct Backend(OnceLock<Result<Arc<Service>>>);

fn service(app: &AppHandle) -> Result<Arc<Service>> {
    let open = || {
        // A phone has no home folder, only the app's private one.
        let private_folder =
            if cfg!(mobile) { Some(app.path().app_data_dir().map_err(Error::internal)?) } else { None };
        Service::open(Config::from_env(private_folder)?).map(Arc::new)
    };
    app.state::<Backend>().0.get_or_init(open).clone()
}

#[tauri::command]
async fn command(app: AppHandle, name: String, body: String) -> Result<String> {
    let run =
        move || host::answer(&app, &name, &body).unwrap_or_else(|| service(&app)?.call_by_name(&name, body.as_bytes()));
    tauri::async_runtime::spawn_blocking(run).await.map_err(Error::internal)?
}

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .manage(Backend::default())
        .manage(host::Sharing::default())
        .setup(|app| {
            // The database opens while the web view starts.
            let app = app.handle().clone();
            std::thread::spawn(move || service(&app).map(|service| service.warm_up()));
            Ok(())
        })
        .invoke_handler(tauri::generate_handler![command])
        .run(tauri::generate_context!(assets = frontend::Frontend))
        .expect("the window opens");
}
