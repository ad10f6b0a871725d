//! The handle through which everything else reaches the engine.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot, watch};

use super::Keeper;
use super::clock::{self, Clock};
use super::engine_task::EngineTask;
use super::inbox::TaskMessage;
use super::outbox::{CloseOnDrop, Outbox};
use crate::base::{Moment, Secret};
use crate::command::Completions;
use crate::engine::workshop::{Draft, DraftId, WorkshopResult};
use crate::engine::{Config, Engine, Input, ServedWorld, SessionId, WorkshopRefusal, WorkshopView};
use crate::render::fault::ConnectionFault;
use crate::store::{StoreError, WorldOrigin};
use crate::text::Lang;
use crate::wire::{ServerStatus, Writer};

pub(super) const MAX_CONNECTIONS: usize = 16_000;

/// What the server needs to know and the engine does not.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    /// The language of those who have chosen none.
    pub(crate) lang: Lang,
    /// Time passes only through [`Driver::advance`], or when the engine is waiting for it.
    pub(crate) manual_clock: bool,
    pub(crate) max_connections: usize,
    /// Where to send a browser that comes to the wrong port.
    pub(crate) web_port: Option<u16>,
}

impl Options {
    pub(crate) fn new(lang: Lang) -> Self {
        Self {
            lang,
            manual_clock: false,
            max_connections: MAX_CONNECTIONS,
            web_port: None,
        }
    }
}

/// Counts one connection toward the limit, until the last copy is dropped.
pub(super) type ConnectionPermit = Arc<OwnedSemaphorePermit>;

/// A connection as the engine's task knows it.
#[derive(Clone, Debug)]
pub(super) struct Session {
    pub(super) id: SessionId,
    pub(super) outbox: Outbox,
}

impl Session {
    /// What the player could type just now.
    pub(super) async fn completions(&self, driver: &Driver) -> Completions {
        let (id, lang) = (self.id, self.outbox.update(|writer| writer.viewer().lang));
        let completions = driver.inspect(move |engine| engine.completions(id, lang));
        completions.await.unwrap_or_default()
    }
}

/// A handle to a running engine. The engine ends when it is stopped, or with the last handle.
#[derive(Clone, Debug)]
pub(crate) struct Driver(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    /// Bounded by its senders: there is a limit to sessions, and each has one request in flight.
    inbox: mpsc::UnboundedSender<TaskMessage>,
    options: Options,
    /// By the computer's clock.
    started: Moment,
    rate_limits: bool,
    permits: Arc<Semaphore>,
    next_session: AtomicU64,
    activity: watch::Sender<()>,
}

impl Driver {
    /// Starts the engine as a task on the current runtime.
    pub(crate) fn start(config: Config, options: Options, mut keeper: Keeper) -> Self {
        let (inbox, messages) = mpsc::unbounded_channel();
        let mut clock = if options.manual_clock {
            Clock::manual()
        } else {
            Clock::system()
        };
        let rate_limits = config.rate_limits;
        let engine = Engine::new(config, keeper.take_saved(), clock.now());
        let activity = watch::Sender::new(());
        let task = EngineTask::new(engine, keeper, clock, inbox.downgrade(), activity.clone());
        tokio::spawn(task.run(messages));
        Self(Arc::new(Shared {
            inbox,
            options,
            started: clock::date(),
            rate_limits,
            permits: Arc::new(Semaphore::new(options.max_connections)),
            next_session: AtomicU64::new(0),
            activity,
        }))
    }

    pub(super) fn options(&self) -> Options {
        self.0.options
    }

    pub(super) fn has_rate_limits(&self) -> bool {
        self.0.rate_limits
    }

    pub(super) async fn status(&self) -> ServerStatus {
        ServerStatus {
            players: self.inspect(Engine::connected_players).await.unwrap_or(0),
            started: self.0.started.since(Moment::default()),
            lang: self.0.options.lang,
        }
    }

    /// Fails if the server is full.
    pub(super) fn connection_permit(&self) -> Result<ConnectionPermit, ConnectionFault> {
        let permit = Arc::clone(&self.0.permits).try_acquire_owned();
        permit
            .map(Arc::new)
            .map_err(|_| ConnectionFault::ServerFull)
    }

