//! All that the program writes to stdout and stderr: results, notes and the log.
//!
//! It goes through anstream, which takes colour codes out where they are not wanted, and makes them
//! work in a Windows console.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use same_file::Handle;
use tracing::level_filters::LevelFilter;

use super::Failure;
use super::queue::Queue;
use crate::text::{Lang, tr};

/// How long the program's end waits for a console that takes nothing.
const LAST_WAIT: Duration = Duration::from_secs(1);

/// Set once the program must not wait for the console.
static QUEUES: OnceLock<Queues> = OnceLock::new();

struct Queues {
    stdout: Queue,
    /// None if both lead to the same place. One queue then keeps the order between them.
    stderr: Option<Queue>,
}

#[derive(Clone, Copy)]
pub(super) enum Stream {
    Stdout,
    Stderr,
}

impl Stream {
    pub(super) fn has_colour(self) -> bool {
        let choice = match self {
            Self::Stdout => AutoStream::choice(&io::stdout()),
            Self::Stderr => AutoStream::choice(&io::stderr()),
        };
        choice != ColorChoice::Never
    }

    /// Writes the message whole, with no other thread's in the middle of it.
    pub(super) fn send(self, message: &[u8]) -> io::Result<()> {
        match (QUEUES.get(), self) {
            (None, _) => return self.write_now(message),
            (Some(queues), Self::Stdout) => queues.stdout.push(message),
            (Some(Queues { stdout, stderr }), Self::Stderr) => {
                stderr.as_ref().unwrap_or(stdout).push(message);
            }
        }
        Ok(())
    }

    fn write_now(self, message: &[u8]) -> io::Result<()> {
        match self {
            Self::Stdout => {
                let mut stdout = anstream::stdout().lock();
                stdout.write_all(message).and_then(|()| stdout.flush())
            }
            Self::Stderr => anstream::stderr().lock().write_all(message),
        }
    }
}

/// For the log, which writes each event in one call.
impl Write for Stream {
    fn write(&mut self, message: &[u8]) -> io::Result<usize> {
        self.send(message).map(|()| message.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes a line of results to stdout. Unlike `println!`, it does not panic on a closed pipe.
pub(super) fn print(line: impl Display) -> Result<(), Failure> {
    let sent = Stream::Stdout.send(format!("{line}\n").as_bytes());
    sent.map_err(Failure::Output)
}

/// Writes a line for people to stderr. If that fails there is nowhere left to say so.
pub(super) fn note(line: impl Display) {
    let _ = Stream::Stderr.send(format!("{line}\n").as_bytes());
}

pub(super) fn complain(failure: impl Display, lang: Lang) {
    note(tr!(lang, "fel: {failure}", "error: {failure}"));
}

pub(super) fn warn(message: impl Display, lang: Lang) {
    note(tr!(lang, "varning: {message}", "warning: {message}"));
}

pub(super) fn start_logging() {
    let level = std::env::var("HUSET_LOG")
        .ok()
        .and_then(|name| name.parse().ok());
    tracing_subscriber::fmt()
        .with_max_level(level.unwrap_or(LevelFilter::WARN))
        .with_target(false)
        .with_writer(|| Stream::Stderr)
        .log_internal_errors(false)
        .init();
}

/// From now on, writing never waits and never fails, but a message can be lost.
///
/// A server needs this, since a pipe that no one reads takes nothing, and neither does a Windows
/// console in which text is selected.
pub(super) fn never_wait() {
    let queue = |stream: Stream| Queue::start(move |message| stream.write_now(message));
    QUEUES.get_or_init(|| Queues {
        stdout: queue(Stream::Stdout),
        stderr: (!lead_to_the_same_place()).then(|| queue(Stream::Stderr)),
    });
}

/// Gives what is still queued a moment to come out, before the program ends.
pub(super) fn finish() {
    if let Some(Queues { stdout, stderr }) = QUEUES.get() {
        let deadline = Instant::now() + LAST_WAIT;
        for queue in stderr.iter().chain([stdout]) {
            queue.wait_until_written(deadline);
        }
    }
}

fn lead_to_the_same_place() -> bool {
    match (Handle::stdout(), Handle::stderr()) {
        (Ok(stdout), Ok(stderr)) => stdout == stderr,
        // A Windows console is not a file.
        _ => io::stdout().is_terminal() && io::stderr().is_terminal(),
    }
}
