//! Tests of the engine that need its clock or its insides. Most of it is tested by transcripts.

mod crowd;
mod names;
mod spoiling;
mod waiting;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::{Claim, Client, Config, Engine, Input, Output, Reply, SessionId};
use crate::base::{Moment, Secret};
use crate::text::Name;
use crate::world::{self, builtin};

fn config(world: &str) -> Config {
    let world = world::read(world, builtin::source(world).unwrap())
        .world
        .unwrap();
    Config {
        teacher_code: Some(Secret::new("test")),
        rate_limits: true,
        ..Config::new(Arc::new(world))
    }
}

/// Drives an engine by hand, doing its jobs at once.
struct Bench {
    engine: Engine,
    now: Moment,
    sessions_opened: u64,
    replies: BTreeMap<SessionId, Reply>,
    events: Vec<(SessionId, &'static str)>,
    closed: Vec<SessionId>,
}

impl Bench {
    fn new(config: Config) -> Self {
        let now = Moment::from_millis(1_000_000);
        Self {
            engine: Engine::new(config, now),
            now,
            sessions_opened: 0,
            replies: BTreeMap::new(),
            events: Vec::new(),
            closed: Vec::new(),
        }
    }

    fn step(&mut self, input: Input) {
        self.engine.step(input, self.now);
        self.deliver();
    }

    fn deliver(&mut self) {
        for output in self.engine.take_outputs().collect::<Vec<_>>() {
            match output {
                Output::Reply { session, reply } => {
                    assert!(
                        self.replies.insert(session, reply).is_none(),
                        "two replies to one line"
                    );
                }
                Output::Event { event, to } => {
                    self.events
                        .extend(to.iter().map(|listener| (listener.session, event.code())));
                }
                Output::Close(session) => self.closed.push(session),
                Output::Job(job) => self.step(Input::Finished(job.run([7; 16]))),
                Output::Settings { .. }
                | Output::Situation { .. }
                | Output::SaveGame(_)
                | Output::LoadGame => {}
            }
        }
    }

    fn wait(&mut self, seconds: u64) {
        self.now = self.now + Duration::from_secs(seconds);
        self.step(Input::Tick);
    }

    fn begin_login(&mut self, claim: Claim) -> SessionId {
        self.sessions_opened += 1;
        let session = SessionId(self.sessions_opened);
        self.step(Input::Login {
            session,
            claim: Box::new(claim),
        });
        session
    }

    /// The session, and the code of its reply.
    fn log_in(&mut self, claim: Claim) -> (SessionId, &'static str) {
        let session = self.begin_login(claim);
        (session, self.code(session).unwrap())
    }

    fn send(&mut self, session: SessionId, line: &str) {
        self.step(self.engine.input_for(session, line));
    }

    fn ask(&mut self, session: SessionId, line: &str) -> &'static str {
        self.send(session, line);
        self.code(session).unwrap()
    }

    /// The code of the session's reply, if it has come.
    fn code(&mut self, session: SessionId) -> Option<&'static str> {
        self.replies.remove(&session).map(|reply| reply.code())
    }
}

fn claim(name: &str) -> Claim {
    Claim::new(Name::new(name).unwrap(), Client::Json)
}
