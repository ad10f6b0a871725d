//! The JSON lines protocol. Its types are apart from the engine's, which are free to change.

mod message;
mod request;
mod table;
mod ui;

pub(super) use message::Message;
pub(super) use request::{Fields, Id, is_meant};
pub(super) use ui::{Shown, changes};
