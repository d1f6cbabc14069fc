//! The commands of `hahmo_api::host`.

use std::io::Write;
use std::sync::{Mutex, PoisonError};

use hahmo_api::commands::Command;
use hahmo_api::host::{Invitation, SaveFile, ShareWithPhones};
use hahmo_api::{Error, Result, msg, refuse};
use hahmo_server::{Server, USUAL_PORT};
use tauri::{AppHandle, Manager};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FsExt, OpenOptions};

#[derive(Default)]
pub struct Sharing(Mutex<Option<Server>>);

/// None if the command is the service's.
pub fn answer(app: &AppHandle, name: &str, body: &str) -> Option<Result<String>> {
    fn exchange<C: Command>(body: &str, handle: impl FnOnce(C) -> Result<C::Reply>) -> Result<String> {
        serde_json::to_string(&handle(serde_json::from_str(body).map_err(Error::internal)?)?).map_err(Error::internal)
    }
    match name {
        SaveFile::NAME => Some(exchange(body, |request| save_file(app, request))),
        ShareWithPhones::NAME => Some(exchange(body, |request| share(app, request))),
        _ => None,
    }
}

/// On Android the dialog gives a `content://` URI, which only the fs plugin can open.
fn save_file(app: &AppHandle, SaveFile(file): SaveFile) -> Result<bool> {
    let Some(place) = app.dialog().file().set_file_name(&file.name).blocking_save_file() else { return Ok(false) };
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(true);
    let written = app.fs().open(place, options).and_then(|mut opened| opened.write_all(&file.bytes.0));
    written.map(|()| true).map_err(|cause| Error::failure(msg!("cannot-write", cause = cause.to_string())))
}

fn share(app: &AppHandle, ShareWithPhones { on }: ShareWithPhones) -> Result<Option<Invitation>> {
    let sharing = app.state::<Sharing>();
    let mut server = sharing.0.lock().unwrap_or_else(PoisonError::into_inner);
    match on {
        Some(true) if server.is_none() => {
            let service = crate::service(app)?;
            let started = Server::start(service.clone(), USUAL_PORT, true).or_else(|_| Server::start(service, 0, true));
            *server = Some(started.map_err(|cause| refuse!("cannot-serve", cause = cause.to_string()))?);
        }
        Some(false) => *server = None,
        _ => {}
    }
    Ok(server.as_ref().map(Server::invitation))
}
