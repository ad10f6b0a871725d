//! The steps forward that the whole house should know of: told at once, and kept for `mål`.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Actor, Audience, Barrier, Event, House, Outcome};
use crate::text::{Name, Noun};
use crate::world::{FlagId, RoomId, ThingId};

/// How many are kept.
const KEPT: u64 = 8;

/// The latest, each under its number modulo [`KEPT`], so that a new one replaces the oldest.
pub(super) type Latest = BTreeMap<u64, Entry>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) number: u64,
    pub(super) player: Name,
    /// Where the player stood.
    pub(super) room: RoomId,
    pub(super) milestone: Milestone,
}

/// The least first. Of all that one action achieves, only the greatest counts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Milestone {
    /// A thing that is needed is picked up.
    Found(ThingId),
    Container(ThingId),
    /// By its direction.
    Door(Arc<str>),
    /// One of the author's rules, by what it was done to.
    Solved(ThingId),
    Task(FlagId),
    Won,
}

/// A step forward, as players are told of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Breakthrough {
    pub(crate) name: Name,
    pub(crate) room: Noun,
    pub(crate) what: Achievement,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Achievement {
    Found(Noun),
    Opened(Barrier),
    Solved(Noun),
    Task(Arc<str>),
    Won,
}

impl Entry {
    pub(super) fn slot(&self) -> u64 {
        self.number % KEPT
    }
}

impl Outcome {
    pub(super) fn achieve(&mut self, milestone: Milestone) {
        self.milestone = self.milestone.take().max(Some(milestone));
    }
}

impl House {
    /// How many there have been. It is higher whenever there is a new one.
    pub(super) fn breakthrough_count(&self) -> u64 {
        let numbers = self.story.latest.values().map(|it| it.number);
        numbers.max().unwrap_or_default()
    }

    /// Those after the first `count`, the newest first.
    pub(super) fn breakthroughs_after(&self, count: u64) -> Vec<Breakthrough> {
        let mut entries = Vec::from_iter(self.story.latest.values());
        entries.retain(|it| it.number > count);
        entries.sort_by_key(|it| std::cmp::Reverse(it.number));
        entries.into_iter().filter_map(|it| self.told(it)).collect()
    }

    fn told(&self, entry: &Entry) -> Option<Breakthrough> {
        let what = match &entry.milestone {
            Milestone::Found(thing) => Achievement::Found(self.noun(*thing)),
            Milestone::Container(thing) => {
                Achievement::Opened(Barrier::Container(self.noun(*thing)))
            }
            Milestone::Door(direction) => Achievement::Opened(Barrier::Door(direction.clone())),
            Milestone::Solved(thing) => Achievement::Solved(self.noun(*thing)),
            Milestone::Task(flag) => {
                Achievement::Task(self.index.tasks_of.of(flag).first()?.clone())
            }
            Milestone::Won => Achievement::Won,
        };
        Some(Breakthrough {
            name: entry.player.clone(),
            room: self.world[entry.room].noun.clone(),
            what,
        })
    }

    /// Keeps what an action achieved, and tells those who did not see it.
    pub(super) fn record_breakthrough(&mut self, actor: &Actor, outcome: &mut Outcome) {
        let Some(milestone) = outcome.milestone.take() else {
            return;
        };
        let has_called_others = outcome
            .rule
            .is_some_and(|it| self.world[it].takes_several());
        // Tasks and wins have news of their own. An author who has written tasks has said which
        // rules matter, and the rest would only drown those.
        let is_news = match milestone {
            Milestone::Door(_) => true,
            Milestone::Solved(_) if has_called_others => true,
            Milestone::Container(_) | Milestone::Solved(_) => self.world.tasks.is_empty(),
            Milestone::Found(_) | Milestone::Task(_) | Milestone::Won => false,
        };
        let entry = Entry {
            number: self.breakthrough_count().saturating_add(1),
            player: actor.name.clone(),
            room: actor.room,
            milestone,
        };
        if let Some(news) = self.told(&entry).filter(|_| is_news) {
            let others = Audience::Elsewhere {
                room: actor.room,
                except: actor.id,
            };
            outcome.tell(others, Event::Breakthrough(news));
        }
        self.note_breakthrough(entry.slot());
        self.story.latest.insert(entry.slot(), entry);
    }
}
