//! The steps of progress that rules need and give, and that the prover reasons with.

use crate::world::{FlagId, Gate, RoomId, RuleId, ThingId};

/// Something that, once achieved, can always be achieved again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::house) enum Fact {
    Reached(RoomId),
    Visited(RoomId),
    /// A dark room has light, from a lamp that is brought or from a rule.
    Lit(RoomId),
    /// A door is not locked, or a container is open.
    Opened(Gate),
    Searched(RoomId),
    Examined(ThingId),
    /// Neither hidden nor shut in.
    Exposed(ThingId),
    /// The player can lay a hand on it.
    Near(ThingId),
    Held(ThingId),
    /// The player has a key for plain locks, an axe, a burning lamp.
    PlainKey,
    Axe,
    Lamp,
    Done(RuleId),
    Set(FlagId),
    /// A thing of the goal is there, or can be brought.
    Delivered(ThingId),
    Won,
}
