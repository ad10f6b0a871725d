//! A move in the words that a player types for it.

use std::sync::Arc;

use super::PlannedAction;
use crate::house::{Action, Opening, Subject};
use crate::text::Name;
use crate::world::World;

/// A command, with its doors and things named so that they cannot be mistaken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Instruction {
    Go(String),
    GoTo(String),
    Home,
    Open(String),
    Unlock(String),
    Chop(String),
    Enter {
        code: String,
        at: String,
    },
    Take(String),
    /// With the word for it, or as a look at the room where the world has taken that word.
    Search {
        by_name: bool,
    },
    Examine(String),
    Light(String),
    Own {
        verb: Arc<str>,
        tool: String,
        target: Option<String>,
    },
    Talk {
        to: String,
        about: Option<String>,
    },
    Answer(String),
    Give {
        thing: String,
        to: Name,
    },
    AskFor(String),
    Look,
}

impl Instruction {
    /// In Swedish and in English. A test holds them to the aliases in `command/table.rs`.
    pub(crate) const SEARCH_VERBS: [&str; 2] = ["leta", "search"];
}

impl PlannedAction {
    /// `None` for an action that no walkthrough has.
    pub(crate) fn instruction(&self, world: &World) -> Option<Instruction> {
        let (room, action) = (self.room, self.action.as_plain());
        let is_own = |verb| world.own_verbs.named(verb).is_some();
        let name = |what| match what {
            Opening::Door(way) => world[room].exits[way].direction.to_string(),
            Opening::Thing(thing) => world.unique_name(thing),
        };
        Some(match *action {
            Action::Go(way) => Instruction::Go(name(Opening::Door(way))),
            Action::GoTo(room) => Instruction::GoTo(world[room].noun.name().to_owned()),
            Action::Home => Instruction::Home,
            Action::Open(what) => Instruction::Open(name(what)),
            Action::Unlock { what, .. } => Instruction::Unlock(name(what)),
            Action::Chop { what, .. } => Instruction::Chop(name(what)),
            Action::Enter { ref code, at } => Instruction::Enter {
                code: code.clone(),
                at: name(at?),
            },
            Action::Take(thing) => Instruction::Take(world.unique_name(thing)),
            Action::Examine(Subject::Room) => Instruction::Search {
                by_name: !Instruction::SEARCH_VERBS.into_iter().any(is_own),
            },
            Action::Examine(Subject::Thing(thing)) => {
                Instruction::Examine(world.unique_name(thing))
            }
            Action::Light(lamp) => Instruction::Light(world.unique_name(lamp)),
            Action::Own {
                ref verb,
                tool,
                target,
            } => Instruction::Own {
                verb: verb.clone(),
                tool: world.unique_name(tool?),
                target: target.map(|target| world.unique_name(target)),
            },
            Action::Talk { to, ref about } => Instruction::Talk {
                to: world.unique_name(to),
                about: about.first().map(|word| word.to_string()),
            },
            Action::Answer(ref answer) => Instruction::Answer(answer.to_string()),
            Action::AskFor(thing) => Instruction::AskFor(world.unique_name(thing)),
            Action::Look => Instruction::Look,
            Action::Examine(Subject::Door(_) | Subject::Player(_))
            | Action::Inventory
            | Action::Follow(_)
            | Action::Drop(_)
            | Action::Close(_)
            | Action::Lock { .. }
            | Action::Read(_)
            | Action::Eat(_)
            | Action::Drink(_)
            | Action::Put { .. }
            | Action::Douse(_)
            | Action::Give { .. }
            | Action::Locate(_)
            | Action::Restart { .. }
            | Action::Both { .. } => return None,
        })
    }
}
