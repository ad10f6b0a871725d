//! The teacher's commands. All of them pass through [`obey`], which checks the rank.

mod arranging;
mod deciding;
mod destroying;

pub(super) use destroying::destroy;

use super::output::{Handled, Response, reply_with};
use crate::base::PlayerId;
use crate::command::Order;
use crate::engine::events::{TeacherEvent, TeacherRefusal};
use crate::engine::state::State;
use crate::engine::views::overview::overview;
use crate::engine::views::results::results;
use crate::engine::views::roster;

pub(super) fn obey(state: &mut State, teacher: PlayerId, order: Order) -> Handled {
    if !state.classroom.is_teacher(teacher) {
        return Err(TeacherRefusal::NotTeacher.into());
    }
    match order {
        Order::Overview => {
            let answers = Some(results(state, None)).filter(|worlds| !worlds.is_empty());
            let events = [TeacherEvent::Overview(overview(state))]
                .into_iter()
                .chain(answers.map(TeacherEvent::ResultsInBrief));
            Ok(Response::Now(events.map(Into::into).collect()))
        }
        Order::Results(name) => {
            let pupil = name
                .map(|name| roster::known_player(state, &name))
                .transpose()?;
            let only = pupil.map(|who| state.name(who));
            let worlds = results(state, only.as_ref());
            reply_with(TeacherEvent::Results { only, worlds })
        }
        Order::Announce(text) => deciding::announce(state, teacher, text),
        Order::Mute { who: None, muted } => deciding::mute_all(state, muted),
        Order::Mute {
            who: Some(name),
            muted,
        } => deciding::mute(state, teacher, &name, muted),
        Order::Kick(name) => deciding::kick(state, teacher, &name),
        Order::Pause(paused) => deciding::pause(state, teacher, paused),
        Order::Admission(open) => deciding::admission(state, open),
        Order::Allow(change) => deciding::allow(state, change),
        Order::ForgetPassword(name) => deciding::forget_password(state, &name),
        Order::Move { who, room, team } => arranging::move_player(state, &who, room, &team),
        Order::Recall { thing, shorter } => arranging::recall(state, teacher, thing, shorter),
        Order::Divide { count, world } => arranging::divide(state, count, world.as_deref()),
        Order::Reset { team, confirmed } => destroying::reset(state, teacher, team, confirmed),
        Order::DeletePlayer { who, confirmed } => {
            destroying::delete_player(state, teacher, &who, confirmed)
        }
        Order::DeleteTeam { team, confirmed } => {
            destroying::delete_team(state, teacher, &team, confirmed)
        }
        Order::Incomplete(verb) => Err(TeacherRefusal::TeacherUsage(verb).into()),
    }
}
