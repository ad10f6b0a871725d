//! Sessions waiting their turn for slow work.

use std::collections::{BTreeMap, VecDeque};

use crate::engine::ids::{SessionId, TeamId};

/// As many as the server may have threads for.
const MAX_RUNNING: usize = 4;
/// How far into the queue to look for work that can start.
const MAX_PASSED_OVER: usize = 100;

/// A session waits for one thing at a time, and what it waits for goes when it does. So the queue
/// is bounded without ever turning anyone away, however often a client hangs up and asks again.
pub(super) struct Queue<T> {
    waiting: VecDeque<(SessionId, T, Option<TeamId>)>,
    running: BTreeMap<SessionId, Running>,
}

struct Running {
    /// Whether the session still wants the result.
    is_wanted: bool,
    house: Option<TeamId>,
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self {
            waiting: VecDeque::new(),
            running: BTreeMap::new(),
        }
    }
}

impl<T> Queue<T> {
    /// Work that is for the same `house` is done one piece at a time.
    pub(super) fn join(&mut self, session: SessionId, work: T, house: Option<TeamId>) {
        self.waiting.push_back((session, work, house));
    }

    /// The next piece of work, if there is room for it to run.
    pub(super) fn start_next(&mut self) -> Option<(SessionId, T)> {
        if self.running.len() >= MAX_RUNNING {
            return None;
        }
        let is_free = |house| self.running.values().all(|it| it.house != Some(house));
        let next = self
            .waiting
            .iter()
            .take(MAX_PASSED_OVER)
            .position(|it| it.2.is_none_or(is_free))?;
        let (session, work, house) = self.waiting.remove(next)?;
        let is_wanted = true;
        self.running.insert(session, Running { is_wanted, house });
        Some((session, work))
    }

    /// Whether the session still wants the result.
    pub(super) fn finish(&mut self, session: SessionId) -> bool {
        self.running.remove(&session).is_some_and(|it| it.is_wanted)
    }

    pub(super) fn abandon(&mut self, session: SessionId) {
        self.waiting.retain(|(waiter, ..)| *waiter != session);
        self.running
            .entry(session)
            .and_modify(|it| it.is_wanted = false);
    }
}
