//! A world file in, a validated [`World`] and its diagnostics out.

pub(crate) mod builtin;
pub(crate) mod map;
mod model;
mod read;

pub(crate) use model::*;
pub(crate) use read::{Reading, read};
