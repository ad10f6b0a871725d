//! Messages that a thread of their own writes, so that no one else waits for the console.

use std::io::{self, Write};
use std::sync::{Mutex, mpsc};
use std::time::Instant;

use tracing_appender::non_blocking::{NonBlocking, NonBlockingBuilder};

/// While this many messages wait, new ones are dropped.
const CAPACITY: usize = 1000;
/// When the thread comes to this message, all before it have been written.
const END_MARK: &[u8] = b"\0";

pub(super) struct Queue {
    messages: NonBlocking,
    /// Only the one who waits takes this lock.
    end_reached: Mutex<mpsc::Receiver<()>>,
}

impl Queue {
    /// Starts the thread, which lasts as long as the program.
    pub(super) fn start(write: impl Fn(&[u8]) -> io::Result<()> + Send + 'static) -> Self {
        let (at_end, end_reached) = mpsc::channel();
        let (messages, guard) = NonBlockingBuilder::default()
            .buffered_lines_limit(CAPACITY)
            .lossy(true)
            .thread_name("console")
            .finish(Writer { write, at_end });
        // Dropping the guard of a full queue calls `println!`, which would wait for the console.
        std::mem::forget(guard);
        Self {
            messages,
            end_reached: Mutex::new(end_reached),
        }
    }

    pub(super) fn push(&self, message: &[u8]) {
        // A lossy writer never fails.
        let _ = self.messages.clone().write_all(message);
    }

    /// Gives up at the deadline.
    pub(super) fn wait_until_written(&self, deadline: Instant) {
        self.push(END_MARK);
        if let Ok(end_reached) = self.end_reached.lock() {
            let _ = end_reached.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        }
    }
}

/// The thread's end of the queue. It is given one message at a time.
struct Writer<F> {
    write: F,
    at_end: mpsc::Sender<()>,
}

impl<F: Fn(&[u8]) -> io::Result<()>> Write for Writer<F> {
    fn write(&mut self, message: &[u8]) -> io::Result<usize> {
        if message == END_MARK {
            let _ = self.at_end.send(());
        } else {
            (self.write)(message)?;
        }
        Ok(message.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
