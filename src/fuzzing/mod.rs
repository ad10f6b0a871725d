//! What the targets in `fuzz/` run: one function each, which panics if a promise breaks.
//! `docs/programmers/fuzzing.md` lists the promises.
//!
//! Only `cargo fuzz` and the tests build this module, so it is no part of the public interface.

#![expect(
    clippy::expect_used,
    clippy::panic,
    reason = "a panic is how a fuzz target reports"
)]

// What the targets share.
mod class;
mod connection;
mod harmless;
mod server;
mod stage;

// The targets.
mod commands;
mod files;
mod page;
mod ssh;
mod telnet;
mod workshop;
mod worlds;

#[cfg(test)]
mod tests;

pub use commands::commands;
pub use files::files;
pub use page::page;
pub use ssh::ssh;
pub use telnet::telnet;
pub use workshop::workshop;
pub use worlds::worlds;

/// What an input led to, such as the codes of its replies. It lets a test show how far a target gets.
pub type Reached = Vec<&'static str>;
