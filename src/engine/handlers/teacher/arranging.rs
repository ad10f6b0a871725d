//! The teacher moves people and things about.

use std::sync::Arc;

use super::naming::{connected_player, house_named};
use crate::base::PlayerId;
use crate::command::{self, PickedHouse, TeacherVerb, TeamName, Who, Word};
use crate::engine::events::{Destination, TeacherEvent, TeacherRefusal, TeamRefusal};
use crate::engine::handlers::outcomes;
use crate::engine::handlers::output::{Handled, reply_with, tell, tell_each};
use crate::engine::handlers::{moving, teams};
use crate::engine::ids::TeamId;
use crate::engine::state::State;
use crate::engine::tables::Leaving;
use crate::engine::views::roster;
use crate::house;
use crate::text::{fold, suggest};
use crate::world::{RoomId, ThingId};

/// `flytta NAMN [till] RUM`, or to `[lag] LAG`, or to `huset`.
pub(super) fn move_player(
    state: &mut State,
    name: &Who,
    room_name: Option<&str>,
    team: Option<&TeamName>,
) -> Handled {
    let who = connected_player(state, name)?;
    let world = state.houses.house_of(who).world().clone();
    let team = team.and_then(|team| house_named(state, who, team));
    let mut room = room_name.and_then(|name| {
        let spelt = world.room_named(name);
        spelt.or_else(|| world.room_named(&name.replace(' ', "_")))
    });
    if let (None, None, Some(typed)) = (room, team, room_name.map(fold)) {
        // "Flytta Bo till köket".
        let is_called = |&it: &RoomId| fold(&world[it].noun.definite(world.lang)) == typed;
        room = world.room_ids().find(is_called);
    }
    let to = match (room, team) {
        (Some(room), _) => {
            move_to_room(state, who, room);
            Destination::Room(world[room].noun.definite(world.lang).into())
        }
        (None, Some(team)) => {
            if state.houses.team_of(who) != team {
                tell(state, [who], TeacherEvent::MovedByTeacher);
                teams::place_in_team(state, who, team);
            }
            Destination::House(state.houses.name(team).cloned())
        }
        (None, None) => {
            let rooms = world.room_ids().map(|room| world[room].noun.name());
            let suggestion = room_name.and_then(|it| suggest(it, rooms)).map(Into::into);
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
    outcomes::in_house(state, team, |house, now| house.transport(who, room, now));
    state.accounts.note_played(who);
    state.houses.remember_room(team, who);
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
    bring_back(state, team, held.or(things.first()).copied())
}

/// The world may have been edited since the desk listed its things, so the name is checked too.
pub(super) fn recall_picked(
    state: &mut State,
    house: &PickedHouse,
    number: usize,
    name: &str,
) -> Handled {
    let team = state
        .houses
        .find(&house.into())
        .ok_or(TeamRefusal::NoSuchTeam)?;
    let world = state.houses.house(team).world();
    let is_meant = |&it: &ThingId| world[it].noun.name() == name && world[it].kind.is_portable();
    let thing = world.thing_ids().nth(number).filter(is_meant);
    bring_back(state, team, thing)
}

fn bring_back(state: &mut State, team: TeamId, thing: Option<ThingId>) -> Handled {
    let thing = thing.ok_or(TeacherRefusal::NothingToRecall)?;
    outcomes::in_house(state, team, |house, now| house.recall(thing, now));
    let thing = state.houses.house(team).noun(thing);
    reply_with(TeacherEvent::Recalled(thing, state.houses.key(team)))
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
    state.lesson.begin_race();
    state.classroom.take_down_announcement();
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
