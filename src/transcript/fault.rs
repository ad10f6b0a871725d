//! Everything that can be wrong in a transcript's file.

use strum::VariantNames;

use super::model::Keyword;
use crate::text::{Lang, Name, NameError, Severity, Wording, suggest, tr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    /// The line's first word, which is neither a keyword nor followed by `>`, `<`, `!<` or `=`.
    UnknownLine(String),
    BadName(String, NameError),
    BadValue(Keyword),
    NoText,
    BadCode,
    LateSetting(Keyword),
    Repeated {
        keyword: Keyword,
        first: usize,
    },
    UnknownPlayer {
        name: Name,
        similar: Option<String>,
    },
    NotConnected(Name),
    ChecksNothing,
    // The rest are faults only against a server that is already up.
    ForeignClock,
    IgnoredSetting(Keyword),
}

/// The part of a line that a diagnostic underlines.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Whole,
    FirstWord,
    Player,
    /// What follows the keyword or the sign.
    Argument,
}

impl Fault {
    pub(super) fn severity(&self) -> Severity {
        match self {
            Self::IgnoredSetting(_) => Severity::Warning,
            _ => Severity::Error,
        }
    }

    pub(super) fn part(&self) -> Part {
        match self {
            Self::UnknownLine(word) if meant_keyword(word).is_some() => Part::FirstWord,
            Self::UnknownLine(_) | Self::NoText | Self::ChecksNothing => Part::Whole,
            Self::LateSetting(_)
            | Self::Repeated { .. }
            | Self::ForeignClock
            | Self::IgnoredSetting(_) => Part::FirstWord,
            Self::BadName(..) | Self::UnknownPlayer { .. } | Self::NotConnected(_) => Part::Player,
            Self::BadValue(_) | Self::BadCode => Part::Argument,
        }
    }

    pub(super) fn wording(&self, lang: Lang) -> Wording {
        Wording {
            cause: self.cause(lang),
            help: Some(self.help(lang)),
        }
    }

    fn cause(&self, lang: Lang) -> String {
        match self {
            Self::UnknownLine(word) if meant_keyword(word).is_some() => {
                tr!(lang, "okänt ord `{word}`", "unknown word `{word}`")
            }
            Self::UnknownLine(_) => tr!(
                lang,
                "raden går inte att förstå",
                "the line cannot be understood"
            ),
            Self::BadName(name, _) if name.is_empty() => {
                tr!(
                    lang,
                    "spelarens namn saknas",
                    "the player's name is missing"
                )
            }
            Self::BadName(name, NameError::BadCharacter(stray)) => tr!(
                lang,
                "`{name}` duger inte som namn, för det innehåller {stray:?}",
                "`{name}` is not a name, since it contains {stray:?}"
            ),
            Self::BadName(name, _) => tr!(
                lang,
                "`{name}` duger inte som namn",
                "`{name}` is not a name"
            ),
            Self::BadValue(keyword) => {
                let (wanted, _) = usage(*keyword, lang);
                tr!(
                    lang,
                    "`{keyword}` ska följas av {wanted}",
                    "`{keyword}` must be followed by {wanted}"
                )
            }
            Self::NoText => tr!(
                lang,
                "texten att leta efter saknas",
                "the text to look for is missing"
            ),
            Self::BadCode => tr!(
                lang,
                "`=` ska följas av en enda kod",
                "`=` must be followed by a single code"
            ),
            Self::LateSetting(keyword) => tr!(
                lang,
                "`{keyword}` ställer in servern, men står efter ett steg",
                "`{keyword}` sets up the server, but comes after a step"
            ),
            Self::Repeated { keyword, first } => tr!(
                lang,
                "`{keyword}` står redan på rad {first}",
                "`{keyword}` is already on line {first}"
            ),
            Self::UnknownPlayer { name, .. } => tr!(
                lang,
                "{name} skickar aldrig någon rad",
                "{name} never sends a line"
            ),
            Self::NotConnected(name) => tr!(
                lang,
                "{name} är inte ansluten här",
                "{name} is not connected here"
            ),
            Self::ChecksNothing => tr!(lang, "testet prövar ingenting", "the test checks nothing"),
            Self::ForeignClock => tr!(
                lang,
                "`wait` fungerar inte med --connect, för den serverns klocka går inte att flytta",
                "`wait` cannot work with --connect, since that server's clock cannot be moved"
            ),
            Self::IgnoredSetting(keyword) => tr!(
                lang,
                "`{keyword}` har ingen verkan med --connect, för den servern är redan inställd",
                "`{keyword}` has no effect with --connect, since that server is already set up"
            ),
        }
    }

