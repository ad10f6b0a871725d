//! `ledtråd`. The search is a job, which is told what the others have been sent to do.

use std::time::Duration;

use super::output::{Handled, Response, reply_with, respond};
use crate::base::PlayerId;
use crate::command::Permission;
use crate::engine::connections::LastHint;
use crate::engine::ids::SessionId;
use crate::engine::jobs::HintJob;
use crate::engine::state::State;
use crate::house::{self, Hint};

/// For this long after a hint, a player is taken to be doing what it said.
const FOLLOWED_FOR: Duration = Duration::from_secs(3 * 60);

pub(super) fn ask(state: &mut State, who: PlayerId, session: SessionId) -> Handled {
    state.check_allowed(who, Permission::Hints)?;
    if !state.locations.is_in_house(who) {
        return Err(house::Refusal::NotInHouse.into());
    }
    state
        .jobs
        .queue_hint(session, who, state.houses.team_of(who));
    Ok(Response::Later)
}

pub(super) fn job(state: &State, who: PlayerId) -> HintJob {
    let (house, now) = (state.houses.house_of(who), state.timers.now());
    let pursuit = |player| {
        let last = state.connections.of(player)?.dialogue.last_hint.as_ref()?;
        let is_recent = now.since(last.at) < FOLLOWED_FOR;
        Some((player, last.hint.pursuit().filter(|_| is_recent)?))
    };
    HintJob {
        who,
        house: house.clone(),
        pursuits: house.people().filter_map(pursuit).collect(),
        now,
    }
}

/// The first time a hint comes up it is only a nudge. The second time it is spelled out.
pub(super) fn give(state: &mut State, session: SessionId, hint: Hint) {
    state.jobs.finish(session);
    let Some(who) = state.connections.player_at(session) else {
        return;
    };
    let Some(dialogue) = state.connections.dialogue(who) else {
        return;
    };
    let last = dialogue.last_hint.take();
    let insists = last
        .as_ref()
        .is_some_and(|it| it.nudged_at_line == dialogue.lines.checked_sub(1));
    let event = hint.event(last.as_ref().map(|it| &it.hint), insists);
    dialogue.last_hint = Some(Box::new(LastHint {
        hint,
        at: state.timers.now(),
        nudged_at_line: matches!(event, house::Event::Hint { .. }).then_some(dialogue.lines),
    }));
    if !matches!(event, house::Event::NoHint(_)) {
        let team = state.houses.team_of(who);
        state.houses.house_mut(team).count_hint();
        state.lesson.count_hint(who, state.timers.now());
    }
    respond(state, session, reply_with(event));
}
