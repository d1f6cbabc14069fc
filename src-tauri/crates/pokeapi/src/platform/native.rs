use std::sync::{Arc, LazyLock};

use reqwest::{Client, RequestBuilder, header};
use tokio::runtime::Runtime;
pub use std::marker::Send as MaybeSend;
pub use tokio::time::sleep;

/// Started at the first request, so that offline use never pays for it.
static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
    tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().expect("a thread can be started")
});

pub fn spawn(task: impl Future<Output = ()> + Send + 'static) {
    RUNTIME.spawn(task);
}

/// Waits for the task, and says so.
pub fn finish_now(task: impl Future<Output = ()>) -> bool {
    RUNTIME.block_on(task);
    true
}

pub fn blocking<T>(work: impl FnOnce() -> T) -> T {
    tokio::task::block_in_place(work)
}

/// Asks for the body only if it has changed.
pub fn revalidating(request: RequestBuilder, etag: Option<&str>) -> RequestBuilder {
    match etag {
        Some(etag) => request.header(header::IF_NONE_MATCH, etag),
        None => request,
    }
}

/// The roots are bundled, because the platform's verifier panics on Android without JNI set-up.
#[expect(deprecated, reason = "the other provider, aws-lc, needs CMake and a C++ toolchain for every target")]
pub fn client() -> Result<Client, Box<dyn std::error::Error>> {
    let roots = rustls::RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = rustls::ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots)
        .with_no_client_auth();
    let user_agent = concat!("Hahmo/", env!("CARGO_PKG_VERSION"), " (tabletop enemy generator)");
    Ok(Client::builder().tls_backend_preconfigured(tls).user_agent(user_agent).build()?)
}
