//! PokeAPI behind a cache. Only whole, good replies are cached, so no failure is remembered as a missing species.

use std::collections::HashMap;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use hahmo_api::commands::{Job, JobKind, PokeApiStatus, Sprite};
use hahmo_api::tables::Row;
use hahmo_api::{Bytes, Error, ErrorClass, Result, msg};
use hahmo_engine::pokemon::pokeapi_name;
use hahmo_formats::picture::image_mime;
use hahmo_service::{Network, StoreSpecies, lock};
use hahmo_store::{Cache, Disk};
use serde_json::Value;
use web_time::Instant;

use crate::facts::{self, Facts};
use crate::http::{Failure, Http, Patience};
use crate::platform;

pub const USUAL_URL: &str = "https://pokeapi.co/api/v2";
const FACTS: &str = "pokemon";
const GAMES: &str = "version-group";
const MAX_GAMES: usize = 100;
/// As they travel. A reply is about 5 kB gzipped, and the headers alone say that it has not changed.
const REPLY_KILOBYTES: u32 = 6;
const SPRITE_KILOBYTES: u32 = 3;
const HEADER_KILOBYTES: u32 = 1;
pub(crate) const SPRITES: &str = "sprite";
/// A sprite that could not be had is not asked for again sooner.
const REST_AFTER_FAILURE: Duration = Duration::from_secs(300);
const PAGE_SIZE: usize = 500;
const MAX_PAGES: usize = 200;

pub struct Config {
    /// The cache is kept there.
    pub disk: Arc<dyn Disk>,
    pub offline: bool,
    pub url: String,
    pub patience: Patience,
}

#[derive(Clone)]
pub struct PokeApiClient(pub(crate) Arc<State>);

pub(crate) struct State {
    pub config: Config,
    http: OnceLock<Http>,
    cache: Mutex<Option<Cache>>,
    /// Sprites being fetched, and when each other fetch ended. One that ended and is not cached has failed.
    attempts: Mutex<HashMap<String, Option<Instant>>>,
    /// So that no game is asked for twice.
    asking_order: tokio::sync::Mutex<()>,
    /// What was heard of each name that a command is waiting for.
    answers: Mutex<HashMap<String, std::result::Result<Facts, Failure>>>,
    pub job: Mutex<Option<Job>>,
    pub cancelled: AtomicBool,
}

impl PokeApiClient {
    pub fn new(config: Config) -> Self {
        Self(Arc::new(State {
            config,
            http: OnceLock::new(),
            cache: Mutex::default(),
            attempts: Mutex::default(),
            asking_order: Default::default(),
            answers: Mutex::default(),
            job: Mutex::default(),
            cancelled: AtomicBool::new(false),
        }))
    }

    pub(crate) fn with_cache<T>(&self, work: impl FnOnce(&Cache) -> hahmo_store::Result<T>) -> Result<T> {
        let mut cache = lock(&self.0.cache);
        let cache = match &mut *cache {
            Some(cache) => cache,
            none => none.insert(Cache::open(&*self.0.config.disk)?),
        };
        Ok(work(cache)?)
    }

    /// A cache that cannot be read only costs a request.
    fn cached(&self, shelf: &str, key: &str) -> Option<Vec<u8>> {
        self.with_cache(|cache| cache.get(shelf, key)).ok().flatten()
    }

    fn cached_facts(&self, name: &str) -> Option<Facts> {
        serde_json::from_slice(&self.cached(FACTS, name)?).ok()
    }

    pub(crate) fn forget_failures(&self) {
        lock(&self.0.attempts).retain(|_, failed| failed.is_none());
    }

    pub(crate) async fn fetch_sprite(&self, species: &str) -> std::result::Result<(), Failure> {
        if self.cached(SPRITES, species).is_some() {
            return Ok(());
        }
        let facts = match self.cached_facts(species) {
            Some(facts) => facts,
            None => self.fetch_facts(species).await?,
        };
        let bytes = self.bytes(&facts.sprite_url.ok_or(Failure::Missing)?).await?;
        image_mime(&bytes).ok_or(Failure::Missing)?;
        self.with_cache(|cache| cache.put(SPRITES, species, &bytes)).map_err(Failure::lasting)
    }

