//! The options that the server uses, and what it learns through them.

use super::gmcp::{self, GMCP};
use super::mssp::MSSP;
use super::options::Switch;
use super::{IAC, Stance, subnegotiate};
use crate::wire::{Profile, Query};

const BINARY: u8 = 0;
const ECHO: u8 = 1;
const TERMINAL_TYPE: u8 = 24;
const END_OF_RECORD: u8 = 25;
const WINDOW_SIZE: u8 = 31;
const CHARSET: u8 = 42;

// RFC 1091.
const TYPE_IS: u8 = 0;
const TYPE_SEND: u8 = 1;
/// A MUD client gives its name, then its terminal, then its abilities as bits (MTTS).
const TYPE_QUESTIONS: u8 = 3;
const MTTS_COLOUR: u32 = 1;
const MTTS_UTF8: u32 = 4;
const MTTS_SCREEN_READER: u32 = 64;

// RFC 2066.
const CHARSET_REQUEST: u8 = 1;
const CHARSET_ACCEPTED: u8 = 2;
const CHARSET_REJECTED: u8 = 3;
const UTF8: &[u8] = b"UTF-8";

/// Who does what an option stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Client,
    Server,
}

/// What a telnet client has said of itself.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::wire) struct Abilities {
    pub(in crate::wire) columns: u16,
    pub(in crate::wire) monochrome: bool,
    pub(in crate::wire) utf8: bool,
    pub(in crate::wire) screen_reader: bool,
}

/// Every method adds what must be sent to `out`.
#[derive(Debug, Default)]
pub(in crate::wire) struct Negotiation {
    binary: Switch,
    window_size: Switch,
    terminal_type: Switch,
    end_of_record: Switch,
    charset: Switch,
    echo: Switch,
    gmcp: Switch,
    mssp: Switch,
    types_asked: u8,
    awaits_type: bool,
    awaits_charset: bool,
    wants_status: bool,
    wants_whereabouts: bool,
    pub(in crate::wire) abilities: Abilities,
}

impl Negotiation {
    /// Asks one question that any telnet answers.
    pub(in crate::wire) fn probe(&mut self, out: &mut Vec<u8>) {
        self.want(Side::Client, TERMINAL_TYPE, true, out);
    }

    /// Asks for all that the server uses. It never offers to send binary or to suppress
    /// go-ahead, since either makes some clients stop editing lines.
    pub(in crate::wire) fn begin(&mut self, out: &mut Vec<u8>) {
        for option in [BINARY, WINDOW_SIZE, TERMINAL_TYPE] {
            self.want(Side::Client, option, true, out);
        }
        for option in [END_OF_RECORD, CHARSET, MSSP, GMCP] {
            self.want(Side::Server, option, true, out);
        }
    }

    /// Hides what is typed, by offering to echo it and then not doing so.
    pub(in crate::wire) fn hide_typing(&mut self, hidden: bool, out: &mut Vec<u8>) {
        self.want(Side::Server, ECHO, hidden, out);
    }

    pub(in crate::wire) fn hides_typing(&self) -> bool {
        self.echo.is_on()
    }

    pub(in crate::wire) fn marks_prompts(&self) -> bool {
        self.end_of_record.is_on()
    }

    pub(in crate::wire) fn speaks_gmcp(&self) -> bool {
        self.gmcp.is_on()
    }

    /// Whether the client has answered all that decides how text is sent to it.
    pub(in crate::wire) fn is_settled(&self) -> bool {
        let switches = [
            self.terminal_type,
            self.window_size,
            self.end_of_record,
            self.charset,
        ];
        !switches.into_iter().any(Switch::awaits_answer)
            && !self.awaits_type
            && !self.awaits_charset
    }

    /// What the client has asked of the game through telnet. Each is given once.
    pub(in crate::wire) fn take_query(&mut self, is_logged_in: bool) -> Option<Query> {
        if std::mem::take(&mut self.wants_status) {
            return Some(Query::ServerStatus);
        }
        (is_logged_in && std::mem::take(&mut self.wants_whereabouts)).then_some(Query::Whereabouts)
    }

    /// A script's telnet library refuses both of these.
    pub(in crate::wire) fn is_terminal(&self) -> bool {
        self.terminal_type.is_on() || self.window_size.is_on()
    }

