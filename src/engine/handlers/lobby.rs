//! `lobby`, and the commands for the tables.

use super::moving;
use super::outcomes;
use super::output::{Handled, Response};
use crate::base::PlayerId;
use crate::command::{Permission, TableCommand};
use crate::engine::events::GeneralEvent;
use crate::engine::ids::SessionId;
use crate::engine::locations::Location;
use crate::engine::state::State;
use crate::engine::tables::{Asker, Leaving};
use crate::engine::views::surroundings;

pub(super) fn go_to_lobby(state: &mut State, who: PlayerId) -> Handled {
    let mut left_behind = None;
    if state.locations.is_in_house(who) {
        left_behind = moving::leave(state, who, Leaving::OwnDoing);
        moving::tell_lobby(state, who, GeneralEvent::CameToLobby(state.name(who)));
    }
    outcomes::at_tables(state, |host| host.leave(who, Leaving::OwnDoing));
    state.locations.set(who, Location::Lobby);
    let mut events = surroundings::lobby(state, who);
    events.extend(left_behind);
    Ok(Response::Now(events))
}

/// `step` is the step of the table that the command answers.
pub(super) fn ask_tables(
    state: &mut State,
    who: PlayerId,
    session: SessionId,
    command: TableCommand,
    step: Option<u64>,
) -> Handled {
    if let Some(what) = permission_for(&command) {
        state.check_allowed(who, what)?;
    }
    let asker = Asker {
        player: who,
        name: state.name(who),
        session,
    };
    let was_in_house = state.locations.is_in_house(who);
    let ((), outputs) = outcomes::with_host(state, |host| host.command(asker, command, step));
    let mut left_behind = None;
    if state.locations.table_of(who).is_some() {
        state.accounts.note_played(who);
        if was_in_house {
            left_behind = moving::vacate_house(state, who);
        }
    }
    // The reply is among them, unless it has to wait for the dealer, a computer or a search.
    outcomes::pass_on(state, outputs, left_behind);
    Ok(Response::Later)
}

/// No pupil is at a table while games are off, so only the ways to one need to be closed.
fn permission_for(command: &TableCommand) -> Option<Permission> {
    match command {
        TableCommand::Play(_) | TableCommand::Sit(_) | TableCommand::Watch(_) => {
            Some(Permission::Games)
        }
        TableCommand::Hint => Some(Permission::Hints),
        TableCommand::List
        | TableCommand::Scores(_)
        | TableCommand::Rules(_)
        | TableCommand::Leave
        | TableCommand::Next
        | TableCommand::Computer(_)
        | TableCommand::Move(_)
        | TableCommand::OneMore(_)
        | TableCommand::Puzzle(_) => None,
    }
}
