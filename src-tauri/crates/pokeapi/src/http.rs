//! Polite requests: time-outs, a few retries, a cap on size, and at most four at once.

use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use reqwest::{Client, StatusCode, header};
use tokio::sync::Semaphore;

const AT_ONCE: usize = 4;
const RETRIES: usize = 2;
/// The largest known reply is 559 kB.
const MAX_BYTES: usize = 4 << 20;

#[derive(Debug, Clone, Copy)]
pub struct Patience {
    pub timeout: Duration,
    pub first_pause: Duration,
    /// A server that asks for a longer wait is given up on.
    pub longest_pause: Duration,
}

impl Default for Patience {
    fn default() -> Self {
        Self {
            timeout: Duration::from_secs(6),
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
        let cause = match &error {
            _ if error.is_timeout() => "timed out".to_owned(),
            _ if error.is_connect() => "no connection".to_owned(),
            _ => error.to_string(),
        };
        Self::Unreachable { cause, retry: !error.is_builder(), retry_after: None }
    }
}

pub struct Http {
    client: Result<Client, String>,
    permits: Semaphore,
    patience: Patience,
}

impl Http {
    pub fn new(patience: Patience) -> Self {
        Self { client: client(patience).map_err(|error| error.to_string()), permits: Semaphore::new(AT_ONCE), patience }
    }

    pub async fn get(&self, url: &str) -> Result<Vec<u8>, Failure> {
        let pauses = ExponentialBuilder::new().with_min_delay(self.patience.first_pause).with_max_times(RETRIES);
        let pause = |failure: &Failure, usual: Option<Duration>| match failure {
            Failure::Unreachable { retry_after: Some(asked), .. } => {
                usual.map(|usual| usual.max(*asked)).filter(|pause| *pause <= self.patience.longest_pause)
            }
            _ => usual,
        };
        (|| self.get_once(url))
            .retry(pauses)
            .when(|failure| matches!(failure, Failure::Unreachable { retry: true, .. }))
            .adjust(pause)
            .await
    }

    async fn get_once(&self, url: &str) -> Result<Vec<u8>, Failure> {
        let _permit = self.permits.acquire().await.map_err(Failure::lasting)?;
        let mut response = self.client.as_ref().map_err(Failure::lasting)?.get(url).send().await?;
        let status = response.status();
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
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            body.extend(chunk);
            if body.len() > MAX_BYTES {
                return Err(Failure::lasting("the reply is too large"));
            }
        }
        Ok(body)
    }
}

/// The roots are bundled, because the platform's verifier panics on Android without JNI set-up.
#[expect(deprecated, reason = "the other provider, aws-lc, needs CMake and a C++ toolchain for every target")]
fn client(patience: Patience) -> Result<Client, Box<dyn std::error::Error>> {
    let roots = rustls::RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = rustls::ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots)
        .with_no_client_auth();
    let user_agent = concat!("Hahmo/", env!("CARGO_PKG_VERSION"), " (tabletop enemy generator)");
    Ok(Client::builder().tls_backend_preconfigured(tls).user_agent(user_agent).timeout(patience.timeout).build()?)
}
