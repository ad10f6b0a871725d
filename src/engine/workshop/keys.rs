//! The keys that let browser tabs into the workshop.
//!
//! A player has one token and one connection to the game, but may have several keys, so that
//! writing in two tabs while playing in a third throws no one out.

use crate::base::{Moment, UndoMap};
use crate::engine::accounts::TokenDigest;
use crate::text::Name;

/// One more ends the oldest.
const MAX_KEYS_A_NAME: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Key {
    pub(crate) owner: Name,
    pub(crate) since: Moment,
    /// This is not stored, so a teacher gives the code again after a restart.
    pub(crate) has_given_teacher_code: bool,
}

#[derive(Default)]
pub(in crate::engine) struct Keys(UndoMap<TokenDigest, Key>);

impl Keys {
    pub(in crate::engine) fn get(&self, digest: TokenDigest) -> Option<&Key> {
        self.0.get(&digest)
    }

    pub(in crate::engine) fn add(&mut self, digest: TokenDigest, key: Key) {
        let own = self.owned_by(&key.owner);
        if own.len() >= MAX_KEYS_A_NAME
            && let Some(&(_, oldest)) = own.iter().min()
        {
            self.remove(oldest);
        }
        self.restore(digest, key);
    }

    /// Loads a key that the store kept.
    pub(in crate::engine) fn restore(&mut self, digest: TokenDigest, key: Key) {
        self.0.insert(digest, key);
    }

    pub(in crate::engine) fn promote(&mut self, digest: TokenDigest) {
        if let Some(key) = self.0.get_mut(&digest) {
            key.has_given_teacher_code = true;
        }
    }

    pub(in crate::engine) fn remove(&mut self, digest: TokenDigest) {
        self.0.remove(&digest);
    }

    /// Ends a name's keys, but for the `spared` one.
    pub(in crate::engine) fn revoke(&mut self, owner: &Name, spared: Option<TokenDigest>) {
        for (_, digest) in self.owned_by(owner) {
            if Some(digest) != spared {
                self.remove(digest);
            }
        }
    }

    fn owned_by(&self, owner: &Name) -> Vec<(Moment, TokenDigest)> {
        let own = self.0.iter().filter(|(_, key)| key.owner == *owner);
        own.map(|(&digest, key)| (key.since, digest)).collect()
    }

    /// `None` for a key that has ended.
    pub(in crate::engine) fn changed(&self) -> impl Iterator<Item = (TokenDigest, Option<Key>)> {
        let digests = self.0.edited().map(|(&digest, _)| digest);
        digests.map(|digest| (digest, self.get(digest).cloned()))
    }

    pub(in crate::engine) fn commit(&mut self) {
        self.0.commit();
    }

    pub(in crate::engine) fn roll_back(&mut self) {
        self.0.roll_back();
    }
}
