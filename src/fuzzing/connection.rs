//! What a dispatcher does, without a task or a stream, and the frame that each line is answered in.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::value::RawValue;

use super::class::{self, BO};
use super::harmless::{assert_harmless, without_escapes};
use super::server::Server;
use crate::base::Secret;
use crate::engine::{Client, Input, Output, SessionId};
use crate::text::Lang;
use crate::wire::{
    Broadcast, Intake, Line, LineOutcome, Profile, Protocol, Query, Read, ServerStatus, Writer,
};

pub(super) struct Connection {
    pub(super) server: Server,
    pub(super) session: SessionId,
    pub(super) intake: Intake,
    pub(super) writer: Writer,
    pub(super) has_chosen_encoding: bool,
    bo: Option<SessionId>,
}

impl Connection {
    pub(super) fn new(mut server: Server, client: Client, profile: Profile) -> Self {
        Self {
            session: server.new_session(),
            server,
            intake: Intake::new(client, profile, None),
            writer: Writer::new(client.into(), profile, Lang::Sv),
            has_chosen_encoding: false,
            bo: None,
        }
    }

    /// The next line among the bytes that the reader has been given. Queries are answered on the way.
    pub(super) fn next_line(&mut self) -> Option<Line> {
        loop {
            let (read, feedback) = self.intake.next(self.writer.prompt()?);
            self.writer.apply_feedback(feedback);
            match read? {
                Read::Line(line) => return Some(line),
                Read::Query(query) => self.answer_query(query),
                Read::ManyKeys => {}
            }
        }
    }

    /// Runs a line, and gives all that is written in answer. Earlier output must have been taken.
    pub(super) fn answer(&mut self, line: &Line) -> Vec<u8> {
        let (situation, viewer) = (&self.writer.situation, self.writer.viewer());
        let parsed = self
            .intake
            .parse(line.clone(), self.session, situation, viewer);
        if let LineOutcome::Refused(fault) = &parsed.outcome {
            self.server.reached.push(fault.code());
        }
        if let Some(input) = self.writer.accept(parsed) {
            self.carry_out(input);
        }
        let output = self.take_output();
        if !self.writer.is_closed() {
            let is_answered = self.writer.prompt().is_some() && !output.is_empty();
            assert!(is_answered, "{line:?} got no answer");
            if self.intake.protocol() == Protocol::Json {
                check_json_reply(line.as_deref().unwrap_or_default(), &output);
            }
        }
        output
    }

    /// Another player types a line, after logging in if need be.
    pub(super) fn let_bo_type(&mut self, line: &str) {
        let server = &mut self.server;
        let session = *self.bo.get_or_insert_with(|| {
            let (session, claim) = (server.new_session(), class::claim(BO).into());
            server.send(session, Input::Login { session, claim });
            server.await_reply(session);
            session
        });
        if server.engine.whereabouts(session).is_some() {
            server.send_line(session, line);
        }
        self.deliver();
    }

    pub(super) fn take_output(&mut self) -> Vec<u8> {
        let output = self.writer.unsent().to_vec();
        self.writer.mark_sent(output.len());
        output
    }

    fn carry_out(&mut self, mut input: Input) {
        let session = self.session;
        if let Input::Login { claim, .. } = &mut input {
            claim.spare_token = (claim.client != Client::Text).then(|| Secret::new("token"));
        }
        self.server.send(session, input);
        self.server.await_reply(session);
        self.deliver();
    }

    fn answer_query(&mut self, query: Query) {
        let (session, lang) = (self.session, self.writer.viewer().lang);
        match query {
            Query::Completions => {
                let words = self.server.engine.completions(session, lang);
                let choices = self.intake.reader.complete(&words);
                self.writer.list_completions(&choices);
            }
            Query::Whereabouts => {
                self.server.step(Input::WantsContext(session));
                if let Some((player, context)) = self.server.engine.whereabouts(session) {
                    self.writer.start_gmcp(player, &context);
                }
            }
            Query::ServerStatus => self.writer.server_status(ServerStatus {
                players: self.server.engine.connected_players(),
                started: Duration::ZERO,
                lang,
            }),
        }
    }

    /// Hands the writer those of the engine's outputs that are for this session.
    fn deliver(&mut self) {
        let (own, writer) = (self.session, &mut self.writer);
        for output in self.server.outputs.drain(..) {
            match output {
                Output::Reply { session, reply } if session == own => writer.reply(&reply),
                Output::Event { event, to } => {
                    for listener in to.iter().filter(|it| it.session == own) {
                        writer.event(&mut Broadcast::new(&event), listener.context.as_deref());
                    }
                }
                Output::Settings { session, settings } if session == own => {
                    self.has_chosen_encoding |= settings.encoding.is_some();
                    writer.apply_settings(settings);
                }
                Output::Situation { session, situation } if session == own => {
                    writer.situation = situation;
                }
                Output::Close(session) if session == own => writer.close(),
                _ => {}
            }
        }
    }
}

/// A JSON object's fields, each as it was written.
pub(super) type Fields<'a> = BTreeMap<String, &'a RawValue>;

/// Each line must be one JSON object, with a text that is harmless but for its colours.
pub(super) fn json_messages(output: &[u8]) -> Vec<Fields<'_>> {
    let output = str::from_utf8(output).expect("JSON is in UTF-8");
    // The first message ends the greeting's line.
    let output = output.strip_prefix("\r\n").unwrap_or(output);
    let read = |line| {
        let fields = serde_json::from_str::<Fields>(line).ok();
        let fields = fields.filter(|_| !line.contains(['\r', '\n']));
        let fields = fields.unwrap_or_else(|| panic!("{line:?} is not one object on one line"));
        let text: String = serde_json::from_str(fields["text"].get()).expect("a text");
        assert_harmless(&without_escapes(&text, &['m']));
        fields
    };
    output.split_terminator("\r\n").map(read).collect()
}

/// One of the messages is a reply, and it has the request's `id` as that was sent.
fn check_json_reply(request: &str, output: &[u8]) {
    let mut replies = json_messages(output);
    replies.retain(|it| it["type"].get() == "\"reply\"");
    assert_eq!(replies.len(), 1, "{request:?} got {replies:?}");
    if let Ok(request) = serde_json::from_str::<Fields>(request) {
        let [sent, returned] = [&request, &replies[0]].map(|it| it.get("id").map(|id| id.get()));
        assert_eq!(sent, returned);
    }
}
