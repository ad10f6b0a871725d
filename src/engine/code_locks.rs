//! The queue for trying codes, and answers to questions, in the houses.
//!
//! A new name or a new team costs nothing, so wrong codes are also counted for the whole house,
//! and for all the houses of a world. Whoever has gone longest without a wrong code is first in
//! the queue, so guessers wait behind those who have worked the code out.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use super::events::Event;
use super::ids::{SessionId, TeamId};
use crate::base::{Allowance, Moment, PlayerId, Rate};
use crate::house::Action;

/// At this rate, a code of four digits takes about a lesson to guess.
const WRONG_IN_A_HOUSE: Rate = Rate::per_second(2, 10);
const WRONG_IN_A_WORLD: Rate = Rate::per_second(5, 60);

/// A line in the house, part of the way through.
#[derive(Debug)]
pub(super) struct PendingLine {
    pub(super) who: PlayerId,
    pub(super) session: SessionId,
    /// What its earlier commands led to.
    pub(super) done: Vec<Event>,
    pub(super) next: Vec<Action>,
}

impl PendingLine {
    pub(super) fn new(who: PlayerId, session: SessionId) -> Self {
        Self {
            who,
            session,
            done: Vec::new(),
            next: Vec::new(),
        }
    }
}

struct Waiting {
    line: PendingLine,
    team: TeamId,
    world: Arc<str>,
    not_before: Moment,
    /// The lowest goes first.
    rank: Moment,
}

#[derive(Default)]
pub(super) struct CodeLocks {
    houses: BTreeMap<TeamId, Allowance>,
    worlds: HashMap<Arc<str>, Allowance>,
    /// On the game's clock, like the start of a connection.
    last_wrong: HashMap<PlayerId, Moment>,
    queue: BTreeMap<SessionId, Waiting>,
    /// Those who have joined the queue since the last commit.
    newcomers: Vec<SessionId>,
}

impl CodeLocks {
    /// How long until someone may try a code in that house.
    pub(super) fn wait(&self, team: TeamId, world: &str, now: Moment) -> Duration {
        let in_house = self
            .houses
            .get(&team)
            .map(|it| it.wait(WRONG_IN_A_HOUSE, now));
        let in_world = self
            .worlds
            .get(world)
            .map(|it| it.wait(WRONG_IN_A_WORLD, now));
        in_house.max(in_world).unwrap_or_default()
    }

    pub(super) fn count_wrong(&mut self, team: TeamId, world: Arc<str>, now: Moment) {
        self.houses
            .entry(team)
            .or_default()
            .spend(WRONG_IN_A_HOUSE.each, now);
        self.worlds
            .entry(world)
            .or_default()
            .spend(WRONG_IN_A_WORLD.each, now);
    }

    pub(super) fn send_to_back(&mut self, who: PlayerId, game_time: Moment) {
        self.last_wrong.insert(who, game_time);
    }

    /// A new connection counts as if it had just been wrong.
    pub(super) fn join(
        &mut self,
        line: PendingLine,
        team: TeamId,
        world: Arc<str>,
        not_before: Moment,
        connected_since: Moment,
    ) {
        let last_wrong = self.last_wrong.get(&line.who).copied();
        let rank = connected_since.max(last_wrong.unwrap_or_default());
        self.newcomers.push(line.session);
        let waiting = Waiting {
            line,
            team,
            world,
            not_before,
            rank,
        };
        self.queue.insert(waiting.line.session, waiting);
    }

    /// How long until someone in the queue may try. `None` if it is empty.
    pub(super) fn next_turn(&self, now: Moment) -> Option<Duration> {
        self.queue.values().map(|it| self.wait_of(it, now)).min()
    }

    pub(super) fn take_turn(&mut self, now: Moment) -> Option<PendingLine> {
        let ready = self
            .queue
            .values()
            .filter(|it| self.wait_of(it, now).is_zero());
        self.leave(ready.min_by_key(|it| it.rank)?.line.session)
    }

    pub(super) fn leave(&mut self, session: SessionId) -> Option<PendingLine> {
        self.queue.remove(&session).map(|waiting| waiting.line)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub(super) fn commit(&mut self) {
        self.newcomers.clear();
    }

    /// Turns out those whose lines may have begun with something that is now undone.
    pub(super) fn roll_back(&mut self) -> Vec<SessionId> {
        let mut newcomers = std::mem::take(&mut self.newcomers);
        newcomers.retain(|session| self.queue.remove(session).is_some());
        newcomers
    }

    fn wait_of(&self, waiting: &Waiting, now: Moment) -> Duration {
        let for_all = self.wait(waiting.team, &waiting.world, now);
        for_all.max(waiting.not_before.since(now))
    }
}
