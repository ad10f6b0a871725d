//! What has been explored of a house, and who is where in it.

use std::sync::Arc;

use crate::base::PlayerId;
use crate::engine::ids::TeamId;
use crate::engine::state::State;
use crate::house::House;
use crate::text::Name;
use crate::world::map::{Chart, RoomNow};
use crate::world::{RoomId, World};

/// A room on a map in text has space for no more names than this.
const MAX_NAMED_IN_A_ROOM: usize = 4;
/// The page's map shows this many people.
const MAX_PEOPLE: usize = 100;

/// The map that a page draws.
#[derive(Debug)]
pub(crate) struct HouseMap {
    pub(crate) team: Option<Arc<str>>,
    pub(crate) world: Arc<World>,
    pub(crate) chart: Chart,
}

/// The page's map for a player. `None` outside the house.
pub(in crate::engine) fn around(state: &State, who: PlayerId) -> Option<HouseMap> {
    let here = state.houses.house_of(who).room_of(who)?;
    Some(of_team(state, state.houses.team_of(who), here))
}

/// Where the others in the player's house are.
pub(in crate::engine) fn others(state: &State, who: PlayerId) -> Vec<(Name, RoomId)> {
    let house = state.houses.house_of(who);
    let others = house.people().filter(|&it| it != who);
    let placed = others.filter_map(|it| Some((state.name(it), house.room_of(it)?)));
    placed.take(MAX_PEOPLE).collect()
}

/// A large house is charted around `centre`.
pub(in crate::engine) fn of_team(state: &State, team: TeamId, centre: RoomId) -> HouseMap {
    let house = state.houses.house(team);
    HouseMap {
        team: state.houses.name(team).cloned(),
        world: house.world().clone(),
        chart: explored(house, centre, |room| unpeopled(house, room)),
    }
}

/// `karta`. `None` outside the house.
pub(in crate::engine) fn chart(state: &State, who: PlayerId) -> Option<Chart> {
    let house = state.houses.house_of(who);
    let here = house.room_of(who)?;
    let now = |room| {
        let others = house.people_in(room).filter(|&other| other != who);
        let names = others.take(MAX_NAMED_IN_A_ROOM).map(|it| state.name(it));
        RoomNow {
            people: names.collect(),
            head_count: (house.head_count(room)).saturating_sub(usize::from(room == here)),
            ..unpeopled(house, room)
        }
    };
    Some(explored(house, here, now))
}

fn unpeopled(house: &House, room: RoomId) -> RoomNow {
    RoomNow {
        characters: house.characters_on_map(room),
        dark: house.is_dark(room),
        ..RoomNow::default()
    }
}

fn explored(house: &House, centre: RoomId, now: impl Fn(RoomId) -> RoomNow) -> Chart {
    Chart::explored(
        house.world(),
        house.world().layout(),
        |room| house.is_visited(room),
        |door| house.door_state(door),
        centre,
        now,
    )
}
