//! Long jobs: downloading every sprite, and updating the Pokédex.

use std::sync::atomic::Ordering;

use hahmo_api::commands::{Handle, Job, JobKind, PokeApi, PokeApiStatus};
use hahmo_api::tables::{Kind, Origin, Row};
use hahmo_api::{Keyed, Message, Result, Stat, msg, refuse};
use hahmo_store::{Reason, Scope};
use tokio::task::JoinSet;

use super::client::{PokeApiClient, RUNTIME, SPRITES, is_pokeapi_key};
use super::http::Failure;
use crate::{Database, Service, lock};

const IN_FLIGHT: usize = 4;
/// So many failures in a row mean that the network is down.
const FAILURES_TO_STOP: u32 = 8;

impl Handle<PokeApi> for Service {
    fn handle(&self, request: PokeApi) -> Result<PokeApiStatus> {
        let client = &self.pokeapi;
        match request {
            PokeApi::Status => {}
            PokeApi::Cancel => client.0.cancelled.store(true, Ordering::Relaxed),
            PokeApi::ClearCache => {
                client.with_cache(|cache| cache.clear())?;
                client.forget_failures();
            }
            PokeApi::Start { profile, job } => {
                if client.0.config.offline || !self.settings(profile.as_deref(), None, &Default::default())?.network {
                    return Err(refuse!("network-off"));
                }
                self.start(job)?;
            }
        }
        // Read before the count, so that a finished job comes with its final one.
        let job = client.job();
        let (sprites, kilobytes) = client.with_cache(|cache| cache.size(SPRITES))?;
        Ok(PokeApiStatus { offline: client.0.config.offline, sprites, kilobytes, job })
    }
}

impl Service {
    fn start(&self, kind: JobKind) -> Result<()> {
        let pokedex = self.pokedex()?;
        let known = pokedex.all().iter().filter(|it| it.row.origin != Origin::Own && is_pokeapi_key(&it.row.key));
        let keys: Vec<_> = known.map(|species| species.row.key.clone()).collect();
        let (client, database) = (self.pokeapi.clone(), self.database.clone());
        match &mut *lock(&self.pokeapi.0.job) {
            Some(Job { outcome: None, .. }) => return Err(refuse!("job-running")),
            job => *job = Some(Job { kind, done: 0, total: keys.len() as u32, outcome: None }),
        }
        client.0.cancelled.store(false, Ordering::Relaxed);
        RUNTIME.spawn(async move {
            let outcome = match kind {
                JobKind::Sprites => client.download_sprites(keys).await,
                JobKind::Pokedex => client.update_pokedex(database).await,
            };
            client.forget_failures();
            client.report(|job| job.outcome = Some(outcome.unwrap_or_else(|stopped| stopped)));
        });
        Ok(())
    }
}

/// The error is why the job stopped early.
type Outcome<T> = std::result::Result<T, Message>;

fn stopped(failure: Failure) -> Message {
    let cause = if let Failure::Unreachable { cause, .. } = failure { cause } else { "HTTP 404".to_owned() };
    msg!("job-unreachable", cause = cause)
}

impl PokeApiClient {
    fn report(&self, change: impl FnOnce(&mut Job)) {
        lock(&self.0.job).as_mut().map(change);
    }

    /// The results of those names that had one.
    async fn for_each<T: Send + 'static, F>(&self, names: Vec<String>, work: fn(Self, String) -> F) -> Outcome<Vec<T>>
    where
        F: Future<Output = std::result::Result<T, Failure>> + Send + 'static,
    {
        self.report(|job| job.total = names.len() as u32);
        let (mut names, mut running, mut results, mut failures) = (names.into_iter(), JoinSet::new(), Vec::new(), 0);
        loop {
            if self.0.cancelled.load(Ordering::Relaxed) {
                return Err(msg!("job-cancelled"));
            }
            names.by_ref().take(IN_FLIGHT - running.len()).for_each(|name| _ = running.spawn(work(self.clone(), name)));
            let Some(finished) = running.join_next().await else { return Ok(results) };
            match finished.unwrap_or_else(|panic| Err(Failure::lasting(panic))) {
                Ok(result) => {
                    results.push(result);
                    failures = 0;
                }
                Err(Failure::Missing) => {}
                Err(failure) if failures + 1 == FAILURES_TO_STOP => return Err(stopped(failure)),
                Err(_) => failures += 1,
            }
            self.report(|job| job.done += 1);
        }
    }

    async fn download_sprites(&self, keys: Vec<String>) -> Outcome<Message> {
        let total = keys.len();
        let count = self.for_each(keys, |client, key| async move { client.fetch_sprite(&key).await }).await?.len();
        Ok(msg!("job-sprites-done", count = count, missing = total - count))
    }

    async fn update_pokedex(&self, database: Database) -> Outcome<Message> {
        let names = self.all_names().await.map_err(stopped)?;
        let total = names.len();
        let rows = self
            .for_each(names, |client, name| async move { client.fetch_facts(&name).await.map(|facts| facts.row) })
            .await?;
        let missing = total - rows.len();
        let stored = tokio::task::spawn_blocking(move || store_facts(&database, &rows)).await;
        let (added, changed) =
            stored.map_err(hahmo_api::Error::internal).and_then(|stored| stored).map_err(|error| error.to_message())?;
        Ok(msg!("job-pokedex-done", added = added, changed = changed, missing = missing))
    }
}

/// One undo step. What the user has edited or removed stays so.
fn store_facts(database: &Database, fetched: &[Row]) -> Result<(u32, u32)> {
    database.with(|store| store.back_up(Reason::Import))?;
    database.write(Scope::Rules, Some(&msg!("undo-pokedex")), |write| {
        let (removed, mut added, mut changed) = (write.read().removed()?, 0, 0);
        for new in fetched {
            match write.read().row(Kind::Species, &new.key)?.map(|stored| stored.row) {
                None if !removed.contains(&(Kind::Species, new.key.clone())) => {
                    write.put_row(Kind::Species, new)?;
                    added += 1;
                }
                Some(old) if old.origin == Origin::Bundled => {
                    let mut row = old.clone();
                    let facts = new
                        .fields
                        .iter()
                        .filter(|(field, _)| Stat::KEYS.contains(&field.as_str()) || *field == "types");
                    row.fields.extend(facts.map(|(field, value)| (field.clone(), value.clone())));
                    if row != old {
                        write.put_row(Kind::Species, &row)?;
                        changed += 1;
                    }
                }
                _ => {}
            }
        }
        Ok((added, changed))
    })
}
