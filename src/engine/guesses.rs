//! Slows down guessing at passwords and codes.
//!
//! A try is delayed but never refused, so wrong guesses cannot lock the rightful owner out.

use std::collections::HashMap;
use std::time::Duration;

use super::houses::PendingLine;
use super::timers::Timer;
use super::{Answer, Claim, Engine, Said, SessionId};
use crate::base::{Moment, PlayerId, Secret};

const FREE_TRIES: u32 = 3;
const FIRST_DELAY: Duration = Duration::from_secs(1);
const LONGEST_DELAY: Duration = Duration::from_secs(5);

/// What is being guessed. Each has its own count, which a new connection does not reset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Guessed {
    ClassCode,
    TeacherCode,
    PasswordOf(PlayerId),
    /// Any lock in the house, by this player.
    CodeLock(PlayerId),
}

/// A try that is waiting out its delay.
#[derive(Debug)]
pub(super) enum Guess {
    Login(Box<Claim>),
    TeacherCode(Secret),
    Overseer(Secret),
    CodeLock(PendingLine),
}

#[derive(Default)]
pub(super) struct Guesses {
    wrong_in_a_row: HashMap<Guessed, u32>,
    delayed: HashMap<SessionId, Guess>,
}

impl Guesses {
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

    pub(super) fn any_delayed(&self) -> bool {
        !self.delayed.is_empty()
    }
}

impl Engine {
    /// When a try may be made, unless it may be made now.
    pub(super) fn next_try(&self, guessed: Guessed) -> Option<Moment> {
        let wrong = self
            .guesses
            .wrong_in_a_row
            .get(&guessed)
            .filter(|_| self.config.rate_limits)?;
        let doublings = wrong.checked_sub(FREE_TRIES)?;
        let delay = FIRST_DELAY.saturating_mul(2_u32.saturating_pow(doublings));
        Some(self.now + delay.min(LONGEST_DELAY))
    }

    pub(super) fn delay(&mut self, session: SessionId, due: Moment, guess: Guess) -> Answer {
        self.guesses.delayed.insert(session, guess);
        self.timers.set(Timer::Guess(session), due);
        Ok(Said::Elsewhere)
    }

    pub(super) fn drop_guess(&mut self, session: SessionId) {
        self.guesses.delayed.remove(&session);
        self.timers.cancel(Timer::Guess(session));
    }

    pub(super) fn resume_guess(&mut self, session: SessionId) {
        let who = self.sessions.get(&session).copied();
        let answer = match (self.guesses.delayed.remove(&session), who) {
            (Some(Guess::Login(claim)), _) => self.check_proofs(session, claim),
            (Some(Guess::TeacherCode(code)), Some(who)) => self.check_teacher_code(who, &code),
            (Some(Guess::Overseer(code)), _) => self.admit_overseer(session, &code),
            (Some(Guess::CodeLock(pending)), Some(_)) => self.act(pending),
            _ => return,
        };
        self.answer(session, answer);
    }
}
