//! Passwords and tokens. Neither is kept as it was typed.

use std::sync::Arc;

use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use blake2::{Blake2s256, Digest};

use crate::base::Secret;

pub(crate) const MIN_PASSWORD_LETTERS: usize = 3;

/// An argon2 hash with its salt and costs, in the PHC string format. It is slow on purpose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PasswordHash(pub(crate) Arc<str>);

impl PasswordHash {
    pub(in crate::engine) fn of(password: &Secret, salt: [u8; 16]) -> Option<Self> {
        let hash = Argon2::default().hash_password_with_salt(password.reveal().as_bytes(), &salt);
        Some(Self(hash.ok()?.to_string().into()))
    }

    pub(in crate::engine) fn is_of(&self, password: &Secret) -> bool {
        let verdict = Argon2::default().verify_password(password.reveal().as_bytes(), &*self.0);
        verdict.is_ok()
    }
}

/// A token is long and random, so a quick hash is enough to make a stolen database useless.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TokenDigest(pub(crate) [u8; 32]);

impl TokenDigest {
    pub(in crate::engine) fn of(token: &Secret) -> Self {
        Self(Blake2s256::digest(token.reveal()).into())
    }
}
