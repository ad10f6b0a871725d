//! What happens in the house, in Swedish and in English.

mod company;
mod events;
mod findings;
mod goals;
mod hints;
mod phrases;
mod refusals;
mod room;
mod story;
mod together;
mod victory;

pub(super) use events::event;
pub(crate) use findings::{causes, problems};
pub(crate) use hints::command_line;
pub(super) use phrases::{Adjective, few, with_spaces};
pub(super) use refusals::refusal;
