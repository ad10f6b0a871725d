//! What players have changed, under names that outlast a restart and an edit of the world file.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;

use super::{House, Place};
use crate::base::Moment;
use crate::text::{Name, Noun, fold};
use crate::world::{DoorId, OpenState, RoomId, ThingId, TrickId, World};

/// One fact to keep. It replaces an earlier record of its kind with the same key, which is its
/// first field. Names from the world file are folded.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Record {
    /// Every earlier record of this house is void.
    Reset,
    /// There is one a house, so it has no key.
    Story {
        began: Moment,
        last_advance: Moment,
        won: Option<Moment>,
    },
    Visited {
        room: String,
    },
    Door {
        door: DoorKey,
        state: OpenState,
    },
    Thing {
        thing: ThingKey,
        state: ThingRecord,
    },
    Trick {
        trick: TrickKey,
        turn: u64,
    },
    Deeds {
        player: Name,
        rooms: u32,
        locks: u32,
        secrets: u32,
        finds: u32,
        named_finds: Vec<String>,
    },
}

/// A door's two sides as room and direction, the lesser first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct DoorKey(pub(crate) [(String, String); 2]);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ThingKey {
    pub(crate) name: String,
    /// The room it starts in.
    pub(crate) room: String,
    /// How many before it in the file have the same name and room.
    pub(crate) ordinal: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TrickKey {
    pub(crate) verb: String,
    pub(crate) tool: String,
    /// How many before it in the file have the same verb and tool.
    pub(crate) ordinal: u32,
}

/// What has happened to a thing. Where a field is `None` or false, the world file holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ThingRecord {
    pub(crate) place: Option<StoredPlace>,
    pub(crate) closure: Option<OpenState>,
    pub(crate) uncovered: bool,
    pub(crate) handled: bool,
    pub(crate) lit: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum StoredPlace {
    Room(String),
    Inside(ThingKey),
    Held(Name),
    Gone { returns: Option<Moment> },
}

/// A part of the house that has a record of its own.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Story,
    Room(RoomId),
    Door(DoorId),
    Thing(ThingId),
    Trick(TrickId),
    Deeds(Name),
}

/// What has changed since it was last asked for. It never outgrows the house, asked for or not.
#[derive(Clone, Debug, Default)]
pub(super) struct Changes {
    everything: bool,
    parts: BTreeSet<Part>,
}

impl Changes {
    pub(super) fn note(&mut self, part: Part) {
        self.parts.insert(part);
    }

    pub(super) fn note_all(&mut self) {
        self.everything = true;
    }
}

/// For each thing and each trick, how many before it would otherwise have the same key.
#[derive(Debug, Default)]
pub(super) struct Ordinals {
    things: Vec<u32>,
    tricks: Vec<u32>,
}

impl Ordinals {
    pub(super) fn of(world: &World) -> Self {
        let name = |thing: ThingId| stable_name(&world[thing].noun);
        Self {
            things: number(world.thing_ids().map(|id| (name(id), world[id].room))),
            tricks: number(
                world
                    .trick_ids()
                    .map(|id| (&world[id].verb, name(world[id].tool))),
            ),
        }
    }
}

fn number<K: Eq + Hash>(keys: impl Iterator<Item = K>) -> Vec<u32> {
    let mut seen = HashMap::new();
    keys.map(|key| *seen.entry(key).and_modify(|count| *count += 1).or_insert(0))
        .collect()
}

pub(super) fn stable_name(noun: &Noun) -> String {
    fold(noun.name())
}

impl House {
    /// The records that bring a store up to date, in the order to apply them.
    pub(crate) fn take_changes(&mut self) -> Vec<Record> {
        let Changes { everything, parts } = std::mem::take(&mut self.changes);
        if everything {
            return [Record::Reset].into_iter().chain(self.records()).collect();
        }
        parts
            .into_iter()
            .filter_map(|part| self.record(part))
            .collect()
    }

    /// All that differs from the world file.
    pub(crate) fn records(&self) -> Vec<Record> {
        let world = &self.world;
        [Part::Story]
            .into_iter()
            .chain(world.room_ids().map(Part::Room))
            .chain(world.door_ids().map(Part::Door))
            .chain(world.thing_ids().map(Part::Thing))
            .chain(self.tricks_done.keys().copied().map(Part::Trick))
            .chain(self.story.deeds.keys().cloned().map(Part::Deeds))
            .filter_map(|part| self.record(part))
            .collect()
    }

    fn record(&self, part: Part) -> Option<Record> {
        let story = &self.story;
        Some(match part {
            Part::Story => Record::Story {
                began: story.began?,
                last_advance: story.last_advance,
                won: story.won,
            },
            Part::Room(room) => Record::Visited {
                room: self.is_visited(room).then(|| self.room_key(room))?,
            },
            Part::Door(door) => Record::Door {
                state: self.doors[door.index()]?,
                door: self.door_key(door),
            },
            Part::Thing(thing) => Record::Thing {
                state: self.thing_record(thing)?,
                thing: self.thing_key(thing),
            },
            Part::Trick(trick) => Record::Trick {
                turn: *self.tricks_done.get(&trick)?,
                trick: self.trick_key(trick),
            },
            Part::Deeds(player) => {
                let deeds = story.deeds.get(&player)?;
                Record::Deeds {
                    player,
                    rooms: deeds.rooms,
                    locks: deeds.locks,
                    secrets: deeds.secrets,
                    finds: deeds.finds,
                    named_finds: deeds.named_finds.iter().map(stable_name).collect(),
                }
            }
        })
    }

    fn thing_record(&self, id: ThingId) -> Option<ThingRecord> {
        let state = self.thing(id);
        let record = ThingRecord {
            place: state
                .moved
                .then(|| self.stored_place(state.place))
                .flatten(),
            closure: state.closure,
            uncovered: self.world[id].hidden.is_some() && !state.hidden,
            handled: state.handled,
            lit: self.is_lit(id),
        };
        (record != ThingRecord::default()).then_some(record)
    }

    fn stored_place(&self, place: Place) -> Option<StoredPlace> {
        Some(match place {
            Place::Room(room) => StoredPlace::Room(self.room_key(room)),
            Place::Inside(container) => StoredPlace::Inside(self.thing_key(container)),
            Place::Held(who) => StoredPlace::Held(self.name_of(who)?.clone()),
            Place::Gone { returns } => StoredPlace::Gone { returns },
        })
    }

    pub(super) fn room_key(&self, room: RoomId) -> String {
        stable_name(&self.world[room].noun)
    }

    pub(super) fn door_key(&self, door: DoorId) -> DoorKey {
        let sides = self.world[door].sides.each_ref();
        let mut sides = sides.map(|side| (self.room_key(side.room), fold(&side.direction)));
        sides.sort();
        DoorKey(sides)
    }

    pub(super) fn thing_key(&self, thing: ThingId) -> ThingKey {
        ThingKey {
            name: stable_name(&self.world[thing].noun),
            room: self.room_key(self.world[thing].room),
            ordinal: self.lore.ordinals.things[thing.index()],
        }
    }

    pub(super) fn trick_key(&self, id: TrickId) -> TrickKey {
        let trick = &self.world[id];
        TrickKey {
            verb: trick.verb.to_string(),
            tool: stable_name(&self.world[trick.tool].noun),
            ordinal: self.lore.ordinals.tricks[id.index()],
        }
    }
}
