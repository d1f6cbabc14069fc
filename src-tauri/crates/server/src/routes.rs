use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use hahmo_api::commands::MAX_FILE_MEGABYTES;
use hahmo_api::{Error, Result, msg, refuse};
use hahmo_i18n::Locale;
use hahmo_service::Service;
use tokio::time::timeout;

use crate::guard::Guard;

/// The largest file in Base64, and room for the rest of its request.
const MAX_BODY_BYTES: usize = (MAX_FILE_MEGABYTES << 20) / 3 * 4 + (1 << 20);
const BODY_TIME: Duration = Duration::from_secs(60);
const COMMAND_TIME: Duration = Duration::from_secs(120);
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; \
                      img-src 'self' data: blob:; frame-ancestors 'none'; form-action 'none'; base-uri 'none'";

pub fn router(service: Arc<Service>, guard: Guard) -> Router {
    Router::new().fallback(answer).with_state((service, Arc::new(guard)))
}

async fn answer(State((service, guard)): State<(Arc<Service>, Arc<Guard>)>, request: Request) -> Response {
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, route(service, &guard, request).await.unwrap_or_else(error_response)).into_response()
}

async fn route(service: Arc<Service>, guard: &Guard, request: Request) -> Result<Response> {
    guard.check_origin(request.headers())?;
    let path = request.uri().path();
    let Some(name) = path.strip_prefix("/api/").map(str::to_owned) else {
        let asset = hahmo_assets::find(path).ok_or_else(|| refuse!("unknown-page"))?;
        return Ok(([(header::CONTENT_TYPE, asset.mime)], asset.bytes).into_response());
    };
    guard.check_token(request.headers())?;
    if request.method() != Method::POST {
        return Err(refuse!("post-only"));
    }
    let too_large = || refuse!("file-too-large", max = MAX_FILE_MEGABYTES);
    let stated =
        request.headers().get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse::<usize>().ok());
    if stated.is_some_and(|length| length > MAX_BODY_BYTES) {
        return Err(too_large());
    }
    let body = timeout(BODY_TIME, to_bytes(request.into_body(), MAX_BODY_BYTES))
        .await
        .map_err(|_| refuse!("request-too-slow"))?
        .map_err(|_| too_large())?;
    let command =
        tokio::task::spawn_blocking(move || service.call_by_name(&name, if body.is_empty() { b"{}" } else { &body }));
    let reply = timeout(COMMAND_TIME, command)
        .await
        .map_err(|_| Error::failure(msg!("command-too-slow")))?
        .map_err(Error::internal)??;
    Ok(json(reply))
}

fn json(text: String) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], Body::from(text)).into_response()
}

fn error_response(error: Error) -> Response {
    let status = match &*error.code {
        "token-needed" => StatusCode::UNAUTHORIZED,
        "foreign-origin" => StatusCode::FORBIDDEN,
        "unknown-page" | "unknown-command" => StatusCode::NOT_FOUND,
        "post-only" => StatusCode::METHOD_NOT_ALLOWED,
        "request-too-slow" => StatusCode::REQUEST_TIMEOUT,
        "file-too-large" => StatusCode::PAYLOAD_TOO_LARGE,
        "pokeapi-unreachable" => StatusCode::BAD_GATEWAY,
        _ if error.internal => StatusCode::INTERNAL_SERVER_ERROR,
        _ => StatusCode::BAD_REQUEST,
    };
    (status, json(serde_json::to_string(&Locale::English.explain(error)).unwrap_or_default())).into_response()
}
