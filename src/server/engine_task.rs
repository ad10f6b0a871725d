//! The one task that owns the engine: a batch of inputs in, a commit, and then the outputs out.

use std::collections::{BTreeMap, VecDeque};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use rustc_hash::FxHashMap;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::{Instant, sleep};

use super::Keeper;
use super::clock::{Clock, HEARTBEAT};
use super::inbox::TaskMessage;
use super::jobs::{self, Workers};
use super::outbox::CloseOnDrop;
use super::throttle::FREE_TIME;
use crate::base::Moment;
use crate::engine::workshop::{Draft, WorkshopAnswer, WorkshopResult};
use crate::engine::{
    Engine, Event, GeneralRefusal, Input, LOGIN_TIME, Listener, Output, SavedWorlds, ServedWorld,
    SessionId,
};
use crate::render::fault::ConnectionFault;
use crate::store::{StoreError, WorldOrigin};
use crate::wire::{Broadcast, Writer};

/// The most inputs in one commit. It bounds how long the first of them waits for its reply, and
/// how much an outbox gains before its connection has had a chance to send.
const MAX_BATCH: usize = 128;

/// A change of the served worlds that the engine has asked for.
enum CatalogueChange {
    Publish(SessionId, Arc<Draft>, Box<ServedWorld>),
    Withdraw(String),
}

pub(super) struct EngineTask {
    engine: Engine,
    keeper: Keeper,
    clock: Clock,
    workers: Workers,
    outboxes: FxHashMap<SessionId, CloseOnDrop>,
    askers: BTreeMap<SessionId, oneshot::Sender<WorkshopResult>>,
    /// They wait until the engine has nothing to store and nothing to say.
    catalogue_changes: VecDeque<CatalogueChange>,
    /// Kept between batches for its capacity.
    outputs: Vec<Output>,
    /// How long the engine took over each line of the batch.
    line_times: Vec<(SessionId, Duration)>,
    next_heartbeat: Moment,
    /// Tells the web pages that there may be something new to draw.
    activity: watch::Sender<()>,
    stopping: bool,
}

impl EngineTask {
    pub(super) fn new(
        engine: Engine,
        keeper: Keeper,
        mut clock: Clock,
        inbox: mpsc::WeakUnboundedSender<TaskMessage>,
        activity: watch::Sender<()>,
    ) -> Self {
        Self {
            engine,
            keeper,
            next_heartbeat: clock.now() + HEARTBEAT,
            clock,
            workers: Workers::new(inbox),
            outboxes: FxHashMap::default(),
            askers: BTreeMap::new(),
            catalogue_changes: VecDeque::new(),
            outputs: Vec::new(),
            line_times: Vec::new(),
            activity,
            stopping: false,
        }
    }

    pub(super) async fn run(mut self, mut inbox: mpsc::UnboundedReceiver<TaskMessage>) {
        let mut batch = Vec::new();
        let mut alarm = pin!(sleep(Duration::ZERO));
        let mut armed = false;
        while !self.stopping {
            let due = self.engine.next_deadline().into_iter();
            // Nearly every command puts a deadline off. Waking early once is cheaper than
            // moving the alarm each time. The alarm counts whole milliseconds, so less is no move.
            if let Some(due) = self
                .clock
                .instant_of(due.fold(self.next_heartbeat, Moment::min))
                && (!armed || due + Duration::from_millis(1) < alarm.deadline())
            {
                alarm.as_mut().reset(due);
                armed = true;
            }
            tokio::select! {
                biased;
                count = inbox.recv_many(&mut batch, MAX_BATCH) => if count == 0 {
                    batch.push(TaskMessage::Stop);
                },
                () = &mut alarm, if armed => {
                    armed = false;
                    batch.push(TaskMessage::Input(Input::Tick));
                }
            }
            if (2..MAX_BATCH).contains(&batch.len()) {
                // In a crowd, more lines have come meanwhile. In this batch they share its commit
                // and its one write to each listener.
                tokio::task::yield_now().await;
                let more = std::iter::from_fn(|| inbox.try_recv().ok());
                batch.extend(more.take(MAX_BATCH - batch.len()));
            }
            self.run_batch(batch.drain(..));
            if !inbox.is_empty() {
                // Lets the connections send what they were just given.
                tokio::task::yield_now().await;
            }
        }
        // The store is closed before anyone can learn that the engine has ended.
        self.keeper = Keeper::Nothing;
        for outbox in self.outboxes.values() {
            outbox.0.update(|writer| {
                if !writer.is_logged_in() {
                    writer.close_with(&ConnectionFault::LoginInterrupted);
                }
            });
        }
    }

