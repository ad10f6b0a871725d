//! Upgrades a request to a WebSocket, and runs a dispatcher over it.

use axum::Extension;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::{RawQuery, State};
use axum::response::Response;
use tokio::io::{self, AsyncWriteExt};
use tokio::time::timeout;

use super::stream::LineStream;
use super::{Arrival, REQUEST_TIME, SiteState, query, refresh};
use crate::base::Secret;
use crate::engine::{Client, WorkshopRefusal};
use crate::server::dispatcher::Dispatcher;
use crate::server::driver::{ConnectionPermit, Driver};
use crate::text::Lang;
use crate::wire::Profile;
use crate::wire::workshop::answer;

const BUFFER_BYTES: usize = 4096;
/// A message is held whole in memory, so a longer one closes the socket. One that is only longer
/// than a line gets the dispatcher's usual error.
const MAX_MESSAGE_BYTES: usize = 1 << 20;
/// Room for any one message, and a bound on the answers to pings that are never read.
const MAX_UNWRITTEN_BYTES: usize = 2 << 20;

/// `/ws` is the JSON protocol and nothing more. The page asks for `/ws?ui=LANGUAGE`, and
/// adds `&trial=TICKET` for a trial in the workshop.
pub(super) async fn upgrade(
    State(state): State<SiteState>,
    Extension(arrival): Extension<Arrival>,
    RawQuery(query): RawQuery,
    request: WebSocketUpgrade,
) -> Response {
    let page_lang = query::value(query.as_deref(), "ui").and_then(Lang::parse);
    let ticket = query::value(query.as_deref(), "trial").map(Secret::new);
    if page_lang.is_some() {
        arrival.always_reads.set();
    }
    let permit = arrival.permit;
    request
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(BUFFER_BYTES)
        .max_write_buffer_size(MAX_UNWRITTEN_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .on_upgrade(async move |socket| {
            let stream = LineStream::new(socket, state.sockets.clone());
            let trials = &state.workshop.trials;
            match ticket.map(|it| trials.with_ticket(&it)) {
                None => {
                    let serving = serve(stream, state.driver, permit, page_lang);
                    state.sockets.track_future(serving).await;
                }
                Some(Some(trial)) => {
                    trials.join(&trial, |driver| serve(stream, driver, permit, page_lang));
                }
                Some(None) => {
                    let lang = page_lang.unwrap_or(state.driver.options().lang);
                    let _ = timeout(REQUEST_TIME, tell_trial_has_ended(stream, lang)).await;
                }
            }
        })
}

/// Answers the login, and waits for the page to hang up.
async fn tell_trial_has_ended(mut stream: LineStream, lang: Lang) -> io::Result<u64> {
    let refusal = answer::finished(Err(WorkshopRefusal::TrialEnded), lang) + "\n";
    stream.write_all(refusal.as_bytes()).await?;
    stream.shutdown().await?;
    io::copy(&mut stream, &mut io::sink()).await
}

async fn serve(
    stream: LineStream,
    driver: Driver,
    permit: ConnectionPermit,
    page_lang: Option<Lang>,
) {
    let (client, profile, lang) = match page_lang {
        Some(lang) => (Client::Browser(lang), Profile::of_page(), lang),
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
