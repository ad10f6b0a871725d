//! Reads lines from a stream's bytes, and finds out what kind of client is sending them.
//!
//! One port serves them all. The server speaks telnet only to a client that has done so itself, or
//! that has answered one probe.

mod kind;
#[cfg(test)]
mod tests;

use std::time::Duration;

use bytes::BytesMut;
use tokio_util::codec::Decoder;

use self::kind::{Arrival, Kind};
use super::encoding::{Damaged, Guess};
use super::telnet::{Ending, Frame, Framer, Negotiation};
use super::{LINE_TOO_LONG, Line, Profile, Prompt, Protocol, Read, json};
use crate::command::{Command, Encoding};
use crate::render::fault::ConnectionFault;

/// Returns to the start of the line and erases it, in case the client showed the probe.
const HIDE: &[u8] = b"\r\0\x1b[K";
/// How long a name waits for each of telnet's answers.
const ANSWER_TIME: Duration = Duration::from_millis(300);
/// A script that takes longer than this over a password has left it to a person.
const PASSWORD_TIME: Duration = Duration::from_millis(1500);

/// What has been found out about the client, and what telnet must tell it.
#[derive(Debug)]
pub(crate) struct Findings {
    /// Telnet's own questions and answers, to be sent as they are.
    pub(super) telnet_bytes: Vec<u8>,
    pub(super) profile: Profile,
    /// A password was typed without echo, so the cursor still stands after the prompt.
    pub(super) enter_was_hidden: bool,
    /// The client has sent telnet's "are you there".
    pub(super) wants_a_sign_of_life: bool,
}

#[derive(Debug, Default)]
pub(crate) struct LineReader {
    unread: BytesMut,
    ended: bool,
    framer: Framer,
    kind: Kind,
    /// When the latest bytes came, for as long as the kind is in doubt.
    latest_read: Duration,
    /// The name waits here for the answers to the probe, so that the first room is sent in the
    /// right encoding, width and colour.
    held: Option<Box<Line>>,
    stops_waiting: bool,
    negotiation: Negotiation,
    guess: Guess,
}

impl LineReader {
    /// For a client that is known not to be telnet, and so is never probed.
    pub(crate) fn plain() -> Self {
        Self {
            kind: Kind::Plain,
            ..Self::default()
        }
    }

    pub(super) fn receive(&mut self, bytes: &[u8], now: impl FnOnce() -> Duration) {
        if self.kind.is_open_to_doubt() {
            let before = std::mem::replace(&mut self.latest_read, now());
            self.kind = self
                .kind
                .after(bytes, self.latest_read.saturating_sub(before));
        }
        self.ended = bytes.is_empty();
        self.unread.extend_from_slice(bytes);
    }

    pub(super) fn has_ended(&self) -> bool {
        self.ended
    }

    /// A person's telnet or MUD client, as opposed to a script's.
    pub(super) fn is_a_terminal(&self) -> bool {
        self.negotiation.is_terminal()
    }

    /// How long silence may last before it means something.
    pub(super) fn patience(&self, prompt: Prompt) -> Option<Duration> {
        match self.kind {
            _ if self.held.is_some() => Some(ANSWER_TIME),
            Kind::Unprobed(_) if prompt.is_for_password() => Some(PASSWORD_TIME),
            _ => None,
        }
    }

    pub(super) fn lose_patience(&mut self) {
        self.stops_waiting = true;
    }

    /// A MUD client that logs in by script looks like a script, until its player misses the colour
    /// and types `inställningar`.
    pub(super) fn probe_if_a_person(&mut self, command: &Command) {
        self.stops_waiting |=
            self.kind == Kind::Unprobed(Arrival::Typed) && command.asks_for_the_settings();
    }

