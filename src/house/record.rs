//! What players have changed, under names that outlast a restart and an edit of the world file.

use std::collections::{BTreeMap, HashMap};

use super::breakthroughs::Milestone;
use super::rules::ActionKeys;
use super::state::Mark;
use super::{House, ThingPlace, Timeline};
use crate::base::{Moment, PlayerId};
use crate::text::{Name, Noun, fold};
use crate::world::{DoorId, FlagId, OpenState, RoomId, RuleId, RuleKey, ThingId, World};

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
    /// It is only ever read. The house that it is read into gives it a [`RuleKey`].
    Action {
        action: ActionKey,
        turn: u64,
    },
    Flag {
        flag: String,
    },
    /// The room is no longer dark.
    Lit {
        room: String,
    },
    /// The player has given the right answer. Both fields are the key.
    Answered {
        player: Name,
        rule: RuleKey,
    },
    /// The question that was last put to a player in a room. Those two are the key.
    QuestionPut {
        player: Name,
        room: String,
        rule: RuleKey,
    },
    Deeds {
        player: Name,
        rooms: u32,
        locks: u32,
        secrets: u32,
        finds: u32,
        answers: u32,
        helps: u32,
        named_finds: Vec<String>,
    },
    Breakthrough {
        slot: u64,
        number: u64,
        player: Name,
        room: String,
        kind: MilestoneKind,
        /// The thing, the direction or the flag, for the kinds that have one.
        subject: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MilestoneKind {
    Found,
    Container,
    Door,
    Solved,
    Task,
    Won,
}

impl Record {
    pub(super) fn rule_key(&self) -> Option<&RuleKey> {
        match self {
            Self::Rule { rule, .. }
            | Self::Answered { rule, .. }
            | Self::QuestionPut { rule, .. } => Some(rule),
            _ => None,
        }
    }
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

/// What an action was stored under in format 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ActionKey {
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
    pub(super) actions: ActionKeys,
    pub(super) flags: HashMap<String, FlagId>,
    /// For a name alone, any thing that has it.
    pub(super) things_by_name: HashMap<String, ThingId>,
}

/// For each thing, how many before it would otherwise have the same key.
pub(super) fn thing_ordinals(world: &World) -> Vec<u32> {
    let mut seen = HashMap::new();
    let keys = world
        .thing_ids()
        .map(|id| (stable_name(&world[id].noun), world[id].room));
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
            .chain(self.marks.iter().map(|it| self.mark_record(it)))
            .chain(self.questions_put.keys().map(|it| self.question_record(it)))
            .chain(self.story.deeds.keys().map(|it| self.deeds_record(it)))
            .chain(
                self.story
                    .latest
                    .keys()
                    .map(|&it| self.breakthrough_record(it)),
            )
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
            rule: self.world[rule].key.clone(),
        })
    }

    pub(super) fn mark_record(&self, mark: &Mark) -> Option<Record> {
        self.marks.get(mark).map(|mark| match *mark {
            Mark::Set(flag) => Record::Flag {
                flag: fold(&self.world[flag].name),
            },
            Mark::Lit(room) => Record::Lit {
                room: self.room_key(room),
            },
            Mark::Answered(rule, ref player) => Record::Answered {
                player: player.clone(),
                rule: self.world[rule].key.clone(),
            },
        })
    }

    pub(super) fn question_record(&self, place: &(Name, RoomId)) -> Option<Record> {
        Some(Record::QuestionPut {
            rule: self.world[*self.questions_put.get(place)?].key.clone(),
            player: place.0.clone(),
            room: self.room_key(place.1),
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
            answers: deeds.answers,
            helps: deeds.helps,
            named_finds: deeds.named_finds.iter().map(stable_name).collect(),
        })
    }

    pub(super) fn breakthrough_record(&self, slot: u64) -> Option<Record> {
        let (entry, world) = (self.story.latest.get(&slot)?, &self.world);
        let (kind, subject) = match &entry.milestone {
            &Milestone::Found(thing) => (MilestoneKind::Found, stable_name(&world[thing].noun)),
            &Milestone::Container(thing) => {
                (MilestoneKind::Container, stable_name(&world[thing].noun))
            }
            Milestone::Door(direction) => (MilestoneKind::Door, fold(direction)),
            &Milestone::Solved(thing) => (MilestoneKind::Solved, stable_name(&world[thing].noun)),
            &Milestone::Task(flag) => (MilestoneKind::Task, fold(&world[flag].name)),
            Milestone::Won => (MilestoneKind::Won, String::new()),
        };
        Some(Record::Breakthrough {
            slot,
            number: entry.number,
            player: entry.player.clone(),
            room: self.room_key(entry.room),
            kind,
            subject,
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
        let by_name = |id: ThingId| (stable_name(&world[id].noun), id);
        self.index.directory.get_or_init(|| Directory {
            rooms: world.room_ids().map(|id| (self.room_key(id), id)).collect(),
            doors: world.door_ids().map(|id| (self.door_key(id), id)).collect(),
            things: world
                .thing_ids()
                .map(|id| (self.thing_key(id), id))
                .collect(),
            rules: world
                .rule_ids()
                .map(|id| (world[id].key.clone(), id))
                .collect(),
            actions: ActionKeys::of(world),
            flags: world
                .flag_ids()
                .map(|id| (fold(&world[id].name), id))
                .collect(),
            things_by_name: world.thing_ids().map(by_name).collect(),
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
            ordinal: self.index.thing_ordinals[thing.index()],
        }
    }
}
