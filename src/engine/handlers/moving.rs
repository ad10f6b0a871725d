//! The ways into and out of houses, the lobby and the tables.

use super::outcomes::{at_tables, in_house, spread};
use super::output::{self, tell_traffic};
use crate::base::PlayerId;
use crate::engine::events::{Event, GeneralEvent};
use crate::engine::ids::TeamId;
use crate::engine::locations::Location;
use crate::engine::state::State;
use crate::engine::tables::Leaving;
use crate::engine::traffic::{Crowd, MAX_CROWD_FOR_JSON, Movement};
use crate::engine::views::surroundings;
use crate::house::{self, Action, Few, Presence};

/// Someone who comes back is told where this many of their things are.
const MAX_LOCATED: usize = 10;

/// Puts the player where they last stood in their team's house, and gives what they see there.
pub(super) fn enter_house(state: &mut State, who: PlayerId) -> Vec<Event> {
    leave_lobby(state, who, Leaving::OwnDoing);
    state.locations.set(who, Location::House);
    let (team, name) = (state.houses.team_of(who), state.name(who));
    let (world, last_room) = (
        state.houses.house(team).world(),
        state.houses.last_room(team, who),
    );
    let intro = world.intro.clone().filter(|_| last_room.is_none());
    let room = last_room.and_then(|room| world.room_named(room));
    let outcome = state
        .houses
        .house_mut(team)
        .enter(who, name, room, state.timers.now());
    state.houses.remember_room(team, who);
    output::send_situation(state, who);
    let mut events = Vec::from_iter(intro.map(|text| house::Event::Intro { text }.into()));
    events.extend(spread(state, team, outcome));
    events.extend(recap(state, who));
    events.extend(find_left_behind(state, team, who));
    if state.connections.presence(who) == Presence::Idle {
        set_presence(state, who, Presence::Idle);
    }
    events
}

/// What the others have got done since the player last saw their house.
pub(super) fn recap(state: &mut State, who: PlayerId) -> Option<Event> {
    let last_seen = state.houses.take_last_seen(who);
    let recap = state
        .houses
        .house_of(who)
        .recap(&state.accounts[who].name, last_seen)?;
    Some(house::Event::Recap(recap.into()).into())
}

/// Where the things are now that a player held when they were last here.
fn find_left_behind(state: &mut State, team: TeamId, who: PlayerId) -> Vec<Event> {
    let keys = state.houses.take_left_behind(team, who);
    let (house, now) = (state.houses.house_mut(team), state.timers.now());
    let things = Few::of(
        keys.iter().filter_map(|key| house.thing_with_key(key)),
        MAX_LOCATED,
    );
    let nouns = things.clone().map(|thing| house.noun(thing));
    let heading = (!things.first.is_empty()).then_some(GeneralEvent::LeftWhileAway(nouns));
    let locate = |thing| house.perform(who, Action::Locate(thing), now).ok();
    let places = things
        .first
        .into_iter()
        .filter_map(locate)
        .flat_map(|it| it.replies);
    heading
        .map(Event::from)
        .into_iter()
        .chain(places.map(Event::from))
        .collect()
}

/// Takes the player out of wherever they are, and says what they left behind in the house.
pub(super) fn leave(state: &mut State, who: PlayerId, leaving: Leaving) -> Option<Event> {
    leave_lobby(state, who, leaving);
    if !state.locations.is_in_house(who) {
        return None;
    }
    state.locations.set(who, Location::Outside);
    vacate_house(state, who)
}

/// Lets the house know that a player is no longer in it, and says what they left behind.
pub(super) fn vacate_house(state: &mut State, who: PlayerId) -> Option<Event> {
    let team = state.houses.team_of(who);
    let things = state.houses.house(team).holding(who);
    state.houses.note_last_seen(who);
    in_house(state, team, |house, now| house.leave(who, now));
    (!things.is_empty()).then(|| GeneralEvent::PutDownAll(things).into())
}

pub(super) fn leave_lobby(state: &mut State, who: PlayerId, leaving: Leaving) {
    match state.locations.of(who) {
        Location::Outside | Location::House => return,
        Location::Table(_) => at_tables(state, |host| host.leave(who, leaving)),
        Location::Lobby => tell_lobby(state, who, GeneralEvent::LeftLobby(state.name(who))),
    }
    state.locations.set(who, Location::Outside);
}

/// Tells the others in the lobby that the player comes or goes.
pub(super) fn tell_lobby(state: &mut State, who: PlayerId, event: GeneralEvent) {
    let others = surroundings::others_in_lobby(state, who);
    let others: Vec<_> = others.take(MAX_CROWD_FOR_JSON).collect();
    let movement = Movement {
        spot: None,
        people: vec![who],
        is_arrival: matches!(event, GeneralEvent::CameToLobby(_)),
    };
    let crowd = Crowd::of(others.len() + 1, false);
    tell_traffic(state, others, crowd, &movement, event);
}

/// Lets the player's house or table know whether they are connected.
pub(super) fn set_presence(state: &mut State, who: PlayerId, presence: Presence) {
    match state.locations.of(who) {
        Location::House => {
            if presence == Presence::Away {
                state.houses.note_last_seen(who);
            }
            in_house(state, state.houses.team_of(who), |house, now| {
                house.set_presence(who, presence, now)
            });
        }
        Location::Table(_) => {
            at_tables(state, |host| host.set_away(who, presence == Presence::Away));
        }
        Location::Lobby | Location::Outside => {}
    }
}
