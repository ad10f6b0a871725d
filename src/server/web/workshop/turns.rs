//! Lets authors take turns, so that one who floods the workshop slows only themselves.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};
use tokio::task::yield_now;
use tokio::time::{Instant, sleep};

use crate::base::{Allowance, Moment, Rate};
use crate::server::lock;
use crate::text::Name;

const REQUESTS: Rate = Rate::per_second(20, 200);
/// A request counts as one more for this many bytes.
const BYTES_A_REQUEST: usize = 32 << 10;
/// Publishing counts as this many, since every house in the world has to follow it.
const REQUESTS_A_PUBLICATION: u32 = 20;
const LONGEST_REST: Duration = Duration::from_millis(10);
/// How many of one name's requests may have a body in memory at once.
const MAX_SENDING: usize = 4;

pub(super) struct Turns {
    rate_limits: bool,
    by_name: Mutex<HashMap<Name, Arc<Turn>>>,
    entering: Semaphore,
    storing: Semaphore,
}

/// One name's share, whatever number of tabs it has.
pub(super) struct Turn {
    sending: Arc<Semaphore>,
    working: Semaphore,
    /// `None` with `--no-limits`. Its times are counted from `since`.
    allowance: Option<Mutex<Allowance>>,
    since: Instant,
}

impl Turns {
    pub(super) fn new(rate_limits: bool) -> Self {
        let by_name = Mutex::default();
        Self {
            rate_limits,
            by_name,
            entering: Semaphore::new(1),
            storing: Semaphore::new(1),
        }
    }

    /// Requests go in one at a time, and the runtime looks for the players' lines in between. When
    /// a whole class saves at once, a line thus waits for a few saves and not for all.
    pub(super) async fn wait_to_enter(&self) {
        let _turn = self.entering.acquire().await;
        yield_now().await;
    }

    /// Large texts go to the engine one at a time and with a rest after each, so that the players'
    /// lines are never stuck behind one commit of them all.
    pub(super) async fn store<T>(&self, bytes: usize, change: impl Future<Output = T>) -> T {
        if bytes < BYTES_A_REQUEST {
            return change.await;
        }
        let _turn = self.storing.acquire().await;
        let began = Instant::now();
        let result = change.await;
        sleep(began.elapsed().min(LONGEST_REST)).await;
        result
    }

    pub(super) fn of(&self, name: &Name) -> Arc<Turn> {
        let first = || Turn {
            sending: Semaphore::new(MAX_SENDING).into(),
            working: Semaphore::new(1),
            allowance: self.rate_limits.then(Mutex::default),
            since: Instant::now(),
        };
        let mut by_name = lock(&self.by_name);
        (by_name
            .entry(name.clone())
            .or_insert_with(|| first().into()))
        .clone()
    }
}

impl Turn {
    /// Too many requests are delayed, and none is dropped.
    pub(super) async fn wait_to_send(&self) -> Option<OwnedSemaphorePermit> {
        let permit = self.sending.clone().acquire_owned().await.ok();
        let allowance = self.allowance.as_ref();
        match allowance.map(|it| lock(it).wait(REQUESTS, self.now())) {
            None | Some(Duration::ZERO) => {}
            Some(wait) => sleep(wait).await,
        }
        self.spend(1);
        permit
    }

    /// A name has one piece of slow work at a time, and its saves never wait for that.
    pub(super) async fn wait_to_work(&self) -> Option<SemaphorePermit<'_>> {
        self.working.acquire().await.ok()
    }

    pub(super) fn count_bytes(&self, bytes: usize) {
        self.spend(u32::try_from(bytes / BYTES_A_REQUEST).unwrap_or(u32::MAX));
    }

    pub(super) fn count_publication(&self) {
        self.spend(REQUESTS_A_PUBLICATION);
    }

    fn spend(&self, requests: u32) {
        if let Some(allowance) = &self.allowance {
            lock(allowance).spend(REQUESTS.each.saturating_mul(requests), self.now());
        }
    }

    fn now(&self) -> Moment {
        Moment::default() + self.since.elapsed()
    }
}
