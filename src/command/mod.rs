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
mod other_commands;
mod parse;
mod phrase;
mod readings;
mod secrets;
mod sentence;
mod setting;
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

use std::sync::{Arc, LazyLock};

pub(crate) use arguments::{
    Chat, Consent, General, LevelChoice, List, Order, Permission, PickedHouse, PuzzleCommand,
    Sheet, TableCommand, TeamName, Who, Wish,
};
pub(crate) use bearing::short_direction;
pub(crate) use completion::{Completions, names_in_sight, places, verbs_in_scope};
pub(crate) use conversation::{Conversation, Understood, things_named};
pub(crate) use gesture::Gesture;
pub(crate) use help::{Help, commands};
pub(crate) use parse::parse;
pub(crate) use secrets::{CANCEL, parse_with_secrecy};
pub(crate) use secrets::{Secrecy, secrecy_of};
pub(crate) use sentence::HouseLine;
pub(crate) use setting::{Encoding, Setting, SettingChange};
pub(crate) use situation::{Awaited, Mode, Scope, Situation, Venue};
pub(crate) use slips::Correction;
pub(crate) use table::{ChatVerb, GeneralVerb, HouseVerb, LobbyVerb, TableVerb, TeacherVerb, Verb};
pub(crate) use typed::{Command, FollowUp, Misread};
pub(crate) use unclear::{Choice, Gap, Sought, Spot, Unclear};
pub(crate) use verb::Group;
pub(crate) use words::{Word, excerpt};

// What both steps of reading a sentence speak of.
use bearing::is_bearing;
use phrase::{Amount, Phrase, TypedName};
use sentence::{Clause, Sentence, SentenceVerb};
use verb::{Preposition, Takes};
use vocabulary::WordKind;

use crate::world::World;

/// Builds the word lists, and the forms of a world's names, which are otherwise built by the first
/// line that needs them. A server calls it away from the engine, so that no one waits for it.
pub(crate) fn prepare(world: &Arc<World>) {
    /// A larger world's names are left until they are needed.
    const MAX_NAMES: usize = 500;
    parse("ta en titt xyzzy", &Situation::in_house(world), world.lang);
    LazyLock::force(&conversation::SYNONYMS);
    let things = world.thing_ids().map(|thing| &world[thing].noun);
    let rooms = world.room_ids().map(|room| &world[room].noun);
    for noun in things.take(MAX_NAMES).chain(rooms.take(MAX_NAMES)) {
        noun.fit(&Vec::from_iter(noun.spellings().iter().map(String::as_str)));
    }
}
