//! A world as its author wrote it. It never changes: what players do is kept in a `House`.

use std::collections::HashMap;
use std::ops::Index;
use std::sync::{Arc, OnceLock};

use super::map::Layout;
use crate::text::{Lang, Noun, fold};

/// Declares the number of one kind of part, and lets a [`World`] be indexed by it.
macro_rules! part_id {
    ($id:ident, $part:ident, $list:ident, $ids:ident) => {
        #[doc = concat!("Which [`", stringify!($part), "`] of a world. Valid in that world only.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $id(pub(super) usize);

        impl $id {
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

/// A validated world: every id in it points to something.
#[derive(Debug)]
pub(crate) struct World {
    /// The file's stem.
    pub(crate) name: Arc<str>,
    /// The language of its names and texts.
    pub(crate) lang: Lang,
    pub(crate) intro: Option<Arc<str>>,
    pub(crate) ending: Option<Arc<str>>,
    pub(crate) start: RoomId,
    /// Without one, the house is won when every room has been visited.
    pub(crate) goal: Option<Goal>,
    pub(super) rooms: Vec<Room>,
    pub(super) doors: Vec<Door>,
    pub(super) things: Vec<Thing>,
    pub(super) rules: Vec<Rule>,
    pub(super) layout: OnceLock<Layout>,
    /// By folded name.
    pub(super) room_index: HashMap<String, RoomId>,
    pub(super) own_verbs: Vec<Arc<str>>,
}

impl World {
    /// The room of that name, in any letter case.
    pub(crate) fn room_named(&self, name: &str) -> Option<RoomId> {
        self.room_index.get(&fold(name)).copied()
    }

    /// Every verb that the author has given to a thing or a rule, once, in alphabetical order.
    pub(crate) fn own_verbs(&self) -> &[Arc<str>] {
        &self.own_verbs
    }

    pub(crate) fn own_verb_named(&self, name: &str) -> Option<&Arc<str>> {
        let at = self.own_verbs.binary_search_by(|verb| (**verb).cmp(name));
        self.own_verbs.get(at.ok()?)
    }
}

#[derive(Debug)]
pub(crate) struct Room {
    pub(crate) noun: Noun,
    pub(crate) description: Option<Arc<str>>,
    pub(crate) dark: bool,
    /// In the order of the file.
    pub(crate) exits: Vec<Exit>,
    pub(crate) line: usize,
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
}

/// How a door or a container stands. Only play can break one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum OpenState {
    Open,
    Closed,
    Locked,
    Broken,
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
    pub(crate) description: Option<Arc<str>>,
    /// What `läs` shows.
    pub(crate) text: Option<Arc<str>>,
    pub(crate) container: Option<Container>,
    /// The container it starts in.
    pub(crate) inside: Option<ThingId>,
    pub(crate) hidden: Option<Hiding>,
    /// It is named in a [`Lock::Keyed`], and fits no other lock.
    pub(crate) cut: bool,
    pub(crate) line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ThingKind {
    Constant,
    Move,
    Use,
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

/// An author's own action with a text, conditions and effects: an `action` statement.
#[derive(Debug)]
pub(crate) struct Rule {
    /// Folded.
    pub(crate) verb: Arc<str>,
    /// It must be held or, if it cannot be moved, be in the room.
    pub(crate) tool: ThingId,
    /// A thing within reach that it is done to.
    pub(crate) target: Option<ThingId>,
    /// The only room where it works.
    pub(crate) room: Option<RoomId>,
    /// Other things that must be held.
    pub(crate) needs: Vec<ThingId>,
    pub(crate) effects: Vec<Effect>,
    pub(crate) text: Option<Arc<str>>,
    pub(crate) line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Effect {
    OpenDoor(DoorId),
    OpenContainer(ThingId),
    Reveal(ThingId),
    UseUp(ThingId),
    MovePlayer(RoomId),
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
