//! The JSON lines protocol. Its types are apart from the engine's, which are free to change.

mod message;
mod request;
mod table;
pub(super) mod ui;

pub(super) use message::Message;
pub(super) use request::{Fields, Id, is_meant};