    fn run_batch(&mut self, batch: impl Iterator<Item = TaskMessage>) {
        let (began, mut now) = (Instant::now(), self.clock.now());
        if now >= self.next_heartbeat {
            self.next_heartbeat = now + HEARTBEAT;
            for news in self.keeper.check_files() {
                self.engine.step(Input::Storage(news), now);
            }
        }
        for message in batch {
            self.handle(message, now);
            if self.stopping {
                break;
            }
            if self.clock.is_manual() {
                self.run_until(now);
                now = self.clock.now();
            }
        }
        self.settle(now);
        self.charge(began.elapsed());
    }

    fn handle(&mut self, message: TaskMessage, now: Moment) {
        match message {
            TaskMessage::Open(session, outbox) => {
                self.outboxes.insert(session, outbox);
                self.engine.step(Input::Connected(session), now);
            }
            TaskMessage::Input(input) => self.step(input, now),
            TaskMessage::Ask(session, input, asker) => {
                self.askers.insert(session, asker);
                self.step(input, now);
            }
            TaskMessage::Inspect(question) => {
                self.settle(now);
                question(&self.engine);
            }
            TaskMessage::Advance(span, done) => {
                if self.clock.is_manual() {
                    self.run_until(now + span);
                }
                let _ = done.send(());
            }
            TaskMessage::ServeWorld(world, done) => {
                self.catch_up(now);
                let (world, origin) = *world;
                let _ = done.send(self.serve_world(world, &origin));
            }
            TaskMessage::WithdrawWorld(name, done) => {
                self.catch_up(now);
                let _ = done.send(self.withdraw_world(&name));
            }
            TaskMessage::Stop => {
                self.catch_up(now);
                let saved = self.keeper.finish(self.engine.game_time());
                self.engine.step(Input::Shutdown { saved }, now);
                self.stopping = true;
            }
        }
    }

    fn step(&mut self, input: Input, now: Moment) {
        // While commits fail, each input has its own, so that it takes no other down with it.
        if self.keeper.is_failing() {
            self.catch_up(now);
        }
        match input {
            Input::Command { session, .. } => {
                let began = Instant::now();
                self.engine.step(input, now);
                self.line_times.push((session, began.elapsed()));
            }
            Input::Disconnected(session) => {
                self.outboxes.remove(&session);
                self.engine.step(input, now);
                let _ = self.activity.send(());
            }
            _ => self.engine.step(input, now),
        }
        if self.keeper.is_failing() {
            self.settle(now);
        }
    }

    fn serve_world(&mut self, world: ServedWorld, origin: &WorldOrigin) -> Result<(), StoreError> {
        let saved = match self.engine.serves(&world.world().name) {
            true => SavedWorlds::default(),
            false => self.keeper.add_world(origin)?,
        };
        self.engine.serve_world(world, saved);
        Ok(())
    }

    fn withdraw_world(&mut self, name: &str) -> bool {
        let was_served = self.engine.withdraw_world(name);
        if was_served {
            self.keeper.withdraw_world(name);
        }
        was_served
    }

    fn change_catalogue(&mut self, change: CatalogueChange) {
        match change {
            CatalogueChange::Withdraw(name) => _ = self.withdraw_world(&name),
            CatalogueChange::Publish(session, draft, world) => {
                let origin = WorldOrigin::of_draft(draft.id, &draft.title());
                let result = match self.serve_world(*world, &origin) {
                    Ok(()) => Ok(WorkshopAnswer::Changed(draft, None)),
                    Err(_) => Err(GeneralRefusal::NotSaved.into()),
                };
                self.answer(session, result);
            }
        }
    }

    /// Leaves the engine with nothing due and nothing to store.
    fn catch_up(&mut self, now: Moment) {
        self.engine.step(Input::Tick, now);
        self.settle(now);
    }

