//! A line in, a typed command out.
//!
//! [`parse`] reads a line once, by where the player is: `words` splits it, `start` finds its verb
//! in the `table`, and `arguments` or `readings` reads the rest. What the names in a sentence
//! point to depends on the room, so that is a second step, taken by the player's [`Conversation`].

mod arguments;
mod bearing;
mod completion;
mod conversation;
mod games;
mod gesture;
mod help;
mod idioms;
mod lexicon;
mod parse;
mod phrase;
mod readings;
mod sentence;
mod situation;
mod slips;
mod start;
mod table;
#[cfg(test)]
mod tests;
mod typed;
mod unclear;
mod verb;
mod vocabulary;
mod words;

pub(crate) use arguments::{
    Chat, Encoding, General, LevelChoice, Order, PuzzleCommand, Setting, SettingChange,
    TableCommand, TeamName, Wish,
};
pub(crate) use completion::{completions, wants_a_verb};
pub(crate) use conversation::{Conversation, Understood, things_named};
pub(crate) use gesture::Gesture;
pub(crate) use help::{Help, commands};
pub(crate) use parse::{may_hold_a_secret, parse};
pub(crate) use sentence::HouseLine;
pub(crate) use situation::{Awaited, Place, Scope, Situation};
pub(crate) use table::{ChatVerb, GeneralVerb, HouseVerb, LobbyVerb, TableVerb, TeacherVerb, Verb};
pub(crate) use typed::{Command, Correction, FollowUp, Misread};
pub(crate) use unclear::{Choice, Gap, Sought, Spot, Unclear};
pub(crate) use verb::Group;
pub(crate) use words::{Word, excerpt};

// What both steps of reading a sentence speak of.
use bearing::{Bearing, is_bearing};
use phrase::{Amount, Name, Phrase};
use sentence::{Clause, Doing, Sentence};
use verb::{Preposition, Takes};
use vocabulary::Kind;
