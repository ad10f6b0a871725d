//! Whatever comes to the telnet port: text, telnet's commands with GMCP and MSSP, and JSON.

use std::time::Duration;

use super::Reached;
use super::connection::{Connection, json_messages};
use super::harmless::{assert_harmless, without_escapes};
use super::stage::BRON;
use crate::engine::Client;
use crate::wire::{Line, Profile, Prompt, Protocol, Read, Reader};

// From the protocols' own documents, so that a wrong number in `wire` is not repeated here.
const IAC: u8 = 255;
const WILL: u8 = 251;
const DONT: u8 = 254;
const SUB_BEGIN: u8 = 250;
const SUB_END: u8 = 240;
const END_OF_RECORD: u8 = 239;
const GMCP: u8 = 201;
const MSSP: u8 = 70;

/// The input is what the client sends, in pieces of a few bytes. If it starts with a tab, a person
/// types the rest a line at a time.
pub fn telnet(input: &[u8]) -> Reached {
    let mut client = TelnetClient::new();
    let bytes = input.strip_prefix(b"\t").unwrap_or(input);
    if bytes.len() < input.len() {
        for (seconds, line) in (1..).zip(bytes.split_inclusive(|&byte| byte == b'\n')) {
            client.send(line, Duration::from_secs(seconds));
        }
    } else {
        for piece in bytes.chunks(1 + bytes.len() % 7) {
            client.send(piece, Duration::ZERO);
        }
    }
    if client.connection.writer.is_logged_in() {
        client.connection.let_bo_type("ropa > hej");
        client.take_output();
    }
    client.send(&[], Duration::ZERO);
    client.assert_same_lines_when_whole(bytes);
    client.connection.server.reached
}

struct TelnetClient {
    connection: Connection,
    /// Each line that was read, with what it was read as.
    lines: Vec<(Protocol, Prompt, Line)>,
}

impl TelnetClient {
    fn new() -> Self {
        let server = BRON.serve_with_eva();
        let mut connection = Connection::new(server, Client::Text, Profile::default());
        assert!(connection.take_output().is_ascii(), "the greeting");
        Self {
            connection,
            lines: Vec::new(),
        }
    }

    fn send(&mut self, bytes: &[u8], now: Duration) {
        self.connection.intake.reader.receive(bytes, || now);
        while let Some(prompt) = self.connection.writer.prompt() {
            let protocol = self.connection.intake.protocol();
            let line = self.connection.next_line();
            self.take_output();
            match line {
                Some(line) => {
                    self.answer(&line);
                    self.lines.push((protocol, prompt, line));
                }
                None => return,
            }
        }
    }

    /// A script can count the prompts.
    fn answer(&mut self, line: &Line) {
        let output = self.connection.answer(line);
        // An SSH client is turned away in its own protocol.
        let is_ssh = self.connection.server.reached.last() == Some(&"ssh_request");
        if self.connection.intake.protocol() == Protocol::Json || is_ssh {
            return;
        }
        let (text, writer) = (self.text_in(&output), &self.connection.writer);
        if writer.is_logged_in() && !writer.is_closed() {
            let prompts = text.lines().filter(|line| line.starts_with('>'));
            assert!(text.ends_with("\n> ") && prompts.count() == 1, "{text:?}");
        }
    }

    fn take_output(&mut self) {
        let output = self.connection.take_output();
        match self.connection.intake.protocol() {
            _ if output.is_empty() => {}
            Protocol::Text => drop(self.text_in(&output)),
            Protocol::Json => drop(json_messages(&output)),
        }
    }

    /// What is left of the output without telnet's commands, which must be whole. It is harmless.
    fn text_in(&mut self, mut output: &[u8]) -> String {
        let mut text = String::new();
        loop {
            output = match output {
                [] => break,
                [IAC, IAC | END_OF_RECORD, rest @ ..] | [IAC, WILL..=DONT, _, rest @ ..] => rest,
                [IAC, SUB_BEGIN, option, rest @ ..] => {
                    let end = rest.iter().position(|&byte| byte == IAC);
                    let (message, rest) = rest.split_at(end.unwrap_or(rest.len()));
                    let reached = check_message(*option, message);
                    self.connection.server.reached.extend(reached);
                    rest.strip_prefix(&[IAC, SUB_END]).expect("a message's end")
                }
                [IAC, ..] => panic!("a broken telnet command in {output:?}"),
                // This hides the probe from a client that has shown it.
                [b'\r', 0, 0x1b, b'[', b'K', rest @ ..] | [b'\r', b'\n', rest @ ..] => {
                    text.push('\n');
                    rest
                }
                [b'\n', ..] => panic!("a line ends without CR after {text:?}"),
                // What any other byte than ASCII stands for depends on the encoding.
                [byte, rest @ ..] => {
                    text.push(if byte.is_ascii() { (*byte).into() } else { '?' });
                    rest
                }
            };
        }
        let text = without_escapes(&text, &['m']);
        assert_harmless(&text);
        text
    }

    /// How the bytes are split makes no difference to the lines.
    fn assert_same_lines_when_whole(&self, bytes: &[u8]) {
        let mut reader = Reader::new(Profile::default());
        reader.receive(bytes, || Duration::ZERO);
        let mut next_line = |protocol, prompt| loop {
            match reader.next(protocol, prompt) {
                (Some(Read::Line(line)), _) => return Some(line),
                (Some(_), _) => {}
                (None, _) if reader.has_ended() => return None,
                (None, _) => reader.receive(&[], || Duration::ZERO),
            }
        };
        for (protocol, prompt, line) in &self.lines {
            assert_eq!(next_line(*protocol, *prompt).as_ref(), Some(line));
        }
        if let Some(prompt) = self.connection.writer.prompt() {
            assert_eq!(next_line(self.connection.intake.protocol(), prompt), None);
        }
    }
}

/// GMCP is a name and perhaps some JSON. MSSP is pairs of a name and a value.
fn check_message(option: u8, message: &[u8]) -> Option<&'static str> {
    let message = str::from_utf8(message).expect("a message in UTF-8");
    match option {
        GMCP => {
            let (name, json) = message.split_once(' ').unwrap_or((message, "null"));
            let is_json = serde_json::from_str::<serde::de::IgnoredAny>(json).is_ok();
            assert!(is_json, "{message:?}");
            let mut names = [
                "Core.Ping",
                "Char.Name",
                "Char.Items.List",
                "Room.Info",
                "Comm.Channel.Text",
            ]
            .into_iter();
            Some(names.find(|&it| it == name).expect("a known message"))
        }
        MSSP => {
            let pairs = message.strip_prefix('\x01').expect("a name first");
            let is_pair = |pair: &str| pair.matches('\x02').count() == 1;
            assert!(pairs.split('\x01').all(is_pair), "{message:?}");
            Some("MSSP")
        }
        _ => None,
    }
}
