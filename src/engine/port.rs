//! What goes into the engine, and what comes out.

use std::sync::Arc;
use std::time::Duration;

use super::accounts::Settings;
use super::catalogue::ServedWorld;
use super::claim::Claim;
use super::events::{Event, Refusal};
use super::ids::SessionId;
use super::jobs::{Finished, Job};
use super::saved::{Change, Saved};
use super::tables::TableView;
use super::workshop::{Draft, WorkshopRequest, WorkshopResult};
use crate::base::{Moment, Secret};
use crate::command::{Command, Correction, Situation};
use crate::house::{Possibilities, RoomView};
use crate::text::Noun;
use crate::world::{RoomId, World};

pub(crate) const LOGIN_TIME: Duration = Duration::from_secs(10 * 60);

/// Each `Login`, `Project` and `Command` gets exactly one [`Output::Reply`], at once or later, unless its
/// session is closed first. A session sends nothing more until it has that reply.
///
/// In the workshop, each login and request is a session of its own. An [`Output::Workshop`] or an
/// [`Output::Publish`] may take the place of its reply.
#[derive(Debug)]
pub(crate) enum Input {
    /// A new connection, which has [`LOGIN_TIME`] to log in.
    Connected(SessionId),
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
    Project {
        session: SessionId,
        code: Secret,
    },
    Workshop {
        session: SessionId,
        key: Secret,
        request: Box<WorkshopRequest>,
        /// By the computer's clock.
        date: Moment,
    },
    /// The session's text client has turned out to be a [`Client::Mud`](super::Client::Mud).
    WantsContext(SessionId),
    /// Harmless for a session that never logged in, or that the engine has closed.
    Disconnected(SessionId),
    Finished(Finished),
    SavedGame(SavedGame),
    Storage(StorageNews),
    /// Only lets time pass.
    Tick,
    /// Tells everyone, and closes their sessions.
    Shutdown {
        /// Whether they may be told that all is saved.
        saved: bool,
    },
}

/// What the players are to be told about the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StorageNews {
    Failing,
    Working,
    /// The data went missing, and has been written anew.
    Rewritten,
}

/// What came of an [`Output::SaveGame`] or an [`Output::LoadGame`].
#[derive(Debug)]
pub(crate) enum SavedGame {
    Written,
    Read(Box<Saved>),
    /// With the cause, in the player's language.
    Failed(String),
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
    /// Say that the session has not logged in in time, then hang up.
    LoginTimedOut(SessionId),
    Workshop(SessionId, WorkshopResult),
    /// Serve a draft's world, and then answer the session with the draft.
    Publish {
        session: SessionId,
        draft: Arc<Draft>,
        world: Box<ServedWorld>,
    },
    /// Stop serving the world of that name.
    Withdraw(String),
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

/// Where a player is, as data for programs. A reply carries all that applies, and an event what
/// it changed.
#[derive(Debug, Default)]
pub(crate) struct Context {
    pub(crate) room: Option<RoomView>,
    pub(crate) holding: Option<Vec<Noun>>,
    pub(crate) table: Option<TableView>,
    /// For a MUD client, with the room: where that is, since it draws a map of its own.
    pub(crate) place: Option<(Arc<World>, RoomId)>,
    /// For a MUD client or a page, with the room: the things there that cannot be taken.
    pub(crate) fixtures: Vec<Noun>,
    /// For the page, with a reply: what else can be done with what the line was about.
    pub(crate) last_touched: Option<Possibilities>,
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
