//! Chance from the system, for when no seed is given.

use super::Failure;
use crate::server::random_bytes;
use crate::text::{Lang, tr};

pub(super) fn bytes<const COUNT: usize>(lang: Lang) -> Result<[u8; COUNT], Failure> {
    random_bytes().map_err(|error| {
        Failure::Input(tr!(
            lang,
            "systemet ger inga slumptal: {error}",
            "the system gives no random numbers: {error}"
        ))
    })
}

pub(super) fn seed(lang: Lang) -> Result<u64, Failure> {
    bytes(lang).map(u64::from_le_bytes)
}