    fn help(&self, lang: Lang) -> String {
        match self {
            Self::UnknownLine(word) => match meant_keyword(word) {
                Some(keyword) => tr!(lang, "menade du `{keyword}`?", "did you mean `{keyword}`?"),
                None => tr!(
                    lang,
                    "börja den med `NAMN>`, `NAMN<`, `NAMN!<`, `NAMN=`, `#` eller något av {}",
                    "start it with `NAME>`, `NAME<`, `NAME!<`, `NAME=`, `#` or one of {}",
                    lang.and(Keyword::VARIANTS)
                ),
            },
            Self::BadName(name, _) if name.is_empty() => tr!(
                lang,
                "skriv till exempel `Anna> visa`",
                "write `Anna> look`, for example"
            ),
            Self::BadName(_, NameError::TooShort | NameError::TooLong) => tr!(
                lang,
                "använd {} till {} tecken",
                "use {} to {} characters",
                Name::MIN_LETTERS,
                Name::MAX_LETTERS
            ),
            Self::BadName(_, NameError::BadStart) => tr!(
                lang,
                "börja namnet med en bokstav",
                "start the name with a letter"
            ),
            Self::BadName(_, NameError::BadCharacter(_)) => tr!(
                lang,
                "använd bokstäver, siffror, `_` och `-`",
                "use letters, digits, `_` and `-`"
            ),
            Self::BadValue(keyword) => {
                let (_, example) = usage(*keyword, lang);
                tr!(
                    lang,
                    "skriv till exempel `{keyword} {example}`",
                    "write `{keyword} {example}`, for example"
                )
            }
            Self::NoText => tr!(
                lang,
                "skriv till exempel `Anna< Sovrum`",
                "write `Anna< Bedroom`, for example"
            ),
            Self::BadCode => tr!(
                lang,
                "skriv till exempel `Anna= moved`, eller pröva en text med `<`",
                "write `Anna= moved`, for example, or check a text with `<`"
            ),
            Self::LateSetting(_) => tr!(
                lang,
                "flytta raden så att den står före det första steget",
                "move the line above the first step"
            ),
            Self::Repeated { .. } => tr!(lang, "ta bort den ena", "remove one of them"),
            Self::UnknownPlayer {
                similar: Some(similar),
                ..
            } => tr!(lang, "menade du {similar}?", "did you mean {similar}?"),
            Self::UnknownPlayer { name, .. } | Self::NotConnected(name) => tr!(
                lang,
                "logga in spelaren med `{name}>` först",
                "log the player in with `{name}>` first"
            ),
            Self::ChecksNothing => tr!(
                lang,
                "lägg till en rad som `Anna< text` eller `Anna= kod`",
                "add a line such as `Anna< text` or `Anna= code`"
            ),
            Self::ForeignClock => tr!(
                lang,
                "kör filen utan --connect",
                "run the file without --connect"
            ),
            Self::IgnoredSetting(_) => tr!(
                lang,
                "starta servern med samma inställning",
                "start the server to match"
            ),
        }
    }
}

fn meant_keyword(word: &str) -> Option<&'static str> {
    suggest(word, Keyword::VARIANTS.iter().copied())
}

/// What a keyword takes, and an example of it.
fn usage(keyword: Keyword, lang: Lang) -> (&'static str, &'static str) {
    let (swedish, english, example) = match keyword {
        Keyword::World => (
            "en fil eller en inbyggd värld",
            "a file or a built-in world",
            "exempel",
        ),
        Keyword::Levels => ("en fil eller en mapp", "a file or a folder", "banor.txt"),
        Keyword::Seed => ("ett heltal från 0", "a whole number from 0", "1"),
        Keyword::Pace => (
            "ett antal millisekunder",
            "a number of milliseconds",
            "2000",
        ),
        Keyword::Lang => ("sv eller en", "sv or en", "en"),
        Keyword::Code => ("en klasskod", "a class code", "7B"),
        Keyword::Limits | Keyword::Alone => ("on eller off", "on or off", "on"),
        Keyword::Cut => ("en spelares namn", "a player's name", "Anna"),
        Keyword::Wait => (
            "en tid i ms, s, m eller h, högst ett år",
            "a time in ms, s, m or h, a year at most",
            "1m30s",
        ),
    };
    (lang.pick(swedish, english), example)
}
