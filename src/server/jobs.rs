//! Runs the engine's slow work on other threads, a few pieces at a time.

use std::num::NonZero;
use std::sync::Arc;
use std::thread::available_parallelism;

use tokio::sync::{Semaphore, mpsc};

use super::inbox::TaskMessage;
use super::secrets::draw_salt;
use crate::engine::{Finished, Input, Job, JobKind};

/// Each takes 19 MiB while it runs.
const MAX_HASHES: usize = 2;
const MAX_SEARCHES: usize = 4;

/// One core is left to the players, unless it is the only one.
fn spare_cores() -> usize {
    (available_parallelism().map_or(1, NonZero::get) - 1).max(1)
}

pub(super) fn search_threads() -> usize {
    spare_cores().min(MAX_SEARCHES)
}

pub(super) struct Workers {
    inbox: mpsc::WeakUnboundedSender<TaskMessage>,
    hashes: Arc<Semaphore>,
    searches: Arc<Semaphore>,
}

impl Workers {
    pub(super) fn new(inbox: mpsc::WeakUnboundedSender<TaskMessage>) -> Self {
        Self {
            inbox,
            hashes: Arc::new(Semaphore::new(spare_cores().min(MAX_HASHES))),
            searches: Arc::new(Semaphore::new(search_threads())),
        }
    }

    /// Queues the job behind others of its kind. Its result comes to the inbox.
    pub(super) fn start(&self, job: Job) {
        let threads = Arc::clone(match job.kind() {
            JobKind::Hash => &self.hashes,
            JobKind::Search => &self.searches,
        });
        let inbox = self.inbox.clone();
        tokio::spawn(async move {
            let _turn = threads.acquire().await;
            match (
                tokio::task::spawn_blocking(|| run(job)).await,
                inbox.upgrade(),
            ) {
                (Ok(finished), Some(inbox)) => {
                    let _ = inbox.send(TaskMessage::Input(Input::Finished(finished)));
                }
                (Ok(_), None) => {}
                (Err(error), _) => tracing::error!(%error, "a job did not finish"),
            }
        });
    }
}

pub(super) fn run(job: Job) -> Finished {
    job.run(draw_salt)
}
