//! Connecting, going idle, being cut off and leaving.

use std::time::Duration;

use super::moving::{self, set_presence};
use super::outcomes::at_tables;
use super::output::{Handled, Response, tell};
use crate::base::{PlayerId, Secret};
use crate::engine::claim::Client;
use crate::engine::events::{Event, GeneralEvent, TeacherEvent};
use crate::engine::ids::SessionId;
use crate::engine::locations::Location;
use crate::engine::port::Output;
use crate::engine::state::State;
use crate::engine::tables::Leaving;
use crate::engine::timers::Timer;
use crate::engine::views::surroundings;
use crate::house::{self, Presence};

/// After this long without typing, others may take what a player holds.
const IDLE_AFTER: Duration = Duration::from_secs(5 * 60);
/// How long a player who was cut off keeps their things and their seat.
pub(crate) const GRACE: Duration = Duration::from_secs(2 * 60);

/// Gives a session its player.
pub(super) fn connect(
    state: &mut State,
    session: SessionId,
    who: PlayerId,
    client: Client,
    token: Option<Secret>,
) -> Handled {
    state.delivery.set_cause(Some(who));
    hang_up(state, who, GeneralEvent::TakenOver);
    state.timers.cancel(Timer::Login(session));
    state.timers.cancel(Timer::GiveUpOn(who));
    state.timers.set_in(Timer::Idle(who), IDLE_AFTER);
    let settings = state.accounts[who].settings;
    state.delivery.send(Output::Settings { session, settings });

    let team = state.houses.team_of(who);
    let mut events = vec![Event::from(GeneralEvent::LoggedIn {
        name: state.name(who),
        returning: state.houses.last_room(team, who).is_some(),
        mode: state.config.mode,
    })];
    events.extend(
        state
            .timers
            .is_paused()
            .then(|| TeacherEvent::Paused.into()),
    );
    set_presence(state, who, Presence::Active);
    let mut sight = first_sight(state, who);
    // A login ends with the room.
    sight.sort_by_key(|it| {
        !matches!(
            it,
            Event::House(house::Event::Intro { .. } | house::Event::Recap(_))
        )
    });
    events.extend(sight);
    // The connection comes last, so that nothing reaches the session before its reply.
    state
        .connections
        .open(who, session, client, state.timers.now());
    Ok(Response::Welcome(events, token))
}

fn first_sight(state: &mut State, who: PlayerId) -> Vec<Event> {
    match state.locations.of(who) {
        Location::Outside => moving::enter_house(state, who),
        Location::Lobby | Location::Table(_) => surroundings::lobby(state, who),
        Location::House => {
            let view = state.houses.house_of(who).view(who);
            let room = view.map(|view| house::Event::Looked(view).into());
            room.into_iter().chain(moving::recap(state, who)).collect()
        }
    }
}

pub(super) fn note_typing(state: &mut State, who: PlayerId) {
    if state.connections.note_typing(who, state.timers.now()) {
        state.timers.set_in(Timer::Idle(who), IDLE_AFTER);
        set_presence(state, who, Presence::Active);
    }
}

/// The timer is not moved at every line. It is looked at when due, and set again if early.
pub(super) fn check_idleness(state: &mut State, who: PlayerId) {
    let Some(connection) = state.connections.of(who) else {
        return;
    };
    let due = connection.last_typed() + IDLE_AFTER;
    if due > state.timers.now() {
        state.timers.set(Timer::Idle(who), due);
    } else if !state.config.mode.is_alone() {
        state.connections.note_idle(who);
        set_presence(state, who, Presence::Idle);
    }
}

pub(super) fn disconnected(state: &mut State, session: SessionId) {
    let Some(who) = state.connections.player_at(session) else {
        return forget_session(state, session);
    };
    state.delivery.set_cause(Some(who));
    unlink(state, who);
    await_return(state, who);
}

/// Closes the player's connection, if they have one, as if it had been lost.
pub(super) fn cut_off(state: &mut State, who: PlayerId, why: impl Into<Event>) {
    if state.connections.of(who).is_some() {
        hang_up(state, who, why);
        await_return(state, who);
    }
}

fn await_return(state: &mut State, who: PlayerId) {
    state.timers.set_in(Timer::GiveUpOn(who), GRACE);
    set_presence(state, who, Presence::Away);
}

/// Ends the token and the keys that let someone in under the name without being asked.
pub(super) fn revoke_proofs(state: &mut State, who: PlayerId) {
    state.accounts.edit(who).token = None;
    state.keys.revoke(&state.accounts[who].name, None);
}

/// `sluta`. The token goes too, since the next person at the computer may find it. Workshop
/// keys stay, since the player may be writing in another tab.
pub(super) fn quit(state: &mut State, who: PlayerId) -> Handled {
    let mut events = vec![GeneralEvent::Goodbye.into()];
    // While still connected, so as to hear how a hand that was standing turned out.
    moving::leave_lobby(state, who, Leaving::OwnDoing);
    unlink(state, who);
    let left_behind = moving::leave(state, who, Leaving::OwnDoing);
    events.extend(left_behind.filter(|_| !state.config.mode.is_alone()));
    state.classroom.demote(who);
    state.accounts.edit(who).token = None;
    Ok(Response::Goodbye(events))
}

/// Takes a player who is not connected out of the game. They keep their name and their room, and
/// are told where their things are when they come back.
pub(super) fn depart(state: &mut State, who: PlayerId, leaving: Leaving) {
    state.timers.cancel(Timer::GiveUpOn(who));
    state.classroom.demote(who);
    let team = state.houses.team_of(who);
    let things = state.houses.house(team).held_keys(who).collect();
    state.houses.set_left_behind(team, who, things);
    moving::leave(state, who, leaving);
}

/// Tells the player why, if they are connected, and closes their session.
pub(super) fn hang_up(state: &mut State, who: PlayerId, why: impl Into<Event>) {
    tell(state, [who], why);
    if let Some(session) = unlink(state, who) {
        state.delivery.send(Output::Close(session));
    }
}

pub(super) fn unlink(state: &mut State, who: PlayerId) -> Option<SessionId> {
    let session = state.connections.close(who)?;
    if !state.classroom.is_teacher(who) {
        state.lesson.note_leaving(who, state.timers.now());
    }
    state.timers.cancel(Timer::Idle(who));
    state.delivery.take_missed(who);
    state.traffic.forget(who);
    at_tables(state, |host| host.drop_held(who));
    forget_session(state, session);
    Some(session)
}

/// Drops all that the session was waiting for.
pub(super) fn forget_session(state: &mut State, session: SessionId) {
    state.timers.cancel(Timer::Login(session));
    state.timers.cancel(Timer::Guess(session));
    state.guesses.release(session);
    state.code_locks.leave(session);
    state.jobs.abandon(session);
    state.connections.remove_projector(session);
}

/// Removes the account of a player who is not connected, and every trace of them in the houses.
pub(super) fn forget_player(state: &mut State, who: PlayerId) {
    depart(state, who, Leaving::TeachersDoing);
    revoke_proofs(state, who);
    state.guesses.forget(who);
    state.delivery.forget(who);
    state.ignoring.forget(who);
    state.classroom.shut_out(who);
    state.lesson.forget_player(who);
    state.houses.forget(who, &state.accounts[who].name);
    state
        .answers
        .forget(|key| key.player == state.accounts[who].name);
    state.accounts.remove(who);
}

/// No one departs, since they keep their things over a restart.
pub(super) fn shut_down(state: &mut State, saved: bool) {
    for who in state.connections.players().collect::<Vec<_>>() {
        hang_up(state, who, GeneralEvent::ServerStopping { saved });
    }
}
