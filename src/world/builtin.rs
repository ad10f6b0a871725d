//! The worlds that come with the program.

use crate::text::Lang;

/// The first is the default.
pub(crate) const NAMES: [&str; 5] = ["huset", "exempel", "house", "quiz", "slottet"];

/// The text of the built-in world of that name.
pub(crate) fn source(name: &str) -> Option<&'static str> {
    match name {
        "huset" => Some(include_str!("../../worlds/huset.txt")),
        "exempel" => Some(include_str!("../../worlds/exempel.txt")),
        "house" => Some(include_str!("../../worlds/house.txt")),
        "quiz" => Some(include_str!("../../worlds/quiz.txt")),
        "slottet" => Some(include_str!("../../worlds/slottet.txt")),
        _ => None,
    }
}

/// A small commented world for an author to start from.
pub(crate) fn template(lang: Lang) -> &'static str {
    lang.pick(
        include_str!("../../worlds/templates/sv.txt"),
        include_str!("../../worlds/templates/en.txt"),
    )
}
