//! Transcripts: tests that read like a game, as `docs/programmers/testing.md` describes them.

mod failure;
mod fault;
mod line;
mod link;
mod message;
mod model;
mod parse;
mod player;
mod recording;
mod runner;
mod span;
mod stage;
mod write;

pub(crate) use failure::Failure;
pub(crate) use link::Target;
pub(crate) use message::ReceivedMessage;
#[cfg(any(fuzzing, test))]
pub(crate) use model::Transcript;
pub(crate) use model::{Numbered, Setting};
pub(crate) use parse::{parse, unfit_for_running_server};
pub(crate) use recording::Recording;
pub(crate) use runner::{run, run_against};
pub(crate) use stage::Setup;
