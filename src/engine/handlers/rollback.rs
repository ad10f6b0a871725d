//! What happens when a commit fails: the game is taken back, and the players are told so.

use super::outcomes;
use super::output::{self, Response, respond};
use super::saving::keep_unstored;
use super::{moving, presence, worlds};
use crate::base::PlayerId;
use crate::engine::events::{
    Event, GeneralEvent, GeneralRefusal, LoginRefusal, Refusal, TeacherEvent, TeamEvent,
};
use crate::engine::ids::SessionId;
use crate::engine::locations::Location;
use crate::engine::port::{LOGIN_TIME, Output};
use crate::engine::state::State;
use crate::engine::tables::TableEvent;
use crate::engine::timers::Timer;
use crate::house::Presence;
use std::collections::BTreeSet;
use std::time::Duration;

/// What the clock did, and could not be stored, is tried again after this long.
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// Makes the game as it was at the last commit, so that no one hears of what was not stored. The
/// outputs not yet taken become refusals.
pub(in crate::engine) fn roll_back(state: &mut State) {
    state.delivery.set_cause(None);
    let outputs: Vec<_> = state.delivery.take_outputs().collect();
    let logins: BTreeSet<_> = outputs.iter().filter_map(session_let_in).collect();
    for &session in &logins {
        if let Some(who) = state.connections.player_at(session) {
            presence::unlink(state, who);
            state.timers.set_in(Timer::Login(session), LOGIN_TIME);
        }
    }
    let mut concerned: BTreeSet<_> = state.locations.moved().collect();
    concerned.extend(state.connections.take_changed());

    state.accounts.roll_back();
    state.locations.roll_back();
    state.wins.roll_back();
    state.answers.roll_back();
    state.classroom.roll_back();
    state.lesson.roll_back();
    state.ignoring.roll_back();
    state.drafts.roll_back();
    state.keys.roll_back();
    roll_back_houses(state);
    let mut waiting = outcomes::at_tables(state, |host| host.roll_back());
    waiting.extend(state.code_locks.roll_back());

    for output in outputs {
        concerned.extend(reissue(state, output, &logins));
    }
    waiting.into_iter().for_each(|it| refuse(state, it));
    concerned.into_iter().for_each(|who| catch_up(state, who));
    // What the rollback itself changed, such as who is away, need not be stored.
    keep_unstored(state);
}

fn roll_back_houses(state: &mut State) {
    let concerned = state.houses.roll_back();
    let soonest = state.timers.now() + RETRY_AFTER;
    concerned
        .iter()
        .for_each(|&team| state.timers.cancel(Timer::House(team)));
    for team in state.houses.teams().filter(|it| concerned.contains(it)) {
        if let Some(due) = state.houses.house(team).next_deadline() {
            state.timers.set(Timer::House(team), due.max(soonest));
        }
    }
    if worlds::outdated(state).next().is_some() {
        state.timers.set_in(Timer::Reload, RETRY_AFTER);
    }
}

/// Brings the game in line with a player's connection, which was not taken back.
fn catch_up(state: &mut State, who: PlayerId) {
    let presence = state.connections.presence(who);
    moving::set_presence(state, who, presence);
    if presence == Presence::Away && state.locations.of(who) != Location::Outside {
        state
            .timers
            .set_within(Timer::GiveUpOn(who), presence::GRACE);
    } else {
        state.timers.cancel(Timer::GiveUpOn(who));
    }
    output::send_situation(state, who);
}