    /// The next line or query, if all of it has come. Telnet commands are answered on the way.
    pub(super) fn next(&mut self, protocol: Protocol, prompt: Prompt) -> (Option<Read>, Findings) {
        if protocol == Protocol::Json && self.kind != Kind::Telnet {
            self.framer.read_verbatim();
        }
        let (mut out, mut wants_a_sign_of_life) = (Vec::new(), false);
        // A line that set off the probe is held until telnet answers, the wait is over or the input ends.
        let mut holds_back = !std::mem::take(&mut self.stops_waiting) && !self.ended;
        if !holds_back && !self.ended && matches!(self.kind, Kind::Unprobed(_)) {
            // It is not hidden, since that would erase the prompt.
            self.negotiation.probe(&mut out);
            self.kind = Kind::Plain;
        }
        let read = loop {
            if protocol == Protocol::Text
                && let Some(query) = self.negotiation.take_query(prompt == Prompt::Command)
            {
                break Some(Read::Query(query));
            }
            holds_back &= self.kind == Kind::Probed
                || self.kind == Kind::Telnet && !self.negotiation.is_settled();
            if let Some(line) = self.held.take_if(|_| !holds_back) {
                break Some(Read::Line(*line));
            }
            match (self.next_frame(), protocol) {
                (Some(Frame::Line(bytes, ending)), _) => {
                    let line = self.decode(bytes, ending, &mut out);
                    if let Some(earlier) = &mut self.held {
                        break Some(Read::Line(std::mem::replace(earlier, line)));
                    }
                    if self.kind != Kind::Probed || line.is_err() {
                        break Some(Read::Line(line));
                    }
                    (self.held, holds_back) = (Some(Box::new(line)), !self.ended);
                }
                (Some(command), Protocol::Text) => {
                    wants_a_sign_of_life |= command == Frame::AreYouThere;
                    self.answer_command(&command, &mut out);
                }
                (Some(_), Protocol::Json) => {}
                (None, _) => break None,
            }
        };
        let is_password = prompt.is_for_password();
        if read.is_none() && self.kind == Kind::Telnet {
            self.negotiation.hide_typing(is_password, &mut out);
        }
        let is_line = matches!(read, Some(Read::Line(_)));
        let findings = Findings {
            telnet_bytes: out,
            profile: self.profile(),
            enter_was_hidden: is_line && is_password && self.negotiation.hides_typing(),
            wants_a_sign_of_life,
        };
        (read, findings)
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
        if self.kind == Kind::Unknown(Arrival::KeyByKey) {
            self.guess.assume(Encoding::Cp850);
        }
        let line = bytes.ok_or(LINE_TOO_LONG).and_then(|bytes| {
            self.guess
                .read(bytes)
                .map_err(|Damaged| ConnectionFault::DamagedLine)
        });
        let is_damaged = line == Err(ConnectionFault::DamagedLine);
        let is_plain = || ending == Ending::Feed || line.as_deref().is_ok_and(json::is_meant);
        let kind = match self.kind {
            Kind::Silent | Kind::Unknown(_) if is_plain() => Kind::Plain,
            // The telnet of Windows stops showing what is typed if it is probed, and an empty line
            // looks the same from it as from any other.
            Kind::Unknown(Arrival::KeyByKey) => Kind::Plain,
            Kind::Unknown(Arrival::Typed) if line.as_deref() == Ok("") => Kind::Silent,
            Kind::Unknown(Arrival::Typed) => Kind::Probed,
            Kind::Silent | Kind::Unknown(_) | Kind::Unprobed(_) if is_damaged => Kind::Probed,
            Kind::Silent | Kind::Unknown(_) => Kind::Unprobed(Arrival::Quick),
            Kind::Probed => Kind::Plain,
            settled => settled,
        };
        self.kind = kind;
        if kind == Kind::Probed {
            self.negotiation.probe(out);
            out.extend_from_slice(HIDE);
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
                let had_said_utf8 = self.negotiation.abilities.utf8;
                self.negotiation.receive_parameters(parameters, out);
                if self.negotiation.abilities.utf8 && !had_said_utf8 {
                    self.guess.settle_on_utf8();
                }
            }
            Frame::AreYouThere | Frame::Command | Frame::Line(..) => {}
        }
    }

    fn profile(&self) -> Profile {
        let abilities = self.negotiation.abilities;
        let terminal = self.negotiation.is_terminal();
        // One that is slow to answer the probe is still most likely a terminal.
        let wraps = terminal || self.kind == Kind::Probed;
        Profile {
            colour: terminal && !abilities.monochrome,
            width: wraps.then(|| Profile::width_of(abilities.columns)),
            graphics: terminal && self.guess.is_sure_of_utf8(),
            spoken: abilities.screen_reader,
            is_page: false,
            encoding: Some(self.guess.encoding()),
            telnet: self.kind == Kind::Telnet,
            marks_prompts: self.negotiation.marks_prompts(),
            gmcp: self.negotiation.speaks_gmcp(),
            redraws_prompt: terminal,
            leaves_editing: false,
        }
    }
}