    /// Some species have no `pokemon` of their own name, only a default form.
    pub(crate) async fn fetch_facts(&self, name: &str) -> std::result::Result<Facts, Failure> {
        let facts = match self.fetch_form(name).await {
            Err(Failure::Missing) => {
                let species = self.json(&format!("pokemon-species/{name}")).await?;
                let form = facts::default_variety(&species).filter(|form| is_pokeapi_key(form));
                self.fetch_form(form.ok_or(Failure::Missing)?).await?
            }
            facts => facts?,
        };
        let bytes = serde_json::to_vec(&facts).map_err(Failure::lasting)?;
        let _ =
            self.with_cache(|cache| [name, &facts.row.key].iter().try_for_each(|key| cache.put(FACTS, key, &bytes)));
        Ok(facts)
    }

    async fn fetch_form(&self, name: &str) -> std::result::Result<Facts, Failure> {
        let known = self.cached_facts(name);
        let etag = known.as_ref().and_then(|facts| facts.etag.as_deref());
        let Some(fetched) = self.http().get(&self.address(&format!("pokemon/{name}")), etag).await? else {
            return known.ok_or(Failure::Missing);
        };
        let reply = parse(&fetched.body)?;
        let mut games = Vec::new();
        for id in facts::games(&reply).into_iter().rev().take(MAX_GAMES) {
            games.push((self.order_of_game(id).await?, id));
        }
        let facts = facts::pokemon(&reply, games.into_iter().max().map(|(_, id)| id));
        Ok(Facts { etag: fetched.etag, ..facts.ok_or_else(|| Failure::lasting("the reply has no stats"))? })
    }

    /// Ids do not follow the years: two of the highest are games from 1996.
    async fn order_of_game(&self, id: u64) -> std::result::Result<u64, Failure> {
        let _turn = self.0.asking_order.lock().await;
        if let Some(order) = self.cached(GAMES, &id.to_string()).and_then(|order| serde_json::from_slice(&order).ok()) {
            return Ok(order);
        }
        let order = match self.json(&format!("version-group/{id}")).await {
            Err(Failure::Missing) => return Ok(0),
            reply => reply?["order"].as_u64().unwrap_or(0),
        };
        let _ = self.with_cache(|cache| cache.put(GAMES, &id.to_string(), order.to_string().as_bytes()));
        Ok(order)
    }

    pub(crate) async fn all_names(&self) -> std::result::Result<Vec<String>, Failure> {
        let mut all = Vec::new();
        // Pages are asked for by offset, so that no request goes to an address that a reply names.
        for _ in 0..MAX_PAGES {
            let reply = self.json(&format!("pokemon?limit={PAGE_SIZE}&offset={}", all.len())).await?;
            let (names, more) = facts::page(&reply).ok_or_else(|| Failure::lasting("the list is unreadable"))?;
            let last = !more || names.is_empty();
            all.extend(names);
            if last {
                break;
            }
        }
        all.retain(|name| is_pokeapi_key(name));
        Ok(all)
    }

    fn address(&self, path: &str) -> String {
        format!("{}/{path}", self.0.config.url.trim_end_matches('/'))
    }

    async fn bytes(&self, url: &str) -> std::result::Result<Vec<u8>, Failure> {
        Ok(self.http().get(url, None).await?.ok_or(Failure::Missing)?.body)
    }

    async fn json(&self, path: &str) -> std::result::Result<Value, Failure> {
        parse(&self.bytes(&self.address(path)).await?)
    }

    fn http(&self) -> &Http {
        self.0.http.get_or_init(|| Http::new(self.0.config.patience))
    }
}

