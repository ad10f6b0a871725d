//! Founding, joining, leaving and disbanding teams.

use std::sync::Arc;

use super::output::{Handled, Response, tell_each};
use super::{moving, presence};
use crate::base::PlayerId;
use crate::command::{Permission, TeamName};
use crate::engine::catalogue::ServedWorld;
use crate::engine::events::{Event, TeamEvent, TeamRefusal};
use crate::engine::ids::TeamId;
use crate::engine::locations::Location;
use crate::engine::state::State;
use crate::engine::tables::Leaving;
use crate::engine::timers::Timer;
use crate::house::Few;
use crate::text::Name;

/// With this many teams, pupils can found more only out of the reserve. A teacher always can.
pub(in crate::engine) const MAX_TEAMS: usize = 200;
/// Kept for pupils who have played in few teams, so that one who makes many shuts no one else out.
const RESERVE: usize = 200;
const FEW_TEAMS: usize = 5;
/// `världar` lists the rest.
const MAX_SUGGESTED_WORLDS: usize = 10;

/// `lag NAMN` and `lag NAMN VÄRLD`.
pub(super) fn join(
    state: &mut State,
    who: PlayerId,
    name: TeamName,
    world: Option<&str>,
) -> Handled {
    state.check_allowed(who, Permission::Teams)?;
    // The teacher's commands give `huset` and `alla` another meaning.
    let name = match name {
        TeamName::Called(name) if is_good_name(&name) => name,
        _ => return Err(TeamRefusal::BadTeamName.into()),
    };
    let world = world.map(|it| world_named(state, it)).transpose()?;
    let existing = existing_team(state, who, &name, world.as_ref())?;
    if existing == Some(state.houses.team_of(who)) {
        return Err(TeamRefusal::AlreadyInTeam(name).into());
    }
    let team = match existing {
        Some(team) => team,
        None => {
            make_room(state, who)?;
            found(state, name, world.as_deref())
        }
    };
    let mut events = vec![joined(state, team, existing.is_none())];
    events.extend(change_team(state, who, team, Leaving::OwnDoing));
    Ok(Response::Now(events))
}

/// `lämna_lag`.
pub(super) fn leave(state: &mut State, who: PlayerId) -> Handled {
    if state.houses.team_of(who) == TeamId::SHARED {
        return Err(TeamRefusal::NotInTeam.into());
    }
    state.check_allowed(who, Permission::Teams)?;
    let mut events = vec![TeamEvent::LeftTeam.into()];
    events.extend(change_team(state, who, TeamId::SHARED, Leaving::OwnDoing));
    Ok(Response::Now(events))
}

fn is_good_name(name: &str) -> bool {
    let allowed = |c: char| c.is_alphanumeric() || matches!(c, '_' | '-');
    (1..=Name::MAX_LETTERS).contains(&name.chars().count()) && name.chars().all(allowed)
}

/// The team that a player means by a name. Worlds that have been served at different times may
/// each have one, and then the one in the player's own world goes first.
pub(super) fn team_named(state: &State, who: PlayerId, name: &str) -> Option<TeamId> {
    let own_world = state.houses.world_name(state.houses.team_of(who));
    state
        .houses
        .teams_named(name)
        .min_by_key(|&team| state.houses.world_name(team) != own_world)
}

/// A served team's name is not given to another world, since that would only confuse.
fn existing_team(
    state: &State,
    who: PlayerId,
    name: &Arc<str>,
    world: Option<&Arc<str>>,
) -> Result<Option<TeamId>, TeamRefusal> {
    let meant = team_named(state, who, name);
    let (Some(any), Some(world)) = (meant, world) else {
        return Ok(meant);
    };
    let is_in_world = |&team: &TeamId| state.houses.world_name(team) == world;
    match state.houses.teams_named(name).find(is_in_world) {
        Some(team) => Ok(Some(team)),
        None => Err(TeamRefusal::TeamHasOtherWorld {
            team: name.clone(),
            world: state.houses.world_name(any).clone(),
        }),
    }
}

