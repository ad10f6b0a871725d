//! Work that is too slow for the engine, and is done beside it.

mod queue;

use self::queue::Queue;
use super::accounts::PasswordHash;
use super::claim::Claim;
use super::ids::SessionId;
use super::tables::{TableDone, TableJob};
use crate::base::{PlayerId, Secret};
use crate::house::{self, Hint, House, ProofBudget};

/// A piece of work that needs nothing but what it carries.
#[derive(Debug)]
pub(crate) struct Job(Work);

#[derive(Debug)]
enum Work {
    Password(SessionId, PasswordJob),
    /// The prover works on a copy of the house.
    Hint(SessionId, PlayerId, Box<House>),
    Table(TableJob),
}

#[derive(Debug)]
pub(super) enum PasswordJob {
    Hash(Secret),
    Verify(Box<Claim>, PasswordHash),
}

/// What a [`Job`] came to.
#[derive(Debug)]
pub(crate) struct Finished(pub(super) Done);

#[derive(Debug)]
pub(super) enum Done {
    Hashed(SessionId, Option<PasswordHash>),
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
    pub(crate) fn kind(&self) -> JobKind {
        match self.0 {
            Work::Password(..) => JobKind::Hash,
            Work::Hint(..) | Work::Table(_) => JobKind::Search,
        }
    }

    /// Does the work, which ends by itself. `salt` is fresh randomness from the system.
    pub(crate) fn run(self, salt: [u8; 16]) -> Finished {
        Finished(match self.0 {
            Work::Password(session, PasswordJob::Hash(password)) => {
                Done::Hashed(session, PasswordHash::of(&password, salt))
            }
            Work::Password(session, PasswordJob::Verify(claim, hash)) => Done::Verified {
                right: claim.password.as_ref().is_some_and(|it| hash.is_of(it)),
                session,
                claim,
                hash,
            },
            Work::Hint(session, who, house) => {
                Done::Hint(session, house::hint(&house, who, ProofBudget::HINT))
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
        self.passwords.join(session, job);
    }

    pub(super) fn queue_hint(&mut self, session: SessionId, who: PlayerId) {
        self.hints.join(session, who);
    }

    /// The next piece of work, if there is room for it to run.
    pub(super) fn start_next(&mut self, house_of: impl FnOnce(PlayerId) -> House) -> Option<Job> {
        if let Some((session, job)) = self.passwords.start_next() {
            return Some(Job(Work::Password(session, job)));
        }
        let (session, who) = self.hints.start_next()?;
        Some(Job(Work::Hint(session, who, house_of(who).into())))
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
