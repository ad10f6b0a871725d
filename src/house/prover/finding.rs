//! The kinds of thing that an author is told about a world that reads without errors.

use super::{Reason, WorldPart};
use crate::world::{DoorId, FlagId, Gate, RoomId, RuleId, ThingId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// A room or a thing that no one can get to, or a rule that no one can do.
    OutOfReach(WorldPart, Reason),
    LockWithoutKey(Gate),
    BoltWithoutRule(Gate),
    /// Only a rule opens it, but its keyhole sends the players looking for a key.
    MisleadingKeyhole(Gate),
    CodeWrittenNowhere(Gate),
    /// The text at this line takes over from the only one that gives the code.
    CodeReplaced(usize, Gate),
    /// The task or the text at this line waits for a flag that can never be set.
    TaskNeverDone(usize, FlagId),
    TextWaitsInVain(usize, FlagId),
    /// The text at the second line has always taken over before the first can be seen.
    TextReplaced(usize, usize),
    /// The first rule is only a text, and the second always goes before it.
    RuleHidden(RuleId, RuleId),
    /// An author's verb that no `action` statement gives a meaning.
    IdleVerb(ThingId, String),
    /// An `action` statement with neither text nor effect.
    IdleRule(RuleId),
    /// Only `hem` leads back from where the rule goes.
    NoWayBack(RuleId, RoomId),
    NotMirrored(DoorId),
}
