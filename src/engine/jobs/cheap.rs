//! Does a job with the least work that gives a real answer, so that a fuzz target can go on after it.

use argon2::{Argon2, Params, PasswordHasher};

use super::{Done, Finished, Job, PasswordJob, Work};
use crate::base::Secret;
use crate::engine::accounts::PasswordHash;
use crate::house::{self, ProofBudget};

const SALT: [u8; 16] = [7; 16];
/// Enough for a world of a few rooms.
const HINT: ProofBudget = ProofBudget(100_000);

impl Job {
    pub(crate) fn run_cheaply(self) -> Finished {
        Finished(match self.0 {
            Work::Password(session, PasswordJob::Hash(password, key)) => {
                Done::Hashed(session, key, PasswordHash::weak(&password))
            }
            // A hash names its own costs, so a weak one is also quick to verify.
            Work::Password(_, PasswordJob::Verify(..)) => return self.run(|| Some(SALT)),
            Work::Hint(session, job) => {
                let hint = house::hint(&job.house, job.who, &job.pursuits, job.now, HINT);
                Done::Hint(session, hint)
            }
            Work::Table(job) => Done::Table(job.run_cheaply()),
        })
    }
}

impl PasswordHash {
    pub(crate) fn weak(password: &Secret) -> Option<Self> {
        let least = Params::new(Params::MIN_M_COST, Params::MIN_T_COST, 1, None).ok()?;
        let hash = Argon2::from(least).hash_password_with_salt(password.reveal().as_bytes(), &SALT);
        Some(Self(hash.ok()?.to_string().into()))
    }
}
