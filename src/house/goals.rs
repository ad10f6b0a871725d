//! Flags and the tasks that they tick, and how the house stands: for `mål`, and for latecomers.
//!
//! Nothing here names a room, a door or a thing that no player has come across.

use std::sync::Arc;
use std::time::Duration;

use super::breakthroughs::Milestone;
use super::state::Mark;
use super::{Actor, Audience, Breakthrough, By, Event, Few, House, Outcome, Timeline};
use crate::base::{Moment, PlayerId};
use crate::text::{Name, Noun};
use crate::world::{FlagId, OpenState, Prose, RoomId, Task};

/// `mål` lists no more tasks than this.
const MAX_LISTED: usize = 200;
/// The most players, and things for each, that it names.
const MAX_HOLDERS: usize = 40;
const MAX_HELD: usize = 8;
/// The most locked doors that it names, and the most rooms with a way into the unknown.
const MAX_LEADS: usize = 6;
/// How many breakthroughs it shows, and how many a latecomer is told of.
const LATEST_IN_GOALS: usize = 5;
const LATEST_IN_RECAP: usize = 3;

/// What `mål` shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Goals {
    /// The first of the tasks, each with whether it is done.
    pub(crate) tasks: Vec<(Arc<str>, bool)>,
    pub(crate) standing: Standing,
    /// How many questions the player has answered, and how many the world has.
    pub(crate) answered: usize,
    pub(crate) questions: usize,
    pub(crate) aim: Aim,
    /// Each by its room and direction.
    pub(crate) locked_doors: Few<(Noun, Arc<str>)>,
    /// The rooms that have an unlocked door to one where no one has been.
    pub(crate) unexplored: Few<Noun>,
    pub(crate) holders: Few<(By, Few<Noun>)>,
    /// The newest first.
    pub(crate) latest: Vec<Breakthrough>,
}

/// How far the house has come, in numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) tasks_done: usize,
    pub(crate) tasks: usize,
    pub(crate) visited: usize,
    pub(crate) rooms: usize,
}

/// What wins the house, as far as that gives nothing away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Won,
    EveryRoom,
    /// The goal's room and what it lacks, once someone has been there.
    Room {
        room: Option<Noun>,
        with_things: bool,
        missing: Option<Few<Noun>>,
    },
    Rule,
}

/// What someone is told who comes into a house where others have played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recap {
    pub(crate) standing: Standing,
    /// Those that they have missed, the newest first.
    pub(crate) latest: Vec<Breakthrough>,
    pub(crate) win: Option<PastWin>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PastWin {
    pub(crate) took: Duration,
    /// For one who had a part in it. Anyone else may want to play it first.
    pub(crate) ending: Option<Arc<str>>,
}

/// How far a house had come at some time, for telling whether there is news since.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LastSeen {
    began: Option<Moment>,
    breakthroughs: u64,
    visited: usize,
    is_won: bool,
}

impl House {
    pub(crate) fn goals(&self, who: PlayerId) -> Goals {
        let row = |task: &Task| (task.text.clone(), self.is_set(task.flag));
        let (world, noun) = (&self.world, |room: RoomId| self.world[room].noun.clone());
        let visited = || world.room_ids().filter(|&room| self.is_visited(room));
        let ways_on = |room: RoomId| {
            let exits = world[room]
                .exits
                .iter()
                .filter(|it| !self.is_visited(it.to));
            exits.map(move |exit| (room, exit, self.door_state(exit.door) == OpenState::Locked))
        };
        let locked = visited()
            .flat_map(ways_on)
            .filter(|&(.., is_locked)| is_locked);
        let locked = locked.map(|(room, exit, _)| (noun(room), exit.direction.clone()));
        let unexplored = visited().filter(|&it| ways_on(it).any(|(.., is_locked)| !is_locked));
        let mut latest = self.breakthroughs_after(0);
        latest.truncate(LATEST_IN_GOALS);
        Goals {
            tasks: world.tasks.iter().take(MAX_LISTED).map(row).collect(),
            standing: self.standing(),
            answered: self.answered_by(who),
            questions: self.index.questions.len(),
            aim: self.aim(),
            locked_doors: Few::of(locked, MAX_LEADS),
            unexplored: Few::of(unexplored.map(noun), MAX_LEADS),
            holders: self.holders(who),
            latest,
        }
    }

    fn holders(&self, who: PlayerId) -> Few<(By, Few<Noun>)> {
        let others = self.occupants().filter(|&other| other != who);
        let holders = [who].into_iter().chain(others);
        let holders = holders.filter(|&it| self.held_by(it).next().is_some());
        Few::of(holders, MAX_HOLDERS).map(|holder| {
            let things = Few::of(self.held_by(holder), MAX_HELD);
            (self.as_seen_by(who, holder), things.map(|it| self.noun(it)))
        })
    }

    pub(super) fn standing(&self) -> Standing {
        let tasks = &self.world.tasks;
        Standing {
            tasks_done: tasks.iter().filter(|task| self.is_set(task.flag)).count(),
            tasks: tasks.len(),
            visited: self.story.rooms_visited,
            rooms: self.rooms.len(),
        }
    }

    fn aim(&self) -> Aim {
        match &self.world.goal {
            _ if self.is_won() => Aim::Won,
            Some(goal) => {
                let is_known = self.is_visited(goal.room);
                Aim::Room {
                    room: is_known.then(|| self.world[goal.room].noun.clone()),
                    with_things: !goal.things.is_empty(),
                    missing: is_known.then(|| self.missing_from(goal)).flatten(),
                }
            }
            None if self.index.has_winning_rule => Aim::Rule,
            None => Aim::EveryRoom,
        }
    }

    pub(crate) fn as_seen_now(&self) -> LastSeen {
        LastSeen {
            began: self.story.timeline.began,
            breakthroughs: self.breakthrough_count(),
            visited: self.story.rooms_visited,
            is_won: self.is_won(),
        }
    }

    /// `None` if the others have got nowhere since the player last saw the house, if ever.
    pub(crate) fn recap(&self, name: &Name, last_seen: Option<LastSeen>) -> Option<Recap> {
        let (now, Timeline { began, won, .. }) = (self.as_seen_now(), self.story.timeline);
        let is_other = |other: &Name| other != name && self.deed_count(other) > 0;
        let others_have_played = self.story.deeds.keys().any(is_other)
            || self.story.latest.values().any(|it| it.player != *name);
        if last_seen == Some(now) || !others_have_played {
            return None;
        }
        let last_seen =
            last_seen.filter(|it| it.began == began && it.breakthroughs <= now.breakthroughs);
        let mut latest = self.breakthroughs_after(last_seen.map_or(0, |it| it.breakthroughs));
        latest.truncate(LATEST_IN_RECAP);
        let gets_ending = self.has_contributor(name) && !last_seen.is_some_and(|it| it.is_won);
        let win = won.map(|won| PastWin {
            took: won.since(began.unwrap_or(won)),
            ending: self
                .current(&self.world.ending)
                .filter(|_| gets_ending)
                .cloned(),
        });
        let standing = self.standing();
        Some(Recap {
            standing,
            latest,
            win,
        })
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
            outcome.achieve(Milestone::Task(flag));
            outcome.replies.push(ticked(By::You));
            let others = Audience::Everyone {
                except: Some(actor.id),
            };
            outcome.tell(others, ticked(By::Player(actor.name.clone())));
        }
    }
}
