//! The Tauri shell: the window, one bridge for all commands, and what only a window can do.

mod backend;
mod frontend;
mod host;
mod log;

use std::thread;

use hahmo_api::{Error, Result};
use hahmo_native::Config;
use tauri::{AppHandle, Manager, RunEvent, WindowEvent};

#[tauri::command]
async fn command(app: AppHandle, name: String, body: String, write: Option<String>) -> Result<String> {
    let run = move || match host::answer(&app, &name, &body) {
        Some(reply) => reply,
        None => backend::service(&app)?.call_by_name(&name, body.as_bytes(), write.as_deref()),
    };
    tauri::async_runtime::spawn_blocking(run).await.map_err(Error::internal)?
}

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    // The database opens while the toolkit starts.
    if cfg!(desktop) {
        let config = Config::from_env(None);
        thread::spawn(|| backend::open(|| config).map(|service| service.warm_up()));
    }
    tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .manage(host::Sharing::default())
        .setup(|app| {
            let app = app.handle().clone();
            if cfg!(mobile) {
                thread::spawn(move || backend::service(&app).map(|service| service.warm_up()));
            } else {
                let stop_signal = hahmo_native::wait_for_stop_signal()?;
                thread::spawn(move || {
                    stop_signal();
                    app.exit(0);
                });
            }
            Ok(())
        })
        // The players' window goes with the game master's.
        .on_window_event(|window, event| {
            if matches!(event, WindowEvent::Destroyed) && window.label() == "main" {
                window.app_handle().exit(0);
            }
        })
        .invoke_handler(tauri::generate_handler![command])
        .build(tauri::generate_context!(assets = frontend::Frontend))
        .expect("the window opens")
        .run(|_, event| {
            if let RunEvent::Exit = event {
                backend::close();
            }
        });
}
