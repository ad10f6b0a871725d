//! One step of the engine: the timers that are due, and then one input.

use super::outcomes;
use super::output::{self, respond, tell};
use super::{commands, hints, login, presence, saved_game, workshop, worlds};
use crate::base::Moment;
use crate::engine::accounts::TokenDigest;
use crate::engine::events::GeneralEvent;
use crate::engine::jobs::{Done, Finished, Job};
use crate::engine::port::{Input, LOGIN_TIME, Output, StorageNews};
use crate::engine::state::State;
use crate::engine::tables::Leaving;
use crate::engine::timers::Timer;

pub(in crate::engine) fn step(state: &mut State, input: Input, now: Moment) {
    pass_time(state, now);
    state.delivery.set_cause(None);
    match input {
        Input::Connected(session) => state.timers.set_in(Timer::Login(session), LOGIN_TIME),
        Input::Login { session, .. } if state.connections.player_at(session).is_some() => {}
        Input::Login { session, claim } => {
            let handled = login::log_in(state, session, claim);
            respond(state, session, handled);
        }
        Input::Project { session, code } => {
            let handled = login::project(state, session, code);
            respond(state, session, handled);
        }
        Input::Command {
            session,
            command,
            step,
        } => commands::handle(state, session, command, step),
        Input::Workshop {
            session,
            key,
            request,
            date,
        } => workshop::handle(state, session, TokenDigest::of(&key), *request, date),
        Input::WantsContext(session) => state.connections.make_mud_client(session),
        Input::Disconnected(session) => presence::disconnected(state, session),
        Input::Finished(Finished(done)) => finish_job(state, done),
        Input::SavedGame(result) => saved_game::done(state, result),
        Input::Storage(news) => tell_of_storage(state, news),
        Input::Tick => {}
        Input::Shutdown { saved } => presence::shut_down(state, saved),
    }
    while let Some(job) = state.jobs.start_password() {
        state.delivery.send(Output::Job(job));
    }
    while let Some((session, who)) = state.jobs.start_hint() {
        let job = Job::hint(session, hints::job(state, who));
        state.delivery.send(Output::Job(job));
    }
}

/// Each thing happens at its own moment, so one long step equals many short ones.
fn pass_time(state: &mut State, until: Moment) {
    let mut is_reload_due = false;
    while let Some(timer) = state.timers.advance(until) {
        state.delivery.set_cause(None);
        match timer {
            Timer::Idle(who) => presence::check_idleness(state, who),
            Timer::GiveUpOn(who) => presence::depart(state, who, Leaving::OwnDoing),
            Timer::House(team) => outcomes::in_house(state, team, |house, now| house.tick(now)),
            Timer::Table(id) => outcomes::at_tables(state, |host| host.wake(id)),
            Timer::Login(session) => {
                presence::forget_session(state, session);
                state.delivery.send(Output::LoginTimedOut(session));
            }
            Timer::Guess(session) => login::resume_try(state, session),
            Timer::CodeLocks => commands::next_at_code_locks(state),
            Timer::Summaries => {
                state
                    .delivery
                    .behind()
                    .into_iter()
                    .for_each(|who| output::sum_up(state, who));
            }
            Timer::Traffic => {
                for who in state.traffic.behind() {
                    output::sum_up_traffic(state, who);
                }
            }
            Timer::Reload => is_reload_due = true,
        }
    }
    // Inside the loop, one long step would rebuild all the houses while the players wait.
    if is_reload_due {
        state.delivery.set_cause(None);
        worlds::follow_edits(state);
    }
}

fn finish_job(state: &mut State, done: Done) {
    match done {
        Done::Hashed(session, key, hash) => login::password_hashed(state, session, key, hash),
        Done::Verified {
            session,
            claim,
            hash,
            right,
        } => login::password_verified(state, session, claim, &hash, right),
        Done::Hint(session, hint) => hints::give(state, session, hint),
        Done::Table(done) => outcomes::at_tables(state, |host| host.end_search(done)),
    }
}

fn tell_of_storage(state: &mut State, news: StorageNews) {
    match news {
        StorageNews::Failing => output::tell_everyone(state, GeneralEvent::SavingFailed),
        StorageNews::Working => output::tell_everyone(state, GeneralEvent::SavingResumed),
        StorageNews::Rewritten => {
            let teachers: Vec<_> = state.classroom.teachers().collect();
            tell(state, teachers, GeneralEvent::DataRewritten);
        }
    }
}
