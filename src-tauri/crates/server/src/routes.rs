use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, Path, Request, State};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use hahmo_api::commands::{Command, ImportPack, MAX_FILE_MEGABYTES, MAX_INLINE_PACK_MEGABYTES};
use hahmo_api::host::{Invitation, InvitePlayers};
use hahmo_api::{Error, ErrorClass, refuse};
use hahmo_i18n::Locale;
use hahmo_service::Service;
use tower_http::timeout::RequestBodyTimeoutLayer;

use crate::guard::Guard;

/// Between two pieces of a request's body.
const BODY_PAUSE: Duration = Duration::from_secs(60);
const WRITE_ID: &str = "idempotency-key";
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; \
                      img-src 'self' data: blob:; frame-ancestors 'none'; form-action 'none'; base-uri 'none'";

/// The largest file in Base64, and room for the rest of its request.
const fn body_bytes(megabytes: usize) -> usize {
    (megabytes << 20) / 3 * 4 + (1 << 20)
}

fn max_megabytes(path: &str) -> usize {
    if path.strip_prefix("/api/") == Some(ImportPack::NAME) { MAX_INLINE_PACK_MEGABYTES } else { MAX_FILE_MEGABYTES }
}

pub fn router(service: Service, guard: Guard, for_players: &Invitation) -> Router {
    let for_players = serde_json::to_string(for_players).unwrap_or_default();
    let commands = post(command).fallback(async || refusal(StatusCode::METHOD_NOT_ALLOWED, refuse!("post-only")));
    Router::new()
        .route(&format!("/api/{}", InvitePlayers::NAME), post(async move || json(for_players)))
        .route("/api/{name}", commands)
        .fallback(asset)
        .layer(RequestBodyTimeoutLayer::new(BODY_PAUSE))
        .layer(middleware::from_fn_with_state(Arc::new(guard), guarded))
        .with_state(service)
}

async fn guarded(State(guard): State<Arc<Guard>>, mut request: Request, next: Next) -> Response {
    let (headers, max) = (request.headers(), max_megabytes(request.uri().path()));
    let stated = headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
    let response = if let Err(error) = guard.check_origin(headers) {
        refusal(StatusCode::FORBIDDEN, error)
    } else if let Some(command) = request.uri().path().strip_prefix("/api/")
        && let Err(error) = guard.check_token(headers, command)
    {
        refusal(StatusCode::UNAUTHORIZED, error)
    } else if stated > Some(body_bytes(max)) {
        too_large(max)
    } else {
        DefaultBodyLimit::max(body_bytes(max)).apply(&mut request);
        next.run(request).await
    };
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, response).into_response()
}

async fn asset(uri: Uri) -> Response {
    match hahmo_assets::find(uri.path()) {
        Some(asset) => ([(header::CONTENT_TYPE, asset.mime)], asset.bytes).into_response(),
        None => refusal(StatusCode::NOT_FOUND, refuse!("unknown-page")),
    }
}

/// A command has no time limit: one that is given up on would still go on to write.
async fn command(
    State(service): State<Service>,
    Path(name): Path<String>,
    uri: Uri,
    headers: HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> Response {
    let body = match body {
        Ok(body) if body.is_empty() => Bytes::from_static(b"{}"),
        Ok(body) => body,
        Err(rejection) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            return too_large(max_megabytes(uri.path()));
        }
        Err(_) => return refusal(StatusCode::REQUEST_TIMEOUT, refuse!("request-too-slow")),
    };
    let run = move || service.call_by_name(&name, &body, headers.get(WRITE_ID).and_then(|id| id.to_str().ok()));
    match tokio::task::spawn_blocking(run).await.unwrap_or_else(|panic| Err(Error::internal(panic))) {
        Ok(reply) => json(reply),
        Err(error) => refusal(status_of(error.class), error),
    }
}

fn status_of(class: ErrorClass) -> StatusCode {
    match class {
        ErrorClass::Refused | ErrorClass::UnknownName | ErrorClass::Conflict => StatusCode::BAD_REQUEST,
        ErrorClass::AlreadyDone => StatusCode::CONFLICT,
        ErrorClass::UnknownCommand => StatusCode::NOT_FOUND,
        ErrorClass::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        ErrorClass::Unreachable | ErrorClass::Disconnected => StatusCode::BAD_GATEWAY,
        ErrorClass::Failure => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

fn too_large(max: usize) -> Response {
    refusal(StatusCode::PAYLOAD_TOO_LARGE, refuse!("file-too-large", max = max).of_class(ErrorClass::TooLarge))
}

fn json(text: String) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], Body::from(text)).into_response()
}

fn refusal(status: StatusCode, error: Error) -> Response {
    (status, json(serde_json::to_string(&Locale::English.explain(error)).unwrap_or_default())).into_response()
}
