//! A world as its author wrote it. It never changes: what players do is kept in a `House`.

use std::collections::HashMap;
use std::ops::Index;
use std::sync::{Arc, OnceLock};

use super::map::Layout;
use super::namesakes::Namesakes;
use super::{Bearing, OwnVerbs, Prose, Rule};
use crate::text::{Lang, Noun, fold};

/// Declares the number of one kind of part, and lets a [`World`] be indexed by it.
macro_rules! part_id {
    ($id:ident, $part:ident, $list:ident, $ids:ident) => {
        #[doc = concat!("Which [`", stringify!($part), "`] of a world. Valid in that world only.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $id(pub(super) usize);

        impl $id {
            #[allow(
                dead_code,
                reason = "not every kind of part is kept in a list of its own"
            )]
            pub(crate) fn index(self) -> usize {
                self.0
            }
        }

        impl Index<$id> for World {
            type Output = $part;

            fn index(&self, id: $id) -> &$part {
                &self.$list[id.0]
            }
        }

        impl World {
            /// In the order of the file.
            pub(crate) fn $ids(&self) -> impl ExactSizeIterator<Item = $id> + use<> {
                (0..self.$list.len()).map($id)
            }
        }
    };
}

part_id!(RoomId, Room, rooms, room_ids);
part_id!(DoorId, Door, doors, door_ids);
part_id!(ThingId, Thing, things, thing_ids);
part_id!(RuleId, Rule, rules, rule_ids);
part_id!(FlagId, Flag, flags, flag_ids);

/// A validated world: every id in it points to something.
#[derive(Debug)]
pub(crate) struct World {
    /// The file's stem.
    pub(crate) name: Arc<str>,
    /// The language of its names and texts.
    pub(crate) lang: Lang,
    pub(crate) intro: Option<Arc<str>>,
    pub(crate) ending: Prose,
    pub(crate) start: RoomId,
    /// Without one, the house is won by a rule that wins or, if there is none, when every room has
    /// been visited.
    pub(crate) goal: Option<Goal>,
    /// In the order of the file.
    pub(crate) tasks: Vec<Task>,
    pub(crate) gives_hints: bool,
    pub(crate) own_verbs: OwnVerbs,
    pub(super) rooms: Vec<Room>,
    pub(super) doors: Vec<Door>,
    pub(super) things: Vec<Thing>,
    pub(super) rules: Vec<Rule>,
    pub(super) flags: Vec<Flag>,
    pub(super) layout: OnceLock<Layout>,
    pub(super) namesakes: Namesakes,
    /// By folded name.
    pub(super) room_index: HashMap<String, RoomId>,
}

impl World {
    /// The room of that name, in any letter case.
    pub(crate) fn room_named(&self, name: &str) -> Option<RoomId> {
        self.room_index.get(&fold(name)).copied()
    }

    /// The side of its door that an exit leaves from, and the side that it comes out on.
    pub(crate) fn sides(&self, exit: &Exit) -> [&Side; 2] {
        let [first, second] = &self[exit.door].sides;
        if second.room == exit.to && first.direction == exit.direction {
            [first, second]
        } else {
            [second, first]
        }
    }

    pub(crate) fn bearing(&self, exit: &Exit) -> Option<Bearing> {
        let [near, _] = self.sides(exit);
        near.bearing
    }

    /// The direction of the same door from its other side.
    pub(crate) fn way_back(&self, exit: &Exit) -> Arc<str> {
        let [_, far] = self.sides(exit);
        far.direction.clone()
    }

    /// What is locked from the start.
    pub(crate) fn locked_gates(&self) -> impl Iterator<Item = (Gate, &Lock)> {
        let doors = self
            .door_ids()
            .map(|id| (Gate::Door(id), self[id].state, &self[id].lock));
        let containers = self.thing_ids().filter_map(|id| {
            let container = self[id].container.as_ref()?;
            Some((Gate::Container(id), container.state, &container.lock))
        });
        doors
            .chain(containers)
            .filter(|it| it.1 == OpenState::Locked)
            .map(|(gate, _, lock)| (gate, lock))
    }

