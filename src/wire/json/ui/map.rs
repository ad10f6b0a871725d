//! The explored map, as two lists: `rooms` and `doors`.

use std::ops::Not;
use std::sync::Arc;

use serde::Serialize;

use super::shown::{Changes, Rest};
use crate::engine::HouseMap;
use crate::text::Noun;
use crate::wire::json::message::door_state;
use crate::world::map::{ChartDoor, ChartRoom};

/// About as many as the page shows at once. A chart has the nearest first.
const NEAR_ROOMS: usize = 60;

#[derive(Hash, Serialize)]
struct Room<'a> {
    name: Option<&'a str>,
    floor: i32,
    x: i32,
    y: i32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    characters: Vec<&'a str>,
    #[serde(skip_serializing_if = "Not::not")]
    goal: bool,
}

#[derive(Hash, Serialize)]
struct Door<'a> {
    state: &'static str,
    rooms: [usize; 2],
    directions: [Option<&'a str>; 2],
}

pub(super) fn show(changes: &mut Changes<'_>, map: &HouseMap) {
    let chart = &map.chart;
    let is_another = changes.has_changed("house", (&map.team, Arc::as_ptr(&map.world)));
    // A large house is charted around the player, so each step would send a strip of the map.
    // The page keeps the rooms that drop out behind, and gets new ones only when they are near.
    let (count, rest) = match chart.partial && !is_another {
        true => (NEAR_ROOMS, Rest::Keep),
        false => (usize::MAX, Rest::Remove),
    };
    let rooms = chart.rooms.iter().take(count);
    changes.part_of_list("rooms", rooms.map(|it| (it.id.index(), room(it))), rest);
    let is_among_them = |door: &&ChartDoor| door.sides.iter().all(|it| it.room < count);
    let doors = chart.doors.iter().filter(is_among_them);
    let doors = doors.map(|it| (it.id.index(), door(it, &chart.rooms)));
    changes.part_of_list("doors", doors, rest);
}

fn room(room: &ChartRoom) -> Room<'_> {
    Room {
        name: room.name.as_ref().map(Noun::name),
        floor: room.floor,
        x: room.cell.x,
        y: room.cell.y,
        characters: room.characters().map(|it| it.name.name()).collect(),
        goal: room.goal,
    }
}

fn door<'a>(door: &'a ChartDoor, rooms: &[ChartRoom]) -> Door<'a> {
    let sides = door.sides.each_ref();
    Door {
        state: door_state(door.state),
        rooms: sides.map(|side| rooms[side.room].id.index()),
        directions: sides.map(|side| side.direction.as_deref()),
    }
}
