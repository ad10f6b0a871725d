//! What a player has around them while one command is understood.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;
use std::sync::Arc;

use smol_str::SmolStr;

use super::Memory;
use crate::base::PlayerId;
use crate::command::words::{Word, typed};
use crate::command::{Correction, Gap, Gesture, HouseVerb, Preposition, Sentence, Takes, Unclear};
use crate::house::{Action, House, Opening, Subject, ThingPlace};
use crate::text::{Lang, Noun};
use crate::world::{Exit, OpenState, RoomId, ThingId, World};

pub(super) const NOTHING_HAPPENS: Unclear = Unclear::gesture(Gesture::Other);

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

    pub(super) fn admits(self, subject: Subject) -> bool {
        match subject {
            Subject::Door(_) => self.takes_doors(),
            Subject::Thing(_) => self.takes() != Takes::Way,
            Subject::Player(_) => self.takes() == Takes::Anything || self == Self::Receiver,
            Subject::Room => self.takes() == Takes::Anything,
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
    Which(Vec<Subject>),
    /// The words fit both of these readings.
    WhichVerb([Arc<Sentence>; 2]),
}

pub(super) type Resolved<T> = Result<T, Doubt>;
pub(super) type Actions = Resolved<Vec<Action>>;

impl Doubt {
    pub(super) fn asking(unclear: Unclear, hole: Hole) -> Self {
        let hole = Some(hole);
        Self { unclear, hole }
    }

    /// Asks for the name that should play this part.
    pub(super) fn missing(role: Role<'_>) -> Self {
        let (gap, hole) = match role {
            Role::Object(verb) => (Gap::Object(verb), Hole::Object),
            Role::Container => (Gap::Container, Hole::Second(Preposition::Into)),
            Role::Receiver => (Gap::Receiver, Hole::Second(Preposition::To)),
            Role::Tool | Role::InAction(_) => (Gap::Tool, Hole::Second(Preposition::With)),
        };
        Self::asking(Unclear::MissingWord(gap), hole)
    }

    pub(super) fn is_choice(&self) -> bool {
        matches!(self.unclear, Unclear::WhichOne { .. })
    }

    pub(super) fn is_missing_word(&self) -> bool {
        matches!(self.unclear, Unclear::MissingWord(_))
    }

    /// Whether the name is that of something that only a description has.
    pub(super) fn is_scenery(&self) -> bool {
        matches!(self.unclear, Unclear::NothingSpecial { .. })
    }
}

impl From<Unclear> for Doubt {
    fn from(unclear: Unclear) -> Self {
        let hole = None;
        Self { unclear, hole }
    }
}

/// Words that fit only when read as others.
pub(super) struct Guess {
    pub(super) correction: Correction,
    /// Whether it is sure enough for an action that is easily undone.
    pub(super) likely: bool,
    /// What to say if it is not acted on.
    pub(super) question: Unclear,
}

pub(super) struct Scene<'a> {
    pub(super) house: &'a House,
    pub(super) world: &'a World,
    pub(super) who: PlayerId,
    pub(super) room: RoomId,
    pub(super) lang: Lang,
    pub(super) memory: &'a Memory,
    /// What each answer to "which one?" pointed to.
    pub(super) chosen: RefCell<Vec<Vec<Subject>>>,
    /// What the reading that is being tried has had to guess, and whether it has found any thing.
    pub(super) guesses: RefCell<Vec<Guess>>,
    pub(super) has_found: Cell<bool>,
    pub(super) work: &'a Cell<usize>,
    /// Whether some description has a word. Kept, since each reading asks about the same words.
    pub(super) described: RefCell<BTreeMap<SmolStr, bool>>,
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
            chosen: RefCell::default(),
            guesses: RefCell::default(),
            has_found: Cell::new(false),
            work: &memory.work,
            described: RefCell::default(),
            sight: OnceCell::new(),
        })
    }

    pub(super) fn in_sight(&self) -> impl Iterator<Item = ThingId> {
        let sight = self.sight.get_or_init(|| self.house.in_sight(self.who));
        sight.iter().copied()
    }

    pub(super) fn exits(&self) -> &'a [Exit] {
        &self.world[self.room].exits
    }

    /// Every door here and every thing in sight.
    pub(super) fn surroundings(&self) -> impl Iterator<Item = Subject> {
        let doors = (0..self.exits().len()).map(Subject::Door);
        doors.chain(self.in_sight().map(Subject::Thing))
    }

    pub(super) fn others_here(&self) -> impl Iterator<Item = PlayerId> {
        let people = self.house.people_in(self.room);
        people.filter(|&who| who != self.who)
    }

    /// The player whom the words name, wherever in the house they are.
    pub(super) fn player_named(&self, words: &[Word]) -> Option<PlayerId> {
        self.house.player_called(typed(words))
    }

    pub(super) fn noun(&self, thing: ThingId) -> &'a Noun {
        &self.world[thing].noun
    }

    pub(super) fn description(&self, subject: Subject) -> Option<&'a str> {
        let prose = match subject {
            Subject::Room => &self.world[self.room].description,
            _ => &self.world[subject.thing()?].description,
        };
        self.house.current(prose).map(|text| &**text)
    }

    pub(super) fn holds(&self, thing: ThingId) -> bool {
        self.house.holds(self.who, thing)
    }

    pub(super) fn is_container(&self, thing: ThingId) -> bool {
        self.world[thing].container.is_some()
    }

    /// How a door or a container stands.
    pub(super) fn open_state(&self, subject: Subject) -> Option<OpenState> {
        match subject {
            Subject::Door(way) => Some(self.house.door_state(self.exits().get(way)?.door)),
            _ => self.house.container_state(subject.thing()?),
        }
    }

    pub(super) fn is_within(&self, subject: Subject, holder: Subject) -> bool {
        subject.thing().is_some_and(|thing| match holder {
            Subject::Thing(outer) => self.house.containers_around(thing).any(|it| it == outer),
            Subject::Player(who) => self.house.holder_of(thing) == Some(who),
            _ => self.house.outer_place(thing) == ThingPlace::Room(self.room),
        })
    }

    pub(super) fn thing(&self, subject: Subject) -> Resolved<ThingId> {
        let player = match subject {
            Subject::Thing(thing) => return Ok(thing),
            Subject::Player(who) => self.house.name_of(who).cloned(),
            Subject::Door(_) | Subject::Room => None,
        };
        Err(Unclear::NotAThing { player, room: None }.into())
    }

    pub(super) fn opening(&self, subject: Subject) -> Resolved<Opening> {
        match subject {
            Subject::Door(way) => Ok(Opening::Door(way)),
            other => self.thing(other).map(Opening::Thing),
        }
    }
}

/// The first of some ways of looking that finds anything.
pub(super) fn first_found<T>(ways: &[&dyn Fn() -> Vec<T>]) -> Vec<T> {
    let mut results = ways.iter().map(|way| way());
    results.find(|found| !found.is_empty()).unwrap_or_default()
}
