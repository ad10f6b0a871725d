//! What a player has around them while one command is understood.

use std::cell::{Cell, OnceCell, RefCell};
use std::sync::Arc;

use super::memory::Memory;
use crate::base::PlayerId;
use crate::command::sentence::Sentence;
use crate::command::verb::{Preposition, Takes};
use crate::command::{Correction, Gap, Gesture, HouseVerb, Unclear};
use crate::house::{Action, House, Opening, Place, Subject, Way};
use crate::text::Lang;
use crate::world::{Exit, Kind, Lock, OpenState, RoomId, ThingId, Use, World};

pub(super) const NOTHING_HAPPENS: Unclear = Unclear::gesture(Gesture::Other);

/// Anything that words can point to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::command) enum Target {
    Door(Way),
    Thing(ThingId),
    Player(PlayerId),
    Room,
}

impl Target {
    pub(super) fn thing(self) -> Option<ThingId> {
        match self {
            Self::Thing(thing) => Some(thing),
            _ => None,
        }
    }
}

impl From<Opening> for Target {
    fn from(opening: Opening) -> Self {
        match opening {
            Opening::Door(way) => Self::Door(way),
            Opening::Thing(thing) => Self::Thing(thing),
        }
    }
}

/// The part that a name plays in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role<'a> {
    Object(HouseVerb),
    /// Where something is, or where it goes.
    Container,
    Receiver,
    Tool,
    /// Any part in one of the world's own actions.
    InAction(&'a Arc<str>),
}

impl Role<'_> {
    pub(super) fn takes(self) -> Takes {
        match self {
            // The names in a sentence about a code are those of locks.
            Self::Object(HouseVerb::Enter) => Takes::Opening,
            Self::Object(verb) => verb.frame().object,
            Self::Container | Self::InAction(_) => Takes::Anything,
            Self::Receiver => Takes::Thing,
            Self::Tool => Takes::Held,
        }
    }

    pub(super) fn takes_doors(self) -> bool {
        matches!(self.takes(), Takes::Way | Takes::Opening | Takes::Anything)
    }

    pub(super) fn admits(self, target: Target) -> bool {
        match target {
            Target::Door(_) => self.takes_doors(),
            Target::Thing(_) => self.takes() != Takes::Way,
            Target::Player(_) => self.takes() == Takes::Anything || self == Self::Receiver,
            Target::Room => self.takes() == Takes::Anything,
        }
    }
}

/// Why a sentence cannot be acted on, and the hole in it that the next line may fill.
#[derive(Clone, Debug)]
pub(super) struct Doubt {
    pub(super) unclear: Unclear,
    pub(super) hole: Option<Hole>,
}

#[derive(Clone, Debug)]
pub(super) enum Hole {
    Verb,
    Object,
    Second(Preposition),
    /// The words fit all of these.
    Which(Vec<Target>),
    /// The words fit all of these readings.
    WhichVerb(Vec<Sentence>),
}

pub(super) type Resolved<T> = Result<T, Doubt>;
pub(super) type Actions = Resolved<Vec<Action>>;

impl Doubt {
    /// Asks for the name that should play this part.
    pub(super) fn missing(role: Role<'_>) -> Self {
        let (gap, hole) = match role {
            Role::Object(verb) => (Gap::Object(verb), Hole::Object),
            Role::Container => (Gap::Container, Hole::Second(Preposition::Into)),
            Role::Receiver => (Gap::Receiver, Hole::Second(Preposition::To)),
            Role::Tool | Role::InAction(_) => (Gap::Tool, Hole::Second(Preposition::With)),
        };
        Self {
            unclear: Unclear::MissingWord(gap),
            hole: Some(hole),
        }
    }

    /// The same doubt, about a sentence's second name.
    pub(super) fn in_second(self) -> Self {
        match self.hole {
            Some(Hole::Object) => Self {
                hole: Some(Hole::Second(Preposition::At)),
                ..self
            },
            _ => self,
        }
    }

    pub(super) fn is_choice(&self) -> bool {
        matches!(self.unclear, Unclear::WhichOne { .. })
    }
}

impl From<Unclear> for Doubt {
    fn from(unclear: Unclear) -> Self {
        Self {
            unclear,
            hole: None,
        }
    }
}

/// Words that fit only when read as others.
#[derive(Clone, Debug)]
pub(super) struct Guess {
    pub(super) correction: Correction,
    /// Whether it is sure enough for an action that is easily undone.
    pub(super) likely: bool,
    /// What to say if it is not acted on.
    pub(super) question: Unclear,
}

/// What is learnt on the way through one reading.
#[derive(Default)]
pub(super) struct Notes {
    /// The answers that have been given to "which one?".
    pub(super) chosen: Vec<Target>,
    pub(super) guesses: Vec<Guess>,
    /// How many of its names were found as they were typed.
    pub(super) names_found: usize,
}

pub(super) struct Scene<'a> {
    pub(super) house: &'a House,
    pub(super) world: &'a World,
    pub(super) who: PlayerId,
    pub(super) room: RoomId,
    pub(super) lang: Lang,
    pub(super) memory: &'a Memory,
    pub(super) notes: RefCell<Notes>,
    /// How many words have been looked for among the things.
    pub(super) words_sought: Cell<usize>,
    sight: OnceCell<Vec<ThingId>>,
}

