//! Whom and which house an order is about. What was typed may be nearly right, while what was
//! picked on the desk means that very one or none.

use crate::base::PlayerId;
use crate::command::{TeamName, Who};
use crate::engine::events::{GeneralRefusal, Refusal, TeacherRefusal};
use crate::engine::handlers::teams;
use crate::engine::ids::TeamId;
use crate::engine::state::State;
use crate::engine::views::roster;
use crate::text::Name;

/// Connected or not.
pub(super) fn known_player(state: &State, who: &Who) -> Result<PlayerId, GeneralRefusal> {
    match who {
        Who::Typed(typed) => roster::known_player(state, typed),
        Who::Picked(name) => state.accounts.named(name).ok_or_else(|| not_here(name)),
    }
}

pub(super) fn connected_player(state: &State, who: &Who) -> Result<PlayerId, GeneralRefusal> {
    match who {
        Who::Typed(typed) => roster::connected_player(state, typed),
        Who::Picked(name) => (state.accounts.named(name))
            .filter(|&who| state.connections.of(who).is_some())
            .ok_or_else(|| not_here(name)),
    }
}

/// Some other player than the teacher who asks.
pub(super) fn other_player(
    state: &State,
    teacher: PlayerId,
    who: &Who,
) -> Result<PlayerId, Refusal> {
    match known_player(state, who)? {
        who if who == teacher => Err(TeacherRefusal::NotYourself.into()),
        who => Ok(who),
    }
}

fn not_here(name: &Name) -> GeneralRefusal {
    GeneralRefusal::NoSuchPlayer {
        typed: String::from_iter(name.as_str().chars().take(Name::MAX_LETTERS)).into(),
        suggestion: None,
    }
}

/// Of two teams with a typed name, it is the one in `who`'s world.
pub(super) fn house_named(state: &State, who: PlayerId, name: &TeamName) -> Option<TeamId> {
    match name {
        TeamName::Shared => Some(TeamId::SHARED),
        TeamName::All => None,
        TeamName::Called(name) => teams::team_named(state, who, name),
        TeamName::Picked(house) => state.houses.find(&house.into()),
    }
}
