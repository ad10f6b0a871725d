//! The plan behind a hint.

use std::sync::Arc;

use super::level::{Level, Position, Push};

/// The pushes that win from a position.
///
/// Two searches may find different ways, and hints from both could lead in a circle. So a game
/// remembers the plan behind its last hint, and later hints keep to it while the player does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HintPlan {
    pub(super) level: Arc<Level>,
    pub(super) start: Position,
    pub(super) pushes: Arc<[Push]>,
}
