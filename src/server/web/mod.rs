//! The web page, the WebSocket through which it speaks the JSON protocol, and the workshop.

mod address;
mod assets;
mod origin;
mod query;
mod refresh;
mod socket;
mod stream;
mod workshop;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, Request, StatusCode, Uri, header};
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

pub(crate) use self::address::PageAddress;
use self::origin::Origins;
use self::workshop::Workshop;
use super::Driver;
use super::driver::ConnectionPermit;
use super::socket::AlwaysReads;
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
struct SiteState {
    driver: Driver,
    /// Closed when the server stops, and then waited for, so that the last output is sent.
    sockets: TaskTracker,
    origins: Arc<Origins>,
    workshop: Arc<Workshop>,
}

/// What the handlers know of the connection that a request came on.
#[derive(Clone)]
pub(super) struct Arrival {
    /// The connection counts toward the limit, as whatever it becomes.
    pub(super) permit: ConnectionPermit,
    /// The port is for this computer only, and no certificate vouches for its name.
    pub(super) is_private: bool,
    pub(super) always_reads: AlwaysReads,
}

#[derive(Clone)]
pub(super) struct Site(Router);

impl Site {
    pub(super) fn new(driver: Driver, sockets: TaskTracker, public: Vec<PageAddress>) -> Self {
        let state = SiteState {
            workshop: Workshop::new(driver.has_rate_limits()).into(),
            origins: Origins::new(public).into(),
            driver,
            sockets,
        };
        // A browser does not tell a page why its socket failed, so the page asks with a POST.
        let socket = get(socket::upgrade).post(async || StatusCode::NO_CONTENT);
        let guarded = workshop::routes()
            .route("/ws", socket)
            .route_layer(from_fn_with_state(state.clone(), origin::guard));
        let router = assets::routes(state.driver.options().lang)
            .merge(guarded)
            .layer(map_response(secure))
            .with_state(state);
        Self(router)
    }

    /// A site that sends every request on to the same address with `https://`.
    pub(super) fn redirecting_to_https() -> Self {
        Self(Router::new().fallback(redirect_to_https))
    }

    /// Answers a connection's requests.
    pub(super) async fn serve(
        self,
        stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
        arrival: Arrival,
    ) -> io::Result<()> {
        let router = TowerToHyperService::new(self.0);
        let service = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(arrival.clone());
            router.call(request)
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(REQUEST_TIME)
            .max_buf_size(MAX_REQUEST_BYTES)
            .half_close(true)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        // No HTTP connection keeps its place for longer than a login may. A browser opens a new one,
        // and a WebSocket is not affected.
        let served = timeout(LOGIN_TIME, connection).await?;
        served.map_err(io::Error::other)
    }
}

/// Temporary, since a browser would remember any other kind after the port has become plain again.
async fn redirect_to_https(headers: HeaderMap, uri: Uri) -> Response {
    let host = headers.get(header::HOST);
    let Some(host) = host.and_then(|it| Authority::try_from(it.as_bytes()).ok()) else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let (name, port) = (host.host(), host.port_u16().unwrap_or(80));
    let path = uri.path_and_query().map_or("/", |it| it.as_str());
    Redirect::temporary(&format!("https://{name}:{port}{path}")).into_response()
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
