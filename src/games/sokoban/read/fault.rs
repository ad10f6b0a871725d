//! Everything that can be wrong with a level or with its file.

use std::ops::Range;

use super::super::grid::MAX_SIDE;
use super::{Line, MAX_LEVELS, MAX_SQUARES};
use crate::text::{Diagnostic, Lang, MAX_FILE_BYTES, Severity, Wording, tr};

/// Why nothing could be read from a file.
pub(super) enum FileFault {
    TooLarge,
    TooManyLevels,
    TooManySquares,
    NoLevels,
    /// With the XML parser's own words.
    NotXml(String),
    XmlEntities,
}

impl FileFault {
    pub(super) fn at(&self, line: usize) -> Diagnostic {
        Diagnostic::new(line, Severity::Error, |lang| Wording {
            cause: self.cause(lang),
            help: Some(self.help(lang).into()),
        })
    }

    pub(super) fn in_whole_file(&self) -> Diagnostic {
        self.at(0)
    }

    fn cause(&self, lang: Lang) -> String {
        match self {
            Self::TooLarge => tr!(
                lang,
                "filen är större än gränsen på {} MiB",
                "the file is larger than the limit of {} MiB",
                MAX_FILE_BYTES >> 20
            ),
            Self::TooManyLevels => tr!(
                lang,
                "filen har fler banor än gränsen på {MAX_LEVELS}",
                "the file has more levels than the limit of {MAX_LEVELS}"
            ),
            Self::TooManySquares => tr!(
                lang,
                "banorna har tillsammans fler rutor än gränsen på {MAX_SQUARES}",
                "the levels have more squares in all than the limit of {MAX_SQUARES}"
            ),
            Self::NoLevels => tr!(lang, "filen har inga banor", "the file has no levels"),
            Self::NotXml(cause) => tr!(
                lang,
                "filen är inte giltig XML ({cause})",
                "the file is not valid XML ({cause})"
            ),
            Self::XmlEntities => tr!(
                lang,
                "filen definierar egna XML-entiteter",
                "the file defines XML entities of its own"
            ),
        }
    }

    fn help(&self, lang: Lang) -> &'static str {
        match self {
            Self::TooLarge | Self::TooManyLevels | Self::TooManySquares => {
                lang.pick("dela upp filen", "split the file")
            }
            Self::NoLevels => lang.pick(
                "rita en lådbana med `#`, `@`, `$` och `.`, eller börja en målbana med bredden och höjden på var sin rad",
                "draw a box level with `#`, `@`, `$` and `.`, or start a goal level with its width and its height on a line each",
            ),
            Self::NotXml(_) => lang.pick(
                "se till att varje tagg avslutas, som i `<L>#####</L>`",
                "see that every tag is closed, as in `<L>#####</L>`",
            ),
            Self::XmlEntities => lang.pick(
                "ta bort `<!ENTITY …>` och skriv ut texten",
                "remove `<!ENTITY …>` and write the text out",
            ),
        }
    }
}

/// Why one level cannot be played.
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

/// A fault and its place. It is put into words only when asked for, since a file may have
/// 100,000 bad levels of which a few are shown.
#[derive(Clone, Debug)]
pub(super) struct BadLevel {
    pub(super) fault: LevelFault,
    pub(super) line: usize,
    span: Option<Range<usize>>,
}

impl BadLevel {
    pub(super) fn diagnostic(&self, number: usize) -> Diagnostic {
        let wording = |lang| Wording {
            cause: self.fault.cause(number, lang),
            help: Some(self.fault.help(lang)),
        };
        Diagnostic::new(self.line, Severity::Error, wording).underlining(self.span.clone())
    }
}

impl LevelFault {
    pub(super) fn at(self, line: usize) -> BadLevel {
        BadLevel {
            fault: self,
            line,
            span: None,
        }
    }

    /// Points at the character with that index in the line's text, if there is one.
    pub(super) fn at_symbol(self, line: Line, index: Option<usize>) -> BadLevel {
        BadLevel {
            span: index.and_then(|index| line.span_of(index)),
            ..self.at(line.number)
        }
    }

