//! The two protocols, as state machines without I/O.
//!
//! On the way in, an [`Intake`] has a reader turn bytes into lines, and a parser lines into requests.
//! On the way out, a [`Writer`] turns replies and events into bytes.

mod broadcast;
mod editor;
mod encoding;
mod intake;
mod json;
mod keys;
mod line_reader;
mod parser;
mod profile;
mod reader;
mod screen;
pub(crate) mod ssh;
mod telnet;
pub(crate) mod workshop;
mod writer;

pub(crate) use broadcast::Broadcast;
pub(crate) use encoding::Guess;
pub(crate) use intake::Intake;
#[cfg(any(test, fuzzing))]
pub(crate) use intake::LineOutcome;
pub(crate) use profile::Profile;
#[cfg(any(test, fuzzing))]
pub(crate) use reader::Reader;
pub(crate) use telnet::mssp::ServerStatus;
pub(crate) use writer::Writer;

use crate::engine::{Client, Question};
use crate::render::fault::ConnectionFault;

/// The longest line that is run, without its line end.
pub(crate) const MAX_LINE_BYTES: usize = 4096;

const LINE_TOO_LONG: ConnectionFault = ConnectionFault::LineTooLong {
    limit: MAX_LINE_BYTES,
};

pub(crate) const PROMPT: &str = "> ";
const CRLF: &[u8] = b"\r\n";

/// A line without its line end, or the reason that it could not be read.
pub(crate) type Line = Result<String, ConnectionFault>;

/// What a client has asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Read {
    Line(Line),
    Query(Query),
    /// So many keys without a line's end that they count as a line toward the limits.
    ManyKeys,
}

/// Something that only the engine knows, and that is asked for without a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    /// Tab was pressed.
    Completions,
    /// A MUD client wants the room and the things over GMCP, now and as they change.
    Whereabouts,
    /// A MUD client has agreed to MSSP.
    ServerStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Protocol {
    /// Lines for a person, with a prompt after each reply.
    Text,
    /// One JSON object a line.
    Json,
}

impl From<Client> for Protocol {
    fn from(client: Client) -> Self {
        match client {
            Client::Text | Client::Mud => Self::Text,
            Client::Json | Client::Browser(_) => Self::Json,
        }
    }
}

/// What the client was last asked for, which decides how its next line is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prompt {
    Login(Question),
    Command,
    NewPassword,
}

impl Prompt {
    const NAME: Self = Self::Login(Question::Name);

    pub(crate) fn is_for_password(self) -> bool {
        matches!(self, Self::Login(Question::Password) | Self::NewPassword)
    }
}
