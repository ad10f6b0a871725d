//! The time, and the one table of all that is to happen later.
//!
//! There are two clocks. The game's stands still in a pause, and goes on from where it was after
//! a restart. The real one times what the connections wait for.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::ids::{SessionId, TableId, TeamId};
use crate::base::{Moment, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Timer {
    /// See whether the player has gone idle.
    Idle(PlayerId),
    /// The player was cut off, and has not come back.
    GiveUpOn(PlayerId),
    /// Food comes back, a call for company ends, or a thing that was asked for passes.
    House(TeamId),
    /// A computer moves, or a person's time runs out.
    Table(TableId),
    /// The session has not logged in.
    Login(SessionId),
    /// A delayed try at a password or a code may be made.
    Guess(SessionId),
    /// Someone in the queue for the code locks may try.
    CodeLocks,
    /// Sum up what players have not been shown.
    Summaries,
    /// Sum up the comings and goings in crowds.
    Traffic,
    /// More houses follow their edited world.
    Reload,
}

impl Timer {
    fn is_on_game_clock(self) -> bool {
        match self {
            Self::Idle(_) | Self::GiveUpOn(_) | Self::House(_) | Self::Table(_) => true,
            Self::Login(_)
            | Self::Guess(_)
            | Self::CodeLocks
            | Self::Summaries
            | Self::Traffic
            | Self::Reload => false,
        }
    }
}

struct Timeline {
    now: Moment,
    due: BTreeSet<(Moment, Timer)>,
}

impl Timeline {
    /// The first timer, and how long it is until then.
    fn next(&self) -> Option<(Duration, Timer)> {
        let &(due, timer) = self.due.first()?;
        Some((due.since(self.now), timer))
    }
}

/// Each timer is set for at most one moment, so they cannot pile up.
pub(super) struct Timers {
    game: Timeline,
    real: Timeline,
    moments: BTreeMap<Timer, Moment>,
    paused: bool,
}

impl Timers {
    pub(super) fn new(now: Moment) -> Self {
        let timeline = || Timeline {
            now,
            due: BTreeSet::new(),
        };
        Self {
            game: timeline(),
            real: timeline(),
            moments: BTreeMap::new(),
            paused: false,
        }
    }

    /// On the game's clock.
    pub(super) fn now(&self) -> Moment {
        self.game.now
    }

    pub(super) fn real_now(&self) -> Moment {
        self.real.now
    }

    /// Sets the game's clock, before any timer is set on it.
    pub(super) fn continue_from(&mut self, stopped_at: Moment) {
        self.game.now = stopped_at;
    }

    pub(super) fn is_paused(&self) -> bool {
        self.paused
    }

    pub(super) fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    /// `due` is on the timer's own clock.
    pub(super) fn set(&mut self, timer: Timer, due: Moment) {
        if self.moments.get(&timer) != Some(&due) {
            self.cancel(timer);
            self.moments.insert(timer, due);
            self.timeline(timer).due.insert((due, timer));
        }
    }

    pub(super) fn set_in(&mut self, timer: Timer, span: Duration) {
        let due = self.timeline(timer).now + span;
        self.set(timer, due);
    }

    /// As [`Self::set_in`], but a timer that is due sooner stays as it is.
    pub(super) fn set_within(&mut self, timer: Timer, span: Duration) {
        let due = self.timeline(timer).now + span;
        self.set(
            timer,
            self.moments.get(&timer).map_or(due, |&it| it.min(due)),
        );
    }

    pub(super) fn cancel(&mut self, timer: Timer) {
        if let Some(due) = self.moments.remove(&timer) {
            self.timeline(timer).due.remove(&(due, timer));
        }
    }

    /// On the real clock.
    pub(super) fn next_deadline(&self) -> Option<Moment> {
        self.next().map(|(wait, _)| self.real.now + wait)
    }

    /// Lets time pass to the next timer, which it takes out, or to `until` if that comes first.
    pub(super) fn advance(&mut self, until: Moment) -> Option<Timer> {
        let left = until.since(self.real.now);
        let next = self.next().filter(|&(wait, _)| wait <= left);
        let passed = next.map_or(left, |(wait, _)| wait);
        self.real.now = self.real.now + passed;
        if !self.paused {
            self.game.now = self.game.now + passed;
        }
        let (_, timer) = next?;
        self.cancel(timer);
        Some(timer)
    }

    fn next(&self) -> Option<(Duration, Timer)> {
        let in_game = self.game.next().filter(|_| !self.paused);
        in_game.into_iter().chain(self.real.next()).min()
    }

    fn timeline(&mut self, timer: Timer) -> &mut Timeline {
        if timer.is_on_game_clock() {
            &mut self.game
        } else {
            &mut self.real
        }
    }
}