    fn cause(self, number: usize, lang: Lang) -> String {
        match self {
            Self::TooLarge => tr!(
                lang,
                "bana {number} är större än gränsen på {MAX_SIDE}x{MAX_SIDE} rutor",
                "level {number} is larger than the limit of {MAX_SIDE}x{MAX_SIDE} squares"
            ),
            Self::BadWidth => tr!(
                lang,
                "bana {number} har ingen giltig bredd",
                "level {number} has no valid width"
            ),
            Self::BadHeight => tr!(
                lang,
                "bana {number} har ingen giltig höjd",
                "level {number} has no valid height"
            ),
            Self::MissingRows { height, found } => tr!(
                lang,
                "bana {number} har färre rader ({found}) än sin höjd ({height})",
                "level {number} has fewer rows ({found}) than its height ({height})"
            ),
            Self::UnknownSymbol(symbol) => tr!(
                lang,
                "bana {number} har det okända tecknet {symbol:?}",
                "level {number} has the unknown character {symbol:?}"
            ),
            Self::BadRunLength => tr!(
                lang,
                "bana {number} har ett antal eller en parentes som inte går att läsa",
                "level {number} has a count or a bracket that cannot be read"
            ),
            Self::NoPlayer => tr!(
                lang,
                "bana {number} har ingen spelare",
                "level {number} has no player"
            ),
            Self::SecondPlayer => tr!(
                lang,
                "bana {number} har mer än en spelare",
                "level {number} has more than one player"
            ),
            Self::NoGoal => tr!(
                lang,
                "bana {number} har inget mål inom sin bredd och höjd",
                "level {number} has no goal within its width and height"
            ),
            Self::SecondGoal => tr!(
                lang,
                "bana {number} har mer än ett mål",
                "level {number} has more than one goal"
            ),
            Self::NoBoxes => tr!(
                lang,
                "bana {number} har inga lådor",
                "level {number} has no boxes"
            ),
            Self::Unbalanced { boxes, targets } => tr!(
                lang,
                "bana {number} har {} men {}",
                "level {number} has {} but {}",
                lang.count(boxes, ["låda", "lådor"], ["box", "boxes"]),
                lang.count(targets, ["målruta", "målrutor"], ["target", "targets"])
            ),
            Self::Open => tr!(
                lang,
                "spelaren kan gå ut ur bana {number}",
                "the player can walk out of level {number}"
            ),
        }
    }

    fn help(self, lang: Lang) -> String {
        match self {
            Self::TooLarge => tr!(lang, "gör banan mindre", "make the level smaller"),
            Self::BadWidth => tr!(
                lang,
                "skriv bredden på banans första rad, som ett heltal från 1 till {MAX_SIDE}",
                "write the width on the level's first line, as a whole number from 1 to {MAX_SIDE}"
            ),
            Self::BadHeight => tr!(
                lang,
                "skriv höjden på raden efter bredden, som ett heltal från 1 till {MAX_SIDE}",
                "write the height on the line after the width, as a whole number from 1 to {MAX_SIDE}"
            ),
            Self::MissingRows { .. } => tr!(
                lang,
                "lägg till rader eller ändra höjden",
                "add rows or change the height"
            ),
            Self::UnknownSymbol(_) => tr!(
                lang,
                "använd `#`, `@`, `+`, `$`, `*`, `.` och mellanslag",
                "use `#`, `@`, `+`, `$`, `*`, `.` and space"
            ),
            Self::BadRunLength => tr!(
                lang,
                "skriv ett tecken eller en hel parentes efter varje antal, som i `4#` eller `2(#-)`",
                "write a symbol or a whole bracket after each count, as in `4#` or `2(#-)`"
            ),
            Self::NoPlayer => tr!(lang, "sätt ut ett `@`", "put in an `@`"),
            Self::SecondPlayer => tr!(lang, "behåll en enda spelare", "keep a single player"),
            Self::NoGoal => tr!(lang, "sätt ut ett `G`", "put in a `G`"),
            Self::SecondGoal => tr!(lang, "behåll ett enda `G`", "keep a single `G`"),
            Self::NoBoxes => tr!(
                lang,
                "sätt ut en låda (`$`) och en målruta (`.`)",
                "put in a box (`$`) and a target (`.`)"
            ),
            Self::Unbalanced { .. } => tr!(
                lang,
                "sätt ut lika många lådor (`$`) som målrutor (`.`)",
                "put in as many boxes (`$`) as targets (`.`)"
            ),
            Self::Open => tr!(lang, "täpp till väggen med `#`", "close the wall with `#`"),
        }
    }
}
