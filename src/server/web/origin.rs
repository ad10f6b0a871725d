//! Keeps other sites' pages from using the socket or the workshop in a visitor's browser.

use std::net::IpAddr;
use std::sync::Mutex;
use std::time::Duration;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::time::Instant;

use super::{Arrival, PageAddress, SiteState};
use crate::server::lock;
use crate::text::{Lang, tr};

/// A whole class may be refused at once, and any site can have a browser knock.
const WARNING_PAUSE: Duration = Duration::from_secs(60);

/// The addresses at which a proxy shows the page.
pub(super) struct Origins {
    public: Vec<PageAddress>,
    last_warning: Mutex<Option<Instant>>,
}

pub(super) async fn guard(
    State(state): State<SiteState>,
    Extension(arrival): Extension<Arrival>,
    request: Request,
    next: Next,
) -> Response {
    let (origins, lang) = (&state.origins, state.driver.options().lang);
    if origins.welcome(request.headers(), arrival.is_private) {
        return next.run(request).await;
    }
    origins.warn_of(request.headers(), lang);
    let reason = lang.pick(
        "Bara husets egen sida får ansluta. Bakom en proxy behöver servern få sidans adress med --origin.\n",
        "Only the house's own page may connect. Behind a proxy, give the server the page's address with --origin.\n",
    );
    (StatusCode::FORBIDDEN, reason).into_response()
}

impl Origins {
    pub(super) fn new(public: Vec<PageAddress>) -> Self {
        let last_warning = Mutex::default();
        Self {
            public,
            last_warning,
        }
    }

    /// A browser always names the page that asks, and a script need not name any.
    ///
    /// A site can point its own name at 127.0.0.1 and so match the `Host`. A private port
    /// therefore answers only to names that no site can own.
    fn welcome(&self, headers: &HeaderMap, is_private: bool) -> bool {
        if !headers.contains_key(header::ORIGIN) {
            return true;
        }
        let (origin, host) = (text(headers, header::ORIGIN), text(headers, header::HOST));
        let site = (origin.strip_prefix("http://")).or_else(|| origin.strip_prefix("https://"));
        let is_own = site.is_some_and(|site| site.eq_ignore_ascii_case(host));
        let is_public = |it: &PageAddress| it.origin().eq_ignore_ascii_case(origin);
        is_own && (!is_private || is_unownable(host)) || self.public.iter().any(is_public)
    }

    /// Only what reads as an address is logged, so a stranger cannot write on the console.
    fn warn_of(&self, headers: &HeaderMap, lang: Lang) {
        let Ok(address) = text(headers, header::ORIGIN).parse::<PageAddress>() else {
            return;
        };
        let mut last_warning = lock(&self.last_warning);
        if last_warning.is_some_and(|it| it.elapsed() < WARNING_PAUSE) {
            return;
        }
        *last_warning = Some(Instant::now());
        let origin = address.origin();
        let warning = tr!(
            lang,
            "en sida på {origin} fick inte ansluta. Om det är husets adress, starta med --origin {origin}",
            "a page at {origin} was not let in. If that is the house's address, start with --origin {origin}"
        );
        tracing::warn!("{warning}");
    }
}

fn text(headers: &HeaderMap, name: HeaderName) -> &str {
    let value = headers.get(name).and_then(|it| it.to_str().ok());
    value.unwrap_or_default()
}

fn is_unownable(host: &str) -> bool {
    host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host().to_ascii_lowercase();
        let is_number = name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
        is_number || name == "localhost" || name.ends_with(".localhost")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn welcomes(origin: &str, host: &str, private: bool) -> bool {
        let headers = [(header::ORIGIN, origin), (header::HOST, host)];
        let headers = headers.map(|(name, value)| (name, value.parse().unwrap()));
        let origins = Origins::new(vec!["https://proxy.example".parse().unwrap()]);
        origins.welcome(&headers.into_iter().collect(), private)
    }

    #[test]
    fn the_servers_own_page_is_welcome() {
        for host in [
            "127.0.0.1:4080",
            "LocalHost:4080",
            "[::1]:4080",
            "huset.localhost",
        ] {
            assert!(welcomes(&format!("http://{host}"), host, true), "{host}");
        }
        assert!(welcomes("https://huset.example", "huset.example", false));
    }

    #[test]
    fn a_public_address_is_welcome_with_its_own_scheme_and_port_only() {
        for host in ["proxy.example", "127.0.0.1:4080"] {
            assert!(welcomes("https://proxy.example", host, true), "{host}");
            for origin in [
                "http://proxy.example",
                "https://proxy.example:8443",
                "https://proxy.example.other.example",
            ] {
                assert!(!welcomes(origin, host, true), "{origin}");
            }
        }
    }

    #[test]
    fn another_site_or_port_or_a_page_of_no_site_is_not() {
        for origin in [
            "http://other.example",
            "http://localhost:8000",
            "http://localhost",
            "null",
            "",
        ] {
            assert!(!welcomes(origin, "localhost:4080", false), "{origin}");
        }
    }

    #[test]
    fn a_name_that_is_pointed_at_this_computer_does_not_reach_a_private_server() {
        for host in [
            "other.example:4080",
            "localhost.other.example",
            "127.0.0.1.other.example",
        ] {
            assert!(!welcomes(&format!("http://{host}"), host, true), "{host}");
        }
    }
}
