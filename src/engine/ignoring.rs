//! Who has chosen not to hear whom.

use crate::base::{PlayerId, UndoMap};

/// By the listener, and then the speaker.
#[derive(Default)]
pub(super) struct Ignoring(UndoMap<(PlayerId, PlayerId), ()>);

impl Ignoring {
    pub(super) fn ignores(&self, listener: PlayerId, speaker: PlayerId) -> bool {
        self.0.contains_key(&(listener, speaker))
    }

    pub(super) fn ignored_by(&self, listener: PlayerId) -> impl Iterator<Item = PlayerId> {
        let theirs = (listener, PlayerId(0))..=(listener, PlayerId(u32::MAX));
        self.0.range(theirs).map(|(&(_, speaker), ())| speaker)
    }

    pub(super) fn set(&mut self, listener: PlayerId, speaker: PlayerId, ignores: bool) {
        match ignores {
            true => self.0.insert((listener, speaker), ()),
            false => _ = self.0.remove(&(listener, speaker)),
        }
    }

    pub(super) fn forget(&mut self, who: PlayerId) {
        let pairs = self.0.keys().filter(|it| it.0 == who || it.1 == who);
        for pair in Vec::from_iter(pairs.copied()) {
            self.0.remove(&pair);
        }
    }

    /// The pairs of listener and speaker that have changed since the last commit.
    pub(super) fn changed(&self) -> impl Iterator<Item = (PlayerId, PlayerId)> {
        self.0.edited().map(|(&pair, _)| pair)
    }

    pub(super) fn commit(&mut self) {
        self.0.commit();
    }

    pub(super) fn roll_back(&mut self) {
        self.0.roll_back();
    }
}
