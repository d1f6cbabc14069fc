//! Long jobs: downloading every sprite, and updating the Pokédex.

use std::sync::atomic::Ordering;

use hahmo_api::commands::{Job, JobKind};
use hahmo_api::{Message, Result, msg, refuse};
use hahmo_service::{StoreSpecies, lock};
use tokio::task::JoinSet;

use crate::client::{PokeApiClient, RUNTIME};
use crate::http::Failure;

const IN_FLIGHT: usize = 4;
/// So many failures in a row mean that the network is down.
const FAILURES_TO_STOP: u32 = 8;

/// The error is why the job stopped early.
type Outcome<T> = std::result::Result<T, Message>;

fn stopped(failure: Failure) -> Message {
    let cause = if let Failure::Unreachable { cause, .. } = failure { cause } else { "HTTP 404".to_owned() };
    msg!("job-unreachable", cause = cause)
}

impl PokeApiClient {
    pub(crate) fn start(
        &self,
        kind: JobKind,
        total: usize,
        work: impl Future<Output = Outcome<Message>> + Send + 'static,
    ) -> Result<()> {
        if self.0.config.offline {
            return Err(refuse!("network-off"));
        }
        match &mut *lock(&self.0.job) {
            Some(Job { outcome: None, .. }) => return Err(refuse!("job-running")),
            job => *job = Some(Job { kind, done: 0, total: total as u32, outcome: None }),
        }
        self.0.cancelled.store(false, Ordering::Relaxed);
        let client = self.clone();
        RUNTIME.spawn(async move {
            let outcome = work.await;
            client.forget_failures();
            client.report(|job| job.outcome = Some(outcome.unwrap_or_else(|stopped| stopped)));
        });
        Ok(())
    }

    fn report(&self, change: impl FnOnce(&mut Job)) {
        if let Some(job) = &mut *lock(&self.0.job) {
            change(job);
        }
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
            for name in names.by_ref().take(IN_FLIGHT - running.len()) {
                running.spawn(work(self.clone(), name));
            }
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

    pub(crate) async fn fetch_sprites(self, keys: Vec<String>) -> Outcome<Message> {
        let total = keys.len();
        let count = self.for_each(keys, |client, key| async move { client.fetch_sprite(&key).await }).await?.len();
        Ok(msg!("job-sprites-done", count = count, missing = total - count))
    }

    pub(crate) async fn fetch_pokedex(self, store: StoreSpecies) -> Outcome<Message> {
        let names = self.all_names().await.map_err(stopped)?;
        let total = names.len();
        let rows = self
            .for_each(names, |client, name| async move { client.fetch_facts(&name).await.map(|facts| facts.row) })
            .await?;
        let missing = total - rows.len();
        let stored = tokio::task::spawn_blocking(move || store(rows)).await;
        let (added, changed) =
            stored.map_err(hahmo_api::Error::internal).and_then(|stored| stored).map_err(|error| error.to_message())?;
        Ok(msg!("job-pokedex-done", added = added, changed = changed, missing = missing))
    }
}
