//! Guesses what kind of client it is, from how its lines arrive.
//!
//! Netcat shows telnet commands as garbage, and a script may choke on them. So a client that has
//! not spoken telnet is asked whether it does only if it ends its lines as telnet does, and there
//! seems to be a person at it.

use std::time::Duration;

use crate::wire::CRLF;

/// A line that takes longer than this was typed by a person.
const TYPING_TIME: Duration = Duration::from_millis(500);
/// No one presses two keys in less, while a program that sends a byte at a time takes less.
const KEYING_TIME: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Kind {
    /// Nothing has come yet.
    #[default]
    Silent,
    /// The first line is on its way.
    Unknown(Arrival),
    /// Ends its lines as telnet does, but has given no reason to ask.
    Unprobed(Arrival),
    /// Was sent the probe at its latest line, and may be about to answer.
    Probed,
    /// Is sent no telnet bytes, or no more than the probe, unless it sends some itself.
    Plain,
    Telnet,
}

/// How the latest line came, or has come so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrival {
    /// As from a script.
    Quick,
    /// Whole, after a pause, as a person's telnet or MUD client sends it.
    Typed,
    /// One key has come, after a pause.
    FirstKey,
    /// Key by key, and then CRLF. Only the telnet of Windows does that unasked.
    KeyByKey,
}

impl Kind {
    pub(super) fn is_open_to_doubt(self) -> bool {
        matches!(self, Self::Silent | Self::Unknown(_) | Self::Unprobed(_))
    }

    /// Takes what one read gave, and how long after the one before it came.
    pub(super) fn after(self, bytes: &[u8], pause: Duration) -> Self {
        let arrival = match bytes {
            _ if pause <= TYPING_TIME => Arrival::Quick,
            _ if is_one_telnet_line(bytes) => Arrival::Typed,
            [key] if !CRLF.contains(key) => Arrival::FirstKey,
            _ => Arrival::Quick,
        };
        match self {
            Self::Silent => Self::Unknown(arrival),
            Self::Unknown(Arrival::FirstKey) if bytes.ends_with(CRLF) && pause > KEYING_TIME => {
                Self::Unknown(Arrival::KeyByKey)
            }
            Self::Unprobed(_) => Self::Unprobed(arrival),
            _ => self,
        }
    }
}

fn is_one_telnet_line(bytes: &[u8]) -> bool {
    let line = bytes
        .strip_suffix(CRLF)
        .or_else(|| bytes.strip_suffix(b"\r\0"));
    line.is_some_and(|line| !line.iter().any(|byte| CRLF.contains(byte)))
}
