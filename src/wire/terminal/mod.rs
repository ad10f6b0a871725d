//! Reads lines from a stream's bytes, and finds out what kind of client is sending them.
//!
//! One port serves them all, and netcat shows telnet commands as garbage. So the server speaks
//! telnet only to a client that has done so itself, or that has answered one hidden probe.

use std::time::Duration;

use bytes::BytesMut;
use tokio_util::codec::Decoder;

use super::encoding::{Damaged, Guess};
use super::telnet::{Ending, Frame, Framer, Negotiation};
use super::{CRLF, LINE_TOO_LONG, Line, Profile, Prompt, Protocol, Read, json};
use crate::render::fault::ConnectionFault;

/// A first line that takes longer than this was typed by a person.
const TYPING_TIME: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Kind {
    /// Nothing has come yet.
    #[default]
    Silent,
    /// The first line is on its way. `typed` if it came as a person's telnet sends one.
    Unknown {
        typed: bool,
    },
    /// Ends its lines as telnet does, but has given no reason to ask.
    Unprobed,
    /// Was sent the probe at its latest line, and may be about to answer.
    Probed,
    /// Is sent no telnet bytes, or no more than the probe, unless it sends some itself.
    Plain,
    Telnet,
}

/// What has been found out about the client, and what telnet must tell it.
#[derive(Debug)]
pub(crate) struct Findings {
    /// Telnet's own questions and answers, to be sent as they are.
    pub(super) telnet_bytes: Vec<u8>,
    pub(super) profile: Profile,
    /// A password was typed without echo, so the cursor still stands after the prompt.
    pub(super) enter_was_hidden: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Terminal {
    unread: BytesMut,
    ended: bool,
    framer: Framer,
    kind: Kind,
    negotiation: Negotiation,
    guess: Guess,
}

impl Terminal {
    /// For a client that is known not to be telnet, and so is never probed.
    pub(crate) fn plain() -> Self {
        Self {
            kind: Kind::Plain,
            ..Self::default()
        }
    }

    /// Takes what one read gave, where nothing means the end. `waited` tells the time since the
    /// greeting, and is only called for the first bytes.
    pub(crate) fn receive(&mut self, bytes: &[u8], waited: impl FnOnce() -> Duration) {
        if self.kind == Kind::Silent {
            let typed = is_one_telnet_line(bytes) && waited() > TYPING_TIME;
            self.kind = Kind::Unknown { typed };
        }
        self.ended = bytes.is_empty();
        self.unread.extend_from_slice(bytes);
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.ended
    }

    /// The next line, if a whole one has come. Telnet commands before it are answered on the way.
    pub(crate) fn next(&mut self, protocol: Protocol, prompt: Prompt) -> (Option<Read>, Findings) {
        if protocol == Protocol::Json && self.kind != Kind::Telnet {
            self.framer.read_verbatim();
        }
        let mut out = Vec::new();
        let line = loop {
            match (self.next_frame(), protocol) {
                (Some(Frame::Line(bytes, ending)), _) => {
                    break Some(self.decode(bytes, ending, &mut out));
                }
                (Some(command), Protocol::Text) => self.answer_command(&command, &mut out),
                (Some(_), Protocol::Json) => {}
                (None, _) => break None,
            }
        };
        let is_password = prompt.is_for_password();
        if line.is_none() && self.kind == Kind::Telnet {
            self.negotiation.hide_typing(is_password, &mut out);
        }
        let findings = Findings {
            telnet_bytes: out,
            profile: self.profile(),
            enter_was_hidden: line.is_some() && is_password && self.negotiation.hides_typing(),
        };
        (line.map(Read::Line), findings)
    }

    fn next_frame(&mut self) -> Option<Frame> {
        let frame = if self.ended {
            self.framer.decode_eof(&mut self.unread)
        } else {
            self.framer.decode(&mut self.unread)
        };
        if self.unread.is_empty() {
            // An idle connection holds no buffer.
            self.unread = BytesMut::new();
        }
        frame.ok().flatten()
    }

    /// Decodes a line, and probes for telnet if the line suggests that the client speaks it.
    fn decode(&mut self, bytes: Option<Vec<u8>>, ending: Ending, out: &mut Vec<u8>) -> Line {
        let line = bytes.ok_or(LINE_TOO_LONG).and_then(|bytes| {
            self.guess
                .read(bytes)
                .map_err(|Damaged| ConnectionFault::DamagedLine)
        });
        let mut suspect = line == Err(ConnectionFault::DamagedLine);
        if let Kind::Unknown { typed } = self.kind {
            let plain = ending == Ending::Feed || line.as_deref().is_ok_and(json::is_meant);
            self.kind = if plain { Kind::Plain } else { Kind::Unprobed };
            suspect |= typed;
        }
        match self.kind {
            Kind::Unprobed if suspect => {
                self.kind = Kind::Probed;
                self.negotiation.probe(out);
            }
            Kind::Probed => self.kind = Kind::Plain,
            _ => {}
        }
        line
    }

    fn answer_command(&mut self, command: &Frame, out: &mut Vec<u8>) {
        if self.kind != Kind::Telnet {
            self.kind = Kind::Telnet;
            self.negotiation.begin(out);
        }
        match command {
            Frame::Negotiation(stance, option) => self.negotiation.receive(*stance, *option, out),
            Frame::Subnegotiation(parameters) => {
                let had_said_utf8 = self.negotiation.claims.utf8;
                self.negotiation.receive_parameters(parameters, out);
                if self.negotiation.claims.utf8 && !had_said_utf8 {
                    self.guess.settle_on_utf8();
                }
            }
            Frame::Command | Frame::Line(..) => {}
        }
    }

    fn profile(&self) -> Profile {
        let claims = self.negotiation.claims;
        let terminal = self.negotiation.is_terminal();
        // The first room goes out before the probe is answered, and most likely to a terminal.
        let wraps = terminal || self.kind == Kind::Probed;
        Profile {
            colour: terminal && !claims.monochrome,
            width: wraps.then(|| Profile::width_of(claims.columns)),
            graphics: terminal && self.guess.is_sure_of_utf8(),
            spoken: claims.screen_reader,
            illustrated: false,
            encoding: Some(self.guess.encoding()),
            telnet: self.kind == Kind::Telnet,
            marks_prompts: self.negotiation.marks_prompts(),
            redraws_prompt: terminal,
            leaves_editing: false,
        }
    }
}

fn is_one_telnet_line(bytes: &[u8]) -> bool {
    let line = bytes
        .strip_suffix(CRLF)
        .or_else(|| bytes.strip_suffix(b"\r\0"));
    line.is_some_and(|line| !line.iter().any(|byte| CRLF.contains(byte)))
}

#[cfg(test)]
mod tests;
