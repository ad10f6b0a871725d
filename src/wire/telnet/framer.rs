//! Cuts a stream of bytes into lines and telnet commands.

use std::io;

use bytes::{Buf, BytesMut};
use tokio_util::codec::Decoder;

use super::line_buffer::LineBuffer;
use super::{IAC, SUB_BEGIN, SUB_END, Stance};

/// Far more than any subnegotiation that the server asks for.
const MAX_SUB_BYTES: usize = 256;

const FIRST_COMMAND: u8 = 236;
const INTERRUPT: u8 = 244;
const ARE_YOU_THERE: u8 = 246;
const ERASE_CHARACTER: u8 = 247;
const ERASE_LINE: u8 = 248;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::wire) enum Frame {
    /// A line, or `None` for one that was too long. An error would end the stream.
    Line(Option<Vec<u8>>, Ending),
    Negotiation(Stance, u8),
    /// An option's number, and then its parameters.
    Subnegotiation(Vec<u8>),
    AreYouThere,
    /// Any other telnet command. It needs no answer.
    Command,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::wire) enum Ending {
    /// CR, whatever follows. Waiting to see would hang clients that send nothing more.
    Return,
    /// A bare LF, or the end of the stream.
    Feed,
}

#[derive(Clone, Copy, Debug, Default)]
enum State {
    #[default]
    Data,
    Command,
    Option(Stance),
    Sub,
    SubCommand,
}

/// Looks at each byte once and keeps none in the source, so it cannot matter how input is split.
#[derive(Debug, Default)]
pub(in crate::wire) struct Framer {
    state: State,
    line: LineBuffer,
    sub: Vec<u8>,
    after_return: bool,
    verbatim: bool,
}

impl Framer {
    /// From now on only line ends are special. A program means every byte that it sends.
    pub(in crate::wire) fn read_verbatim(&mut self) {
        self.verbatim = true;
    }

    /// Adds the ordinary text that `bytes` start with to the line all at once, and gives the rest.
    fn take_text<'a>(&mut self, bytes: &'a [u8]) -> &'a [u8] {
        if !matches!(self.state, State::Data) || self.line.is_in_escape_sequence() {
            return bytes;
        }
        let is_special = |&byte: &u8| byte.is_ascii_control() || byte == IAC;
        let (text, rest) = bytes.split_at(bytes.iter().position(is_special).unwrap_or(bytes.len()));
        if !text.is_empty() {
            self.after_return = false;
            self.line.push(text);
        }
        rest
    }

    fn step(&mut self, byte: u8) -> Option<Frame> {
        match (std::mem::take(&mut self.state), byte) {
            (State::Data, IAC) if !self.verbatim => self.state = State::Command,
            (State::Data, _) => return self.data(byte),
            (State::Command, _) => return self.command(byte),
            (State::Option(stance), _) => return Some(Frame::Negotiation(stance, byte)),
            (State::Sub, IAC) => self.state = State::SubCommand,
            // It will never end. The user's next Enter gets them out of it.
            (State::Sub, b'\r' | b'\n') if self.sub.len() == MAX_SUB_BYTES => {
                self.sub = Vec::new();
                return self.data(byte);
            }
            (State::Sub, _) | (State::SubCommand, IAC) => {
                if self.sub.len() < MAX_SUB_BYTES {
                    self.sub.push(byte);
                }
                self.state = State::Sub;
            }
            (State::SubCommand, SUB_END) => {
                return Some(Frame::Subnegotiation(std::mem::take(&mut self.sub)));
            }
            (State::SubCommand, _) => {
                self.sub = Vec::new();
                return self.command(byte);
            }
        }
        None
    }

    fn data(&mut self, byte: u8) -> Option<Frame> {
        let after_return = std::mem::replace(&mut self.after_return, byte == b'\r');
        match byte {
            b'\n' | 0 if after_return => {}
            b'\n' => return Some(Frame::Line(self.line.finish(), Ending::Feed)),
            b'\r' => return Some(Frame::Line(self.line.finish(), Ending::Return)),
            _ if self.verbatim => self.line.push(&[byte]),
            _ => self.line.press(byte),
        }
        None
    }

    fn command(&mut self, byte: u8) -> Option<Frame> {
        if let Some(stance) = Stance::from_repr(byte) {
            self.state = State::Option(stance);
            return None;
        }
        match byte {
            // An escaped 255, or a stray one from a client that knows nothing of telnet.
            IAC | ..FIRST_COMMAND => return self.data(byte),
            SUB_BEGIN => {
                self.state = State::Sub;
                return None;
            }
            ARE_YOU_THERE => return Some(Frame::AreYouThere),
            ERASE_CHARACTER => self.line.erase_character(),
            ERASE_LINE | INTERRUPT => self.line.erase_line(),
            _ => {}
        }
        Some(Frame::Command)
    }
}

impl Decoder for Framer {
    type Item = Frame;
    type Error = io::Error;

    fn decode(&mut self, source: &mut BytesMut) -> io::Result<Option<Frame>> {
        let mut unread = &source[..];
        let frame = loop {
            unread = self.take_text(unread);
            let Some(&byte) = unread.split_off_first() else {
                break None;
            };
            if let Some(frame) = self.step(byte) {
                break Some(frame);
            }
        };
        let used = source.len() - unread.len();
        source.advance(used);
        Ok(frame)
    }

    /// A script's last line counts even without a line end.
    fn decode_eof(&mut self, source: &mut BytesMut) -> io::Result<Option<Frame>> {
        Ok(self.decode(source)?.or_else(|| {
            (!self.line.is_empty()).then(|| Frame::Line(self.line.finish(), Ending::Feed))
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_input_takes_bounded_memory() {
        for start in [&b""[..], b"\xff\xfa\x18"] {
            let mut framer = Framer::default();
            let mut source = BytesMut::from(start);
            source.resize(100_000, b'x');
            assert_eq!(framer.decode(&mut source).unwrap(), None);
            assert!(source.is_empty() && framer.sub.len() <= MAX_SUB_BYTES);
            assert_eq!(framer.line.finish().is_none(), start.is_empty());
        }
    }
}