    /// Moves the manual clock from deadline to deadline: to `end`, and on from there for as long
    /// as someone's reply waits for the clock.
    fn run_until(&mut self, end: Moment) {
        loop {
            let now = self.clock.now();
            self.settle(now);
            let next = match self.engine.next_deadline() {
                Some(due) if due <= end || self.engine.waits_on_clock() => due,
                _ if now < end => end,
                _ => return,
            };
            self.clock.move_to(next);
            self.engine.step(Input::Tick, self.clock.now());
        }
    }

    /// Commits what the engine has done, and only then releases its outputs.
    fn settle(&mut self, now: Moment) {
        let mut outputs = std::mem::take(&mut self.outputs);
        loop {
            if let Some(news) = self.keeper.commit(&mut self.engine) {
                self.engine.step(Input::Storage(news), now);
                continue;
            }
            outputs.extend(self.engine.take_outputs());
            if outputs.is_empty() {
                match self.catalogue_changes.pop_front() {
                    Some(change) => self.change_catalogue(change),
                    None => break,
                }
            }
            for output in outputs.drain(..) {
                self.release(output, now);
            }
            let _ = self.activity.send(());
        }
        self.outputs = outputs;
    }

    /// Shares out the whole batch's time, with its commit and its rendering, among its lines.
    fn charge(&mut self, total: Duration) {
        let in_steps: Duration = self.line_times.iter().map(|&(_, time)| time).sum();
        for (session, time) in self.line_times.drain(..) {
            if total > FREE_TIME
                && !time.is_zero()
                && let Some(outbox) = self.outboxes.get(&session)
            {
                outbox
                    .0
                    .charge(total.mul_f64(time.div_duration_f64(in_steps)));
            }
        }
    }

    fn release(&mut self, output: Output, now: Moment) {
        match output {
            Output::Reply { session, reply } => {
                // Only the code, since a line may be a password that was typed at the wrong time.
                tracing::debug!(session = session.0, code = reply.code(), "reply");
                self.write(session, |writer| writer.reply(&reply));
                if let Some(refusal) = reply
                    .refusal()
                    .filter(|_| self.askers.contains_key(&session))
                {
                    self.answer(session, Err(refusal.clone().into()));
                }
            }
            Output::Event { event, to } => self.broadcast(&event, &to),
            Output::Settings { session, settings } => {
                self.write(session, |writer| writer.apply_settings(settings));
            }
            Output::Situation { session, situation } => {
                self.write(session, |writer| writer.situation = situation);
            }
            // Dropping the outbox closes it, and its dispatcher then hangs up.
            Output::Close(session) => drop(self.outboxes.remove(&session)),
            Output::LoginTimedOut(session) => {
                self.write(session, |it| {
                    it.close_with(&ConnectionFault::LoginTimeout(LOGIN_TIME))
                });
                self.outboxes.remove(&session);
            }
            Output::Workshop(session, result) => self.answer(session, result),
            Output::Publish {
                session,
                draft,
                world,
            } => {
                (self.catalogue_changes).push_back(CatalogueChange::Publish(session, draft, world))
            }
            Output::Withdraw(name) => {
                (self.catalogue_changes).push_back(CatalogueChange::Withdraw(name))
            }
            // No time passes on a manual clock while the job is done, so nothing can race it.
            Output::Job(job) if self.clock.is_manual() => {
                self.engine.step(Input::Finished(jobs::run(job)), now);
            }
            Output::Job(job) => self.workers.start(job),
            Output::SaveGame(changes) => {
                let result = self.keeper.save_game(&changes, self.engine.game_time());
                self.engine.step(Input::SavedGame(result), now);
            }
            Output::LoadGame => self
                .engine
                .step(Input::SavedGame(self.keeper.load_game()), now),
        }
    }

    fn answer(&mut self, session: SessionId, result: WorkshopResult) {
        if let Some(asker) = self.askers.remove(&session) {
            let _ = asker.send(result);
        }
    }

    fn broadcast(&self, event: &Event, listeners: &[Listener]) {
        let mut broadcast = Broadcast::new(event);
        for Listener { session, context } in listeners {
            self.write(*session, |writer| {
                writer.event(&mut broadcast, context.as_deref())
            });
        }
    }

    fn write(&self, session: SessionId, change: impl FnOnce(&mut Writer)) {
        if let Some(outbox) = self.outboxes.get(&session) {
            outbox.0.update(change);
        }
    }
}
