//! Tests of the engine that need its clock, its store or its insides. Most of it is tested by
//! transcripts.

mod catalogue;
mod crowd;
mod facts;
mod hinting;
mod lesson;
mod mischief;
mod names;
mod noise;
mod sharing;
mod waiting;
mod writing;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use tempfile::TempDir;

use super::workshop::WorkshopResult;
use super::{Claim, Client, Config, Engine, Input, Output, Reply, Saved, SessionId};
use crate::base::{Moment, Secret};
use crate::store::{Store, WorldOrigin};
use crate::text::Name;
use crate::world::{self, World, builtin};

const START: Moment = Moment::from_millis(1_000_000);
const A_WEEK: Duration = Duration::from_secs(7 * 24 * 3600);

fn world(name: &str, text: &str) -> Arc<World> {
    world::read(name, text).world.unwrap().into()
}

fn built_in(name: &str) -> Arc<World> {
    world(name, builtin::source(name).unwrap())
}

fn config(name: &str) -> Config {
    config_of(built_in(name))
}

fn config_of(world: Arc<World>) -> Config {
    Config {
        teacher_code: Some(Secret::new("test")),
        rate_limits: true,
        ..Config::new(world)
    }
}

fn origin(name: &str) -> WorldOrigin {
    WorldOrigin::new(name, None, name)
}

/// Drives an engine by hand, doing its jobs at once.
struct Bench {
    engine: Engine,
    disk: Option<(Store, TempDir)>,
    /// Whether a commit that has something to store fails.
    is_disk_full: bool,
    now: Moment,
    sessions_opened: u64,
    replies: BTreeMap<SessionId, Reply>,
    events: Vec<(SessionId, &'static str)>,
    closed: Vec<SessionId>,
    workshop_results: Vec<WorkshopResult>,
    catalogue_changes: usize,
}

impl Bench {
    fn new(config: Config) -> Self {
        Self::starting_from(config, Saved::default(), START)
    }

    fn starting_from(config: Config, saved: Saved, now: Moment) -> Self {
        Self {
            engine: Engine::new(config, saved, now),
            disk: None,
            is_disk_full: false,
            now,
            sessions_opened: 0,
            replies: BTreeMap::new(),
            events: Vec::new(),
            closed: Vec::new(),
            workshop_results: Vec::new(),
            catalogue_changes: 0,
        }
    }

    fn with_store(config: Config) -> Self {
        Self::with_store_in(config, TempDir::new().unwrap(), START)
    }

    fn with_store_in(config: Config, folder: TempDir, now: Moment) -> Self {
        let worlds = [&config.world].into_iter().chain(&config.other_worlds);
        let origins: Vec<_> = worlds.map(|world| origin(&world.name)).collect();
        let store = Store::open(&folder.path().join("test.db"), &origins).unwrap();
        let saved = store.load().unwrap();
        Self {
            disk: Some((store, folder)),
            ..Self::starting_from(config, saved, now)
        }
    }

    fn store(&mut self) -> &mut Store {
        &mut self.disk.as_mut().unwrap().0
    }

    /// As a week after a kill.
    fn restart(self) -> Self {
        let config = self.engine.0.config.clone();
        self.restart_with(config)
    }

    fn restart_with(self, config: Config) -> Self {
        let (store, folder) = self.disk.unwrap();
        drop(store);
        Self::with_store_in(config, folder, self.now + A_WEEK)
    }

    fn step(&mut self, input: Input) {
        self.engine.step(input, self.now);
        self.deliver();
    }

    fn deliver(&mut self) {
        let (changes, time) = (self.engine.changes(), self.engine.game_time());
        if self.is_disk_full && !changes.is_empty() {
            self.engine.roll_back();
            assert_eq!(self.engine.changes(), []);
        } else if let Some((store, _)) = self.disk.as_mut().filter(|_| !changes.is_empty()) {
            store.commit(&changes, time).unwrap();
        }
        self.engine.commit();
        for output in self.engine.take_outputs().collect::<Vec<_>>() {
            match output {
                Output::Reply { session, reply } => {
                    let earlier = self.replies.insert(session, reply);
                    assert!(earlier.is_none(), "two replies to one line");
                }
                Output::Event { event, to } => {
                    self.events
                        .extend(to.iter().map(|listener| (listener.session, event.code())));
                }
                Output::Close(session) | Output::LoginTimedOut(session) => {
                    self.closed.push(session);
                }
                Output::Job(job) => self.step(Input::Finished(job.run(|| Some([7; 16])))),
                Output::Workshop(_, result) => self.workshop_results.push(result),
                Output::Publish { .. } | Output::Withdraw(_) => self.catalogue_changes += 1,
                Output::Settings { .. }
                | Output::Situation { .. }
                | Output::SaveGame(_)
                | Output::LoadGame => {}
            }
        }
    }

    fn wait(&mut self, seconds: u64) {
        self.wait_millis(seconds * 1000);
    }

    fn wait_millis(&mut self, millis: u64) {
        self.now = self.now + Duration::from_millis(millis);
        self.step(Input::Tick);
    }

    fn new_session(&mut self) -> SessionId {
        self.sessions_opened += 1;
        SessionId(self.sessions_opened)
    }

    fn begin_login(&mut self, claim: Claim) -> SessionId {
        let (session, claim) = (self.new_session(), Box::new(claim));
        self.step(Input::Login { session, claim });
        session
    }

    /// The session, and the code of its reply.
    fn log_in(&mut self, claim: Claim) -> (SessionId, &'static str) {
        let session = self.begin_login(claim);
        (session, self.code(session).unwrap())
    }

    fn player(&mut self, name: &str) -> SessionId {
        let (session, code) = self.log_in(claim(name));
        assert_eq!(code, "logged_in", "{name}");
        session
    }

    fn teacher(&mut self) -> SessionId {
        let session = self.player("Fröken");
        assert_eq!(self.ask(session, "lärare test"), "became_teacher");
        session
    }

    fn send(&mut self, session: SessionId, line: &str) {
        self.step(self.engine.input_for(session, line));
    }

    fn ask(&mut self, session: SessionId, line: &str) -> &'static str {
        self.send(session, line);
        self.code(session).unwrap()
    }

    /// Sends lines that must all be accepted.
    fn play(&mut self, session: SessionId, lines: &[&str]) {
        for line in lines {
            self.send(session, line);
            let reply = self.replies.remove(&session).unwrap();
            assert!(reply.refusal().is_none(), "{line}: {reply:?}");
        }
    }

    /// The reply in Swedish.
    fn read(&mut self, session: SessionId, line: &str) -> String {
        self.send(session, line);
        self.text(session)
    }

    fn text(&mut self, session: SessionId) -> String {
        let viewer = crate::render::Viewer::plain(crate::text::Lang::Sv);
        crate::render::reply(&self.replies.remove(&session).unwrap(), viewer)
    }

    /// The code of the session's reply, if it has come.
    fn code(&mut self, session: SessionId) -> Option<&'static str> {
        self.replies.remove(&session).map(|reply| reply.code())
    }

    /// The codes of the events that the session has had since this was last asked.
    fn heard(&mut self, session: SessionId) -> Vec<&'static str> {
        let own = self.events.extract_if(.., |(to, _)| *to == session);
        own.map(|(_, code)| code).collect()
    }
}

fn claim(name: &str) -> Claim {
    Claim::new(Name::new(name).unwrap(), Client::Json)
}
