//! What a player can ask of the house, with every word already resolved.

use std::sync::Arc;

use crate::base::PlayerId;
use crate::world::{RoomId, RuleId, ThingId, World};

/// A way out of the player's room: an index into its `exits`.
pub(crate) type Way = usize;

/// Something that opens and closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Opening {
    Door(Way),
    Thing(ThingId),
}

/// Anything in a room that words can point to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Subject {
    Door(Way),
    Thing(ThingId),
    Player(PlayerId),
    Room,
}

/// Where a key, a tool or a lock is `None`, the house picks one that fits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    Look,
    Inventory,
    Go(Way),
    /// All the way to a room that has been visited.
    GoTo(RoomId),
    Home,
    /// `None` to follow no one any more.
    Follow(Option<PlayerId>),
    /// A thing that another player holds.
    AskFor(ThingId),
    Take(ThingId),
    Drop(ThingId),
    Open(Opening),
    Close(Opening),
    Unlock {
        what: Opening,
        key: Option<ThingId>,
    },
    Lock {
        what: Opening,
        key: Option<ThingId>,
    },
    Chop {
        what: Opening,
        tool: Option<ThingId>,
    },
    Read(ThingId),
    Eat(ThingId),
    Drink(ThingId),
    Put {
        thing: ThingId,
        into: ThingId,
    },
    Examine(Subject),
    Enter {
        code: String,
        at: Option<Opening>,
    },
    Light(ThingId),
    Douse(ThingId),
    Give {
        thing: ThingId,
        to: PlayerId,
    },
    Locate(ThingId),
    Restart {
        confirmed: bool,
    },
    /// An author's own verb. The things may be named in either order, or left out.
    Own {
        verb: Arc<str>,
        tool: Option<ThingId>,
        target: Option<ThingId>,
    },
    /// One of the others, and then the author's action for the same words.
    Both {
        plain: Box<Action>,
        rule: RuleId,
    },
    /// `about` is folded words, or none for a greeting.
    Talk {
        to: ThingId,
        about: Vec<Arc<str>>,
    },
    /// To the question that was put to the player in this room.
    Answer(Arc<str>),
}

impl Subject {
    pub(crate) fn thing(self) -> Option<ThingId> {
        match self {
            Self::Thing(thing) => Some(thing),
            Self::Door(_) | Self::Player(_) | Self::Room => None,
        }
    }
}

impl From<Opening> for Subject {
    fn from(opening: Opening) -> Self {
        match opening {
            Opening::Door(way) => Self::Door(way),
            Opening::Thing(thing) => Self::Thing(thing),
        }
    }
}

/// How much an action changes, the least first. It decides how sure one must be that it was meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Impact {
    /// No one else notices it.
    Glance,
    Study,
    EasilyUndone,
    Lasting,
}

impl Action {
    pub(crate) fn own(verb: &Arc<str>, [tool, target]: [Option<ThingId>; 2]) -> Self {
        let verb = verb.clone();
        Self::Own { verb, tool, target }
    }

    /// The house's own part of it.
    pub(crate) fn as_plain(&self) -> &Self {
        match self {
            Self::Both { plain, .. } => plain,
            other => other,
        }
    }

    /// What it is done to, which `den` then means.
    pub(crate) fn object(&self) -> Option<Subject> {
        self.parts().0
    }

    pub(crate) fn impact(&self) -> Impact {
        self.parts().2
    }

    /// Whether what it names exists. One that was made before the world was edited may name others.
    pub(super) fn belongs_to(&self, world: &World) -> bool {
        match self {
            Self::GoTo(room) => return room.index() < world.room_ids().len(),
            Self::Both { rule, .. } if rule.index() >= world.rule_ids().len() => return false,
            _ => {}
        }
        let (object, other, _) = self.parts();
        let mut things = object.and_then(Subject::thing).into_iter().chain(other);
        things.all(|thing| thing.index() < world.thing_ids().len())
    }

    /// Its object, any other thing that it names, and its impact.
    fn parts(&self) -> (Option<Subject>, Option<ThingId>, Impact) {
        use Impact::{EasilyUndone, Glance, Lasting, Study};
        let it = |thing| Some(Subject::Thing(thing));
        match *self {
            Self::Look | Self::Inventory => (None, None, Glance),
            Self::Locate(thing) => (it(thing), None, Glance),
            Self::Examine(Subject::Room) => (None, None, Study),
            Self::Examine(subject) => (Some(subject), None, Study),
            Self::Read(thing) => (it(thing), None, Study),
            Self::Go(way) => (Some(Subject::Door(way)), None, EasilyUndone),
            Self::AskFor(thing)
            | Self::Take(thing)
            | Self::Drop(thing)
            | Self::Light(thing)
            | Self::Douse(thing) => (it(thing), None, EasilyUndone),
            Self::Put { thing, into } => (it(thing), Some(into), EasilyUndone),
            Self::Open(what) | Self::Close(what) => (Some(what.into()), None, EasilyUndone),
            Self::Unlock { what, key } | Self::Lock { what, key } => {
                (Some(what.into()), key, EasilyUndone)
            }
            Self::Chop { what, tool } => (Some(what.into()), tool, Lasting),
            Self::Eat(thing) | Self::Drink(thing) | Self::Give { thing, .. } => {
                (it(thing), None, Lasting)
            }
            Self::Enter { at, .. } => (at.map(Subject::from), None, Lasting),
            Self::Own { tool, target, .. } => (target.or(tool).and_then(it), tool, Lasting),
            Self::Both { ref plain, .. } => plain.parts(),
            Self::Talk { to, .. } => (it(to), None, Study),
            Self::GoTo(_) | Self::Follow(_) => (None, None, EasilyUndone),
            Self::Home | Self::Restart { .. } | Self::Answer(_) => (None, None, Lasting),
        }
    }
}
