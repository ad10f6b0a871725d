//! How each pupil has done at each question, for the teacher. It outlasts the houses.

use std::sync::Arc;

use crate::base::UndoMap;
use crate::house::Attempt;
use crate::text::Name;

/// A question is known by its words, so one that is reworded counts as another.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct AnswerKey {
    pub(crate) world: Arc<str>,
    pub(crate) player: Name,
    pub(crate) asker: Arc<str>,
    pub(crate) question: Arc<str>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tries {
    /// Up to and including the first right one.
    pub(crate) count: u32,
    pub(crate) is_right: bool,
}

#[derive(Default)]
pub(super) struct Answers {
    tries: UndoMap<AnswerKey, Tries>,
    /// Goes up with every change.
    version: u64,
}

impl Answers {
    /// Once a pupil has been right, playing again changes nothing.
    pub(super) fn record(&mut self, world: Arc<str>, player: Name, attempt: Attempt) {
        let key = AnswerKey {
            world,
            player,
            asker: attempt.asker,
            question: attempt.question,
        };
        let before = self.tries.get(&key).copied().unwrap_or_default();
        if !before.is_right {
            let (count, is_right) = (before.count.saturating_add(1), attempt.is_right);
            self.restore(key, Tries { count, is_right });
        }
    }

    pub(super) fn restore(&mut self, key: AnswerKey, tries: Tries) {
        self.tries.insert(key, tries);
        self.version += 1;
    }

    pub(super) fn version(&self) -> u64 {
        self.version
    }

    /// By world, and then by player.
    pub(super) fn all(&self) -> impl Iterator<Item = (&AnswerKey, Tries)> {
        self.tries.iter().map(|(key, &tries)| (key, tries))
    }

    /// Only in memory. The store drops a deleted player's answers itself, and keeps a withdrawn world's.
    pub(super) fn forget(&mut self, is_gone: impl Fn(&AnswerKey) -> bool) {
        for key in Vec::from_iter(self.tries.keys().filter(|key| is_gone(key)).cloned()) {
            self.tries.remove(&key);
        }
        self.version += 1;
    }

    pub(super) fn changed(&self) -> impl Iterator<Item = (AnswerKey, Tries)> {
        let keys = self.tries.edited().map(|(key, _)| key);
        keys.filter_map(|key| Some((key.clone(), *self.tries.get(key)?)))
    }

    pub(super) fn commit(&mut self) {
        self.tries.commit();
    }

    pub(super) fn roll_back(&mut self) {
        self.tries.roll_back();
        self.version += 1;
    }
}
