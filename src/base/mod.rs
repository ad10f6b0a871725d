//! Small values that every layer shares.

mod allowance;
mod moment;
mod player_id;
mod secret;
mod undo;

pub(crate) use allowance::{Allowance, Rate};
pub(crate) use moment::Moment;
pub(crate) use player_id::PlayerId;
pub(crate) use secret::Secret;
pub(crate) use undo::{UndoMap, Undoable, restore_entries};
