//! Transcripts: tests that read like a game, as `docs/testing.md` describes them.

mod failure;
mod line;
mod link;
mod message;
mod model;
mod parse;
mod player;
mod problem;
mod recording;
mod runner;
mod span;
mod stage;
mod write;

pub(crate) use failure::Failure;
pub(crate) use message::ReceivedMessage;
pub(crate) use model::{Numbered, Setting, Transcript, TranscriptStep};
pub(crate) use parse::parse;
pub(crate) use recording::Recording;
pub(crate) use runner::{Target, run, run_against};
pub(crate) use stage::Setup;
