//! Polite requests: time-outs, a few retries, a cap on size, and at most four at once.

use std::pin::pin;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use futures_util::StreamExt;
use futures_util::future::{Either, select};
use reqwest::{Client, StatusCode, header};
use tokio::sync::Semaphore;

use crate::platform;

const AT_ONCE: usize = 4;
const RETRIES: usize = 2;
/// The largest known reply is 665 kB.
const MAX_BYTES: usize = 4 << 20;

#[derive(Debug, Clone, Copy)]
pub struct Patience {
    /// How long the server may say nothing. A slow reply that keeps coming may take any time.
    pub silence: Duration,
    pub first_pause: Duration,
    /// A server that asks for a longer wait is given up on.
    pub longest_pause: Duration,
}

impl Default for Patience {
    fn default() -> Self {
        Self {
            silence: Duration::from_secs(6),
            first_pause: Duration::from_millis(300),
            longest_pause: Duration::from_secs(10),
        }
    }
}

#[derive(Debug)]
pub enum Failure {
    /// The server says that there is no such thing.
    Missing,
    Unreachable {
        cause: String,
        retry: bool,
        retry_after: Option<Duration>,
    },
}

impl Failure {
    pub fn lasting(cause: impl ToString) -> Self {
        Self::Unreachable { cause: cause.to_string(), retry: false, retry_after: None }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let cause = if error.is_request() { "no connection".to_owned() } else { error.to_string() };
        Self::Unreachable { cause, retry: !error.is_builder(), retry_after: None }
    }
}

pub struct Fetched {
    pub body: Vec<u8>,
    pub etag: Option<String>,
}

pub struct Http {
    client: Result<Client, String>,
    permits: Semaphore,
    patience: Patience,
}

impl Http {
    pub fn new(patience: Patience) -> Self {
        Self {
            client: platform::client().map_err(|error| error.to_string()),
            permits: Semaphore::new(AT_ONCE),
            patience,
        }
    }

    /// None if it still has that ETag.
    pub async fn get(&self, url: &str, etag: Option<&str>) -> Result<Option<Fetched>, Failure> {
        let pauses = ExponentialBuilder::new().with_min_delay(self.patience.first_pause).with_max_times(RETRIES);
        let pause = |failure: &Failure, usual: Option<Duration>| match failure {
            Failure::Unreachable { retry_after: Some(asked), .. } => {
                usual.map(|usual| usual.max(*asked)).filter(|pause| *pause <= self.patience.longest_pause)
            }
            _ => usual,
        };
        (|| self.get_once(url, etag))
            .retry(pauses)
            .sleep(platform::sleep)
            .when(|failure| matches!(failure, Failure::Unreachable { retry: true, .. }))
            .adjust(pause)
            .await
    }

    async fn unless_silent<T>(&self, hearing: impl Future<Output = T>) -> Result<T, Failure> {
        match select(pin!(hearing), pin!(platform::sleep(self.patience.silence))).await {
            Either::Left((heard, _)) => Ok(heard),
            Either::Right(_) => Err(Failure::Unreachable { cause: "timed out".into(), retry: true, retry_after: None }),
        }
    }

    async fn get_once(&self, url: &str, etag: Option<&str>) -> Result<Option<Fetched>, Failure> {
        let _permit = self.permits.acquire().await.map_err(Failure::lasting)?;
        let request = self.client.as_ref().map_err(Failure::lasting)?.get(url);
        let response = self.unless_silent(platform::revalidating(request, etag).send()).await??;
        let status = response.status();
        if status == StatusCode::NOT_MODIFIED && etag.is_some() {
            return Ok(None);
        }
        if matches!(status, StatusCode::NOT_FOUND | StatusCode::BAD_REQUEST) {
            return Err(Failure::Missing);
        }
        if !status.is_success() {
            // A date in place of seconds is taken as "not soon".
            let asked = response
                .headers()
                .get(header::RETRY_AFTER)
                .map(|value| value.to_str().ok().and_then(|text| text.trim().parse().ok()));
            let retry_after = asked.map(|seconds| Duration::from_secs(seconds.unwrap_or(3600)));
            let retry = status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS;
            return Err(Failure::Unreachable { cause: format!("HTTP {status}"), retry, retry_after });
        }
        let etag = response.headers().get(header::ETAG).and_then(|etag| etag.to_str().ok()).map(str::to_owned);
        let (mut body, mut chunks) = (Vec::new(), pin!(response.bytes_stream()));
        while let Some(chunk) = self.unless_silent(chunks.next()).await? {
            body.extend(chunk?);
            if body.len() > MAX_BYTES {
                return Err(Failure::lasting("the reply is too large"));
            }
        }
        Ok(Some(Fetched { body, etag }))
    }
}
