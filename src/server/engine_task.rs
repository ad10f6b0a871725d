//! The one task that owns the engine: a batch of inputs in, a commit, and then the outputs out.

use std::collections::BTreeMap;
use std::pin::pin;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::sleep;

use super::Keeper;
use super::clock::Clock;
use super::jobs::{self, Jobs};
use super::outbox::CloseOnDrop;
use crate::base::Moment;
use crate::engine::{Engine, Event, Input, Listener, Output, Reply, SessionId};
use crate::render::fault::Fault;
use crate::wire::{Broadcast, Writer};

/// The most inputs in one commit. It bounds how long the first of them waits for its reply, and
/// how much an outbox gains before its connection has had a chance to send.
const MAX_BATCH: usize = 128;
pub(super) const LOGIN_TIME: Duration = Duration::from_secs(10 * 60);

pub(super) enum Message {
    Open(SessionId, CloseOnDrop),
    Input(Input),
    Inspect(Box<dyn FnOnce(&Engine) + Send>),
    Advance(Duration, oneshot::Sender<()>),
}

pub(super) struct EngineTask {
    engine: Engine,
    keeper: Keeper,
    clock: Clock,
    jobs: Jobs,
    outboxes: BTreeMap<SessionId, CloseOnDrop>,
    /// When each session that has yet to log in is closed. The first is the oldest.
    login_deadlines: BTreeMap<SessionId, Moment>,
    /// Kept between batches for its capacity.
    outputs: Vec<Output>,
    /// Tells the web pages that there may be something new to draw.
    activity: watch::Sender<()>,
    stopping: bool,
}

impl EngineTask {
    pub(super) fn new(
        engine: Engine,
        keeper: Keeper,
        clock: Clock,
        inbox: mpsc::WeakUnboundedSender<Message>,
        activity: watch::Sender<()>,
    ) -> Self {
        Self {
            engine,
            keeper,
            clock,
            jobs: Jobs::new(inbox),
            outboxes: BTreeMap::new(),
            login_deadlines: BTreeMap::new(),
            outputs: Vec::new(),
            activity,
            stopping: false,
        }
    }

    pub(super) async fn run(mut self, mut inbox: mpsc::UnboundedReceiver<Message>) {
        let mut batch = Vec::new();
        let mut alarm = pin!(sleep(Duration::ZERO));
        let mut armed = false;
        while !self.stopping {
            // Nearly every command puts a deadline off. Waking early once is cheaper than
            // moving the alarm each time.
            if let Some(due) = self
                .next_deadline()
                .and_then(|due| self.clock.instant_of(due))
                && (!armed || due < alarm.deadline())
            {
                alarm.as_mut().reset(due);
                armed = true;
            }
            tokio::select! {
                biased;
                count = inbox.recv_many(&mut batch, MAX_BATCH) => if count == 0 {
                    batch.push(Message::Input(Input::Shutdown));
                },
                () = &mut alarm, if armed => {
                    armed = false;
                    batch.push(Message::Input(Input::Tick));
                }
            }
            self.run_batch(batch.drain(..));
            if !inbox.is_empty() {
                // Lets the connections send what they were just given.
                tokio::task::yield_now().await;
            }
        }
        // The store is closed before anyone can learn that the engine has ended.
        self.keeper = Keeper::Nothing;
        for session in std::mem::take(&mut self.login_deadlines).into_keys() {
            self.write(session, |writer| {
                writer.close_with(&Fault::LoginInterrupted)
            });
        }
    }

    fn run_batch(&mut self, batch: impl Iterator<Item = Message>) {
        let mut now = self.clock.now();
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
    }

