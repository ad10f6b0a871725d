//! Passwords and tokens. Neither is kept as it was typed.

use std::sync::Arc;

use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use blake2::{Blake2s256, Digest};

use super::dispatch::Request;
use super::guesses::Guessed;
use super::player::Asked;
use super::{
    Answer, Claim, Engine, GeneralEvent, GeneralRefusal, LoginRefusal, Said, SessionId, said,
};
use crate::base::Secret;
use crate::command::{Awaited, FollowUp};

pub(crate) const MIN_PASSWORD_LETTERS: usize = 3;

/// An argon2 hash with its salt and costs, in the PHC string format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PasswordHash(pub(crate) Arc<str>);

/// A token is long and random, so a quick hash is enough to make a stolen database useless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TokenDigest(pub(crate) [u8; 32]);

impl TokenDigest {
    pub(super) fn of(token: &Secret) -> Self {
        Self(Blake2s256::digest(token.reveal()).into())
    }
}

#[derive(Debug)]
pub(super) struct PasswordJob {
    session: SessionId,
    password: Secret,
    /// The login to check the password for. Without one, the password is new.
    login: Option<(Box<Claim>, PasswordHash)>,
}

#[derive(Debug)]
pub(super) enum PasswordDone {
    Hashed {
        session: SessionId,
        hash: Option<PasswordHash>,
    },
    Verified {
        session: SessionId,
        claim: Box<Claim>,
        hash: PasswordHash,
        right: bool,
    },
}

impl PasswordJob {
    pub(super) fn run(self, salt: [u8; 16]) -> PasswordDone {
        let Self {
            session,
            password,
            login,
        } = self;
        let (argon2, password) = (Argon2::default(), password.reveal().as_bytes());
        match login {
            None => {
                let hash = argon2.hash_password_with_salt(password, &salt).ok();
                let hash = hash.map(|hash| PasswordHash(hash.to_string().into()));
                PasswordDone::Hashed { session, hash }
            }
            Some((claim, hash)) => {
                let right = argon2.verify_password(password, &*hash.0).is_ok();
                PasswordDone::Verified {
                    session,
                    claim,
                    hash,
                    right,
                }
            }
        }
    }
}

impl Engine {
    /// `byt_lösenord`, with the password or without.
    pub(super) fn change_password(&mut self, request: Request, password: Option<Secret>) -> Answer {
        let Some(password) = password else {
            self.ask(
                request.who,
                Some(Asked::FollowUp(FollowUp::Await(Awaited::Password))),
            );
            return said(GeneralEvent::PasswordAsked);
        };
        if password.reveal().chars().count() < MIN_PASSWORD_LETTERS {
            return Err(GeneralRefusal::PasswordTooShort.into());
        }
        self.start_hashing(PasswordJob {
            session: request.session,
            password,
            login: None,
        })
    }

    pub(super) fn verify_password(
        &mut self,
        session: SessionId,
        claim: Box<Claim>,
        hash: PasswordHash,
        password: Secret,
    ) -> Answer {
        self.start_hashing(PasswordJob {
            session,
            password,
            login: Some((claim, hash)),
        })
    }

    fn start_hashing(&mut self, job: PasswordJob) -> Answer {
        self.jobs.hashes.join(job.session, job);
        Ok(Said::Elsewhere)
    }

    pub(super) fn password_done(&mut self, done: PasswordDone) {
        let (PasswordDone::Hashed { session, .. } | PasswordDone::Verified { session, .. }) = done;
        let still_waiting = self.jobs.hashes.finish(session);
        let answer = match done {
            PasswordDone::Verified {
                claim, hash, right, ..
            } => {
                let owner = self.players.named(&claim.name);
                let owner = owner.filter(|&who| self.players[who].password.as_ref() == Some(&hash));
                let verdict = owner.map(|who| self.guesses.judge(Guessed::PasswordOf(who), right));
                match verdict {
                    _ if !still_waiting => return,
                    Some(true) => self.admit(session, *claim),
                    Some(false) => Err(LoginRefusal::WrongPassword.into()),
                    // The password was changed or forgotten meanwhile.
                    None => self.check_proofs(session, claim),
                }
            }
            PasswordDone::Hashed { hash, .. } => match (self.sessions.get(&session), hash) {
                (None, _) => return,
                (Some(_), None) => Err(GeneralRefusal::NotSaved.into()),
                (Some(&who), hash) => {
                    self.players.edit(who).password = hash;
                    said(GeneralEvent::PasswordChanged)
                }
            },
        };
        self.answer(session, answer);
    }
}
