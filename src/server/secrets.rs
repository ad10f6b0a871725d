//! Tokens, keys and tickets.

use crate::base::Secret;

/// From the system and never from the seed, which anyone may know.
pub(super) fn draw_token() -> Option<Secret> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes)
        .inspect_err(|error| tracing::error!(%error, "the system gave no randomness for a token"))
        .ok()?;
    Some(Secret::new(&format!("{:032x}", u128::from_be_bytes(bytes))))
}