    fn handle(&mut self, message: Message, now: Moment) {
        match message {
            Message::Open(session, outbox) => {
                self.outboxes.insert(session, outbox);
                self.login_deadlines.insert(session, now + LOGIN_TIME);
            }
            Message::Input(input) => {
                match input {
                    Input::Disconnected(session) => self.close(session),
                    Input::Shutdown => self.stopping = true,
                    _ => {}
                }
                self.engine.step(input, now);
                let _ = self.activity.send(());
            }
            Message::Inspect(question) => {
                self.settle(now);
                question(&self.engine);
            }
            Message::Advance(span, done) => {
                if self.clock.is_manual() {
                    self.run_until(now + span);
                }
                let _ = done.send(());
            }
        }
    }

    /// Moves the manual clock from deadline to deadline: to `end`, and on from there for as long
    /// as someone's reply waits for the clock.
    fn run_until(&mut self, end: Moment) {
        loop {
            self.settle(self.clock.now());
            let next = match self.next_deadline() {
                Some(due) if due <= end || self.engine.waits_on_clock() => due,
                _ if self.clock.now() < end => end,
                _ => return,
            };
            self.clock.move_to(next);
            self.engine.step(Input::Tick, self.clock.now());
        }
    }

    fn next_deadline(&self) -> Option<Moment> {
        let login = self.login_deadlines.values().next().copied();
        login.into_iter().chain(self.engine.next_deadline()).min()
    }

    /// Commits what the engine has done, and only then releases its outputs.
    fn settle(&mut self, now: Moment) {
        let mut outputs = std::mem::take(&mut self.outputs);
        loop {
            if let Err(error) = self.keeper.commit(&mut self.engine) {
                tracing::error!(%error, "the data can be neither written nor read");
                self.engine.take_outputs().for_each(drop);
                self.stopping = true;
            }
            outputs.extend(self.engine.take_outputs());
            if outputs.is_empty() {
                break;
            }
            for output in outputs.drain(..) {
                self.release(output, now);
            }
        }
        self.outputs = outputs;
        self.close_late_logins(now);
    }

    fn release(&mut self, output: Output, now: Moment) {
        match output {
            Output::Reply { session, reply } => self.reply(session, &reply),
            Output::Event { event, to } => self.broadcast(&event, &to),
            Output::Settings { session, settings } => {
                self.write(session, |writer| writer.apply_settings(settings));
            }
            Output::Situation { session, situation } => {
                self.write(session, |writer| writer.situation = situation);
            }
            Output::Close(session) => self.close(session),
            // No time passes on a manual clock while the job is done, so nothing can race it.
            Output::Job(job) if self.clock.is_manual() => {
                self.engine.step(Input::Finished(jobs::run(job)), now);
            }
            Output::Job(job) => self.jobs.start(job),
            Output::SaveGame(changes) => {
                self.engine
                    .step(Input::SavedGame(self.keeper.save_game(&changes)), now);
            }
            Output::LoadGame => self
                .engine
                .step(Input::SavedGame(self.keeper.load_game()), now),
        }
    }

    fn reply(&mut self, session: SessionId, reply: &Reply) {
        let just_logged_in = self.write(session, |writer| {
            let was_logged_in = writer.is_logged_in();
            writer.reply(reply);
            writer.is_logged_in() && !was_logged_in
        });
        if just_logged_in == Some(true) {
            self.login_deadlines.remove(&session);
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

    fn close_late_logins(&mut self, now: Moment) {
        while let Some((&session, &due)) = self.login_deadlines.first_key_value()
            && due <= now
        {
            self.write(session, |writer| {
                writer.close_with(&Fault::LoginTimeout(LOGIN_TIME))
            });
            self.close(session);
        }
    }

    fn write<T>(&self, session: SessionId, change: impl FnOnce(&mut Writer) -> T) -> Option<T> {
        self.outboxes
            .get(&session)
            .map(|outbox| outbox.0.update(change))
    }

    /// Dropping the outbox closes it, and its dispatcher then hangs up.
    fn close(&mut self, session: SessionId) {
        self.outboxes.remove(&session);
        self.login_deadlines.remove(&session);
    }
}