/// The real name of the world that a player means.
pub(super) fn world_named(state: &State, typed: &str) -> Result<Arc<str>, TeamRefusal> {
    let name_of = |served: &ServedWorld| served.world().name.clone();
    let candidates = match &state.catalogue.meant_by(typed)[..] {
        [only] => return Ok(name_of(only)),
        [] => state.catalogue.all().collect(),
        several => several.to_vec(),
    };
    let worlds = Few::of(candidates, MAX_SUGGESTED_WORLDS).map(name_of);
    Err(TeamRefusal::NoSuchWorld { worlds })
}

/// No `world` means the shared house's.
pub(super) fn found(state: &mut State, name: Arc<str>, world: Option<&str>) -> TeamId {
    let served = world.and_then(|world| state.catalogue.get(world));
    let house = served.unwrap_or(state.catalogue.shared()).model().blank();
    state.houses.found(name, house)
}

fn make_room(state: &mut State, founder: PlayerId) -> Result<(), TeamRefusal> {
    let count = state.houses.teams().len() - 1;
    if count < MAX_TEAMS {
        return Ok(());
    }
    let newest_spare = state.houses.teams().rev().find(|&it| is_spare(state, it));
    if let Some(newest) = newest_spare {
        disband(state, newest);
        return Ok(());
    }
    let name = &state.accounts[founder].name;
    let has_played_in = |&team: &TeamId| state.houses.house(team).has_contributor(name);
    let may_use_reserve = count < MAX_TEAMS + RESERVE
        && state.houses.teams().filter(has_played_in).count() < FEW_TEAMS;
    if may_use_reserve || state.classroom.is_teacher(founder) {
        return Ok(());
    }
    Err(TeamRefusal::TooManyTeams)
}

/// Whether a team may give way to a new one: nothing has been done in it, no one is there, and no
/// group belongs to it.
fn is_spare(state: &State, team: TeamId) -> bool {
    let house = state.houses.house(team);
    if team == TeamId::SHARED || house.occupants().next().is_some() || house.has_progress() {
        return false;
    }
    match state.houses.members_of(team)[..] {
        [] => true,
        [only] => state.locations.of(only) == Location::Outside,
        _ => false,
    }
}

/// Removes a team and its house. Its members go to the shared one.
pub(super) fn disband(state: &mut State, team: TeamId) {
    for who in state.houses.members_of(team) {
        place_in_team(state, who, TeamId::SHARED);
    }
    state.timers.cancel(Timer::House(team));
    state.lesson.forget_win(&state.houses.key(team));
    state.houses.remove(team);
}

/// Moves a player who did not ask for it, and tells them.
pub(super) fn place_in_team(state: &mut State, who: PlayerId, team: TeamId) {
    let events = change_team(state, who, team, Leaving::TeachersDoing);
    let news = [joined(state, team, false)];
    tell_each(state, who, news.into_iter().chain(events));
}

pub(super) fn joined(state: &State, team: TeamId, founded: bool) -> Event {
    let event = |name: &Arc<str>| TeamEvent::JoinedTeam {
        team: name.clone(),
        world: state.houses.world_name(team).clone(),
        founded,
    };
    state
        .houses
        .name(team)
        .map_or(TeamEvent::LeftTeam, event)
        .into()
}

/// Someone who is connected goes straight to the new house. Gives what they leave and see.
pub(super) fn change_team(
    state: &mut State,
    who: PlayerId,
    team: TeamId,
    leaving: Leaving,
) -> Vec<Event> {
    let Some(dialogue) = state.connections.dialogue(who) else {
        if state.locations.is_in_house(who) {
            presence::depart(state, who, leaving);
        }
        state.houses.set_team(who, team);
        return Vec::new();
    };
    (dialogue.conversation, dialogue.last_hint) = (None, None);
    dialogue.refused_in_a_row = 0;
    let mut events = Vec::from_iter(moving::leave(state, who, leaving));
    state.houses.set_team(who, team);
    events.extend(moving::enter_house(state, who));
    events
}
