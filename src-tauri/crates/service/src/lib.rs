//! One handler for each command. No handler knows which host called it.

mod characters;
mod compiled;
mod data;
mod export;
mod fight;
mod library;
mod pokemon;
mod profiles;
mod tables;

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use hahmo_api::commands::{Command, Handle, dispatch};
use hahmo_api::tables::Kind;
use hahmo_api::{Error, Keyed, Message, Result, msg, refuse};
use hahmo_formats::bundled;
use hahmo_i18n::Locale;
use hahmo_store::{Read, Scope, Store, Write};

pub use characters::CharacterBatch;
pub use pokemon::{EnemyBatch, Patience};

/// The folder's name in the platform's app data. It is the app's identifier, as on Android.
const APP_FOLDER: &str = "app.hahmo";
const MAX_SEED_CHARS: usize = 200;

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
                .map_or("https://pokeapi.co/api/v2".into(), |url| url.to_string_lossy().into_owned()),
            patience: Patience::default(),
        })
    }
}

pub struct Service {
    database: Database,
    compiled: compiled::Compiled,
    pokeapi: pokemon::PokeApiClient,
}

/// The store, shared with background jobs.
#[derive(Clone)]
struct Database(std::sync::Arc<Mutex<Store>>);

impl Service {
    pub fn open(config: Config) -> Result<Self> {
        let store = Store::open(&config.data_dir).map_err(|error| match error {
            hahmo_store::Error::Newer { .. } => error.into(),
            other => Error::failure(msg!(
                "cannot-open-data",
                path = config.data_dir.display().to_string(),
                cause = other.to_string()
            )),
        })?;
        let database = Database(Mutex::new(store).into());
        database.with(sync_bundled)?;
        Ok(Self { database, compiled: compiled::Compiled::default(), pokeapi: pokemon::PokeApiClient::new(config) })
    }

    /// Compiles the rules now, so that the first roll does not wait for that.
    pub fn warm_up(&self) {
        let _ = (self.rules(), self.fingerprint());
        std::sync::LazyLock::force(&compiled::ART);
    }

    pub fn call<C: Command>(&self, request: C) -> Result<C::Reply>
    where
        Self: Handle<C>,
    {
        self.handle(request).map_err(|error| Locale::English.explain(error))
    }

    /// For hosts that pass JSON through.
    pub fn call_by_name(&self, name: &str, body: &[u8]) -> Result<String> {
        dispatch(self, name, body).map_err(|error| Locale::English.explain(error))
    }
}

impl Database {
    /// Damage can show at any query. The file is then set aside, and the work is done on a fresh one.
    fn with<T>(&self, mut work: impl FnMut(&mut Store) -> hahmo_store::Result<T>) -> Result<T> {
        let mut store = lock(&self.0);
        match work(&mut store) {
            Err(hahmo_store::Error::Damaged(_)) => {
                store.set_aside()?;
                sync_bundled(&mut store)?;
                Ok(work(&mut store)?)
            }
            done => Ok(done?),
        }
    }

    fn read<T>(&self, mut queries: impl FnMut(Read) -> hahmo_store::Result<T>) -> Result<T> {
        self.with(|store| store.read(&mut queries))
    }

    fn write<T>(
        &self,
        scope: Scope,
        label: Option<&Message>,
        mut work: impl FnMut(&mut Write) -> hahmo_store::Result<T>,
    ) -> Result<T> {
        self.with(|store| store.write(scope, label, &mut work))
    }
}

fn sync_bundled(store: &mut Store) -> hahmo_store::Result<()> {
    store.sync_bundled(bundled::EDITION, || bundled::rows(Kind::ALL.iter().copied()))
}

/// A panic in one command rolls its transaction back, so what the lock guards is still sound.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn seed_or_random(seed: Option<&str>) -> Result<String> {
    match seed {
        Some(seed) if seed.chars().nth(MAX_SEED_CHARS).is_some() => {
            Err(refuse!("text-too-long", max = MAX_SEED_CHARS).at("seed"))
        }
        Some(seed) => Ok(seed.to_owned()),
        None => Ok(hahmo_engine::seed_text(rand::random())),
    }
}

/// Whether every word of a search is in one of the texts, in any letter case.
fn matches_search<'t>(folded_search: &str, texts: impl IntoIterator<Item = &'t str>) -> bool {
    folded_search.is_empty() || {
        let haystack = texts.into_iter().collect::<Vec<_>>().join(" ");
        let haystack =
            if haystack.is_ascii() { haystack.to_ascii_lowercase() } else { hahmo_api::names::fold(&haystack) };
        folded_search.split(' ').all(|word| haystack.contains(word))
    }
}
