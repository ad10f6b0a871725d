//! What goes into the engine, and what comes out.

use std::sync::Arc;
use std::time::Duration;

use super::{Change, Context, Event, Finished, Job, Refusal, SavedGame, Settings};
use crate::base::Secret;
use crate::command::{Command, Correction, Situation};
use crate::games::sokoban::{Collection, builtin};
use crate::text::Name;
use crate::world::World;

/// What is settled before the engine starts.
#[derive(Clone, Debug)]
pub(crate) struct Config {
    /// The world of the shared house.
    pub(crate) world: Arc<World>,
    /// More worlds, for teams to choose from.
    pub(crate) other_worlds: Vec<Arc<World>>,
    /// Sokoban's levels. The first is played unless another is named.
    pub(crate) collections: Vec<Arc<Collection>>,
    pub(crate) seed: u64,
    /// The pause between the dealer's and the computer players' moves.
    pub(crate) pace: Duration,
    /// Whether chat and wrong guesses are slowed.
    pub(crate) rate_limits: bool,
    pub(crate) class_code: Option<Secret>,
    pub(crate) teacher_code: Option<Secret>,
    /// One player on the program's own terminal, with no one else to come.
    pub(crate) alone: bool,
    /// Whether changes are stored as they happen.
    pub(crate) saving: bool,
    /// How many names are remembered.
    pub(crate) max_names: usize,
}

impl Config {
    /// No codes, no pauses, no limits and no saving.
    pub(crate) fn new(world: Arc<World>) -> Self {
        Self {
            world,
            other_worlds: Vec::new(),
            collections: builtin::collections().to_vec(),
            seed: 0,
            pace: Duration::ZERO,
            rate_limits: false,
            class_code: None,
            teacher_code: None,
            alone: false,
            saving: false,
            max_names: 50_000,
        }
    }
}

/// One connection. The driver picks the numbers, and never the same one twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct SessionId(pub(crate) u64);

/// How much a connection wants to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Client {
    Text,
    /// Also gets a [`Context`].
    Json,
    /// Also gets what the page draws.
    Browser,
}

/// Who a connection says that it is, and its proofs so far.
#[derive(Clone, Debug)]
pub(crate) struct Claim {
    pub(crate) name: Name,
    pub(crate) client: Client,
    pub(crate) password: Option<Secret>,
    pub(crate) class_code: Option<Secret>,
    pub(crate) token: Option<Secret>,
    /// A token to hand out if the login succeeds without one, since the engine draws no secrets.
    pub(crate) spare_token: Option<Secret>,
}

impl Claim {
    pub(crate) fn new(name: Name, client: Client) -> Self {
        Self {
            name,
            client,
            password: None,
            class_code: None,
            token: None,
            spare_token: None,
        }
    }
}

/// Each `Login`, `Oversee` and `Command` gets exactly one [`Output::Reply`], at once or later, unless its
/// session is closed first. A session sends nothing more until it has that reply.
#[derive(Debug)]
pub(crate) enum Input {
    Login {
        session: SessionId,
        claim: Box<Claim>,
    },
    Command {
        session: SessionId,
        command: Command,
        /// The step of the table that the command answers.
        step: Option<u64>,
    },
    /// In place of a login: asks for the overview, with the teacher's code.
    Oversee {
        session: SessionId,
        code: Secret,
    },
    /// Harmless for a session that never logged in, or that the engine has closed.
    Disconnected(SessionId),
    Finished(Finished),
    /// A new version of the served world of the same name.
    WorldChanged(Arc<World>),
    SavedGame(SavedGame),
    /// Only lets time pass.
    Tick,
    /// Tells everyone, and closes their sessions.
    Shutdown,
}

/// To be carried out in order.
#[derive(Debug)]
pub(crate) enum Output {
    Reply {
        session: SessionId,
        reply: Reply,
    },
    Event {
        event: Event,
        to: Vec<Listener>,
    },
    /// How the session's player wants things shown, from the next output on.
    Settings {
        session: SessionId,
        settings: Settings,
    },
    /// How to read the session's next line.
    Situation {
        session: SessionId,
        situation: Situation,
    },
    /// Send what has been said, then hang up.
    Close(SessionId),
    /// Run this away from the engine, and hand back its result as [`Input::Finished`].
    Job(Job),
    /// Write the saved game of someone who plays alone, and answer with [`Input::SavedGame`].
    SaveGame(Vec<Change>),
    /// Read it, and answer likewise.
    LoadGame,
}

#[derive(Debug)]
pub(crate) struct Listener {
    pub(crate) session: SessionId,
    /// What the event changed for this listener, unless it is a text client.
    pub(crate) context: Option<Box<Context>>,
}

/// The answer to one line.
#[derive(Debug)]
pub(crate) struct Reply {
    /// The first is the result, and the rest followed from it. None for an empty line.
    pub(crate) events: Vec<Event>,
    /// Words of the line that were read as others.
    pub(crate) corrections: Vec<Correction>,
    /// Whether a yes would carry out what the reply suggests.
    pub(crate) awaits_yes: bool,
    /// Where the player now is, unless it is a text client.
    pub(crate) context: Option<Box<Context>>,
    /// Given at login, to take the player back after a cut.
    pub(crate) token: Option<Secret>,
    /// The goodbye: no prompt follows, but an [`Output::Close`].
    pub(crate) is_last: bool,
}

impl Reply {
    pub(crate) const EMPTY_CODE: &'static str = "empty";

    pub(super) fn new(events: Vec<Event>) -> Self {
        Self {
            events,
            corrections: Vec::new(),
            awaits_yes: false,
            context: None,
            token: None,
            is_last: false,
        }
    }

    pub(crate) fn code(&self) -> &'static str {
        self.events.first().map_or(Self::EMPTY_CODE, Event::code)
    }

    pub(crate) fn refusal(&self) -> Option<&Refusal> {
        match self.events.first() {
            Some(Event::Refused(refusal)) => Some(refusal),
            _ => None,
        }
    }
}