    /// Whether no axe bites on it. A container without a keyhole is a safe.
    pub(crate) fn is_sturdy(&self, gate: Gate) -> bool {
        let has_keyhole = |it: &Container| matches!(it.lock, Lock::Plain | Lock::Keyed(_));
        match gate {
            Gate::Door(door) => self[door].sturdy,
            Gate::Container(thing) => !self[thing].container.as_ref().is_some_and(has_keyhole),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Room {
    pub(crate) noun: Noun,
    pub(crate) description: Prose,
    pub(crate) dark: bool,
    /// In the order of the file.
    pub(crate) exits: Vec<Exit>,
    pub(crate) blocked: Vec<BlockedWay>,
    pub(crate) line: usize,
}

/// A direction in which one can never go, and why.
#[derive(Debug)]
pub(crate) struct BlockedWay {
    pub(crate) direction: Arc<str>,
    pub(crate) text: Arc<str>,
}

/// A door as seen from one of its two rooms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exit {
    pub(crate) direction: Arc<str>,
    pub(crate) door: DoorId,
    pub(crate) to: RoomId,
}

/// One door, which both its rooms point to.
#[derive(Debug)]
pub(crate) struct Door {
    /// Both may be in the same room.
    pub(crate) sides: [Side; 2],
    pub(crate) state: OpenState,
    pub(crate) lock: Lock,
    /// No axe bites on it.
    pub(crate) sturdy: bool,
    pub(crate) line: usize,
}

/// A room, and the direction in which the door lies from there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Side {
    pub(crate) room: RoomId,
    pub(crate) direction: Arc<str>,
    /// `None` for a word such as `garderob`, which could lead anywhere.
    pub(crate) bearing: Option<Bearing>,
}

/// How a door or a container stands. Only play can break one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum OpenState {
    Open,
    Closed,
    Locked,
    Broken,
}

/// A door or a container, whoever looks at it and from wherever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Gate {
    Door(DoorId),
    Container(ThingId),
}

/// What works the lock of a door or a container.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Lock {
    /// Any thing that has `lås_upp` and is not cut for particular locks.
    Plain,
    /// Only these things.
    Keyed(Vec<ThingId>),
    Code(Arc<str>),
    /// It has no keyhole: only a rule opens it.
    Bolted,
}

#[derive(Debug)]
pub(crate) struct Thing {
    pub(crate) noun: Noun,
    /// The room it starts in, whether loose, hidden or in a container.
    pub(crate) room: RoomId,
    pub(crate) kind: ThingKind,
    /// What its holder can do, from `USE` and from the statements that imply it.
    pub(crate) uses: Vec<Use>,
    /// The words after its `USE` were hardly all meant as verbs, and the author has been warned.
    pub(crate) has_doubtful_verbs: bool,
    pub(crate) description: Prose,
    /// What `läs` shows.
    pub(crate) text: Prose,
    pub(crate) container: Option<Container>,
    /// The container it starts in.
    pub(crate) inside: Option<ThingId>,
    pub(crate) hidden: Option<Hiding>,
    /// It is named in a [`Lock::Keyed`], and fits no other lock.
    pub(crate) cut: bool,
    pub(crate) line: usize,
}

impl Thing {
    /// Whether it can be carried and used, which is what `USE` means. A `MOVE` thing is that too,
    /// once a statement such as `action`, `text` or `key` has given it a use.
    pub(crate) fn is_usable(&self) -> bool {
        self.kind.is_portable() && !self.uses.is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ThingKind {
    Constant,
    Move,
    Use,
    /// A character. It stays where it is, and is listed apart from the things.
    Person,
}

impl ThingKind {
    pub(crate) fn is_portable(self) -> bool {
        matches!(self, Self::Move | Self::Use)
    }
}

/// An action that comes with a thing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Use {
    Unlock,
    Chop,
    Read,
    Eat,
    Drink,
    Light,
    /// The author's own verb, folded.
    Own(Arc<str>),
}

#[derive(Debug)]
pub(crate) struct Container {
    pub(crate) state: OpenState,
    pub(crate) lock: Lock,
}

/// What brings a hidden thing to light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hiding {
    /// Searching the room.
    InRoom,
    /// Examining this thing.
    Behind(ThingId),
    /// Only a rule that reveals it.
    UntilRevealed,
}

/// Something that has happened in the story. Once set, it stays set for the whole house.
#[derive(Debug)]
pub(crate) struct Flag {
    pub(crate) name: Arc<str>,
    /// Where it is first set or, if it never is, first waited for.
    pub(crate) line: usize,
}

/// A line under `mål`, which is ticked when its flag is set.
#[derive(Debug)]
pub(crate) struct Task {
    pub(crate) flag: FlagId,
    pub(crate) text: Arc<str>,
    pub(crate) line: usize,
}

#[derive(Debug)]
pub(crate) struct Goal {
    pub(crate) room: RoomId,
    pub(crate) things: Vec<ThingId>,
}

impl World {
    /// Where its rooms lie on a map. It is worked out at the first call, which a server makes
    /// away from the engine.
    pub(crate) fn layout(&self) -> &Layout {
        self.layout.get_or_init(|| Layout::new(self))
    }
}
