//! Sessions waiting their turn for slow work.

use std::collections::{BTreeMap, VecDeque};

use crate::engine::ids::SessionId;

/// As many as the server may have threads for.
const MAX_RUNNING: usize = 4;

/// A session waits for one thing at a time, and what it waits for goes when it does. So the queue
/// is bounded without ever turning anyone away, however often a client hangs up and asks again.
pub(super) struct Queue<T> {
    waiting: VecDeque<(SessionId, T)>,
    /// With whether the session still wants the result.
    running: BTreeMap<SessionId, bool>,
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
    pub(super) fn join(&mut self, session: SessionId, work: T) {
        self.waiting.push_back((session, work));
    }

    /// The next piece of work, if there is room for it to run.
    pub(super) fn start_next(&mut self) -> Option<(SessionId, T)> {
        let has_room = self.running.len() < MAX_RUNNING;
        let (session, work) = self.waiting.pop_front_if(|_| has_room)?;
        self.running.insert(session, true);
        Some((session, work))
    }

    /// Whether the session still wants the result.
    pub(super) fn finish(&mut self, session: SessionId) -> bool {
        self.running.remove(&session).unwrap_or(false)
    }

    pub(super) fn abandon(&mut self, session: SessionId) {
        self.waiting.retain(|(waiter, _)| *waiter != session);
        self.running
            .entry(session)
            .and_modify(|wanted| *wanted = false);
    }
}
