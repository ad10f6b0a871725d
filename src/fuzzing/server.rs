//! What the engine's task does, without tasks or a store, and what it may count on for any input.

use std::collections::BTreeSet;
use std::time::Duration;

use super::Reached;
use crate::base::Moment;
use crate::engine::workshop::WorkshopAnswer;
use crate::engine::{
    Catalogue, Change, Config, Engine, Event, Input, Job, Output, Reply, Saved, SavedWorlds,
    SessionId,
};

/// A wrong answer is counted, and so is the wish for company.
const REFUSALS_WITH_A_TRACE: [&str; 2] = ["wrong_answer", "needs_company"];
/// No reply waits for as many timers as this.
const MAX_TIMERS: usize = 1000;

pub(super) struct Server {
    pub(super) engine: Engine,
    pub(super) now: Moment,
    /// Whether a commit that has something to store fails.
    pub(super) is_disk_full: bool,
    /// What has been released, and not yet taken by the target.
    pub(super) outputs: Vec<Output>,
    /// What has been committed, and not yet taken by the target.
    pub(super) stored: Vec<Change>,
    pub(super) reached: Reached,
    sessions_opened: u64,
    /// The sessions that are owed a reply.
    waiting: BTreeSet<SessionId>,
    closed: BTreeSet<SessionId>,
    jobs: Vec<Job>,
}

impl Server {
    pub(super) fn new(config: Config, catalogue: Catalogue, saved: Saved) -> Self {
        let now = Moment::default();
        Self {
            engine: Engine::with_catalogue(config, catalogue, saved, now),
            now,
            is_disk_full: false,
            outputs: Vec::new(),
            stored: Vec::new(),
            reached: Vec::new(),
            sessions_opened: 0,
            waiting: BTreeSet::new(),
            closed: BTreeSet::new(),
            jobs: Vec::new(),
        }
    }

    pub(super) fn new_session(&mut self) -> SessionId {
        self.sessions_opened += 1;
        SessionId(self.sessions_opened)
    }

    pub(super) fn is_closed(&self, session: SessionId) -> bool {
        self.closed.contains(&session)
    }

    /// Sends an input that the session is owed one reply to. If it is refused, it changes nothing.
    pub(super) fn send(&mut self, session: SessionId, input: Input) {
        let (outputs_before, stored_before) = (self.outputs.len(), self.stored.len());
        self.waiting.insert(session);
        self.step(input);
        let is_refusal = |output: &Output| match output {
            Output::Reply { session: to, reply } => *to == session && leaves_no_trace(reply),
            Output::Workshop(_, result) => result.is_err(),
            _ => false,
        };
        if let Some(refusal) = self.outputs[outputs_before..]
            .iter()
            .find(|it| is_refusal(it))
        {
            assert_eq!(self.stored[stored_before..], [], "{refusal:?}");
        }
        // So that nothing which is due already is taken for the next input's doing.
        if self.engine.next_deadline().is_some_and(|it| it <= self.now) {
            self.step(Input::Tick);
        }
    }

    pub(super) fn send_line(&mut self, session: SessionId, line: &str) {
        self.send(session, self.engine.input_for(session, line));
    }

    /// Finishes the jobs and moves the clock until the session has its reply. False if the reply
    /// waits for the teacher to end a pause.
    pub(super) fn await_reply(&mut self, session: SessionId) -> bool {
        for _ in 0..MAX_TIMERS {
            if !self.waiting.contains(&session) {
                return true;
            }
            if self.jobs.is_empty() {
                assert!(self.engine.waits_on_clock(), "a request got no reply");
                let Some(due) = self.engine.next_deadline() else {
                    return false;
                };
                self.wait(due.since(self.now));
            }
            self.finish_jobs();
        }
        panic!("a request waits for ever");
    }

    /// Does the jobs that have been started so far.
    pub(super) fn finish_jobs(&mut self) {
        for job in std::mem::take(&mut self.jobs) {
            self.step(Input::Finished(job.run_cheaply()));
        }
    }

    pub(super) fn wait(&mut self, span: Duration) {
        self.now = self.now + span;
        self.step(Input::Tick);
    }

    pub(super) fn cut(&mut self, session: SessionId) {
        self.close(session);
        self.step(Input::Disconnected(session));
    }

    pub(super) fn step(&mut self, input: Input) {
        self.engine.step(input, self.now);
        self.settle();
    }

    /// Commits or rolls back, and then releases the outputs.
    fn settle(&mut self) {
        let changes = self.engine.changes();
        if self.is_disk_full && !changes.is_empty() {
            self.engine.roll_back();
            assert_eq!(self.engine.changes(), []);
        } else {
            self.engine.commit();
            self.stored.extend(changes);
        }
        for output in Vec::from_iter(self.engine.take_outputs()) {
            self.release(output);
        }
    }

    fn release(&mut self, output: Output) {
        match output {
            Output::Job(job) => return self.jobs.push(job),
            Output::Withdraw(name) => {
                self.engine.withdraw_world(&name);
                return self.settle();
            }
            Output::Publish {
                session,
                draft,
                world,
            } => {
                self.engine.serve_world(*world, SavedWorlds::default());
                self.settle();
                let answer = WorkshopAnswer::Changed(draft, None);
                return self.release(Output::Workshop(session, Ok(answer)));
            }
            Output::Reply { session, ref reply } => {
                self.note_reply(session);
                self.reached.extend(reply.events.iter().map(Event::code));
            }
            Output::Workshop(session, _) => self.note_reply(session),
            Output::Event { ref event, .. } => self.reached.push(event.code()),
            Output::Close(session) | Output::LoginTimedOut(session) => self.close(session),
            Output::Settings { .. }
            | Output::Situation { .. }
            | Output::SaveGame(_)
            | Output::LoadGame => {}
        }
        self.outputs.push(output);
    }

    fn note_reply(&mut self, session: SessionId) {
        // A table may answer someone who has just been thrown out.
        let is_expected = self.waiting.remove(&session) || self.is_closed(session);
        assert!(is_expected, "a reply that no one asked for");
    }

    fn close(&mut self, session: SessionId) {
        self.waiting.remove(&session);
        self.closed.insert(session);
    }
}

/// A line of several commands may do something after its first was refused.
fn leaves_no_trace(reply: &Reply) -> bool {
    let is_refusal =
        |it: &Event| matches!(it, Event::Refused(_)) && !REFUSALS_WITH_A_TRACE.contains(&it.code());
    let only_reminds = |it: &Event| it.code() == "table_status";
    reply.refusal().is_some() && (reply.events.iter()).all(|it| is_refusal(it) || only_reminds(it))
}
