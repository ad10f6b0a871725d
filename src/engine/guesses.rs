//! Slows down guessing at passwords and codes.
//!
//! A try is delayed but never refused, so wrong guesses cannot lock the rightful owner out.

use std::collections::HashMap;
use std::time::Duration;

use super::accounts::TokenDigest;
use super::claim::Claim;
use super::ids::SessionId;
use crate::base::{PlayerId, Secret};

const FREE_TRIES: u32 = 3;
const FIRST_DELAY: Duration = Duration::from_secs(1);
const LONGEST_DELAY: Duration = Duration::from_secs(5);

/// What is being guessed. Each has its own count, which a new connection does not reset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Guessed {
    ClassCode,
    TeacherCode,
    PasswordOf(PlayerId),
    /// Any lock or question in the house, by this player.
    CodeLock(PlayerId),
}

/// A try that is waiting out its delay. Those at a code lock wait in `CodeLocks` instead.
#[derive(Debug)]
pub(super) enum DelayedTry {
    Login(Box<Claim>),
    TeacherCode(Secret),
    Projector(Secret),
    /// The teacher's code, from the holder of a key to the workshop.
    KeyHolder(TokenDigest, Secret),
}

pub(super) struct Guesses {
    are_slowed: bool,
    wrong_in_a_row: HashMap<Guessed, u32>,
    delayed: HashMap<SessionId, DelayedTry>,
}

impl Guesses {
    pub(super) fn new(are_slowed: bool) -> Self {
        Self {
            are_slowed,
            wrong_in_a_row: HashMap::new(),
            delayed: HashMap::new(),
        }
    }

    /// How long the next try must wait, if at all.
    pub(super) fn delay_for(&self, guessed: Guessed) -> Option<Duration> {
        let wrong = self.wrong_in_a_row.get(&guessed);
        let doublings = wrong.filter(|_| self.are_slowed)?.checked_sub(FREE_TRIES)?;
        let delay = FIRST_DELAY.saturating_mul(2_u32.saturating_pow(doublings));
        Some(delay.min(LONGEST_DELAY))
    }

    /// Counts a try, and passes its verdict on.
    pub(super) fn judge(&mut self, guessed: Guessed, right: bool) -> bool {
        if right {
            self.wrong_in_a_row.remove(&guessed);
        } else {
            let wrong = self.wrong_in_a_row.entry(guessed).or_default();
            *wrong = wrong.saturating_add(1);
        }
        right
    }

    pub(super) fn forget(&mut self, who: PlayerId) {
        self.wrong_in_a_row.remove(&Guessed::PasswordOf(who));
        self.wrong_in_a_row.remove(&Guessed::CodeLock(who));
    }

    pub(super) fn hold(&mut self, session: SessionId, delayed: DelayedTry) {
        self.delayed.insert(session, delayed);
    }

    pub(super) fn release(&mut self, session: SessionId) -> Option<DelayedTry> {
        self.delayed.remove(&session)
    }

    pub(super) fn any_delayed(&self) -> bool {
        !self.delayed.is_empty()
    }
}
