//! The commands of `hahmo_api::host`.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use hahmo_api::commands::Command;
use hahmo_api::host::{Invitation, InvitePlayers, OpenPlayersWindow, SaveFile, SaveParcel, ShareWithPhones};
use hahmo_api::{Error, Result, msg, refuse};
use hahmo_native::Replacement;
use hahmo_server::{Server, USUAL_PORT};
use tauri::{AppHandle, Manager};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use crate::backend::service;

#[derive(Default)]
pub struct Sharing(Mutex<Option<Server>>);

/// None if the command is the service's.
pub fn answer(app: &AppHandle, name: &str, body: &str) -> Option<Result<String>> {
    fn exchange<C: Command>(body: &str, handle: impl FnOnce(C) -> Result<C::Reply>) -> Result<String> {
        serde_json::to_string(&handle(serde_json::from_str(body).map_err(Error::internal)?)?).map_err(Error::internal)
    }
    match name {
        SaveFile::NAME => {
            Some(exchange(body, |SaveFile(file)| save(app, &file.name, |out| out.write_all(&file.bytes.0))))
        }
        SaveParcel::NAME => Some(exchange(body, |SaveParcel(parcel)| {
            let service = service(app)?;
            save(app, &parcel.name, |out| service.copy_parcel(&parcel.id, out))
        })),
        ShareWithPhones::NAME => Some(exchange(body, |ShareWithPhones { on }| share(app, on, Server::invitation))),
        InvitePlayers::NAME => Some(exchange(body, |InvitePlayers { start }| {
            share(app, start.then_some(true), |server| server.for_players().clone())
        })),
        OpenPlayersWindow::NAME => Some(exchange(body, |OpenPlayersWindow {}| open_players_window(app))),
        _ => None,
    }
}

/// False if the user declines.
fn save(app: &AppHandle, name: &str, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<bool> {
    // Without a filter, Windows drops the extension, and Android numbers a second file after it.
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    let dialog = app.dialog().file().set_file_name(name).add_filter(extension.to_uppercase(), &[extension]);
    let Some(place) = dialog.blocking_save_file() else { return Ok(false) };
    let written = match place {
        FilePath::Path(path) => {
            Replacement::create(&path).and_then(|mut file| write(&mut file).and_then(|()| file.finish()))
        }
        // Android's dialog gives the `content://` URI of a new file, which only the fs plugin can open.
        FilePath::Url(_) => {
            let mut options = OpenOptions::new();
            options.write(true).create(true).truncate(true);
            app.fs().open(place, options).and_then(|mut file| write(&mut file))
        }
    };
    written.map(|()| true).map_err(|cause| Error::failure(msg!("cannot-write", cause = cause.to_string())))
}

fn share(app: &AppHandle, on: Option<bool>, invite: fn(&Server) -> Invitation) -> Result<Option<Invitation>> {
    let sharing = app.state::<Sharing>();
    let mut server = sharing.0.lock().unwrap_or_else(PoisonError::into_inner);
    match on {
        Some(true) if server.is_none() => {
            let service = service(app)?;
            let started = Server::start(service.clone(), USUAL_PORT, true).or_else(|_| Server::start(service, 0, true));
            *server = Some(started.map_err(|cause| refuse!("cannot-serve", cause = cause.to_string()))?);
        }
        Some(false) => *server = None,
        _ => {}
    }
    Ok(server.as_ref().map(invite))
}

#[cfg(desktop)]
fn open_players_window(app: &AppHandle) -> Result<()> {
    const LABEL: &str = "players";
    let opened = match app.get_webview_window(LABEL) {
        Some(window) => window.set_focus(),
        None => {
            let page = tauri::WebviewUrl::App("index.html?players=".into());
            tauri::WebviewWindowBuilder::new(app, LABEL, page)
                .title("Hahmo")
                .inner_size(1280.0, 720.0)
                .build()
                .map(drop)
        }
    };
    opened.map_err(Error::internal)
}

#[cfg(mobile)]
fn open_players_window(_: &AppHandle) -> Result<()> {
    Err(refuse!("unknown-command", name = OpenPlayersWindow::NAME))
}
