//! Everything that can be wrong in a world file.

mod cause;
mod help;

use std::borrow::Cow;

use super::clauses::ClauseWord;
use super::keyword::Keyword;
use crate::text::{Diagnostic, NotText, Severity, Wording};

/// The most characters in a name, a direction or a code.
pub(super) const MAX_NAME: usize = 100;
/// How many things may lie inside or behind each other.
pub(super) const MAX_DEPTH: usize = 100;
/// How many verbs one action may answer to.
pub(super) const MAX_VERBS: usize = 8;
/// How many topics, and how many questions, one asker may have. It bounds the cost of a line.
pub(super) const MAX_OF_ONE_SPEAKER: usize = 500;
/// The most that `players` may ask for.
pub(super) const MAX_PLAYERS: usize = 100;

/// What a flag that is mentioned only one way may have been meant as.
pub(super) enum Likely<'a> {
    Word(&'a str),
    /// The thing of that name.
    Thing,
    Nothing,
}

/// Texts are the words at fault. Numbers are the lines of earlier statements.
pub(super) enum Fault<'a> {
    NotText(NotText),
    UnknownKeyword(&'a str, Option<Keyword>),
    TooFew(Keyword),
    TooMany(Keyword, &'a str),
    UnknownChoice {
        called: (&'static str, &'static str),
        word: &'a str,
        guess: Option<&'a str>,
        choices: Vec<&'static str>,
    },
    TooLong,
    SpaceInName(&'a str),
    NoRoom,
    NoStart {
        first_room: &'a str,
    },
    Repeated(Keyword, usize),
    RoomTwice(&'a str, usize),
    BadDirections(&'a str),
    DirectionTwice {
        room: &'a str,
        direction: &'a str,
        first: usize,
    },
    DoorTwice(usize),
    StateMisplaced(&'a str),
    NoAction,
    UnknownRoom(&'a str, Option<&'a str>),
    UnknownThing(&'a str, Option<&'a str>),
    UnknownName(&'a str, Option<&'a str>),
    NotARoom {
        name: &'a str,
        room: &'a str,
    },
    NotAThing(&'a str),
    NotAContainer(&'a str),
    NotAGate {
        name: &'a str,
        room: &'a str,
    },
    NoDirection(&'a str),
    OnlyDirection(&'a str),
    NoSuchDoor {
        room: &'a str,
        direction: &'a str,
        exits: Vec<&'a str>,
    },
    Ambiguous {
        name: &'a str,
        room: &'a str,
    },
    TwoLocks(usize),
    TwoPlaces(&'a str, usize),
    Circle(&'a str),
    TooDeep,
    ClauseTwice(ClauseWord),
    TooManyVerbs,
    UnknownPerson(&'a str, Option<&'a str>),
    NotAPerson {
        name: &'a str,
        room: &'a str,
    },
    PortableAsker(&'a str),
    NoAnswerWord,
    TooManyOfOneSpeaker(Keyword, &'a str),
    AfterBeforeRule(Keyword, &'a str),
    BadPlayerCount(&'a str),
    KeywordAsFlag(&'a str),
    FlagAsThing(&'a str),
    BlockedDoor {
        room: &'a str,
        direction: &'a str,
        first: usize,
    },
    ForeignComment(&'a str),
    StrayMark(&'a str),
    PunctuationHidesName(&'a str),
    SeveralRooms,
    TextAfterRoom,
    PasswordInDoor {
        room: &'a str,
        direction: &'a str,
        code: &'a str,
    },
    PunctuationInName(&'a str),
    CommentAsVerbs(&'a str),
    TextAsVerbs {
        thing: &'a str,
        verb: &'a str,
    },
    JoinedVerbs(&'a str),
    SpaceInVerb(&'a str, &'a str),
    NoState,
    SameStart(usize),
    IgnoredWords {
        kind: &'a str,
        thing: &'a str,
        first: &'a str,
    },
    NotLocked(usize),
    OtherRoom {
        thing: &'a str,
        holder: &'a str,
        room: &'a str,
    },
    GoalTakesAll {
        name: &'a str,
        room: &'a str,
    },
    NothingToReveal(&'a str),
    NotDark(&'a str),
    ClauseAfterText(&'a str),
    LoneQuote,
    ExtraText,
    AfterInText(Keyword, &'a str),
    CommaAsFlag,
    FlagNeverSet(&'a str, Likely<'a>),
    FlagNeverUsed(&'a str, Likely<'a>),
    AndMore,
}

impl Fault<'_> {
    pub(super) fn severity(&self) -> Severity {
        match self {
            Self::NoState
            | Self::SameStart(_)
            | Self::IgnoredWords { .. }
            | Self::PunctuationInName(_)
            | Self::CommentAsVerbs(_)
            | Self::TextAsVerbs { .. }
            | Self::JoinedVerbs(_)
            | Self::SpaceInVerb(..)
            | Self::NotLocked(_)
            | Self::OtherRoom { .. }
            | Self::GoalTakesAll { .. }
            | Self::NothingToReveal(_)
            | Self::NotDark(_)
            | Self::ClauseAfterText(_)
            | Self::LoneQuote
            | Self::ExtraText
            | Self::AfterInText(..)
            | Self::CommaAsFlag
            | Self::FlagNeverSet(..)
            | Self::FlagNeverUsed(..) => Severity::Warning,
            Self::AndMore => Severity::Note,
            Self::NotText(..)
            | Self::UnknownKeyword(..)
            | Self::TooFew(..)
            | Self::TooMany(..)
            | Self::UnknownChoice { .. }
            | Self::TooLong
            | Self::SpaceInName(..)
            | Self::NoRoom
            | Self::NoStart { .. }
            | Self::Repeated(..)
            | Self::RoomTwice(..)
            | Self::BadDirections(..)
            | Self::DirectionTwice { .. }
            | Self::DoorTwice(..)
            | Self::StateMisplaced(..)
            | Self::NoAction
            | Self::UnknownRoom(..)
            | Self::UnknownThing(..)
            | Self::UnknownName(..)
            | Self::NotARoom { .. }
            | Self::NotAThing(..)
            | Self::NotAContainer(..)
            | Self::NotAGate { .. }
            | Self::NoDirection(..)
            | Self::OnlyDirection(..)
            | Self::NoSuchDoor { .. }
            | Self::Ambiguous { .. }
            | Self::TwoLocks(..)
            | Self::TwoPlaces(..)
            | Self::Circle(..)
            | Self::TooDeep
            | Self::ClauseTwice(..)
            | Self::TooManyVerbs
            | Self::UnknownPerson(..)
            | Self::NotAPerson { .. }
            | Self::PortableAsker(..)
            | Self::NoAnswerWord
            | Self::TooManyOfOneSpeaker(..)
            | Self::AfterBeforeRule(..)
            | Self::BadPlayerCount(..)
            | Self::KeywordAsFlag(..)
            | Self::FlagAsThing(..)
            | Self::BlockedDoor { .. }
            | Self::ForeignComment(..)
            | Self::StrayMark(..)
            | Self::PunctuationHidesName(..)
            | Self::SeveralRooms
            | Self::TextAfterRoom
            | Self::PasswordInDoor { .. } => Severity::Error,
        }
    }

    pub(super) fn at(&self, line: usize) -> Diagnostic {
        Diagnostic::new(line, self.severity(), |lang| Wording {
            cause: self.cause(lang),
            help: Some(self.help(lang)),
        })
    }
}

/// Keeps a message short, whatever was written.
fn short(word: &str) -> Cow<'_, str> {
    match word
        .char_indices()
        .nth(MAX_NAME)
        .and_then(|(end, _)| word.get(..end))
    {
        Some(start) => format!("{start}…").into(),
        None => word.into(),
    }
}
