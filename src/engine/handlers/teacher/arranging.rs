//! The teacher moves people and things about.

use std::sync::Arc;

use crate::base::PlayerId;
use crate::command::{self, TeacherVerb, TeamName, Word};
use crate::engine::events::{TeacherEvent, TeacherRefusal};
use crate::engine::handlers::output::{Handled, reply_with, tell, tell_each};
use crate::engine::handlers::{moving, teams};
use crate::engine::ids::TeamId;
use crate::engine::state::State;
use crate::engine::tables::Leaving;
use crate::engine::views::roster;
use crate::house;
use crate::text::{fold, suggest};
use crate::world::RoomId;

/// `flytta NAMN [till] RUM`, or to `[lag] LAG`, or to `huset`.
pub(super) fn move_player(
    state: &mut State,
    name: &str,
    target: Arc<str>,
    team: &TeamName,
) -> Handled {
    let who = roster::connected_player(state, name)?;
    let world = state.houses.house_of(who).world().clone();
    let team = house_named(state, who, team);
    let mut room = world.room_named(&target.replace(' ', "_"));
    if room.is_none() && team.is_none() {
        // "Flytta Bo till köket".
        let typed = fold(&target);
        let is_called = |&it: &RoomId| fold(&world[it].noun.definite(world.lang)) == typed;
        room = world.room_ids().find(is_called);
    }
    let to = match (room, team) {
        (Some(room), _) => {
            move_to_room(state, who, room);
            world[room].noun.definite(world.lang).into()
        }
        (None, Some(team)) => {
            if state.houses.team_of(who) != team {
                tell(state, [who], TeacherEvent::MovedByTeacher);
                teams::place_in_team(state, who, team);
            }
            target
        }
        (None, None) => {
            let rooms = world.room_ids().map(|room| world[room].noun.name());
            let suggestion = suggest(&target, rooms).map(Into::into);
            return Err(TeacherRefusal::NoSuchDestination { suggestion }.into());
        }
    };
    let who = state.name(who);
    reply_with(TeacherEvent::PlayerMoved { who, to })
}

fn move_to_room(state: &mut State, who: PlayerId, room: RoomId) {
    if !state.locations.is_in_house(who) {
        moving::leave(state, who, Leaving::TeachersDoing);
        moving::enter_house(state, who);
    }
    let team = state.houses.team_of(who);
    moving::in_house(state, team, |house, now| house.transport(who, room, now));
    state.accounts.note_played(who);
    state.houses.remember_room(team, who);
}

/// Of two teams with the name, it is the one in `who`'s world.
pub(super) fn house_named(state: &State, who: PlayerId, name: &TeamName) -> Option<TeamId> {
    match name {
        TeamName::Shared => Some(TeamId::SHARED),
        TeamName::All => None,
        TeamName::Called(name) => teams::team_named(state, who, name),
    }
}

/// `återkalla SAK` in the teacher's own house, or `återkalla SAK LAG`.
pub(super) fn recall(
    state: &mut State,
    teacher: PlayerId,
    thing: Vec<Word>,
    shorter: Option<(Vec<Word>, TeamName)>,
) -> Handled {
    let elsewhere =
        shorter.and_then(|(thing, team)| Some((thing, house_named(state, teacher, &team)?)));
    let (words, team) = elsewhere.unwrap_or((thing, state.houses.team_of(teacher)));
    let house = state.houses.house(team);
    let world = house.world().clone();
    let mut things = command::things_named(&world, &words);
    things.retain(|&thing| world[thing].kind.is_portable());
    // Of twins, it is the one in someone's pocket that the teacher is after.
    let held = things
        .iter()
        .find(|&&it| matches!(house.place_of(it), house::ThingPlace::Held(_)));
    let thing = *held
        .or(things.first())
        .ok_or(TeacherRefusal::NothingToRecall)?;
    moving::in_house(state, team, |house, now| house.recall(thing, now));
    reply_with(TeacherEvent::Recalled(world[thing].noun.clone()))
}

/// `dela_in ANTAL [VÄRLD]` deals the pupils into that many teams, named by number. Each starts in
/// an untouched house, so a number is passed over only if its team has something to lose.
pub(super) fn divide(state: &mut State, count: usize, world: Option<&str>) -> Handled {
    if !(1..=teams::MAX_TEAMS).contains(&count) {
        return Err(TeacherRefusal::TeacherUsage(TeacherVerb::Divide).into());
    }
    let pupils = roster::pupils(state);
    if pupils.is_empty() {
        return Err(TeacherRefusal::NoPupils.into());
    }
    let world = world.map(|it| teams::world_named(state, it)).transpose()?;
    let mut left_behind = Vec::new();
    for &who in &pupils {
        left_behind.push(moving::leave(state, who, Leaving::TeachersDoing));
        state.houses.set_team(who, TeamId::SHARED);
    }
    let names = free_numbers(state, count.min(pupils.len()));
    let found = |name: &Arc<str>| teams::found(state, name.clone(), world.as_deref());
    let founded: Vec<_> = names.iter().map(found).collect();
    let mut lists: Vec<_> = names.into_iter().map(|name| (name, Vec::new())).collect();
    for (turn, (who, left_behind)) in pupils.into_iter().zip(left_behind).enumerate() {
        let (team, (_, members)) = (
            founded[turn % founded.len()],
            &mut lists[turn % founded.len()],
        );
        members.push(state.name(who));
        let sight = teams::change_team(state, who, team, Leaving::TeachersDoing);
        let news = [teams::joined(state, team, false)];
        tell_each(state, who, news.into_iter().chain(left_behind).chain(sight));
    }
    reply_with(TeacherEvent::Divided(lists))
}

/// The lowest numbers whose teams have done nothing. Those teams are disbanded to make way, and so
/// are any other numbered ones that are left with neither members nor progress.
fn free_numbers(state: &mut State, count: usize) -> Vec<Arc<str>> {
    let houses = &state.houses;
    let is_untouched = |team| !houses.house(team).has_progress();
    let numbers = (1_usize..).map(|number| Arc::<str>::from(number.to_string()));
    let is_free = |name: &Arc<str>| houses.teams_named(name).all(is_untouched);
    let names: Vec<_> = numbers.filter(is_free).take(count).collect();
    let gives_way = |&team: &TeamId| {
        let is_number = |name: &&Arc<str>| name.parse::<usize>().is_ok();
        houses.name(team).filter(is_number).is_some_and(|name| {
            is_untouched(team) && (names.contains(name) || houses.members_of(team).is_empty())
        })
    };
    for team in houses.teams().filter(gives_way).collect::<Vec<_>>() {
        teams::disband(state, team);
    }
    names
}