impl Network for PokeApiClient {
    fn stranger(&self, typed: &str, before_asking: Option<&dyn Fn(&Error)>, unknown: Error) -> Result<Row> {
        let Some(name) = pokeapi_name(typed) else { return Err(unknown) };
        let heard = lock(&self.0.answers).remove(&name);
        let heard = match heard.or_else(|| self.cached_facts(&name).map(Ok)) {
            Some(heard) => heard,
            None => {
                let Some(before_asking) = before_asking.filter(|_| !self.0.config.offline) else { return Err(unknown) };
                before_asking(&unknown);
                let client = self.clone();
                let asking = async move {
                    let heard = client.fetch_facts(&name).await;
                    lock(&client.0.answers).insert(name, heard);
                };
                return if platform::finish_now(asking) {
                    self.stranger(typed, Some(before_asking), unknown)
                } else {
                    Err(unknown)
                };
            }
        };
        match heard {
            Ok(facts) => Ok(facts.row),
            Err(Failure::Missing) => Err(unknown),
            Err(Failure::Unreachable { cause, .. }) => {
                Err(Error::failure(msg!("pokeapi-unreachable", name = typed, cause = cause))
                    .of_class(ErrorClass::Unreachable)
                    .at("species")
                    .suggesting(unknown.suggestions.into()))
            }
        }
    }

    fn sprite(&self, species: &str, may_fetch: bool) -> Sprite {
        // Held from before the cache is read, or a fetch that ends meanwhile would pass for a failure.
        let mut attempts = lock(&self.0.attempts);
        if let Some(bytes) = self.cached(SPRITES, species) {
            return image_mime(&bytes).map_or(Sprite::Unavailable, |mime| Sprite::Ready(Bytes::data_url(mime, &bytes)));
        }
        match attempts.get(species) {
            Some(None) => return Sprite::Fetching,
            Some(Some(failed)) if failed.elapsed() < REST_AFTER_FAILURE => return Sprite::Unavailable,
            _ if !may_fetch || self.0.config.offline || !is_pokeapi_key(species) => return Sprite::Unavailable,
            _ => attempts.insert(species.to_owned(), None),
        };
        let (client, species) = (self.clone(), species.to_owned());
        platform::spawn(async move {
            let _ = client.fetch_sprite(&species).await;
            lock(&client.0.attempts).insert(species, Some(Instant::now()));
        });
        Sprite::Fetching
    }

    fn download_sprites(&self, mut keys: Vec<String>) -> Result<()> {
        keys.retain(|key| is_pokeapi_key(key));
        self.start(JobKind::Sprites, keys.len(), self.clone().fetch_sprites(keys))
    }

    fn update_pokedex(&self, known: usize, store: StoreSpecies) -> Result<()> {
        self.start(JobKind::Pokedex, known, self.clone().fetch_pokedex(store))
    }

    fn job(&self) -> Option<Job> {
        lock(&self.0.job).clone()
    }

    fn cancel(&self) {
        self.0.cancelled.store(true, Ordering::Relaxed);
    }

    fn status(&self, species: u32) -> Result<PokeApiStatus> {
        // Read before the count, so that a finished job comes with its final one.
        let job = self.job();
        // A damaged cache holds nothing of use, and can still be cleared.
        let (sprites, kilobytes) = self.with_cache(|cache| cache.size(SPRITES)).unwrap_or_default();
        let (known, _) = self.with_cache(|cache| cache.size(FACTS)).unwrap_or_default();
        let replies = species.saturating_sub(known) * REPLY_KILOBYTES;
        Ok(PokeApiStatus {
            offline: self.0.config.offline,
            sprites,
            kilobytes,
            sprites_download_kilobytes: replies + species.saturating_sub(sprites) * SPRITE_KILOBYTES,
            pokedex_download_kilobytes: replies + known.min(species) * HEADER_KILOBYTES,
            job,
        })
    }

    fn clear_cache(&self) -> Result<()> {
        self.forget_failures();
        let mut cache = lock(&self.0.cache);
        *cache = None;
        Ok(self.0.config.disk.remove_cache()?)
    }
}

fn parse(body: &[u8]) -> std::result::Result<Value, Failure> {
    serde_json::from_slice(body).map_err(|_| Failure::lasting("the reply is not JSON"))
}

fn is_pokeapi_key(key: &str) -> bool {
    (1..=100).contains(&key.len())
        && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'))
}
