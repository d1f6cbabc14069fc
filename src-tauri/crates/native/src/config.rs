use std::path::PathBuf;
use std::sync::Arc;

use hahmo_api::{Error, Result, msg, refuse};
use hahmo_pokeapi::{Patience, PokeApiClient};
use hahmo_service::Service;
use hahmo_store::Folder;

/// The folder's name in the platform's app data. It is the app's identifier, as on Android.
const APP_FOLDER: &str = "app.hahmo";

#[derive(Debug, Clone)]
pub struct Config {
    pub data_dir: PathBuf,
    pub offline: bool,
    pub pokeapi_url: String,
    pub patience: Patience,
}

impl Config {
    /// `data_dir` wins over `HAHMO_DATA_DIR`, which wins over the platform's folder.
    pub fn from_env(data_dir: Option<PathBuf>) -> Result<Self> {
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
        let data_dir = data_dir
            .or_else(|| variable("HAHMO_DATA_DIR").map(PathBuf::from))
            .or_else(|| Some(dirs::data_dir()?.join(APP_FOLDER)));
        Ok(Self {
            data_dir: data_dir.ok_or_else(|| refuse!("no-data-dir"))?,
            offline: variable("HAHMO_OFFLINE").is_some_and(|value| value != "0" && value != "false"),
            pokeapi_url: variable("HAHMO_POKEAPI_URL")
                .map_or(hahmo_pokeapi::USUAL_URL.into(), |url| url.to_string_lossy().into_owned()),
            patience: Patience::default(),
        })
    }

    pub fn open(self) -> Result<Service> {
        let Self { data_dir, offline, pokeapi_url: url, patience } = self;
        let disk = Arc::new(Folder(data_dir.clone()));
        let client = PokeApiClient::new(hahmo_pokeapi::Config { disk: disk.clone(), offline, url, patience });
        let service = Service::open(disk, Arc::new(client)).map_err(|error| {
            Error::failure(msg!("cannot-open-data", path = data_dir.display().to_string(), cause = error.to_message()))
        });
        // Hahmo's own folder, whoever made it. One that the user named may be shared on purpose.
        if data_dir.ends_with(APP_FOLDER) {
            hahmo_store::make_private(&data_dir);
        }
        service
    }
}
