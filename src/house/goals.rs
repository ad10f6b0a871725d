//! Flags, the texts that they change, and the tasks that they tick.

use std::sync::Arc;

use super::state::Mark;
use super::{Actor, Audience, By, Event, House, Outcome};
use crate::base::PlayerId;
use crate::text::Noun;
use crate::world::{FlagId, Prose, Task};

/// `mål` lists no more tasks than this.
const MAX_LISTED: usize = 200;

/// What `mål` shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Goals {
    /// The first of the tasks, each with whether it is done.
    pub(crate) tasks: Vec<(Arc<str>, bool)>,
    pub(crate) done: usize,
    pub(crate) all: usize,
    /// How many questions the player has answered, and how many the world has.
    pub(crate) answered: usize,
    pub(crate) questions: usize,
    pub(crate) aim: Aim,
}

/// What wins the house, as far as that gives nothing away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Won,
    EveryRoom {
        visited: usize,
        rooms: usize,
    },
    /// The goal's room, once someone has been there.
    Room {
        room: Option<Noun>,
        with_things: bool,
    },
    Rule,
}

impl House {
    pub(crate) fn goals(&self, who: PlayerId) -> Goals {
        let tasks = &self.world.tasks;
        let row = |task: &Task| (task.text.clone(), self.is_set(task.flag));
        Goals {
            tasks: tasks.iter().take(MAX_LISTED).map(row).collect(),
            done: tasks.iter().filter(|task| self.is_set(task.flag)).count(),
            all: tasks.len(),
            answered: self.answered_by(who),
            questions: self.index.questions.len(),
            aim: self.aim(),
        }
    }

    fn aim(&self) -> Aim {
        match &self.world.goal {
            _ if self.is_won() => Aim::Won,
            Some(goal) => Aim::Room {
                room: self
                    .is_visited(goal.room)
                    .then(|| self.world[goal.room].noun.clone()),
                with_things: !goal.things.is_empty(),
            },
            None if self.index.has_winning_rule => Aim::Rule,
            None => Aim::EveryRoom {
                visited: self.story.rooms_visited,
                rooms: self.rooms.len(),
            },
        }
    }

    /// A text as it reads now.
    pub(crate) fn current<'a>(&self, prose: &'a Prose) -> Option<&'a Arc<str>> {
        prose.current(|flag| self.is_set(flag))
    }

    pub(super) fn is_set(&self, flag: FlagId) -> bool {
        self.marks.contains(&Mark::Set(flag))
    }

    /// Tells the whole house of each task that it ticks.
    pub(super) fn set_flag(&mut self, actor: &Actor, flag: FlagId, outcome: &mut Outcome) {
        if !self.mark(Mark::Set(flag)) {
            return;
        }
        for text in self.index.tasks_of.of(&flag).iter().take(MAX_LISTED) {
            let ticked = |by| Event::TaskDone {
                by,
                text: text.clone(),
            };
            outcome.replies.push(ticked(By::You));
            let others = Audience::Everyone {
                except: Some(actor.id),
            };
            outcome.tell(others, ticked(By::Player(actor.name.clone())));
        }
    }
}
