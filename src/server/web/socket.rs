//! Upgrades a request to a WebSocket, and runs a dispatcher over it.

use axum::Extension;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::{RawQuery, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};

use super::stream::LineStream;
use super::{Host, origin, refresh};
use crate::engine::Client;
use crate::server::dispatcher::Dispatcher;
use crate::server::driver::{ConnectionPermit, Driver};
use crate::text::Lang;
use crate::wire::Profile;

const BUFFER_BYTES: usize = 4096;
/// A message is held whole in memory, so a longer one closes the socket. One that is only longer
/// than a line gets the dispatcher's usual error.
const MAX_MESSAGE_BYTES: usize = 1 << 20;
/// Room for any one message, and a bound on the answers to pings that are never read.
const MAX_UNWRITTEN_BYTES: usize = 2 << 20;

/// `/ws` is the JSON protocol and nothing more. The page asks for `/ws?ui=LANGUAGE`.
pub(super) async fn upgrade(
    State(host): State<Host>,
    Extension(permit): Extension<ConnectionPermit>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Response {
    if !origin::is_welcome(&headers, host.private) {
        let reason = host.driver.options().lang.pick(
            "Bara husets egen sida får ansluta. Öppna den på adressen som servern visar.\n",
            "Only the house's own page may connect. Open it at the address that the server shows.\n",
        );
        return (StatusCode::FORBIDDEN, reason).into_response();
    }
    let page_lang = match query.as_deref() {
        Some("ui=sv") => Some(Lang::Sv),
        Some("ui=en") => Some(Lang::En),
        _ => None,
    };
    request
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(BUFFER_BYTES)
        .max_write_buffer_size(MAX_UNWRITTEN_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .on_upgrade(move |socket| {
            let serving = serve(LineStream::new(socket), host.driver, permit, page_lang);
            host.sockets.track_future(serving)
        })
}

async fn serve(
    stream: LineStream,
    driver: Driver,
    permit: ConnectionPermit,
    page_lang: Option<Lang>,
) {
    // The page turns colours into styles. It draws boards and maps itself, and wants them in words.
    let page_profile = Profile {
        colour: true,
        spoken: true,
        illustrated: true,
        ..Profile::default()
    };
    let (client, profile, lang) = match page_lang {
        Some(lang) => (Client::Browser(lang), page_profile, lang),
        None => (Client::Json, Profile::default(), driver.options().lang),
    };
    let mut dispatcher = Dispatcher::new(&driver, permit, client, profile, lang);
    let session = dispatcher.session().clone();
    tokio::select! {
        biased;
        () = dispatcher.run(stream) => {}
        () = refresh::keep_fresh(&driver, &session), if client.is_page() => {}
    }
}
