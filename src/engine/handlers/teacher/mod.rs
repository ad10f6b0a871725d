//! The teacher's commands. All of them pass through [`obey`], which checks the rank.

mod arranging;
mod deciding;
mod destroying;
mod naming;

pub(super) use destroying::destroy;

use super::output::{Handled, Response, reply_with};
use crate::base::PlayerId;
use crate::command::{Command, Order};
use crate::engine::events::{Listing, TeacherEvent, TeacherRefusal};
use crate::engine::state::State;
use crate::engine::views::listings::listing;
use crate::engine::views::overview::overview;
use crate::engine::views::results::{results, sheet_part};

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
                .map(|name| naming::known_player(state, &name))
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
        Order::Move { who, room, team } => {
            arranging::move_player(state, &who, room.as_deref(), team.as_ref())
        }
        Order::Recall { thing, shorter } => arranging::recall(state, teacher, thing, shorter),
        Order::RecallPicked {
            house,
            number,
            name,
        } => arranging::recall_picked(state, &house, number, &name),
        Order::Divide { count, world } => arranging::divide(state, count, world.as_deref()),
        Order::Reset { team, consent } => destroying::reset(state, teacher, team, consent),
        Order::DeletePlayer { who, consent } => {
            destroying::delete_player(state, teacher, &who, consent)
        }
        Order::DeleteTeam { team, consent } => {
            destroying::delete_team(state, teacher, &team, consent)
        }
        Order::List { list, sought } => {
            reply_with(TeacherEvent::Listed(listing(state, &list, &sought)?))
        }
        Order::Export { sheet, from } => {
            let part = sheet_part(state, sheet, from);
            reply_with(TeacherEvent::Listed(Listing::Sheet(part)))
        }
        Order::KeepPass(_) => Ok(Response::Now(Vec::new())),
        Order::Incomplete(verb) => Err(TeacherRefusal::TeacherUsage(verb).into()),
    }
}

/// The projector can run no command, and is told nothing that the class may not read.
pub(super) fn answer_projector(state: &mut State, command: Command) -> Handled {
    if let Command::Teacher(Order::KeepPass(pass)) = command {
        state.classroom.keep_pass(pass);
    }
    reply_with(TeacherEvent::Projecting)
}
