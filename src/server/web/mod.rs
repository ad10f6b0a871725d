//! The web page, the WebSocket through which it speaks the JSON protocol, and the workshop.

mod assets;
mod origin;
mod query;
mod refresh;
mod socket;
mod stream;
mod workshop;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderName, HeaderValue, Request, header};
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::Response;
use axum::routing::get;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use self::workshop::Workshop;
use super::Driver;
use super::driver::ConnectionPermit;
use crate::engine::LOGIN_TIME;

/// How long a connection may take to say what it wants, at first and between requests.
const REQUEST_TIME: Duration = Duration::from_secs(10);
/// Room for the cookies that other programs on `localhost` have left in the browser.
const MAX_REQUEST_BYTES: usize = 32 << 10;

const SECURITY_HEADERS: [(HeaderName, &str); 6] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
         require-trusted-types-for 'script'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::X_FRAME_OPTIONS, "DENY"),
    (header::REFERRER_POLICY, "no-referrer"),
    (
        HeaderName::from_static("cross-origin-resource-policy"),
        "same-origin",
    ),
    // The page must never be older than the server that it talks to.
    (header::CACHE_CONTROL, "no-cache"),
];

/// What the handlers share.
#[derive(Clone)]
struct Host {
    driver: Driver,
    /// Waited for when the server stops, so that the last output is sent.
    sockets: TaskTracker,
    /// The server listens to this computer only.
    private: bool,
    workshop: Arc<Workshop>,
}

pub(super) struct Site(TowerToHyperService<Router>);

impl Site {
    pub(super) fn new(driver: Driver, sockets: TaskTracker, private: bool) -> Self {
        let host = Host {
            workshop: Workshop::new(driver.has_rate_limits()).into(),
            driver,
            sockets,
            private,
        };
        let guarded = workshop::routes()
            .route("/ws", get(socket::upgrade))
            .route_layer(from_fn_with_state(host.clone(), origin::guard));
        let router = assets::routes(host.driver.options().lang)
            .merge(guarded)
            .layer(map_response(secure))
            .with_state(host);
        Self(TowerToHyperService::new(router))
    }

    /// Answers a connection's requests. It counts toward the limit, as whatever it becomes.
    pub(super) fn admit(&self, socket: TcpStream, permit: ConnectionPermit) {
        let router = self.0.clone();
        let service = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(permit.clone());
            router.call(request)
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(REQUEST_TIME)
            .max_buf_size(MAX_REQUEST_BYTES)
            .half_close(true)
            .serve_connection(TokioIo::new(socket), service)
            .with_upgrades();
        tokio::spawn(async move {
            if let Ok(Err(error)) = timeout(LOGIN_TIME, connection).await {
                tracing::debug!(%error, "a web connection ended");
            }
        });
    }
}

/// A whole response, for a connection that there is no room to serve.
pub(super) fn unavailable(reason: &str) -> String {
    format!(
        "HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain; charset=utf-8\r\n\
         Content-Length: {}\r\nConnection: close\r\n\r\n{reason}",
        reason.len()
    )
}

async fn secure(mut response: Response) -> Response {
    let headers = SECURITY_HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value)));
    response.headers_mut().extend(headers);
    response
}