impl<'a> Scene<'a> {
    /// `None` if the player is not in the house.
    pub(super) fn new(
        house: &'a House,
        who: PlayerId,
        lang: Lang,
        memory: &'a Memory,
    ) -> Option<Self> {
        Some(Self {
            house,
            world: house.world(),
            who,
            room: house.room_of(who)?,
            lang,
            memory,
            notes: RefCell::default(),
            words_sought: Cell::new(0),
            sight: OnceCell::new(),
        })
    }

    pub(super) fn in_sight(&self) -> &[ThingId] {
        self.sight.get_or_init(|| self.house.in_sight(self.who))
    }

    pub(super) fn exits(&self) -> &'a [Exit] {
        &self.world[self.room].exits
    }

    pub(super) fn others_here(&self) -> impl Iterator<Item = PlayerId> {
        self.house
            .people_in(self.room)
            .filter(|&who| who != self.who)
    }

    pub(super) fn holds(&self, thing: ThingId) -> bool {
        self.house.place_of(thing) == Place::Held(self.who)
    }

    pub(super) fn has_use(&self, thing: ThingId, wanted: &Use) -> bool {
        self.world[thing].uses.contains(wanted)
    }

    pub(super) fn is_portable(&self, thing: ThingId) -> bool {
        self.world[thing].kind != Kind::Constant
    }

    /// Where a thing is, then where its container is, and so on outwards.
    pub(super) fn places(&self, thing: ThingId) -> impl Iterator<Item = Place> {
        std::iter::successors(Some(self.house.place_of(thing)), |&place| match place {
            Place::Inside(container) => Some(self.house.place_of(container)),
            _ => None,
        })
    }

    /// How a door or a container stands.
    pub(super) fn open_state(&self, target: Target) -> Option<OpenState> {
        match target {
            Target::Door(way) => Some(self.house.door_state(self.exits().get(way)?.door)),
            Target::Thing(thing) => self.house.container_state(thing),
            Target::Player(_) | Target::Room => None,
        }
    }

    pub(super) fn has_code_lock(&self, target: Target) -> bool {
        let lock = match target {
            Target::Door(way) => self
                .exits()
                .get(way)
                .map(|exit| &self.world[exit.door].lock),
            Target::Thing(thing) => self.world[thing].container.as_ref().map(|it| &it.lock),
            Target::Player(_) | Target::Room => None,
        };
        matches!(lock, Some(Lock::Code(_))) && self.open_state(target) == Some(OpenState::Locked)
    }

    pub(super) fn has_any_code_lock(&self) -> bool {
        self.surroundings().any(|it| self.has_code_lock(it))
    }

    /// Every door here and every thing in sight.
    pub(super) fn surroundings(&self) -> impl Iterator<Item = Target> {
        let doors = (0..self.exits().len()).map(Target::Door);
        doors.chain(self.in_sight().iter().copied().map(Target::Thing))
    }

    pub(super) fn is_within(&self, target: Target, holder: Target) -> bool {
        let wanted = match holder {
            Target::Thing(container) => Place::Inside(container),
            Target::Player(who) => Place::Held(who),
            Target::Door(_) | Target::Room => Place::Room(self.room),
        };
        target
            .thing()
            .is_some_and(|thing| self.places(thing).any(|place| place == wanted))
    }

    pub(super) fn thing(&self, target: Target) -> Resolved<ThingId> {
        let player = match target {
            Target::Thing(thing) => return Ok(thing),
            Target::Player(who) => self.house.name_of(who).cloned(),
            Target::Door(_) | Target::Room => None,
        };
        Err(Unclear::NotAThing { player, room: None }.into())
    }

    pub(super) fn opening(&self, target: Target) -> Resolved<Opening> {
        match target {
            Target::Door(way) => Ok(Opening::Door(way)),
            other => self.thing(other).map(Opening::Thing),
        }
    }
}

/// What an action is done to, which `den` then means.
pub(in crate::command) fn object_of(action: &Action) -> Option<Target> {
    match *action {
        Action::Go(way) | Action::Examine(Subject::Door(way)) => Some(Target::Door(way)),
        Action::Take(thing)
        | Action::Drop(thing)
        | Action::Read(thing)
        | Action::Eat(thing)
        | Action::Drink(thing)
        | Action::Light(thing)
        | Action::Douse(thing)
        | Action::Locate(thing)
        | Action::Put { thing, .. }
        | Action::Give { thing, .. }
        | Action::Examine(Subject::Thing(thing)) => Some(Target::Thing(thing)),
        Action::Open(what)
        | Action::Close(what)
        | Action::Unlock { what, .. }
        | Action::Lock { what, .. }
        | Action::Chop { what, .. } => Some(what.into()),
        Action::Examine(Subject::Player(who)) => Some(Target::Player(who)),
        Action::Enter { at, .. } => at.map(Target::from),
        Action::Own { tool, target, .. } => target.or(tool).map(Target::Thing),
        Action::Look
        | Action::Inventory
        | Action::Home
        | Action::Restart { .. }
        | Action::Examine(Subject::Room) => None,
    }
}