    /// Tells the engine's task of a new connection, whose output goes to `writer`.
    pub(super) fn open(&self, writer: Writer) -> Session {
        let id = self.new_session();
        let outbox = Outbox::new(writer);
        self.post(TaskMessage::Open(id, CloseOnDrop(outbox.clone())));
        Session { id, outbox }
    }

    fn new_session(&self) -> SessionId {
        SessionId(self.0.next_session.fetch_add(1, Ordering::Relaxed))
    }

    /// Sends an input from the workshop in a session of its own, and waits for the answer.
    pub(super) async fn ask(&self, input: impl FnOnce(SessionId) -> Input) -> WorkshopResult {
        let (session, (answer, answered)) = (self.new_session(), oneshot::channel());
        self.post(TaskMessage::Ask(session, input(session), answer));
        answered
            .await
            .unwrap_or(Err(WorkshopRefusal::ServerStopping))
    }

    /// Reads from the workshop as the holder of the key may see it.
    pub(super) async fn view_workshop<T: Send + 'static>(
        &self,
        key: &Secret,
        read: impl FnOnce(WorkshopView<'_>) -> Result<T, WorkshopRefusal> + Send + 'static,
    ) -> Result<T, WorkshopRefusal> {
        let key = key.clone();
        let seen = self.inspect(move |engine| read(engine.workshop(&key)?));
        seen.await.unwrap_or(Err(WorkshopRefusal::ServerStopping))
    }

    /// A draft that the holder of the key may check or play just now.
    pub(super) async fn draft_to_work_on(
        &self,
        key: &Secret,
        id: DraftId,
    ) -> Result<Arc<Draft>, WorkshopRefusal> {
        self.view_workshop(key, move |view| {
            view.visitor.check_open().and_then(|()| view.draft(id))
        })
        .await
    }

    /// Marked as changed whenever the engine has done something. Each web page holds one.
    pub(super) fn activity(&self) -> watch::Receiver<()> {
        self.0.activity.subscribe()
    }

    pub(super) fn page_count(&self) -> usize {
        self.0.activity.receiver_count()
    }

    pub(super) fn send(&self, input: Input) {
        self.post(TaskMessage::Input(input));
    }

    /// Adds a world, with the teams that are stored for it, or replaces the one of that name. It is
    /// done whether or not the answer is waited for.
    pub(crate) fn serve_world(
        &self,
        world: ServedWorld,
        origin: WorldOrigin,
    ) -> oneshot::Receiver<Result<(), StoreError>> {
        let (done, answer) = oneshot::channel();
        self.post(TaskMessage::ServeWorld(Box::new((world, origin)), done));
        answer
    }

    /// Stops serving a world, and keeps what is stored of it. The answer is false for the shared
    /// house's world, and for one that is not served.
    pub(crate) fn withdraw_world(&self, name: &str) -> oneshot::Receiver<bool> {
        let (done, answer) = oneshot::channel();
        self.post(TaskMessage::WithdrawWorld(name.into(), done));
        answer
    }

    /// Asks the engine something, after all that has been sent to it. `None` if it has ended.
    pub(crate) async fn inspect<T: Send + 'static>(
        &self,
        question: impl FnOnce(&Engine) -> T + Send + 'static,
    ) -> Option<T> {
        let (answer, answered) = oneshot::channel();
        self.post(TaskMessage::Inspect(Box::new(|engine| {
            let _ = answer.send(question(engine));
        })));
        answered.await.ok()
    }

    /// Moves a manual clock on, and returns when all that this caused is in the outboxes.
    pub(crate) async fn advance(&self, span: Duration) {
        let (done, advanced) = oneshot::channel();
        self.post(TaskMessage::Advance(span, done));
        let _ = advanced.await;
    }

    /// Tells everyone, closes their sessions, and waits for the engine to end.
    pub(crate) async fn stop(&self) {
        self.post(TaskMessage::Stop);
        self.ended().await;
    }

    pub(super) async fn ended(&self) {
        self.0.inbox.closed().await;
    }

    /// An engine that has ended has closed every session, so no one waits for what is lost here.
    fn post(&self, message: TaskMessage) {
        let _ = self.0.inbox.send(message);
    }
}
