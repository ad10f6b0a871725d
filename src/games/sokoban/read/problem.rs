//! What can be wrong with a level or with its file, and how to say so.

use super::super::grid::MAX_SIDE;
use super::{MAX_LEVELS, MAX_SQUARES};
use crate::text::{Lang, MAX_FILE_BYTES, tr};

/// Why nothing could be read from a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Lang::En))]
pub(crate) enum FileError {
    TooLarge,
    TooManyLevels,
    TooManySquares,
    NoLevels,
    Xml { line: usize, cause: String },
    XmlEntities,
}

impl FileError {
    pub(crate) fn message(&self, lang: Lang) -> String {
        match self {
            Self::TooLarge => tr!(
                lang,
                "filen är större än gränsen på {} MiB. Dela upp den.",
                "the file is larger than the limit of {} MiB. Split it.",
                MAX_FILE_BYTES >> 20
            ),
            Self::TooManyLevels => tr!(
                lang,
                "filen har fler banor än gränsen på {MAX_LEVELS}. Dela upp den.",
                "the file has more levels than the limit of {MAX_LEVELS}. Split it."
            ),
            Self::TooManySquares => tr!(
                lang,
                "banorna har tillsammans fler rutor än gränsen på {MAX_SQUARES}. Dela upp filen.",
                "the levels have more squares in all than the limit of {MAX_SQUARES}. Split the file."
            ),
            Self::NoLevels => tr!(
                lang,
                "filen har inga banor. En lådbana ritas med # @ $ och punkt, och en målbana börjar med bredden och höjden på var sin rad.",
                "the file has no levels. A box level is drawn with # @ $ and full stops, and a goal level starts with its width and its height, on a line each."
            ),
            Self::Xml { line, cause } => tr!(
                lang,
                "rad {line}: filen är inte giltig XML ({cause}).",
                "line {line}: the file is not valid XML ({cause})."
            ),
            Self::XmlEntities => tr!(
                lang,
                "filen definierar egna XML-entiteter. Ta bort <!ENTITY …> och skriv ut texten.",
                "the file defines XML entities of its own. Remove <!ENTITY …> and write the text out."
            ),
        }
    }
}

/// A level that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Lang::En))]
pub(crate) struct Problem {
    pub(super) number: usize,
    pub(super) flaw: Flaw,
}

impl Problem {
    /// Names the level, the line and the cause.
    pub(crate) fn message(&self, lang: Lang) -> String {
        tr!(
            lang,
            "bana {}, rad {}: {}",
            "level {}, line {}: {}",
            self.number,
            self.flaw.line,
            self.flaw.fault.message(lang)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Flaw {
    pub(super) line: usize,
    pub(super) fault: LevelFault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LevelFault {
    TooLarge,
    BadWidth,
    BadHeight,
    MissingRows { height: usize, found: usize },
    UnknownSymbol(char),
    BadRunLength,
    NoPlayer,
    SecondPlayer,
    NoGoal,
    SecondGoal,
    NoBoxes,
    Unbalanced { boxes: usize, targets: usize },
    Open,
}

impl LevelFault {
    pub(super) fn at(self, line: usize) -> Flaw {
        Flaw { line, fault: self }
    }

    fn message(self, lang: Lang) -> String {
        match self {
            Self::TooLarge => tr!(
                lang,
                "banan är större än gränsen på {MAX_SIDE}x{MAX_SIDE} rutor.",
                "the level is larger than the limit of {MAX_SIDE}x{MAX_SIDE} squares."
            ),
            Self::BadWidth => tr!(
                lang,
                "här ska bredden stå, som ett heltal från 1 till {MAX_SIDE}.",
                "the width belongs here, as a whole number from 1 to {MAX_SIDE}."
            ),
            Self::BadHeight => tr!(
                lang,
                "här ska höjden stå, som ett heltal från 1 till {MAX_SIDE}.",
                "the height belongs here, as a whole number from 1 to {MAX_SIDE}."
            ),
            Self::MissingRows { height, found } => tr!(
                lang,
                "höjden är {height}, men antalet rader är {found}. Lägg till rader eller ändra höjden.",
                "the height is {height}, but the number of rows is {found}. Add rows or change the height."
            ),
            Self::UnknownSymbol(symbol) => tr!(
                lang,
                "tecknet {symbol:?} hör inte hemma i en bana. Använd # @ + $ * . och mellanslag.",
                "the character {symbol:?} has no place in a level. Use # @ + $ * . and space."
            ),
            Self::BadRunLength => tr!(
                lang,
                "ett antal måste följas av ett tecken eller en hel parentes, som i 4# eller 2(#-).",
                "a count must be followed by a symbol or a whole bracket, as in 4# or 2(#-)."
            ),
            Self::NoPlayer => tr!(
                lang,
                "banan har ingen spelare. Sätt ut ett @.",
                "the level has no player. Put in an @."
            ),
            Self::SecondPlayer => tr!(
                lang,
                "banan har mer än en spelare. Behåll ett enda @.",
                "the level has more than one player. Keep a single @."
            ),
            Self::NoGoal => tr!(
                lang,
                "banan har inget mål inom sin bredd och höjd. Sätt ut ett G.",
                "the level has no goal within its width and height. Put in a G."
            ),
            Self::SecondGoal => tr!(
                lang,
                "banan har mer än ett mål. Behåll ett enda G.",
                "the level has more than one goal. Keep a single G."
            ),
            Self::NoBoxes => tr!(
                lang,
                "banan har inga lådor. Sätt ut ett $ och en punkt.",
                "the level has no boxes. Put in a $ and a full stop."
            ),
            Self::Unbalanced { boxes, targets } => tr!(
                lang,
                "antalet lådor är {boxes} och antalet målrutor {targets}. De måste vara lika många.",
                "the number of boxes is {boxes} and the number of targets {targets}. They must be the same."
            ),
            Self::Open => tr!(
                lang,
                "spelaren kan gå ut ur banan här. Täpp till väggen med #.",
                "the player can walk out of the level here. Close the wall with #."
            ),
        }
    }
}
