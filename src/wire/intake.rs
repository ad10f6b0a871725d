//! The whole way in: from a client's bytes to inputs for the engine.

use super::parser::{Parser, ReplyTo, Request};
use super::reader::{Feedback, Reader};
use super::{Line, Profile, Prompt, Protocol, Read};
use crate::command::{self, Command, Secrecy, Situation};
use crate::engine::{Client, Input, SessionId};
use crate::render::Viewer;
use crate::render::fault::ConnectionFault;

/// What a line comes to. [`super::Writer::accept`] takes it from there.
pub(crate) struct ParsedLine {
    pub(super) reply_to: ReplyTo,
    pub(crate) outcome: LineOutcome,
}

pub(crate) enum LineOutcome {
    ForEngine(Input),
    RestartLogin,
    Refused(ConnectionFault),
}

#[derive(Debug)]
pub(crate) struct Intake {
    pub(crate) reader: Reader,
    parser: Parser,
}

impl Intake {
    pub(crate) fn new(client: Client, profile: Profile, web_port: Option<u16>) -> Self {
        Self {
            reader: Reader::new(profile),
            parser: Parser::new(client, web_port),
        }
    }

    pub(crate) fn protocol(&self) -> Protocol {
        self.parser.protocol()
    }

    /// The next thing that the client has asked for, as an answer to `prompt`, if all of it has come.
    pub(crate) fn next(&mut self, prompt: Prompt) -> (Option<Read>, Feedback) {
        self.parser.set_prompt(prompt);
        self.reader.next(self.protocol(), prompt)
    }

    /// What a word means depends on the player's `situation`: `dra` is a card at Black Jack.
    pub(crate) fn parse(
        &mut self,
        line: Line,
        session: SessionId,
        situation: &Situation,
        viewer: Viewer,
    ) -> ParsedLine {
        let (mut reply_to, request) = self.parser.parse(line);
        let to_run = |command, step| {
            LineOutcome::ForEngine(Input::Command {
                session,
                command,
                step,
            })
        };
        let outcome = match request {
            Ok(Request::Command { text, step }) => {
                let command = self.parse_command(&text, situation, viewer, &mut reply_to);
                self.reader.probe_if_a_person(&command);
                to_run(command, step)
            }
            Ok(Request::Secret(command)) => to_run(Command::General(command), None),
            Ok(Request::Order(order)) => to_run(Command::Teacher(order), None),
            Ok(Request::Login(claim)) => LineOutcome::ForEngine(Input::Login { session, claim }),
            Ok(Request::Project(code)) => LineOutcome::ForEngine(Input::Project { session, code }),
            Ok(Request::RestartLogin) => LineOutcome::RestartLogin,
            Err(fault) => LineOutcome::Refused(fault),
        };
        ParsedLine { reply_to, outcome }
    }

    /// A page and an SSH terminal keep the lines that were typed, and must leave out the secret ones.
    fn parse_command(
        &mut self,
        text: &str,
        situation: &Situation,
        viewer: Viewer,
        reply_to: &mut ReplyTo,
    ) -> Command {
        if !viewer.is_page && !self.reader.has_history() {
            return command::parse(text, situation, viewer.lang);
        }
        let (command, secrecy) = command::parse_with_secrecy(text, situation, viewer.lang);
        match secrecy {
            Secrecy::Open => self.reader.remember(text),
            Secrecy::Hidden | Secrecy::Secret => reply_to.is_secret = true,
        }
        command
    }
}
