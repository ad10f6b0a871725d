//! Where the engine's task leaves a connection's output, without ever waiting for the client.

use std::future::poll_fn;
use std::io;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::{Context, Poll, Waker, ready};
use std::time::Duration;

use tokio::io::AsyncWrite;

use crate::wire::{Prompt, Writer};

/// A client that leaves more than this unread is dropped.
const MAX_UNSENT_BYTES: usize = 1 << 20;

/// A connection's [`Writer`], which is all that its dispatcher and the engine's task share.
///
/// Only the dispatcher's task may wait on it, since it remembers one task to wake.
#[derive(Clone, Debug)]
pub(super) struct Outbox(Arc<Mutex<Shared>>);

#[derive(Debug)]
struct Shared {
    writer: Writer,
    /// The dispatcher's task, while it waits for a change.
    waker: Option<Waker>,
    /// How long the last line kept the server.
    line_time: Duration,
}

impl Outbox {
    pub(super) fn new(writer: Writer) -> Self {
        Self(Arc::new(Mutex::new(Shared {
            writer,
            waker: None,
            line_time: Duration::ZERO,
        })))
    }

    pub(super) fn charge(&self, time: Duration) {
        self.lock().line_time += time;
    }

    pub(super) fn take_charge(&self) -> Duration {
        std::mem::take(&mut self.lock().line_time)
    }

    /// Uses the writer, and wakes the dispatcher if it then has something to do. The dispatcher
    /// runs only when the engine's whole batch is done, so it sends all of that in one write.
    pub(super) fn update<T>(&self, change: impl FnOnce(&mut Writer) -> T) -> T {
        let Shared { writer, waker, .. } = &mut *self.lock();
        let result = change(writer);
        let unsent = writer.unsent_len();
        if unsent > MAX_UNSENT_BYTES {
            tracing::info!("dropping a client that does not read");
            writer.mark_sent(unsent);
            writer.close();
        }
        if (unsent > 0 || writer.is_closed())
            && let Some(waker) = waker.take()
        {
            waker.wake();
        }
        result
    }

    /// Writes and flushes output as it comes, until the outbox is closed and empty.
    ///
    /// It is safe to cancel, because bytes stay in the outbox until the stream has taken them.
    pub(super) fn write_to(
        &self,
        stream: &mut (impl AsyncWrite + Unpin),
    ) -> impl Future<Output = io::Result<()>> {
        self.wait(move |cx, writer| {
            while let unsent @ [_, ..] = writer.unsent() {
                match ready!(Pin::new(&mut *stream).poll_write(cx, unsent))? {
                    0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
                    count => writer.mark_sent(count),
                }
            }
            ready!(Pin::new(&mut *stream).poll_flush(cx))?;
            ready_if(writer.is_closed(), Ok(()))
        })
    }

    /// Waits until no reply is due, and tells what the client is asked for. `None` once closed.
    pub(super) fn next_prompt(&self) -> impl Future<Output = Option<Prompt>> {
        self.wait(|_, writer| {
            let prompt = writer.prompt();
            ready_if(prompt.is_some() || writer.is_closed(), prompt)
        })
    }

    pub(super) fn closed(&self) -> impl Future<Output = ()> {
        self.wait(|_, writer| ready_if(writer.is_closed(), ()))
    }

    /// Calls `poll` each time the task is woken, until it is ready. The lock is held only then.
    fn wait<T>(
        &self,
        mut poll: impl FnMut(&mut Context<'_>, &mut Writer) -> Poll<T>,
    ) -> impl Future<Output = T> {
        poll_fn(move |cx| {
            let Shared { writer, waker, .. } = &mut *self.lock();
            let result = poll(cx, writer);
            if result.is_pending() && !waker.as_ref().is_some_and(|it| it.will_wake(cx.waker())) {
                *waker = Some(cx.waker().clone());
            }
            result
        })
    }

    fn lock(&self) -> MutexGuard<'_, Shared> {
        super::lock(&self.0)
    }
}

fn ready_if<T>(is_ready: bool, value: T) -> Poll<T> {
    if is_ready {
        Poll::Ready(value)
    } else {
        Poll::Pending
    }
}

/// Closes an outbox when it is dropped, so that no dispatcher waits for an engine that has ended.
#[derive(Debug)]
pub(super) struct CloseOnDrop(pub(super) Outbox);

impl Drop for CloseOnDrop {
    fn drop(&mut self) {
        self.0.update(Writer::close);
    }
}
