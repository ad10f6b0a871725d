//! The threads on which the workshop's slow work is done, so that it keeps no player waiting.

use std::io;
use std::sync::Arc;
use std::thread;

use tokio::runtime::{Builder, Handle};
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::engine::WorkshopRefusal;
use crate::server::jobs::search_threads;

/// A runtime of its own: one thread for the trials, and a few that take work in turn.
#[derive(Clone)]
pub(super) struct Background {
    runtime: Handle,
    /// Ends the runtime with the last copy.
    _running: Arc<DropGuard>,
}

impl Background {
    pub(super) fn start() -> Self {
        let stop = CancellationToken::new();
        let runtime = run_until(stop.clone()).unwrap_or_else(|error| {
            tracing::warn!(%error, "the workshop has to share the players' thread");
            Handle::current()
        });
        Self {
            runtime,
            _running: stop.drop_guard().into(),
        }
    }

    pub(super) fn runtime(&self) -> &Handle {
        &self.runtime
    }

    /// Runs the work on a background thread. Work is begun in the order that it came.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, WorkshopRefusal> {
        let done = self.runtime.spawn_blocking(work).await;
        done.map_err(|_| WorkshopRefusal::ServerStopping)
    }
}

fn run_until(stop: CancellationToken) -> io::Result<Handle> {
    let runtime = Builder::new_current_thread()
        .enable_time()
        .max_blocking_threads(search_threads())
        .build()?;
    let handle = runtime.handle().clone();
    let thread = thread::Builder::new().name("workshop".into());
    thread.spawn(move || runtime.block_on(stop.cancelled()))?;
    Ok(handle)
}
