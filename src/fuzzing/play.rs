//! What players send, taken all the way through the engine.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use super::assert_harmless;
use crate::base::{Moment, Secret};
use crate::engine::{
    Change, Claim, Client, Config, Engine, Input, Output, Reply, Saved, SessionId,
};
use crate::render::{self, Viewer};
use crate::text::{Lang, Name};
use crate::wire::{Broadcast, Line, Parser, Profile, Protocol, Read, Reader, Request, Writer};
use crate::world::{self, World, builtin};

const NOW: Moment = Moment::from_millis(0);
const ANNA: SessionId = SessionId(0);
const BO: SessionId = SessionId(1);

static HUSET: LazyLock<Arc<World>> = LazyLock::new(|| built_in("huset"));
static EXEMPEL: LazyLock<Arc<World>> = LazyLock::new(|| built_in("exempel"));

#[expect(clippy::expect_used, reason = "a panic is how a fuzz target reports")]
fn built_in(name: &str) -> Arc<World> {
    let world = builtin::source(name).and_then(|text| world::read(name, text).world);
    Arc::new(world.expect("a built-in world"))
}

fn engine(world: &Arc<World>) -> Engine {
    let config = Config {
        teacher_code: Some(Secret::new("test")),
        saving: true,
        ..Config::new(world.clone())
    };
    Engine::new(config, Saved::default(), NOW)
}

/// Hashes and searches are too slow to fuzz, so a run ends at one, and also at a goodbye.
fn ends_the_run(output: &Output) -> bool {
    matches!(output, Output::Job(_) | Output::Close(_))
}

/// Each line gets one harmless reply, and a refused one leaves the houses as they were.
///
/// Anna types the lines, and Bo those that start with `!`.
pub fn commands(bytes: &[u8]) {
    let mut engine = engine(&HUSET);
    for (session, name) in [(ANNA, "Anna"), (BO, "Bo")] {
        let Ok(name) = Name::new(name) else { return };
        let claim = Box::new(Claim::new(name, Client::Json));
        engine.step(Input::Login { session, claim }, NOW);
    }
    engine.take_outputs().for_each(drop);
    engine.commit();
    for line in String::from_utf8_lossy(bytes).lines() {
        let (session, line) = line.strip_prefix('!').map_or((ANNA, line), |it| (BO, it));
        engine.step(engine.input_for(session, line), NOW);
        let outputs: Vec<_> = engine.take_outputs().collect();
        if outputs.iter().any(ends_the_run) {
            return;
        }
        check_outputs(session, &outputs, &engine.changes());
        engine.commit();
    }
}

fn check_outputs(asker: SessionId, outputs: &[Output], changes: &[Change]) {
    let mut answered = Vec::new();
    for output in outputs {
        match output {
            Output::Reply { session, reply } => {
                answered.push(*session);
                check_reply(reply, changes);
            }
            Output::Event { event, .. } => {
                assert_harmless(&render::event(event, Viewer::plain(Lang::Sv)));
            }
            _ => {}
        }
    }
    assert_eq!(answered, [asker]);
}

fn check_reply(reply: &Reply, changes: &[Change]) {
    let narrow = Viewer {
        width: Some(20),
        graphics: true,
        ..Viewer::plain(Lang::En)
    };
    for viewer in [Viewer::plain(Lang::Sv), narrow] {
        let text = render::reply(reply, viewer);
        assert_eq!(text.is_empty(), reply.events.is_empty(), "{reply:?}");
        assert_harmless(&text);
    }
    if reply.refusal().is_some() && reply.events.len() == 1 {
        let changes_a_house = |change| matches!(change, &Change::House(_));
        assert!(!changes.iter().any(changes_a_house), "{reply:?}");
    }
}

/// The same lines are read however the bytes are split, and each of them is answered.
pub fn telnet(bytes: &[u8]) {
    let piece = 1 + bytes.len() % 7;
    let whole = Connection::new().lines_in(bytes.chunks(bytes.len().max(1)));
    assert_eq!(Connection::new().lines_in(bytes.chunks(piece)), whole);
}

/// What a dispatcher and the engine's task do, without tasks or a stream.
struct Connection {
    reader: Reader,
    parser: Parser,
    writer: Writer,
    engine: Engine,
}

impl Connection {
    fn new() -> Self {
        Self {
            reader: Reader::new(Profile::default()),
            parser: Parser::new(Client::Text, None),
            writer: Writer::new(Protocol::Text, Profile::default(), Lang::Sv),
            engine: engine(&EXEMPEL),
        }
    }

    fn lines_in<'a>(mut self, reads: impl Iterator<Item = &'a [u8]>) -> Vec<Line> {
        let mut lines = Vec::new();
        for read in reads.chain([&[][..]]) {
            self.reader.receive(read, || Duration::ZERO);
            while let Some(prompt) = self.writer.prompt() {
                self.parser.set_prompt(prompt);
                let (read, feedback) = self.reader.next(self.parser.protocol(), prompt);
                self.writer.apply_feedback(feedback);
                let line = match read {
                    Some(Read::Line(line)) => line,
                    Some(_) => continue,
                    None => break,
                };
                self.answer(line.clone());
                lines.push(line);
            }
        }
        lines
    }

    fn answer(&mut self, line: Line) {
        self.take_output();
        let was_json = self.parser.protocol() == Protocol::Json;
        let (reply_to, request) = self.parser.parse(line);
        self.writer.expect_reply(reply_to);
        let session = ANNA;
        match request {
            Ok(Request::Login(claim)) => self.ask_engine(Input::Login { session, claim }),
            Ok(Request::Command { text, .. }) => {
                self.ask_engine(self.engine.input_for(session, &text))
            }
            Ok(Request::RestartLogin) => self.writer.restart_login(),
            // Only the web page can ask for that.
            Ok(Request::Project(_) | Request::Secret(_) | Request::Order(_)) => self.writer.close(),
            Err(fault) => self.writer.refuse(&fault),
        }
        let output = self.take_output();
        if !self.writer.is_closed() {
            assert!(
                self.writer.prompt().is_some() && !output.is_empty(),
                "a line got no answer"
            );
            assert!(!was_json || json_replies(&output) == Some(1), "{output:?}");
        }
    }

    fn ask_engine(&mut self, input: Input) {
        self.engine.step(input, NOW);
        for output in self.engine.take_outputs() {
            match output {
                Output::Reply { reply, .. } => self.writer.reply(&reply),
                Output::Settings { settings, .. } => self.writer.apply_settings(settings),
                Output::Situation { .. } => {}
                Output::Event { event, .. } => self.writer.event(&mut Broadcast::new(&event), None),
                _ => self.writer.close(),
            }
        }
    }

    fn take_output(&mut self) -> Vec<u8> {
        let output = self.writer.unsent().to_vec();
        self.writer.mark_sent(output.len());
        output
    }
}

/// How many of the lines are replies. `None` unless each is one JSON object.
fn json_replies(output: &[u8]) -> Option<usize> {
    #[derive(serde::Deserialize)]
    struct Message {
        r#type: String,
    }
    let lines = std::str::from_utf8(output).ok()?.lines();
    let messages = lines.map(|line| serde_json::from_str::<Message>(line).ok());
    messages
        .map(|message| Some(usize::from(message?.r#type == "reply")))
        .sum()
}
