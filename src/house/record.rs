//! What players have changed, under names that outlast a restart and an edit of the world file.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use super::{House, ThingPlace, Timeline};
use crate::base::{Moment, PlayerId};
use crate::text::{Name, Noun, fold};
use crate::world::{DoorId, OpenState, RoomId, RuleId, ThingId, World};

/// One fact to keep. It replaces an earlier record of its kind with the same key, which is its
/// first field. Names from the world file are folded.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Record {
    /// Every earlier record of this house is void.
    Reset,
    /// There is one a house, so it has no key.
    Story(Timeline),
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
    Rule {
        rule: RuleKey,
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
pub(crate) struct RuleKey {
    pub(crate) verb: String,
    pub(crate) tool: String,
    /// How many before it in the file have the same verb and tool.
    pub(crate) ordinal: u32,
}

/// What has happened to a thing. Where a field is `None` or false, the world file holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ThingRecord {
    pub(crate) place: Option<StoredPlace>,
    pub(crate) open_state: Option<OpenState>,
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

impl StoredPlace {
    pub(crate) fn room(name: &str) -> Self {
        Self::Room(fold(name))
    }
}

/// What the stable names mean in one version of a world.
#[derive(Debug)]
pub(super) struct Directory {
    pub(super) rooms: HashMap<String, RoomId>,
    pub(super) doors: HashMap<DoorKey, DoorId>,
    pub(super) things: BTreeMap<ThingKey, ThingId>,
    pub(super) rules: HashMap<RuleKey, RuleId>,
    pub(super) nouns: HashMap<String, Noun>,
}

/// For each thing and each rule, how many before it would otherwise have the same key.
#[derive(Debug, Default)]
pub(super) struct Ordinals {
    things: Vec<u32>,
    rules: Vec<u32>,
}

impl Ordinals {
    pub(super) fn of(world: &World) -> Self {
        let name = |thing: ThingId| stable_name(&world[thing].noun);
        Self {
            things: number(world.thing_ids().map(|id| (name(id), world[id].room))),
            rules: number(
                world
                    .rule_ids()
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
    /// All that differs from the world file.
    pub(crate) fn records(&self) -> Vec<Record> {
        let world = &self.world;
        [self.story_record()]
            .into_iter()
            .chain(world.room_ids().map(|it| self.room_record(it)))
            .chain(world.door_ids().map(|it| self.door_record(it)))
            .chain(world.thing_ids().map(|it| self.thing_record(it)))
            .chain(self.rules_done.keys().map(|&it| self.rule_record(it)))
            .chain(self.story.deeds.keys().map(|it| self.deeds_record(it)))
            .flatten()
            .collect()
    }

    pub(super) fn story_record(&self) -> Option<Record> {
        let timeline = self.story.timeline;
        timeline.began.map(|_| Record::Story(timeline))
    }

    pub(super) fn room_record(&self, room: RoomId) -> Option<Record> {
        self.is_visited(room).then(|| Record::Visited {
            room: self.room_key(room),
        })
    }

    pub(super) fn door_record(&self, door: DoorId) -> Option<Record> {
        Some(Record::Door {
            state: self.doors[door.index()]?,
            door: self.door_key(door),
        })
    }

    pub(super) fn rule_record(&self, rule: RuleId) -> Option<Record> {
        Some(Record::Rule {
            turn: *self.rules_done.get(&rule)?,
            rule: self.rule_key(rule),
        })
    }

    pub(super) fn deeds_record(&self, player: &Name) -> Option<Record> {
        let deeds = self.story.deeds.get(player)?;
        Some(Record::Deeds {
            player: player.clone(),
            rooms: deeds.rooms,
            locks: deeds.locks,
            secrets: deeds.secrets,
            finds: deeds.finds,
            named_finds: deeds.named_finds.iter().map(stable_name).collect(),
        })
    }

    pub(super) fn thing_record(&self, id: ThingId) -> Option<Record> {
        let thing = self.thing(id);
        let state = ThingRecord {
            place: thing
                .moved
                .then(|| self.stored_place(thing.place))
                .flatten(),
            open_state: thing.open_state,
            uncovered: self.world[id].hidden.is_some() && !thing.hidden,
            handled: thing.handled,
            lit: self.is_lit(id),
        };
        (state != ThingRecord::default()).then(|| Record::Thing {
            thing: self.thing_key(id),
            state,
        })
    }

    /// What the player holds, under names that still mean the same at their next visit.
    pub(crate) fn held_keys(&self, who: PlayerId) -> impl Iterator<Item = ThingKey> {
        self.held_by(who).map(|thing| self.thing_key(thing))
    }

    pub(crate) fn thing_with_key(&self, key: &ThingKey) -> Option<ThingId> {
        self.directory().things.get(key).copied()
    }

    pub(super) fn directory(&self) -> &Directory {
        let world = &self.world;
        let noun = |id: ThingId| (stable_name(&world[id].noun), self.noun(id));
        self.index.directory.get_or_init(|| Directory {
            rooms: world.room_ids().map(|id| (self.room_key(id), id)).collect(),
            doors: world.door_ids().map(|id| (self.door_key(id), id)).collect(),
            things: world
                .thing_ids()
                .map(|id| (self.thing_key(id), id))
                .collect(),
            rules: world.rule_ids().map(|id| (self.rule_key(id), id)).collect(),
            nouns: world.thing_ids().map(noun).collect(),
        })
    }

    fn stored_place(&self, place: ThingPlace) -> Option<StoredPlace> {
        Some(match place {
            ThingPlace::Room(room) => StoredPlace::Room(self.room_key(room)),
            ThingPlace::Inside(container) => StoredPlace::Inside(self.thing_key(container)),
            ThingPlace::Held(who) => StoredPlace::Held(self.name_of(who)?.clone()),
            ThingPlace::Gone { returns } => StoredPlace::Gone { returns },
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
            ordinal: self.index.ordinals.things[thing.index()],
        }
    }

    pub(super) fn rule_key(&self, id: RuleId) -> RuleKey {
        let rule = &self.world[id];
        RuleKey {
            verb: rule.verb.to_string(),
            tool: stable_name(&self.world[rule.tool].noun),
            ordinal: self.index.ordinals.rules[id.index()],
        }
    }
}
