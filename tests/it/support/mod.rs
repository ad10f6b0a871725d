//! Starts the real program, and talks to it as a client does.
//!
//! Nothing here sleeps. Each wait is for a condition, and fails with what was received.

mod client;
mod json;
mod server;
mod socket;

use std::process::Command;
use std::time::Duration;

pub use client::{Client, PROMPT, contains, count};
pub use json::JsonClient;
pub use server::Server;
pub use socket::Socket;

/// A world with a character, flags, tasks, questions and steps for several.
pub const BRIDGE: &str = include_str!("../../transcripts/living/bron.txt");

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// The program, untouched by the settings of whoever runs the tests.
pub fn huset() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_huset"));
    command
        .env_remove("CLICOLOR_FORCE")
        .env_remove("HUSET_LOG")
        .env_remove("HUSET_TEACHER_CODE");
    command
}

/// Lets programs that start after this hear SIGHUP, even if the tests run under `nohup`. A child
/// inherits a signal that is ignored, but not one that is listened for.
#[cfg(unix)]
pub fn undo_nohup() {
    use tokio::signal::unix::{SignalKind, signal};

    let mut runtime = tokio::runtime::Builder::new_current_thread();
    let runtime = runtime.enable_io().build().unwrap();
    runtime.block_on(async { drop(signal(SignalKind::hangup()).unwrap()) });
}
