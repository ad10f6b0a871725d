//! Talk between players.

use std::sync::Arc;
use std::time::Duration;

use crate::command::ChatVerb;
use crate::text::Name;

#[derive(Clone, Debug, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum ChatEvent {
    /// You said something.
    Said { text: Arc<str> },
    /// You shouted.
    Shouted { text: Arc<str> },
    /// You whispered.
    Whispered { to: Name, text: Arc<str> },
    /// You acted something out.
    Emoted { from: Name, text: Arc<str> },
    /// Someone in the same room, or at the same table, said something.
    Speech { from: Name, text: Arc<str> },
    /// Someone in your team or house shouted.
    Shout { from: Name, text: Arc<str> },
    /// Someone whispered to you.
    Whisper { from: Name, text: Arc<str> },
    /// Someone near you acted something out.
    Emote { from: Name, text: Arc<str> },
}

#[derive(Clone, Debug, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum ChatRefusal {
    /// The words, or whom to whisper to, are missing.
    NothingToSay(ChatVerb),
    /// Too many lines in a short time.
    ChatTooFast { wait: Duration },
    /// The teacher has silenced you.
    Muted,
    /// You whispered to yourself.
    WhisperToSelf,
    /// You whispered to someone in another team.
    InOtherHouse,
}

impl ChatEvent {
    pub(super) fn speech(&self) -> Option<(&Name, &str)> {
        match self {
            Self::Said { .. }
            | Self::Shouted { .. }
            | Self::Whispered { .. }
            | Self::Emoted { .. } => None,
            Self::Speech { from, text }
            | Self::Shout { from, text }
            | Self::Whisper { from, text }
            | Self::Emote { from, text } => Some((from, text)),
        }
    }
}
