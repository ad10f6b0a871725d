//! A move in the words that a player types for it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::PlannedAction;
use crate::house::{Action, Opening, Subject};
use crate::text::fold;
use crate::world::{ThingId, World};

/// A command, with its doors and things named so that they cannot be mistaken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Instruction {
    Go(String),
    Home,
    Open(String),
    Unlock(String),
    Chop(String),
    Enter {
        code: String,
        at: String,
    },
    Take(String),
    Search,
    Examine(String),
    Light(String),
    Own {
        verb: Arc<str>,
        tool: String,
        target: Option<String>,
    },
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
    pub(crate) fn instruction(
        &self,
        PlannedAction { room, action }: &PlannedAction,
    ) -> Option<Instruction> {
        let name = |what| match what {
            Opening::Door(way) => self.world[*room].exits[way].direction.to_string(),
            Opening::Thing(thing) => self.name(thing),
        };
        Some(match *action {
            Action::Go(way) => Instruction::Go(name(Opening::Door(way))),
            Action::Home => Instruction::Home,
            Action::Open(what) => Instruction::Open(name(what)),
            Action::Unlock { what, .. } => Instruction::Unlock(name(what)),
            Action::Chop { what, .. } => Instruction::Chop(name(what)),
            Action::Enter { ref code, at } => Instruction::Enter {
                code: code.clone(),
                at: name(at?),
            },
            Action::Take(thing) => Instruction::Take(self.name(thing)),
            Action::Examine(Subject::Room) => Instruction::Search,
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
            _ => return None,
        })
    }

    fn name(&self, thing: ThingId) -> String {
        let name = self.world[thing].noun.name();
        match self.numbers.get(&thing) {
            Some(number) => format!("{name}#{number}"),
            None => name.to_owned(),
        }
    }
}