    pub(in crate::wire) fn receive(&mut self, stance: Stance, option: u8, out: &mut Vec<u8>) {
        let (side, on) = match stance {
            Stance::Will => (Side::Client, true),
            Stance::Wont => (Side::Client, false),
            Stance::Do => (Side::Server, true),
            Stance::Dont => (Side::Server, false),
        };
        let mut unknown = Switch::default();
        let switch = self.switch(side, option).unwrap_or(&mut unknown);
        let was_on = switch.is_on();
        send_stance(side, option, switch.receive(on), out);
        if switch.is_on() && !was_on {
            match option {
                TERMINAL_TYPE => self.ask_type(out),
                CHARSET => {
                    self.awaits_charset = true;
                    subnegotiate(&[&[CHARSET, CHARSET_REQUEST, b';'], UTF8], out);
                }
                MSSP => self.wants_status = true,
                GMCP => self.wants_whereabouts = true,
                _ => {}
            }
        }
    }

    pub(in crate::wire) fn receive_parameters(&mut self, parameters: &[u8], out: &mut Vec<u8>) {
        let is_utf8 = |name: &[u8]| name.eq_ignore_ascii_case(UTF8);
        match parameters.first() {
            Some(&TERMINAL_TYPE) => self.awaits_type = false,
            Some(&CHARSET) => self.awaits_charset = false,
            _ => {}
        }
        match parameters {
            &[WINDOW_SIZE, high, low, _, _] => {
                self.abilities.columns = u16::from_be_bytes([high, low]);
            }
            [TERMINAL_TYPE, TYPE_IS, name @ ..] => {
                self.receive_type(&String::from_utf8_lossy(name));
                self.ask_type(out);
            }
            [CHARSET, CHARSET_ACCEPTED, name @ ..] => self.abilities.utf8 = is_utf8(name),
            [CHARSET, CHARSET_REQUEST, separator, names @ ..] => {
                if names.split(|byte| byte == separator).any(is_utf8) {
                    self.abilities.utf8 = true;
                    subnegotiate(&[&[CHARSET, CHARSET_ACCEPTED], UTF8], out);
                } else {
                    subnegotiate(&[&[CHARSET, CHARSET_REJECTED]], out);
                }
            }
            [GMCP, message @ ..] if self.gmcp.is_on() => match gmcp::Request::read(message) {
                Some(gmcp::Request::Ping) => gmcp::answer_ping(out),
                Some(gmcp::Request::Items) => self.wants_whereabouts = true,
                None => {}
            },
            _ => {}
        }
    }

    fn receive_type(&mut self, name: &str) {
        let abilities = name.strip_prefix("MTTS ").map(str::parse::<u32>);
        if let Some(Ok(bits)) = abilities {
            self.abilities.monochrome = bits & MTTS_COLOUR == 0;
            self.abilities.utf8 |= bits & MTTS_UTF8 != 0;
            self.abilities.screen_reader = bits & MTTS_SCREEN_READER != 0;
        } else {
            self.abilities.monochrome = !Profile::has_colour(name);
        }
    }

    fn ask_type(&mut self, out: &mut Vec<u8>) {
        if self.terminal_type.is_on() && self.types_asked < TYPE_QUESTIONS {
            self.types_asked += 1;
            self.awaits_type = true;
            subnegotiate(&[&[TERMINAL_TYPE, TYPE_SEND]], out);
        }
    }

    fn want(&mut self, side: Side, option: u8, on: bool, out: &mut Vec<u8>) {
        let question = self.switch(side, option).and_then(|switch| switch.want(on));
        send_stance(side, option, question, out);
    }

    fn switch(&mut self, side: Side, option: u8) -> Option<&mut Switch> {
        match (side, option) {
            (Side::Client, BINARY) => Some(&mut self.binary),
            (Side::Client, WINDOW_SIZE) => Some(&mut self.window_size),
            (Side::Client, TERMINAL_TYPE) => Some(&mut self.terminal_type),
            (Side::Server, END_OF_RECORD) => Some(&mut self.end_of_record),
            (Side::Server, CHARSET) => Some(&mut self.charset),
            (Side::Server, MSSP) => Some(&mut self.mssp),
            (Side::Server, GMCP) => Some(&mut self.gmcp),
            (Side::Server, ECHO) => Some(&mut self.echo),
            _ => None,
        }
    }
}

fn send_stance(side: Side, option: u8, state: Option<bool>, out: &mut Vec<u8>) {
    let stance = match (side, state) {
        (_, None) => return,
        (Side::Client, Some(true)) => Stance::Do,
        (Side::Client, Some(false)) => Stance::Dont,
        (Side::Server, Some(true)) => Stance::Will,
        (Side::Server, Some(false)) => Stance::Wont,
    };
    out.extend([IAC, stance as u8, option]);
}
