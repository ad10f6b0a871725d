//! Directions among the words of a line. What each of them means is for [`Bearing`] to say.

use super::words::{Word, tokens};
use crate::text::fold;
use crate::world::{Bearing, Exit, World, without_number};

/// The English word, such as `ne`, that leads through an exit when it is typed. `se` is a verb.
pub(crate) fn short_direction(world: &World, exit: &Exit) -> Option<&'static str> {
    const SHORT: [&str; 12] = [
        "n",
        "ne",
        "e",
        "southeast",
        "s",
        "sw",
        "w",
        "nw",
        "u",
        "d",
        "in",
        "out",
    ];
    let bearing = world.bearing(exit)?;
    SHORT
        .into_iter()
        .find(|word| Bearing::of(word) == Some(bearing))
}

/// Common spellings in Swedish and in English, which a slip is measured against.
#[rustfmt::skip]
pub(super) const SPELLINGS: [&[&str]; 2] = [
    &["norr", "söder", "öster", "väster", "norrut", "söderut", "österut", "västerut", "norra", "södra", "östra", "västra",
        "nordost", "nordväst", "sydost", "sydväst", "upp", "ner", "vänster", "höger", "tillbaka"],
    &["north", "south", "east", "west", "northeast", "northwest", "southeast", "southwest", "down", "upstairs",
        "downstairs", "left", "right", "back"],
];

/// A direction in lower case, without its punctuation.
pub(super) fn letters(direction: &str) -> String {
    tokens(direction).map(|(_, word)| fold(word)).collect()
}

/// Whether a word is a direction, perhaps with a number: `norrut`, `N2`.
pub(super) fn is_bearing(word: &Word) -> bool {
    Bearing::of(without_number(&word.text).0).is_some()
}
