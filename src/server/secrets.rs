//! Randomness for tokens, keys, codes and salts. It comes from the system and never from the
//! game's seed, which anyone may know.

use crate::base::Secret;

pub(crate) fn random_bytes<const COUNT: usize>() -> Result<[u8; COUNT], getrandom::Error> {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes).map(|()| bytes)
}

/// `None` if the system has no randomness to give. Whatever needed it is then refused.
pub(super) fn draw_salt() -> Option<[u8; 16]> {
    random_bytes()
        .inspect_err(|error| tracing::error!(%error, "the system gave no randomness"))
        .ok()
}

pub(super) fn draw_token() -> Option<Secret> {
    let number = u128::from_be_bytes(draw_salt()?);
    Some(Secret::new(&format!("{number:032x}")))
}
