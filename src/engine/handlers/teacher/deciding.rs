//! The teacher decides who may come in, speak and play.

use std::sync::Arc;

use super::naming::{known_player, other_player};
use crate::base::PlayerId;
use crate::command::{Permission, Who};
use crate::engine::events::{TeacherEvent, TeacherRefusal};
use crate::engine::handlers::outcomes;
use crate::engine::handlers::output::{Handled, reply_with, respond, tell, tell_each};
use crate::engine::handlers::{moving, presence};
use crate::engine::state::State;
use crate::engine::tables::Leaving;
use crate::engine::views::roster;
use crate::house::RoomView;

pub(super) fn announce(state: &mut State, teacher: PlayerId, text: Arc<str>) -> Handled {
    let (from, now) = (state.name(teacher), state.timers.real_now());
    state.classroom.announce(text.clone(), now);
    tell_class(state, teacher, TeacherEvent::Announcement { from, text })
}

/// Tells everyone else, and replies with the same.
fn tell_class(state: &mut State, teacher: PlayerId, event: TeacherEvent) -> Handled {
    let others: Vec<_> = state
        .connections
        .players()
        .filter(|&who| who != teacher)
        .collect();
    tell(state, others, event.clone());
    reply_with(event)
}

/// Without `på` or `av`, the same command again lifts the silence.
pub(super) fn mute_all(state: &mut State, wanted: Option<bool>) -> Handled {
    let was_muted = state.classroom.is_all_muted();
    let muted = wanted.unwrap_or(!was_muted);
    state.classroom.set_all_muted(muted);
    let (by_name, others): (Vec<_>, Vec<_>) = roster::pupils(state)
        .into_iter()
        .partition(|&who| state.accounts[who].muted);
    if muted != was_muted {
        tell(state, others, TeacherEvent::MutedByTeacher { muted });
    }
    let still_muted = by_name.into_iter().filter(|_| !muted);
    reply_with(TeacherEvent::MuteChanged {
        who: None,
        muted,
        still_muted: still_muted.map(|who| state.name(who)).collect(),
    })
}

/// The pupil is told only if it changes whether they may speak.
pub(super) fn mute(
    state: &mut State,
    teacher: PlayerId,
    name: &Who,
    wanted: Option<bool>,
) -> Handled {
    let who = other_player(state, teacher, name)?;
    let muted = wanted.unwrap_or(!state.accounts[who].muted);
    if muted && state.classroom.is_teacher(who) {
        return Err(TeacherRefusal::IsTeacher(state.name(who)).into());
    }
    let was_silent = state.is_muted(who);
    state.accounts.edit(who).muted = muted;
    let is_silent = state.is_muted(who);
    if is_silent != was_silent {
        tell(state, [who], TeacherEvent::MutedByTeacher { muted });
    }
    reply_with(TeacherEvent::MuteChanged {
        who: Some(state.name(who)),
        muted,
        still_muted: Vec::from_iter((is_silent && !muted).then(|| state.name(who))),
    })
}

pub(super) fn kick(state: &mut State, teacher: PlayerId, name: &Who) -> Handled {
    let who = other_player(state, teacher, name)?;
    throw_out(state, who);
    reply_with(TeacherEvent::Kicked {
        who: state.name(who),
        may_return: state.classroom.is_admission_open(),
    })
}

pub(super) fn throw_out(state: &mut State, who: PlayerId) {
    presence::hang_up(state, who, TeacherEvent::KickedOut);
    presence::depart(state, who, Leaving::TeachersDoing);
    presence::revoke_proofs(state, who);
    state.classroom.shut_out(who);
    state.lesson.strike_off(who);
}

pub(super) fn pause(state: &mut State, teacher: PlayerId, paused: bool) -> Handled {
    state.timers.set_paused(paused);
    if !paused {
        state.classroom.take_down_announcement();
        return tell_class(state, teacher, TeacherEvent::Resumed);
    }
    let handled = tell_class(state, teacher, TeacherEvent::Paused);
    // The dealer stops too, and no one should wait out the whole pause for a reply.
    for session in outcomes::at_tables(state, |host| host.turn_out_all_held()) {
        respond(state, session, Err(TeacherRefusal::GamePaused.into()));
    }
    handled
}

/// Someone who has just been cut off is still in, unless the name has never been played under.
pub(super) fn admission(state: &mut State, open: Option<bool>) -> Handled {
    let is_cut_off = |&who: &PlayerId| state.connections.of(who).is_none();
    let is_in = |who: &PlayerId| !is_cut_off(who) || !state.accounts.is_spare(*who);
    let inside: Vec<_> = state
        .locations
        .all()
        .map(|(who, _)| who)
        .filter(is_in)
        .collect();
    match open {
        Some(true) => state.classroom.open_admission(),
        Some(false) => state.classroom.close_admission(inside.iter().copied()),
        None => {}
    }
    let cut_off = inside
        .into_iter()
        .filter(is_cut_off)
        .take(RoomView::MAX_NAMED);
    reply_with(TeacherEvent::Admission {
        open: state.classroom.is_admission_open(),
        cut_off: cut_off.map(|who| state.name(who)).collect(),
    })
}

/// `tillåt`. With nothing to change, it only shows how things stand.
pub(super) fn allow(state: &mut State, change: Option<(Permission, bool)>) -> Handled {
    if let Some((what, allowed)) = change
        && state.classroom.set_allowed(what, allowed)
    {
        let pupils = roster::pupils(state);
        tell(
            state,
            pupils,
            TeacherEvent::AllowedByTeacher { what, allowed },
        );
        if what == Permission::Games && !allowed {
            clear_tables(state);
        }
    }
    reply_with(TeacherEvent::Allowed {
        changed: change.map(|(what, _)| what),
        forbidden: state.classroom.forbidden(),
    })
}

/// Sends the pupils at the tables to their houses.
fn clear_tables(state: &mut State) {
    let is_pupil_at_table = |&who: &PlayerId| {
        state.locations.table_of(who).is_some() && !state.classroom.is_teacher(who)
    };
    let everyone = state.locations.all().map(|(who, _)| who);
    for who in everyone.filter(is_pupil_at_table).collect::<Vec<_>>() {
        if state.connections.of(who).is_none() {
            presence::depart(state, who, Leaving::TeachersDoing);
            continue;
        }
        moving::leave(state, who, Leaving::TeachersDoing);
        let sight = moving::enter_house(state, who);
        tell_each(state, who, sight);
    }
}

/// The token and the keys go too, since whoever set the password may not be the name's owner.
pub(super) fn forget_password(state: &mut State, name: &Who) -> Handled {
    let who = known_player(state, name)?;
    state.accounts.edit(who).password = None;
    presence::revoke_proofs(state, who);
    state.guesses.forget(who);
    let name = state.name(who);
    let has_drafts = state.drafts.by(&name).next().is_some();
    if has_drafts && !state.classroom.is_teacher(who) {
        // Whoever is connected could otherwise choose the new password, and get the drafts.
        presence::cut_off(state, who, TeacherEvent::KickedOut);
    }
    reply_with(TeacherEvent::PasswordForgotten { name, has_drafts })
}
