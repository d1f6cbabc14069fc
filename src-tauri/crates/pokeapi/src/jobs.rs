//! Long jobs: downloading every sprite, and updating the Pokédex.

use std::sync::atomic::Ordering;

use futures_util::{StreamExt, stream};
use hahmo_api::commands::{Job, JobKind};
use hahmo_api::{Message, Result, msg, refuse};
use hahmo_service::{StoreSpecies, lock};

use crate::client::PokeApiClient;
use crate::http::Failure;
use crate::platform::{self, MaybeSend};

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
        work: impl Future<Output = Outcome<Message>> + MaybeSend + 'static,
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
        platform::spawn(async move {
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
    async fn for_each<T, F>(&self, names: Vec<String>, work: fn(Self, String) -> F) -> Outcome<Vec<T>>
    where
        F: Future<Output = std::result::Result<T, Failure>>,
    {
        self.report(|job| job.total = names.len() as u32);
        let mut running = stream::iter(names).map(|name| work(self.clone(), name)).buffer_unordered(IN_FLIGHT);
        let (mut results, mut failures) = (Vec::new(), 0);
        while let Some(finished) = running.next().await {
            match finished {
                _ if self.0.cancelled.load(Ordering::Relaxed) => return Err(msg!("job-cancelled")),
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
        Ok(results)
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
        let (added, changed) = platform::blocking(|| store(rows)).map_err(|error| error.to_message())?;
        Ok(msg!("job-pokedex-done", added = added, changed = changed, missing = missing))
    }
}
