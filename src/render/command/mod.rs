//! Help, and the answers to lines that were not understood.

mod gesture;
mod help;
mod unclear;

pub(crate) use help::help;
pub(super) use unclear::labels;
pub(crate) use unclear::unclear;

use super::{Page, say};
use crate::command::Correction;

pub(super) fn correction(page: &mut Page, Correction { typed, meant }: &Correction) {
    say!(
        page,
        "(Jag läser \"{typed}\" som \"{meant}\".)",
        "(Reading \"{typed}\" as \"{meant}\".)"
    );
}

/// Follows a suggestion that a yes would carry out.
pub(super) fn offer(page: &mut Page) {
    say!(page, "Svara ja i så fall.", "If so, answer yes.");
}
