//! Work that is too slow for the engine, and is done beside it.

#[cfg(any(fuzzing, test))]
mod cheap;
mod queue;

use self::queue::Queue;
use super::accounts::{PasswordHash, TokenDigest};
use super::claim::Claim;
use super::ids::{SessionId, TeamId};
use super::tables::{TableDone, TableJob};
use crate::base::{Moment, PlayerId, Secret};
use crate::house::{self, Hint, House, ProofBudget, Pursuits};

/// A piece of work that needs nothing but what it carries.
#[derive(Debug)]
pub(crate) struct Job(Work);

#[derive(Debug)]
enum Work {
    Password(SessionId, PasswordJob),
    Hint(SessionId, Box<HintJob>),
    Table(TableJob),
}

#[derive(Debug)]
pub(super) enum PasswordJob {
    /// With the key, if it was asked for in the workshop.
    Hash(Secret, Option<TokenDigest>),
    Verify(Box<Claim>, PasswordHash),
}

#[derive(Debug)]
pub(super) struct HintJob {
    pub(super) who: PlayerId,
    /// The prover works on a copy.
    pub(super) house: House,
    pub(super) pursuits: Pursuits,
    pub(super) now: Moment,
}

/// What a [`Job`] came to.
#[derive(Debug)]
pub(crate) struct Finished(pub(super) Done);

#[derive(Debug)]
pub(super) enum Done {
    Hashed(SessionId, Option<TokenDigest>, Option<PasswordHash>),
    Verified {
        session: SessionId,
        claim: Box<Claim>,
        hash: PasswordHash,
        right: bool,
    },
    Hint(SessionId, Hint),
    Table(TableDone),
}

/// Each kind has its own queue, so that a crowd asking for hints delays no one's login.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JobKind {
    Hash,
    Search,
}

impl From<TableJob> for Job {
    fn from(job: TableJob) -> Self {
        Self(Work::Table(job))
    }
}

impl Job {
    pub(super) fn hint(session: SessionId, job: HintJob) -> Self {
        Self(Work::Hint(session, job.into()))
    }

    pub(crate) fn kind(&self) -> JobKind {
        match self.0 {
            Work::Password(..) => JobKind::Hash,
            Work::Hint(..) | Work::Table(_) => JobKind::Search,
        }
    }

    /// Does the work, which ends by itself. `draw_salt` gives fresh randomness, if there is any.
    pub(crate) fn run(self, draw_salt: impl FnOnce() -> Option<[u8; 16]>) -> Finished {
        Finished(match self.0 {
            Work::Password(session, PasswordJob::Hash(password, key)) => {
                let hash = draw_salt().and_then(|salt| PasswordHash::of(&password, salt));
                Done::Hashed(session, key, hash)
            }
            Work::Password(session, PasswordJob::Verify(claim, hash)) => Done::Verified {
                right: claim.password.as_ref().is_some_and(|it| hash.is_of(it)),
                session,
                claim,
                hash,
            },
            Work::Hint(session, job) => {
                let hint = house::hint(
                    &job.house,
                    job.who,
                    &job.pursuits,
                    job.now,
                    ProofBudget::HINT,
                );
                Done::Hint(session, hint)
            }
            Work::Table(job) => Done::Table(job.run()),
        })
    }
}

/// The work that sessions are waiting for. The tables keep count of their own.
#[derive(Default)]
pub(super) struct Jobs {
    passwords: Queue<PasswordJob>,
    hints: Queue<PlayerId>,
}

impl Jobs {
    pub(super) fn queue_password(&mut self, session: SessionId, job: PasswordJob) {
        self.passwords.join(session, job, None);
    }

    pub(super) fn queue_hint(&mut self, session: SessionId, who: PlayerId, team: TeamId) {
        self.hints.join(session, who, Some(team));
    }

    /// The next password, if there is room for it to run.
    pub(super) fn start_password(&mut self) -> Option<Job> {
        let (session, job) = self.passwords.start_next()?;
        Some(Job(Work::Password(session, job)))
    }

    /// The next who waits for a hint, if there is room for it to run. Those in one house take
    /// turns, since each hint must know what the one before it said.
    pub(super) fn start_hint(&mut self) -> Option<(SessionId, PlayerId)> {
        self.hints.start_next()
    }

    /// Whether the session still wants the result.
    pub(super) fn finish(&mut self, session: SessionId) -> bool {
        self.passwords.finish(session) | self.hints.finish(session)
    }

    pub(super) fn abandon(&mut self, session: SessionId) {
        self.passwords.abandon(session);
        self.hints.abandon(session);
    }
}
