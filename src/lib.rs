//! A multi-user text game server for the classroom.
//!
//! This crate is a program, and its whole public interface is [`run`]. Other programs talk to it
//! over a socket, as `docs/programmers/protocol.md` describes. `docs/architecture.md` is the guide
//! to the code.
//!
//! The modules are layers, listed from the bottom up. Each uses only those before it.

// A fuzz target has no use for the server or the command line, and builds far sooner without them.
#![cfg_attr(fuzzing, allow(dead_code, unused_imports))]

// No I/O, clock or system randomness in these.
mod base;

mod text;

mod world;

mod games;

mod house;

mod command;

mod engine;

mod render;

mod review;

mod wire;

// These touch the world outside.
mod store;

mod server;

mod transcript;

mod cli;

#[cfg(any(fuzzing, test))]
pub mod fuzzing;

/// Runs the command line that the process was started with.
#[cfg(not(fuzzing))]
pub fn run() -> std::process::ExitCode {
    cli::run()
}