/// Sends again what still holds of an output. Gives the player whose situation it was about.
fn reissue(state: &mut State, output: Output, logins: &BTreeSet<SessionId>) -> Option<PlayerId> {
    match output {
        Output::Reply { session, mut reply } if reply.is_last => {
            reply.events.retain(|event| !rests_on_game(event));
            state.delivery.send(Output::Reply { session, reply });
        }
        Output::Reply { session, .. } if logins.contains(&session) => {
            respond(state, session, Err(LoginRefusal::LoginNotSaved.into()));
        }
        Output::Reply { session, reply } if reply.events.iter().any(rests_on_game) => {
            refuse(state, session);
        }
        Output::Reply { session, mut reply } => {
            reply.events.retain(|it| !matches!(it, Event::Table(_)));
            respond(state, session, Ok(Response::Now(reply.events)));
        }
        Output::Event { event, .. } if rests_on_game(&event) => {}
        Output::Event { event, mut to } => {
            to.retain(|listener| !logins.contains(&listener.session));
            state.delivery.send(Output::Event { event, to });
        }
        Output::Settings { session, .. } => {
            let player = state.connections.player_at(session);
            let settings = player.map(|who| state.accounts[who].settings);
            let settings = settings.unwrap_or_default();
            state.delivery.send(Output::Settings { session, settings });
        }
        Output::Situation { session, .. } => {
            state.delivery.send(output);
            return state.connections.player_at(session);
        }
        Output::Workshop(session, _) | Output::Publish { session, .. } => refuse(state, session),
        Output::Withdraw(_) => {}
        Output::Close(_)
        | Output::LoginTimedOut(_)
        | Output::Job(_)
        | Output::SaveGame(_)
        | Output::LoadGame => state.delivery.send(output),
    }
    None
}

fn refuse(state: &mut State, session: SessionId) {
    if let Some(who) = state.connections.player_at(session) {
        // A yes must not answer a question that was never shown.
        state.connections.ask(who, None);
    }
    respond(state, session, Err(GeneralRefusal::NotSaved.into()));
}

fn session_let_in(output: &Output) -> Option<SessionId> {
    let Output::Reply { session, reply } = output else {
        return None;
    };
    let first = reply.events.first();
    matches!(first, Some(Event::General(GeneralEvent::LoggedIn { .. }))).then_some(*session)
}

/// Whether the event may tell of something that has just been taken back.
fn rests_on_game(event: &Event) -> bool {
    match event {
        Event::Chat(_)
        | Event::Table(TableEvent::TableStatus(_))
        | Event::Team(TeamEvent::WorldWithdrawn(_)) => false,
        Event::House(_) | Event::Team(_) | Event::Table(_) => true,
        Event::General(event) => general_rests_on_game(event),
        Event::Teacher(event) => teachers_rests_on_game(event),
        Event::Refused(refusal) => match refusal {
            Refusal::House(_) | Refusal::Unclear(_) | Refusal::Table(_) | Refusal::Team(_) => true,
            Refusal::Chat(_) | Refusal::General(_) | Refusal::Login(_) | Refusal::Teacher(_) => {
                false
            }
        },
    }
}

fn general_rests_on_game(event: &GeneralEvent) -> bool {
    use GeneralEvent as E;
    match event {
        E::PasswordChanged
        | E::PutDownAll(_)
        | E::LeftWhileAway(_)
        | E::SummedUp { .. }
        | E::Settings(_)
        | E::SettingChanged(..)
        | E::Map(_)
        | E::Who { .. }
        | E::LobbyCompany { .. }
        | E::CameToLobby(_)
        | E::LeftLobby(_)
        | E::CameAndWent(_)
        | E::HouseWon(_)
        | E::Ignored { .. }
        | E::IgnoreList(_) => true,
        E::LoggedIn { .. }
        | E::PeopleChanged
        | E::OtherLanguage { .. }
        | E::Goodbye
        | E::TakenOver
        | E::ServerStopping { .. }
        | E::Help(_)
        | E::Commands(_)
        | E::PasswordAsked
        | E::Cancelled
        | E::AlreadySaved { .. }
        | E::GameSaved
        | E::GameLoaded
        | E::SavingFailed
        | E::SavingResumed
        | E::DataRewritten => false,
    }
}

fn teachers_rests_on_game(event: &TeacherEvent) -> bool {
    use TeacherEvent as E;
    match event {
        E::Admission { .. }
        | E::Announcement { .. }
        | E::BecameTeacher { .. }
        | E::Kicked { .. }
        | E::KickedOut
        | E::MuteChanged { who: None, .. }
        | E::Overview(_)
        | E::Projecting
        | E::Paused
        | E::Resumed => false,
        E::Results { .. }
        | E::ResultsInBrief(_)
        | E::Listed(_)
        | E::MuteChanged { who: Some(_), .. }
        | E::MutedByTeacher { .. }
        | E::PlayerMoved { .. }
        | E::MovedByTeacher
        | E::Recalled(..)
        | E::HousesReset { .. }
        | E::Divided(_)
        | E::Allowed { .. }
        | E::AllowedByTeacher { .. }
        | E::PasswordForgotten { .. }
        | E::Deleted(_) => true,
    }
}
