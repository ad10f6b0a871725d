//! Keeps other sites' pages from using the socket or the workshop in a visitor's browser.

use std::net::IpAddr;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::Host;

pub(super) async fn guard(State(host): State<Host>, request: Request, next: Next) -> Response {
    if is_welcome(request.headers(), host.private) {
        return next.run(request).await;
    }
    let reason = host.driver.options().lang.pick(
        "Bara husets egen sida får ansluta. Öppna den på adressen som servern visar.\n",
        "Only the house's own page may connect. Open it at the address that the server shows.\n",
    );
    (StatusCode::FORBIDDEN, reason).into_response()
}

/// A browser always names the page that asks, and a script need not name any.
///
/// A site can point its own name at 127.0.0.1 and so match the `Host`. A `private` server, which
/// listens to this computer only, therefore answers only to names that no site can own.
fn is_welcome(headers: &HeaderMap, private: bool) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else {
        return true;
    };
    let origin = origin.to_str().unwrap_or_default();
    let site = (origin.strip_prefix("http://")).or_else(|| origin.strip_prefix("https://"));
    let host = headers
        .get(header::HOST)
        .and_then(|host| host.to_str().ok());
    site.zip(host).is_some_and(|(site, host)| {
        site.eq_ignore_ascii_case(host) && (!private || is_unownable(host))
    })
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
        is_welcome(&headers.into_iter().collect(), private)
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
