//! Trials, in which a draft is played beside its editor.
//!
//! Each is a game of its own, as with `huset play`, so nothing in it can reach the class's game.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::background::Background;
use crate::base::Secret;
use crate::command::Mode;
use crate::engine::workshop::{Draft, DraftId};
use crate::engine::{Config, ServedWorld, WorkshopRefusal};
use crate::server::secrets::draw_token;
use crate::server::{Driver, Keeper, Options, lock};
use crate::store::WorldOrigin;
use crate::text::Name;
use crate::world::World;

/// One more ends the oldest.
const MAX_TRIALS_A_NAME: usize = 3;
/// Of the texts of all trials, each counted as at least `LEAST_BYTES`. More ends the oldest.
const MAX_BYTES: usize = 16 << 20;
const LEAST_BYTES: usize = 16 << 10;
/// How long a trial waits for a page that has lost its connection.
const PATIENCE: Duration = Duration::from_secs(5 * 60);
/// How often a trial makes sure that its player may still read the draft.
const WATCH_INTERVAL: Duration = Duration::from_secs(2);

pub(in crate::server::web) struct Trials {
    background: Background,
    /// The oldest first.
    running: Arc<Mutex<Vec<Arc<Trial>>>>,
}

/// Who tries what.
pub(super) struct TrialOrder {
    pub(super) player: Name,
    pub(super) key: Secret,
    pub(super) draft: Arc<Draft>,
    pub(super) bytes: usize,
    /// False for a version or a hand-in, which no edit changes.
    pub(super) follows_edits: bool,
}

pub(in crate::server::web) struct Trial {
    ticket: Secret,
    player: Name,
    key: Secret,
    draft: DraftId,
    /// Under another title a draft is another world, which the house cannot follow.
    title: String,
    bytes: AtomicUsize,
    /// Of the text that it plays, if it follows edits.
    revision: Option<AtomicU64>,
    driver: Driver,
    sockets: TaskTracker,
    ended: CancellationToken,
}

impl Trials {
    pub(super) fn new(background: Background) -> Self {
        let running = Arc::default();
        Self {
            background,
            running,
        }
    }

    /// Gives the ticket that a socket needs to join it. `class` is the game that has the draft.
    pub(super) async fn start(
        &self,
        order: TrialOrder,
        world: Arc<World>,
        class: &Driver,
    ) -> Result<Secret, WorkshopRefusal> {
        let config = Config {
            mode: Mode::Trial,
            rate_limits: class.has_rate_limits(),
            max_names: 1,
            ..Config::new(world)
        };
        let options = Options::new(class.options().lang);
        // A driver's engine runs on the runtime that it is started from.
        let driver = move || Driver::start(config, options, Keeper::Nothing);
        let trial = Arc::new(Trial {
            driver: self.background.run(driver).await?,
            ticket: draw_token().ok_or(WorkshopRefusal::TrialEnded)?,
            player: order.player,
            key: order.key,
            draft: order.draft.id,
            title: order.draft.title(),
            bytes: order.bytes.into(),
            revision: order.follows_edits.then(|| order.draft.revision.into()),
            sockets: TaskTracker::new(),
            ended: CancellationToken::new(),
        });
        let ticket = trial.ticket.clone();
        lock(&self.running).push(trial.clone());
        self.make_room();
        let (running, class) = (self.running.clone(), class.clone());
        self.background.runtime().spawn(async move {
            let watch = trial.watch(&class);
            trial.ended.run_until_cancelled(watch).await;
            trial.ended.cancel();
            lock(&running).retain(|other| !Arc::ptr_eq(other, &trial));
        });
        Ok(ticket)
    }

    /// Runs `serve` with the trial's driver, until either of them ends.
    pub(in crate::server::web) fn join<F>(&self, trial: &Trial, serve: impl FnOnce(Driver) -> F)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let serving = serve(trial.driver.clone());
        let serving = trial.ended.clone().run_until_cancelled_owned(serving);
        trial.sockets.spawn_on(serving, self.background.runtime());
    }

    pub(in crate::server::web) fn with_ticket(&self, ticket: &Secret) -> Option<Arc<Trial>> {
        let running = lock(&self.running);
        let found = running.iter().find(|it| it.ticket == *ticket);
        found.filter(|it| !it.ended.is_cancelled()).cloned()
    }

    pub(super) fn of_draft(&self, draft: &Draft) -> Vec<Arc<Trial>> {
        let (running, title) = (lock(&self.running), draft.title());
        let is_of_draft = |it: &&Arc<Trial>| it.draft == draft.id && it.title == title;
        running.iter().filter(is_of_draft).cloned().collect()
    }

    /// Ends the oldest of those that pass a limit. Edits can make a trial larger.
    pub(super) fn make_room(&self) {
        let (mut counts, mut bytes) = (HashMap::<_, usize>::new(), 0);
        for trial in lock(&self.running).iter().rev() {
            let count = counts.entry(trial.player.clone()).or_default();
            *count += 1;
            if *count <= MAX_TRIALS_A_NAME {
                bytes += trial.bytes.load(Ordering::Relaxed).max(LEAST_BYTES);
            }
            if *count > MAX_TRIALS_A_NAME || bytes > MAX_BYTES {
                trial.ended.cancel();
            }
        }
    }
}

impl Trial {
    /// Lets the house follow `world`, which is the draft's latest text.
    pub(super) fn follow(&self, draft: &Draft, world: &Arc<World>) {
        let is_older =
            |own: &AtomicU64| own.fetch_max(draft.revision, Ordering::Relaxed) < draft.revision;
        if self.revision.as_ref().is_some_and(is_older) {
            self.bytes.store(draft.latest.text.len(), Ordering::Relaxed);
            let (world, origin) = (
                ServedWorld::prepared(world.clone()),
                WorldOrigin::of_draft(draft.id, &world.name),
            );
            drop(self.driver.serve_world(world, origin));
        }
    }

    /// Returns when the trial is to end.
    async fn watch(&self, class: &Driver) {
        let mut last_used = Instant::now();
        while last_used.elapsed() < PATIENCE {
            sleep(WATCH_INTERVAL).await;
            if !self.sockets.is_empty() {
                last_used = Instant::now();
            }
            let draft = class.draft_to_work_on(&self.key, self.draft).await;
            if !draft.is_ok_and(|it| it.title() == self.title) {
                return;
            }
        }
    }
}
