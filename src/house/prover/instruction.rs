//! A move in the words that a player types for it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::PlannedAction;
use crate::house::{Action, Opening, Subject};
use crate::text::{Name, fold};
use crate::world::{ThingId, World};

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

pub(crate) struct InstructionWriter<'a> {
    world: &'a World,
    /// For each thing whose name is not its alone, which of that name it is, from 1.
    numbers: HashMap<ThingId, usize>,
}

impl<'a> InstructionWriter<'a> {
    pub(crate) fn new(world: &'a World) -> Self {
        let sides = world.door_ids().flat_map(|door| &world[door].sides);
        let directions: HashSet<_> = sides.map(|side| fold(&side.direction)).collect();
        let mut namesakes: HashMap<_, Vec<_>> = HashMap::new();
        for thing in world.thing_ids() {
            namesakes
                .entry(fold(world[thing].noun.name()))
                .or_default()
                .push(thing);
        }
        namesakes.retain(|name, things| things.len() > 1 || directions.contains(name));
        let numbers = namesakes
            .into_values()
            .flat_map(|things| things.into_iter().zip(1..));
        Self {
            world,
            numbers: numbers.collect(),
        }
    }

    /// `None` for an action that no walkthrough has.
    pub(crate) fn instruction(&self, planned: &PlannedAction) -> Option<Instruction> {
        let (room, action) = (&planned.room, planned.action.as_plain());
        let is_own = |verb| self.world.own_verbs.named(verb).is_some();
        let name = |what| match what {
            Opening::Door(way) => self.world[*room].exits[way].direction.to_string(),
            Opening::Thing(thing) => self.name(thing),
        };
        Some(match *action {
            Action::Go(way) => Instruction::Go(name(Opening::Door(way))),
            Action::GoTo(room) => Instruction::GoTo(self.world[room].noun.name().to_owned()),
            Action::Home => Instruction::Home,
            Action::Open(what) => Instruction::Open(name(what)),
            Action::Unlock { what, .. } => Instruction::Unlock(name(what)),
            Action::Chop { what, .. } => Instruction::Chop(name(what)),
            Action::Enter { ref code, at } => Instruction::Enter {
                code: code.clone(),
                at: name(at?),
            },
            Action::Take(thing) => Instruction::Take(self.name(thing)),
            Action::Examine(Subject::Room) => Instruction::Search {
                by_name: !is_own("leta") && !is_own("search"),
            },
            Action::Examine(Subject::Thing(thing)) => Instruction::Examine(self.name(thing)),
            Action::Light(lamp) => Instruction::Light(self.name(lamp)),
            Action::Own {
                ref verb,
                tool,
                target,
            } => Instruction::Own {
                verb: verb.clone(),
                tool: self.name(tool?),
                target: target.map(|target| self.name(target)),
            },
            Action::Talk { to, ref about } => Instruction::Talk {
                to: self.name(to),
                about: about.first().map(|word| word.to_string()),
            },
            Action::Answer(ref answer) => Instruction::Answer(answer.to_string()),
            Action::AskFor(thing) => Instruction::AskFor(self.name(thing)),
            Action::Look => Instruction::Look,
            _ => return None,
        })
    }

    pub(super) fn name(&self, thing: ThingId) -> String {
        let name = self.world[thing].noun.name();
        match self.numbers.get(&thing) {
            Some(number) => format!("{name}#{number}"),
            None => name.to_owned(),
        }
    }
}
