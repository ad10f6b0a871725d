//! Why a line was not understood. Each variant's name is its code.

use std::sync::Arc;

use super::{Gesture, HouseVerb, Setting, Verb};
use crate::games::{Game, Move};
use crate::text::{Lang, Name, Noun};
use crate::world::OpenState;

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Unclear {
    /// The line starts with no verb that is known here.
    UnknownVerb {
        typed: Arc<str>,
        suggestion: Option<Arc<str>>,
    },
    /// A word is missing. The next line may be just that word.
    MissingWord(Gap),
    /// The words fit several things. The next line may be the answer.
    WhichOne { options: Vec<Choice>, more: usize },
    /// The room has no such door.
    NoSuchDoor {
        typed: Arc<str>,
        doors: Vec<Arc<str>>,
        /// The words name this visited room, which no open doors lead to.
        far_room: Option<Noun>,
        suggestion: Option<Arc<str>>,
    },
    /// The way never opens, and this is why.
    WayBlocked(Arc<str>),
    /// The character has no use for the thing.
    NotWanted { character: Noun, thing: Noun },
    /// You are in that room already.
    AlreadyThere { room: Noun, doors: Vec<Arc<str>> },
    /// The thing is not here.
    NotHere(Sought),
    /// You do not hold it.
    NotHeld(Sought),
    /// No one has found the thing yet.
    NotFoundYet(Sought),
    /// That player is not in the room.
    PlayerNotHere(Sought),
    /// It is too dark for that.
    TooDark,
    /// It is only part of a description.
    NothingSpecial { typed: Arc<str> },
    /// The line was understood, but does nothing in this game.
    NothingHappens {
        gesture: Gesture,
        suggestion: Option<Arc<str>>,
    },
    /// That cannot be done to a door or a player.
    NotAThing {
        player: Option<Name>,
        room: Option<Noun>,
    },
    /// There is nothing for `allt` to mean.
    NothingThere(HouseVerb),
    /// There is no earlier command for `igen` to repeat.
    NothingToRepeat,
    /// Nothing can be undone in the house.
    NoUndo,
    /// The other player sees the thing already.
    NoNeedToShow { player: Name, thing: Noun },
    /// The line asks for too much at once.
    OneAtATime,
    /// The line asks about doing something. Typing `line` would do it.
    OnlyAsked { line: Arc<str> },
    /// The line says what not to do.
    Negated,

    /// There is no setting of that name.
    UnknownSetting(Arc<str>),
    /// The setting cannot have that value.
    BadSetting(Setting),
    /// The answer to `byt_lösenord` reads as a command, so it was neither run nor kept.
    PasswordLikeCommand,

    /// The command needs a game, and none was named.
    WhichGame,
    /// No game has that name.
    UnknownGame {
        typed: Arc<str>,
        suggestion: Option<Game>,
    },
    /// What follows the game's name is not one of its forms.
    BadGameOption { game: Game, typed: Arc<str> },
    /// A computer is neither easy nor hard.
    UnknownSkill(Arc<str>),
    /// The command needs a table's number.
    WhichTable,
    /// That is a move in a game that you are not playing.
    MoveOfOtherGame,
    /// The line is nearly a move.
    UnknownMove { typed: Arc<str>, suggestion: Move },
    /// The board has no such square.
    UnknownSquare(Arc<str>),
    /// In Sokoban, `gå` needs a direction, or a column and a row.
    WhichSquare,
    /// `kör` needs a string of the letters l, u, r and d.
    BadMoveString,
    /// What follows `slumpa` is neither a kind nor a difficulty.
    BadRandomOption(Arc<str>),
}

/// A name that was not found, and what it may have been meant as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sought {
    pub(crate) typed: Arc<str>,
    pub(crate) suggestion: Option<Arc<str>>,
}

impl From<Arc<str>> for Sought {
    fn from(typed: Arc<str>) -> Self {
        let suggestion = None;
        Self { typed, suggestion }
    }
}

/// What a sentence lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Gap {
    Object(HouseVerb),
    Verb(Noun),
    Container,
    Receiver,
    Tool,
}

/// One of the things that some words may mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Thing(Noun, Spot),
    Door(Arc<str>, OpenState),
    Player(Name),
    Room,
    Verb(HouseVerb),
}

/// Where a thing is, which may be all that tells it from its namesake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Here,
    Held,
    With(Name),
    Inside(Noun),
    Elsewhere(Noun),
}

impl Unclear {
    /// The reply to a verb that does nothing here.
    pub(super) const fn gesture(gesture: Gesture) -> Self {
        Self::NothingHappens {
            gesture,
            suggestion: None,
        }
    }

    /// For a command with words after it that it has no use for.
    pub(super) fn left_over(verb: Verb, lang: Lang) -> Self {
        let name = Arc::<str>::from(verb.name(lang));
        Self::UnknownVerb {
            typed: name.clone(),
            suggestion: Some(name),
        }
    }
}
