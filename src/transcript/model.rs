//! What a transcript says.

use std::time::Duration;

use crate::text::{Lang, Name};

/// A well-formed transcript: it checks something, and only of players who take part.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Transcript {
    pub(crate) settings: Vec<Numbered<Setting>>,
    pub(crate) steps: Vec<Numbered<TranscriptStep>>,
}

/// A value and the line that it stands on, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Numbered<T> {
    pub(crate) line: usize,
    pub(crate) value: T,
}

/// A line that sets up the server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    /// A path relative to the transcript, or a built-in name.
    World(String),
    /// Sokoban collections, by a path relative to the transcript.
    Levels(String),
    Seed(u64),
    Pace(Duration),
    Lang(Lang),
    /// The class code, which every player then gives.
    Code(String),
    /// Whether the rate limits apply.
    Limits(bool),
    /// Whether the game is the one of `huset play`.
    Alone(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TranscriptStep {
    Send(Name, String),
    Check(Name, Check),
    Cut(Name),
    Wait(Duration),
}

/// What is demanded of what a player has received.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Check {
    Has(String),
    Lacks(String),
    Code(String),
}

/// The first word of a line that does not start with a player's name.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Keyword {
    World,
    Levels,
    Seed,
    Pace,
    Lang,
    Code,
    Limits,
    Alone,
    Cut,
    Wait,
}

impl Setting {
    pub(crate) fn keyword(&self) -> Keyword {
        match self {
            Self::World(_) => Keyword::World,
            Self::Levels(_) => Keyword::Levels,
            Self::Seed(_) => Keyword::Seed,
            Self::Pace(_) => Keyword::Pace,
            Self::Lang(_) => Keyword::Lang,
            Self::Code(_) => Keyword::Code,
            Self::Limits(_) => Keyword::Limits,
            Self::Alone(_) => Keyword::Alone,
        }
    }
}
