//! One line to tap, and the ways to make one.

use crate::render::house::with_spaces;
use crate::text::{Lang, tr};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Proposal {
    /// The thing, door or player that it is one of several for.
    pub(crate) about: Option<String>,
    pub(crate) label: String,
    pub(crate) line: Line,
}

impl Proposal {
    pub(super) fn new(label: String, line: Line) -> Self {
        let about = None;
        Self { about, label, line }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Whole(String),
    /// A whole line that takes the player away from where they are.
    Leaving(String),
    /// The player fills in what goes between the two.
    WithBlank(String, Blank, String),
    /// The player's last line again, with the label in place of these words.
    InsteadOf(String),
}

/// What may fill a blank. The page knows the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Blank {
    Text,
    Held,
    /// Held, or in the room.
    Thing,
    Door,
    /// A player or a character.
    Someone,
    Anything,
}

pub(super) fn did_you_mean(typed: &str, suggestion: Option<&str>) -> Vec<Proposal> {
    Vec::from_iter(suggestion.map(|it| Proposal::new(it.into(), Line::InsteadOf(typed.into()))))
}

pub(super) fn answer(lang: Lang) -> Proposal {
    to_type(tr!(lang, "svara ", "answer "))
}

pub(super) fn enter_code(lang: Lang) -> Proposal {
    to_type(tr!(lang, "ange kod ", "enter code "))
}

pub(super) fn to_type(start: String) -> Proposal {
    Proposal::new(
        format!("{start}…"),
        Line::WithBlank(start, Blank::Text, String::new()),
    )
}

pub(super) fn whole(line: String) -> Proposal {
    labelled(with_spaces(&line), line)
}

pub(super) fn leaving(line: String) -> Proposal {
    Proposal::new(with_spaces(&line), Line::Leaving(line))
}

pub(super) fn labelled(label: String, line: String) -> Proposal {
    Proposal::new(label, Line::Whole(line))
}
