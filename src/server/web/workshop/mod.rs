//! The workshop's routes. The drafts are the engine's, and the slow work on them is done here.

mod background;
mod requests;
mod reviews;
mod trials;
mod turns;

use std::future::ready;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::extract::{RawQuery, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use futures::StreamExt;
use serde_json::Value;
use tokio::time::timeout;

use self::background::Background;
use self::requests::Visit;
use self::reviews::Reviews;
use self::trials::Trials;
use self::turns::Turns;
use super::{SiteState, query};
use crate::base::Secret;
use crate::engine::{Input, WorkshopRefusal};
use crate::server::secrets::draw_token;
use crate::text::Lang;
use crate::wire::workshop::{self as wire, Request, answer};

const MAX_LOGIN_BYTES: usize = 4096;
/// Room for the largest draft, even if JSON has to spell out each of its characters.
const MAX_BODY_BYTES: usize = 2 << 20;
const BODY_TIME: Duration = Duration::from_secs(30);

pub(super) struct Workshop {
    background: Background,
    reviews: Reviews,
    pub(super) trials: Trials,
    turns: Turns,
}

impl Workshop {
    pub(super) fn new(rate_limits: bool) -> Self {
        let background = Background::start();
        Self {
            reviews: Reviews::new(background.clone()),
            trials: Trials::new(background.clone()),
            turns: Turns::new(rate_limits),
            background,
        }
    }
}

pub(super) fn routes() -> Router<SiteState> {
    Router::new()
        .route("/workshop/words", get(words))
        .route("/workshop/enter", post(enter))
        .route("/workshop/api", post(api))
        .route("/workshop/decode", post(decode))
}

/// Why a request is not carried out.
enum Failure {
    Refused(WorkshopRefusal),
    /// The rest of it never came. The page tries again, as after any cut.
    Cut,
}

impl From<WorkshopRefusal> for Failure {
    fn from(refusal: WorkshopRefusal) -> Self {
        Self::Refused(refusal)
    }
}

async fn words(State(state): State<SiteState>, query: RawQuery) -> Response {
    let lang = lang_of(&state, &query);
    respond(Ok(answer::words(lang)), lang)
}

async fn enter(State(state): State<SiteState>, query: RawQuery, body: Body) -> Response {
    let lang = lang_of(&state, &query);
    let body = match read(body, MAX_LOGIN_BYTES, WorkshopRefusal::BadRequest).await {
        Ok(body) => body,
        Err(failure) => return respond(Err(failure), lang),
    };
    let mut claim = match wire::claim(&body, lang) {
        Ok(claim) => Box::new(claim),
        Err(fault) => return json(answer::fault(&fault, lang)),
    };
    claim.spare_token = draw_token();
    let entered = state.driver.ask(|session| Input::Login { session, claim });
    let answer = entered.await.map(|it| answer::changed(&it));
    respond(answer.map_err(Failure::Refused), lang)
}

async fn api(
    State(state): State<SiteState>,
    query: RawQuery,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let lang = lang_of(&state, &query);
    let result = async {
        let (visit, body) = receive(&state, &headers, body, lang).await?;
        let request = Request::parse(&body, lang)?;
        drop(body);
        Ok(visit.carry_out(request).await?)
    };
    respond(result.await, lang)
}

/// Turns an uploaded file into text, as the command line would read it.
async fn decode(
    State(state): State<SiteState>,
    query: RawQuery,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let lang = lang_of(&state, &query);
    let result = async {
        let (visit, body) = receive(&state, &headers, body, lang).await?;
        Ok(visit.decode(body).await?)
    };
    respond(result.await, lang)
}

/// The key is looked at first, so that a stranger cannot make the server hold a large body.
async fn receive<'a>(
    state: &'a SiteState,
    headers: &HeaderMap,
    body: Body,
    lang: Lang,
) -> Result<(Visit<'a>, Bytes), Failure> {
    let given = headers.get(header::AUTHORIZATION);
    let key = given.and_then(|it| it.to_str().ok()?.strip_prefix("Bearer "));
    let key = Secret::new(key.unwrap_or_default());
    let visit = match Visit::begin(&state.driver, &state.workshop, key, lang).await {
        Ok(visit) => visit,
        Err(refusal) => {
            discard(body).await;
            return Err(refusal.into());
        }
    };
    let body = read(body, MAX_BODY_BYTES, WorkshopRefusal::DraftTooLarge).await?;
    visit.turn.count_bytes(body.len());
    Ok((visit, body))
}

async fn read(body: Body, limit: usize, too_long: WorkshopRefusal) -> Result<Bytes, Failure> {
    if body.size_hint().lower() > limit as u64 {
        discard(body).await;
        return Err(too_long.into());
    }
    let bytes = timeout(BODY_TIME, to_bytes(body, limit)).await;
    bytes.ok().and_then(Result::ok).ok_or(Failure::Cut)
}

/// A browser that is still sending when the connection closes never sees the refusal.
async fn discard(body: Body) {
    let parts = body.into_data_stream().take_while(|it| ready(it.is_ok()));
    let _ = timeout(BODY_TIME, parts.count()).await;
}

fn lang_of(state: &SiteState, RawQuery(query): &RawQuery) -> Lang {
    let asked = query::value(query.as_deref(), "lang").and_then(Lang::parse);
    asked.unwrap_or(state.driver.options().lang)
}

fn respond(result: Result<Value, Failure>, lang: Lang) -> Response {
    match result {
        Ok(fields) => json(answer::finished(Ok(fields), lang)),
        Err(Failure::Refused(refusal)) => json(answer::finished(Err(refusal), lang)),
        Err(Failure::Cut) => StatusCode::BAD_REQUEST.into_response(),
    }
}

fn json(text: String) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], text).into_response()
}
