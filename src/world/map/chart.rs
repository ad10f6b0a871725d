//! All that a map shows, as plain data.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::Layout;
use super::cell::{Cell, mapped_bearing};
use crate::text::{Name, Noun};
use crate::world::{Bearing, DoorId, OpenState, RoomId, Side, Thing, ThingId, ThingKind, World};

/// The most explored rooms on the chart of a house in play.
const MAX_ROOMS: usize = 200;
/// The most doors on it, since one room may have thousands.
const MAX_DOORS: usize = 800;
/// How many rooms are searched for explored ones that no door leads to.
const MAX_SEARCHED: usize = 2_000;

/// A map of a whole world, or of what has been explored of a house.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chart {
    /// The world's name.
    pub(crate) title: Arc<str>,
    /// In the order of the file, or the nearest first in a house in play.
    pub(crate) rooms: Vec<ChartRoom>,
    pub(crate) doors: Vec<ChartDoor>,
    /// More has been explored than a chart holds.
    pub(crate) partial: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ChartRoom {
    pub(crate) id: RoomId,
    /// None for a room that is merely glimpsed: a door leads there, but no one has gone through.
    pub(crate) name: Option<Noun>,
    /// Counted upwards from the start's floor.
    pub(crate) floor: i32,
    /// No other room of the floor has it, and it stays the same however much is explored.
    pub(crate) cell: Cell,
    /// Those that start here, characters among them. In a house in play, where things move, it
    /// has only characters.
    pub(crate) things: Vec<ChartThing>,
    /// The directions that never open. Empty in a house in play, where they are for the players
    /// to try.
    pub(crate) blocked: Vec<Arc<str>>,
    /// Some or all of those who are here, besides the reader.
    pub(crate) people: Vec<Name>,
    /// How many `people` would be if all were named.
    pub(crate) head_count: usize,
    /// The reader is here.
    pub(crate) here: bool,
    pub(crate) start: bool,
    pub(crate) goal: bool,
    pub(crate) dark: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ChartThing {
    pub(crate) name: Noun,
    /// `Use` for all that can be carried and used, whichever statement gave it a use.
    pub(crate) kind: ThingKind,
    pub(crate) inside: Option<Noun>,
    pub(crate) hidden: bool,
}

/// How things stand in an explored room of a house in play.
#[derive(Default)]
pub(crate) struct RoomNow {
    /// Some or all of those who are there, besides the reader.
    pub(crate) people: Vec<Name>,
    /// How many `people` would be if all were named.
    pub(crate) head_count: usize,
    /// Those that the players know to be there.
    pub(crate) characters: Vec<ThingId>,
    pub(crate) dark: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ChartDoor {
    pub(crate) id: DoorId,
    pub(crate) sides: [ChartSide; 2],
    pub(crate) state: OpenState,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ChartSide {
    /// An index into the chart's rooms.
    pub(crate) room: usize,
    /// The word that leads from that room through the door. None if the room is merely glimpsed.
    pub(crate) direction: Option<Arc<str>>,
    /// What that word says about where the door leads.
    pub(crate) bearing: Option<Bearing>,
}

impl Chart {
    pub(crate) fn character_count(&self) -> usize {
        self.rooms.iter().flat_map(ChartRoom::characters).count()
    }

    /// The world as its author wrote it, secrets and all.
    pub(crate) fn whole(world: &World, layout: &Layout) -> Self {
        let as_written = |room: RoomId| ChartRoom {
            blocked: Vec::from_iter(world[room].blocked.iter().map(|it| it.direction.clone())),
            dark: world[room].dark,
            ..ChartRoom::known(world, layout, room)
        };
        let mut rooms: Vec<ChartRoom> = world.room_ids().map(as_written).collect();
        for thing in world.thing_ids().map(|id| &world[id]) {
            rooms[thing.room.index()].things.push(ChartThing {
                inside: thing.inside.map(|container| world[container].noun.clone()),
                hidden: thing.hidden.is_some(),
                ..ChartThing::in_plain_sight(thing)
            });
        }
        let side = |[near, far]: [&Side; 2]| ChartSide {
            room: near.room.index(),
            direction: Some(near.direction.clone()),
            bearing: mapped_bearing([near, far]),
        };
        let doors = world.door_ids().map(|door| {
            let [near, far] = &world[door].sides;
            ChartDoor {
                id: door,
                sides: [side([near, far]), side([far, near])],
                state: world[door].state,
            }
        });
        Self {
            title: world.name.clone(),
            rooms,
            doors: doors.collect(),
            partial: false,
        }
    }

    /// What has been explored around `here`. Its cost does not grow with the world.
    pub(crate) fn explored(
        world: &World,
        layout: &Layout,
        visited: impl Fn(RoomId) -> bool,
        state: impl Fn(DoorId) -> OpenState,
        here: RoomId,
        now: impl Fn(RoomId) -> RoomNow,
    ) -> Self {
        let is_known = |room| room == here || visited(room);
        let survey = Survey::around(world, here, is_known);
        let rooms = survey.rooms.iter().map(|&room| {
            if !is_known(room) {
                return ChartRoom::glimpsed(layout, room);
            }
            let now = now(room);
            let character = |&it: &ThingId| ChartThing::in_plain_sight(&world[it]);
            ChartRoom {
                things: now.characters.iter().map(character).collect(),
                people: now.people,
                head_count: now.head_count,
                dark: now.dark,
                here: room == here,
                ..ChartRoom::known(world, layout, room)
            }
        });
        let side = |[near, far]: [&Side; 2]| {
            Some(ChartSide {
                room: *survey.numbers.get(&near.room)?,
                direction: is_known(near.room).then(|| near.direction.clone()),
                bearing: mapped_bearing([near, far]).filter(|_| is_known(near.room)),
            })
        };
        let doors = survey.doors.iter().filter_map(|&door| {
            let [near, far] = &world[door].sides;
            Some(ChartDoor {
                id: door,
                sides: [side([near, far])?, side([far, near])?],
                state: state(door),
            })
        });
        Self {
            title: world.name.clone(),
            rooms: rooms.collect(),
            doors: doors.collect(),
            partial: survey.partial,
        }
    }
}

impl ChartRoom {
    pub(crate) fn is_explored(&self) -> bool {
        self.name.is_some()
    }

    pub(crate) fn characters(&self) -> impl Iterator<Item = &ChartThing> {
        self.things.iter().filter(|thing| thing.is_character())
    }

    fn glimpsed(layout: &Layout, room: RoomId) -> Self {
        let spot = layout.spot(room);
        Self {
            id: room,
            name: None,
            floor: spot.floor,
            cell: spot.cell,
            things: Vec::new(),
            blocked: Vec::new(),
            people: Vec::new(),
            head_count: 0,
            here: false,
            start: false,
            goal: false,
            dark: false,
        }
    }

    fn known(world: &World, layout: &Layout, room: RoomId) -> Self {
        Self {
            name: Some(world[room].noun.clone()),
            start: room == world.start,
            goal: world.goal.as_ref().is_some_and(|goal| goal.room == room),
            ..Self::glimpsed(layout, room)
        }
    }
}

impl ChartThing {
    pub(crate) fn is_character(&self) -> bool {
        self.kind == ThingKind::Person
    }

    fn in_plain_sight(thing: &Thing) -> Self {
        Self {
            name: thing.noun.clone(),
            kind: match thing.kind {
                ThingKind::Move if thing.is_usable() => ThingKind::Use,
                kind => kind,
            },
            inside: None,
            hidden: false,
        }
    }
}

/// The rooms and doors that go on the chart of a house in play.
#[derive(Default)]
struct Survey {
    rooms: Vec<RoomId>,
    /// Each room's place in `rooms`.
    numbers: HashMap<RoomId, usize>,
    doors: Vec<DoorId>,
    partial: bool,
}

impl Survey {
    /// Searches breadth first, so that what is left out is what lies furthest away.
    fn around(world: &World, here: RoomId, is_known: impl Fn(RoomId) -> bool) -> Self {
        let mut survey = Self::default();
        let mut doors_seen = HashSet::new();
        let mut explored = 0;
        let mut next = 0;
        // An action or a teacher can move people to where no explored door leads.
        let elsewhere = world.room_ids().take(MAX_SEARCHED);
        for seed in [here, world.start].into_iter().chain(elsewhere) {
            if is_known(seed) {
                explored += usize::from(survey.add(seed));
            }
            while let Some(&room) = survey.rooms.get(next) {
                next += 1;
                for exit in world[room].exits.iter().take_while(|_| is_known(room)) {
                    if explored >= MAX_ROOMS || survey.doors.len() >= MAX_DOORS {
                        return Self {
                            partial: true,
                            ..survey
                        };
                    }
                    if doors_seen.insert(exit.door) {
                        survey.doors.push(exit.door);
                        explored += usize::from(survey.add(exit.to) && is_known(exit.to));
                    }
                }
            }
            if explored >= MAX_ROOMS {
                return Self {
                    partial: true,
                    ..survey
                };
            }
        }
        survey
    }

    /// Whether the room was new.
    fn add(&mut self, room: RoomId) -> bool {
        let number = *self.numbers.entry(room).or_insert(self.rooms.len());
        let is_new = number == self.rooms.len();
        if is_new {
            self.rooms.push(room);
        }
        is_new
    }
}
