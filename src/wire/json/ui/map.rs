//! The explored map, as two lists: `rooms` and `doors`.

use std::ops::Not;
use std::sync::Arc;

use serde::Serialize;

use super::shown::{Changes, Rest};
use crate::engine::HouseMap;
use crate::text::Noun;
use crate::wire::json::message::door_state;
use crate::world::map::{ChartDoor, ChartRoom};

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
    // A large house is charted around the player. Rooms that drop out behind them stay on the
    // page, or each step would send a strip of the map.
    let rest = match chart.partial && !is_another {
        true => Rest::Keep,
        false => Rest::Remove,
    };
    let rooms = chart.rooms.iter().map(|it| (it.id.index(), room(it)));
    changes.part_of_list("rooms", rooms, rest);
    let doors = chart.doors.iter();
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
